/* What a playtest, a report and a collection are told. */
#include "rules/agincourt/agincourt.h"

/* Forces join and have no types, so it is their divisions that are counted, under numbers that no force has. */
static void census(const Settings *rules, const State *state, Census *census)
{
    if (state->ending == ENDING_NONE || state->ending == ENDING_ARRIVED)
        census_add(census, (Head){ENGLISH_PIECE, ENGLISH, 0, rules->leader.text, 0});
    int divisions = 0;
    for (int i = 0; i < state->french.count; i++)
        divisions += state->french.at[i].divisions;
    for (int i = 0; i < lesser(divisions, MOST_HEADS / 2); i++)
        census_add(census, (Head){MOST_HEADS / 2 + i, FRENCH, 0, "Divisions", 0});
}

static const char *turn_name(const Settings *rules)
{
    (void)rules;
    return "day";
}

static const char *const endings[] = {"The army arrives", "The army is destroyed", "The army surrenders", NULL};

static const ModifierTitle modifiers[] = {
    {"for numbers", "The bonus for each division in a battle"},
    {"for hunger", "The penalty for hunger in a battle"},
    {0},
};

/* An army of any size takes its units from the top of its list, so the largest holds every other. */
static void add_largest(const Settings *rules, int side, const Numbers *sizes, const TroopList *troops, Forces *forces)
{
    int units = 0;
    for (int i = 0; i < sizes->count; i++)
        units = greater(units, sizes->at[i]);
    for (int i = 0; i < units; i++)
        forces_add(forces, side,
                   *rules->battle.rules->staging->troop_type(rules->battle.settings, troops->at[i % troops->count]));
}

static void forces(const Settings *rules, Forces *forces)
{
    if (!rules->battle.rules)
        return;
    add_largest(rules, ENGLISH, &rules->english_units, &rules->english_troops, forces);
    add_largest(rules, FRENCH, &rules->french_units, &rules->french_troops, forces);
}

static const Deed deeds[] = {
    {RULE_HOLD, "{side} rested {where} for {turns}", 2, DEED_DELAY},
    {RULE_SUPPLY, "hunger and sickness cost {side} {turns}|{side} lost {turns} to hunger", 2, DEED_DELAY,
     .when = ON_FAILURE},
    {RULE_HILLS, "the hills held {side} up for {turns}", 2, DEED_DELAY, .when = ON_FAILURE},
    {RULE_RIVER, "{side} spent {turns} looking for a way over {river}|{river} held {side} up for {turns}", 3,
     DEED_DELAY, .when = ON_FAILURE},
    {RULE_JOIN, "{side} gathered {amount} divisions {where}|{side} had {amount} divisions together {where}", 3},
    {RULE_LOSSES, "{side} lost {amount} division{s}", 7, DEED_SEQUEL},
    {RULE_FORD, "{side} found the way back barred by {river}", 12, DEED_SEQUEL, .when = ON_FAILURE},
    {RULE_RETREAT, "{side} fell back {to}|{side} retreated {to}", 5, DEED_SEQUEL},
    {RULE_TRAPPED, "{side} {was} cut off, with nowhere to retreat to", 12, DEED_SEQUEL},
    {0},
};

static const char *const verdicts[] = {
    "{winner} had won through to {goal}, on {turn}",
    "that was the end of the march: {loser} had been destroyed as an army on {turn}, short of {goal}",
    "time had run out: on {turn}, sick, starving and still short of {goal}, {loser} surrendered",
};

static const Fortune fortunes[] = {
    {RULE_SUPPLY, "Throws for supply made", ON_SUCCESS},
    {RULE_HILLS, "Hills and rivers crossed", ON_SUCCESS},
    {RULE_RIVER, "Hills and rivers crossed", ON_SUCCESS},
    {RULE_FORD, "Hills and rivers crossed", ON_SUCCESS},
    {0},
};

const Guide agincourt_guide = {
    .census = census,
    .turn_name = turn_name,
    .endings = endings,
    .modifiers = modifiers,
    .later_pieces = agincourt_later_pieces,
    .title = "The Agincourt campaign",
    .forces = forces,
    .deeds = deeds,
    .verdicts = verdicts,
    .fortunes = fortunes,
};
