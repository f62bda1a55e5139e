/* What a playtest, a report and a collection are told. */
#include "rules/ownbook/ownbook.h"

static const char *const endings[] = {"A major victory", "A minor victory", "A draw", NULL};

static const Deed deeds[] = {
    {RULE_ORDER + TO_CHARGE, "charged|fell on|closed with", 3, DEED_CHARGE, "a charge by"},
    {RULE_CONTACT, "charged|fell on|closed with", 3, DEED_CHARGE, "a charge by"},
    {RULE_SHOT_HOME, "shot at|kept shooting at", 1, DEED_SHOT, "shooting from"},
    {RULE_BLOW, "fought|traded blows with", 2, DEED_CHARGE, "a fight with"},
    {RULE_GUESS, "fought|traded blows with", 2, DEED_CHARGE, "a fight with", ON_SUCCESS},
    {RULE_GUESS, "shot at|kept shooting at", 1, DEED_SHOT, "shooting from", ON_FAILURE},
    {RULE_GONE, "{was} broken|{was} swept away", 10, DEED_END, "broke {who}|swept {who} away"},
    {RULE_COMMANDER_INJURED, "{commander} was wounded and carried from the field", 16},
    {RULE_COMMANDER_SLAIN, "{commander} was slain", 16},
    {RESERVE_DEED},
    FOG_DEEDS,
    {0},
};

static const char *const verdicts[] = {
    [WON_MAJOR] = "it ended on {turn} in a major victory for {winner}",
    [WON_MINOR] = "it ended on {turn} in a minor victory for {winner}",
    [DRAWN] = NULL,
};

const Guide ownbook_guide = {
    .census = units_census,
    .harm = "hits",
    .harm_is_taken = true,
    .harm_is_rough = true,
    .endings = endings,
    .title = "My own book",
    .forces = armies_forces,
    .deeds = deeds,
    .verdicts = verdicts,
    .fortunes = (const Fortune[]){{RESERVE_FORTUNE}, {0}},
};
