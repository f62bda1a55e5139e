/* Checks that the settings make sense together, and works out what can be known before play. */
#include "kernel/likelihood.h"
#include "rules/medieval/medieval.h"

static bool survey_map(Settings *rules, Error *error)
{
    const TerrainKind *kinds[MOST_TERRAIN_KINDS];
    for (int i = 0; i < rules->terrain.count; i++)
        kinds[i] = &rules->terrain.at[i].kind;
    return terrain_survey(&rules->field.map, kinds, rules->terrain.count, &rules->ground, error) &&
           battlefield_check(&rules->field, &rules->ground, error) &&
           battlefield_check_plan(&rules->field, &rules->table, &rules->ground, error);
}

static bool enlist(Settings *rules, int side, SquareSet *taken, Error *error)
{
    Army *army = &rules->armies.at[side];
    bool led = false;
    for (int i = 0; i < army->units.count; i++) {
        Muster *unit = &army->units.at[i];
        unit->id = (int8_t)roster_id(side, i);
        if (unit->commander && led)
            return fail_at(error, &unit->commander, "An army has one commander, and he is with an earlier unit.");
        if (unit->square != OFF_TABLE && rules->field.edge == EDGE_TO_CHOOSE)
            return fail_at(error, &unit->square,
                           "A unit cannot have a square while the edge is still to be chosen. Set edge to the "
                           "defender's: north or south.");
        led |= unit->commander;
    }
    return troops_check(TROOPS(army->units), rules->roster, &rules->ground, &rules->field.map, taken, error);
}

static int losses_from(int hits, int armour)
{
    return armour ? hits / armour : 0;
}

static void work_out_losses(const Throw *die, int dice, int need, int16_t *by_armour)
{
    likelihood_of_losses(&(Question){ASK_HITS, .dice = throw_of(die, dice), need}, losses_from, MOST_PROTECTION,
                         by_armour);
}

bool medieval_prepare(Settings *rules, Arena *arena, Error *error)
{
    rules->roster = roster_new(arena, &rules->armies.at[0].name, &rules->armies.at[1].name);
    SquareSet taken = {{0}};
    if (!throw_check_repeatable(&rules->combat_die, error) || !survey_map(rules, error) ||
        !enlist(rules, 0, &taken, error) || !enlist(rules, 1, &taken, error))
        return false;
    rules->best_face = clamp(throw_highest_face(&rules->combat_die), 1, MOST_NEED);
    for (int need = 1; need <= MOST_NEED; need++) {
        work_out_losses(&rules->combat_die, rules->full_dice, need, rules->mean_losses[false][need]);
        work_out_losses(&rules->combat_die, rules->weak_dice, need, rules->mean_losses[true][need]);
    }
    return true;
}
