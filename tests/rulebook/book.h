/* Small rulebooks, written in a test and played on the open table that a rulebook's own file gives: twelve cells by
 * eight, with the Reds attacking from the south. */
#pragma once

#include "kernel/map_kit.h"
#include "scenario/document.h"
#include "support/table.h"

enum { REDS, BLUES };

#define text_of(...) arena_format(&table.arena, __VA_ARGS__)

/* Whatever parts a test does not write are added after those that it does. */
static inline const char *book_with(const char *parts)
{
    static const char *const usual[] = {
        "rulebook: Test",
        "types_have: {move: 2, range: 3, skill: +0, brave: no, die: d6, arm: {is: afoot, one_of: [afoot, mounted]}}",
        "ground_has: {cover: no, cost: 1}",
        "types: {foot: {move: 2}, horse: {move: 3, skill: 2, brave: yes, die: d8, arm: mounted}, guns: {range: 8}}",
        ("terrain: {open: {symbol: ., look: open}, lake: {symbol: '~', look: sea, impassable: yes},"
         " woods: {symbol: w, look: woods, cover: yes, cost: 2, blocks_sight: yes}}"),
        "units: {strength: {full: 4, has: figures}}",
        "orders: {move: {moves: type.move}, shoot: {at: an enemy, range: type.range, steps: {lose: 1, piece: target}}}",
    };
    Text text = text_new(&table.arena);
    text_format(&text, "%s\n", parts);
    for (int i = 0; i < COUNT_OF(usual); i++) {
        const char *key = text_of("\n%.*s:", (int)strcspn(usual[i], ":"), usual[i]);
        if (!strstr(text_of("\n%s", parts), key))
            text_format(&text, "%s\n", usual[i]);
    }
    return text.data;
}

/* With any changes of settings. */
#define open_book(...) open_book_with((const char *const[]){__VA_ARGS__, NULL})

static inline void open_book_with(const char *const *parts_and_changes)
{
    table_open_text(book_with(parts_and_changes[0]), parts_and_changes + 1);
}

/* Orders to move, and to "act" with these steps on any enemy. */
static inline const char *orders_with(const char *steps)
{
    return text_of("orders: {move: {moves: type.move}, act: {at: an enemy, range: 30, arc: no, sight: no, steps: %s}}",
                   steps);
}

/* Woods at 0304, 0305 and 0404, and a lake at 0904. */
#define WOODS_MAP \
    "map=['............', '............', '............', '..ww....~...', '..w.........', '............'," \
    " '............', '............']"

/* Replaces every unit, as the Reds' first turn is about to open. Each is "TAG, type, cell" and then any more fields. */
#define set_out(...) set_out_all((const char *const[]){__VA_ARGS__, NULL})

static inline void set_out_all(const char *const *units)
{
    bool hexes = table.rules->map_kit->board == BOARD_HEXES;
    Text list = text_new(&table.arena);
    for (; *units; units++) {
        const char *type = strchr(*units, ',') + 1, *cell = strchr(type, ',') + 1;
        text_format(&list, "{id: %.*s type:%.*s %s:%s}, ", (int)(type - *units), *units, (int)(cell - type), type,
                    hexes ? "hex" : "square", cell);
    }
    table_edit(text_of("units=[%s]", list.data), "turn=1", "side=Reds", "phase=opening", "just_moved=none");
}

/* The same, when the Reds have their orders to give. R40 and B40 stand in the eastern corners, so that the turn and the
 * game go on. */
#define deploy(...) (set_out(__VA_ARGS__, "R40, foot, 1208", "B40, foot, 1201"), table_edit("phase=orders"))

/* As table_step, and then the position is saved and read back, as in a real game. */
static inline const char *step(const char *order, const char *script)
{
    const char *log = table_step(order, script);
    check(!strstr(log, "(null)"), "The log reads %s", log);
    table_reload();
    return log;
}

/* R1 at 0605 and B1 at 0604, both foot, under a rulebook in which "act" has these steps. */
static inline void open_duel(const char *steps, const char *parts)
{
    open_book(text_of("%s\n%s", orders_with(steps), parts), WOODS_MAP);
    deploy("R1, foot, 0605", "B1, foot, 0604");
}

/* Ends the orders of the side whose turn it is, and goes on to those of the other. */
static inline void pass_turn(void)
{
    step("end", "");
    while (table_pending() == DECIDER_NOBODY)
        step("", "");
}

/* The orders on offer, each with a semicolon after it. */
static inline const char *listed_orders(void)
{
    Order orders[MOST_ORDERS];
    Text text = text_new(&table.arena);
    for (int i = 0, count = table.rules->list_orders(table.settings, table.state, orders); i < count; i++)
        text_format(&text, "%s; ", order_text(&table.arena, table.rules->verbs, table.settings, orders[i]));
    text_cut(&text, text.length - 1);
    return text.data;
}

/* Each @ in it is the count so far, from 1. */
static inline const char *repeated(const char *text, int times)
{
    Text all = text_new(&table.arena);
    size_t length = strcspn(text, "@");
    for (int i = 1; i <= times; i++)
        text_format(&all, "%.*s%s%s", (int)length, text, text[length] ? text_of("%d", i) : "",
                    text + length + (text[length] != '\0'));
    return all.data;
}

/* Why a file called ours.yaml is refused, or else "It loads." */
static inline const char *refusal_of(const char *text)
{
    Scenario scenario;
    Error error;
    Source source = {"ours", "ours.yaml", NULL, text, strlen(text)};
    if (scenario_load_source(&(ScenarioRequest){.name = "ours"}, source, &scenario, &error)) {
        scenario_free(&scenario);
        return "It loads.";
    }
    return arena_string(&table.arena, error.message);
}

#define assert_number(path, number) assert_value(path, text_of("%d", number))
#define assert_at(tag, cell) assert_value("units." tag ".square", cell)
#define assert_figures(tag, count) assert_number("units." tag ".figures", count)
#define assert_lost(tag) assert_null(table_value("units." tag))
#define assert_points(count) assert_number("sides.1.points", count)
#define assert_refused(order, why) assert_contains(table_refusal(order), why)
#define assert_lacks(text, part) check(!strstr(text, part), "\"%s\" is there.", part)
