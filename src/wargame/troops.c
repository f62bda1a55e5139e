#include "wargame/troops.h"

#include "wargame/squares.h"

void troops_occupy(Items troops, SquareSet *squares)
{
    for (int i = 0; i < *troops.count; i++)
        if (troops_item(troops, i)->square != OFF_TABLE)
            square_set_add(squares, troops_item(troops, i)->square);
}

static bool is_airborne(const Settings *settings, int type)
{
    return footing_of(settings, type) == FOOTING_FLIES;
}

/* The unit that leaves no room in a square for one of this type, or null. */
static const Troop *occupant(const Settings *settings, const State *state, int type, Square square)
{
    Items troops = units_of(settings, state);
    for (int i = 0; i < *troops.count; i++) {
        const Troop *other = troops_item(troops, i);
        if (other->square == square && is_airborne(settings, other->type) == is_airborne(settings, type))
            return other;
    }
    return NULL;
}

bool troops_check_ground(const Settings *settings, const Grid *map, Footing footing, const Square *square,
                         const char *who, Error *error)
{
    const SquareGame *game = squares_game(settings);
    if (!terrain_check_on(map, square, who, error))
        return false;
    const TerrainKind *ground = terrain_at(&game->ground, map, *square);
    if (footing_enters(footing, ground))
        return true;
    const char *only = !ground->impassable ? (kit_of(settings)->nimble ? kit_of(settings)->nimble : "skirmishers")
                       : memchr(game->footings, FOOTING_FLIES, sizeof game->footings) ? "flyers"
                                                                                      : NULL;
    return fail_at(error, square, "%s cannot be at %04d: %s%s %s the %s.", who, cell_number(*square),
                   only ? "only " : "", only ? only : "nobody", only ? "enter" : "enters", ground->name.text);
}

/* Takes the square. `taken` is a set for the ground and one for the air. */
static bool check_room(const Settings *settings, const Grid *map, int type, const Square *square, const char *who,
                       SquareSet *taken, Error *error)
{
    SquareSet *level = &taken[is_airborne(settings, type)];
    if (*square == OFF_TABLE)
        return true;
    if (!troops_check_ground(settings, map, footing_of(settings, type), square, who, error))
        return false;
    if (square_set_has(level, *square))
        return fail_at(error, square, "There is already a unit at %04d. Give %s a %s of its own.", cell_number(*square),
                       who, tiling_cell_noun(kit_of(settings)->tiling, false));
    square_set_add(level, *square);
    return true;
}

bool troops_check_armies(const Settings *settings, Error *error)
{
    const Grid *map = &squares_game(settings)->field.map;
    SquareSet taken[2] = {{{0}}};
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < army_of(settings, side)->units.count; i++) {
            const Muster *unit = &army_of(settings, side)->units.at[i];
            const char *who = unit->name.text ? unit->name.text : tag_of(settings, roster_id(side, i));
            if (is_awaited(unit->arrival)
                    ? unit->square != OFF_TABLE && !terrain_check_on(map, &unit->square, who, error)
                    : !check_room(settings, map, unit->type, &unit->square, who, taken, error))
                return false;
        }
    }
    return true;
}

bool troops_check(const Settings *settings, const State *state, Error *error)
{
    Items troops = units_of(settings, state);
    SquareSet taken[2] = {{{0}}};
    for (int i = 0; i < *troops.count; i++) {
        const Troop *troop = troops_item(troops, i);
        const char *tag = tag_of(settings, troop->id);
        if (units_find(troops, troop->id) != troop)
            return fail(error, "There are two units with the tag %s.", tag);
        if (!check_room(settings, &field_of(settings, state)->map, troop->type, &troop->square, tag, taken, error))
            return false;
    }
    return true;
}

bool troops_check_move(const Settings *settings, const State *state, const Troop *troop, const Reach *reach, int steps,
                       Square to, Error *error)
{
    const char *tag = tag_of(settings, troop->id);
    if (reach_stride_to(reach, to))
        return true;
    if (!troops_check_ground(settings, &field_of(settings, state)->map, footing_of(settings, troop->type), &to, tag,
                             error))
        return false;
    const Troop *other = occupant(settings, state, troop->type, to);
    if (other)
        return fail(error, "%s is already at %04d.", tag_of(settings, other->id), cell_number(to));
    Tiling tiling = kit_of(settings)->tiling;
    int distance = tiling_distance(tiling, troop->square, to);
    if (distance > steps)
        return fail(error, "%04d is %d %s away%s, and %s can go %d.", cell_number(to), distance,
                    tiling_cell_noun(tiling, distance != 1), tiling == TILING_SQUARES ? ", with no diagonals" : "", tag,
                    steps);
    return fail(error, "Units or terrain bar every way that %s could take to %04d.", tag, cell_number(to));
}

Square troops_entry(const Settings *settings, const State *state, int type, Compass edge, Square wanted)
{
    const Grid *map = &field_of(settings, state)->map;
    bool across = edge == NORTH || edge == SOUTH;
    int length = across ? map->columns : map->rows;
    int line = edge == SOUTH ? map->rows - 1 : edge == EAST ? map->columns - 1 : 0;
    int halves = wanted == NO_CELL ? length - 1 : 2 * (across ? cell_column(wanted) : cell_row(wanted));
    Square best = NO_CELL;
    for (int along = 0, nearest = 2 * length; along < length; along++) {
        Square square = across ? cell_at(along, line) : cell_at(line, along);
        int aside = abs(2 * along - halves);
        if (aside < nearest && !occupant(settings, state, type, square) &&
            footing_enters(footing_of(settings, type), terrain_at(&squares_game(settings)->ground, map, square))) {
            best = square;
            nearest = aside;
        }
    }
    return best;
}
