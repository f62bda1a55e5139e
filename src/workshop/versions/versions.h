/* The versions of the player's scenarios and rulebooks. The file is the truth, and its history follows it: a version is
 * kept after the file is written, so whatever a crash or a full disk leaves out is made good when it is next noted.
 * Versions are numbered from 1. JSON that is returned lasts as long as the arena, and is null on failure. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/source.h"
#include "store/versions.h"

typedef struct {
    Arena *arena;
    Store *store;
    const char *folder; /* of the player's own files */
} Archive;

/* Stands where a version's number would, for the built-in scenario or rulebook that a file began as. */
enum { VERSION_ORIGINAL = 0 };

/* How a file came to be as it is. */
typedef enum { BY_SAVING, BY_OTHER_HANDS, BY_FOLLOWING, BY_RESTORING } Cause;

/* keep.c */

/* Keeps a version of the file with this name, if it reads or plays otherwise than its latest. A built-in scenario has
 * none. */
bool versions_note(const Archive *archive, const char *name, Cause cause, Error *error);
/* The same for each file that has versions, and whose text has changed. */
bool versions_note_all(const Archive *archive, Cause cause, Error *error);
/* Takes the place of any that a version had. */
bool versions_remark(const Archive *archive, const Source *file, int number, const char *remark, Error *error);

/* files.c */

/* Once a file has been renamed, or deleted. */
bool versions_follow(const Archive *archive, const char *name, const char *to, Error *error);
bool versions_set_aside(const Archive *archive, const char *name, Error *error);
/* Writes a version's text into the file, whose folder_version must be `seen`, and keeps that as a new version. It fails
 * if the file as it stands cannot first be kept. `note` is a sentence if it does not play as it did, or else null. */
bool versions_restore(const Archive *archive, Source *file, const char *seen, int number, const char **note,
                      Error *error);
/* The files that are gone and whose versions are not, the latest first. Each has a number, as `deleted`. */
json_t *versions_deleted(const Archive *archive, Error *error);
/* Under its old name or, if that is taken, the same with a number. */
bool versions_bring_back(const Archive *archive, int deleted, Source *file, Error *error);
bool versions_forget(const Archive *archive, int deleted, Error *error);

/* games.c */

/* Counts a game that has just begun for the scenario's file, if that is the player's own, and for their rulebooks that
 * it uses. */
bool versions_count_game(const Archive *archive, const Source *scenario, GameId game, Error *error);

/* list.c */

/* As docs/programmers/routes.md gives them. The file is noted first. */
json_t *versions_list(const Archive *archive, const Source *file, Error *error);
json_t *versions_text(const Archive *archive, const Source *file, int number, Error *error);
json_t *versions_compare(const Archive *archive, const Source *file, int before, int after, Error *error);

/* trial.c */

/* Stands for the usual choice: the latest version, and before that the last which plays otherwise, or the original. */
enum { VERSION_USUAL = -1 };

typedef struct {
    const Scenario *before, *after;
    json_t *about; /* which they are, and on what table: for the player, and for versions_keep_verdict */
} VersionTrial;

/* Two versions as the lab is to play them, which last as long as the arena. A rulebook's are put on a scenario that
 * uses it, if there is one. */
bool versions_prepare_trial(const Archive *archive, const Source *file, int before, int after, VersionTrial *trial,
                            Error *error);
/* `words` is the lab's verdict, as a list of sentences. One from more games on the same question is left in place. */
bool versions_keep_verdict(const Archive *archive, const Source *file, const json_t *about, int64_t games,
                           const json_t *words, Error *error);
