/* Checks that the settings make sense together, and works out what can be known before play. */
#include "kernel/likelihood.h"
#include "rules/scifi/scifi.h"

/* A larger map would need too much memory to keep the way between every two squares. */
enum { MOST_SQUARES_CHARTED = 400 };

static bool check_weapons(const Settings *rules, Error *error)
{
    EACH (const Weapon, weapon, rules->weapons)
        if (weapon->close && weapon->range != 1)
            return fail_at(error, &weapon->range, "A close-combat weapon reaches only the next square. Make this 1.");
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

/* Neither army has an edge of its own. */
static bool check_army(const Army *army, Error *error)
{
    EACH (const Muster, unit, army->units) {
        if (is_awaited(unit->arrival) && unit->arrival.edge == UNSAID)
            return fail_at(error, &unit->arrival, "%s needs an edge to come on by, such as north.", unit->name.text);
        if (!is_awaited(unit->arrival) && unit->square == IN_RESERVE && army->waves.count == 0)
            return fail_at(error, unit,
                           "%s would never come on. Give it a square or an arrival, or give its army waves.",
                           unit->name.text);
    }
    return true;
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
    square_costs_to(&rules->game.field.map, goal, step_cost, &(Traveller){rules, gait}, spare);
    return spare;
}

/* One battle would not repay the charting of every square. */
void scifi_chart_ground(Settings *rules, Arena *arena)
{
    const Grid *map = &rules->game.field.map;
    size_t cells = (size_t)map->columns * GRID_MOST;
    int16_t costs[GRID_CELLS] = {0};
    terrain_obstacles(&rules->game.ground, map, &rules->obstacles);
    bool small = !rules->game.armies.staged && map->columns * map->rows <= MOST_SQUARES_CHARTED;
    for (Gait gait = 0; gait < GAITS; gait++) {
        const int16_t **ways = arena_alloc(arena, cells * sizeof *ways);
        rules->ways[gait] = ways;
        for (Square goal = 0; goal != NO_CELL; goal = grid_next(map, goal))
            if (small || objective_at(rules, goal) != NO_OBJECTIVE)
                ways[goal] = arena_copy(arena, scifi_way(rules, gait, goal, costs), cells * sizeof *costs);
    }
}

bool scifi_prepare(Settings *rules, Arena *arena, Error *error)
{
    rules->game.field.defender = 1; /* it moves second */
    for (int i = 0; i < rules->types.count; i++) {
        rules->game.footings[i] = rules->types.at[i].movement == GAIT_FLIES ? FOOTING_FLIES : FOOTING_PLAIN;
        rate_type(rules, &rules->types.at[i]);
    }
    if (!throw_check_single(&rules->activation_die, error) || !throw_check_repeatable(&rules->attack_die, error) ||
        !check_weapons(rules, error) || !squares_prepare(rules, &scifi_battle_kit, arena, error) ||
        !check_army(army_of(rules, 0), error) || !check_army(army_of(rules, 1), error))
        return false;
    work_out_hits(rules);
    scifi_chart_ground(rules, arena);
    return true;
}
