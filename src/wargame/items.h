/* A LIST of a rule set's own records, for code that knows only how each of them begins. Like strchr, everything here
 * leaves `const` to the caller. */
#pragma once

#include "kernel/field.h"

#include <string.h>

typedef struct {
    int *count;
    char *first;
    size_t stride;
} Items;

#define ITEMS(list) ((Items){(int *)&(list).count, (char *)(list).at, sizeof(list).at[0]})

static inline Items items_in(const void *owner, ListLayout layout)
{
    return (Items){(int *)((char *)owner + layout.count), (char *)owner + layout.first, layout.stride};
}

static inline void *items_at(Items items, int index)
{
    return items.first + (size_t)index * items.stride;
}

/* Moves those after it, so no pointer to an item outlives this. */
static inline void items_remove(Items items, void *item)
{
    char *gap = item, *last = items_at(items, --*items.count);
    memmove(gap, gap + items.stride, (size_t)(last - gap));
}

/* How often a LIST of int8_t holds a value. */
#define TIMES_IN(list, value) times_in((list).at, (list).count, value)

static inline int times_in(const int8_t *numbers, int count, int value)
{
    int times = 0;
    for (int i = 0; i < count; i++)
        times += numbers[i] == value;
    return times;
}

/* For a LIST of int8_t that is a set. Each says whether it has changed. */
#define SET_ADD(list, value) set_add(ITEMS(list), COUNT_OF((list).at), value)
#define SET_REMOVE(list, value) set_remove(ITEMS(list), value)

static inline bool set_add(Items set, int room, int value)
{
    if (*set.count == room || memchr(set.first, value, (size_t)*set.count))
        return false;
    set.first[(*set.count)++] = (char)value;
    return true;
}

static inline bool set_remove(Items set, int value)
{
    void *found = *set.count > 0 ? memchr(set.first, value, (size_t)*set.count) : NULL;
    if (found)
        items_remove(set, found);
    return found != NULL;
}
