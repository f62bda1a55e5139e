/* A restore on its way. The file is first read through and checked, and only a summary of it is kept. Each game or file
 * that is wanted is then read again. For backup/restore/ alone. */
#pragma once

#include "backup/backup.h"
#include "backup/files.h"
#include "backup/inventory.h"
#include "store/versions.h"
#include "umpire/save/fingerprint.h"
#include "umpire/save/lines.h"

/* Where a line begins. */
typedef struct {
    fpos_t position;
    int line;
} Bookmark;

typedef struct GameThere GameThere;

typedef struct {
    GameId id;
    /* Only the header is read, and there is no inventory, unless the backup has a game with the same origin. */
    Fingerprint print;
    json_t *inventory;
    GameThere *match;
} GameHere;

struct GameThere {
    Bookmark bookmark;
    GameId number; /* that it had, or 0 */
    const char *played;
    Fingerprint print; /* of its header and the number of its steps, and no more unless it has kin */
    json_t *inventory;
    const json_t *kin; /* the games here with the same origin, as likeness_game_at takes them; or null */
    GameHere *match;
    GameId id;  /* here, once it has been restored */
    bool moved; /* it has been added or carried on */
};

typedef enum { FILE_WAITING, FILE_IN_HAND, FILE_PLACED, FILE_LEFT_OUT } FileStage;

/* A file of the scenarios folder, here or in the backup. */
typedef struct FileAbout {
    OwnFile file;
    const char *digest; /* of its bytes */
    const char *gist;   /* a digest of its text, less its references; null if it cannot be read */
    Strings references; /* the names that it gives to other scenarios */
    Bookmark bookmark;
    FileStage stage;
    const struct FileAbout *placed; /* the file here that stands for it */
} FileAbout;

typedef VECTOR(FileAbout *) FilesAbout;

typedef struct {
    Bookmark bookmark;
    const char *key, *id;
} VersionThere;

typedef struct {
    Arena *arena;
    Store *store;
    const char *home;
    BackupFile from;
    Reader reader;

    VECTOR(GameHere) games_here;
    json_t *by_origin;       /* lists of places in `games_here` */
    VECTOR(GameThere) games; /* the one that was played last is at the end */
    FilesAbout files;
    VECTOR(VersionThere) versions;
    json_t *holdings, *plays;
    const char *date; /* of the backup; null for an export */

    json_t *inventory; /* of what is now both here and in the backup */
    Amounts added, already_here;
    json_t *carried_on, *parted; /* lists of games' numbers */
    Remarks progress;
    struct {
        Remarks games, files, lines;
    } differences;
} Restore;

/* read.c */
bool restore_read(Restore *restore, Error *error);
/* Each reads one thing again. The store is a temporary one, for the caller to close. */
Store *restore_fetch_game(Restore *restore, const GameThere *game, GameId *id, Error *error);
bool restore_fetch_file(Restore *restore, const FileAbout *file, Arena *arena, Source *source, Error *error);
/* What it gives lasts until the next line is read. */
bool restore_fetch_version(Restore *restore, const VersionThere *version, const json_t **record,
                           VersionContents *contents, Error *error);

/* likeness.c */
bool likeness_look_here(Restore *restore, Error *error);
/* Of one that has just been read into a store of its own. */
bool likeness_study(Restore *restore, Store *store, GameId id, GameThere *game, Error *error);
GameHere *likeness_game_at(const Restore *restore, const json_t *place);

/* match.c: which game here is which in the backup. */
void match_games(Restore *restore);
/* For one with no match: 0, or else the `copy` that will tell it from the game here with which it has parted ways. */
int match_copy_number(const Restore *restore, const GameThere *game);

/* games.c */
bool restore_games(Restore *restore, Error *error);
/* extras.c: gives a game here the photos, captions and edits that it lacks. `title` is for remarks. */
bool restore_extras(Restore *restore, Store *from, GameId game, GameId here, const char *title, Error *error);
/* order.c: puts the games that have `moved` among the others, by when they were played. */
bool restore_order(Restore *restore, Error *error);
/* scenarios.c */
bool restore_files(Restore *restore, Error *error);
/* versions.c, once the files are placed */
bool restore_versions(Restore *restore, Error *error);
/* collection.c */
bool restore_collection(Restore *restore, Error *error);
bool restore_tally(Restore *restore, Error *error);

/* references.c */
FileAbout *references_study(Arena *arena, OwnFile file, const Source *source);
/* The file that a reference leads to, as source_find would find it; or null. */
FileAbout *references_follow(FilesAbout files, const FileAbout *from, const char *reference);
/* Gives a source other references: one for each that it has, or null to leave that as it is. */
void references_change(Arena *arena, Source *source, const char *const *references);
