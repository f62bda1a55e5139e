/* The odds of the orders in a game, for a player to read, or a program. */
#pragma once

#include "draw/page.h"
#include "view/prompt.h"

/* Of one order, typed as it would be to give it; or, if the text is empty, of every listed order that
 * is left to chance. The game is not touched. */
bool odds_of_typed(const Game *game, const char *typed, Arena *arena, Offers *offers, Error *error);
void odds_orders_words(Page *page, const Offers *offers);
Sheet odds_orders_figures(Arena *arena, const Offers *offers);
