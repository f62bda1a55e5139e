/* The player's figures, and the games that they have played. Whatever returns JSON returns a new reference. */
#pragma once

#include "store/store.h"

enum { MOST_HOLDINGS = 2000, MOST_OWNED = 999, LONGEST_LABEL = 100, LONGEST_NOTES = 1000 /* bytes */ };

/* A list of {army, type, painted, unpainted, notes}, with any `fights_as`, in the player's order. */
json_t *store_holdings(Store *store, Error *error);
/* Takes the place of them all. Between store_begin and store_end. */
bool store_set_holdings(Store *store, const json_t *holdings, Error *error);

/* Oldest first, as {entry, game, rules, title, date, kind}. The kind is "saved", for a finished game in which a person
 * took a side; "deleted", for one that was; or "away". Only the last two have an `entry`, and only the first a `game`.
 * Copies of one game, by import or by a branch after its end, count once. */
json_t *store_plays(Store *store, Error *error);
/* Only the last two kinds, as they are kept: {rules, title, date, mark}. A deleted game's `mark` is the same in every
 * copy of it, and any other's is null. */
json_t *store_kept_plays(Store *store, Error *error);
/* From {rules, title, date}, and any `mark`, which must be new. */
bool store_add_play(Store *store, const json_t *play, Error *error);
/* Counts a campaign's battle that was fought under the player's own book, from its step's `settled`. */
bool store_count_battle(Store *store, GameId game, const json_t *settled, Error *error);
bool store_forget_play(Store *store, const char *entry, Error *error);
/* For bulk_delete, before the game goes. */
bool store_remember_play(Store *store, GameId game, Error *error);
