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
    {RULE_SHOOT, "shot at", 1, DEED_FIGHT},
    {RULE_ATTACK, "attacked", 3, DEED_FIGHT},
    {RULE_SHAKEN, "{was} shaken", 1, DEED_UPSHOT},
    {RULE_FALL_BACK, "fell back", 0, DEED_UPSHOT},
    {RULE_ROUT, "broke and fled", 10, DEED_END},
    {RULE_DESTROYED, "{was} cut down to the last man", 10, DEED_END},
    {RULE_FAILURE, "{side} saw an order go astray{times}", 1},
    {RULE_IMPETUOUS, "there was no holding {who} back", 3},
    {RULE_CROSSING, "{who} pushed on {to}", 2},
    {RULE_RALLY, "{who} rallied", 2},
    {RULE_COMMANDER_INJURED, "{commander} was wounded, and carried from the field", 15},
    {RULE_COMMANDER_SLAIN, "{commander} was slain", 15},
    {RESERVE_DEED},
    {0},
};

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
    .fortunes = fortunes,
};
