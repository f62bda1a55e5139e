/* What stands and lies on a measured table: the footprints of units and ships, and areas of ground.
 *
 * Most things on a table are far from each other. So the common questions first rule that out inline, and only then
 * call a function ending in `_nearby`, which is not for other callers. */
#pragma once

#include "board/point.h"

#include <stdlib.h>

/* A rectangle, whose front is one of its wide sides. With no width or depth it is a point. */
typedef struct {
    Offset centre;
    int facing, width, depth;
} Box;

enum { BOX_CORNERS = 4, WHOLE_WAY = 1 << 16, NEVER = -1 };

/* Clockwise from the front left. */
Offset box_corner(Box box, int corner);
/* Between their nearest points; 0 if they touch or overlap. */
int box_gap(Box a, Box b);
/* The least move that would put it wholly on a table. */
Offset box_overhang(Box box, int table_width, int table_depth);
/* How far off its front the nearest part of the other is, in degrees from the nearer front corner: 0 straight ahead,
 * 90 abreast and 180 straight behind. */
int box_angle_to(Box box, Box other);

bool box_overlaps_nearby(Box a, Box b);
int box_sweep_nearby(Box moving, Offset to, Box other);

/* At least the distance from the centre to any corner. */
static inline int box_radius(Box box)
{
    return (greater(box.width, box.depth) + lesser(box.width, box.depth) / 2) / 2 + 1;
}

static inline bool box_centres_within(Box a, Box b, int reach)
{
    return offset_squared(offset_between(a.centre, b.centre)) <= reach * reach;
}

/* Whether a line stays more than `reach` to one side of a point, from west to east or from north to south. */
static inline bool line_passes_wide(Offset from, Offset to, Offset at, Offset reach)
{
    return (abs(from.x + to.x - 2 * at.x) > abs(to.x - from.x) + 2 * reach.x) |
           (abs(from.y + to.y - 2 * at.y) > abs(to.y - from.y) + 2 * reach.y);
}

/* Boxes that only touch do not overlap. */
static inline bool box_overlaps(Box a, Box b)
{
    return box_centres_within(a, b, box_radius(a) + box_radius(b)) && box_overlaps_nearby(a, b);
}

/* Whether the gap is at most `limit`. */
static inline bool box_within(Box a, Box b, int limit)
{
    return box_centres_within(a, b, box_radius(a) + box_radius(b) + limit) &&
           ((limit > 0 && box_centres_within(a, b, limit - 1)) || box_gap(a, b) <= limit);
}

/* How far along a straight move it first overlaps the other, from 0 to WHOLE_WAY, or NEVER. */
static inline int box_sweep(Box moving, Offset to, Box other)
{
    int reach = box_radius(moving) + box_radius(other);
    return line_passes_wide(moving.centre, to, other.centre, (Offset){reach, reach})
               ? NEVER
               : box_sweep_nearby(moving, to, other);
}

/* Whether a line passes through it. It is the same from either end. */
static inline bool box_crossed(Box box, Offset from, Offset to)
{
    /* Always from the same end, so that rounding cannot favour one of them. */
    bool swap = from.x != to.x ? from.x > to.x : from.y > to.y;
    return box_sweep((Box){swap ? to : from, box.facing}, swap ? from : to, box) != NEVER;
}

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

/* Whether a line passes through it. It is the same from either end. */
bool area_crossed(const Area *area, Offset from, Offset to);
bool area_contains_nearby(const Area *area, Offset point);

static inline bool area_is_far_from(const Area *area, Offset from, Offset to)
{
    return line_passes_wide(from, to, point_offset(area->at), (Offset){area->width / 2 + INCH, area->depth / 2 + INCH});
}

/* Whether its reach is at most AREA_EDGE. */
static inline bool area_contains(const Area *area, Offset point)
{
    return !area_is_far_from(area, point, point) && area_contains_nearby(area, point);
}

/* Whether a line passes through it or ends in it. */
static inline bool area_touched(const Area *area, Offset from, Offset to)
{
    return !area_is_far_from(area, from, to) && (area_contains_nearby(area, to) || area_crossed(area, from, to));
}
