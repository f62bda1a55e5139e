#include "scenario/cards/versions.h"

#include "platform/threads.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES_KEPT = 64 << 20 };

/* Where one change leads. */
typedef struct Link {
    const struct Link *next;
    const char *setting, *value;
    const Scenario *to;  /* null if the change is refused, */
    const char *refusal; /* for this reason */
} Link;

/* A scenario and all its versions. There is one of each, by whatever changes it was reached. */
typedef struct {
    Lock lock;
    Arena *arena;
    size_t size;
    VECTOR(const char *) digests;
    VECTOR(const Scenario *) members;
} Family;

struct Versions {
    Family *family;
    _Atomic(const Link *) links; /* added to under the family's lock, and read without it */
};

Versions *versions_new(Arena *arena)
{
    Arena *annex = arena_annex(arena);
    Versions *versions = arena_alloc(annex, sizeof *versions);
    versions->family = arena_copy(annex, &(Family){LOCK_FREE, annex}, sizeof(Family));
    return versions;
}

static const Link *link_for(Versions *versions, const char *setting, const char *value)
{
    const Link *link = atomic_load(&versions->links);
    while (link && (strcmp(link->value, value) != 0 || strcmp(link->setting, setting) != 0))
        link = link->next;
    return link;
}

static const char *digest_of(Scenario *scenario)
{
    json_t *settings = scenario_settings(scenario);
    char *text = json_dumps(settings, JSON_COMPACT);
    const char *digest = text_digest(&scenario->arena, text, strlen(text));
    free(text);
    json_decref(settings);
    return digest;
}

/* The member with the same settings, which is `made` itself if it is new and there is room; or else null. */
static const Scenario *admit(Family *family, Scenario *made, const char *digest)
{
    for (int i = 0; i < family->members.count; i++)
        if (strcmp(family->digests.at[i], digest) == 0)
            return family->members.at[i];
    if (family->size > MOST_BYTES_KEPT)
        return NULL;
    family->size += arena_size(&made->arena);
    arena_adopt(family->arena, &made->arena);
    const Scenario *member = arena_copy(family->arena, made, sizeof *made);
    vector_add(family->arena, &family->digests, digest);
    vector_add(family->arena, &family->members, member);
    return member;
}

static void add_link(Versions *versions, const char *setting, const char *value, const Scenario *to,
                     const char *refusal)
{
    Family *family = versions->family;
    Link link = {atomic_load(&versions->links), arena_string(family->arena, setting),
                 arena_string(family->arena, value), to, arena_string(family->arena, refusal)};
    family->size += sizeof link + strlen(setting) + strlen(value) + strlen(refusal);
    atomic_store(&versions->links, arena_copy(family->arena, &link, sizeof link));
}

const Scenario *versions_find(const Scenario *scenario, const char *setting, const char *value, Scenario *spare,
                              Error *error)
{
    Versions *versions = scenario->cards->versions;
    const Link *link = link_for(versions, setting, value);
    if (link && !link->to)
        error_set(error, ERROR_INPUT, NULL, "%s", link->refusal);
    if (link)
        return link->to;

    Family *family = versions->family;
    Error refusal = {0};
    bool made = card_change_setting(scenario, setting, value, spare, &refusal);
    /* The versions of its battles count against the same memory. */
    const Scenario *battles = made ? scenario_battle_rules(spare).scenario : NULL;
    if (made)
        spare->cards->versions->family = family;
    if (battles)
        battles->cards->versions->family = family;
    const char *digest = made ? digest_of(spare) : NULL;
    lock_take(&family->lock);
    const Scenario *member = made ? admit(family, spare, digest) : NULL;
    if (family->size <= MOST_BYTES_KEPT)
        add_link(versions, setting, value, member, refusal.message);
    lock_release(&family->lock);
    if (!made)
        error_set(error, ERROR_INPUT, NULL, "%s", refusal.message);
    if (member)
        scenario_free(spare);
    return member || !made ? member : spare;
}
