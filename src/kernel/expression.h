/* Dice notation: 2d6 - (d6 + 6), 4d6kh3, 12d6>=4 reroll 1s, d6!, max(0, d10 * 7 - 20). docs/odds.md is its reference.
 */
#pragma once

#include "kernel/spread.h"
#include "kernel/throw.h"

enum {
    LONGEST_EXPRESSION = 200, /* as it is read, and as it is written */
    MOST_EXPRESSION_VALUE = 1000000,
    MOST_EXPRESSION_VALUES = 100000, /* from the least to the greatest */
    MOST_EXPRESSION_WORK = 300000000,
};

typedef enum {
    TERM_NUMBER,
    TERM_DICE,
    /* Of `left` and `right`. */
    TERM_MAX,
    TERM_MIN,
    TERM_TIMES,
    TERM_DIVIDE, /* rounding down */
    TERM_PLUS,
    TERM_MINUS,
    TERM_NEGATIVE, /* `left` is 0 */
    /* 1 if it holds, and otherwise 0. */
    TERM_AT_LEAST,
    TERM_AT_MOST,
    TERM_ABOVE,
    TERM_BELOW,
    TERM_EQUAL,
    TERM_KINDS
} TermKind;

/* How each is written; null for a number and for dice. */
extern const char *const term_symbols[TERM_KINDS];

/* Which dice are thrown again. */
typedef enum { AGAIN_NEVER, AGAIN_ON_FACES, AGAIN_ON_MISS, AGAIN_ON_HIT } AgainKind;

typedef struct {
    AgainKind on;
    int least, most; /* the faces */
} Again;

typedef struct Term Term;

struct Term {
    TermKind kind;
    const Term *left, *right;
    int number;      /* a number's value, or what each of the dice is compared with */
    Throw dice;      /* plain, with no bonus; a mark may be negative */
    int keep;        /* how many of the dice count */
    bool keeps_low;  /* the lowest, and not the highest */
    TermKind test;   /* TERM_NUMBER if the dice are added up; otherwise those that pass this are counted */
    Again reroll;    /* once, in place of the first throw */
    Again explode;   /* as well as the last throw: it is added to that die, or else counted as another */
    int explosions;  /* the most of them, for one die */
    int least, most; /* no value lies outside these */
};

typedef struct {
    const Term *root;
    const char *text; /* in standard form, which reads back as the same */
    int dice;         /* how many in all */
    int64_t work;     /* roughly, the sums that expression_spread will do */
} Expression;

/* What may be left unsaid. */
typedef enum {
    LEEWAY_NONE,
    LEEWAY_NEED,  /* what makes a miss, since the rules will say */
    LEEWAY_SAVED, /* which way a test is meant, since an earlier release wrote it as it understood it */
} Leeway;

/* notation/read.c. Reads folded text. A refusal quotes it with a mark at the fault, and nothing that is accepted takes
 * long to work out. */
bool expression_read(Arena *arena, const char *text, Leeway leeway, Expression *expression, Error *error);

/* expression.c */
int term_apply(TermKind kind, int left, int right);
/* What one face adds to a term of dice. */
int term_worth(const Term *term, int face);
const char *term_text(Arena *arena, const Term *term);
/* Whether a test of a total with a number added, as in 10d6 + 1 >= 4, could as well be meant of each die. */
bool term_may_mean_each_die(const Term *test);
/* What it comes to when its dice show these faces, which are in the order of kernel/rerolls.h. */
int term_value(const Term *term, const int *faces);
/* Each of its dice, from left to right. The list ends with null. */
const Throw *const *expression_dice(Arena *arena, const Expression *expression);
/* The exact chance of each value. One that is too small for a double is 0. */
Spread term_spread(Arena *arena, const Term *term);

/* What a Throw holds when it is more than like dice and a bonus. */
struct Formula {
    Expression expression;
    Spread spread;
    const Throw *const *dice;
};
