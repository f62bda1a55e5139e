/* Laying one rulebook's changes over another. Parts are merged by name, as settings are. */
#include "base/number.h"
#include "scenario/merge.h"
#include "scenario/rulebook/rulebook.h"

#include <string.h>

enum { MOST_PARTS = 1000 };

static const Node *merged(Arena *arena, const Node *base, const Node *layer, Error *error);

static bool is_the_rest(const Entry *entry)
{
    return name_matches(entry->folded, MERGE_THE_REST) && name_matches(entry->value->text, MERGE_REMOVE);
}

bool rulebook_is_whole(const Node *layer)
{
    EACH (const Entry, entry, layer->entries)
        if (entry->key && is_the_rest(entry))
            return true;
    return layer->complete;
}

static bool says_afresh(const Entry *entry)
{
    return name_matches(entry->folded, RULEBOOK_AFRESH) && name_matches(entry->value->text, "yes");
}

/* Another way of activation, or another look-up table, has nothing to do with the old one's parts. */
static bool starts_afresh(const Node *base, const Node *layer)
{
    const Node *was = node_get(base, "by"), *is = node_get(layer, "by");
    EACH (const Entry, entry, layer->entries)
        if (says_afresh(entry))
            return true;
    return layer->complete || (was && is && !name_matches(was->text, is->text));
}

static bool remove_named(Node *map, const Entry *entry, Error *error)
{
    Guess guess = {.typed = entry->folded};
    int kept = 0;
    EACH (const Entry, old, map->entries) {
        guess_offer(&guess, old->key->text);
        if (!name_matches(old->folded, entry->folded))
            map->entries.at[kept++] = *old;
    }
    bool found = kept < map->entries.count;
    map->entries.count = kept;
    return found || fail_guessing(error, &guess, "There is no \"%s\" to remove.", entry->key->text) ||
           origin_prefix(entry->key->origin, error);
}

static const Node *merged_maps(Arena *arena, const Node *base, const Node *layer, Error *error)
{
    if (layer->entries.count > MOST_PARTS) {
        (void)fail_in(layer->entries.at[MOST_PARTS].key->origin, error,
                      "There are too many names here. Give at most %d,000.", MOST_PARTS / 1000);
        return NULL;
    }
    Node *map = arena_copy(arena, layer, sizeof *layer);
    map->entries = (Entries){0};
    bool afresh = !base || starts_afresh(base, layer);
    for (int i = 0; !afresh && i < base->entries.count; i++)
        if (!rulebook_is_whole(layer) || node_get(layer, base->entries.at[i].folded))
            vector_add(arena, &map->entries, base->entries.at[i]);
    bool inherits = map->entries.count > 0;
    EACH (const Entry, entry, layer->entries) {
        if (is_the_rest(entry) || says_afresh(entry))
            continue;
        if (inherits && node_is_keyword(entry->value, MERGE_REMOVE)) {
            if (!remove_named(map, entry, error))
                return NULL;
            continue;
        }
        int place = inherits ? 0 : map->entries.count;
        while (place < map->entries.count && !name_matches(map->entries.at[place].folded, entry->folded))
            place++;
        const Node *value =
            merged(arena, place < map->entries.count ? map->entries.at[place].value : NULL, entry->value, error);
        if (!value)
            return NULL;
        if (place == map->entries.count)
            vector_add(arena, &map->entries, *entry);
        map->entries.at[place].value = value;
    }
    return map;
}

/* Numbers are names, as of cards, where there is nothing to change or it has such a name already. */
static bool changes_a_list(const Node *base, const Node *layer)
{
    EACH (const Entry, entry, layer->entries)
        if (name_find(NAMES("before", "after"), entry->folded) < 0 && (!base || node_get(base, entry->folded)))
            return false;
    EACH (const Entry, entry, layer->entries)
        if (name_find(NAMES("before", "after"), entry->folded) < 0 &&
            entry->folded[strspn(entry->folded, "0123456789")])
            return false;
    return layer->entries.count > 0;
}

static void append_all(Arena *arena, Node *list, const Node *more)
{
    for (int i = 0; more && more->kind == NODE_LIST && i < more->entries.count; i++)
        node_append(arena, list, more->entries.at[i].value);
    if (more && more->kind != NODE_LIST)
        node_append(arena, list, more);
}

/* Items are changed or removed by number, and added "before" or "after" the rest. */
static const Node *merged_list(Arena *arena, const Node *base, const Node *layer, Error *error)
{
    Node *old = node_new(arena, NODE_LIST, layer->origin), *list = node_new(arena, NODE_LIST, layer->origin);
    append_all(arena, old, base);
    EACH (const Entry, entry, layer->entries) {
        const char *digits = entry->folded;
        int number;
        if (!number_scan(&digits, &number))
            continue;
        if (number < 1 || number > old->entries.count) {
            (void)fail_in(entry->key->origin, error,
                          "There is no number %d: the list has %d. To add one, write \"after:\" or \"before:\".",
                          number, old->entries.count);
            return NULL;
        }
        const Node **item = &old->entries.at[number - 1].value;
        if (node_is_keyword(entry->value, MERGE_REMOVE))
            *item = NULL;
        else if (!(*item = merged(arena, *item, entry->value, error)))
            return NULL;
    }
    append_all(arena, list, node_get(layer, "before"));
    EACH (const Entry, item, old->entries)
        if (item->value)
            node_append(arena, list, item->value);
    append_all(arena, list, node_get(layer, "after"));
    return list;
}

static const Node *merged(Arena *arena, const Node *base, const Node *layer, Error *error)
{
    bool described = base && node_get(base, "is") && !node_get(base, "if");
    if (layer->kind == NODE_MAP && changes_a_list(base, layer) && !(base && node_get(base, "by")))
        return merged_list(arena, base, layer, error);
    if (layer->kind == NODE_MAP)
        return merged_maps(arena, base && base->kind == NODE_MAP ? base : NULL, layer, error);
    if (!described)
        return layer;
    /* A bare value changes what a setting or a term is, and keeps its words. */
    Node *map = node_new(arena, NODE_MAP, layer->origin);
    node_put(arena, map, node_text(arena, "is", layer->origin), layer, NULL);
    return merged_maps(arena, base, map, error);
}

const Node *rulebook_changed(Arena *arena, const Node *base, const Node *changes, Error *error)
{
    if (changes->kind == NODE_MAP)
        return changes->complete ? changes
                                 : merged_maps(arena, rulebook_is_whole(changes) ? NULL : base, changes, error);
    (void)fail_in(changes->origin, error,
                  "The parts of the rulebook go under this, each indented on a line of its own. To name a rulebook, "
                  "write \"rules: NAME\".");
    return NULL;
}
