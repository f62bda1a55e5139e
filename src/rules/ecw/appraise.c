/* A commander's estimates. They are quick and in whole numbers; the odds that a player is shown are exact. */
#include "rules/ecw/ecw.h"

const Unit *ecw_nearest_enemy(const Settings *rules, const State *state, const Unit *unit)
{
    const Unit *nearest = NULL;
    int least = INT32_MAX;
    EACH_UNIT (other, state) {
        if (!is_enemy(rules, other, unit))
            continue;
        int squared = offset_squared(offset_between(point_offset(unit->at), point_offset(other->at)));
        if (squared < least) {
            least = squared;
            nearest = other;
        }
    }
    return nearest;
}

static int percent_at_most(const Settings *rules, int top)
{
    int least = throw_least(&rules->chance_dice), span = throw_most(&rules->chance_dice) - least + 1;
    return clamp((top - least + 1) * 100 / span, 0, 100);
}

/* The percent chance of each band of the chart. */
static void chart_chances(const Settings *rules, int value, int *chances)
{
    chances[0] = percent_at_most(rules, ecw_chart_top(rules, value));
    chances[2] = 100 - percent_at_most(rules, value);
    chances[1] = 100 - chances[0] - chances[2];
}

int ecw_expected_losses(const Settings *rules, int value)
{
    int chances[3];
    chart_chances(rules, value, chances);
    return chances[0] * rules->chart_low + chances[1] * rules->chart_high;
}

/* The product is taken as if the die could show any fraction. */
static int chance_after_losses(int own, int enemy, int dealt, int taken)
{
    if (taken >= own || dealt >= enemy)
        return taken >= own ? 0 : 100;
    int ours = own - taken + dealt, theirs = enemy - dealt + taken;
    return ours >= theirs ? 100 - 50 * theirs / ours : 50 * ours / theirs;
}

static int melee_chance(const Settings *rules, const State *state, Melee melee)
{
    const int losses[] = {rules->chart_low, rules->chart_high, 0};
    int dealing[3], taking[3], chance = 0;
    chart_chances(rules, ecw_combat_value(rules, state, melee, melee.attacker, NULL, NULL, NULL), dealing);
    chart_chances(rules, ecw_combat_value(rules, state, melee, melee.defender, NULL, NULL, NULL), taking);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            chance += dealing[i] * taking[j] *
                      chance_after_losses(melee.attacker->stands, melee.defender->stands, losses[i], losses[j]);
    return chance / 10000;
}

int ecw_charge_chance(const Settings *rules, const State *state, const Unit *unit, const Unit *target, Box end)
{
    Unit arrived = *unit;
    arrived.at = point_near(end.centre);
    arrived.facing = (int16_t)end.facing;
    if (arm_of(rules, target) != GUN)
        return melee_chance(rules, state, (Melee){&arrived, target, ecw_outflanks(rules, unit, target, NULL, NULL)});
    int worst = 100;
    EACH_UNIT (support, state) {
        if (!ecw_could_support(rules, support, target) ||
            !ecw_within(rules, support, target, rules->support_distance, "", NULL, NULL))
            continue;
        int comes = percent_at_most(rules, ecw_morale(rules, state, support, NULL));
        worst = lesser(worst, 100 - comes * (100 - melee_chance(rules, state, (Melee){&arrived, support})) / 100);
    }
    return worst;
}

/* Its stands, by how often the deck calls them; and twice that in the objective. */
int ecw_worth(const Settings *rules, const Unit *unit)
{
    int calls = 1;
    for (int card = 0; card < rules->cards.count; card++)
        calls += ecw_card_calls(rules, card, unit->grade);
    int worth = (2 + 2 * unit->stands + unit->zone) * calls * (arm_of(rules, unit) == GUN ? 1 : 2);
    return area_contains(&objective_of(rules)->area, point_offset(unit->at)) ? 2 * worth : worth;
}
