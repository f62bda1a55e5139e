/* Dice notation: 2d6 - (d6 + 6), 4d6kh3, 12d6>=4, max(0, d10 * 7 - 20). docs/odds.md is its reference. */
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

typedef struct Term Term;

struct Term {
    TermKind kind;
    const Term *left, *right;
    int number;      /* a number's value, or what each of the dice is compared with */
    Throw dice;      /* plain, with no bonus; a mark may be negative */
    int keep;        /* how many of the dice count */
    bool keeps_low;  /* the lowest, and not the highest */
    TermKind test;   /* TERM_NUMBER if the dice are added up; otherwise those that pass this are counted */
    int least, most; /* no value lies outside these */
};

typedef struct {
    const Term *root;
    const char *text; /* in standard form, which reads back as the same */
    int dice;         /* how many in all */
    int64_t work;     /* roughly, the sums that expression_spread will do */
} Expression;

/* expression_read.c. Reads folded text. A refusal quotes it with a mark at the fault, and nothing that is accepted
 * takes long to work out. */
bool expression_read(Arena *arena, const char *text, Expression *expression, Error *error);

/* expression.c */
int term_apply(TermKind kind, int left, int right);
/* What one face adds to a term of dice. */
int term_worth(const Term *term, int face);
const char *term_text(Arena *arena, const Term *term);
/* What it comes to when its dice, from left to right, show these faces. */
int expression_value(const Expression *expression, const int *faces);
/* Each of its dice, from left to right. The list ends with null. */
const Throw *const *expression_dice(Arena *arena, const Expression *expression);
/* The exact chance of each value. One that is too small for a double is 0. */
Spread expression_spread(Arena *arena, const Expression *expression);

/* What a Throw holds when it is more than like dice and a bonus. */
struct Formula {
    Expression expression;
    Spread spread;
    const Throw *const *dice;
};
