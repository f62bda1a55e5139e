/* Phrases: the sums and conditions of a rule that a player has written, such as "unit.type.move + 1". They are read
 * once, by phrase_read.h, into trees in one array. What a name means is its host's affair: here it is only a *fact*. */
#pragma once

#include "base/text.h"

enum { MOST_PHRASES = 20000, MOST_PHRASE_VALUE = 1000000, MOST_VALUES_IN_HAND = 64 };

/* A place in the array. The first two are always there: NO_PHRASE stands for one that was left out, and comes to 0. */
typedef int16_t PhraseId;

enum { NO_PHRASE, PHRASE_YES };

/* Each is a whole number: a choice is its place among `choices`, a piece is where it stands, and dice are whatever
 * their host knows them by. */
typedef enum { KIND_NUMBER, KIND_FLAG, KIND_CHOICE, KIND_PLACE, KIND_PIECE, KIND_DICE } Kind;

typedef enum {
    OP_NUMBER,
    OP_VALUE, /* the value in hand at `number` */
    OP_FACT,
    OP_TERM, /* its first part, under a name */
    OP_IF,   /* its second part if the first holds, and otherwise its third */
    OP_NOT,
    OP_AND,
    OP_OR,
    OP_PLUS,
    OP_MINUS,
    OP_TIMES,
    OP_DIVIDE, /* rounding down */
    OP_LEAST,
    OP_GREATEST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_BELOW,
    OP_AT_LEAST,
    OP_ABOVE,
    OP_AT_MOST,
} Op;

typedef struct {
    uint8_t op, kind;
    PhraseId parts[3];
    int32_t number;
    /* The host's own. A phrase has all the `reads` and `whose` bits of its parts. */
    uint8_t fact, who, role;
    bool of_enemy;
    uint8_t reads, whose;
    uint8_t depth;
    int32_t work; /* the most phrases that are looked at to work it out */
    const char *name;
    const char *label;          /* for a value in hand that has better words than its name */
    const char *const *choices; /* folded; ends with null */
    const int32_t *table;       /* for OP_EQUAL, where each choice of its second part is among those of its first */
} Phrase;

typedef VECTOR(Phrase) Phrases;

/* Text with phrases in it: "<unit> cannot shoot." */
typedef struct {
    const char *text; /* and then any blank */
    PhraseId blank;
    bool plural; /* the blank is an s, unless the number before it was 1 */
} WordingPart;

typedef VECTOR(WordingPart) Wording;

typedef struct Scope Scope;

/* What phrases are worked out in. A host's own struct begins with one. */
struct Scope {
    const Phrase *phrases;
    int (*fact)(Scope *scope, const Phrase *phrase);
    bool divided_by_nought; /* which comes to 0 */
    int values[MOST_VALUES_IN_HAND];
};

/* For two numbers. No result is farther from 0 than MOST_PHRASE_VALUE. */
int phrase_apply(Scope *scope, Op op, int left, int right);
int phrase_work_out(Scope *scope, const Phrase *phrase);

static inline int phrase_value(Scope *scope, PhraseId id)
{
    const Phrase *phrase = &scope->phrases[id];
    return phrase->op == OP_NUMBER ? phrase->number
           : phrase->op == OP_FACT ? scope->fact(scope, phrase)
                                   : phrase_work_out(scope, phrase);
}

/* A condition that was left out holds. */
static inline bool phrase_holds(Scope *scope, PhraseId id)
{
    return id == NO_PHRASE || phrase_value(scope, id);
}

/* Whether two are the same, part for part. */
bool phrase_same(const Phrase *phrases, PhraseId one, PhraseId other);
