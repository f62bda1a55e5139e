/* Points and bearings on a measured table, in whole numbers so that every machine plays the same game.
 * Lengths are in tenths of an inch, from the north-west corner: x runs east and y south. A bearing is in degrees
 * clockwise from north. */
#pragma once

#include "base/text.h"

enum { INCH = 10, TABLE_MOST = 200 * INCH, NO_POINT = -1, POINT_ROW = 2048, TRIG_BITS = 14, TRIG_ONE = 1 << TRIG_BITS };

typedef int32_t Point;

/* The same unpacked, or the way from one to another. It may lie off the table. */
typedef struct {
    int x, y;
} Offset;

/* Each from 0 to TABLE_MOST. */
static inline Point point_at(int x, int y)
{
    return x * POINT_ROW + y;
}

static inline Offset point_offset(Point point)
{
    return (Offset){point / POINT_ROW, point % POINT_ROW};
}

/* The nearest point that there is. */
static inline Point point_near(Offset offset)
{
    return point_at(clamp(offset.x, 0, TABLE_MOST), clamp(offset.y, 0, TABLE_MOST));
}

static inline Offset offset_between(Offset from, Offset to)
{
    return (Offset){to.x - from.x, to.y - from.y};
}

static inline int offset_squared(Offset offset)
{
    return offset.x * offset.x + offset.y * offset.y;
}

/* To the nearest whole number. */
int64_t square_root(int64_t square);

static inline int offset_distance(Offset from, Offset to)
{
    return (int)square_root(offset_squared(offset_between(from, to)));
}

/* 0 if they are the same. */
int offset_bearing(Offset from, Offset to);
/* So far along a bearing, or a shade less: never more. */
Offset offset_step(Offset from, int bearing, int length);

static inline int bearing_wrap(int degrees)
{
    int left = degrees % 360;
    return left < 0 ? left + 360 : left;
}

/* The turn from one bearing to another: -179 to 180, to the right if positive. */
static inline int bearing_turn(int from, int to)
{
    return 180 - bearing_wrap(180 - (to - from));
}

/* Each multiplied by TRIG_ONE. */
typedef struct {
    int sine, cosine;
} Direction;

/* By the degree, for a turn and a quarter, so that it holds the cosines too. */
extern const int16_t bearing_sines[360 + 90];

static inline Direction bearing_direction(int degrees)
{
    int wrapped = bearing_wrap(degrees);
    return (Direction){bearing_sines[wrapped], bearing_sines[wrapped + 90]};
}

/* Divides by TRIG_ONE, to the nearest whole number. */
static inline int trig_rounded(int fine)
{
    return (fine + TRIG_ONE / 2 - (fine < 0)) >> TRIG_BITS;
}

/* The nearest of the eight winds: "north-east". */
const char *bearing_name(int bearing);
/* The nearest of a sailor's sixteen: "north-north-east". */
const char *bearing_sea_name(int bearing);

/* Text forms, in inches: a point is "24,12.5", and a bearing "ne" or "30". Reading takes folded text. */
bool point_read(const char *text, Point *point);
void point_write(Text *text, Point point);
const char *point_text(Arena *arena, Point point);
/* For a sentence: "(24, 12.5)". */
const char *point_in_prose(Arena *arena, Point point);
bool bearing_read(const char *text, int *bearing);
void bearing_write(Text *text, int bearing);

/* A length with its inch mark. It needs no arena, so a refusal can use it: inches(80).text. */
typedef struct {
    char text[16];
} Inches;

Inches inches(int length);
