/* Matching names as people type them. Text is *folded* (lower case, no accents) where it enters the program, by
 * scenario/fold.h; what is here compares folded text, and needs only libc. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *text; /* as its author wrote it */
    const char *key;  /* folded, with hyphens for spaces */
} Name;

/* Like strcmp, but blind to ASCII case, spaces, hyphens, underscores and apostrophes, except between digits. */
int name_compare(const char *a, const char *b);

static inline bool name_matches(const char *a, const char *b)
{
    bool small_letters = *a >= 'a' && *b >= 'a'; /* most names differ in their first */
    return (!small_letters || *a == *b) && name_compare(a, b) == 0;
}

/* The same, but either may have an s at its end that the other lacks. */
bool name_matches_but_for_plural(const char *a, const char *b);

/* The place of a name in a list that ends with null, or -1. */
int name_find(const char *const *names, const char *wanted);

/* Finds what was probably meant. Start with {.typed = ...}, and offer it every known name. */
typedef struct {
    const char *typed;
    const char *nearest;
    int distance;
    int offered;
    char known[240]; /* the names so far, as long as they fit */
    bool too_many;
} Guess;

void guess_offer(Guess *guess, const char *name);
/* Whether the nearest name is near enough to be a slip of the fingers. */
bool guess_is_close(const Guess *guess);
/* Ends a message with the likely fix: the near name, or else the known ones. Always false. */
bool guess_advise(const Guess *guess, Error *error);
/* As fail, with that advice. */
#define fail_guessing(error, guess, ...) \
    (error_set(error, ERROR_INPUT, NULL, __VA_ARGS__), guess_advise(guess, error), false)

/* The place of a name in a list that ends with null, or an error that says it is not `what` ("a player"). */
bool name_choose(const char *const *names, const char *typed, const char *what, int *index, Error *error);
