#include "draw/svg/routes.h"

#include "draw/svg/type.h"

enum { LANE_WIDTH = 30, SIGN_WIDTH = 33, SIGN_HEIGHT = 18, SIGN_GAP = 2 };

/* Side 0 leaves dashes and side 1 dots, so that they differ without colour. */
static void open_track(Picture *picture, int side)
{
    pen(picture, "<path %s stroke-opacity=\".72\" stroke-linecap=\"round\" stroke-dasharray=\"%s\" d=\"",
        pen_stroke(picture, picture->theme->sides[side].strong, side ? 3 : 2.2), side ? "0.1 7" : "8 6");
}

/* Each route keeps to a lane of its own, so that those which share a road can be told apart. */
static void add_route(Picture *picture, const SceneRoute *route, int lanes)
{
    double off = LANE_WIDTH * ((route->piece - 0.5) / lanes - 0.5);
    Line line = {0};
    for (int i = 0; i < route->spots.count; i++) {
        Vec at = vec_add(svg_spot(picture->scene, route->spots.at[i]), (Vec){off, -off});
        if (i > 0)
            vector_add(picture->arena, &line, vec_mix(line.at[line.count - 1], at, 0.5));
        vector_add(picture->arena, &line, at);
    }
    line = line_rounded(picture->arena, line_rounded(picture->arena, line, false), false);
    line_wobble(line, 70, 5);
    open_track(picture, route->side);
    pen_line(picture, line, false);
    pen(picture, "\"/>");
    const Theme *theme = picture->theme;
    pen_oval(picture, (Rect){line.at[0], 6, 6}, pen_paint(picture, theme->land, theme->sides[route->side].strong, 1.6));
}

void routes_draw_all(Picture *picture)
{
    const Scene *scene = picture->scene;
    int lanes = scene->pieces.count;
    EACH (const SceneRoute, route, scene->routes)
        lanes = greater(lanes, route->piece);
    EACH (const SceneRoute, route, scene->routes)
        if (route->spots.count > 1)
            add_route(picture, route, lanes);
}

void routes_draw_sample(Picture *picture, Vec centre, double length)
{
    for (int side = 0; side < SIDES; side++) {
        open_track(picture, side);
        pen(picture, "M%.1f %.1fh%.1f\"/>", centre.x - length / 2, centre.y + (side ? 5 : -5), length);
    }
}

void routes_draw_battle_sign(Picture *picture, Vec centre, double scale, int number, int winner)
{
    const Theme *theme = picture->theme;
    Livery livery = winner == NO_SIDE ? (Livery){theme->gold, theme->ink, theme->ink} : theme->sides[winner];
    const char *figures = arena_format(picture->arena, "%d", number);
    Type type = type_shrunk((Type){FACE_SANS, 14, livery.emblem}, figures, 16);
    pen_open_at(picture, centre, scale);
    pen_rect(picture, (Rect){{0}, SIGN_WIDTH, SIGN_HEIGHT},
             arena_format(picture->arena, "rx=\"%d\" %s", winner == 1 ? 9 : 3,
                          pen_paint(picture, livery.fill, livery.edge, 1.1)));
    pen_icon(picture, "swords", (Vec){-7, 0}, 13, livery.emblem);
    type_set(picture, type, (Vec){7, 0}, ANCHOR_MIDDLE, figures);
    pen_close(picture);
}

static bool is_battlefield_at(const SceneSite *site, Spot spot)
{
    return site->kind == SITE_BATTLEFIELD && site->spot && site->spot == spot;
}

void routes_draw_battlefields(Picture *picture)
{
    const Scene *scene = picture->scene;
    bool squares = svg_is_ruled(scene);
    EACH (const SceneSite, site, scene->sites) {
        if (!is_battlefield_at(site, site->spot))
            continue;
        int place = 0, count = 0;
        EACH (const SceneSite, other, scene->sites) {
            count += is_battlefield_at(other, site->spot);
            place += other < site && is_battlefield_at(other, site->spot);
        }
        double scale = fmin(1, (squares ? SVG_SQUARE_SIDE - 8.0 : SVG_HEX_SIDE * (1 + scene->network)) / count /
                                   (SIGN_WIDTH + SIGN_GAP));
        Vec along = {(place - (count - 1) / 2.0) * (SIGN_WIDTH + SIGN_GAP) * scale, squares ? 43 : 33};
        Vec at = vec_add(svg_spot(scene, site->spot), along);
        pen(picture, "<g data-battle=\"%d\"><title>%s</title>", site->battle, pen_escaped(picture, site->name));
        routes_draw_battle_sign(picture, at, scale, site->battle, site->held ? site->holder : NO_SIDE);
        pen_close(picture);
        picture_reserve(picture, PLACED_FIXTURE, site->name, (Rect){at, SIGN_WIDTH * scale, SIGN_HEIGHT * scale});
    }
}
