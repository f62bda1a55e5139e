/* From the sides that a river is said to run along, in any order, to lines from its mouth to its springs. */
#include "draw/svg/ground.h"

typedef struct {
    Vec ends[2];
    bool used;
} Reach;

typedef VECTOR(Reach) Reaches;

static bool same(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

bool course_meets_sea(const Scene *scene, Vec corner, Vec *sea)
{
    Tile near = tile_near(scene, corner);
    for (int i = 8; i >= 0; i--) {
        Tile tile = {near.column + i / 3 - 1, near.row + i % 3 - 1};
        for (int side = 0; side < tile_sides(scene); side++) {
            if (tile_look(scene, tile) == LOOK_SEA && same(tile_corner(scene, tile, side), corner)) {
                *sea = tile_centre(scene, tile);
                return true;
            }
        }
    }
    return false;
}

static int meeting_at(const Reaches *reaches, Vec corner, bool used)
{
    int count = 0;
    EACH (const Reach, reach, *reaches)
        count += reach->used == used && (same(reach->ends[0], corner) || same(reach->ends[1], corner));
    return count;
}

static Reach reach_along(const Scene *scene, Tile tile, int side)
{
    return (Reach){{tile_corner(scene, tile, side), tile_corner(scene, tile, side + 1)}};
}

/* A side on the edge of the map has no name, so a river that touches the edge is listed with a gap there. */
static void bridge_gaps(Arena *arena, const Scene *scene, Reaches *reaches)
{
    const Grid *grid = scene->grid;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(grid, cell)) {
        for (int side = 0; side < tile_sides(scene); side++) {
            Tile beyond = tile_across(scene, tile_of(cell), side);
            if (grid_contains(grid, beyond.column, beyond.row))
                continue;
            Reach gap = reach_along(scene, tile_of(cell), side);
            if (meeting_at(reaches, gap.ends[0], false) == 1 && meeting_at(reaches, gap.ends[1], false) == 1)
                vector_add(arena, reaches, gap);
        }
    }
}

static Reaches reaches_of(Arena *arena, const Scene *scene, const SceneRiver *river)
{
    Reaches reaches = {0};
    for (int i = 0; i < river->edge_count; i++) {
        Tile first = tile_of(edge_first(river->edges[i])), second = tile_of(edge_second(river->edges[i]));
        for (int side = 0; side < tile_sides(scene); side++) {
            Tile across = tile_across(scene, first, side);
            if (across.column == second.column && across.row == second.row)
                vector_add(arena, &reaches, reach_along(scene, first, side));
        }
    }
    bridge_gaps(arena, scene, &reaches);
    return reaches;
}

/* The likeliest place for a mouth: a loose end, best at the sea or where it joins what has been drawn. */
static bool find_mouth(const Scene *scene, const Reaches *reaches, Vec *mouth)
{
    int best = 0;
    for (int i = 0; i < 2 * reaches->count; i++) {
        if (reaches->at[i / 2].used)
            continue;
        Vec end = reaches->at[i / 2].ends[i % 2], sea;
        int score = 1;
        if (meeting_at(reaches, end, false) == 1)
            score = course_meets_sea(scene, end, &sea) ? 4 : meeting_at(reaches, end, true) ? 3 : 2;
        if (score > best) {
            best = score;
            *mouth = end;
        }
        if (best == 4)
            break;
    }
    return best > 0;
}

static bool step_upstream(Reaches *reaches, Vec *at)
{
    for (int i = 0; i < 2 * reaches->count; i++) {
        Reach *reach = &reaches->at[i / 2];
        if (!reach->used && same(reach->ends[i % 2], *at)) {
            reach->used = true;
            *at = reach->ends[1 - i % 2];
            return true;
        }
    }
    return false;
}

void course_find_all(Picture *picture)
{
    const Scene *scene = picture->scene;
    for (int i = 0; i < scene->rivers.count; i++) {
        Reaches reaches = reaches_of(picture->arena, scene, &scene->rivers.at[i]);
        for (Vec at; find_mouth(scene, &reaches, &at);) {
            Course course = {.river = i};
            do
                vector_add(picture->arena, &course.corners, at);
            while (step_upstream(&reaches, &at));
            vector_add(picture->arena, &picture->courses, course);
        }
    }
}
