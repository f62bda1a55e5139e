/* A list of things that is small enough to keep, and by which one lot can be compared with another. It is a JSON object
 * with an object for each kind of thing, which has how many there are with each digest or, for a game, how many steps.
 * The digests of a game and of its photos and edits come after its number. */
#pragma once

#include "backup/amounts.h"
#include "store/survey.h"

/* Counts one more thing with these bytes. */
void inventory_add(json_t *inventory, Kept kind, const char *bytes, size_t size);
/* The same, given their text_digest. */
void inventory_add_digest(json_t *inventory, Kept kind, const char *digest);
/* The same for a line of the collection or the tally. */
void inventory_add_row(json_t *inventory, Kept kind, const json_t *row);
/* Adds games, with their photos and edits. */
bool inventory_add_games(json_t *inventory, Store *store, GameRange range, Error *error);
/* Adds all of the inventory of one game, which is now to have this number. */
void inventory_add_as(json_t *inventory, const json_t *game, GameId number);
/* A new one of just its photos and edits, in which their wording makes no difference. */
json_t *inventory_without_words(const json_t *inventory);
/* Adds whatever the other has that it lacks. */
void inventory_cover(json_t *inventory, const json_t *other);
/* What it has that the other lacks. The other may be null, or may have been written by anybody. */
Amounts inventory_beyond(const json_t *inventory, const json_t *other);
