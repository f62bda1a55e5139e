/* A setting, or a part of one, on its way from trees to a struct. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/yaml/node.h"

/* Everything that was written for one value: its default, then each file of an `extends` chain, a variant and each
 * --set. Layers are merged only as the value is read, when the names that it may use are known. */
typedef struct Value Value;

struct Value {
    const Value *parent;  /* null for the whole struct */
    const char *name;     /* null for an item of a list */
    const char *folded;   /* in a named list */
    const char *slip_for; /* for a new name in a named list, one that it is suspiciously like; or null */
    int number;           /* in a list, from 1 */
    Entries layers;       /* oldest first */
};

typedef VECTOR(Value) Values;

typedef struct {
    Arena *arena;
    const Settings *settings;
    const char *source; /* blamed for what nobody wrote; may be null */
    Warnings *warnings; /* may be null */
    Error *error;
    const void *culprit;       /* the setting that a rule set has refused, while its line is being looked for */
    const struct Shelf *shelf; /* may be null */
    struct Slips *slips;       /* if not null, mistakes are noted here and reading goes on */
} Reader;

/* Puts the origin of `at` and the value's path before the reader's error. If `at` is null or was not written, the
 * origin is that of the value, or of the nearest one round it that was. Always false. */
bool value_blame(const Reader *reader, const Value *value, const Node *at);
/* Sets the reader's error, and is false. */
#define value_fail(reader, value, at, ...) \
    (error_set((reader)->error, ERROR_INPUT, NULL, __VA_ARGS__), value_blame(reader, value, at), false)
