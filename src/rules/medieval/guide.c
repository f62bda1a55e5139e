/* What a playtest, a report and a collection are told. */
#include "rules/medieval/medieval.h"

static const char *const endings[] = {"A major victory", "A minor victory", "Level on points", "Night falls", NULL};

static const ModifierTitle modifiers[] = {
    {"armour for cover", "Armour for cover"},
    {"armour for pavises", "Armour for pavises"},
    {"needed for broken ground", "Fighting in broken ground"},
    {"needed for stakes", "Attacking through stakes"},
    {"armour for walls", "Armour for walls"},
    {"armour for being uphill", "Armour for being uphill"},
    {"armour for the river bank", "Armour for holding a river bank"},
    {"needed for being shaken", "Fighting while shaken"},
    {"lost", "Courage, for figures lost"},
    {"commander", "Courage, for the commander"},
    {0},
};

static const Deed deeds[] = {
    {RULE_SHOOT, "shot at|loosed a volley at", 1, DEED_SHOT, "a volley from"},
    {RULE_ATTACK, "attacked|fell on|closed with", 3, DEED_CHARGE, "an attack by"},
    {RULE_SHAKEN, "{was} shaken", 2, DEED_UPSHOT},
    {RULE_FALL_BACK, "fell back|gave ground", 1, DEED_UPSHOT, "drove {who} back|forced {who} back"},
    {RULE_TRAPPED, "{was} hemmed in", 0, DEED_UPSHOT},
    {RULE_ROUT, "broke and fled|took to {its} heels", 10, DEED_END, "put {who} to flight|routed {who}|broke {who}"},
    {RULE_DESTROYED, "{was} cut down to the last man", 10, DEED_END, "wiped {who} out|cut {who} down"},
    {RULE_IMPETUOUS, "there was no holding {who} back|{who} would not wait for orders", 3},
    {RULE_RALLY, "{who} rallied", 2},
    {RULE_COMMANDER_INJURED, "{commander} was wounded and carried from the field", 16},
    {RULE_COMMANDER_SLAIN, "{commander} was slain", 16},
    {RESERVE_DEED},
    FOG_DEEDS,
    {0},
};

static const char *const verdicts[] = {
    [WON_MAJOR] = "it ended on {turn} in a major victory for {winner}",
    [WON_MINOR] = "it ended on {turn} in a minor victory for {winner}",
    [DRAWN_AT_NIGHTFALL] = NULL,
};

static void points(const Settings *rules, const State *state, int side, Points *points)
{
    int enemy = other_side(side), all = medieval_points(rules, state, side);
    points_add(points, medieval_is_beaten(rules, state, enemy), "breaking the enemy's army");
    points_add(points, state->sides.at[enemy].fate != FATE_UNHURT, "bringing down the opposing commander");
    points_add(points, all - points->points, "holding more of the objectives");
}

static const Fortune fortunes[] = {
    {RULE_ACTIVATION, "Orders obeyed"},
    {RULE_MOVE, "Orders obeyed"},
    {RULE_CROSSING, "Orders obeyed"},
    {RULE_COURAGE, "Tests of courage passed"},
    {RULE_RALLY, "Tests of courage passed"},
    {RESERVE_FORTUNE},
    {0},
};

const Guide medieval_guide = {
    .census = units_census,
    .harm = "figures",
    .endings = endings,
    .modifiers = modifiers,
    .title = "Medieval battles",
    .forces = armies_forces,
    .deeds = deeds,
    .verdicts = verdicts,
    .points = points,
    .fortunes = fortunes,
};
