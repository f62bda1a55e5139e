/* Reading on past mistakes, for a scenario that is still being written. */
#pragma once

#include "scenario/value.h"

/* A value that could not be read, to be shown as it was written. */
typedef struct {
    const Field *field;
    const void *target;
    Strings lines; /* one, or a grid's rows */
} Slip;

typedef VECTOR(Error) Mistakes;

typedef struct Slips {
    Mistakes mistakes;
    VECTOR(Slip) values;
} Slips;

/* Notes the reader's error, and is true, if the reader has slips. Otherwise the failure stands. */
bool slips_forgive(const Reader *reader);
/* The same for a whole value, which is left in a state that is safe to refer to. */
bool slips_forgive_value(const Reader *reader, const Field *field, const Value *value, void *target);
/* What was written for a value that could not be read, or null. `slips` may be null. */
json_t *slips_written(const Slips *slips, const Field *field, const void *target);
