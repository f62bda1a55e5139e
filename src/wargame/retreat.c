#include "wargame/retreat.h"

/* In halves of a cell, since every other column of hexes sits half a hex lower. */
typedef struct {
    int east, south;
} Stretch;

typedef struct {
    const Retreat *retreat;
    Stretch straight, homeward;
    int paces;
    SquareSet tried;
    RetreatWay so_far, best;
} Search;

static Stretch stretch_between(Tiling tiling, Cell from, Cell to)
{
    int lower = tiling == TILING_HEXES ? square_column(to) % 2 - square_column(from) % 2 : 0;
    return (Stretch){2 * (square_column(to) - square_column(from)), 2 * (square_row(to) - square_row(from)) + lower};
}

static int gain_homeward(const Search *search, Cell from, Cell to)
{
    Stretch step = stretch_between(search->retreat->tiling, from, to);
    return step.east * search->homeward.east + step.south * search->homeward.south;
}

static bool is_open(const Search *search, Cell from, Cell to)
{
    const Retreat *retreat = search->retreat;
    if (to == NO_CELL || square_set_has(&search->tried, to))
        return false;
    bool leads_on = retreat->threat == NO_CELL ? gain_homeward(search, from, to) > 0
                                               : tiling_distance(retreat->tiling, to, retreat->threat) >
                                                     tiling_distance(retreat->tiling, from, retreat->threat);
    return leads_on && retreat->may_step(retreat->context, from, to);
}

/* Of the steps that have not been tried, or NO_CELL. */
static Cell best_step(const Search *search, Cell from)
{
    const Retreat *retreat = search->retreat;
    Cell best = NO_CELL;
    for (int way = 0, most = 0; way < tiling_ways(retreat->tiling); way++) {
        Cell to = tiling_step(retreat->tiling, retreat->map, from, way);
        if (!is_open(search, from, to))
            continue;
        Stretch gone = stretch_between(retreat->tiling, retreat->start, to);
        int astray = abs(gone.east * search->straight.south - gone.south * search->straight.east);
        int merit = gain_homeward(search, from, to) - 8 * astray;
        if (best == NO_CELL || merit > most) {
            best = to;
            most = merit;
        }
    }
    return best;
}

RetreatWay retreat_way(const Retreat *retreat, int paces)
{
    Compass home = retreat->home;
    Search search = {retreat, .homeward = {(home == EAST) - (home == WEST), (home == SOUTH) - (home == NORTH)},
                     .paces = lesser(paces, GRID_MOST)};
    search.straight = retreat->threat == NO_CELL || retreat->threat == retreat->start
                          ? search.homeward
                          : stretch_between(retreat->tiling, retreat->threat, retreat->start);
    RetreatWay *way = &search.so_far;
    while (way->count >= 0 && search.best.count < search.paces) {
        Cell next = best_step(&search, (Cell)(way->count ? way->at[way->count - 1] : retreat->start));
        if (next == NO_CELL) {
            way->count--;
            continue;
        }
        square_set_add(&search.tried, next);
        way->at[way->count++] = next;
        if (way->count > search.best.count)
            search.best = *way;
    }
    return search.best;
}

Compass retreat_nearest_edge(int east, int south, int width, int depth)
{
    const int gaps[] = {[NORTH] = south, [EAST] = width - east, [SOUTH] = depth - south, [WEST] = east};
    Compass nearest = NORTH;
    for (Compass edge = EAST; edge < COMPASS_POINTS; edge++)
        nearest = gaps[edge] < gaps[nearest] ? edge : nearest;
    return nearest;
}
