#include "board/point.h"

#include "base/name.h"
#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int16_t sines[91] = {
    0,     286,   572,   857,   1143,  1428,  1713,  1997,  2280,  2563,  2845,  3126,  3406,  3686,  3964,  4240,
    4516,  4790,  5063,  5334,  5604,  5872,  6138,  6402,  6664,  6924,  7182,  7438,  7692,  7943,  8192,  8438,
    8682,  8923,  9162,  9397,  9630,  9860,  10087, 10311, 10531, 10749, 10963, 11174, 11381, 11585, 11786, 11982,
    12176, 12365, 12551, 12733, 12911, 13085, 13255, 13421, 13583, 13741, 13894, 14044, 14189, 14330, 14466, 14598,
    14726, 14849, 14968, 15082, 15191, 15296, 15396, 15491, 15582, 15668, 15749, 15826, 15897, 15964, 16026, 16083,
    16135, 16182, 16225, 16262, 16294, 16322, 16344, 16362, 16374, 16382, 16384,
};

static const char *const winds[] = {"north",      "north-east", "east",       "south-east", "south",
                                    "south-west", "west",       "north-west", NULL};
static const char *const short_winds[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};

/* Newton's method, from a power of two that is too large. */
int64_t square_root(int64_t square)
{
    if (square <= 0)
        return 0;
    int64_t root = (int64_t)1 << (65 - __builtin_clzll((uint64_t)square)) / 2;
    for (int64_t next; (next = (root + square / root) / 2) < root;)
        root = next;
    return root + (square - root * root > root);
}

int offset_distance(Offset from, Offset to)
{
    return (int)square_root(offset_squared(offset_between(from, to)));
}

int bearing_sine(int degrees)
{
    degrees = bearing_wrap(degrees);
    int within_half = degrees % 180, size = sines[within_half > 90 ? 180 - within_half : within_half];
    return degrees < 180 ? size : -size;
}

int offset_bearing(Offset from, Offset to)
{
    int east = to.x - from.x, north = from.y - to.y, across = abs(east), along = abs(north);
    /* The first angle whose next half degree is not short of the line. */
    int angle = 0;
    for (int high = 90; angle < high;) {
        int middle = (angle + high) / 2;
        if (across * (sines[90 - middle] + sines[89 - middle]) > along * (sines[middle] + sines[middle + 1]))
            angle = middle + 1;
        else
            high = middle;
    }
    if (north < 0)
        angle = 180 - angle;
    return bearing_wrap(east < 0 ? -angle : angle);
}

static int rounded(int fine)
{
    return (fine + (fine < 0 ? -TRIG_ONE : TRIG_ONE) / 2) / TRIG_ONE;
}

Offset offset_step(Offset from, int bearing, int length)
{
    int east = length * bearing_sine(bearing), south = -length * bearing_cosine(bearing);
    Offset step = {rounded(east), rounded(south)};
    if (offset_squared(step) > length * (length + 1))
        step = (Offset){east / TRIG_ONE, south / TRIG_ONE};
    return (Offset){from.x + step.x, from.y + step.y};
}

const char *bearing_name(int bearing)
{
    return winds[bearing_wrap(bearing + 22) / 45];
}

static bool scan_inches(const char **text, int *length)
{
    if (!number_scan_fixed(text, 1, length))
        return false;
    *text += **text == '"';
    return *length >= 0 && *length <= TABLE_MOST;
}

bool point_read(const char *text, Point *point)
{
    int x, y;
    if (!scan_inches(&text, &x))
        return false;
    size_t gap = strspn(text, " ,x/");
    text += gap;
    if (gap == 0 || !scan_inches(&text, &y) || *text)
        return false;
    *point = point_at(x, y);
    return true;
}

void point_write(Text *text, Point point)
{
    number_write_fixed(text, point_offset(point).x, 1);
    text_add(text, ",");
    number_write_fixed(text, point_offset(point).y, 1);
}

const char *point_text(Arena *arena, Point point)
{
    Text text = text_new(arena);
    point_write(&text, point);
    return text.data;
}

const char *point_in_prose(Arena *arena, Point point)
{
    const char *plain = point_text(arena, point), *comma = strchr(plain, ',');
    return arena_format(arena, "(%.*s, %s)", (int)(comma - plain), plain, comma + 1);
}

bool bearing_read(const char *text, int *bearing)
{
    const char *rest = text;
    if (number_scan(&rest, bearing)) {
        bool in_range = *bearing <= 360;
        *bearing %= 360;
        return in_range && (!*rest || strcmp(rest, "°") == 0 || strcmp(rest, " degrees") == 0);
    }
    *bearing = 45 * greater(name_find(winds, text), name_find(short_winds, text));
    return *bearing >= 0;
}

void bearing_write(Text *text, int bearing)
{
    if (bearing % 45 == 0)
        text_add(text, short_winds[bearing / 45]);
    else
        text_format(text, "%d", bearing);
}

Inches inches(int length)
{
    Inches written;
    snprintf(written.text, sizeof written.text, length % INCH ? "%d.%d\"" : "%d\"", length / INCH, abs(length % INCH));
    return written;
}
