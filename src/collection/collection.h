/* What the player owns, in units of each type. docs/real-figures.md describes it. */
#pragma once

#include "base/name.h"
#include "base/text.h"
#include "store/collection.h"

/* The text is printable and on one line, with single spaces and none at either end. */
typedef struct {
    Name army; /* the sides that it can serve, with / between them; empty for any */
    Name type;
    int painted, unpainted;
    const char *notes;
    const char *fights_as; /* as rating_text has it; empty if the player has not said */
} Holding;

/* Starts as {arena}. No two holdings have the same army and type. */
typedef struct {
    Arena *arena;
    VECTOR(Holding) holdings;
} Collection;

/* Typed text as a holding or the tally keeps it, or null if it is too long. `what` begins the message: "The type". */
const char *collection_tidy(Arena *arena, const char *what, const char *typed, size_t longest, Error *error);
/* A holding with no units yet. */
bool holding_new(Arena *arena, const char *army, const char *type, const char *notes, Holding *holding, Error *error);
/* Whether its army is that side, or takes it in. */
bool holding_serves(const Holding *holding, Name side);
/* Whether two are the same to the letter. Either may be null. */
bool holding_equal(const Holding *a, const Holding *b);
json_t *holding_json(const Holding *holding);
/* Whether an army's name is one that pieces of terrain are listed under. */
bool collection_is_terrain(const char *army);
/* Whether text is such as a spreadsheet puts beside a sum. No type may be. */
bool collection_is_total(const char *folded);
/* The one with the same army and type, or null. */
Holding *collection_find(const Collection *collection, const Holding *like);
/* Adds it, or puts it in the place of the one with its army and type. */
bool collection_put(Collection *collection, const Holding *holding, Error *error);

json_t *collection_json(const Collection *collection);
/* The reverse, into an empty collection. */
bool collection_from_json(Collection *collection, const json_t *rows, Error *error);
/* With a byte-order mark, without which Excel garbles accents. It reads back as exactly the same collection. */
const char *collection_as_csv(const Collection *collection);
bool collection_load(Collection *collection, Store *store, Error *error);

typedef bool CollectionChange(Collection *collection, void *how, Error *error);

/* Loads it into an empty collection, changes it and saves it, in one transaction. */
bool collection_update(Collection *collection, Store *store, CollectionChange *change, void *how, Error *error);
/* A change has `type`, and any of `army`, `painted`, `unpainted`, `notes` and `fights_as`; what it leaves out stays.
 * With `was`, an {army, type}, that holding is renamed. With `remove`, it is taken away. */
bool collection_change(Store *store, json_t *change, Error *error);
