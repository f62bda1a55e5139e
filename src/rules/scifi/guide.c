/* What a playtest, a report and a collection are told. */
#include "rules/scifi/scifi.h"

/* A unit of an endless army is fielded anew each time that it comes back. */
static void census(const Settings *rules, const State *state, Census *census)
{
    EACH (const Unit, unit, state->units) {
        if (on_table(unit))
            census_add(census, (Head){piece_of(unit), side_of(unit), unit->type, type_of(rules, unit)->name.text,
                                      unit->strength});
    }
}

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

static void forces(const Settings *rules, Forces *forces)
{
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < rules->armies.at[side].units.count; i++)
            forces_add(forces, side, rules->types.at[rules->armies.at[side].units.at[i].type].name);
}

static const Deed deeds[] = {
    {RULE_SHOOT, "opened fire on", 1, DEED_FIGHT},  {RULE_ASSAULT, "assaulted", 3, DEED_FIGHT},
    {RULE_COVER, "went to ground", 1, DEED_UPSHOT}, {RULE_DESTROYED, "{was} wiped out", 10, DEED_END},
    {RULE_OVERWATCH, "{who} went on overwatch", 1}, {0},
};

const Guide scifi_guide = {
    .census = census,
    .harm = "hits",
    .endings = endings,
    .modifiers = modifiers,
    .title = "Science-fiction skirmish",
    .forces = forces,
    .harm_is_taken = true,
    .deeds = deeds,
};
