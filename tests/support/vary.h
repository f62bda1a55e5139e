/* Changing any struct that has a field table, at random or to the ends of its ranges. */
#pragma once

#include "base/random.h"
#include "kernel/field.h"

/* One value that can be changed: a number, choice, place, throw, or the length of a list. */
typedef struct {
    const Field *field;
    void *value;
    const char *path;
    int depth; /* 0 for one of the struct's own fields */
} Slot;

typedef VECTOR(Slot) Slots;
typedef enum { VARY_LEAST, VARY_MOST, VARY_ANY } Vary;

Slots vary_slots(Arena *arena, const Field *fields, void *record);
/* Keeps within the field's own range. Says what it did. */
const char *vary_slot(Arena *arena, Slot slot, Vary how, const Settings *settings, Random *random);
