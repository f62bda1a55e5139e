#include "board/shape.h"

#include <stdlib.h>

/* Lengths here are *fine*: multiplied by TRIG_ONE. An overlap of under half a tenth is only rounding. */
enum { GRAZE = TRIG_ONE / 2 };

const char *const area_shape_names[] = {[AREA_OVAL] = "oval", [AREA_BLOCK] = "block", NULL};

/* How far an offset goes in a direction. */
static inline int along(Offset offset, Direction way)
{
    return offset.x * way.sine - offset.y * way.cosine;
}

static inline Direction to_the_right(Direction way)
{
    return (Direction){way.cosine, -way.sine};
}

/* How far a box reaches from its centre, in a direction that is taken from its own facing. */
static inline int extent(Box box, Direction way)
{
    return (box.depth * abs(way.cosine) + box.width * abs(way.sine)) / 2;
}

/* The corners of `other`, in fine lengths to the right of and ahead of the centre of `box`. */
static inline void corners_seen_from(Box box, Box other, Offset corners[BOX_CORNERS])
{
    Direction front = bearing_direction(box.facing), turn = bearing_direction(other.facing - box.facing);
    Offset way = offset_between(box.centre, other.centre);
    Offset centre = {along(way, to_the_right(front)), along(way, front)};
    for (int corner = 0; corner < BOX_CORNERS / 2; corner++) {
        int right = corner ? other.width : -other.width;
        Offset out = {(right * turn.cosine + other.depth * turn.sine) / 2,
                      (other.depth * turn.cosine - right * turn.sine) / 2};
        corners[corner] = (Offset){centre.x + out.x, centre.y + out.y};
        corners[corner + 2] = (Offset){centre.x - out.x, centre.y - out.y};
    }
}

Offset box_corner(Box box, int corner)
{
    Offset seen[BOX_CORNERS];
    corners_seen_from((Box){0}, box, seen);
    return (Offset){trig_rounded(seen[corner].x), -trig_rounded(seen[corner].y)};
}

/* Two rectangles are apart if they are apart along one of their four sides. */
enum { AXES = 4 };

typedef struct {
    Direction way;
    int room; /* they overlap along it while their centres are nearer than this */
} Axis;

__attribute__((always_inline)) static inline void axes_of(Box a, Box b, Axis axes[AXES])
{
    Direction first = bearing_direction(a.facing), second = bearing_direction(b.facing);
    Direction turn = bearing_direction(b.facing - a.facing), across = to_the_right(turn);
    axes[0] = (Axis){first, a.depth * TRIG_ONE / 2 + extent(b, turn) - GRAZE};
    axes[1] = (Axis){to_the_right(first), a.width * TRIG_ONE / 2 + extent(b, across) - GRAZE};
    axes[2] = (Axis){second, b.depth * TRIG_ONE / 2 + extent(a, turn) - GRAZE};
    axes[3] = (Axis){to_the_right(second), b.width * TRIG_ONE / 2 + extent(a, across) - GRAZE};
}

bool box_overlaps_nearby(Box a, Box b)
{
    Axis axes[AXES];
    axes_of(a, b, axes);
    Offset way = offset_between(a.centre, b.centre);
    bool overlaps = true;
    for (int i = 0; i < AXES; i++)
        overlaps &= abs(along(way, axes[i].way)) < axes[i].room;
    return overlaps;
}

static int64_t nearest_corner_squared(Box box, Box other)
{
    Offset seen[BOX_CORNERS];
    corners_seen_from(box, other, seen);
    int64_t least = INT64_MAX;
    for (int corner = 0; corner < BOX_CORNERS; corner++) {
        int64_t x = greater(abs(seen[corner].x) - box.width * TRIG_ONE / 2, 0),
                y = greater(abs(seen[corner].y) - box.depth * TRIG_ONE / 2, 0);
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

static int overhang(int centre, int fine_extent, int length)
{
    int reach = (fine_extent + GRAZE - 1) / TRIG_ONE;
    return centre < reach ? reach - centre : lesser(length - reach - centre, 0);
}

Offset box_overhang(Box box, int table_width, int table_depth)
{
    Direction front = bearing_direction(box.facing);
    return (Offset){overhang(box.centre.x, extent(box, to_the_right(front)), table_width),
                    overhang(box.centre.y, extent(box, front), table_depth)};
}

/* They overlap for as long as they do so along all four sides. */
int box_sweep_nearby(Box moving, Offset to, Box other)
{
    Axis axes[AXES];
    axes_of(moving, other, axes);
    Offset way = offset_between(moving.centre, other.centre), move = offset_between(moving.centre, to);
    /* Most that pass near are clear along one side from start to finish, which needs no division to see. */
    int64_t aparts[AXES], speeds[AXES];
    bool clear = false;
    for (int i = 0; i < AXES; i++) {
        int speed = along(move, axes[i].way), apart = along(way, axes[i].way), room = axes[i].room;
        aparts[i] = speed < 0 ? -apart : apart;
        speeds[i] = abs(speed);
        clear |= (room <= 0) | (aparts[i] <= -room) | (aparts[i] - room >= speeds[i]);
    }
    if (clear)
        return NEVER;
    int64_t first = 0, last = WHOLE_WAY;
    for (int i = 0; i < AXES; i++) {
        if (speeds[i] == 0)
            continue;
        int64_t enters = (aparts[i] - axes[i].room) * WHOLE_WAY / speeds[i],
                leaves = (aparts[i] + axes[i].room) * WHOLE_WAY / speeds[i];
        first = enters > first ? enters : first;
        last = leaves < last ? leaves : last;
    }
    return first < last ? (int)first : NEVER;
}

int box_angle_to(Box box, Box other)
{
    int least = 180;
    bool to_left = false, to_right = false;
    Offset corners[BOX_CORNERS];
    corners_seen_from(box, other, corners);
    for (int corner = 0; corner < BOX_CORNERS && least > 0; corner++) {
        Offset seen = corners[corner];
        int aside = trig_rounded(abs(seen.x) - box.width * TRIG_ONE / 2),
            ahead = trig_rounded(seen.y - box.depth * TRIG_ONE / 2);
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

bool area_contains_nearby(const Area *area, Offset point)
{
    Offset way = squeezed(area, point);
    if (area->shape == AREA_BLOCK)
        return greater(abs(way.x), abs(way.y)) <= AREA_EDGE;
    return dot(way, way) <= AREA_EDGE * (AREA_EDGE + 1); /* the greatest square whose root rounds to the edge */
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
