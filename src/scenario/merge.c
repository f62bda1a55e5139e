#include "scenario/merge.h"

#include "base/number.h"
#include "scenario/split.h"
#include "scenario/syntax.h"

#include <string.h>

static bool expect_map(const Reader *reader, const Value *value, const Node *node, const char *example)
{
    if (node->kind == NODE_MAP || node_is_blank(node))
        return true;
    const char *hint = syntax_pair_hint(node->text);
    if (hint)
        return value_fail(reader, value, node, "This is not a name and a value. %s", hint);
    return value_fail(reader, value, node,
                      "This should be names with values, not %s. Write each on an indented line of its own, as in "
                      "\"%s: ...\".",
                      node->kind == NODE_LIST ? "a list" : "a single value", example);
}

static bool fail_unknown_key(const Reader *reader, const Field *fields, const Value *value, const Entry *entry)
{
    Guess guess = {.typed = entry->folded};
    for (const Field *field = fields; field->name; field++)
        guess_offer(&guess, field->name);
    error_set(reader->error, ERROR_INPUT, NULL, "There is no \"%s\" here.", entry->key->text);
    const char *hint = syntax_pair_hint(entry->key->text);
    if (hint)
        error_append(reader->error, " %s", hint);
    else
        guess_advise(&guess, reader->error);
    value_blame(reader, value, entry->key);
    return false;
}

bool merge_record(const Reader *reader, const Field *fields, const Value *value, Values *parts)
{
    for (const Field *field = fields; field->name; field++)
        vector_add(reader->arena, parts, (Value){value, field->name});
    for (int i = 0; i < value->layers.count; i++) {
        const Node *layer = value->layers.at[i].value;
        if (!expect_map(reader, value, layer, fields->name ? fields->name : "name"))
            return false;
        for (int j = 0; j < layer->entries.count; j++) {
            const Entry *entry = &layer->entries.at[j];
            int place = 0;
            while (place < parts->count && !name_matches(fields[place].name, entry->folded))
                place++;
            if (place == parts->count)
                return fail_unknown_key(reader, fields, value, entry);
            vector_add(reader->arena, &parts->at[place].layers, *entry);
        }
    }
    return true;
}

static int most_items(const Field *list)
{
    return list->type == FIELD_GRID ? GRID_MOST : list->most;
}

static const char *noun_of(const Field *list)
{
    return list->type == FIELD_GRID ? "rows" : list->noun ? list->noun : "items";
}

static bool fail_too_many(const Reader *reader, const Field *list, const Value *value, const Node *at)
{
    return value_fail(reader, value, at, "There are too many %s. Give %s %d.", noun_of(list),
                      list->least == most_items(list) ? "exactly" : "at most", most_items(list));
}

static bool check_enough(const Reader *reader, const Field *list, const Value *value, int count)
{
    int least = list->type == FIELD_GRID ? !list->fallback : list->least;
    return count >= least || value_fail(reader, value, NULL, "There are too few %s: %d. Give %s %d.", noun_of(list),
                                        count, least == most_items(list) ? "exactly" : "at least", least);
}

/* An item is removed by taking away its layers, so that the others keep their numbers until the layer is done. */
static void close_gaps(Values *items)
{
    int kept = 0;
    for (int i = 0; i < items->count; i++) {
        if (items->at[i].layers.count > 0) {
            items->at[kept] = items->at[i];
            items->at[kept].number = kept + 1;
            kept++;
        }
    }
    items->count = kept;
}

static bool change_items(const Reader *reader, const Field *list, const Value *value, const Node *map, Values *items)
{
    for (int i = 0; i < map->entries.count; i++) {
        const Entry *entry = &map->entries.at[i];
        bool removing = node_is_keyword(entry->value, MERGE_REMOVE);
        const char *rest = entry->folded;
        int number;
        if (!number_scan(&rest, &number) || *rest)
            return value_fail(reader, value, entry->key,
                              "\"%s\" is not the number of an item. Change one by its number, from 1, or write the "
                              "whole list with \"- \" before each item.",
                              entry->key->text);
        if (number < 1 || number > items->count + !removing)
            return value_fail(reader, value, entry->key,
                              "There is no number %s: the list has %d, counted from 1. Use %d to add one.",
                              entry->folded, items->count, items->count + 1);
        if (number > items->count)
            vector_add(reader->arena, items, (Value){value});
        if (removing)
            items->at[number - 1].layers.count = 0;
        else
            vector_add(reader->arena, &items->at[number - 1].layers, *entry);
    }
    close_gaps(items);
    return items->count <= most_items(list) || fail_too_many(reader, list, value, map);
}

static bool replace_items(const Reader *reader, const Field *list, const Value *value, const Node *node, Values *items)
{
    if (node_is_blank(node))
        return value_fail(reader, value, node, "This has no value. Give one, or write [] for an empty list.");
    if (node->kind == NODE_TEXT && list->type == FIELD_LIST && list->item->type >= FIELD_GRID)
        return value_fail(reader, value, node,
                          "This should be a list of %s. Write each on a line of its own after \"- \", or [] for none.",
                          noun_of(list));
    if (node->kind == NODE_TEXT)
        node = split_list(reader, list, node);
    if (node->entries.count > most_items(list))
        return fail_too_many(reader, list, value, node->entries.at[most_items(list)].value);
    *items = (Values){0};
    for (int i = 0; i < node->entries.count; i++) {
        vector_add(reader->arena, items, (Value){value, .number = i + 1});
        vector_add(reader->arena, &items->at[i].layers, node->entries.at[i]);
    }
    return true;
}

bool merge_list(const Reader *reader, const Field *list, const Value *value, Values *items)
{
    for (int i = 0; i < value->layers.count; i++) {
        const Node *layer = value->layers.at[i].value;
        if (!(layer->kind == NODE_MAP ? change_items : replace_items)(reader, list, value, layer, items))
            return false;
    }
    return check_enough(reader, list, value, items->count);
}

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
    for (int i = 0; i < map->entries.count; i++) {
        const Entry *entry = &map->entries.at[i];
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
            error_set(reader->error, ERROR_INPUT, NULL, "There is no \"%s\" to remove.", entry->key->text);
            guess_advise(&guess, reader->error);
            value_blame(reader, value, entry->key);
            return false;
        }
    }
    close_gaps(items);
    return true;
}

static bool change_names(const Reader *reader, const Field *list, const Value *value, const Node *map, Values *items)
{
    bool afresh = map->complete || map->kind == NODE_LIST;
    if (!remove_names(reader, value, map, items, &afresh))
        return false;
    Values earlier = *items;
    if (afresh)
        *items = (Values){0};
    for (int i = 0; i < map->entries.count; i++) {
        const Entry *entry = &map->entries.at[i];
        if (node_is_keyword(entry->value, MERGE_REMOVE))
            continue;
        Value *item = find_name(items, entry->folded);
        if (!item) {
            if (items->count == list->most)
                return fail_too_many(reader, list, value, entry->key);
            Value added = {value, .folded = entry->folded};
            if (!node_read_prose(reader->arena, entry->key, LONGEST_NAME, NULL, &added.name, reader->error))
                return value_blame(reader, value, entry->key), false;
            const Value *kept = find_name(&earlier, entry->folded);
            if (kept)
                added.layers = kept->layers;
            vector_add(reader->arena, items, added);
            item = &items->at[items->count - 1];
        }
        vector_add(reader->arena, &item->layers, *entry);
    }
    return true;
}

bool merge_named(const Reader *reader, const Field *list, const Value *value, Values *items)
{
    for (int i = 0; i < value->layers.count; i++) {
        const Node *layer = value->layers.at[i].value;
        bool emptied = layer->kind == NODE_LIST && layer->entries.count == 0;
        if ((!emptied && !expect_map(reader, value, layer, "Name")) || !change_names(reader, list, value, layer, items))
            return false;
    }
    return check_enough(reader, list, value, items->count);
}
