/* What a playtest is told. */
#include "rules/gunpowder/gunpowder.h"

static void census(const Settings *rules, const State *state, Census *census)
{
    for (const Unit *unit = state->units.at; unit < state->units.at + state->units.count; unit++) {
        if (unit->square != OFF_TABLE)
            census_add(census, (Head){piece_of(unit), side_of(unit), unit->type, type_of(rules, unit)->name.text,
                                      hits_left(rules, unit)});
    }
}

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

const Guide gunpowder_guide = {.census = census, .harm = "hits", .endings = endings, .modifiers = modifiers};
