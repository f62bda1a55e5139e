/* The board of a battle on squares or hexes. */
#include "wargame/fog/fog.h"
#include "wargame/squares.h"

static Cell cell_of(Spot spot)
{
    return (Cell)spot_position(spot);
}

static Spot spot_of_muster(const Muster *muster)
{
    return spot_of(muster->square);
}

static Spot spot_of_unit(const Unit *unit)
{
    return spot_of(((const Troop *)unit)->square);
}

static bool has(const Settings *settings, const State *state, Spot spot)
{
    return spot > 0 && spot <= GRID_CELLS && grid_has(&field_of(settings, state)->map, cell_of(spot));
}

static int distance(const Settings *settings, Spot a, Spot b)
{
    return tiling_distance(kit_of(settings)->tiling, cell_of(a), cell_of(b));
}

static bool sees(const Settings *settings, const State *state, Spot from, Spot to)
{
    Obstacles obstacles;
    terrain_obstacles(&squares_game(settings)->ground, &field_of(settings, state)->map, &obstacles);
    return tiling_sees(obstacles.tiling, &obstacles.blocks_sight, cell_of(from), cell_of(to));
}

static bool is_objective(const Settings *settings, const State *state, Spot spot)
{
    return objective_in(settings, state, cell_of(spot)) != NO_OBJECTIVE;
}

static bool can_stand(const Settings *settings, const State *state, int type, Spot spot)
{
    return footing_enters(footing_of(settings, type),
                          terrain_at(&squares_game(settings)->ground, &field_of(settings, state)->map, cell_of(spot)));
}

static void around(const Settings *settings, const State *state, Spot centre, int paces, Nearby *spots)
{
    const Grid *map = &field_of(settings, state)->map;
    int column = cell_column(cell_of(centre)), row = cell_row(cell_of(centre));
    spots->count = 0;
    for (int ring = 0; ring <= paces; ring++)
        for (int x = column - ring; x <= column + ring; x++)
            for (int y = row - ring; y <= row + ring && spots->count < MOST_NEARBY; y++)
                if (grid_contains(map, x, y) && distance(settings, centre, spot_of(cell_at(x, y))) == ring)
                    spots->at[spots->count++] = spot_of(cell_at(x, y));
}

static bool is_taken(const Settings *settings, const State *state, int ignored, Spot spot)
{
    Items troops = units_of(settings, state);
    for (int i = 0; i < *troops.count; i++)
        if (troops_item(troops, i)->square == cell_of(spot) && troops_item(troops, i)->id != ignored)
            return true;
    return false;
}

static bool find_room(const Settings *settings, const State *state, int ignored, Muster *muster, Spot spot, int paces)
{
    Nearby spots;
    around(settings, state, spot, paces, &spots);
    EACH (const Spot, one, spots) {
        if (can_stand(settings, state, muster->type, *one) && !is_taken(settings, state, ignored, *one)) {
            muster->square = cell_of(*one);
            return true;
        }
    }
    return false;
}

static const char *place_text(Arena *arena, Spot spot)
{
    return arena_format(arena, "%04d", cell_number(cell_of(spot)));
}

static const char *distance_text(Arena *arena, const Settings *settings, int cells)
{
    return arena_format(arena, "%d %s", cells, tiling_cell_noun(kit_of(settings)->tiling, cells != 1));
}

const FogBoard fog_grid = {
    .pace = 1,
    .spot_of = spot_of_muster,
    .spot_of_unit = spot_of_unit,
    .has = has,
    .distance = distance,
    .sees = sees,
    .is_objective = is_objective,
    .can_stand = can_stand,
    .around = around,
    .find_room = find_room,
    .place_text = place_text,
    .distance_text = distance_text,
};

int fog_grid_turns(const Settings *settings)
{
    return squares_game(settings)->turns;
}

Muster fog_grid_muster(const Settings *settings, const Unit *unit)
{
    (void)settings;
    return (Muster){.type = (int8_t)type_index(unit), .square = ((const Troop *)unit)->square, .facing = UNSAID};
}
