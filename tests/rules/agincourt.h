/* Positions on the shipped map, for the tests of the Agincourt campaign.
 *
 * Even columns sit half a hex lower. So 1310 touches 1309 and 1311, 1209 and 1210, 1409 and 1410; and 1210 touches
 * 1209 and 1211, 1110 and 1111, 1310 and 1311. */
#pragma once

#include "rules/agincourt/state.h"
#include "support/table.h"

/* Not the table's arena, which each table_open empties. */
static Arena texts;

#define text_of(...) arena_format(&texts, __VA_ARGS__)

/* `french` is the items of a list: "{hex: 1006}, {hex: Corbie, divisions: 2}". */
static inline void place_counters(const char *turn, const char *english, const char *french)
{
    table_edit(text_of("turn=%s", turn), text_of("english.hex=%s", english), text_of("french=[%s]", french));
}

static inline void english_to_move(const char *english, const char *french)
{
    table_open("agincourt");
    place_counters("english", english, french);
}

static inline void french_to_move(const char *english, const char *french)
{
    table_open("agincourt");
    place_counters("french", english, french);
}

static inline void set_day(int day)
{
    table_edit(text_of("day=%d", day));
}

static inline const char *english_hex(void)
{
    return text_of("%04d", cell_number(table.state->english.hex));
}

/* Each force as hex and divisions, in order of number: "1006:1 1408:2". */
static inline const char *french_forces(void)
{
    Text text = text_new(&table.arena);
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(&table.settings->map, hex)) {
        const Force *force = force_at(table.state, hex);
        if (force)
            text_format(&text, "%s%04d:%d", *text.data ? " " : "", cell_number(hex), force->divisions);
    }
    return text.data;
}

/* Newest first: "0410 0311". */
static inline const char *trail_text(const Trail *trail)
{
    Text text = text_new(&table.arena);
    for (int i = 0; i < trail->count; i++)
        text_format(&text, "%s%04d", i ? " " : "", cell_number(trail->at[i]));
    return text.data;
}

/* For the English: "won, arrived", "lost, destroyed", or "playing". */
static inline const char *game_result(void)
{
    if (table_pending() != DECIDER_OVER)
        return "playing";
    Reading readings[MOST_MEASURES];
    Outcome outcome = table.rules->outcome(table.settings, table.state, readings);
    return text_of("%s %s", outcome.winner == ENGLISH ? "won," : "lost,", table.rules->reasons[outcome.reason]);
}

#define assert_english(hex) assert_string_equal(english_hex(), hex)
#define assert_french(forces) assert_string_equal(french_forces(), forces)
#define assert_result(result) assert_string_equal(game_result(), result)
