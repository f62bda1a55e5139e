/* Merging lists whose entries have names. */
#include "scenario/merge.h"

#include <string.h>

static Value *find_name(const Values *items, const char *folded)
{
    for (int i = 0; i < items->count; i++)
        if (name_matches(items->at[i].folded, folded))
            return &items->at[i];
    return NULL;
}

/* Makes a layer's removals, and says whether one of them is of everything else. */
static bool remove_names(const Reader *reader, const Value *value, const Node *map, Values *items, bool *the_rest)
{
    EACH (const Entry, entry, map->entries) {
        if (!node_is_keyword(entry->value, MERGE_REMOVE))
            continue;
        Value *item = find_name(items, entry->folded);
        if (item) {
            item->layers.count = 0;
        } else if (name_matches(entry->folded, MERGE_THE_REST)) {
            *the_rest = true;
        } else {
            Guess guess = {.typed = entry->folded};
            for (int j = 0; j < items->count; j++)
                guess_offer(&guess, items->at[j].name);
            (void)fail_guessing(reader->error, &guess, "There is no \"%s\" to remove.", entry->key->text);
            return value_blame(reader, value, entry->key);
        }
    }
    merge_close_gaps(items);
    return true;
}

/* "Pikes 2", "2nd Foot" and "Troop B" are meant to be like their fellows. */
static bool is_one_of_a_series(const char *folded)
{
    const char *space = strrchr(folded, ' ');
    return strpbrk(folded, "0123456789") || (space && strlen(space + 1) <= strlen("iii"));
}

/* The earlier name that a new one may be a slip for, or null. A map that has both means both. */
static const char *slip_for(const Node *map, const Values *earlier, const char *folded)
{
    Guess guess = {.typed = folded};
    for (int i = 0; i < earlier->count; i++)
        guess_offer(&guess, earlier->at[i].folded);
    if (!guess_is_close(&guess) || guess.distance > 2 || is_one_of_a_series(folded) || node_get(map, guess.nearest))
        return NULL;
    return find_name(earlier, guess.nearest)->name;
}

static bool add_name(const Reader *reader, const Value *value, const Node *map, const Entry *entry,
                     const Values *earlier, Values *items)
{
    Value added = {value, .folded = entry->folded};
    if (name_matches(entry->folded, MERGE_THE_REST))
        return value_fail(reader, value, entry->key, "\"%s\" can only be followed by the word %s.", MERGE_THE_REST,
                          MERGE_REMOVE);
    if (!node_read_prose(reader->arena, entry->key, LONGEST_NAME, NULL, &added.name, reader->error))
        return value_blame(reader, value, entry->key);
    const Value *kept = find_name(earlier, entry->folded);
    if (kept)
        added.layers = kept->layers;
    else if (entry->key->origin.source && (added.slip_for = slip_for(map, earlier, entry->folded)))
        origin_warn(reader->arena, reader->warnings, entry->key->origin,
                    arena_format(reader->arena, "\"%s\" was added as a new name. Did you mean to change \"%s\"?",
                                 added.name, added.slip_for));
    vector_add(reader->arena, items, added);
    return true;
}

static bool change_names(const Reader *reader, const Field *list, const Value *value, const Node *map, Values *items)
{
    bool afresh = map->complete;
    if (!remove_names(reader, value, map, items, &afresh))
        return false;
    Values earlier = *items;
    if (afresh)
        *items = (Values){0};
    EACH (const Entry, entry, map->entries) {
        if (node_is_keyword(entry->value, MERGE_REMOVE))
            continue;
        Value *item = find_name(items, entry->folded);
        if (!item) {
            if (items->count == list->most)
                return merge_fail_too_many(reader, list, value, entry->key);
            if (!add_name(reader, value, map, entry, &earlier, items))
                return false;
            item = &items->at[items->count - 1];
        }
        vector_add(reader->arena, &item->layers, *entry);
    }
    return true;
}

/* A path is cut at every dot, which may belong to a name, as in "weapons.7.5cm gun.range". Mends such a name. */
static const Node *rejoin(Arena *arena, const Node *path, const Values *items)
{
    Text name = text_new(arena);
    const Node *mended = path;
    for (const Node *step = path; step->dotted && name.length < LONGEST_NAME; step = step->entries.at[0].value) {
        text_format(&name, "%s%s", step == path ? "" : ".", step->entries.at[0].folded);
        const Value *item = find_name(items, name.data);
        if (item) {
            Node *map = node_new(arena, NODE_MAP, path->origin);
            Entry entry = {node_text(arena, item->name, path->origin), item->folded, step->entries.at[0].value};
            vector_add(arena, &map->entries, entry);
            mended = map;
        }
    }
    return mended;
}

bool merge_named(const Reader *reader, const Field *list, const Value *value, Values *items)
{
    for (int i = 0; i < value->layers.count; i++) {
        const Node *layer = value->layers.at[i].value;
        if (merge_is_empty(reader, list, layer))
            *items = (Values){0};
        else if (!merge_expect_map(reader, value, layer) ||
                 !change_names(reader, list, value, rejoin(reader->arena, layer, items), items))
            return false;
    }
    return merge_check_enough(reader, list, value, items->count);
}
