#include "collection/catalogue.h"

#include "platform/threads.h"
#include "scenario/document.h"
#include "scenario/fold.h"
#include "scenario/folder.h"

#include <stdlib.h>
#include <string.h>

struct CatalogueCache {
    Lock lock;
    Arena arena;
    const char *version; /* of the folder; null while nothing is kept */
    Catalogue catalogue;
};

static Name name_copy(Arena *arena, Name name)
{
    return (Name){arena_string(arena, name.text), arena_string(arena, name.key)};
}

static Wants wants_copy(Arena *arena, Wants wants)
{
    Wants copy = {arena_string(arena, wants.scenario),
                  arena_string(arena, wants.title),
                  wants.variant ? arena_string(arena, wants.variant) : NULL,
                  {name_copy(arena, wants.sides[0]), name_copy(arena, wants.sides[1])},
                  {arena, .fewest = {wants.forces.fewest[0], wants.forces.fewest[1]}}};
    EACH (const Need, need, wants.forces.needs)
        vector_add(arena, &copy.forces.needs,
                   (Need){need->side, name_copy(arena, need->type), need->fixed, need->most});
    return copy;
}

Wants catalogue_wants(Arena *arena, const Scenario *scenario, const char *variant)
{
    Arena scratch = {0};
    Wants wants = {scenario->name, scenario->title, variant, .forces = {&scratch}};
    for (int side = 0; side < SIDES; side++)
        wants.sides[side] = fold_name(&scratch, scenario_side(scenario, side).name);
    const Guide *guide = rule_set_guide(scenario->rules);
    if (guide->forces)
        guide->forces(scenario->settings, &wants.forces);
    wants = wants_copy(arena, wants);
    arena_free(&scratch);
    return wants;
}

/* Passes over any need for no units at all. */
static const Need *next_need(const Wants *wants, int *place)
{
    while (*place < wants->forces.needs.count && wants->forces.needs.at[*place].most == 0)
        ++*place;
    return *place < wants->forces.needs.count ? &wants->forces.needs.at[(*place)++] : NULL;
}

static bool want_the_same(const Wants *a, const Wants *b)
{
    for (int i = 0, j = 0;;) {
        const Need *one = next_need(a, &i), *other = next_need(b, &j);
        if (!one || !other)
            return one == other;
        if (one->fixed != other->fixed || one->most != other->most || strcmp(one->type.text, other->type.text) != 0 ||
            strcmp(a->sides[one->side].text, b->sides[other->side].text) != 0)
            return false;
    }
}

static void add_if_new(Arena *arena, Catalogue *catalogue, int first, Wants wants)
{
    bool known = !next_need(&wants, &(int){0});
    for (int i = first; !known && i < catalogue->count; i++)
        known = want_the_same(&catalogue->at[i], &wants);
    if (!known)
        vector_add(arena, catalogue, wants);
}

static void add_scenario(Arena *arena, ScenarioRequest request, Source source, Catalogue *catalogue)
{
    Scenario scenario, varied;
    if (!source_fetch(arena, &source, NULL) || !scenario_load_source(&request, source, &scenario, &(Error){0}))
        return;
    int first = catalogue->count;
    add_if_new(arena, catalogue, first, catalogue_wants(arena, &scenario, NULL));
    EACH (const Variant, variant, scenario.variants) {
        request.variant = variant->name.text;
        if (scenario_load_source(&request, source, &varied, &(Error){0})) {
            add_if_new(arena, catalogue, first, catalogue_wants(arena, &varied, request.variant));
            scenario_free(&varied);
        }
    }
    scenario_free(&scenario);
}

static Catalogue survey(Arena *arena, const char *folder)
{
    Catalogue catalogue = {0};
    Sources sources = source_distinct(arena, folder);
    EACH (const Source, source, sources)
        add_scenario(arena, (ScenarioRequest){source->name, folder}, *source, &catalogue);
    return catalogue;
}

static Catalogue catalogue_copy(Arena *arena, Catalogue catalogue)
{
    Catalogue copy = {0};
    EACH (const Wants, wants, catalogue)
        vector_add(arena, &copy, wants_copy(arena, *wants));
    return copy;
}

CatalogueCache *catalogue_cache_new(void)
{
    CatalogueCache *cache = calloc(1, sizeof *cache);
    if (!cache)
        abort();
    cache->lock = (Lock)LOCK_FREE;
    return cache;
}

void catalogue_cache_free(CatalogueCache *cache)
{
    if (!cache)
        return;
    arena_free(&cache->arena);
    free(cache);
}

Catalogue catalogue_of(Arena *arena, const char *folder, CatalogueCache *cache)
{
    const char *version = cache ? folder_whole_version(arena, folder) : NULL;
    if (!version)
        return survey(arena, folder);
    lock_take(&cache->lock);
    if (!cache->version || strcmp(cache->version, version) != 0) {
        arena_free(&cache->arena);
        cache->version = arena_string(&cache->arena, version);
        cache->catalogue = catalogue_copy(&cache->arena, survey(arena, folder));
    }
    Catalogue copy = catalogue_copy(arena, cache->catalogue);
    lock_release(&cache->lock);
    return copy;
}

KnownTypes catalogue_types(Arena *arena, Catalogue catalogue)
{
    KnownTypes types = {0};
    json_t *seen = json_object();
    EACH (const Wants, wants, catalogue) {
        EACH (const Need, need, wants->forces.needs) {
            const char *both = arena_format(arena, "%s\n%s", wants->sides[need->side].key, need->type.key);
            if (!json_object_get(seen, both))
                vector_add(arena, &types, (KnownType){wants->sides[need->side], need->type});
            json_object_set_new(seen, both, json_true());
        }
    }
    json_decref(seen);
    return types;
}
