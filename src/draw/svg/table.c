/* The ground of a measured table. */
#include "draw/svg/ground.h"
#include "draw/svg/symbols.h"
#include "draw/svg/terrain.h"

enum { SYMBOLS_ON_A_TABLE = 1500, GRID_INCHES = 6 };

bool table_is_open(const Picture *picture, Rect rect)
{
    EACH (const SceneArea, area, picture->scene->areas)
        if (rect_overlaps(rect, area_bounds(&area->area)))
            return false;
    return true;
}

/* Faint, so that nobody takes it for terrain. */
static void add_grass(Picture *picture, Rect field)
{
    double step = 74 * picture->zoom;
    pen(picture, "<g opacity=\".42\">");
    for (int row = 0; row * step < field.height; row++) {
        for (int column = 0; column * step < field.width; column++) {
            Vec cell = {column, row};
            Vec at = {step * (column + 0.5 + 0.45 * plane_hash(cell, 3)),
                      step * (row + 0.5 + 0.45 * plane_hash(cell, 4))};
            if (plane_hash(cell, 5) > 0.1 && table_is_open(picture, (Rect){at, 24 * picture->zoom, 24 * picture->zoom}))
                symbol_draw(picture, SYMBOL_TUFT, at, 0.8 * picture->zoom);
        }
    }
    pen_close(picture);
}

static void add_grid(Picture *picture, Rect field)
{
    int step = GRID_INCHES * SVG_UNITS_PER_INCH;
    pen(picture, "<path %s stroke-opacity=\".25\" d=\"",
        pen_stroke(picture, picture->theme->faint, 0.7 * picture->zoom));
    for (int x = step; x < field.width; x += step)
        pen(picture, "M%d 0v%.0f", x, field.height);
    for (int y = step; y < field.height; y += step)
        pen(picture, "M0 %dh%.0f", y, field.width);
    pen(picture, "\"/>\n");
}

static void add_land(Picture *picture)
{
    Rect field = svg_field(picture->scene);
    const Theme *theme = picture->theme;
    pen_rect(picture, field, pen_fill(picture, theme->turf ? theme->turf : theme->land));
    if (picture->theme->engraved)
        add_grass(picture, field);
    add_grid(picture, field);
}

void table_draw(Picture *picture)
{
    const Scene *scene = picture->scene;
    (scene->at_sea ? chart_draw_sea : add_land)(picture);
    for (int i = 0; i < scene->areas.count; i++) {
        const SceneArea *area = &scene->areas.at[i];
        terrain_draw(picture, area->look,
                     (Patch){area_bounds(&area->area), area->area.shape == AREA_OVAL, 1.25 * picture->zoom, i,
                             clamp(SYMBOLS_ON_A_TABLE / scene->areas.count, 16, 260)});
    }
}
