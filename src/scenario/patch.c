#include "scenario/patch.h"

#include "base/number.h"

/* SIZE_MAX if the key is no item's number. */
static size_t index_of(const char *key)
{
    uint64_t number;
    return number_read_unsigned(key, &number) && number >= 1 && number < SIZE_MAX ? (size_t)number - 1 : SIZE_MAX;
}

static json_t *part_of(const json_t *parent, const char *key)
{
    return json_is_array(parent) ? json_array_get(parent, index_of(key)) : json_object_get(parent, key);
}

json_t *patch_find(json_t *object, const json_t *change)
{
    const json_t *path = json_object_get(change, "path");
    for (size_t depth = 0; json_is_string(json_array_get(path, depth)); depth++)
        object = part_of(object, json_string_value(json_array_get(path, depth)));
    return object;
}

static bool put(json_t *parent, const char *key, const json_t *value)
{
    size_t index = index_of(key);
    if (!value)
        return (json_is_array(parent) ? json_array_remove(parent, index) : json_object_del(parent, key)) == 0;
    json_t *copy = json_deep_copy(value);
    return (!json_is_array(parent)             ? json_object_set_new(parent, key, copy)
            : index == json_array_size(parent) ? json_array_append_new(parent, copy)
                                               : json_array_set_new(parent, index, copy)) == 0;
}

static bool make_change(json_t *parent, const json_t *change, Error *error)
{
    const json_t *path = json_object_get(change, "path");
    for (size_t depth = 0;; depth++) {
        const char *key = json_string_value(json_array_get(path, depth));
        if (!key)
            return fail(error, "A change needs a \"path\": a list of keys, each as text.");
        bool last = depth + 1 == json_array_size(path);
        if (last && put(parent, key, json_object_get(change, "value")))
            return true;
        parent = part_of(parent, key);
        if (last || !parent)
            return fail(error, "There is no \"%.60s\" to change.", key);
    }
}

bool patch_apply(json_t *object, const json_t *changes, Error *error)
{
    for (size_t i = 0; i < json_array_size(changes); i++)
        if (!make_change(object, json_array_get(changes, i), error))
            return false;
    return json_is_array(changes) || fail(error, "\"changes\" is a list, each with a \"path\" and any \"value\".");
}
