/* What house-rule cards have to remember about a game, and when they fall due. */
#pragma once

#include "scenario/cards/cards.h"

/* Flat, like a position. */
typedef struct {
    int battles, victories[SIDES];        /* so far */
    int victor;                           /* of the last battle */
    LIST(int, SIDES *MOST_UNITS) engaged; /* the pieces in the latest battle */
    uint32_t due;                         /* a bit for each card that waits to be played */
    int tallies[MOST_HOUSE_CARDS];        /* each under the first card that names it */
} House;

/* For a game's opening position or, given null, with nothing due. */
House house_new(const Scenario *scenario, const State *opening);
/* When the cards themselves change: those that stay are still due, and the tallies that stay keep their counts. */
void house_carry(House *house, const Scenario *before, const Scenario *after);

/* Each marks the cards that fall due. */
void house_after_step(House *house, const Scenario *scenario, int turn_before, const State *after);
void house_before_battle(House *house, const Scenario *scenario, const State *state);
void house_after_battle(House *house, const Scenario *scenario, int victor);
/* The card to play next, while any is due. */
int house_next_card(const House *house, const Scenario *scenario);
