/* Positions on the map of escape-to-the-ships, for the tests of the campaign.
 *
 * Elements 1 to 3 are E1 to E3, and 4 to 8 are F1 to F5. E1 and F1 have baggage. 0606 is a plain with open country all
 * round; 0305 is next to the town of Valcourt; the bridge over the Orvaine is 0304-0404, and its ford 0306-0406. */
#pragma once

#include "rules/campaign/words/words.h"
#include "support/table.h"

enum { ENGLISH, FRENCH };
enum { E1, E2, E3, F1, F2, F3, F4, F5, ELEMENTS };

/* Not the table's arena, which each table_open empties. */
static Arena texts;

#define text_of(...) arena_format(&texts, __VA_ARGS__)
#define open_campaign(...) table_open("escape-to-the-ships", __VA_ARGS__)

static inline Element *element(int index)
{
    return &table.state->elements.at[index];
}

/* Puts out elements, as "E1 0606 F2 0706". The rest stay out of the way: the English at their camp, and the French in
 * the far corner. */
static inline void place(const char *list)
{
    for (int i = 0; i < ELEMENTS; i++) {
        element(i)->status = STATUS_MARCHING;
        element(i)->square = i < F1 ? cell_at(0, 0) : cell_at(9, 7);
    }
    for (const char *at = list; *at; at += strspn(at + 7, " ") + 7)
        table_edit(text_of("elements.%d.square=%.4s", at[1] - '0' + (at[0] == 'F' ? F1 : 0), at + 3));
}

/* As if every one of the side's elements had just passed its throw. */
static inline void all_may_move(int side)
{
    table.state->phase = PHASE_MOVE;
    table.state->side = (int8_t)side;
    for (int i = 0; i < ELEMENTS; i++)
        element(i)->ready = side_of(table.settings, i) == side;
}

/* Opens the battle that the position holds, with the English defending, and returns the log. */
static inline const char *come_to_battle(const char *script)
{
    table_edit("phase=battles");
    return table_step("", script);
}

/* The same, with the usual armies, so that it awaits its result. */
static inline void to_the_table(const char *script)
{
    come_to_battle(script);
    while (table_pending() >= 0)
        table_step("field", "");
    assert_int_equal(table_pending(), DECIDER_BATTLE);
}

static inline Battle briefing(void)
{
    Battle battle;
    table.rules->campaign->battle(table.settings, table.state, &table.arena, &battle);
    return battle;
}

static inline int units_of(int side, const char *square)
{
    int cell;
    assert_true(field_read(&(Field){CELL(campaign_place)}, table.settings, square, &cell, NULL));
    return campaign_levy(table.settings, table.state, group_at(table.settings, table.state, side, cell), cell).units;
}

static inline const char *fielded(int side)
{
    return campaign_units_text(&table.arena, table.settings, &table.state->armies.at[side].fielded);
}

static inline const char *listed_orders(void)
{
    Order orders[MOST_ORDERS];
    Text text = text_new(&table.arena);
    for (int i = 0, count = table.rules->list_orders(table.settings, table.state, orders); i < count; i++)
        text_format(&text, "%s%s", i ? "; " : "",
                    order_text(&table.arena, table.rules->verbs, table.settings, orders[i]));
    return text.data;
}

/* "4-0, English, settled", or "playing". */
static inline const char *final_score(void)
{
    if (table_pending() != DECIDER_OVER)
        return "playing";
    Reading readings[MOST_MEASURES];
    Outcome outcome = table.rules->outcome(table.settings, table.state, readings);
    return text_of("%d-%d, %s, %s", campaign_points(table.settings, table.state, 0),
                   campaign_points(table.settings, table.state, 1),
                   outcome.winner == NO_SIDE ? "drawn" : side_name(table.settings, outcome.winner),
                   table.rules->reasons[outcome.reason]);
}

#define assert_at(index, number) assert_string_equal(text_of("%04d", cell_number(element(index)->square)), number)
#define assert_score(score) assert_string_equal(final_score(), score)
