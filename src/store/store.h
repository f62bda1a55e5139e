/* Saved games, in one SQLite database. A game is a header and a list of steps, each a JSON object
 * (umpire/save/format.h). Steps are only ever added, so whoever adds a revision first has it, and nothing saved is ever
 * overwritten. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <jansson.h>

typedef struct Store Store;
typedef int64_t GameId;

/* Makes the folder of saved games, if it is not there. */
bool store_make_home(const char *folder, Error *error);
/* Without `create`, a folder that holds no database yet opens as an empty store, and is left as it is. */
Store *store_open(const char *folder, bool create, Error *error);
/* Each of these is gone once it is closed. A temporary one moves from memory to a file with no name as it grows. */
Store *store_open_in_memory(Error *error);
Store *store_open_temporary(Error *error);
void store_close(Store *store);
/* The folder that it was opened in; null for one that has none. */
const char *store_home(const Store *store);
/* Whether it is a file that is still in its place, and that nothing else has written to since it was opened. */
bool store_is_untouched(Store *store);
/* Whether a path leads to the database in that folder. */
bool store_is_file(const char *folder, const char *path);
/* Every database that may ever be opened in the folder: the games, and the copy made before each upgrade. */
Strings store_database_names(Arena *arena);

/* Writing goes between these. store_end keeps all of it on disk if `keep`, or else none, and says which. */
bool store_begin(Store *store, Error *error);
bool store_end(Store *store, bool keep, Error *error);
bool store_add_game(Store *store, const json_t *header, GameId *game, Error *error);
/* ERROR_CONFLICT if the game already has that revision. */
bool store_add_step(Store *store, GameId game, const json_t *step, Error *error);
bool store_add_steps(Store *store, GameId game, const json_t *steps, Error *error);

/* The game with a typed number or, given null, the one played last, preferring one that is unfinished. */
bool store_find(Store *store, const char *typed, GameId *game, Error *error);
bool store_last_revision(Store *store, GameId game, int *revision, Error *error);

/* Each of these returns a new reference. */
json_t *store_header(Store *store, GameId game, Error *error);
json_t *store_step(Store *store, GameId game, int revision, Error *error);
json_t *store_last_step(Store *store, GameId game, Error *error);
/* Every game, oldest first, as {game, title, scenario, started, played, revision, status, result}. */
json_t *store_games(Store *store, Error *error);
/* Just one of them. */
json_t *store_game(Store *store, GameId game, Error *error);
/* As store_games, but only the finished or unfinished ones that were played last, the latest first. */
json_t *store_latest_games(Store *store, bool finished, int most, Error *error);

/* Each step that goes back to an earlier one, as {revision, back_to}. */
json_t *store_undos(Store *store, GameId game, Error *error);

/* The parts of a header that change. A branch inherits only the `casualties` of its own battles. */
#define HEADER_REPORT "report"
#define HEADER_CASUALTIES "casualties"
/* {copy}, counted from 1, in a game that was restored beside another that began as it did. Lists add that to its title.
 */
#define HEADER_RESTORED "restored"

/* Always an object, which is empty if the header has none there. */
json_t *store_header_part(Store *store, GameId game, const char *part, Error *error);
bool store_set_header_part(Store *store, GameId game, const char *part, const json_t *object, Error *error);

typedef bool StepVisitor(void *context, json_t *step, Error *error);

/* Shows `visit` each step from revision `first` to `last`, until it fails. The database is not locked meanwhile. */
bool store_each_step(Store *store, GameId game, int first, int last, StepVisitor *visit, void *context, Error *error);
/* The same without their positions and battles, which are most of what there is to read. */
bool store_skim_steps(Store *store, GameId game, int first, int last, StepVisitor *visit, void *context, Error *error);
