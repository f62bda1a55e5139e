#include "kernel/path.h"

#include "base/number.h"
#include "kernel/ruleset.h"

#include <string.h>

enum { LONGEST_STEP = 255 };

static Found item_of(Found list, int index)
{
    const char *item = field_item(list.field, list.value, index);
    return (Found){list.field->item, item + list.field->item->offset, list.field, list.value};
}

static Found member_named(const Field *fields, const char *record, const char *name)
{
    const Field *field = field_find(fields, name);
    return field ? (Found){field, record + field->offset} : (Found){0};
}

static Found part_named(Found whole, const char *name)
{
    const Field *field = whole.field;
    const BattleRules *nested = whole.value;
    int number;
    if (field->type == FIELD_RECORD)
        return member_named(field->fields, whole.value, name);
    if (field->type == FIELD_SCENARIO && nested->rules)
        return name_matches(name, "settings")
                   ? whole
                   : member_named(nested->rules->settings_fields, (const char *)nested->settings, name);
    if (field->type == FIELD_LIST && number_scan(&name, &number) && !*name && number > 0 &&
        number <= field_count(whole.value))
        return item_of(whole, number - 1);
    for (int i = 0; field->type == FIELD_NAMED && i < field_count(whole.value); i++)
        if (name_matches(((const Name *)field_item(field, whole.value, i))->key, name))
            return item_of(whole, i);
    return (Found){0};
}

Found path_follow(Found from, const char *path)
{
    for (size_t length; from.field && *path; path += length + (path[length] == '.')) {
        char name[LONGEST_STEP + 1];
        length = strcspn(path, ".");
        if (length > LONGEST_STEP)
            return (Found){0};
        memcpy(name, path, length);
        name[length] = '\0';
        from = part_named(from, name);
    }
    return from;
}

bool path_remove(Found item)
{
    int count = field_count(item.items) - 1;
    if (count < item.list->least)
        return false;
    char *gone = (char *)item.value - item.field->offset, *last = field_item(item.list, item.items, count);
    memmove(gone, gone + item.list->stride, (size_t)(last - gone));
    memset(last, 0, item.list->stride);
    field_set_count((void *)item.items, count);
    return true;
}

static bool carry_reference(Found reference, const Settings *old, const Settings *new, Error *error)
{
    const Field *field = reference.field;
    int index = field_get(field, reference.value);
    const Name *was = index < 0 ? NULL : field_name(field, old, index),
               *is = was ? field_name(field, new, index) : NULL;
    if (!was || (is && strcmp(was->key, is->key) == 0))
        return true;
    if (!field_read(field, new, was->key, &index, error))
        return false;
    field_put(field, (void *)reference.value, index);
    return true;
}

static bool may_refer(const Field *field)
{
    return field->type == FIELD_REFERENCE || field->fields || (field->item && may_refer(field->item));
}

bool path_carry(Found whole, const Settings *old, const Settings *new, Error *error)
{
    const Field *field = whole.field;
    if (field->type == FIELD_REFERENCE)
        return carry_reference(whole, old, new, error);
    for (const Field *part = field->fields; part && part->name; part++)
        if (may_refer(part) && !path_carry((Found){part, (const char *)whole.value + part->offset}, old, new, error))
            return false;
    for (int i = 0; field->item && i < field_count(whole.value); i++)
        if (!path_carry(item_of(whole, i), old, new, error))
            return false;
    return true;
}
