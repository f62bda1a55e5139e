#include "wargame/entry.h"

Square entry_square(const Grid *grid, Compass edge, const SquareSet *barred)
{
    return entry_square_near(grid, edge, NO_CELL, barred);
}

Square entry_square_near(const Grid *grid, Compass edge, Square wanted, const SquareSet *barred)
{
    bool across = edge == NORTH || edge == SOUTH;
    int length = across ? grid->columns : grid->rows;
    int line = edge == SOUTH ? grid->rows - 1 : edge == EAST ? grid->columns - 1 : 0;
    int halves = wanted == NO_CELL ? length - 1 : 2 * (across ? cell_column(wanted) : cell_row(wanted));
    Square best = NO_CELL;
    for (int along = 0, nearest = 2 * length; along < length; along++) {
        Square square = across ? cell_at(along, line) : cell_at(line, along);
        int aside = abs(2 * along - halves);
        if (aside < nearest && !square_set_has(barred, square)) {
            best = square;
            nearest = aside;
        }
    }
    return best;
}
