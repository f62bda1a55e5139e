/* The odds of an expression in dice notation, arranged for reading. */
#pragma once

#include "kernel/expression.h"

/* Some neighbouring values. The first and last are both possible. */
typedef struct {
    int from, to;
    double chance;
    double at_least, at_most; /* of `from` or more, and of `to` or less */
} Band;

typedef VECTOR(Band) Bands;

typedef struct {
    Expression expression;
    int least, most;
    double mean, deviation;
    Bands values;     /* each that is possible, in rising order */
    Bands bands;      /* the same, or gathered if they are too many to read */
    const char *note; /* how a test in it was understood; may be null */
} Calculation;

/* Takes the text as it was typed. */
bool calculate(Arena *arena, const char *text, Calculation *calculation, Error *error);
