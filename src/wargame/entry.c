#include "wargame/entry.h"

Square entry_square(const Grid *grid, Compass edge, const SquareSet *barred)
{
    bool across = edge == NORTH || edge == SOUTH;
    int length = across ? grid->columns : grid->rows;
    int line = edge == SOUTH ? grid->rows - 1 : edge == EAST ? grid->columns - 1 : 0;
    Square best = NO_CELL;
    for (int along = 0, nearest = length; along < length; along++) {
        Square square = across ? cell_at(along, line) : cell_at(line, along);
        int off_centre = abs(2 * along - (length - 1));
        if (off_centre < nearest && !square_set_has(barred, square)) {
            best = square;
            nearest = off_centre;
        }
    }
    return best;
}
