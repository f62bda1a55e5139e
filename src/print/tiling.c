#include "print/tiling.h"

#include "base/name.h"
#include "base/number.h"

#include <string.h>

enum { USUAL_CELL = 25, USUAL_TILES = 16 };

static Vec window_of(bool turned)
{
    return vec_add(tiling_leaf(turned), (Vec){-2 * TILE_EDGE, -2 * TILE_EDGE - TILE_HEAD});
}

/* They are all of a length, and one in the middle bleeds both ways. */
static int tiles_along(double length, double window)
{
    const double rounding = 0.001;
    int count = 1;
    while (count <= MOST_TILES && length / count + TILE_BLEED * lesser(count - 1, 2) > window + rounding)
        count++;
    return count;
}

static Tiling tiling_at(const Scene *scene, double size)
{
    Rect view = svg_view(scene);
    double scale = size / svg_unit(scene);
    Tiling ways[2];
    for (int turned = 0; turned < COUNT_OF(ways); turned++)
        ways[turned] = (Tiling){size, scale, tiles_along(view.width * scale, window_of(turned).x),
                                tiles_along(view.height * scale, window_of(turned).y), turned};
    return ways[ways[1].columns * ways[1].rows < ways[0].columns * ways[0].rows];
}

static Tiling on_one_page(const Scene *scene)
{
    Rect view = svg_view(scene);
    Vec window = window_of(view.width > view.height);
    double size = svg_unit(scene) * fmin(window.x / view.width, window.y / view.height);
    return tiling_at(scene, floor(size * 10) / 10);
}

Tiling tiling_usual(const Scene *scene)
{
    Tiling tiling = tiling_at(scene, scene->board == BOARD_TABLE ? MILLIMETRES_PER_INCH / 4 : USUAL_CELL);
    while (tiling.columns * tiling.rows > USUAL_TILES)
        tiling = tiling_at(scene, ceil(tiling.size) - 1);
    return tiling;
}

double tiling_true_size(const Scene *scene)
{
    return MILLIMETRES_PER_INCH * (scene->board == BOARD_TABLE ? 1 : (double)scene->square / INCH);
}

static bool read_size(const char *text, double *size)
{
    static const struct {
        const char *name;
        double millimetres;
    } units[] = {{"mm", 1},
                 {"cm", 10},
                 {"in", MILLIMETRES_PER_INCH},
                 {"inch", MILLIMETRES_PER_INCH},
                 {"inches", MILLIMETRES_PER_INCH},
                 {"\"", MILLIMETRES_PER_INCH}};
    int thousandths;
    if (!number_scan_fixed(&text, 3, &thousandths))
        return false;
    for (int i = 0; i < COUNT_OF(units); i++) {
        *size = thousandths * units[i].millimetres / 1000;
        if (name_matches(text, units[i].name))
            return true;
    }
    return false;
}

bool tiling_read(const Scene *scene, const char *text, Tiling *tiling, Error *error)
{
    if (name_matches(text, "page")) {
        *tiling = on_one_page(scene);
        return true;
    }
    double size = tiling_true_size(scene);
    if (!name_matches(text, "true") && !read_size(text + strspn(text, " "), &size))
        return fail(error, "\"%.40s\" is not a scale. Give a size such as 25mm, 3cm or 1.5in, or page, or true.", text);
    if (size == 0 && name_matches(text, "true"))
        return fail(error, "This map stands for no real table, so it has no true size. Give one, such as 25mm.");
    if (size < 1)
        return fail(error, "That scale is too small to read. Give at least 1mm, or page.");
    if (scene->board == BOARD_TABLE && size > MILLIMETRES_PER_INCH)
        return fail(error, "The scale of a measured table is what one inch becomes, so it is at most 1in.");
    *tiling = tiling_at(scene, size);
    return tiling->columns * tiling->rows <= MOST_TILES ||
           fail(error, "At that scale the map would take more than %d pages. Choose a smaller one.", MOST_TILES);
}

const char *tiling_text(Arena *arena, const Scene *scene, Tiling tiling)
{
    double quarters = 4 * tiling.size / MILLIMETRES_PER_INCH;
    const char *size = fabs(quarters - round(quarters)) < 1e-6 ? arena_format(arena, "%g in", quarters / 4)
                                                               : arena_format(arena, "%.4g mm", tiling.size);
    if (scene->board != BOARD_TABLE)
        return arena_format(arena, "%s of %s", scene->board == BOARD_HEXES ? "hexes" : "squares", size);
    return tiling.size < MILLIMETRES_PER_INCH ? arena_format(arena, "%s to the inch", size) : "true size";
}
