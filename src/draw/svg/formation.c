/* Each is drawn facing north, about the centre of its square, and then turned. */
#include "draw/svg/pieces.h"

enum { FRONT = -35, MAN = 7 };

static const char *solid(Picture *picture, const Livery *livery)
{
    return arena_format(picture->arena, "rx=\"2\" %s", pen_paint(picture, livery->fill, livery->edge, 1.4));
}

/* Men shoulder to shoulder on a base. Each is a dot: a line of no length with round ends. */
static void add_stand(Picture *picture, const Livery *livery, Vec centre, int files, int ranks)
{
    pen_rect(picture, (Rect){centre, files * MAN + 2, ranks * MAN + 2}, solid(picture, livery));
    pen(picture, "<path %s stroke-linecap=\"round\" d=\"", pen_stroke(picture, livery->emblem, 4.2));
    for (int rank = 0; rank < ranks; rank++)
        for (int file = 0; file < files; file++)
            pen(picture, "M%g %gh0", centre.x + (file - (files - 1) / 2.0) * MAN,
                centre.y + (rank - (ranks - 1) / 2.0) * MAN);
    pen(picture, "\"/>");
}

static void add_horseman(Picture *picture, const Livery *livery, Vec at)
{
    pen(picture, "<path %s d=\"M%g %gq2.5 0 2.5 6q3.5 3 3.5 11t-6 10q-6-2-6-10t3.5-11q0-6 2.5-6z\"/>",
        pen_paint(picture, livery->fill, livery->edge, 1.3), at.x, at.y - 14);
    pen_oval(picture, (Rect){{at.x, at.y + 1}, 7, 5}, pen_fill(picture, livery->emblem));
}

static void add_gun(Picture *picture, const Livery *livery, Vec at)
{
    const char *ink = picture->theme->ink;
    pen(picture, "<path %s stroke-linecap=\"round\" d=\"M%g %gh18m-9 0v13\"/>", pen_stroke(picture, ink, 2.4), at.x - 9,
        at.y + 2);
    for (int wheel = -1; wheel <= 1; wheel += 2)
        pen_rect(picture, (Rect){{at.x + 9 * wheel, at.y + 2}, 5, 17}, solid(picture, livery));
    pen(picture, "<path %s d=\"M%g %gh4l1.5 18q-3.5 4-7 0z\"/>", pen_paint(picture, picture->theme->gold, ink, 1),
        at.x - 2, at.y - 13);
}

static void add_vehicle(Picture *picture, const Livery *livery, Vec at)
{
    pen_rect(picture, (Rect){at, 26, 9}, solid(picture, livery));
    pen_rect(picture, (Rect){at, 14, 21}, solid(picture, livery));
    pen(picture, "<path %s stroke-dasharray=\"2.5 .7\" d=\"M%g %gv27m15 0v-27\"/>",
        pen_stroke(picture, picture->theme->ink, 4.5), at.x - 7.5, at.y - 13.5);
}

static void add_ranks(Picture *picture, Ranks formation, const Livery *livery)
{
    switch (formation) {
    case RANKS_LINE:
        for (int i = 0; i < 4; i++)
            add_stand(picture, livery, (Vec){(i - 1.5) * 24.5, FRONT}, 3, 2);
        break;
    case RANKS_COLUMN:
        for (int i = 0; i < 5; i++)
            add_stand(picture, livery, (Vec){-33, FRONT + 1 + i * 18.5}, 4, 2);
        break;
    case RANKS_SQUARE:
        for (int way = -1; way <= 1; way += 2) {
            add_stand(picture, livery, (Vec){0, 40 * way}, 9, 2);
            add_stand(picture, livery, (Vec){40 * way, 0}, 2, 9);
        }
        break;
    case RANKS_OPEN:
        for (int i = 0; i < 7; i++)
            add_stand(picture, livery, (Vec){(i - 3) * 14.5, FRONT + (i % 2 ? -3 : 6)}, 1, 1);
        break;
    case RANKS_MOUNTED:
        for (int i = 0; i < 6; i++)
            add_horseman(picture, livery, (Vec){(i - 2.5) * 14, FRONT + 3});
        break;
    default:
        for (int way = -1; way <= 1; way += 2)
            (formation == RANKS_BATTERY ? add_gun : add_vehicle)(picture, livery, (Vec){22 * way, FRONT + 2});
    }
}

Vec formation_counter_offset(Ranks formation, int facing)
{
    if (formation == RANKS_SQUARE)
        return (Vec){0};
    return formation == RANKS_COLUMN ? vec_polar(facing + 90, 18) : vec_polar(facing + 180, 16);
}

void formation_draw(Picture *picture, Ranks formation, int side, int facing, Vec centre, double scale)
{
    const Livery *livery = &picture->theme->sides[side];
    const char *id = arena_format(picture->arena, "r%c%d-%d", 'a' + picture->scene->style, side, formation);
    if (pen_defines(picture, id)) {
        Text drawn = picture->out;
        picture->out = picture->definitions;
        pen(picture, "<g id=\"%s\">", id);
        add_ranks(picture, formation, livery);
        if (formation != RANKS_SQUARE)
            pen(picture, "<path %s stroke-linejoin=\"round\" d=\"M%d-46l10-9 10 9z\"/>",
                pen_paint(picture, livery->strong, picture->theme->land, 1), formation == RANKS_COLUMN ? -43 : -10);
        pen(picture, "</g>\n");
        picture->definitions = picture->out;
        picture->out = drawn;
    }
    pen(picture, "<use href=\"#%s\" transform=\"translate(%.0f %.0f) rotate(%d) scale(%.3g)\"/>", id, centre.x,
        centre.y, facing, scale);
}
