/* Points, lines and rectangles in picture units. x runs east, y south, and angles clockwise, in degrees. */
#pragma once

#include "base/arena.h"

#include <math.h>

typedef struct {
    double x, y;
} Vec;

typedef VECTOR(Vec) Line;

static inline double clamp_real(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_between(Vec from, Vec to)
{
    return (Vec){to.x - from.x, to.y - from.y};
}

static inline Vec vec_times(Vec a, double factor)
{
    return (Vec){a.x * factor, a.y * factor};
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_distance(Vec a, Vec b)
{
    return sqrt(vec_dot(vec_between(a, b), vec_between(a, b)));
}

/* `share` of the way from one to the other. */
static inline Vec vec_mix(Vec from, Vec to, double share)
{
    return vec_add(from, vec_times(vec_between(from, to), share));
}

/* So far along a bearing from north. */
Vec vec_polar(double bearing, double length);
Vec vec_turned(Vec a, double angle);
/* Of length 1, to the right of the way from one point to another. */
Vec vec_normal(Vec from, Vec to);

/* Turned about its centre. */
typedef struct {
    Vec centre;
    double width, height, angle;
} Rect;

static inline Vec rect_top_left(Rect upright)
{
    return (Vec){upright.centre.x - upright.width / 2, upright.centre.y - upright.height / 2};
}

static inline Rect rect_grown(Rect rect, double margin)
{
    return (Rect){rect.centre, rect.width + 2 * margin, rect.height + 2 * margin, rect.angle};
}

/* How far it reaches from its centre, along a direction of length 1. */
double rect_reach(Rect rect, Vec direction);
bool rect_overlaps(Rect a, Rect b);
bool rect_within(Rect rect, Rect upright);

/* From -1 to 1, and always the same for the same place and salt. */
double plane_hash(Vec at, int salt);
/* A displacement of up to 1 each way, which changes smoothly over about `wavelength`. */
Vec plane_drift(Vec at, double wavelength);

double line_length(Line line);
/* As much of it as lies within `length` of its start, which is at least that point. */
Line line_cut(Arena *arena, Line line, double length);
/* With each corner cut off. An open line keeps its ends. */
Line line_rounded(Arena *arena, Line line, bool closed);
/* With each point moved by plane_drift. */
void line_wobble(Line line, double wavelength, double amount);
