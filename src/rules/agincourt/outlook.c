#include "rules/agincourt/outlook.h"

/* The march */

static int chance_to_pass(Arena *arena, const Throw *dice, int need)
{
    Likelihood totals = likelihood_of(arena, dice, NULL);
    return likelihood_at_least(&totals, need);
}

static void time_steps(const Settings *rules, Outlook *outlook, Arena *arena)
{
    const int hills[] = {CERTAIN, chance_to_pass(arena, &rules->hills_die, rules->hills_need)};
    const int river[] = {CERTAIN, chance_to_pass(arena, &rules->river_die, rules->river_need),
                         chance_to_pass(arena, &rules->river_die, rules->defended_river_need)};
    for (int i = 0; i < COUNT_OF(hills); i++) {
        for (int j = 0; j < COUNT_OF(river); j++) {
            int chance = hills[i] * river[j] / CERTAIN;
            outlook->step[i][j] = chance > 0 ? ONE_MARCH * CERTAIN / chance : NO_ROAD;
        }
    }
}

static void count_marches(const Settings *rules, Outlook *outlook, Arena *arena)
{
    Likelihood supply = likelihood_of(arena, &rules->supply_die, NULL);
    int sum = 0;
    for (int day = 1; day <= MOST_DAYS; day++) {
        int need = entry(&rules->supply, (day - 1) / rules->week_length + 1);
        sum += need == 0 ? CERTAIN : likelihood_at_least(&supply, need);
        outlook->marches[day + 1] = sum * ONE_MARCH / CERTAIN;
    }
}

/* Whether any hex found a better road by way of a neighbour. */
static bool shorten_roads(const Settings *rules, const Outlook *outlook, int *road, Hex *next)
{
    bool shortened = false;
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex)) {
        for (int i = 0; i < rules->exits[hex].count; i++) {
            Hex to = rules->exits[hex].at[i];
            int marches = step_cost(rules, outlook, hex, i, false) + road[to];
            if (marches < road[hex]) {
                road[hex] = marches;
                next[hex] = to;
                shortened = true;
            }
        }
    }
    return shortened;
}

static void find_roads(const Settings *rules, Outlook *outlook, Arena *arena)
{
    int *road = arena_alloc(arena, GRID_CELLS * sizeof *road);
    Hex *crossing = arena_alloc(arena, GRID_CELLS * sizeof *crossing);
    Hex *next = arena_alloc(arena, GRID_CELLS * sizeof *next);
    for (int hex = 0; hex < GRID_CELLS; hex++) {
        road[hex] = hex == rules->goal ? 0 : NO_ROAD;
        next[hex] = NO_CELL;
    }
    while (shorten_roads(rules, outlook, road, next))
        continue;
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&rules->map, hex)) {
        int river = rules->hexes[hex].next_river;
        Hex beyond = river == NO_RIVER ? NO_CELL : hex;
        while (beyond != NO_CELL && rules->hexes[beyond].next_river == river)
            beyond = next[beyond];
        crossing[hex] = beyond;
    }
    outlook->road = road;
    outlook->next = next;
    outlook->crossing = crossing;
}

/* The pursuit */

static void study_pursuers(const Settings *rules, Outlook *outlook, Arena *arena)
{
    Likelihood action = likelihood_of(arena, &rules->action_die, NULL);
    int rows = rules->action_table.count;
    for (int urge = -MOST_URGENCY; urge <= MOST_URGENCY; urge++) {
        for (int row = 0; row < rows; row++) {
            int chance = likelihood_of_entry(&action, 1 - urge, row, rows);
            for (int column = 0; chance > 0 && column < MOST_COLUMNS; column++)
                outlook->habits[urge + MOST_URGENCY][column].of[action_code(rules, row + 1, column + 1)] += chance;
        }
    }
    Likelihood distances = likelihood_of(arena, &rules->distance_die, NULL);
    for (int i = 0; i < rules->allowance.count; i++)
        for (int hexes = 0; hexes <= lesser(rules->allowance.at[i], FARTHEST_REACH); hexes++)
            outlook->reach[hexes] += likelihood_of_entry(&distances, 1, i, rules->allowance.count);
    outlook->sally = likelihood_of(arena, &rules->sally_die, NULL);
}

static void weigh_battles(const Settings *rules, Outlook *outlook, Arena *arena)
{
    int best = best_result(rules), results = rules->french_losses.count;
    outlook->score = likelihood_of(arena, &rules->english_dice, &rules->french_dice);
    outlook->retreat = likelihood_of(arena, &rules->retreat_die, NULL);
    outlook->least_handicap = outlook->score.least - best;
    outlook->most_handicap = outlook->score.most + best;
    int count = outlook->most_handicap - outlook->least_handicap + 1;
    Prospects *all = arena_alloc(arena, (size_t)count * sizeof *all);
    for (int i = 0; i < count; i++) {
        for (int column = 0; column < results; column++) {
            int chance = likelihood_of_entry(&outlook->score, outlook->least_handicap + i - best, column, results);
            int retreat = rules->english_retreat.at[column];
            all[i].destroyed += retreat == RETREAT_DESTROYED ? chance : 0;
            all[i].beaten += retreat > 0 ? chance : 0;
            all[i].won += rules->french_losses.at[column] > 0 ? chance : 0;
        }
    }
    outlook->prospects = all;
}

const Outlook *agincourt_outlook(const Settings *rules, Arena *arena)
{
    Outlook *outlook = arena_alloc(arena, sizeof *outlook);
    time_steps(rules, outlook, arena);
    count_marches(rules, outlook, arena);
    find_roads(rules, outlook, arena);
    study_pursuers(rules, outlook, arena);
    weigh_battles(rules, outlook, arena);
    return outlook;
}
