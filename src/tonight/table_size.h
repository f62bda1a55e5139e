/* The player's table, and the cells that it is marked out in. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct {
    int width, depth; /* in tenths of an inch, as is the next */
    int square;
    int columns, rows;
} TableSize;

/* "6x4" is in feet. Others need their measure: "120 x 90 cm". */
bool table_size_read(Arena *arena, const char *typed, bool hexes, TableSize *table, Error *error);
