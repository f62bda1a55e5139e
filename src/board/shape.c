#include "board/shape.h"

#include <stdlib.h>

/* Lengths here are *fine*: multiplied by TRIG_ONE. An overlap of under half a tenth is only rounding. */
enum { GRAZE = TRIG_ONE / 2 };

const char *const area_shape_names[] = {[AREA_OVAL] = "oval", [AREA_BLOCK] = "block", NULL};

/* How far an offset goes along a bearing. */
static int along(Offset offset, int bearing)
{
    return offset.x * bearing_sine(bearing) - offset.y * bearing_cosine(bearing);
}

/* How far a box reaches from its centre along a bearing. */
static int extent(Box box, int bearing)
{
    return (box.depth * abs(bearing_cosine(bearing - box.facing)) +
            box.width * abs(bearing_sine(bearing - box.facing))) /
           2;
}

static int coarse(int fine)
{
    return (fine + (fine < 0 ? -GRAZE : GRAZE)) / TRIG_ONE;
}

/* At least the distance from the centre to any corner. */
static int radius(Box box)
{
    return (greater(box.width, box.depth) + lesser(box.width, box.depth) / 2) / 2 + 1;
}

static bool far_apart(Box a, Box b, int gap)
{
    int reach = radius(a) + radius(b) + gap;
    return offset_squared(offset_between(a.centre, b.centre)) > reach * reach;
}

/* A corner of `other`, in fine lengths to the right of and ahead of the centre of `box`. */
static Offset corner_seen_from(Box box, Box other, int corner)
{
    int right = corner == 1 || corner == 2 ? other.width : -other.width,
        ahead = corner < 2 ? other.depth : -other.depth;
    int sine = bearing_sine(other.facing - box.facing), cosine = bearing_cosine(other.facing - box.facing);
    Offset way = offset_between(box.centre, other.centre);
    return (Offset){along(way, box.facing + 90) + (right * cosine + ahead * sine) / 2,
                    along(way, box.facing) + (ahead * cosine - right * sine) / 2};
}

Offset box_corner(Box box, int corner)
{
    Offset seen = corner_seen_from((Box){0}, box, corner);
    return (Offset){coarse(seen.x), -coarse(seen.y)};
}

/* Two rectangles are apart if they are apart along one of their four sides. */
static int side_bearing(Box a, Box b, int side)
{
    return (side < 2 ? a.facing : b.facing) + side % 2 * 90;
}

bool box_overlaps(Box a, Box b)
{
    if (far_apart(a, b, 0))
        return false;
    for (int side = 0; side < 4; side++) {
        int bearing = side_bearing(a, b, side);
        if (abs(along(offset_between(a.centre, b.centre), bearing)) >= extent(a, bearing) + extent(b, bearing) - GRAZE)
            return false;
    }
    return true;
}

static int64_t nearest_corner_squared(Box box, Box other)
{
    int64_t least = INT64_MAX;
    for (int corner = 0; corner < BOX_CORNERS; corner++) {
        Offset seen = corner_seen_from(box, other, corner);
        int64_t x = greater(abs(seen.x) - box.width * TRIG_ONE / 2, 0),
                y = greater(abs(seen.y) - box.depth * TRIG_ONE / 2, 0);
        least = x * x + y * y < least ? x * x + y * y : least;
    }
    return least;
}

int box_gap(Box a, Box b)
{
    if (box_overlaps(a, b))
        return 0;
    int64_t one_way = nearest_corner_squared(a, b), other_way = nearest_corner_squared(b, a);
    return (int)square_root((one_way < other_way ? one_way : other_way) / ((int64_t)TRIG_ONE * TRIG_ONE));
}

bool box_within(Box a, Box b, int limit)
{
    return !far_apart(a, b, limit) && box_gap(a, b) <= limit;
}

static int overhang(int centre, int fine_extent, int length)
{
    int reach = (fine_extent + GRAZE - 1) / TRIG_ONE;
    return centre < reach ? reach - centre : lesser(length - reach - centre, 0);
}

Offset box_overhang(Box box, int table_width, int table_depth)
{
    return (Offset){overhang(box.centre.x, extent(box, 90), table_width),
                    overhang(box.centre.y, extent(box, 0), table_depth)};
}

/* They overlap for as long as they do so along all four sides. */
int box_sweep(Box moving, Offset to, Box other)
{
    int reach = radius(moving) + radius(other);
    Offset from = moving.centre, at = other.centre;
    if (lesser(from.x, to.x) - at.x > reach || at.x - greater(from.x, to.x) > reach ||
        lesser(from.y, to.y) - at.y > reach || at.y - greater(from.y, to.y) > reach)
        return NEVER;
    int64_t first = 0, last = WHOLE_WAY;
    for (int side = 0; side < 4; side++) {
        int bearing = side_bearing(moving, other, side);
        int64_t apart = along(offset_between(from, at), bearing), speed = along(offset_between(from, to), bearing);
        int64_t room = extent(moving, bearing) + extent(other, bearing) - GRAZE;
        if (room <= 0 || (speed == 0 && llabs(apart) >= room))
            return NEVER;
        if (speed == 0)
            continue;
        room = speed < 0 ? -room : room;
        int64_t enters = (apart - room) * WHOLE_WAY / speed, leaves = (apart + room) * WHOLE_WAY / speed;
        first = enters > first ? enters : first;
        last = leaves < last ? leaves : last;
        if (first >= last)
            return NEVER;
    }
    return (int)first;
}

bool box_crossed(Box box, Offset from, Offset to)
{
    /* Always from the same end, so that rounding cannot favour one of them. */
    bool swap = from.x != to.x ? from.x > to.x : from.y > to.y;
    return box_sweep((Box){swap ? to : from, box.facing}, swap ? from : to, box) != NEVER;
}

int box_angle_to(Box box, Box other)
{
    int least = 180;
    bool to_left = false, to_right = false;
    for (int corner = 0; corner < BOX_CORNERS && least > 0; corner++) {
        Offset seen = corner_seen_from(box, other, corner);
        int aside = coarse(abs(seen.x) - box.width * TRIG_ONE / 2), ahead = coarse(seen.y - box.depth * TRIG_ONE / 2);
        least = lesser(least, offset_bearing((Offset){0}, (Offset){greater(aside, 0), -ahead}));
        to_left |= ahead >= 0 && seen.x < 0;
        to_right |= ahead >= 0 && seen.x > 0;
    }
    /* A wider unit may lie right across the front, with a corner out to either side. */
    return to_left && to_right ? 0 : least;
}

/* A point as it would be if the area were squeezed into a circle or square of radius AREA_EDGE. */
static Offset squeezed(const Area *area, Offset point)
{
    Offset way = offset_between(point_offset(area->at), point);
    return (Offset){way.x * 2 * AREA_EDGE / area->width, way.y * 2 * AREA_EDGE / area->depth};
}

static int64_t dot(Offset a, Offset b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

int area_reach(const Area *area, Offset point)
{
    Offset way = squeezed(area, point);
    return area->shape == AREA_BLOCK ? greater(abs(way.x), abs(way.y)) : (int)square_root(dot(way, way));
}

bool area_crossed(const Area *area, Offset from, Offset to)
{
    if (!box_crossed((Box){point_offset(area->at), 0, area->width, area->depth}, from, to))
        return false;
    if (area->shape == AREA_BLOCK)
        return true;
    Offset a = squeezed(area, from), b = squeezed(area, to), line = offset_between(a, b);
    if (dot(a, line) >= 0)
        return dot(a, a) < AREA_EDGE * AREA_EDGE;
    if (dot(b, line) <= 0)
        return dot(b, b) < AREA_EDGE * AREA_EDGE;
    return llabs((int64_t)a.x * b.y - (int64_t)a.y * b.x) < AREA_EDGE * square_root(dot(line, line));
}

bool area_touched(const Area *area, Offset from, Offset to)
{
    /* Most lines pass nowhere near. */
    Offset at = point_offset(area->at), reach = {area->width / 2 + INCH, area->depth / 2 + INCH};
    if (lesser(from.x, to.x) - at.x > reach.x || at.x - greater(from.x, to.x) > reach.x ||
        lesser(from.y, to.y) - at.y > reach.y || at.y - greater(from.y, to.y) > reach.y)
        return false;
    return area_contains(area, to) || area_crossed(area, from, to);
}
