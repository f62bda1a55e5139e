/* A roadstead for the tests of the galleon rules: a large table with the wind from the north, on which each test sets
 * out only the ships that it needs. The others lie head to wind in the corners, far from everything. */
#pragma once

#include "rules/galleons/galleons.h"
#include "support/table.h"

#define SHIP(name, type, x, y) name ": {type: " type " galleon, at: [" x ", " y "], heading: n}"
#define SHIPS(name, type, y) "{ships: {" SHIP(name " One", type, "5", y) ", " SHIP(name " Two", type, "25", y) "}}"

#define ROADSTEAD \
    "open-sea", "table_width=200", "table_depth=200", \
        "terrain={Teeth: {ground: reef, at: [40, 100], width: 10, depth: 10}," \
        " Rock: {ground: island, at: [160, 100], width: 10, depth: 10}}", \
        "squadrons={}", \
        "squadrons={English: " SHIPS("Red", "English", "195") ", Spanish: " SHIPS("Blue", "Spanish", "5") "}"

enum { E1, E2, S1 = MOST_UNITS, S2 };

/* At the start of the English turn. */
#define roadstead(...) (table_open(ROADSTEAD, __VA_ARGS__), table_step("", ""))
#define AS_WRITTEN "turns=20"

static inline Ship *ship(int id)
{
    return ship_with(table.state, id);
}

static inline const char *path_of(int id, const char *change)
{
    return arena_format(&table.arena, "ships.%d.%s", (int)(ship(id) - table.state->ships.at) + 1, change);
}

static inline void change(int id, const char *what)
{
    table_edit(path_of(id, what));
}

static inline void put(int id, const char *at, const char *heading)
{
    table_edit(path_of(id, arena_format(&table.arena, "at=%s", at)),
               path_of(id, arena_format(&table.arena, "heading=%s", heading)));
}

/* As if E1 had thrown for them. */
static inline void give_actions(int actions)
{
    table_edit("active=E1", arena_format(&table.arena, "actions=%d", actions));
}

#define assert_at(id, point) assert_string_equal(point_text(&table.arena, ship(id)->at), point)
