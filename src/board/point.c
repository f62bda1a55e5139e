#include "board/point.h"

#include "base/name.h"
#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const int16_t bearing_sines[360 + 90] = {
    0,      286,    572,    857,    1143,   1428,   1713,   1997,   2280,   2563,   2845,   3126,   3406,   3686,
    3964,   4240,   4516,   4790,   5063,   5334,   5604,   5872,   6138,   6402,   6664,   6924,   7182,   7438,
    7692,   7943,   8192,   8438,   8682,   8923,   9162,   9397,   9630,   9860,   10087,  10311,  10531,  10749,
    10963,  11174,  11381,  11585,  11786,  11982,  12176,  12365,  12551,  12733,  12911,  13085,  13255,  13421,
    13583,  13741,  13894,  14044,  14189,  14330,  14466,  14598,  14726,  14849,  14968,  15082,  15191,  15296,
    15396,  15491,  15582,  15668,  15749,  15826,  15897,  15964,  16026,  16083,  16135,  16182,  16225,  16262,
    16294,  16322,  16344,  16362,  16374,  16382,  16384,  16382,  16374,  16362,  16344,  16322,  16294,  16262,
    16225,  16182,  16135,  16083,  16026,  15964,  15897,  15826,  15749,  15668,  15582,  15491,  15396,  15296,
    15191,  15082,  14968,  14849,  14726,  14598,  14466,  14330,  14189,  14044,  13894,  13741,  13583,  13421,
    13255,  13085,  12911,  12733,  12551,  12365,  12176,  11982,  11786,  11585,  11381,  11174,  10963,  10749,
    10531,  10311,  10087,  9860,   9630,   9397,   9162,   8923,   8682,   8438,   8192,   7943,   7692,   7438,
    7182,   6924,   6664,   6402,   6138,   5872,   5604,   5334,   5063,   4790,   4516,   4240,   3964,   3686,
    3406,   3126,   2845,   2563,   2280,   1997,   1713,   1428,   1143,   857,    572,    286,    0,      -286,
    -572,   -857,   -1143,  -1428,  -1713,  -1997,  -2280,  -2563,  -2845,  -3126,  -3406,  -3686,  -3964,  -4240,
    -4516,  -4790,  -5063,  -5334,  -5604,  -5872,  -6138,  -6402,  -6664,  -6924,  -7182,  -7438,  -7692,  -7943,
    -8192,  -8438,  -8682,  -8923,  -9162,  -9397,  -9630,  -9860,  -10087, -10311, -10531, -10749, -10963, -11174,
    -11381, -11585, -11786, -11982, -12176, -12365, -12551, -12733, -12911, -13085, -13255, -13421, -13583, -13741,
    -13894, -14044, -14189, -14330, -14466, -14598, -14726, -14849, -14968, -15082, -15191, -15296, -15396, -15491,
    -15582, -15668, -15749, -15826, -15897, -15964, -16026, -16083, -16135, -16182, -16225, -16262, -16294, -16322,
    -16344, -16362, -16374, -16382, -16384, -16382, -16374, -16362, -16344, -16322, -16294, -16262, -16225, -16182,
    -16135, -16083, -16026, -15964, -15897, -15826, -15749, -15668, -15582, -15491, -15396, -15296, -15191, -15082,
    -14968, -14849, -14726, -14598, -14466, -14330, -14189, -14044, -13894, -13741, -13583, -13421, -13255, -13085,
    -12911, -12733, -12551, -12365, -12176, -11982, -11786, -11585, -11381, -11174, -10963, -10749, -10531, -10311,
    -10087, -9860,  -9630,  -9397,  -9162,  -8923,  -8682,  -8438,  -8192,  -7943,  -7692,  -7438,  -7182,  -6924,
    -6664,  -6402,  -6138,  -5872,  -5604,  -5334,  -5063,  -4790,  -4516,  -4240,  -3964,  -3686,  -3406,  -3126,
    -2845,  -2563,  -2280,  -1997,  -1713,  -1428,  -1143,  -857,   -572,   -286,   0,      286,    572,    857,
    1143,   1428,   1713,   1997,   2280,   2563,   2845,   3126,   3406,   3686,   3964,   4240,   4516,   4790,
    5063,   5334,   5604,   5872,   6138,   6402,   6664,   6924,   7182,   7438,   7692,   7943,   8192,   8438,
    8682,   8923,   9162,   9397,   9630,   9860,   10087,  10311,  10531,  10749,  10963,  11174,  11381,  11585,
    11786,  11982,  12176,  12365,  12551,  12733,  12911,  13085,  13255,  13421,  13583,  13741,  13894,  14044,
    14189,  14330,  14466,  14598,  14726,  14849,  14968,  15082,  15191,  15296,  15396,  15491,  15582,  15668,
    15749,  15826,  15897,  15964,  16026,  16083,  16135,  16182,  16225,  16262,  16294,  16322,  16344,  16362,
    16374,  16382,
};

static const char *const winds[] = {"north",      "north-east", "east",       "south-east", "south",
                                    "south-west", "west",       "north-west", NULL};
static const char *const short_winds[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};

/* Newton's method. From the nearest power of two its first step needs no division, and three are enough for any length
 * on a table, so the loop is seldom entered. */
int64_t square_root(int64_t square)
{
    if (square <= 0)
        return 0;
    int half = (64 - __builtin_clzll((uint64_t)square)) / 2;
    int64_t root = (((int64_t)1 << half) + (square >> half)) / 2;
    root = (root + square / root) / 2;
    root = (root + square / root) / 2;
    while (root * root > square)
        root = (root + square / root) / 2;
    return root + (square - root * root > root);
}

/* In whole degrees, rounded down from an estimate that is good to a third of one: 45 t + 15.6 t (1 - t). */
static int rough_arctangent(int across, int along)
{
    enum { ONE = 1 << 12 };
    int tangent = lesser(across, along) * ONE / greater(greater(across, along), 1);
    int angle = 45 * tangent + tangent * (ONE - tangent) / 64 * 1001 / ONE;
    return (across > along ? 90 * ONE - 1 - angle : angle) / ONE;
}

int offset_bearing(Offset from, Offset to)
{
    const int16_t *sines = bearing_sines;
    int east = to.x - from.x, north = from.y - to.y, across = abs(east), along = abs(north);
    int angle = rough_arctangent(across, along);
    /* One more, if the next half degree is still short of the line. */
    angle += across * (sines[90 - angle] + sines[89 - angle]) > along * (sines[angle] + sines[angle + 1]);
    angle = north < 0 ? 180 - angle : angle;
    return east < 0 && angle > 0 ? 360 - angle : angle;
}

Offset offset_step(Offset from, int bearing, int length)
{
    Direction way = bearing_direction(bearing);
    int east = length * way.sine, south = -length * way.cosine;
    Offset step = {trig_rounded(east), trig_rounded(south)}, less = {east / TRIG_ONE, south / TRIG_ONE};
    bool too_far = offset_squared(step) > length * (length + 1);
    return (Offset){from.x + (too_far ? less.x : step.x), from.y + (too_far ? less.y : step.y)};
}

const char *bearing_name(int bearing)
{
    return winds[bearing_wrap(bearing + 22) / 45];
}

const char *bearing_sea_name(int bearing)
{
    static const char *const between[] = {"north-north-east", "east-north-east", "east-south-east", "south-south-east",
                                          "south-south-west", "west-south-west", "west-north-west", "north-north-west"};
    int point = (bearing_wrap(bearing) * 16 + 180) / 360 % 16;
    return point % 2 ? between[point / 2] : winds[point / 2];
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
