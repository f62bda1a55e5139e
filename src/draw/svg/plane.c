#include "draw/svg/plane.h"

#include "base/random.h"

Vec vec_polar(double bearing, double length)
{
    return vec_turned((Vec){0, -length}, bearing);
}

Vec vec_turned(Vec a, double angle)
{
    if (angle == 0)
        return a;
    double sine = sin(angle * M_PI / 180), cosine = cos(angle * M_PI / 180);
    return (Vec){a.x * cosine - a.y * sine, a.x * sine + a.y * cosine};
}

Vec vec_normal(Vec from, Vec to)
{
    return vec_times((Vec){from.y - to.y, to.x - from.x}, 1 / fmax(vec_distance(from, to), 1e-6));
}

double rect_reach(Rect rect, Vec direction)
{
    Vec own = vec_turned(direction, -rect.angle);
    return (fabs(own.x) * rect.width + fabs(own.y) * rect.height) / 2;
}

/* Whether a gap shows between them, looking along either side of the first. */
static bool parted(Rect a, Rect b)
{
    Vec way = vec_between(a.centre, b.centre), along = vec_turned((Vec){1, 0}, a.angle), across = {-along.y, along.x};
    return fabs(vec_dot(way, along)) >= a.width / 2 + rect_reach(b, along) ||
           fabs(vec_dot(way, across)) >= a.height / 2 + rect_reach(b, across);
}

bool rect_overlaps(Rect a, Rect b)
{
    double most = (a.width + a.height + b.width + b.height) / 2;
    if (fabs(a.centre.x - b.centre.x) >= most || fabs(a.centre.y - b.centre.y) >= most)
        return false;
    return !parted(a, b) && !parted(b, a);
}

bool rect_within(Rect rect, Rect upright)
{
    Vec way = vec_between(upright.centre, rect.centre);
    return fabs(way.x) + rect_reach(rect, (Vec){1, 0}) <= upright.width / 2 &&
           fabs(way.y) + rect_reach(rect, (Vec){0, 1}) <= upright.height / 2;
}

double plane_hash(Vec at, int salt)
{
    Random random = random_stream(((uint64_t)lround(at.x) << 32) + (uint64_t)lround(at.y), (uint64_t)salt);
    return (double)(random.state >> 40) / (1 << 23) - 1;
}

static double eased(double share)
{
    return share * share * (3 - 2 * share);
}

Vec plane_drift(Vec at, double wavelength)
{
    Vec fine = vec_times(at, 1 / wavelength), whole = {floor(fine.x), floor(fine.y)}, corners[2][2];
    for (int y = 0; y < 2; y++) {
        for (int x = 0; x < 2; x++) {
            Vec corner = {whole.x + x, whole.y + y};
            corners[y][x] = (Vec){plane_hash(corner, 0), plane_hash(corner, 1)};
        }
    }
    double east = eased(fine.x - whole.x);
    return vec_mix(vec_mix(corners[0][0], corners[0][1], east), vec_mix(corners[1][0], corners[1][1], east),
                   eased(fine.y - whole.y));
}

Line line_rounded(Arena *arena, Line line, bool closed)
{
    Line rounded = {0};
    if (!closed)
        vector_add(arena, &rounded, line.at[0]);
    for (int i = 0; i < line.count - !closed; i++) {
        Vec next = line.at[(i + 1) % line.count];
        vector_add(arena, &rounded, vec_mix(line.at[i], next, 0.25));
        vector_add(arena, &rounded, vec_mix(line.at[i], next, 0.75));
    }
    if (!closed)
        vector_add(arena, &rounded, line.at[line.count - 1]);
    return rounded;
}

void line_wobble(Line line, double wavelength, double amount)
{
    for (int i = 0; i < line.count; i++)
        line.at[i] = vec_add(line.at[i], vec_times(plane_drift(line.at[i], wavelength), amount));
}

double line_length(Line line)
{
    double length = 0;
    for (int i = 1; i < line.count; i++)
        length += vec_distance(line.at[i - 1], line.at[i]);
    return length;
}

Line line_cut(Arena *arena, Line line, double length)
{
    Line cut = {0};
    vector_add(arena, &cut, line.at[0]);
    for (int i = 1; i < line.count && length > 0.5; i++) {
        double step = vec_distance(line.at[i - 1], line.at[i]);
        if (step > 0.5)
            vector_add(arena, &cut, vec_mix(line.at[i - 1], line.at[i], fmin(1, length / step)));
        length -= step;
    }
    return cut;
}
