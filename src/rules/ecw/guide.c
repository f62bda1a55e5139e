/* What a playtest, a report and a collection are told. */
#include "rules/ecw/ecw.h"

static const char *turn_name(const Settings *rules)
{
    (void)rules;
    return "deck";
}

static const char *const endings[] = {"The objective is held", "An army breaks", NULL};

static const ModifierTitle modifiers[] = {
    {"stands", "Stands in a melee"},
    {"troop type", "Troop type in a melee"},
    {"better grade", "The better grade in a melee"},
    {"pike against horse", "Pike against horse"},
    {"friend near", "A friend near a melee"},
    {"uphill", "Fighting from uphill"},
    {"building", "Defending a building"},
    {"flank or rear", "Charging a flank or rear"},
    {"enemy in column", "Melee against a column"},
    {"stands firing", "Stands firing"},
    {"long range", "Firing at long range"},
    {"cover", "Firing at a target in cover"},
    {"target in column", "Firing at a column"},
    {"distance from the general", "Morale, far from the general"},
    {0},
};

static const Deed deeds[] = {
    {RULE_FIRE, "fired on|gave fire on", 1, DEED_SHOT, "fire from"},
    {RULE_CHARGE, "charged|fell on|closed with", 4, DEED_CHARGE, "a charge by"},
    {RULE_ROUTED, "{was} routed|broke and ran", 10, DEED_END, "routed {who}|put {who} to flight|broke {who}"},
    {RULE_GUN_LOST, "{was} overrun", 10, DEED_END, "overran {who}"},
    {RULE_CHALLENGE, "lost {its} nerve and quit the field|took fright and bolted", 10, DEED_END, .when = ON_FAILURE},
    {RULE_GUN_CHARGED, "{who} called for support", 1},
    {RULE_SUPPORT, "{who} hurried to save the guns", 3, .when = ON_SUCCESS},
    {RULE_ROUGH, "rough ground held up {who}", 2, .when = ON_FAILURE},
    {RULE_STANDS_RALLY, "{who} rallied {amount} stand{s}", 2, .when = ON_SUCCESS},
    {RULE_REFORM, "came back into the fight|returned to the field", 5, DEED_ARRIVAL, "re-formed"},
    {RESERVE_DEED},
    FOG_DEEDS,
    {0},
};

static const char *const verdicts[] = {
    "night fell with {winner} in possession of {prizes}, and that gave {them} the victory",
    "{loser} had too few units left to go on, and the field belonged to {winner}",
};

static const Fortune fortunes[] = {
    {RULE_SECOND, "Second functions won", ON_SUCCESS},
    {RULE_STANDS_RALLY, "Stands rallied", ON_SUCCESS, .by_amount = true},
    {RESERVE_FORTUNE},
    {0},
};

const Guide ecw_guide = {
    .census = units_census,
    .harm = "stands",
    .turn_name = turn_name,
    .endings = endings,
    .modifiers = modifiers,
    .title = "English Civil War",
    .forces = armies_forces,
    .deeds = deeds,
    .verdicts = verdicts,
    .fortunes = fortunes,
};
