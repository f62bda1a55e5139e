/* What a playtest, a report and a collection are told. */
#include "rules/galleons/galleons.h"

static const char *const endings[] = {"A side has no ships left", "Night falls", NULL};

static const ModifierTitle modifiers[] = {
    {"close range", "A broadside at close range"},
    {"range", "A broadside at longer range"},
    {"bow rake", "Raking the bow"},
    {"stern rake", "Raking the stern"},
    {"aimed", "An aimed broadside"},
    {0},
};

static const Deed deeds[] = {
    {RULE_BROADSIDE, "fired on", 1, DEED_FIGHT},
    {RULE_BOARD, "boarded", 5, DEED_FIGHT},
    {RULE_CRIPPLED, "{was} crippled", 4, DEED_UPSHOT},
    {RULE_STRIKES, "surrendered", 10, DEED_END},
    {RULE_SINKS, "went down", 12, DEED_END},
    {RULE_TAKEN, "{was} taken as a prize", 12, DEED_END},
    {RULE_GRAPPLE, "{who} got grappling hooks into {whom}", 4, .when = ON_SUCCESS},
    {RULE_CUT, "{who} cut loose", 3, .when = ON_SUCCESS},
    {RULE_TURNOVER, "muddled orders cut the turn short for {side}{times}", 1},
    {RULE_WIND, "the wind shifted{times}", 2},
    {RULE_IN_IRONS, "{who} lay head to wind", 2},
    {RULE_REEF, "{who} scraped over the reef", 4, .when = ON_SUCCESS},
    {RULE_AGROUND, "{who} ran aground", 5, .when = ON_SUCCESS},
    {RULE_COLLISION, "{who} {was} damaged in a collision", 4, .when = ON_SUCCESS},
    {RULE_BURNING, "fire burned aboard {who}", 3},
    {RULE_OFF_TABLE, "{who} sailed out of the fight", 10},
    {0},
};

static const Fortune fortunes[] = {
    {RULE_ACTIVATE, "Actions won", ON_SUCCESS, .by_amount = true},
    {0},
};

const Guide galleons_guide = {
    .census = units_census,
    .harm = "points of damage",
    .endings = endings,
    .modifiers = modifiers,
    .title = "Galleons",
    .forces = armies_forces,
    .harm_is_taken = true,
    .deeds = deeds,
    .fortunes = fortunes,
};
