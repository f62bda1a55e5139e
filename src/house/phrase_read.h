/* Reading a phrase from folded text, and checking that its parts are of the right kinds. The first mistake sticks:
 * from then on nothing is read, and everything gives NO_PHRASE. */
#pragma once

#include "base/name.h"
#include "house/phrase.h"

enum { MOST_PHRASE_DEPTH = 100 };

typedef struct PhraseReader PhraseReader;

/* What a host makes of the words that it knows. */
typedef struct {
    /* Reads the name, or the dice, that comes next. */
    PhraseId (*name)(PhraseReader *reader);
    /* Reads any such words as "is beside target" that follow a piece or a place; or else gives NO_PHRASE. */
    PhraseId (*relation)(PhraseReader *reader, PhraseId subject);
    /* The number that some dice show. */
    PhraseId (*thrown)(PhraseReader *reader, PhraseId dice);
} Vocabulary;

/* A host's own struct begins with one. */
struct PhraseReader {
    const Vocabulary *vocabulary;
    Arena *arena;
    Phrases *phrases;
    Error *error;
    bool failed;
    const char *at; /* what is still to be read or, after a mistake, where that is */
    int depth;
};

/* Puts in the phrases that are always there. */
void phrases_begin(Arena *arena, Phrases *phrases);

/* It lasts until the next is added. */
static inline Phrase *phrase_at(const PhraseReader *reader, PhraseId id)
{
    return &reader->phrases->at[id];
}

PhraseId phrase_add(PhraseReader *reader, Phrase phrase);
PhraseId phrase_number(PhraseReader *reader, Kind kind, int number);
/* Checks the kinds of its two parts. */
PhraseId phrase_join(PhraseReader *reader, Op op, PhraseId left, PhraseId right);
PhraseId phrase_not(PhraseReader *reader, PhraseId flag);
PhraseId phrase_if(PhraseReader *reader, PhraseId when, PhraseId then, PhraseId otherwise);
/* The phrase as that kind, if it can be taken for one: dice are thrown for a number, and a piece stands for its place.
 */
PhraseId phrase_as(PhraseReader *reader, PhraseId id, Kind kind);
/* "a number", "yes or no". */
const char *phrase_kind_words(Kind kind);

/* Reads all that is left. */
PhraseId phrase_read(PhraseReader *reader);
/* For a vocabulary: as much as makes a condition with no "or" in it, or one number or name. */
PhraseId phrase_read_conditions(PhraseReader *reader);
PhraseId phrase_read_single(PhraseReader *reader);
/* Whether `subject` is any of those of its choices that come next: "foot or horse". */
PhraseId phrase_read_choices(PhraseReader *reader, PhraseId subject);

/* How many letters of what comes next are this name, or 0. */
int phrase_match(const PhraseReader *reader, const char *name);
/* Moves past some words or a sign, if they come next. */
bool phrase_take(PhraseReader *reader, const char *words);
void phrase_skip(PhraseReader *reader, int letters);
/* The word that comes next, for a message. */
const char *phrase_next_word(const PhraseReader *reader);

/* Notes a mistake at what comes next, unless there has been one. */
#define phrase_fail(reader, ...) \
    ((reader)->failed ? (void)0 : error_set((reader)->error, ERROR_INPUT, NULL, __VA_ARGS__), (reader)->failed = true, \
     (PhraseId)NO_PHRASE)
/* The same, with the likely fix. */
#define phrase_fail_guessing(reader, guess, ...) \
    ((reader)->failed ? false : fail_guessing((reader)->error, guess, __VA_ARGS__), (reader)->failed = true, \
     (PhraseId)NO_PHRASE)
