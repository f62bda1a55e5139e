#include "workshop/sentences/cards/layer.h"

#include "scenario/cards/cards.h"
#include "scenario/cards/notation.h"
#include "scenario/merge.h"
#include "scenario/yaml/parse.h"
#include "workshop/sentences/tree.h"

static const Node *part(const Node *map, const char *folded)
{
    return map ? node_get(map, folded) : NULL;
}

const Node *cards_layer_shown(Arena *arena, const Node *inherited, const Node *own, const Node *whole)
{
    Node *shown = node_new(arena, NODE_MAP, whole->origin);
    EACH (const Entry, card, whole->entries) {
        const Node *written = part(inherited, card->folded) ? NULL : part(own, card->folded);
        vector_add(arena, &shown->entries, (Entry){card->key, card->folded, written ? written : card->value});
    }
    return shown;
}

/* What turns an inherited card into another. What the text said, and still holds, stays as it was written. */
static const Node *changes_to(Arena *arena, const Node *base, const Node *own, const Node *was, const Node *now)
{
    const Node *layer = own && own->kind == NODE_MAP ? own : node_new(arena, NODE_MAP, (Origin){0});
    for (const Field *field = cards_fields->item->fields; field->name; field++) {
        const Node *under = part(base, field->name), *value = part(now, field->name);
        if (was && tree_same(part(was, field->name), value))
            continue;
        if (tree_same(under, value))
            value = NULL;
        else if (field->type == FIELD_NOTATION)
            value = notation_written_over(arena, field, value, under);
        else if (!value && field->fallback)
            value = parse_value(arena, NULL, field->fallback, NULL);
        layer = tree_with(arena, layer, field->name, value ? tree_unplaced(arena, value) : NULL);
    }
    return layer;
}

/* Whether they are in the order that they would be in if nothing were said of that: those inherited, and then the rest.
 */
static bool keeps_order(const Node *inherited, const Node *now)
{
    int next = 0;
    EACH (const Entry, card, inherited->entries)
        if (part(now, card->folded) && !name_matches(now->entries.at[next++].folded, card->folded))
            return false;
    return true;
}

const Node *cards_layer_revised(Arena *arena, const Node *inherited, const Node *own, const Node *was, const Node *now)
{
    const Node *removal = node_text(arena, MERGE_REMOVE, (Origin){0});
    bool afresh = part(own, MERGE_THE_REST) || !keeps_order(inherited, now);
    Node *layer = node_new(arena, NODE_MAP, (Origin){0});
    EACH (const Entry, card, now->entries) {
        const Node *base = part(inherited, card->folded);
        const Node *value =
            base ? changes_to(arena, base, part(own, card->folded), part(was, card->folded), card->value) : card->value;
        if (!base || afresh || value->entries.count > 0)
            vector_add(arena, &layer->entries, (Entry){card->key, card->folded, value});
    }
    EACH (const Entry, card, inherited->entries)
        if (!afresh && !part(now, card->folded))
            vector_add(arena, &layer->entries, (Entry){card->key, card->folded, removal});
    if (afresh)
        node_put(arena, layer, node_text(arena, MERGE_THE_REST, (Origin){0}), removal, NULL);
    return layer->entries.count > 0 ? layer : NULL;
}
