#include "scenario/value.h"

#include "scenario/source.h"

#include <string.h>

static void write_path(const Value *value, Text *path)
{
    if (!value->parent)
        return;
    write_path(value->parent, path);
    text_add(path, path->length ? "." : "");
    if (value->name)
        text_add(path, value->name);
    else
        text_format(path, "%d", value->number);
}

static Origin origin_of(const Reader *reader, const Value *value)
{
    for (; value->parent; value = value->parent) {
        if (value->layers.count == 0)
            continue;
        const Entry *newest = &value->layers.at[value->layers.count - 1];
        /* A list or a map may start lines below its name. */
        const Node *node = newest->key && newest->value->kind != NODE_TEXT ? newest->key : newest->value;
        if (node->origin.source)
            return node->origin;
    }
    return (Origin){reader->source};
}

/* A built-in scenario is sound by itself, and cannot be edited: the fix lies with whoever changed it. */
static bool is_upset_by_a_change(const Value *value, Origin origin)
{
    while (value->parent)
        value = value->parent;
    return value->layers.count > 1 && origin.source &&
           strncmp(origin.source, SOURCE_BUILT_IN, strlen(SOURCE_BUILT_IN)) == 0;
}

bool value_blame(const Reader *reader, const Value *value, const Node *at)
{
    Origin origin = at && at->origin.source ? at->origin : origin_of(reader, value);
    Text path = text_new(reader->arena);
    write_path(value, &path);
    error_set_path(reader->error, path.data);
    bool named_already = origin.source && strstr(origin.source, arena_format(reader->arena, "--set %s=", path.data));
    if (path.length > 0 && !named_already)
        error_prefix(reader->error, "%s: ", path.data);
    if (is_upset_by_a_change(value, origin))
        error_append(reader->error, " This no longer fits your changes, so change it along with them.");
    return origin_prefix(origin, reader->error);
}
