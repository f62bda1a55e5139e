/* How much there is of each thing that a backup holds. */
#pragma once

#include "base/text.h"

#include <jansson.h>

typedef enum {
    KEPT_GAMES,
    KEPT_STEPS,
    KEPT_PHOTOS,
    KEPT_EDITS, /* to a report, or to a battle's casualties */
    KEPT_SCENARIOS,
    KEPT_FILES, /* any others in the scenarios folder */
    KEPT_HOLDINGS,
    KEPT_PLAYS,
    KEPT_VERSIONS, /* of scenarios and rulebooks */
    KEPT_KINDS
} Kept;

typedef struct {
    long long of[KEPT_KINDS];
} Amounts;

/* Its name in JSON. */
const char *amounts_key(Kept kind);
long long amounts_total(const Amounts *amounts);
json_t *amounts_json(const Amounts *amounts);
/* Whatever is missing, or is no count, is 0. */
Amounts amounts_from_json(const json_t *json);
/* "3 games, 140 steps and 2 photos" */
const char *amounts_words(Arena *arena, const Amounts *amounts);

/* Sentences of which there may be any number. Starts as {arena}. */
typedef struct {
    Arena *arena;
    Strings first;
    int more;
} Remarks;

void remarks_add(Remarks *remarks, const char *sentence);
#define remark(remarks, ...) remarks_add(remarks, arena_format((remarks)->arena, __VA_ARGS__))
/* Adds the first of them to a list, and a count of the rest. */
void remarks_tell(const Remarks *remarks, json_t *list);
