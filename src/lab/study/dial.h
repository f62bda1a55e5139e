/* One setting that the lab turns, and the values to turn it to. */
#pragma once

#include "scenario/scenario.h"

enum { MOST_DIAL_VALUES = 41 };

typedef struct {
    const char *path; /* as for --set */
    const Field *field;
    const Settings *settings; /* those that it is a part of, which may be a campaign's rules for battles */
    const char *help;         /* its own, or that of the nearest thing round it; may be empty */
    const char *present;      /* its value in the scenario */
    int number;               /* the same, as an integer field stores it */
} Dial;

bool dial_find(Arena *arena, const Scenario *scenario, const char *typed, Dial *dial, Error *error);

typedef struct {
    const char *text;  /* as it is typed */
    const char *words; /* as it is told */
    int number;        /* as an integer field stores it */
} DialValue;

/* Either a range of numbers, or a list. */
typedef struct {
    bool ranged;
    int from, to;
    int step; /* 0 unless one was asked for */
    VECTOR(DialValue) listed;
} DialValues;

/* Reads "FROM..TO", "FROM..TO by STEP" or "A,B,C". Either end may be left out, for the setting's own limit. Nothing at
 * all is the whole of its range, or each of its choices. */
bool dial_read_values(Arena *arena, const Dial *dial, const char *typed, DialValues *values, Error *error);
DialValue dial_value(Arena *arena, const Dial *dial, int number);
const char *dial_present_words(Arena *arena, const Dial *dial);
/* The least step worth taking in a range: a whole inch, unless there are only a few. */
int dial_grain(const Dial *dial, int from, int to);
/* Whether the value has a place on a scale, as a number does and a word does not. */
bool dial_is_scaled(const Dial *dial, DialValue value);
