/* What a playtest, a report and a collection are told. */
#include "rules/scifi/scifi.h"

static const char *const endings[] = {"Won on objectives", "Won on losses", "An army is wiped out", "Level at the end",
                                      NULL};

static const ModifierTitle modifiers[] = {
    {"advantage", "An attack with advantage"},
    {"cover", "Armour for cover"},
    {"leader", "A leader's activation dice"},
    {"hero", "A hero's activation dice"},
    {"next to a leader", "Activating next to a leader"},
    {0},
};

static const Deed deeds[] = {
    {RULE_SHOOT, "opened fire on|fired on", 1, DEED_SHOT, "fire from"},
    {RULE_ASSAULT, "assaulted|stormed into|closed with", 3, DEED_CHARGE, "an assault by"},
    {RULE_DESTROYED, "{was} wiped out|{was} destroyed", 10, DEED_END,
     "wiped {who} out|destroyed {who}|finished {who} off"},
    {RESERVE_DEED},
    FOG_DEEDS,
    {0},
};

static const char *const verdicts[] = {
    [WON_ON_OBJECTIVES] = "when the shooting stopped {winner} held {prizes}, and that was enough to win",
    [WON_ON_LOSSES] =
        "neither side held more of the objectives, so it came down to losses, and {winner} had come off lighter",
    [WON_BY_WIPEOUT] = "by {turn} {loser} had nothing left to fight with, and the field belonged to {winner}",
    [DRAWN] = NULL,
};

const Guide scifi_guide = {
    .census = units_census,
    .harm = "hits",
    .endings = endings,
    .modifiers = modifiers,
    .title = "Science-fiction skirmish",
    .forces = armies_forces,
    .harm_is_taken = true,
    .deeds = deeds,
    .verdicts = verdicts,
    .fortunes = (const Fortune[]){{RESERVE_FORTUNE}, {0}},
};
