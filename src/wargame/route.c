#include "wargame/route.h"

#include <string.h>

/* Routes spread from the goals as a wave, a whole map at a time. For that, a set of squares is packed as tightly as it
 * will go: each column takes the least power of two bits that holds it, so that a usual table is two words. */
typedef struct {
    int shift; /* a column is 1 << shift bits */
    int words;
    uint64_t tops; /* the first bit of each column in a word */
    uint64_t lows; /* every other column, which on hexes sits lower; in the first word */
    Tiling tiling;
} Packing;

typedef struct {
    uint64_t unreached, slow, slower; /* the last two cost at least one more than ROUTE_STEP to enter, and two more */
    uint64_t leaving[4];              /* those whose neighbours are reached at the next price, the one after... */
} Word;

_Static_assert(ROUTE_STEP == 2, "Word.leaving holds the prices of a step: 2, 3 and 4.");

static Packing packing_of(const Grid *map, Tiling tiling)
{
    int shift = 3;
    while (1 << shift < map->rows)
        shift++;
    uint64_t tops = 1;
    for (int bits = 1 << shift; bits < 64; bits *= 2)
        tops |= tops << bits;
    static const uint64_t lows[] = {[3] = 0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000, 0};
    return (Packing){shift, ((map->columns << shift) + 63) / 64, tops, lows[shift], tiling};
}

static void pack(const Grid *map, Packing packing, const Obstacles *obstacles, const SquareSet *crowded, Word *words)
{
    uint64_t rows = UINT64_MAX >> (64 - map->rows);
    for (int column = 0; column < map->columns; column++) {
        unsigned first = (unsigned)column << packing.shift, bit = first % 64;
        uint64_t stops = obstacles->stops.columns[column] & rows, crowd = crowded->columns[column] & rows;
        Word *word = &words[first / 64];
        word->unreached |= (~obstacles->impassable.columns[column] & rows) << bit;
        word->slow |= (stops | crowd) << bit;
        word->slower |= (stops & crowd) << bit;
    }
}

/* Moves a word's wave on by one price, at which it has reached these squares. Returns those still to be left. */
static inline uint64_t advance(Word *word, uint64_t reached)
{
    word->unreached &= ~reached;
    word->leaving[0] = word->leaving[1];
    word->leaving[1] = word->leaving[2] | (reached & ~word->slow);
    word->leaving[2] = word->leaving[3] | (reached & word->slow & ~word->slower);
    word->leaving[3] = reached & word->slower;
    return word->leaving[0] | word->leaving[1] | word->leaving[2] | word->leaving[3];
}

/* The rows of the columns on either side that a word's squares touch. */
static inline uint64_t abreast(Packing packing, int word, uint64_t squares)
{
    if (packing.tiling == TILING_SQUARES)
        return squares;
    uint64_t lows = packing.shift == 6 && word % 2 ? UINT64_MAX : packing.lows;
    uint64_t down = packing.tiling == TILING_HEXES ? squares & lows : squares;
    uint64_t up = packing.tiling == TILING_HEXES ? squares & ~lows : squares;
    return squares | (down << 1 & ~packing.tops) | (up & ~packing.tops) >> 1;
}

static inline uint64_t neighbours(Packing packing, int word, uint64_t west, uint64_t squares, uint64_t east)
{
    int last = (1 << packing.shift) - 1;
    uint64_t up_and_down = (squares << 1 & ~packing.tops) | (squares & ~packing.tops) >> 1;
    uint64_t own = abreast(packing, word, squares);
    return up_and_down | own << last << 1 | own >> last >> 1 | abreast(packing, word + 1, west) >> (63 - last) |
           abreast(packing, word + 1, east) << (63 - last);
}

/* It stops once it has reached `last`, which may be NO_CELL. */
static void spread_wave(const Grid *map, const Obstacles *obstacles, const SquareSet *crowded, const Square *goals,
                        int count, Square last, int16_t *costs)
{
    Packing packing = packing_of(map, obstacles->tiling);
    Word words[GRID_MOST + 1]; /* with an empty one to the east */
    uint64_t starts[GRID_MOST], moving = 0;
    memset(words, 0, (size_t)(packing.words + 1) * sizeof *words);
    memset(starts, 0, (size_t)packing.words * sizeof *starts);
    pack(map, packing, obstacles, crowded, words);
    for (int column = 0; column < map->columns; column++)
        for (int row = 0; row < map->rows; row += 8)
            for (int i = 0; i < 8; i++)
                costs[column * GRID_MOST + row + i] = SQUARE_UNREACHABLE;
    for (int i = 0; i < count; i++) {
        int bit = (cell_column(goals[i]) << packing.shift) + cell_row(goals[i]);
        starts[bit / 64] |= (uint64_t)1 << bit % 64;
        costs[goals[i]] = 0;
    }
    for (int i = 0; i < packing.words; i++)
        moving |= advance(&words[i], starts[i]);
    for (int16_t price = 1; moving && (last == NO_CELL || costs[last] == SQUARE_UNREACHABLE); price++) {
        uint64_t west = moving = 0;
        for (int i = 0; i < packing.words; i++) {
            uint64_t here = words[i].leaving[0];
            uint64_t reached = neighbours(packing, i, west, here, words[i + 1].leaving[0]) & words[i].unreached;
            west = here;
            moving |= advance(&words[i], reached);
            for (; reached; reached &= reached - 1) {
                int bit = 64 * i + __builtin_ctzll(reached);
                costs[cell_at(bit >> packing.shift, bit & ((1 << packing.shift) - 1))] = price;
            }
        }
    }
}

void route_costs(const Grid *map, const Obstacles *obstacles, const SquareSet *crowded, const Square *goals, int count,
                 int16_t *costs)
{
    spread_wave(map, obstacles, crowded, goals, count, NO_CELL, costs);
}

void route_costs_between(const Grid *map, const Obstacles *obstacles, Square from, Square goal, int16_t *costs)
{
    static const SquareSet nobody;
    spread_wave(map, obstacles, &nobody, &goal, 1, from, costs);
}

int route_spread(const Grid *map, const Obstacles *obstacles)
{
    Square start = 0;
    while (start != NO_CELL && square_set_has(&obstacles->impassable, start))
        start = square_across(map, start, EAST);
    if (start == NO_CELL)
        return 0;
    int16_t costs[GRID_CELLS] = {0};
    route_costs(map, obstacles, &(SquareSet){{0}}, &start, 1, costs);
    int spread = 0;
    bool across = false;
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        spread += costs[square] != SQUARE_UNREACHABLE;
        across |= costs[square] != SQUARE_UNREACHABLE && cell_row(square) == map->rows - 1;
    }
    return across ? spread : 0;
}
