/* The odds of a battle, without fighting it. The figures here were fitted to the battles of the built-in campaigns, as
 * docs/programmers/performance.md describes. */
#include "rules/campaign/opponent/opponent.h"

/* Percentages. */
enum { RIVER_DEFENCE = 6, STRONG_GROUND = 4, DRAWN = 6, MAJOR = 35, MISSION_WEIGHT = 70, WALLS_WEIGHT = 50 };

void campaign_weigh(const Settings *rules, const State *state, Scales *scales)
{
    *scales = (Scales){rules, state};
    for (int i = 0; i < state->regiments.count; i++) {
        const Regiment *regiment = &state->regiments.at[i];
        if (regiment->condition == CONDITION_LOST)
            continue;
        scales->units[regiment->element] += 100;
        scales->power[regiment->element] +=
            rules->worths[rules->regiments.at[i].type] * (100 - campaign_shortfall(rules, regiment)) / 100;
    }
    Group unknown = 0;
    for (int i = 0; i < state->elements.count; i++) {
        scales->real[i] = is_patrol(rules, state, i) ? 0 : 100;
        unknown |= state->elements.at[i].unknown && is_veiled(state, i) ? group_of(i) : 0;
    }
    while (unknown) {
        Group muddle = campaign_muddle(rules, state, group_first(unknown));
        int real = 0, units = 0, power = 0, count = group_size(muddle);
        EACH_ELEMENT (i, muddle) {
            real += scales->real[i];
            units += scales->units[i];
            power += scales->power[i];
        }
        EACH_ELEMENT (i, muddle) {
            scales->real[i] = (int16_t)(real / count);
            scales->units[i] = units / count;
            scales->power[i] = power / count;
        }
        unknown &= ~muddle;
    }
}

int campaign_power(const Scales *scales, Group group, Square square)
{
    const Settings *rules = scales->rules;
    int real = 0, units = 0, power = 0;
    EACH_ELEMENT (i, group) {
        group &= scales->real[i] ? ~0U : ~group_of(i);
        real += scales->real[i];
        units += scales->units[i];
        power += scales->power[i];
    }
    if (!group)
        return 0;
    int side = side_of(rules, group_first(group)), usual = rules->usual_worths[side];
    if (!rules->rosters)
        power = campaign_levy(rules, scales->state, group, square).units * usual * real / (100 * group_size(group));
    else if (units > 100 * rules->most_units)
        power = (int)((int64_t)power * 100 * rules->most_units / greater(units, 1));
    else if (army_of(rules, side)->town_units)
        power += campaign_levy(rules, scales->state, group, square).from_towns * usual;
    return power * army_of(rules, side)->prowess / 100;
}

static int ground_defence(const Country *country)
{
    Look look = country->kind.look;
    bool strong = look == LOOK_HILLS || look == LOOK_RUINS || (look >= LOOK_BUNKER && look <= LOOK_CRAGS);
    return country->defence != FIELD_WORD ? country->defence : strong ? STRONG_GROUND : 0;
}

/* How much stronger the defenders are than their numbers. A mission says so by the army that it would give them. */
static int defence_of(const Settings *rules, const Situation *situation)
{
    Case one = campaign_case(rules, situation);
    int defence = 100 + ground_defence(country_at(rules, situation->field));
    if (one == CASES || one == CASE_STORM)
        return defence + (situation->crossed == CROSSING_NONE ? 0 : RIVER_DEFENCE);
    const MissionPlan *mission = &rules->mission_plans.at[rules->situations[one]];
    int edge = 100 + (100 * mission->attacker.share / mission->defender.share - 100) * MISSION_WEIGHT / 100;
    return one == CASE_AMBUSH ? defence * 100 / edge : defence * edge / 100;
}

static int chance_between(const Settings *rules, const State *state, const Situation *situation, int64_t attack,
                          int64_t defence)
{
    if (is_case(situation, CASE_STORM))
        attack = attack * (100 - campaign_walls(rules, state, situation->defenders) * WALLS_WEIGHT / 100) / 100;
    defence = defence * defence_of(rules, situation) / 100;
    int64_t ours = 1000 * attack / (attack + defence + 1), theirs = 1000 - ours;
    /* The odds go as the fifth power of the strengths. */
    ours *= ours * ours * ours * ours;
    theirs *= theirs * theirs * theirs * theirs;
    return (int)(100 * ours / (ours + theirs));
}

int campaign_chance(const Scales *scales, const Situation *situation)
{
    return chance_between(scales->rules, scales->state, situation,
                          campaign_power(scales, situation->attackers, situation->field),
                          campaign_power(scales, situation->defenders, situation->field));
}

static int power_of_force(const Settings *rules, const BattleForce *force, int side)
{
    int power = 0;
    EACH (const BattleUnit, unit, force->troops)
        power += (rules->rosters ? rules->worths[unit->type] : rules->usual_worths[side]) * (100 - unit->worn) / 100;
    return power * army_of(rules, side)->prowess / 100;
}

/* By how a side has fared: from a major defeat to a major victory. */
static void throw_for_harm(const BattleForce *force, int fortune, Random *random, int8_t *harms)
{
    static const int8_t destroyed[] = {70, 45, 25, 28, 10}, mauled[] = {10, 18, 15, 18, 10};
    for (int i = 0; i < force->troops.count && force->troops.at[i].number > 0; i++) {
        int throw = random_below(random, 100);
        harms[i] = throw < destroyed[fortune]                     ? HARM_DESTROYED
                   : throw < destroyed[fortune] + mauled[fortune] ? HARM_MAULED
                                                                  : HARM_NONE;
    }
}

Order campaign_estimate(const Settings *rules, State *state, Random *random)
{
    Situation situation = campaign_situation(rules, state, state->field);
    Battle battle;
    int powers[SIDES], attacker = side_of(rules, group_first(situation.attackers));
    for (int side = 0; side < SIDES; side++) {
        battle.forces[side].troops.count = 0;
        campaign_line_up(rules, state, side, &battle.forces[side]);
        powers[side] = power_of_force(rules, &battle.forces[side], side);
    }
    int chance = chance_between(rules, state, &situation, powers[attacker], powers[other_side(attacker)]);
    /* One throw says how well side 0 does, so that trials with the same luck differ only by the odds. */
    int margin = (attacker == 0 ? chance : 100 - chance) - random_below(random, 100);
    BattleReport report = {abs(margin) < DRAWN / 2 ? NO_SIDE : margin <= 0, abs(margin) > MAJOR};
    for (int side = 0; side < SIDES; side++) {
        int fortune = report.winner == NO_SIDE ? 0 : report.winner == side ? 1 + report.major : -1 - report.major;
        throw_for_harm(&battle.forces[side], 2 + fortune, random, report.harms[side]);
    }
    return campaign_result(rules, state, &battle, &report);
}
