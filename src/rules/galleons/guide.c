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
    {RULE_BROADSIDE, "raked the stern of", 3, DEED_SHOT, "a raking broadside from", .modifier = "stern rake"},
    {RULE_BROADSIDE, "raked the bows of", 3, DEED_SHOT, "a raking broadside from", .modifier = "bow rake"},
    {RULE_BROADSIDE, "fired into|loosed a broadside at|fired on", 2, DEED_SHOT, "a broadside from"},
    {RULE_BOARD, "boarded|sent boarders onto", 5, DEED_CHARGE, "a boarding party from"},
    {RULE_CRIPPLED, "{was} crippled", 5, DEED_UPSHOT, "crippled {who}|left {who} crippled"},
    {RULE_STRIKES, "struck her colours|surrendered", 12, DEED_END, "forced {who} to strike"},
    {RULE_SINKS, "went down|sank", 14, DEED_END, "sank {who}|sent {who} to the bottom"},
    {RULE_TAKEN, "{was} taken as a prize", 14, DEED_END, "took {who} as a prize"},
    {RULE_OFF_TABLE, "sailed out of the fight", 12, DEED_END},
    {RULE_GRAPPLE, "{who} got grappling hooks into {whom}|{who} came alongside {whom} and grappled", 6,
     .when = ON_SUCCESS},
    {RULE_CUT, "{who} cut herself loose", 4, .when = ON_SUCCESS},
    {RULE_MISHAP, "{who} met with a mishap", 1},
    {RULE_WIND, "the wind shifted", 2},
    {RULE_IN_IRONS, "{who} lay head to wind", 2},
    {RULE_REEF, "{who} scraped her keel {where}", 6, .when = ON_SUCCESS},
    {RULE_AGROUND, "{who} ran aground {where}", 7, .when = ON_SUCCESS},
    {RULE_COLLISION, "{who} {was} damaged in a collision with {whom}", 5, .when = ON_SUCCESS},
    {RULE_BURNING, "{who} {was} on fire", 3},
    {0},
};

static const char *const verdicts[] = {
    "the action was fought to a finish, and on {turn} {winner} had won it {score}",
    "nightfall put an end to the action, with {winner} ahead {score}",
};

static void points(const Settings *rules, const State *state, int side, Points *points)
{
    points_add(points, galleons_score(rules, state, side), NULL);
}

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
    .verdicts = verdicts,
    .points = points,
    .fortunes = fortunes,
};
