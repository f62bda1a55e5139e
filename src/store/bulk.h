/* Copying and deleting whole games. A game may be hundreds of megabytes, and only one window can write at a time, so
 * each of these works in short transactions and lets the others in between. Until the last, the game is unlisted, and
 * nothing finds it. Each does all of its work or none, and is not for use between store_begin and store_end. */
#pragma once

#include "store/store.h"

/* A new game with the same header, the same steps and photos up to `revision`, and then `steps`. */
bool bulk_branch(Store *store, GameId game, int revision, const json_t *steps, GameId *branch, Error *error);
/* Gives a game a new number in another store. */
bool bulk_copy(Store *from, GameId game, Store *to, GameId *copy, Error *error);
/* The same, but it has the number `wanted`, unless that is 0 or in use. */
bool bulk_copy_as(Store *from, GameId game, Store *to, GameId wanted, GameId *copy, Error *error);
/* Gives a game in another store, which has the same steps up to `revision`, all those after it. It is an ERROR_CONFLICT
 * if that game has moved on. This alone is one transaction however long: the game stays listed, and would play on by
 * itself from any step that is not a pause. */
bool bulk_extend(Store *from, GameId game, int revision, Store *to, GameId other, Error *error);
/* The disk gets its space back. If the game was finished, the tally keeps its place. */
bool bulk_delete(Store *store, GameId game, Error *error);
/* Removes what is left of any of the above that was killed. If it cannot, that is left for the next time. */
void bulk_clear_leftovers(Store *store);
