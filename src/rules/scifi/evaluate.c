/* How a skirmish stands, for search. */
#include "rules/scifi/scifi.h"
#include "wargame/standing.h"

/* What a side may lead in. One whole unit or objective is ONE. */
typedef enum {
    UNITS, /* on the table, or to come */
    TOUGHNESS,
    OBJECTIVES,
    MORE_OBJECTIVES,
    GARRISONS,
    GARRISON_STRENGTH,
    SWAY,    /* over each objective, by the health and nearness of all of its units */
    NEAREST, /* to each */
    TERMS
} Term;

enum { ONE = 100, UNCONTESTED = 40 /* presence that is half way to having an objective to oneself */ };

static const Weight weights[TERMS] = {
    [UNITS] = {21, -44},      [TOUGHNESS] = {26, -4},         [OBJECTIVES] = {-13, 46}, [MORE_OBJECTIVES] = {-9, 58},
    [GARRISONS] = {-15, -27}, [GARRISON_STRENGTH] = {36, 39}, [SWAY] = {104, 61},       [NEAREST] = {-56, 108},
};

static int health_of(const Settings *rules, const Unit *unit)
{
    return ONE * unit->strength / type_of(rules, unit)->strength;
}

static void count_unit(const Settings *rules, const State *state, const Unit *unit, int *leads)
{
    int side = side_of(unit);
    if (!on_table(unit)) {
        leads[UNITS] += lead_for(side, scifi_next_wave(rules, state, side) ? ONE : 0);
        return;
    }
    leads[UNITS] += lead_for(side, ONE);
    leads[TOUGHNESS] += lead_for(side, ONE / 10 * unit->strength * class_armour(rules, type_of(rules, unit)->class));
    if (objective_at(rules, unit->square) != NO_OBJECTIVE) {
        leads[GARRISONS] += lead_for(side, ONE);
        leads[GARRISON_STRENGTH] += lead_for(side, ONE / 4 * unit->strength);
    }
}

static void count_sway(const Settings *rules, const State *state, Square objective, int *leads)
{
    int16_t spare[GRID_CELLS];
    int presence[SIDES] = {0}, nearest[SIDES] = {0};
    EACH (const Unit, unit, state->units) {
        if (!on_table(unit) || is_blind(rules, unit))
            continue;
        const UnitType *type = type_of(rules, unit);
        int way = scifi_way(rules, type->movement, objective, spare)[unit->square];
        int nearness = 6 * ONE / (6 + way * way / greater(WAY_STEP * type->speed, 1));
        presence[side_of(unit)] += nearness * (ONE + health_of(rules, unit)) / (2 * ONE);
        nearest[side_of(unit)] = greater(nearest[side_of(unit)], nearness);
    }
    leads[SWAY] += ONE * (presence[0] - presence[1]) / (presence[0] + presence[1] + UNCONTESTED);
    leads[NEAREST] += nearest[0] - nearest[1];
}

static void count_leads(const Settings *rules, const State *state, int *leads)
{
    leads[UNITS] = ONE * reserves_lead(&state->now.reserves);
    leads[OBJECTIVES] = ONE * objectives_lead(&state->now.holders);
    leads[MORE_OBJECTIVES] = lead_for(objectives_leader(&state->now.holders), ONE);
    EACH (const Unit, unit, state->units)
        if (!is_blind(rules, unit))
            count_unit(rules, state, unit, leads);
    EACH (const Place, objective, rules->game.objectives)
        count_sway(rules, state, objective->cell, leads);
}

int scifi_evaluate(const Settings *rules, const State *state)
{
    int leads[TERMS] = {0};
    count_leads(rules, state, leads);
    return standing_by_weights(leads, weights, TERMS, rules->game.turns - state->now.turn + 1);
}
