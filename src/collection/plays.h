/* The games played under each rule set, for those who set out to play six games of six. */
#pragma once

#include "store/store.h"

enum { PLAYS_GOAL = 6 };

/* A list of {rules, title, plays}: each of the program's rule sets, and any others that the player has named. The most
 * played come first. store_plays gives the form of a play. */
json_t *plays_json(Store *store, Error *error);
/* A game played away from the screen. The title may be empty, and so may the date, for today. */
bool plays_add(Store *store, const char *rules, const char *title, const char *date, Error *error);
