/* The versions of the player's scenarios and rulebooks. A history is the versions under one key, oldest first. The key
 * is a file's name or, with a slash and a mark after that, the name that a deleted file had. A version is a short
 * record, which docs/programmers/json.md gives, and its contents. All JSON here lasts as long as the arena. */
#pragma once

#include "store/store.h"

enum { LONGEST_REMARK = 2000 /* bytes */ };

typedef struct {
    int64_t row;
    json_t *record; /* empty if it is damaged */
} Version;

typedef VECTOR(Version) VersionList;

typedef struct {
    const char *text;
    const char *scenario; /* as scenario_to_json writes it; empty if the text could not be played */
} VersionContents;

typedef struct {
    const char *key;
    int count;
    Version latest;
} History;

typedef VECTOR(History) Histories;

/* With the one that was added to last at the end. */
bool store_histories(Store *store, Arena *arena, Histories *histories, Error *error);
/* Those that have a version with this id, with only their keys. */
bool store_histories_with(Store *store, Arena *arena, const char *id, Histories *histories, Error *error);
bool store_versions(Store *store, Arena *arena, const char *key, VersionList *versions, Error *error);
bool store_version_contents(Store *store, Arena *arena, Version version, VersionContents *contents, Error *error);
/* The numbers of the games that began at any of these times, in order. */
json_t *store_games_started(Store *store, Arena *arena, const json_t *times, Error *error);

/* These go between store_begin and store_end. */
bool store_add_version(Store *store, const char *key, const json_t *record, VersionContents contents, Error *error);
bool store_change_version(Store *store, Version version, Error *error);
bool store_move_versions(Store *store, const char *key, const char *to, Error *error);
bool store_forget_versions(Store *store, const char *key, Error *error);

/* Whether it is a record that Sandtable could have kept. */
bool version_is_sound(const json_t *record);
/* Unless it has one on the same question from as many games. Returns whether it did. */
bool version_add_verdict(json_t *record, const json_t *verdict);
/* The place of the one with this id, or -1. */
int history_place(VersionList versions, const char *id);
/* The name of the file that a key is for, or was. */
const char *history_name(Arena *arena, const char *key);
/* A new key, for the history of a file that is gone. */
const char *history_aside(Arena *arena, const char *key);
