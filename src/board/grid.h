/* What hex and square maps share: cells named CCRR (column, row) from 0101 at the top left, the edges between them,
 * a layer of terrain, and named places. */
#pragma once

#include "base/name.h"

enum { GRID_MOST = 64, GRID_CELLS = GRID_MOST * GRID_MOST, NO_CELL = -1, MOST_PLACES = 200 };

/* Does not depend on the size of the map, and sorts as the cell's number does. */
typedef int16_t Cell;

/* Columns and rows count from 0. */
static inline Cell cell_at(int column, int row)
{
    return (Cell)(column * GRID_MOST + row);
}

static inline int cell_column(Cell cell)
{
    return cell / GRID_MOST;
}

static inline int cell_row(Cell cell)
{
    return cell % GRID_MOST;
}

/* The cell's number, to be printed with "%04d". */
static inline int cell_number(Cell cell)
{
    return (cell_column(cell) + 1) * 100 + cell_row(cell) + 1;
}

/* The side that two cells share. */
typedef int32_t Edge;

static inline Edge edge_between(Cell a, Cell b)
{
    return lesser(a, b) * GRID_CELLS + greater(a, b);
}

static inline Cell edge_first(Edge edge)
{
    return (Cell)(edge / GRID_CELLS);
}

static inline Cell edge_second(Edge edge)
{
    return (Cell)(edge % GRID_CELLS);
}

/* One small number a cell, whose meaning is the rule set's. */
typedef struct {
    int columns, rows;
    uint8_t at[GRID_CELLS];
} Grid;

static inline bool grid_contains(const Grid *grid, int column, int row)
{
    return column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
}

static inline bool grid_has(const Grid *grid, Cell cell)
{
    return cell >= 0 && grid_contains(grid, cell_column(cell), cell_row(cell));
}

/* The cell after this one in order of number, or NO_CELL. The first is 0. */
static inline Cell grid_next(const Grid *grid, Cell cell)
{
    if (cell_row(cell) + 1 < grid->rows)
        return (Cell)(cell + 1);
    return cell_column(cell) + 1 < grid->columns ? cell_at(cell_column(cell) + 1, 0) : NO_CELL;
}

typedef struct {
    Name name;
    Cell cell;
} Place;

typedef LIST(Place, MOST_PLACES) Places;
