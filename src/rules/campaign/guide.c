/* What a playtest, a report and a collection are told. */
#include "rules/campaign/campaign.h"

static const char *turn_name(const Settings *rules)
{
    return rules->turn_name.text;
}

static const char *const endings[] = {"A deciding goal is reached", "Neither side has more to gain", "Time runs out",
                                      NULL};

static const ModifierTitle modifiers[] = {
    {"for further elements", "Units for further elements in a battle"},
    {"for attrition", "Units lost to attrition"},
    {"lost for good", "Units lost for good"},
    {"from a town", "Units from a town"},
    {"to make the least", "An army is made up to the least size"},
    {"over the most", "An army is cut to the greatest size"},
    {"that the pool lacks", "An army is short of what the pool lacks"},
    {"for an injured commander", "Moving with an injured commander"},
    {0},
};

static int most_fielded(const Army *army, const Troop *troop)
{
    return troop->pool + (troop->from_towns ? army->town_units : 0);
}

/* Any of a side's regiments may have to take the table together. */
static void forces(const Settings *rules, Forces *forces)
{
    for (int i = 0; i < rules->regiments.count; i++) {
        Need *need =
            forces_need(forces, regiment_side(rules, i), *campaign_troop_type(rules, rules->regiments.at[i].type));
        need->fixed = need->most = lesser(need->most + 1, rules->most_units);
    }
    for (int side = 0; side < SIDES && !rules->rosters; side++) {
        const Army *army = army_of(rules, side);
        EACH (const Troop, troop, army->troops)
            forces_need(forces, side, troop->name)->most = most_fielded(army, troop);
        forces->fewest[side] = army->units;
    }
}

/* A town sends its units on top of the pool, so it sends none of a type that has no figures to spare. */
static void keep_within(Settings *rules, Forces *forces)
{
    for (int side = 0; side < SIDES && !rules->rosters; side++) {
        Army *army = &rules->armies.at[side];
        EACH (Troop, troop, army->troops) {
            int most = forces_need(forces, side, troop->name)->most;
            if (most < most_fielded(army, troop)) {
                troop->from_towns = false;
                troop->pool = (int8_t)lesser(troop->pool, most);
            }
        }
    }
}

static const Deed deeds[] = {
    {RULE_RECOVERY, "the commander of {who} was fit to ride again", 2},
    {RULE_REINFORCE, "{who} came up in support {where}", 2},
    {RULE_LEAVE, "{who} reached {place} and got clear away|{who} made good {its} escape", 14},
    {RULE_REACH, "{who} won through {to}", 16},
    {RULE_INJURY, "{commander} was carried wounded from the field|{commander} was wounded", 6, DEED_SEQUEL},
    {RULE_DEATH, "{commander} was among the slain|{commander} was killed", 11, DEED_SEQUEL},
    {RULE_LOSSES, "{side} lost {amount} unit{s} for good", 4, DEED_SEQUEL},
    {RULE_ATTRITION, "the long campaign was wearing both armies down", 2},
    {RULE_RETREAT, "{side} fell back {to}|{side} withdrew {to}", 4, DEED_SEQUEL},
    {RULE_DRIVEN, "{side} {was} driven back {to}", 5, DEED_SEQUEL},
    {RULE_TRAPPED, "{who} {was} trapped, with nowhere to retreat to", 14, DEED_SEQUEL},
    {RULE_BROKEN_UP, "nothing was left of {who}", 14, DEED_SEQUEL},
    {RULE_REFUGE, "{who} took refuge behind the walls", 8, DEED_SEQUEL},
    {RULE_SIEGE, "{whom} laid siege to {place}|{whom} sat down before {place}", 9},
    {RULE_STORM, "{who} went to the assault of {place}|{who} {was} ordered to storm {place}", 9},
    {RULE_SALLY, "{who} sallied out of {place}", 9},
    {RULE_SURRENDER, "{who} surrendered {place}|{who} gave up {place}", 14},
    {RULE_LIFTED, "the siege of {place} was raised", 10},
    {RULE_CUT_OFF, "{who} {was} cut off from supply {where}", 4},
    {RULE_SPLIT, "{who} sent off a detachment {where}", 3},
    {RULE_JOIN, "{who} {was} taken into another command {where}", 3},
    {0},
};

static const char *const verdicts[] = {
    "that settled the campaign {when}, and {winner} won {score}",
    "by {turn} there was nothing left to fight for, and {winner} had won {score}",
    "time ran out {when}, and the campaign went to {winner} {score}",
};

/* All the goals of one kind are told together. */
static void add_points(const Settings *rules, const State *state, int side, GoalKind kind, Points *points)
{
    static const char *const words[] = {[GOAL_LEAVE] = "the troops that got away",
                                        [GOAL_REACH] = "reaching ",
                                        [GOAL_HOLD] = "holding ",
                                        [GOAL_BAR] = "keeping the enemy from ",
                                        [GOAL_STOP] = "the troops that were stopped",
                                        [GOAL_WIN] = "battles won"};
    Arena *arena = points->arena;
    Strings places = {0};
    int earned = 0;
    EACH (const Goal, goal, army_of(rules, side)->goals) {
        if (goal->kind != (int)kind)
            continue;
        earned += campaign_goal_points(rules, state, side, goal);
        EACH (const int8_t, place, goal->places)
            if (arena && kind != GOAL_LEAVE && campaign_place_counts(state, side, kind, *place))
                vector_add(arena, &places, text_in_sentence(arena, rules->places.at[*place].name.text));
    }
    points_add(points, earned,
               arena ? arena_format(arena, "%s%s", words[kind], text_listed(arena, places, " and ")) : NULL);
}

static void points(const Settings *rules, const State *state, int side, Points *points)
{
    for (GoalKind kind = 0; campaign_goal_kinds[kind]; kind++)
        add_points(rules, state, side, kind, points);
    points_add(points, state->armies.at[side].extra_points, "the umpire's awards");
}

static const Fortune fortunes[] = {
    {RULE_THROW, "Throws to move made", ON_SUCCESS},
    {0},
};

const Guide campaign_guide = {
    .turn_name = turn_name,
    .endings = endings,
    .modifiers = modifiers,
    .title = "Campaigns on a map",
    .forces = forces,
    .keep_within = keep_within,
    .deeds = deeds,
    .verdicts = verdicts,
    .points = points,
    .fortunes = fortunes,
};
