/* A campaign's battle. Its table is sketched on six-inch squares, and then measured out. */
#include "rules/ecw/ecw.h"
#include "wargame/staging/fit.h"

/* Room for two or three units. */
enum { OBJECTIVE_WIDTH = 12 * INCH, OBJECTIVE_DEPTH = 8 * INCH, LONGEST_PATCH = 3 /* squares */ };

static const Name *troop_name(const Settings *rules, int index)
{
    return index < rules->troops.count ? &rules->troops.at[index].name : NULL;
}

static const Name *ground_name(const Settings *rules, int index)
{
    return index < rules->grounds.count ? &rules->grounds.at[index].kind.name : NULL;
}

/* The general needs a place too. */
static int most_units(const Settings *rules)
{
    return armies_most_units(rules) - 1;
}

/* Between the middles of two corner squares. */
static Point middle_of(const Settings *rules, const Grid *map, Cell first, Cell last)
{
    return point_at((cell_column(first) + cell_column(last) + 1) * rules->table.width / (2 * map->columns),
                    (cell_row(first) + cell_row(last) + 1) * rules->table.depth / (2 * map->rows));
}

static int ground_in(const Scenery *scenery, const Grid *map, Cell cell)
{
    for (int i = 0; i < scenery->terrain.count; i++)
        if (scenery->terrain.symbols[i] == map->at[cell])
            return i;
    return scenery->plan.open;
}

/* The far corner of a run of like squares, which is taken off the map. It goes east if it can, and else south. */
static Cell take_run(const Scenery *scenery, Grid *map, Cell first)
{
    int symbol = map->at[first],
        most = ground_in(scenery, map, first) == scenery->plan.river ? GRID_MOST : LONGEST_PATCH;
    Cell last = first, beside = square_across(map, first, EAST);
    Compass way = beside != NO_CELL && map->at[beside] == symbol ? EAST : SOUTH;
    for (Cell cell = first; cell != NO_CELL && map->at[cell] == symbol && most-- > 0;
         cell = square_across(map, cell, way)) {
        map->at[cell] = scenery->terrain.symbols[scenery->plan.open];
        last = cell;
    }
    return last;
}

/* The first that has terrain to stand for it, and is no crossing. */
static const Place *choose_objective(const Scenery *scenery, const Layout *layout)
{
    EACH (const Place, place, layout->objectives) {
        Look look = terrain_at(&scenery->terrain, &layout->field.map, place->cell)->look;
        if (look >= LOOK_HILLS && look < LOOK_RIVER)
            return place;
    }
    return layout->objectives.at;
}

static void lay_terrain(Settings *rules, const Scenery *scenery, const Layout *layout, Arena *arena)
{
    Grid map = layout->field.map;
    const Place *prize = choose_objective(scenery, layout);
    int ground = ground_in(scenery, &map, prize->cell);
    if (ground == scenery->plan.open)
        ground = greater(scenery_ground(scenery, 1U << LOOK_FIELDS | 1U << LOOK_HILLS), 0);
    map.at[prize->cell] = scenery->terrain.symbols[scenery->plan.open];
    Feature objective = {prize->name, (int8_t)ground, middle_of(rules, &map, prize->cell, prize->cell), OBJECTIVE_WIDTH,
                         OBJECTIVE_DEPTH};
    rules->table.terrain.count = 1;
    rules->table.terrain.at[0] = objective;
    for (Cell cell = 0; cell != NO_CELL && rules->table.terrain.count < MOST_FEATURES; cell = grid_next(&map, cell)) {
        ground = ground_in(scenery, &map, cell);
        if (ground == scenery->plan.open || ground >= rules->grounds.count)
            continue;
        Name name = layout_name(arena, &map, cell, ground_name(rules, ground)->text, ITEMS(rules->table.terrain));
        Cell last = take_run(scenery, &map, cell);
        rules->table.terrain.at[rules->table.terrain.count++] =
            (Feature){name, (int8_t)ground, middle_of(rules, &map, cell, last),
                      (int16_t)((cell_column(last) - cell_column(cell) + 1) * rules->table.width / map.columns),
                      (int16_t)((cell_row(last) - cell_row(cell) + 1) * rules->table.depth / map.rows)};
    }
    /* It lies on top of the rest. */
    rules->objective = (int8_t)(rules->table.terrain.count - 1);
    rules->table.terrain.at[0] = rules->table.terrain.at[rules->objective];
    rules->table.terrain.at[rules->objective] = objective;
}

static int general_type(const Settings *rules)
{
    int type = 0;
    while (rules->troops.at[type].arm != GENERAL)
        type++;
    return type;
}

/* He starts behind his first unit that is on the table. */
static void add_general(Settings *rules, int side, const BattleForce *force)
{
    Army *army = &rules->table.armies.at[side];
    army->units.count = lesser(army->units.count, most_units(rules));
    Muster general = army->units.at[0];
    for (int i = army->units.count - 1; i >= 0; i--)
        general = is_awaited(army->units.at[i].arrival) ? general : army->units.at[i];
    general.name =
        force->leader.text ? force->leader : armies_of(rules)->roster->tags[roster_id(side, army->units.count)];
    general.type = (int8_t)general_type(rules);
    general.worn = 0;
    general.arrival = (Arrival){UNSAID, UNSAID, UNSAID};
    army->units.at[army->units.count++] = general;
}

static void measure_out(Settings *rules, const Layout *layout, int side, const BattleForce *force)
{
    Army *army = &rules->table.armies.at[side];
    army->base = (int8_t)battlefield_home(&layout->field, side);
    for (int i = 0; i < army->units.count; i++) {
        Muster *unit = &army->units.at[i];
        unit->at = middle_of(rules, &layout->field.map, unit->square, unit->square);
        unit->grade = (int8_t)(force->troops.at[i].grade - 1);
        unit->formation = rules->troops.at[unit->type].arm == GUN && side != layout->defender ? COLUMN : LINE;
    }
    add_general(rules, side, force);
}

/* Units are wider than squares, so each is shifted to where it has room. One with none waits to come on. */
static void find_room(Settings *rules)
{
    State state = {0};
    for (int generals = 0; generals < 2; generals++) {
        for (int id = 0; id < ROSTER_IDS; id++) {
            Army *army = &rules->table.armies.at[roster_side(id)];
            Muster *muster = &army->units.at[id % MOST_UNITS];
            if (id % MOST_UNITS >= army->units.count || is_awaited(muster->arrival) ||
                (rules->troops.at[muster->type].arm == GENERAL) != generals)
                continue;
            Unit *unit = units_add(rules, &state, id, muster);
            Box box = box_of(rules, unit);
            if (tabletop_find_room(rules, &state, unit, ecw_has_room, &box, TABLE_MOST) || generals) {
                unit->at = muster->at = point_near(box.centre);
            } else {
                muster->arrival.turn = 1;
                state.units.count--;
            }
        }
    }
}

static void fit(Settings *rules, const Battle *battle, Arena *arena)
{
    const Scenery *scenery = scenery_of(rules, arena);
    const Layout *layout = staging_lay_out(rules, battle, scenery, NO_SIDE, rules->decks, arena);
    lay_terrain(rules, scenery, layout, arena);
    for (int side = 0; side < SIDES; side++) {
        rules->break_at = lesser(rules->break_at, army_of(rules, side)->units.count / 2);
        measure_out(rules, layout, side, &battle->forces[side]);
    }
    tabletop_prepare(rules, &ecw_battle_kit, arena, NULL);
    find_room(rules);
}

static BattleReport report(const Settings *rules, const State *state)
{
    BattleReport report = {state->winner};
    EACH_UNIT (unit, state)
        report.units_lost[side_of(unit)] += unit->stands == 0 && !is_blind(rules, unit);
    report.major = state->winner != NO_SIDE &&
                   report.units_lost[other_side(state->winner)] > 2 * report.units_lost[state->winner] + 1;
    return report;
}

const BattlePart ecw_staging = {troop_name, ground_name, most_units, staging_worth, fit, ecw_write_winning, report};
