/* A bare table for the medieval tests, and ways to put units on it and read them back. */
#pragma once

#include "rules/medieval/medieval.h"
#include "support/table.h"

enum { ENGLISH, FRENCH };

/* Row 2 has woods, rough, a hill and a town, at 0202, 0402, 0602 and 0802. A river at the bottom right has a bridge at
 * 0906 and a ford at 1006. The French have the north edge. */
#define FIELD_MAP \
    "map=['..........', '.w.r.h.t..', '..........', '..........', '..........', '.......~sf', '..........'," \
    " '..........']"

#define open_field(...) table_open("the-town", FIELD_MAP, __VA_ARGS__)
#define USUAL_RULES "turns=30"

/* Replaces every unit, and lets a side give orders. Each is "TAG, type, square" and then any more fields. Each side
 * also has two spare units in its corners, so that the turn and the battle go on; the commanders are with E40 and F40.
 */
#define deploy(side, ...) deploy_all(side, (const char *const[]){__VA_ARGS__, NULL})

static inline void deploy_all(const char *side, const char *const *units)
{
    Text list = text_new(&table.arena);
    text_format(&list, "units=[%s", table_units(units));
    text_add(&list, "{id: E39, type: foot sergeants, square: 1008}, {id: E40, type: foot sergeants, square: 0108},"
                    "{id: F39, type: foot sergeants, square: 0101}, {id: F40, type: foot sergeants, square: 1001}]");
    table_edit(list.data, arena_format(&table.arena, "side=%s", side), "phase=orders",
               "sides=[{commander: E40}, {commander: F40}]");
}

/* Null if it is gone. */
static inline const Unit *find(const char *tag)
{
    EACH (const Unit, one, table.state->units)
        if (strcmp(tag_of(table.settings, one->id), tag) == 0)
            return one;
    return NULL;
}

static inline const Unit *unit(const char *tag)
{
    const Unit *found = find(tag);
    check(found, "There is no %s.", tag);
    return found;
}

static inline int square(const char *tag)
{
    return cell_number(unit(tag)->square);
}

static inline BattleReport report(void)
{
    return table.rules->staging->report(table.settings, table.state);
}
