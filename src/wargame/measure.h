/* Ranges and arcs on a measured table. At a real one, the player's tape measure has the last word on a close one. */
#pragma once

#include "board/shape.h"
#include "wargame/units.h"

/* How far out a real table may be before the player is asked to measure: a length, and an angle. */
enum { DOUBT = 2 * INCH, DOUBT_DEGREES = 15 };

/* How far the end of a rough move may be shifted to find room. */
enum { ROUGH_SHUFFLE = 8 * INCH };

/* Who measures to whom. A question is put into words by a cue of `rule`, whose detail is a Measurement. */
typedef struct {
    Dice *dice; /* null to go by the screen */
    Log *log;
    int rule;
    const Unit *unit, *target;
} Measurer;

typedef struct {
    const char *label;
    int limit;
    bool is_arc;
} Measurement;

/* Whether the gap between two boxes, or an angle, is at most `limit`. */
bool measure_gap(Measurer by, const char *label, Box from, Box to, int limit);
bool measure_angle(Measurer by, const char *label, int angle, int limit);

/* The same without asking: whether an order may be given. A rough one is let through if the tape might allow it. */
static inline bool measure_allows_gap(Box from, Box to, int limit, bool rough)
{
    return box_within(from, to, limit + (rough ? DOUBT : 0));
}

static inline bool measure_allows_angle(int angle, int limit, bool rough)
{
    return angle <= limit + (rough ? DOUBT_DEGREES : 0);
}

/* The words for a range: "Is Blue One within 8" of Red One?" */
void measure_write_range(Text *text, const char *from, const char *to, int limit);

/* For a hint: `Blue One, at 7.5"`. Beyond the limit only a tape can allow it, so: `Blue One, if within 8"`. */
const char *measure_range_text(Arena *arena, const char *target, int range, int limit);

/* For `prepare`: checks a table of bands of range, which has `value_count` values at `values`. */
bool measure_check_bands(const int16_t *ranges, int count, const void *values, int value_count, Error *error);
