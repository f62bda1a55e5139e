/* Field defences. */
#include "draw/svg/places.h"
#include "draw/svg/symbols.h"

enum { SPACING = 15, ROW_OF = 5, HEX_ROW_OF = 4, INSET = 12 };

static const Symbol symbols[WORKS] = {
    [WORK_STAKES] = SYMBOL_STAKE, [WORK_PAVISES] = SYMBOL_PAVISE, [WORK_EARTHWORKS] = SYMBOL_EARTHWORK};

void works_draw_row(Picture *picture, Work work, Vec centre, int count, double scale)
{
    for (int i = 0; i < count; i++)
        symbol_draw(picture, symbols[work], vec_add(centre, (Vec){(i - (count - 1) / 2.0) * SPACING * scale, 0}),
                    scale);
}

void works_draw_all(Picture *picture)
{
    const Scene *scene = picture->scene;
    bool hexes = scene->board == BOARD_HEXES;
    double scale = hexes ? 0.66 : 1;
    EACH (const SceneWork, work, scene->works) {
        /* A bank lies on the very edge, clear of the ranks behind it. */
        int inset = work->kind == WORK_EARTHWORKS ? 0 : INSET;
        Vec at = vec_add(svg_spot(scene, work->spot),
                         vec_polar(work->facing, svg_unit(scene) / 2 - (hexes ? inset / 2 : inset)));
        int tilt = work->facing % 180;
        pen(picture, "<g transform=\"translate(%.0f %.0f) rotate(%d)\">", at.x, at.y, tilt > 90 ? tilt - 180 : tilt);
        works_draw_row(picture, work->kind, (Vec){0}, hexes ? HEX_ROW_OF + !inset : ROW_OF + 2 * !inset, scale);
        pen_close(picture);
    }
}
