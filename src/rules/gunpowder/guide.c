/* What a playtest, a report and a collection are told. */
#include "rules/gunpowder/gunpowder.h"

static const char *const endings[] = {"Won on objectives", "Won on units", "An army breaks", "Level at the end", NULL};

static const ModifierTitle modifiers[] = {
    {"in square", "Firing from a square"},
    {"at a square", "Firing at a square"},
    {"at a column", "Firing at a column"},
    {"flank", "Charging a flank or rear"},
    {"armour", "Armour saves hits"},
    {"uphill", "Defending uphill"},
    {0},
};

static void forces(const Settings *rules, Forces *forces)
{
    armies_forces(rules, forces);
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        EACH (const Stock, stock, army->collection) {
            Need *need = forces_need(forces, side, rules->types.at[stock->type].name);
            need->most = greater(need->fixed, stock->count);
        }
        forces->fewest[side] = greater(throw_least(&army->size), 1);
    }
}

static void later_pieces(const Settings *rules, Arena *arena, Strings *names)
{
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        int most = army->units.count;
        EACH (const Stock, stock, army->collection) {
            vector_add(arena, names, rules->types.at[stock->type].name.text);
            most += stock->count;
        }
        for (int i = army->units.count; i < lesser(most, clamp(throw_most(&army->size), 1, MOST_UNITS)); i++)
            vector_add(arena, names, tag_of(rules, roster_id(side, i)));
    }
}

static void keep_within(Settings *rules, Forces *forces)
{
    for (int side = 0; side < SIDES; side++) {
        EACH (Stock, stock, rules->game.armies.at[side].collection)
            stock->count =
                (int8_t)lesser(stock->count, forces_need(forces, side, rules->types.at[stock->type].name)->most);
    }
}

static const Deed deeds[] = {
    {RULE_SHOOT, "fired on|opened up on", 1, DEED_SHOT, "fire from"},
    {RULE_CHARGE, "outflanked and charged", 5, DEED_CHARGE, "an outflanking charge by", .modifier = "flank"},
    {RULE_CHARGE, "charged|fell on", 3, DEED_CHARGE, "a charge by"},
    {RULE_FALL_BACK, "fell back|drew off", 0, DEED_UPSHOT},
    {RULE_DESTROYED, "{was} destroyed|{was} broken", 10, DEED_END, "destroyed {who}|broke {who}|swept {who} away"},
    {RESERVE_DEED},
    {0},
};

static const char *const verdicts[] = {
    [WON_ON_OBJECTIVES] = "when the fighting stopped {winner} held {prizes}, and that was enough to win",
    [WON_ON_UNITS] = "neither army broke or held more of the ground, so the day went to {winner}, with more units left",
    [WON_BY_BREAKING] = "{loser} had lost too many units to fight on, and left the field to {winner}",
    [DRAWN] = NULL,
};

static const Fortune fortunes[] = {{RESERVE_FORTUNE}, {0}};

const Guide gunpowder_guide = {
    .census = units_census,
    .harm = "hits",
    .endings = endings,
    .modifiers = modifiers,
    .later_pieces = later_pieces,
    .title = "Gunpowder battles",
    .forces = forces,
    .keep_within = keep_within,
    .harm_is_taken = true,
    .deeds = deeds,
    .verdicts = verdicts,
    .fortunes = fortunes,
};
