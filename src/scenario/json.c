#include "scenario/json.h"
#include "scenario/yaml/parse.h"

#include <string.h>

typedef struct {
    Arena *arena;
    int values;
    Error *error;
} Converter;

static const Origin nowhere;

static bool convert(Converter *converter, const json_t *json, int depth, const Node **result);

/* Rounded to what was meant, and with a point whatever the locale. */
static const char *real_text(Arena *arena, double real)
{
    char *text = arena_format(arena, "%.15g", real), *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    return text;
}

static bool convert_array(Converter *converter, const json_t *json, int depth, Node *list)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const Node *item;
        if (!convert(converter, json_array_get(json, i), depth, &item))
            return false;
        node_append(converter->arena, list, item);
    }
    return true;
}

static bool convert_object(Converter *converter, const json_t *json, int depth, Node *map)
{
    const char *name;
    const json_t *member;
    json_object_foreach ((json_t *)json, name, member) {
        Node *key = node_text(converter->arena, name, nowhere);
        key->quoted = true;
        const Node *value;
        if (!convert(converter, member, depth, &value) ||
            !node_put(converter->arena, map, key, value, converter->error))
            return false;
    }
    return node_check_keys(map, converter->error);
}

static bool convert(Converter *converter, const json_t *json, int depth, const Node **result)
{
    Arena *arena = converter->arena;
    NodeKind kind = json_is_object(json) ? NODE_MAP : json_is_array(json) ? NODE_LIST : NODE_TEXT;
    if (kind != NODE_TEXT && depth == MOST_DEPTH)
        return fail(converter->error, "This is nested more than %d deep.", MOST_DEPTH);
    if (++converter->values > MOST_VALUES)
        return fail(converter->error, "There are more than %d,000 values.", MOST_VALUES / 1000);
    Node *node = node_new(arena, kind, nowhere);
    node->complete = true;
    *result = node;
    if (kind == NODE_MAP)
        return convert_object(converter, json, depth + 1, node);
    if (kind == NODE_LIST)
        return convert_array(converter, json, depth + 1, node);
    node->quoted = true;
    if (json_is_integer(json))
        node->text = arena_format(arena, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    else if (json_is_real(json))
        node->text = real_text(arena, json_real_value(json));
    else if (json_is_boolean(json))
        node->text = json_is_true(json) ? "yes" : "no";
    else if (json_is_string(json) && strlen(json_string_value(json)) == json_string_length(json))
        node->text = json_string_value(json);
    else
        return fail(converter->error, "A value is null, or has a null character in it.");
    return true;
}

const Node *json_to_node(Arena *arena, const json_t *json, Error *error)
{
    const Node *node;
    return convert(&(Converter){arena, .error = error}, json, 0, &node) ? node : NULL;
}

json_t *json_from_node(const Node *node)
{
    json_t *json = node->kind == NODE_MAP    ? json_object()
                   : node->kind == NODE_LIST ? json_array()
                                             : json_string(node->text);
    EACH (const Entry, entry, node->entries) {
        if (entry->key)
            json_object_set_new(json, entry->key->text, json_from_node(entry->value));
        else
            json_array_append_new(json, json_from_node(entry->value));
    }
    return json;
}

bool json_to_layers(Arena *arena, const json_t *json, const char *const *changes, int count, Entries *layers,
                    Error *error)
{
    for (int i = 0; i <= count; i++) {
        const Node *layer = i ? parse_change(arena, NULL, changes[i - 1], error) : json_to_node(arena, json, error);
        if (!layer)
            return false;
        vector_add(arena, layers, (Entry){.value = layer});
    }
    return true;
}

json_t *json_strings(const char *const *texts, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_string(texts[i]));
    return list;
}
