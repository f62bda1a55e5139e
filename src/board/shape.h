/* What stands and lies on a measured table: the footprints of units and ships, and areas of ground. */
#pragma once

#include "board/point.h"

/* A rectangle, whose front is one of its wide sides. With no width or depth it is a point. */
typedef struct {
    Offset centre;
    int facing, width, depth;
} Box;

enum { BOX_CORNERS = 4, WHOLE_WAY = 1 << 16, NEVER = -1 };

/* Clockwise from the front left. */
Offset box_corner(Box box, int corner);
/* Boxes that only touch do not overlap. */
bool box_overlaps(Box a, Box b);
/* Between their nearest points; 0 if they touch or overlap. */
int box_gap(Box a, Box b);
/* Whether the gap is at most `limit`. Quick where they are far apart. */
bool box_within(Box a, Box b, int limit);
/* The least move that would put it wholly on a table. */
Offset box_overhang(Box box, int table_width, int table_depth);
/* How far along a straight move it first overlaps the other, from 0 to WHOLE_WAY, or NEVER. */
int box_sweep(Box moving, Offset to, Box other);
/* Whether a line passes through it. It is the same from either end. */
bool box_crossed(Box box, Offset from, Offset to);
/* How far off its front the nearest part of the other is, in degrees from the nearer front corner: 0 straight ahead,
 * 90 abreast and 180 straight behind. */
int box_angle_to(Box box, Box other);

typedef enum { AREA_OVAL, AREA_BLOCK } AreaShape;

/* Indexed by AreaShape; ends with null. */
extern const char *const area_shape_names[];

/* Square to the table's edges. Its width and depth are at least an inch. */
typedef struct {
    Point at;
    int16_t width, depth;
    int8_t shape;
} Area;

enum { AREA_EDGE = 1024 };

/* How far out a point is: 0 at the centre, AREA_EDGE on the edge, and more beyond it. */
int area_reach(const Area *area, Offset point);

static inline bool area_contains(const Area *area, Offset point)
{
    return area_reach(area, point) <= AREA_EDGE;
}

/* Whether a line passes through it. It is the same from either end. */
bool area_crossed(const Area *area, Offset from, Offset to);

/* Whether a line passes through it or ends in it. */
bool area_touched(const Area *area, Offset from, Offset to);
