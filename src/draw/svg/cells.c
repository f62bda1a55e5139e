/* The ground of a map of hexes or squares. */
#include "draw/svg/ground.h"
#include "draw/svg/network.h"
#include "draw/svg/terrain.h"
#include "draw/svg/type.h"
#include "draw/svg/ways.h"

/* A map with more cells than this is numbered only round its border, and its terrain is tinted cell by cell. */
enum { MOST_NUMBERED = 900, VARIANTS = 4 };

static bool is_large(const Scene *scene)
{
    return !scene->network && scene->grid->columns * scene->grid->rows > MOST_NUMBERED;
}

static Line chamfered(Arena *arena, Line outline)
{
    Line line = {0};
    for (int i = 0; i < outline.count; i++) {
        Vec before = outline.at[(i + outline.count - 1) % outline.count], at = outline.at[i];
        Vec after = outline.at[(i + 1) % outline.count];
        Vec first = vec_normal(before, at), second = vec_normal(at, after);
        if (vec_dot(first, second) > 0.99)
            continue;
        Vec inward = vec_times(vec_add(first, second), 3 / (1 + vec_dot(first, second)));
        vector_add(arena, &line, vec_add(vec_mix(at, before, 0.09), inward));
        vector_add(arena, &line, vec_add(vec_mix(at, after, 0.09), inward));
    }
    return line;
}

static void add_tint(Picture *picture, Look look)
{
    const Theme *theme = picture->theme;
    Loops loops = region_outlines(picture, 1U << look);
    if (loops.count == 0)
        return;
    const char *tint = theme->looks[look].tint, *edge = theme->looks[look].edge;
    if (theme->wash == WASH_SOFT)
        pen(picture, "<path %s stroke-opacity=\".45\" d=\"", pen_paint(picture, tint, tint, 9));
    else if (theme->wash == WASH_STITCHED)
        pen(picture, "<path %s stroke-linecap=\"round\" stroke-dasharray=\"6 4\" d=\"",
            pen_paint(picture, tint, edge, 2.4));
    else
        pen(picture, "<path %s d=\"", pen_paint(picture, tint, edge, 1));
    EACH (const Line, loop, loops) {
        if (theme->wash == WASH_OUTLINED)
            pen_line(picture, chamfered(picture->arena, *loop), true);
        else if (theme->wash == WASH_SOLID)
            pen_line(picture, *loop, true);
        else
            pen_loop(picture, region_natural(picture, *loop, false));
    }
    pen(picture, "\"/>\n");
}

/* Each Look is drawn in a few variants, which its cells share. The caller has moved to the cell's column. */
static void add_furniture(Picture *picture, Cell cell, const char *ids[LOOKS][VARIANTS])
{
    const Scene *scene = picture->scene;
    Look look = scene->grid->at[cell];
    Vec centre = tile_centre(scene, tile_of(cell));
    int variant = (int)((plane_hash(centre, 2) + 1) / 2 * (is_large(scene) ? VARIANTS / 2 : VARIANTS));
    if (!ids[look][variant]) {
        bool hexes = scene->board == BOARD_HEXES;
        Patch patch = hexes ? (Patch){{{0, 5}, 80, 62}, true, 1, variant, 30}
                            : (Patch){{{0, look == LOOK_BUNKER ? 0 : 5}, 100, 90}, false, 1.1, variant, 30};
        ids[look][variant] = arena_format(picture->arena, "%s%c%d", picture->id, 'a' + look, variant);
        pen(picture, "<defs><g id=\"%s\">", ids[look][variant]);
        if (is_large(scene))
            patch_outline(picture, (Patch){rect_grown(patch.bounds, 5), hexes},
                          pen_fill(picture, picture->theme->looks[look].tint));
        terrain_furnish(picture, look, patch);
        pen(picture, "</g></defs>\n");
    }
    pen(picture, "<use href=\"#%s\" y=\"%d\"/>", ids[look][variant], (int)centre.y);
}

/* Every column has the same top and west sides. One more all round closes the last cells. */
static void add_grid(Picture *picture)
{
    const Scene *scene = picture->scene;
    bool hexes = scene->board == BOARD_HEXES;
    pen(picture, "<defs><path id=\"%s-column\" d=\"", picture->id);
    for (Tile tile = {0, -1}; tile.row <= scene->grid->rows; tile.row++) {
        Line sides = {0};
        for (int corner = hexes ? 4 : 3; corner <= tile_sides(scene) + 1; corner++)
            vector_add(picture->arena, &sides, tile_corner(scene, tile, corner));
        pen_line(picture, sides, false);
    }
    const Theme *theme = picture->theme;
    const char *opacity = theme->saves_ink || theme->wash == WASH_SOLID ? ".7"
                          : theme->surface == SURFACE_AGED              ? ".3"
                                                                        : ".42";
    pen(picture, "\"/></defs><g id=\"%s\" %s stroke-opacity=\"%s\">", pen_lines_id(picture),
        pen_stroke(picture, theme->faint, theme->wash == WASH_SOLID ? 1.5 : 0.8), opacity);
    for (int column = 0; column <= scene->grid->columns; column++) {
        Vec shift = vec_between(tile_centre(scene, (Tile){0}), tile_centre(scene, (Tile){column}));
        pen(picture, "<use href=\"#%s-column\" x=\"%d\" y=\"%d\"/>", picture->id, (int)shift.x, (int)shift.y);
    }
    pen_close(picture);
}

/* A survey's crosses, at the corners of its squares. */
static void add_crosses(Picture *picture)
{
    const Grid *grid = picture->scene->grid;
    pen(picture, "<path %s stroke-dasharray=\"12 %d\" stroke-dashoffset=\"6\" d=\"",
        pen_stroke(picture, picture->theme->accent, 1.3), SVG_SQUARE_SIDE - 12);
    for (int column = 1; column < grid->columns; column++)
        pen(picture, "M%d 0v%d", column * SVG_SQUARE_SIDE, grid->rows * SVG_SQUARE_SIDE);
    for (int row = 1; row < grid->rows; row++)
        pen(picture, "M0 %dh%d", row * SVG_SQUARE_SIDE, grid->columns * SVG_SQUARE_SIDE);
    pen(picture, "\"/>\n");
}

static void add_numbers(Picture *picture)
{
    const Scene *scene = picture->scene;
    Type type = {FACE_SANS, scene->board == BOARD_HEXES ? 8.5 : 10,
                 theme_blend(picture->arena, picture->theme->faint, picture->theme->land, 0.15), 0.3,
                 picture->theme->land};
    Vec offset = scene->board == BOARD_HEXES ? (Vec){0, -33} : (Vec){-36, -46};
    type_open(picture, type, ANCHOR_MIDDLE);
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(scene->grid, cell)) {
        if (scene->grid->at[cell] == LOOK_SEA)
            continue;
        Vec at = vec_add(tile_centre(scene, tile_of(cell)), offset);
        type_number(picture, type, at, 4, cell_number(cell));
        picture_reserve(picture, PLACED_FIXTURE, "cell number", (Rect){at, type_width(type, "0000"), type.size * 0.8});
    }
    pen_close(picture);
}

void cells_draw(Picture *picture)
{
    const Scene *scene = picture->scene;
    water_draw_coast(picture);
    for (Look look = LOOK_HILLS; look < LOOKS && !is_large(scene); look++)
        if (!ways_include(look))
            add_tint(picture, look);
    if (scene->network) {
        water_draw_rivers(picture);
        network_draw(picture);
        return;
    }
    ways_draw(picture);
    add_grid(picture);
    if (scene->board == BOARD_SQUARES && picture->theme->crosses)
        add_crosses(picture);
    const char *ids[LOOKS][VARIANTS] = {{0}};
    for (Tile tile = {0}; tile.column < scene->grid->columns; tile.column++) {
        pen_open_at(picture, (Vec){tile_centre(scene, tile).x, 0}, 1);
        for (tile.row = 0; tile.row < scene->grid->rows; tile.row++)
            if (tile_look(scene, tile) > LOOK_SEA && !ways_include(tile_look(scene, tile)))
                add_furniture(picture, cell_at(tile.column, tile.row), ids);
        pen_close(picture);
    }
    water_draw_rivers(picture);
    if (!is_large(scene))
        add_numbers(picture);
}
