/* A bare table for the gunpowder tests, and ways to put units on it and read them back. */
#pragma once

#include "support/table.h"

/* Open ground, but for a road down column 01; woods at 0304, a town at 0504, a hill at 0704 and marsh at 0904; and a
 * river along row 07, with a bridge at 0107 and a ford at 0607. The one objective is at 1102. */
#define FIELD_MAP \
    "map=['r...........', 'r...........', 'r...........', 'r.w.t.h.m...', 'r...........', 'r...........'," \
    " 'b~~~~f~~~~~~', 'r...........']"
#define FIELD_ARMIES \
    "armies={Norvians: {units: {First: {type: infantry, square: 0201}, everything else: remove}}," \
    " Sudlanders: {units: {Second: {type: infantry, square: 0208}, everything else: remove}}}"

/* Opens the 19th-century rules on that map, with any changes of settings. */
#define open_field(...) \
    table_open("meeting-columns", FIELD_MAP, FIELD_ARMIES, "objectives={Mill: 1102, everything else: remove}", \
               __VA_ARGS__)
#define USUAL_RULES "turns=15"

enum { NORVIANS, SUDLANDERS };

/* Replaces every unit, and gives the Norvians their orders. Each is "TAG, type, square" and then any more fields. A
 * spare unit of each side, N40 and S40, stands beyond the river, so that the turn and the game go on. */
#define deploy(...) deploy_all((const char *const[]){__VA_ARGS__, NULL})

static inline void deploy_all(const char *const *units)
{
    Text list = text_new(&table.arena);
    text_format(&list, "units=[%s", table_units(units));
    text_add(&list, "{id: N40, type: cavalry, square: 0808}, {id: S40, type: cavalry, square: 1208}]");
    table_edit(list.data, "turn=1", "side=Norvians", "phase=orders", "just_moved=none");
}

#define assert_at(tag, square) assert_value("units." tag ".square", square)
#define assert_hits(tag, count) assert_value("units." tag ".hits", arena_format(&table.arena, "%d", count))
#define assert_refused(order, why) assert_contains(table_refusal(order), why)
