/* What the player has said of a type of unit, so that it can fight under any rules: "good foot". */
#pragma once

#include "base/text.h"
#include "wargame/kinds.h"

typedef struct {
    UnitKind kind;
    Quality quality;
} Rating;

/* A kind, with or without a quality before or after it. */
bool rating_read(Arena *arena, const char *typed, Rating *rating, Error *error);
/* "good foot", or for the average just "foot". */
const char *rating_text(Arena *arena, Rating rating);
/* The same for typed text, which may be empty. Null on failure. */
const char *rating_tidy(Arena *arena, const char *typed, Error *error);
