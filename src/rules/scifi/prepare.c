/* Checks that the settings make sense together, and works out what can be known before play. */
#include "kernel/likelihood.h"
#include "rules/scifi/scifi.h"

/* A larger map would need too much memory to keep the way between every two squares. */
enum { MOST_SQUARES_CHARTED = 400 };

static bool check_weapons(const Settings *rules, Error *error)
{
    for (int i = 0; i < rules->weapons.count; i++) {
        const Weapon *weapon = &rules->weapons.at[i];
        if (weapon->close && weapon->range != 1)
            return fail_at(error, &weapon->range, "A close-combat weapon reaches only the next square. Make this 1.");
    }
    return true;
}

static void rate_type(const Settings *rules, UnitType *type)
{
    for (int i = 0; i < type->weapons.count; i++) {
        const Weapon *weapon = &rules->weapons.at[type->weapons.at[i]];
        type->reach = (int8_t)greater(type->reach, weapon->range);
        for (Class target = 0; target < CLASSES; target++)
            for (int range = 0; range <= weapon->range; range++)
                type->firepower[target][range] =
                    (int8_t)greater(type->firepower[target][range], weapon_dice(weapon, target));
    }
}

static int hits_from(int highest, int armour)
{
    return greater(highest - armour, 0);
}

static void work_out_hits(Settings *rules)
{
    for (int dice = 1; dice <= MOST_ATTACK_DICE; dice++)
        likelihood_of_losses(&(Question){ASK_HIGHEST, .dice = throw_of(&rules->attack_die, dice)}, hits_from,
                             MOST_PROTECTION, rules->mean_hits[dice]);
}

static bool survey_map(Settings *rules, Error *error)
{
    const TerrainKind *kinds[MOST_TERRAIN_KINDS];
    for (int i = 0; i < rules->terrain.count; i++)
        kinds[i] = &rules->terrain.at[i].kind;
    if (!terrain_survey(&rules->map, kinds, rules->terrain.count, &rules->ground, error) ||
        !objectives_check(&rules->objectives, &rules->ground, &rules->map, error))
        return false;
    terrain_obstacles(&rules->ground, &rules->map, &rules->obstacles);
    return true;
}

bool scifi_check_ground(const Settings *rules, int type, const Square *square, const char *who, Error *error)
{
    if (!terrain_check_cell(&rules->ground, square, who, error))
        return false;
    const Ground *ground = ground_at(rules, *square);
    return !ground->kind.impassable || rules->types.at[type].movement == GAIT_FLIES ||
           fail_at(error, square, "%s cannot be at %04d: only flyers enter %s.", who, cell_number(*square),
                   ground->kind.name.text);
}

/* `taken` is a set for the ground and one for the air. */
static bool enlist(const Settings *rules, int side, Roster *roster, SquareSet *taken, Error *error)
{
    const Army *army = &rules->armies.at[side];
    for (int i = 0; i < army->units.count; i++) {
        const Muster *unit = &army->units.at[i];
        roster_enlist(roster, roster_id(side, i), unit->name);
        if (unit->square == IN_RESERVE && army->waves.count == 0)
            return fail_at(error, unit, "%s would never come on. Give it a square, or give its army waves.",
                           unit->name.text);
        if (unit->square == IN_RESERVE)
            continue;
        if (!scifi_check_ground(rules, unit->type, &unit->square, unit->name.text, error))
            return false;
        SquareSet *level = &taken[rules->types.at[unit->type].movement == GAIT_FLIES];
        if (square_set_has(level, unit->square))
            return fail_at(error, &unit->square, "There is already a unit at %04d. Give %s a square of its own.",
                           cell_number(unit->square), unit->name.text);
        square_set_add(level, unit->square);
    }
    return true;
}

static bool survey_armies(Settings *rules, Arena *arena, Error *error)
{
    const Army *armies = rules->armies.at;
    if (armies[0].defends && armies[1].defends)
        return fail_at(error, &armies[1].defends, "Only one army can hold the objectives at the start.");
    Roster *roster = roster_new(arena, &armies[0].name, &armies[1].name);
    rules->roster = roster;
    SquareSet taken[2] = {{{0}}};
    return enlist(rules, 0, roster, taken, error) && enlist(rules, 1, roster, taken, error);
}

typedef struct {
    const Settings *rules;
    Gait gait;
} Traveller;

static int step_cost(const void *context, Square from, Square to)
{
    const Traveller *traveller = context;
    if (traveller->gait != GAIT_FLIES && ground_at(traveller->rules, from)->kind.impassable)
        return 0;
    return WAY_STEP + (traveller->gait == GAIT_WALKS && ground_at(traveller->rules, to)->kind.stops);
}

const int16_t *scifi_way(const Settings *rules, Gait gait, Square goal, int16_t *spare)
{
    if (rules->ways[gait][goal])
        return rules->ways[gait][goal];
    square_costs_to(&rules->map, goal, step_cost, &(Traveller){rules, gait}, spare);
    return spare;
}

static void chart_ways(Settings *rules, Arena *arena)
{
    const Grid *map = &rules->map;
    size_t cells = (size_t)map->columns * GRID_MOST;
    int16_t costs[GRID_CELLS] = {0};
    bool small = map->columns * map->rows <= MOST_SQUARES_CHARTED;
    for (Gait gait = 0; gait < GAITS; gait++) {
        const int16_t **ways = arena_alloc(arena, cells * sizeof *ways);
        rules->ways[gait] = ways;
        for (Square goal = 0; goal != NO_CELL; goal = grid_next(map, goal))
            if (small || objectives_at(&rules->objectives, goal) != NO_OBJECTIVE)
                ways[goal] = arena_copy(arena, scifi_way(rules, gait, goal, costs), cells * sizeof *costs);
    }
}

bool scifi_prepare(Settings *rules, Arena *arena, Error *error)
{
    if (!throw_check_single(&rules->activation_die, error) || !throw_check_repeatable(&rules->attack_die, error) ||
        !check_weapons(rules, error) || !survey_map(rules, error) || !survey_armies(rules, arena, error))
        return false;
    for (int i = 0; i < rules->types.count; i++)
        rate_type(rules, &rules->types.at[i]);
    work_out_hits(rules);
    chart_ways(rules, arena);
    return true;
}
