/* A battle under the player's own book: a campaign's, and the markers of any. In a campaign it is a battle on the
 * screen like any other, but that its scenario is made for it, and is saved with each of its steps. */
#pragma once

#include "umpire/game.h"
#include "umpire/run.h"

/* Fights the pending battle by the moves, ranges and markers of a scenario whose rules have a clerk. Answering "book"
 * does the same with the usual ones. */
bool game_fight_by_book(Game *game, const Scenario *book, Error *error);
/* Adds a marker in the player's own words. A unit that has one which `halts` it is told to rally. */
bool game_add_marker(Game *game, const char *typed, bool halts, Error *error);

/* The rest are for umpire/ alone. */

/* `book` may be null. */
bool own_book_open(Run *run, const Scenario *book, Error *error);
/* Gives its opening position the terrain of the briefing, where that is diced on the table. */
void own_book_take_terrain(const Run *run, State *state);
/* Before the result goes back: notes the casualties, unless the player has, and the name of the book. */
void own_book_close(Run *run);
