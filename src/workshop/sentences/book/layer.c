#include "workshop/sentences/book/layer.h"

#include "scenario/merge.h"
#include "scenario/rulebook/reader.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/sentences/tree.h"

/* A value without the changes, in them, with them, and as it is to be. All but the last may be null. */
typedef struct {
    const Node *base, *own, *was, *now;
} Versions;

static const Node *layer_of(Arena *arena, Versions of);

/* Whether they mean the same. The order of a map's entries matters only in these. */
static bool alike(const Node *a, const Node *b, bool ordered)
{
    const char *const *in_order = NAMES("results", "formations", "terrain", "count_faces", "let");
    if (!a || !b || a->kind != b->kind || a->entries.count != b->entries.count)
        return a == b;
    for (int i = 0; i < a->entries.count; i++) {
        const Entry *entry = &a->entries.at[i];
        const Node *other = entry->key && !ordered ? node_get(b, entry->folded) : b->entries.at[i].value;
        if ((ordered && !tree_same(entry->key, b->entries.at[i].key)) ||
            !alike(entry->value, other, entry->key && name_find(in_order, entry->folded) >= 0))
            return false;
    }
    return strcmp(a->text, b->text) == 0;
}

static void put(Arena *arena, Node *map, const char *key, const Node *value)
{
    if (value)
        node_put(arena, map, node_text(arena, key, (Origin){0}), value, NULL);
}

static const Node *removal(Arena *arena)
{
    return node_text(arena, MERGE_REMOVE, (Origin){0});
}

static bool leads_to(Arena *arena, const Node *base, const Node *layer, const Node *wanted)
{
    Node *before = node_new(arena, NODE_MAP, (Origin){0}), *changes = node_new(arena, NODE_MAP, (Origin){0});
    put(arena, before, "part", base);
    put(arena, changes, "part", layer);
    return alike(part_of(rulebook_changed(arena, before, changes, &(Error){0}), "part"), wanted, false);
}

/* Lists */

static const Node *items(Arena *arena, const Node *list, int from, int to)
{
    Node *part = node_new(arena, NODE_LIST, (Origin){0});
    for (int i = from; i < to; i++)
        node_append(arena, part, list->entries.at[i].value);
    return from < to ? part : NULL;
}

static bool item_is(const Node *a, int i, const Node *b, int j)
{
    return alike(a->entries.at[i].value, b->entries.at[j].value, false);
}

/* With so many new items before the old, each old one is kept, changed or removed; and the rest come after. */
static const Node *by_number(Arena *arena, Versions of, int before, int *cost)
{
    Node *map = node_new(arena, NODE_MAP, (Origin){0});
    int next = before, old = of.base->entries.count, count = of.now->entries.count;
    put(arena, map, "before", items(arena, of.now, 0, before));
    *cost = before;
    for (int i = 0; i < old; i++) {
        const char *number = arena_format(arena, "%d", i + 1);
        bool kept = next < count && item_is(of.base, i, of.now, next), later = false;
        for (int j = i + 1; !kept && next < count && j < old; j++)
            later |= item_is(of.base, j, of.now, next);
        *cost += !kept;
        if (next == count || later) {
            put(arena, map, number, removal(arena));
            continue;
        }
        const Node *base = of.base->entries.at[i].value, *own = part_of(of.own, number);
        put(arena, map, number, layer_of(arena, (Versions){base, own, NULL, of.now->entries.at[next++].value}));
    }
    put(arena, map, "after", items(arena, of.now, next, count));
    *cost += count - next;
    return map;
}

static const Node *layer_of_list(Arena *arena, Versions of)
{
    int before = 0, least, cost;
    if (of.own && of.own->kind == NODE_LIST)
        return of.now;
    while (of.base->entries.count > 0 && before < of.now->entries.count && !item_is(of.base, 0, of.now, before))
        before++;
    const Node *best = by_number(arena, of, 0, &least);
    const Node *other = before > 0 && before < of.now->entries.count ? by_number(arena, of, before, &cost) : NULL;
    best = other && cost < least ? other : best;
    return leads_to(arena, of.base, best, of.now) ? best : of.now;
}

/* Maps */

static bool is_another_way(const Node *base, const Node *map)
{
    return part_of(base, "by") && part_of(map, "by") &&
           !name_matches(part_of(base, "by")->text, part_of(map, "by")->text);
}

static void put_part(Arena *arena, Node *map, Versions of, const Entry *entry)
{
    const char *key = entry->folded;
    Versions part = {part_of(of.base, key), part_of(of.own, key), part_of(of.was, key), part_of(of.now, key)};
    bool is_no_part = !part.base && !part.was && !part.now && (of.was || name_matches(key, MERGE_THE_REST));
    const Node *value = part.now ? layer_of(arena, part) : is_no_part ? part.own : part.base ? removal(arena) : NULL;
    if (value && !node_get(map, key))
        vector_add(arena, &map->entries, (Entry){entry->key, key, value});
}

static const Node *layer_of_map(Arena *arena, Versions of)
{
    if (is_another_way(of.base, of.now))
        return of.now;
    if (is_another_way(of.base, of.was) || (of.own && of.own->kind != NODE_MAP))
        of = (Versions){of.base, NULL, of.base, of.now};
    Node *map = node_new(arena, NODE_MAP, (Origin){0});
    for (int i = 0; of.own && i < of.own->entries.count; i++)
        put_part(arena, map, of, &of.own->entries.at[i]);
    EACH (const Entry, entry, of.now->entries)
        if (!part_of(of.own, entry->folded))
            put_part(arena, map, of, entry);
    EACH (const Entry, entry, of.base->entries)
        if (!part_of(of.own, entry->folded) && !part_of(of.now, entry->folded) &&
            (!of.was || part_of(of.was, entry->folded)))
            put_part(arena, map, of, entry);
    return map->entries.count > 0 ? map : NULL;
}

static const Node *layer_of(Arena *arena, Versions of)
{
    if (tree_same(of.was, of.now))
        return of.own;
    if (!of.base || of.base->kind != of.now->kind)
        return of.now;
    if (of.now->kind == NODE_MAP)
        return layer_of_map(arena, of);
    return tree_same(of.base, of.now) ? NULL : of.now->kind == NODE_LIST ? layer_of_list(arena, of) : of.now;
}

const Node *layer_revised(Arena *arena, const Node *base, const Node *own, const Node *was, const Node *now,
                          bool reordered)
{
    if (!base || (own && rulebook_is_whole(own)))
        return own && rulebook_is_whole(own) ? rulebook_written_whole(arena, now) : now;
    const Node *layer = layer_of(arena, (Versions){base, own, was, now});
    const Node *merged = layer ? rulebook_changed(arena, base, layer, &(Error){0}) : base;
    return (reordered ? tree_same(merged, now) : alike(merged, now, false)) ? layer
                                                                            : rulebook_written_whole(arena, now);
}
