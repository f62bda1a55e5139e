/* Looking over all the games at once, and putting them in order. Whatever returns JSON returns a new reference. A
 * damaged record stops none of these. */
#pragma once

#include "store/store.h"

/* The numbers of some games. */
typedef struct {
    GameId first, last;
} GameRange;

#define ALL_GAMES ((GameRange){1, INT64_MAX})

/* Whether it has never held a game, so that every number is still to be had. */
bool survey_is_unused(Store *store, bool *unused, Error *error);

/* The games' numbers, with the one that was played last at the end. */
json_t *survey_order(Store *store, Error *error);
/* The same as {game, at}, with the time of each one's last step. */
json_t *survey_order_with_times(Store *store, Error *error);
/* Puts a game at the end of that order. Between store_begin and store_end. */
bool survey_put_last(Store *store, GameId game, Error *error);

/* Each game as {game, revision, origin, edited}. `origin` is a text that all copies and branches of a game share.
 * `edited` is false if survey_edits would find nothing. */
json_t *survey_games(Store *store, GameRange range, Error *error);
/* Each edit to a game's report or casualties as {what, words}: texts that differ whenever its place, or its wording,
 * does. */
json_t *survey_edits(Store *store, GameId game, Error *error);
/* Each photo as {game, origin, what, words}: the last two are made of its step and size, and of its caption. */
json_t *survey_photos(Store *store, GameRange range, Error *error);
