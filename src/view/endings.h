/* How the games in a list ended, in their rule sets' own words. */
#pragma once

#include "store/store.h"

/* Takes the store's list of games. A step of release 1 does not say how its game ended, so such a game is opened. */
void endings_complete(Store *store, json_t *games);
