/* A parade ground for the tests of the English Civil War rules: an empty table on which each test sets out only the
 * units that it needs. The others wait in the corners, far from everything. */
#pragma once

#include "rules/ecw/ecw.h"
#include "support/table.h"

/* R1, R2, P1 and P2 are Average pike and shot, R3 and P3 are in reserve, and R4 and P4 are the generals. */
#define PARADE_GROUND \
    "abbey-puy", "table_width=200", "table_depth=200", "terrain={}", \
        "terrain={Keep: {ground: church, at: [100, 20], width: 10, depth: 8}, Hill: {ground: rough hill, at: [40, " \
        "100]," \
        " width: 30, depth: 30}, Wood: {ground: wood, at: [160, 100], width: 10, depth: 10}}", \
        "objective=Keep", "armies={}", \
        "armies={Royalists: {base: south, units: {" ARMY("Red", "195") "}}, Parliament: {base: north, units: {" ARMY( \
            "Blue", "5") "}}}"

#define UNIT(name, type, x, y) name ": {type: " type ", grade: average, at: [" x ", " y "]}"
#define ARMY(name, y) \
    UNIT(name " One", "pike and shot", "5", y) \
    ", " UNIT(name " Two", "pike and shot", "25", y) ", " UNIT(name " Three", "pike and shot", "45", \
                                                               y) ", " UNIT(name " General", "general", "65", y)

enum { R1, R2, R3, R4, P1 = MOST_UNITS, P2, P3, P4 };

#define parade(...) table_open(PARADE_GROUND, __VA_ARGS__)
#define AS_WRITTEN "decks=3"

static inline Unit *unit(int id)
{
    return unit_with(table.state, id);
}

/* "Royalists 1" calls Excellent and Average units. */
static inline const char *draw(const char *card)
{
    return table_step("", arena_format(&table.arena, "card: %s", card));
}

/* R1 faces north at 100,100, and P1 faces it with so many inches between their fronts. */
static inline void face_off(double gap)
{
    table_edit("units.1.at=100,100", arena_format(&table.arena, "units.5.at=100,%g", 98.5 - gap));
}
