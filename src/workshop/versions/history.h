/* One file's versions, and what each was when it was played. For workshop/versions/ alone. */
#pragma once

#include "store/rows.h"
#include "workshop/versions/versions.h"

/* A text as it could be played at one time, whatever has become of the files that it was made from. */
typedef struct {
    const char *text;
    const Scenario *scenario; /* null if it had a mistake */
} Snapshot;

/* history.c */

/* None, for a built-in scenario. */
bool history_read(const Archive *archive, const Source *file, VersionList *versions, Error *error);
bool history_check_number(VersionList versions, int number, Error *error);
/* It lasts as long as the arena. Null if it has a mistake. */
const Scenario *history_load(const Archive *archive, Source source);
/* Of a version, or of VERSION_ORIGINAL. */
bool history_snapshot(const Archive *archive, VersionList versions, int number, Snapshot *snapshot, Error *error);
/* Differs whenever the game does, and not for a change of title or the like. Empty for null. */
const char *history_plays(Arena *arena, const Scenario *scenario);
/* "version 3", "the original" */
const char *history_called(Arena *arena, int number);

/* original.c. An original is known by "scenario NAME" or "rulebook NAME". */

/* The one that a file extends or is a copy of, or null. */
const char *original_of(const Archive *archive, const Source *file, Snapshot now);
/* That of a history, or null. */
const char *original_in(VersionList versions);
/* Its scenario is null if this release has no such thing. */
Snapshot original_load(const Archive *archive, const char *original);

/* words.c: a line for each thing that differs. Both can be played. */
Strings history_changes(Arena *arena, Snapshot before, Snapshot after);

/* keep.c: as versions_note. `restores` is the id of the version that has been restored, or null. */
bool history_note(const Archive *archive, const char *name, Cause cause, const char *restores, Error *error);

/* files.c: gives a file with no versions those of one that is gone, if that ended with the same text. */
bool history_adopt(const Archive *archive, const Source *file, const char *digest, Error *error);

/* games.c: a list for each version. */
json_t *history_games(const Archive *archive, VersionList versions, Error *error);
