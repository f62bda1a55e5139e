/* The JSON that programs read. docs/json.md gives each key; keys may be added, but never removed or changed. */
#pragma once

#include "api/prompt.h"
#include "lab/sim.h"
#include "umpire/game.h"

/* Where a game stands, with the events that led there. Borrows `events`, which may be null for none. */
json_t *answer_game(const Game *game, json_t *events);
json_t *answer_odds(const Odds *odds);
json_t *answer_offer(const Offer *offer);
json_t *answer_offers(const Offers *offers);
json_t *answer_sim(const Scenario *scenario, const SimPlan *plan, const Tally *tally);
json_t *answer_listing(const Listing *listing);
/* What `check` says of a sound scenario. */
json_t *answer_checked(const Scenario *scenario);
