#include "workshop/sentences/graft.h"

#include "scenario/yaml/parse.h"
#include "workshop/sentences/tree.h"

#include <string.h>

enum { LONG_TEXT = 60 };

static bool same_entry(const Entry *a, const Entry *b)
{
    return tree_same(a->key, b->key) && tree_same(a->value, b->value);
}

/* The place among the old entries, from `from` on, of the one that a new entry stands for; or -1. */
static int old_place(const Node *old, const Node *wanted, int index, int from)
{
    const Entry *entry = &wanted->entries.at[index];
    int spare = (old->entries.count - from) - (wanted->entries.count - index);
    for (int i = from; i < old->entries.count; i++)
        if (entry->key ? name_matches(old->entries.at[i].folded, entry->folded)
                       : i <= from + greater(spare, 0) && same_entry(&old->entries.at[i], entry))
            return i;
    if (from == old->entries.count)
        return -1;
    if (entry->key)
        return spare >= 0 && !node_get(old, entry->folded) && !node_get(wanted, old->entries.at[from].folded) ? from
                                                                                                              : -1;
    return spare >= 0 ? from : -1;
}

const Node *graft_tree(Arena *arena, const Node *old, const Node *wanted)
{
    if (tree_same(old, wanted))
        return old;
    Node *node = tree_unplaced(arena, wanted);
    node->start = old->start;
    node->end = old->end;
    if (node->kind == NODE_TEXT && strlen(node->text) > LONG_TEXT &&
        strcmp(node->text, text_on_one_line(arena, node->text)) == 0)
        node->style = STYLE_PROSE;
    for (int i = 0, from = 0; old->kind == node->kind && i < node->entries.count; i++) {
        int place = old_place(old, wanted, i, from);
        if (place < 0)
            continue;
        Entry *entry = &node->entries.at[i];
        entry->key = tree_same(entry->key, old->entries.at[place].key) ? old->entries.at[place].key : entry->key;
        entry->value = graft_tree(arena, old->entries.at[place].value, wanted->entries.at[i].value);
        from = place + 1;
    }
    return node;
}

/* If all that differs is that two neighbours have changed round, they take their own lines with them. */
static const char *swapped(const Layout *layout, const Node *old, const Node *wanted)
{
    int first = 0, count = old->entries.count;
    if (old->kind != wanted->kind || wanted->entries.count != count)
        return NULL;
    while (first < count && same_entry(&old->entries.at[first], &wanted->entries.at[first]))
        first++;
    if (first + 1 < count && same_entry(&old->entries.at[first], &wanted->entries.at[first + 1]) &&
        same_entry(&old->entries.at[first + 1], &wanted->entries.at[first]))
        return layout_swap(layout, old, first);
    bool within = first < count && !old->anchor;
    return within ? swapped(layout, old->entries.at[first].value, wanted->entries.at[first].value) : NULL;
}

static bool says(Arena *arena, const char *text, const Node *wanted)
{
    return text && tree_same(parse_value(arena, NULL, text, &(Error){0}), wanted);
}

const char *graft_text(const Layout *layout, const Node *wanted, Error *error)
{
    const char *text = swapped(layout, layout->root, wanted);
    if (says(layout->arena, text, wanted))
        return text;
    text = layout_revise(layout, graft_tree(layout->arena, layout->root, wanted), error);
    if (!text || says(layout->arena, text, wanted))
        return text;
    (void)fail(error, "That cannot be written into the text as it is laid out. Change it under Text.");
    return NULL;
}
