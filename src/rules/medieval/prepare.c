/* Checks that the settings make sense together, and works out what can be known before play. */
#include "kernel/likelihood.h"
#include "rules/medieval/medieval.h"

static bool check_army(const Settings *rules, const Army *army, Error *error)
{
    bool led = false;
    EACH (const Muster, unit, army->units) {
        if (unit->commander && led)
            return fail_at(error, &unit->commander, "An army has one commander, and he is with an earlier unit.");
        if (unit->commander && is_awaited(unit->arrival))
            return fail_at(error, &unit->commander, "The commander cannot be with a reserve. Give him another unit.");
        if (unit->square != OFF_TABLE && !is_awaited(unit->arrival) && rules->game.field.edge == EDGE_TO_CHOOSE)
            return fail_at(error, &unit->square,
                           "A unit cannot have a square while the edge is still to be chosen. Set edge to the "
                           "defender's: north or south.");
        led |= unit->commander;
    }
    return true;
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

/* Roughly the odds on obeying, in tenths. Several dice bunch in the middle, which lengthens them either way. */
static int odds_of_obeying(const Settings *rules, int need)
{
    const Throw *dice = &rules->activation_dice;
    int good = greater(throw_most(dice) - need + 1, 0), bad = greater(need - throw_least(dice), 0) + 1;
    int odds = clamp(10 * good / bad, good > 0, 100);
    return dice->count > 1 ? (odds * odds + 9) / 10 : odds;
}

bool medieval_prepare(Settings *rules, Arena *arena, Error *error)
{
    if (!throw_check_repeatable(&rules->combat_die, error) ||
        !squares_prepare(rules, &medieval_battle_kit, arena, error) || !check_army(rules, army_of(rules, 0), error) ||
        !check_army(rules, army_of(rules, 1), error))
        return false;
    rules->best_face = clamp(throw_highest_face(&rules->combat_die), 1, MOST_NEED);
    for (int need = 1; need <= MOST_NEED; need++) {
        rules->odds_of_obeying[need] = (int16_t)odds_of_obeying(rules, need);
        work_out_losses(&rules->combat_die, rules->full_dice, need, rules->mean_losses[false][need]);
        work_out_losses(&rules->combat_die, rules->weak_dice, need, rules->mean_losses[true][need]);
    }
    return true;
}
