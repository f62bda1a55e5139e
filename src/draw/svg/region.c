/* The outlines of groups of cells. */
#include "draw/svg/ground.h"

enum { BEYOND = 2, SPAN = GRID_MOST + 2 * BEYOND };

typedef struct {
    const Scene *scene;
    unsigned looks;
    uint8_t traced[SPAN][SPAN]; /* a bit for each side */
} Tracing;

static bool inside(const Tracing *tracing, Tile tile)
{
    const Grid *grid = tracing->scene->grid;
    return tile.column >= -BEYOND && tile.column < grid->columns + BEYOND && tile.row >= -BEYOND &&
           tile.row < grid->rows + BEYOND && tracing->looks >> tile_look(tracing->scene, tile) & 1;
}

static uint8_t *traced(Tracing *tracing, Tile tile)
{
    return &tracing->traced[tile.column + BEYOND][tile.row + BEYOND];
}

/* Walks clockwise with the region on its right, until it comes to a side that it has already been along. */
static Line trace(Arena *arena, Tracing *tracing, Tile tile, int side)
{
    const Scene *scene = tracing->scene;
    int sides = tile_sides(scene);
    Line outline = {0};
    while (!(*traced(tracing, tile) >> side & 1)) {
        *traced(tracing, tile) |= 1U << side;
        vector_add(arena, &outline, tile_corner(scene, tile, side));
        side = (side + 1) % sides;
        while (inside(tracing, tile_across(scene, tile, side))) {
            tile = tile_across(scene, tile, side);
            side = (side + sides / 2 + 1) % sides;
        }
    }
    return outline;
}

Loops region_outlines(const Picture *picture, unsigned looks)
{
    const Scene *scene = picture->scene;
    Tracing tracing = {scene, looks};
    Loops loops = {0};
    for (Tile tile = {-BEYOND}; tile.column < scene->grid->columns + BEYOND; tile.column++) {
        for (tile.row = -BEYOND; tile.row < scene->grid->rows + BEYOND; tile.row++) {
            for (int side = 0; side < tile_sides(scene) && inside(&tracing, tile); side++) {
                if (inside(&tracing, tile_across(scene, tile, side)) || *traced(&tracing, tile) >> side & 1)
                    continue;
                Line outline = trace(picture->arena, &tracing, tile, side);
                vector_add(picture->arena, &loops, outline);
            }
        }
    }
    return loops;
}

/* Through the middle of each side, which takes out the zigzag of a row of hexes. */
static Line midpoints(Arena *arena, Line outline)
{
    Line line = {0};
    for (int i = 0; i < outline.count; i++)
        vector_add(arena, &line, vec_mix(outline.at[i], outline.at[(i + 1) % outline.count], 0.5));
    return line;
}

/* Each stretch is halved and both halves pushed sideways, by up to `amount` of its length and `outward` more. */
static Line roughened(Arena *arena, Line line, double amount, double outward)
{
    Line rough = {0};
    for (int i = 0; i < line.count; i++) {
        Vec from = line.at[i], to = line.at[(i + 1) % line.count];
        for (int half = 0; half < 2; half++) {
            Vec at = vec_mix(from, to, 0.25 + 0.5 * half);
            double push = (amount * plane_hash(at, 6) - outward) * vec_distance(from, to);
            vector_add(arena, &rough, vec_add(at, vec_times(vec_normal(from, to), push)));
        }
    }
    return rough;
}

Line region_natural(const Picture *picture, Line outline, bool ragged)
{
    Arena *arena = picture->arena;
    Line line = picture->scene->board == BOARD_HEXES ? midpoints(arena, outline) : line_rounded(arena, outline, true);
    line_wobble(line, 60, 6);
    if (!ragged)
        return line;
    return roughened(arena, roughened(arena, roughened(arena, line, 0.13, 0.13), 0.15, 0.03), 0.16, 0);
}
