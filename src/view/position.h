/* The JSON that programs read. docs/programmers/json.md gives each key; keys may be added, but never removed or
 * changed. */
#pragma once

#include "umpire/game.h"
#include "view/prompt.h"

/* Where a game stands, with the events that led there. Borrows `events`, which may be null for none. */
json_t *answer_game(const Game *game, json_t *events);
json_t *answer_odds(const Odds *odds);
json_t *answer_offer(const Offer *offer);
json_t *answer_offers(const Offers *offers);
