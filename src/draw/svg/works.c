/* Field defences. */
#include "draw/svg/places.h"
#include "draw/svg/symbols.h"

enum { SPACING = 15, ROW_OF = 5, INSET = 12 };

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
    EACH (const SceneWork, work, scene->works) {
        /* A bank lies on the very edge, clear of the ranks behind it. */
        int inset = work->kind == WORK_EARTHWORKS ? 0 : INSET;
        Vec at = vec_add(svg_spot(scene, work->spot), vec_polar(work->facing, SVG_SQUARE_SIDE / 2.0 - inset));
        pen(picture, "<g transform=\"translate(%.0f %.0f) rotate(%d)\">", at.x, at.y, work->facing % 180);
        works_draw_row(picture, work->kind, (Vec){0}, inset ? ROW_OF : ROW_OF + 2, 1);
        pen_close(picture);
    }
}
