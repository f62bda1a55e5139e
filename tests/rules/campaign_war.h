/* A small map of places, for the tests of what a campaign remembers.
 *
 *   Crag -pass- Acre --2-- Bray --1-- Cole --1-- Dale
 *                            \--river 3-- Eyot --1--/
 *
 * The English hold Acre, their depot. The French hold Dale, theirs, and the fortress of Cole. */
#pragma once

#include "rules/campaign/words/words.h"
#include "support/table.h"

enum { ENGLISH, FRENCH };

static const char small_war[] = "format: 1\n"
                                "rules: campaign\n"
                                "settings:\n"
                                "  battle: {extends: the-town}\n"
                                "  turns: 30\n"
                                "  rosters: yes\n"
                                "  service: {replacements_every: never}\n"
                                "  board: places\n"
                                "  terrain: {plain: {symbol: ., look: open}}\n"
                                "  map: [\"................\", \"................\", \"................\", "
                                "\"................\", \"................\"]\n"
                                "  places: {Crag: 0102, Acre: 0402, Bray: 0802, Cole: 1102, Dale: 1502, Eyot: 1405}\n"
                                "  ways:\n"
                                "    - {from: Crag, to: Acre, kind: pass}\n"
                                "    - {from: Acre, to: Bray, length: 2}\n"
                                "    - {from: Bray, to: Cole}\n"
                                "    - {from: Cole, to: Dale}\n"
                                "    - {from: Bray, to: Eyot, length: 3, kind: river}\n"
                                "    - {from: Eyot, to: Dale}\n"
                                "  fortresses: [Cole]\n"
                                "  armies:\n"
                                "    English:\n"
                                "      commanders: [Lord Red, Sir Rufus]\n"
                                "      elements:\n"
                                "        Host:\n"
                                "          square: Acre\n"
                                "          regiments:\n"
                                "            Guards: {type: foot men-at-arms, grade: veteran}\n"
                                "            Yeomen: {type: archers}\n"
                                "            Levies: {type: foot sergeants, grade: raw}\n"
                                "            Riders: {type: mounted sergeants}\n"
                                "      holds: [Acre]\n"
                                "      depots: [Acre]\n"
                                "      goals: &goals {towns: {kind: hold, places: [Acre, Bray, Cole, Dale]}}\n"
                                "    French:\n"
                                "      commanders: [Lord Blue, Sir Azure]\n"
                                "      elements:\n"
                                "        Army:\n"
                                "          square: Dale\n"
                                "          regiments:\n"
                                "            Knights: {type: mounted men-at-arms}\n"
                                "            Bowmen: {type: crossbows}\n"
                                "        Watch:\n"
                                "          square: Cole\n"
                                "          regiments:\n"
                                "            Wardens: {type: foot sergeants}\n"
                                "      holds: [Cole, Dale]\n"
                                "      depots: [Dale]\n"
                                "      goals: *goals\n";

#define open_war(...) table_open_text(small_war, (const char *const[]){__VA_ARGS__, NULL})

/* As if every one of the side's elements had just passed its throw. */
static inline void may_move(int side)
{
    table.state->phase = PHASE_MOVE;
    table.state->side = (int8_t)side;
    for (int i = 0; i < table.state->elements.count; i++) {
        Element *element = &table.state->elements.at[i];
        element->ready = side_of(table.settings, i) == side && element->status == STATUS_MARCHING;
    }
}

/* Gives one side's order and then, unless the turn is over, goes on to any battle that comes of it. */
static inline const char *go(int side, const char *order)
{
    may_move(side);
    const char *log = table_step(order, "");
    if (campaign_battles_due(table.settings, table.state).count > 0) {
        table.state->phase = PHASE_BATTLES;
        table_step("", "");
        assert_int_equal(table_pending(), DECIDER_BATTLE);
    }
    return log;
}

/* The throws with which a side's turn opens. */
static inline const char *open_turn(int side, const char *script)
{
    table.state->phase = PHASE_THROW;
    table.state->side = (int8_t)side;
    return table_step("", script);
}

static inline const char *end_turn(void)
{
    table.state->phase = PHASE_BATTLES;
    return table_step("", "");
}

static inline Battle briefing(void)
{
    Battle battle;
    table.rules->campaign->battle(table.settings, table.state, &table.arena, &battle);
    return battle;
}

/* As the roster tells of a regiment or a commander. */
static inline const char *standing_of(const char *name)
{
    NominalRoll roll = {0};
    table.rules->campaign->roll(table.settings, table.state, &table.arena, &roll);
    EACH (const RollEntry, one, roll)
        if (strcmp(one->name, name) == 0)
            return one->standing;
    return "";
}
