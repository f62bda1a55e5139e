#include "scenario/cards/notation.h"

#include "base/number.h"
#include "scenario/merge.h"

#include <string.h>

enum { MOST_IN_A_LIST = 200, MOST_KEYS = 200 };

static const struct {
    const char *key, *usual;
} row_keys[] = {{"on", "any"}, {"text", ""}, {"setting", ""}, {"piece", ""},    {"side", "the card's"},
                {"field", ""}, {"set", ""},  {"add", "0"},    {"subtract", "0"}};

static bool is_table(const Field *field)
{
    return strcmp(field->name, "table") == 0;
}

/* Reading */

static Node *copy_of(Arena *arena, const Node *node)
{
    Node *copy = arena_copy(arena, node, sizeof *node);
    copy->text = arena_string(arena, node->text);
    copy->origin.source = node->origin.source ? arena_string(arena, node->origin.source) : NULL;
    copy->anchor = NULL;
    copy->entries = (Entries){0};
    return copy;
}

static const Node *merged(const Reader *reader, const Field *list, const Value *value);

static const Node *merged_list(const Reader *reader, const Field *list, const Value *value)
{
    Field items_field = {.type = FIELD_LIST,
                         .most = list ? list->most : MOST_IN_A_LIST,
                         .noun = list ? list->noun : "steps",
                         .item = &(const Field){.type = FIELD_RECORD}};
    Values items = {0};
    if (!merge_list(reader, &items_field, value, &items))
        return NULL;
    Node *node = copy_of(reader->arena, value->layers.at[value->layers.count - 1].value);
    node->kind = NODE_LIST;
    node->text = "";
    EACH (const Value, item, items) {
        const Node *part = merged(reader, NULL, item);
        if (!part)
            return NULL;
        node_append(reader->arena, node, part);
    }
    return node;
}

/* "remove" takes a key away, unless it is what something is set to. */
static bool gather_keys(const Reader *reader, const Value *value, Values *parts)
{
    EACH (const Entry, layer, value->layers)
        EACH (const Entry, entry, layer->value->entries) {
            int place = 0;
            while (place < parts->count && !name_matches(parts->at[place].folded, entry->folded))
                place++;
            if (place == MOST_KEYS)
                return value_fail(reader, value, entry->key, "There are too many names here.");
            if (place == parts->count)
                vector_add(reader->arena, parts, (Value){value, entry->key->text, entry->folded});
            if (node_is_keyword(entry->value, MERGE_REMOVE) && parts->at[place].layers.count > 0 &&
                !name_matches(entry->folded, "set"))
                parts->at[place].layers.count = 0;
            else
                vector_add(reader->arena, &parts->at[place].layers, *entry);
        }
    return true;
}

static const Node *merged_map(const Reader *reader, const Value *value)
{
    Values parts = {0};
    if (!gather_keys(reader, value, &parts))
        return NULL;
    Node *map = copy_of(reader->arena, value->layers.at[value->layers.count - 1].value);
    EACH (const Value, part, parts) {
        if (part->layers.count == 0 || name_matches(part->folded, MERGE_THE_REST))
            continue;
        const Node *inner = merged(reader, NULL, part);
        if (!inner)
            return NULL;
        vector_add(
            reader->arena, &map->entries,
            (Entry){copy_of(reader->arena, part->layers.at[0].key), arena_string(reader->arena, part->folded), inner});
    }
    return map;
}

static bool starts_afresh(const Node *layer)
{
    return layer->kind != NODE_MAP || layer->complete || node_get(layer, MERGE_THE_REST);
}

/* A map changes what is under it: a list by the numbers of its items, and another map by name. */
static const Node *merged(const Reader *reader, const Field *list, const Value *value)
{
    int last = value->layers.count - 1, first = last;
    while (first > 0 && !starts_afresh(value->layers.at[first].value))
        first--;
    first += !list && first < last && value->layers.at[first].value->kind == NODE_TEXT;
    Value counted = *value;
    counted.layers = (Entries){last + 1 - first, value->layers.at + first};
    const Node *base = counted.layers.at[0].value;
    if (list || base->kind == NODE_LIST)
        return merged_list(reader, list, &counted);
    if (base->kind == NODE_MAP)
        return merged_map(reader, &counted);
    Node *text = copy_of(reader->arena, base);
    if (node_read_prose(reader->arena, base, LONGEST_PROSE, reader->warnings, &text->text, reader->error))
        return text;
    value_blame(reader, value, base);
    return NULL;
}

bool notation_read(const Reader *reader, const Field *field, const Value *value, const Node **tree)
{
    const Node *newest = value->layers.count > 0 ? value->layers.at[value->layers.count - 1].value : NULL;
    *tree = NULL;
    if (!newest || node_is_keyword(newest, MERGE_REMOVE) || node_is_keyword(newest, MERGE_NONE))
        return true;
    const Node *whole = merged(reader, is_table(field) ? field : NULL, value);
    *tree = whole ? notation_tidied(reader->arena, field, whole) : NULL;
    return whole;
}

/* Writing */

static bool goes_without_saying(const Entry *entry)
{
    for (int i = 0; entry->value->kind == NODE_TEXT && i < COUNT_OF(row_keys); i++)
        if (name_matches(entry->folded, row_keys[i].key))
            return strcmp(entry->value->text, row_keys[i].usual) == 0;
    return false;
}

const Node *notation_tidied(Arena *arena, const Field *field, const Node *tree)
{
    if (!*tree->text && tree->entries.count == 0)
        return NULL;
    if (!is_table(field) || tree->kind != NODE_LIST)
        return tree;
    Node *table = arena_copy(arena, tree, sizeof *tree);
    table->entries = (Entries){0};
    EACH (const Entry, old, tree->entries) {
        Node *row = arena_copy(arena, old->value, sizeof *row);
        row->entries = (Entries){0};
        EACH (const Entry, entry, old->value->entries)
            if (!entry->key || !goes_without_saying(entry))
                vector_add(arena, &row->entries, *entry);
        node_append(arena, table, row);
    }
    return table;
}

const Node *notation_written_over(Arena *arena, const Field *field, const Node *tree, const Node *under)
{
    tree = tree ? notation_tidied(arena, field, tree) : NULL;
    if (!under || !notation_tidied(arena, field, under) || (tree && tree->kind != NODE_MAP))
        return tree;
    if (!tree)
        return node_text(arena, MERGE_NONE, (Origin){0});
    Node *whole = node_new(arena, NODE_MAP, (Origin){0});
    EACH (const Entry, entry, tree->entries)
        vector_add(arena, &whole->entries, *entry);
    node_put(arena, whole, node_text(arena, MERGE_THE_REST, (Origin){0}), node_text(arena, MERGE_REMOVE, (Origin){0}),
             NULL);
    return whole;
}

/* An amount is a number wherever it can be. */
static json_t *value_json(const char *key, const char *text)
{
    const char *rest = text;
    int number;
    bool amount = name_find(NAMES("add", "subtract"), key) >= 0;
    return amount && number_scan_fixed(&rest, 0, &number) && !*rest ? json_integer(number) : json_string(text);
}

static json_t *tree_json(const char *key, const Node *node)
{
    if (node->kind == NODE_TEXT)
        return value_json(key, node->text);
    json_t *json = node->kind == NODE_MAP ? json_object() : json_array();
    EACH (const Entry, entry, node->entries) {
        if (entry->key)
            json_object_set_new(json, entry->key->text, tree_json(entry->folded, entry->value));
        else
            json_array_append_new(json, tree_json("", entry->value));
    }
    return json;
}

json_t *notation_to_json(const Field *field, const Node *tree)
{
    if (!tree)
        return *field->fallback == '[' ? json_array() : *field->fallback == '{' ? json_object() : json_string("");
    json_t *json = tree_json("", tree);
    for (int row = 0; is_table(field) && row < tree->entries.count; row++)
        for (int i = 0; tree->entries.at[row].value->kind == NODE_MAP && i < COUNT_OF(row_keys); i++)
            if (!node_get(tree->entries.at[row].value, row_keys[i].key))
                json_object_set_new(json_array_get(json, (size_t)row), row_keys[i].key,
                                    value_json(row_keys[i].key, row_keys[i].usual));
    return json;
}

bool notation_write_path(Text *path, const Node *tree, const Node *node)
{
    size_t length = path->length;
    for (int i = 0; tree && tree != node && i < tree->entries.count; i++) {
        const Entry *entry = &tree->entries.at[i];
        if (entry->key)
            text_format(path, ".%s", entry->key->text);
        else
            text_format(path, ".%d", i + 1);
        if (entry->key == node || notation_write_path(path, entry->value, node))
            return true;
        text_cut(path, length);
    }
    return tree == node;
}
