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
    {RULE_SHOOT, "opened fire on", 1, DEED_FIGHT},
    {RULE_ASSAULT, "assaulted", 3, DEED_FIGHT},
    {RULE_COVER, "went to ground", 1, DEED_UPSHOT},
    {RULE_DESTROYED, "{was} wiped out", 10, DEED_END},
    {RULE_OVERWATCH, "{who} went on overwatch", 1},
    {RESERVE_DEED},
    {0},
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
    .fortunes = (const Fortune[]){{RESERVE_FORTUNE}, {0}},
};
