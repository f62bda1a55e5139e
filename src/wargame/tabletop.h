/* A measured table: the named features that lie on it, and finding room there. What a kind of ground does is the rule
 * set's affair. */
#pragma once

#include "board/shape.h"
#include "kernel/field.h"

enum { MOST_FEATURES = 40 };

typedef struct {
    Name name;
    int8_t ground; /* its place in the rule set's own list */
    Point at;
    int16_t width, depth;
    Area area; /* the same, with its ground's shape */
} Feature;

typedef LIST(Feature, MOST_FEATURES) Features;

#define CENTRE_HELP "Its centre, in inches from the west and north edges."

/* A Feature's whole field table, given the names of the kinds of ground. */
#define FEATURE_FIELDS(grounds) \
    {FIELD(Feature, ground), REFERENCE(grounds, "a kind of ground"), .help = "What it is."}, \
        {FIELD(Feature, at), .type = FIELD_POINT, .help = CENTRE_HELP}, \
        {FIELD(Feature, width), INCHES(1, 200), .help = "From west to east."}, \
        {FIELD(Feature, depth), INCHES(1, 200), .help = "From north to south."}, \
    { \
        0 \
    }

/* How far a point lies beyond the nearest edge. It is 0 or less on the table. */
static inline int tabletop_beyond(Offset point, int table_width, int table_depth)
{
    return greater(greater(-point.x, point.x - table_width), greater(-point.y, point.y - table_depth));
}

/* The point of the table that is nearest to any other. */
static inline Point tabletop_nearest(Offset point, int table_width, int table_depth)
{
    return point_at(clamp(point.x, 0, table_width), clamp(point.y, 0, table_depth));
}

/* For `prepare`: checks that a feature is on the table, and fills in its area. */
bool tabletop_lay_out(Feature *feature, AreaShape shape, int table_width, int table_depth, Error *error);

typedef bool HasRoom(const void *context, Box box);

/* Shifts a box to the nearest place that is wholly on the table and has room, if there is one within `limit`. */
bool tabletop_find_room(Box *box, int limit, int table_width, int table_depth, HasRoom *has_room, const void *context);
