/* Reading JSON that is mostly rows of figures and text. Each is 0, empty or no rows where the key is missing. */
#pragma once

#include "base/arena.h"

#include <jansson.h>
#include <limits.h>
#include <stdbool.h>
#include <string.h>

static inline void json_release(const void *json)
{
    json_decref((json_t *)json);
}

/* The JSON, which may be null, with its reference handed over to the arena. */
static inline json_t *json_in_arena(Arena *arena, json_t *json)
{
    arena_on_free(arena, json_release, json);
    return json;
}

static inline double number_in(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

/* An imported record may hold anything, so what comes anywhere near overflow counts as missing. */
static inline int whole_in(const json_t *object, const char *key)
{
    json_int_t number = json_integer_value(json_object_get(object, key));
    return number > -INT_MAX / 2 && number < INT_MAX / 2 ? (int)number : 0;
}

static inline const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline bool text_in_is(const json_t *object, const char *key, const char *text)
{
    return strcmp(text_in(object, key), text) == 0;
}

/* It is two loops, of which the outer stops when the inner is left by `break`. */
#define EACH_ROW(row, rows) \
    for (size_t row##_index = 0, row##_done = 0; row##_done == row##_index && row##_index < json_array_size(rows); \
         row##_index++) \
        for (const json_t *(row) = json_array_get(rows, row##_index); row##_done == row##_index; row##_done++)
