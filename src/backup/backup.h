/* All that a player has, as one file: making it, restoring it, and knowing what is not yet in one.
 * docs/programmers/json.md gives the file and these objects, each of which is a new reference and has its `words`.
 * `home` is the folder of saved games and the player's own scenarios. */
#pragma once

#include "base/arena.h"
#include "store/store.h"

#include <stdio.h>

enum { BACKUP_FORMAT = 1 };

/* For a file that is made today, without its ending. */
const char *backup_name(Arena *arena);
#define BACKUP_ENDING ".jsonl"

/* Writes all that is sound, and gives the file's last line. It changes nothing. */
json_t *backup_write(Store *store, const char *home, FILE *file, Error *error);
/* Notes that the file with this last line has reached the player, and says what it holds. It is no failure if the note
 * cannot be kept. */
json_t *backup_saved(const char *home, const json_t *last_line, Error *error);
/* What is in no backup. */
json_t *backup_status(Store *store, const char *home, Error *error);

typedef struct {
    FILE *file;       /* a backup or an export; it is read twice, so a pipe is first copied */
    const char *name; /* for messages; may be null */
    bool trusted;     /* whoever asks could edit the scenarios folder itself: see folder_check_reach */
} BackupFile;

/* Adds whatever the file has and the player lacks. Nothing is added unless all of it is sound. After any later failure,
 * doing it again finishes it. */
json_t *backup_restore(Store *store, const char *home, BackupFile from, Error *error);
