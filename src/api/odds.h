/* Odds for a player to read, or a program: of dice notation, and of the orders in a game. */
#pragma once

#include "api/prompt.h"
#include "draw/page.h"
#include "lab/calculator.h"

/* odds_dice.c */
json_t *odds_dice_json(const Calculation *calculation);
/* With a bar chart. */
void odds_dice_words(Page *page, const Calculation *calculation);
/* Every value, as one table for csv_of_sheet. */
Sheet odds_dice_figures(Arena *arena, const Calculation *calculation);

/* odds_orders.c. Of one order, typed as it would be to give it; or, if the text is empty, of every listed order that
 * is left to chance. The game is not touched. */
bool odds_of_typed(const Game *game, const char *typed, Arena *arena, Offers *offers, Error *error);
void odds_orders_words(Page *page, const Offers *offers);
Sheet odds_orders_figures(Arena *arena, const Offers *offers);

/* For both. A bar of up to `width` columns, for a share from 0 to 1. */
const char *odds_bar(Arena *arena, double share, int width);
