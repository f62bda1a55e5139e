/* What a card's compiled steps hold, beyond a rulebook's. Only those who compile, play or word them need this. */
#pragma once

#include "rules/book/book.h"
#include "scenario/cards/cards.h"

/* Step.manner for the loop of an entry that picks its pieces. */
enum { EACH_PICKED = EACH_ANYONE + 1 };

/* Step.manner for reinforcements, unless it is a Compass; and their Step.subject, unless it is a type. */
enum { EDGE_OWN = COMPASS_POINTS, EDGE_ENEMY, EDGE_FLANK, EDGE_ANY, ANY_TYPE = -1 };

/* Trait.slot for what a unit keeps, unless it is one of the cards' markers; and for a setting, unless it is a tally. */
enum { KEPT_IN_RECORD = -1, KEPT_LEADER = -2 };

/* names.c. Fills in what the game has for cards to speak of, and the markers that these ones name. */
Rulebook *cards_declare(Arena *arena, const Scenario *scenario, HouseCards *cards);
