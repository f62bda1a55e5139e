/* A bare table for the skirmish's tests, and ways to put units on it and read them back. */
#pragma once

#include "rules/scifi/scifi.h"
#include "scenario/fold.h"
#include "support/table.h"

/* Open ground, but for woods at 0302, ruins at 0502 and crags at 0702. The objectives lie along the bottom row. */
#define FIELD_MAP \
    "map=['............', '..w.r.^.....', '............', '............', '............', '............'," \
    " '............', '............']"
#define FIELD_OBJECTIVES "objectives={Relay: 0308, Reactor: 0508, Depot: 0708, Mine: 0908}"

/* Opens the outpost on that map, with any changes of settings. */
#define open_field(...) table_open("outpost", FIELD_MAP, FIELD_OBJECTIVES, __VA_ARGS__)
#define USUAL_RULES "turns=8"

enum { TROOPERS, ROBOTS };

/* Replaces every unit, and gives the turn to a side. Each is "TAG, type, square" and then any more fields. A spare unit
 * of each side, T40 and R40, stands in a far corner, so that the turn and the game go on. */
#define deploy(side, ...) deploy_all(side, (const char *const[]){__VA_ARGS__, NULL})

static inline void deploy_all(const char *side, const char *const *units)
{
    Text list = text_new(&table.arena);
    text_format(&list, "units=[%s", table_units(units));
    text_add(&list, "{id: T40, type: scouts, square: 1201}, {id: R40, type: drones, square: 1208}]");
    table_edit(list.data, arena_format(&table.arena, "side=%s", side), "stage=choosing", "activation.unit=none");
}

/* Null if it is gone. */
static inline const Unit *find(const char *tag)
{
    for (int i = 0; i < table.state->units.count; i++)
        if (strcmp(tag_of(table.settings, table.state->units.at[i].id), tag) == 0)
            return &table.state->units.at[i];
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

static inline Next asked(void)
{
    return scifi_next(table.settings, table.state);
}

static inline Order order(const char *text)
{
    Order read;
    Error error;
    check(order_read(table.rules->verbs, table.settings, fold(&table.arena, text), &read, &error), "%s", error.message);
    return read;
}

static inline const char *text_of(Order given)
{
    return order_text(&table.arena, table.rules->verbs, table.settings, given);
}

/* The listed orders, with "; " after each. */
static inline const char *listed(void)
{
    Order orders[MOST_ORDERS];
    Text text = text_new(&table.arena);
    for (int i = 0, count = table.rules->list_orders(table.settings, table.state, orders); i < count; i++)
        text_format(&text, "%s; ", text_of(orders[i]));
    return text.data;
}
