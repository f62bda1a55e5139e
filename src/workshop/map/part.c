#include "workshop/map/part.h"

#include <string.h>

static const Part *keep(Arena *arena, Part part)
{
    return arena_copy(arena, &part, sizeof part);
}

const Part *part_root(Arena *arena, const Field *fields, const Settings *settings)
{
    const Field whole = {RECORD(fields)};
    return keep(arena, (Part){NULL, arena_copy(arena, &whole, sizeof whole), settings, ""});
}

const Part *part_member(Arena *arena, const Part *record, const char *name)
{
    for (const Field *field = record && name ? record->field->fields : NULL; field && field->name; field++)
        if (strcmp(field->name, name) == 0)
            return keep(arena, (Part){record, field, (const char *)record->value + field->offset, field->name});
    return NULL;
}

Parts part_items(Arena *arena, const Part *part)
{
    const Field *list = part->field;
    Parts items = {0};
    if (!list->item)
        vector_add(arena, &items, part);
    for (int i = 0; list->item && i < field_count(part->value); i++) {
        const void *item = field_item(list, part->value, i);
        const char *key = list->type == FIELD_NAMED ? ((const Name *)item)->text : arena_format(arena, "%d", i + 1);
        vector_add(arena, &items,
                   keep(arena, (Part){part, list->item, (const char *)item + list->item->offset, key, i}));
    }
    return items;
}

static void follow(Arena *arena, const Part *from, const char *path, Parts *found)
{
    size_t length = strcspn(path, ".");
    const char *rest = path + length + (path[length] == '.');
    if (!from)
        return;
    if (length == 0) {
        vector_add(arena, found, from);
    } else if (*path == '*') {
        Parts items = part_items(arena, from);
        for (int i = 0; i < items.count; i++)
            follow(arena, items.at[i], rest, found);
    } else {
        follow(arena, part_member(arena, from, arena_copy(arena, path, length)), rest, found);
    }
}

Parts part_find(Arena *arena, const Part *root, const char *path)
{
    Parts found = {0};
    follow(arena, root, path, &found);
    return found;
}

int part_number(const Part *part, int otherwise)
{
    return part ? field_get(part->field, part->value) : otherwise;
}

bool part_is_item(const Part *part)
{
    return part->parent && part->parent->field->item;
}

const char *part_path(Arena *arena, const Part *part)
{
    return part->parent->parent ? arena_format(arena, "%s.%s", part_path(arena, part->parent), part->key) : part->key;
}

const Field *thing_place(const Field *thing)
{
    for (const Field *field = thing->fields; field && field->name; field++)
        if (field->type == FIELD_CELL || field->type == FIELD_POINT)
            return field;
    return thing;
}

const Field *thing_kind(const Field *thing)
{
    const Field *first = thing->fields;
    return first && (first->type == FIELD_REFERENCE || first->type == FIELD_CHOICE) ? first : NULL;
}
