/* The odds of the orders in a game, for a player to read, or a program. */
#pragma once

#include "draw/page.h"
#include "view/prompt.h"

/* Of one order, typed as it would be to give it; or, if the text is empty, of every listed order that
 * is left to chance. The game is not touched. */
bool odds_of_typed(const View *view, const char *typed, Offers *offers, Error *error);
void odds_orders_words(Page *page, const Offers *offers);
Sheet odds_orders_figures(Arena *arena, const Offers *offers);
json_t *offer_json(const Offer *offer);
json_t *offers_json(const Offers *offers);
/* An order as it would be offered, with its odds, or else {legal, reason}: a client asks about many while a piece is
 * dragged. */
json_t *odds_preview(const View *view, const char *typed);
