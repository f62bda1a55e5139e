#include "board/tiling.h"

/* A hex on three axes, which add up to 0. */
typedef struct {
    int q, r, s;
} Cube;

static Cube cube_of(Hex hex)
{
    int q = square_column(hex), r = square_row(hex) - q / 2;
    return (Cube){q, r, -q - r};
}

int tiling_ahead(Tiling tiling, Cell from, int facing, Cell to)
{
    static const Cube sides[HEX_SIDES] = {{0, -1, 1}, {1, -1, 0}, {1, 0, -1}, {0, 1, -1}, {-1, 1, 0}, {-1, 0, 1}};
    if (tiling != TILING_HEXES) {
        int east = square_column(to) - square_column(from), south = square_row(to) - square_row(from);
        return facing == NORTH ? -south : facing == SOUTH ? south : facing == EAST ? east : -east;
    }
    Cube a = cube_of(from), b = cube_of(to), side = sides[facing];
    return (b.q - a.q) * side.q + (b.r - a.r) * side.r + (b.s - a.s) * side.s;
}

int tiling_facing_towards(Tiling tiling, Cell from, Cell to, int preferred)
{
    int best = preferred;
    for (int turn = 1; turn < tiling_facings(tiling); turn++) {
        int facing = (preferred + turn) % tiling_facings(tiling);
        if (tiling_ahead(tiling, from, facing, to) > tiling_ahead(tiling, from, best, to))
            best = facing;
    }
    return best;
}

int tiling_facing_for(Tiling tiling, Compass way)
{
    static const HexSide sides[] = {[NORTH] = HEX_N, [EAST] = HEX_SE, [SOUTH] = HEX_S, [WEST] = HEX_NW};
    return tiling == TILING_HEXES ? (int)sides[way] : (int)way;
}

const char *const *tiling_facing_names(Tiling tiling)
{
    static const char *const hexes[] = {"north", "north-east", "south-east", "south", "south-west", "north-west", NULL};
    return tiling == TILING_HEXES ? hexes : compass_names;
}

/* To the nearest whole number. `parts` is above 0. */
static int rounded(int amount, int parts)
{
    int twice = 2 * amount + parts;
    return twice >= 0 ? twice / (2 * parts) : -((2 * parts - 1 - twice) / (2 * parts));
}

/* Whether the hex round a point is a blocker. The point is in `parts` of a hex. */
static bool blocks_at(const SquareSet *blockers, Cube point, int parts)
{
    Cube hex = {rounded(point.q, parts), rounded(point.r, parts), rounded(point.s, parts)};
    int q = abs(hex.q * parts - point.q), r = abs(hex.r * parts - point.r), s = abs(hex.s * parts - point.s);
    if (q > r && q > s)
        hex.q = -hex.r - hex.s;
    else if (r > s)
        hex.r = -hex.q - hex.s;
    int row = hex.r + hex.q / 2;
    return row >= 0 && row < GRID_MOST && square_set_has(blockers, cell_at(hex.q, row));
}

/* Each point on the line is tried a hair to either side. */
static bool hex_sees(const SquareSet *blockers, Hex from, Hex to)
{
    enum { HAIRS = 16 };
    Cube a = cube_of(from), b = cube_of(to);
    int length = tiling_distance(TILING_HEXES, from, to);
    for (int i = 1; i < length; i++) {
        Cube at = {HAIRS * (a.q * (length - i) + b.q * i), HAIRS * (a.r * (length - i) + b.r * i),
                   HAIRS * (a.s * (length - i) + b.s * i)};
        if (blocks_at(blockers, (Cube){at.q + 1, at.r + 2, at.s - 3}, HAIRS * length) &&
            blocks_at(blockers, (Cube){at.q - 1, at.r - 2, at.s + 3}, HAIRS * length))
            return false;
    }
    return true;
}

bool tiling_sees(Tiling tiling, const SquareSet *blockers, Cell from, Cell to)
{
    if (tiling == TILING_HEXES)
        return hex_sees(blockers, from, to);
    return tiling_distance(tiling, from, to) <= 1 || square_sees(blockers, from, to);
}

void tiling_write_direction(Tiling tiling, Text *text, Cell from, Cell to)
{
    if (tiling != TILING_HEXES) {
        square_write_direction(text, from, to);
        return;
    }
    if (tiling_distance(tiling, from, to) > 1)
        text_format(text, "%d ", tiling_distance(tiling, from, to));
    text_add(text, tiling_facing_names(tiling)[tiling_facing_towards(tiling, from, to, HEX_N)]);
}
