#include "draw/svg/label.h"

enum { DIRECTIONS = 16, BESIDE = 12 };

bool label_fits(const Picture *picture, Rect rect)
{
    if (!rect_within(rect, svg_field(picture->scene)))
        return false;
    for (int i = picture->placed.count; i-- > 0;)
        if (rect_overlaps(rect, picture->placed.at[i].rect))
            return false;
    return true;
}

int label_river_cover(const Picture *picture, Rect rect)
{
    enum { WIDTH = 4 };
    double across = rect_reach(rect, (Vec){1, 0}) + WIDTH, down = rect_reach(rect, (Vec){0, 1}) + WIDTH;
    int cover = 0;
    EACH (const Course, course, picture->courses)
        EACH (const Vec, at, course->bed)
            if (fabs(at->x - rect.centre.x) < across && fabs(at->y - rect.centre.y) < down)
                cover += rect_overlaps((Rect){*at, WIDTH, WIDTH}, rect);
    return cover;
}

/* How far the label's centre must go along a direction to be clear of its owner. They are apart as soon as a gap
 * shows along any side of either. */
static double clearance(Rect owner, Rect label, Vec direction)
{
    double least = INFINITY;
    for (int i = 0; i < 4; i++) {
        Vec axis = vec_polar(90 * i + (i < 2 ? 0 : owner.angle), 1);
        double pace = fabs(vec_dot(axis, direction));
        if (pace > 0.01)
            least = fmin(least, (rect_reach(owner, axis) + rect_reach(label, axis)) / pace);
    }
    return least;
}

static void add_leader(Picture *picture, Rect owner, Rect label)
{
    Vec way = vec_times(vec_between(owner.centre, label.centre), 1 / vec_distance(owner.centre, label.centre));
    pen(picture, "<path %s d=\"", pen_stroke(picture, picture->theme->ink, 0.9 * picture->zoom));
    pen_segment(picture, vec_add(owner.centre, vec_times(way, clearance(owner, (Rect){{0}}, way))),
                vec_add(label.centre, vec_times(way, -clearance(label, (Rect){{0}}, way))));
    pen(picture, "\"/>");
}

bool label_place(Picture *picture, LabelWish wish, Vec *centre)
{
    /* Sixteenths of a turn from the bearing wished for, the best first. */
    static const int turns[DIRECTIONS] = {0, 1, -1, 8, 2, -2, 7, -7, 4, -4, 6, -6, 3, -3, 5, -5};
    Rect label = {{0}, wish.size.x, wish.size.y}, chosen = label;
    double best = INFINITY, chosen_gap = 0;
    for (int ring = 0;; ring++) {
        double gap = (0.5 + ring * (ring + 3.0)) * picture->zoom;
        if (gap > wish.reach || gap >= best)
            break;
        for (int i = 0; i < DIRECTIONS && gap + i < best; i++) {
            Vec direction = vec_polar(wish.bearing + turns[i] * 360.0 / DIRECTIONS, 1);
            label.centre =
                vec_add(wish.owner.centre, vec_times(direction, clearance(wish.owner, label, direction) + gap));
            if (!label_fits(picture, label))
                continue;
            double cost = gap + i + fmin(0.8 * label_river_cover(picture, rect_grown(label, -3)), 9);
            if (cost < best) {
                best = cost;
                chosen = label;
                chosen_gap = gap;
            }
        }
    }
    if (best == INFINITY)
        return false;
    if (chosen_gap > BESIDE * picture->zoom)
        add_leader(picture, wish.owner, chosen);
    picture_reserve(picture, PLACED_LABEL, wish.text, chosen);
    *centre = chosen.centre;
    return true;
}
