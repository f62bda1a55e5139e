/* The way by which a piece on a grid gives ground, when no rule of its own says. */
#pragma once

#include "board/tiling.h"

typedef struct {
    Tiling tiling;
    const Grid *map;
    Cell start;
    Cell threat; /* each step leads farther from it or, if it is NO_CELL, nearer home */
    Compass home;
    bool (*may_step)(const void *context, Cell from, Cell to);
    const void *context;
} Retreat;

typedef LIST(Cell, GRID_MOST) RetreatWay;

/* The cells that it enters, in order: as many as it can, up to `paces`. It keeps straight, and then bears homeward. */
RetreatWay retreat_way(const Retreat *retreat, int paces);
/* For a side that has no edge by the rules: the one nearest to a place on a board of this size. */
Compass retreat_nearest_edge(int east, int south, int width, int depth);
