#include "board/reach.h"

void reach_find(const Grid *grid, Square from, int most_steps, const SquareSet *barred, const SquareSet *stops,
                Reach *reach)
{
    SquareSet closed = *barred;
    reach->at[0] = (Stride){from};
    reach->count = 1;
    for (int i = 0; i < reach->count && reach->at[i].steps < most_steps; i++) {
        Stride last = reach->at[i];
        if (i > 0 && stops && square_set_has(stops, last.square))
            continue;
        for (Compass side = 0; side < COMPASS_POINTS; side++) {
            Square to = square_across(grid, last.square, side);
            if (to == NO_CELL || square_set_has(&closed, to))
                continue;
            square_set_add(&closed, to);
            reach->at[reach->count++] = (Stride){to, last.steps + 1, i};
        }
    }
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
