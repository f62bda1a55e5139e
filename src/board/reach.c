#include "board/reach.h"

#include <string.h>

/* Whether a square is free cannot be foreseen, so this does not branch on it: the stride is always written, and only
 * counted if it is. */
static inline int stride_on(Stride stride, SquareSet *closed, Stride *strides, int count)
{
    strides[count] = stride;
    count += !square_set_has(closed, stride.square);
    square_set_add(closed, stride.square);
    return count;
}

void reach_find(const Grid *grid, Square from, int most_steps, const SquareSet *barred, const SquareSet *stops,
                Reach *reach)
{
    SquareSet closed;
    memcpy(closed.columns, barred->columns, (size_t)grid->columns * sizeof *closed.columns);
    square_set_add(&closed, from);
    Stride *strides = reach->at;
    strides[0] = (Stride){from};
    int count = 1;
    for (int i = 0; i < count && strides[i].steps < most_steps; i++) {
        Square at = strides[i].square;
        if (i > 0 && stops && square_set_has(stops, at))
            continue;
        /* A step off the map stays where it is, which is closed. */
        int column = cell_column(at), row = cell_row(at), steps = strides[i].steps + 1;
        count = stride_on((Stride){at - (row > 0), steps, i}, &closed, strides, count);
        count = stride_on((Stride){at + (column + 1 < grid->columns) * GRID_MOST, steps, i}, &closed, strides, count);
        count = stride_on((Stride){at + (row + 1 < grid->rows), steps, i}, &closed, strides, count);
        count = stride_on((Stride){at - (column > 0) * GRID_MOST, steps, i}, &closed, strides, count);
    }
    reach->count = count;
}

const Stride *reach_stride_to(const Reach *reach, Square square)
{
    for (int i = 1; i < reach->count; i++)
        if (reach->at[i].square == square)
            return &reach->at[i];
    return NULL;
}

const Stride *reach_part_way(const Reach *reach, const Stride *end, int steps)
{
    while (end->steps > steps)
        end = &reach->at[end->previous];
    return end;
}
