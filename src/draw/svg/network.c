#include "draw/svg/network.h"

#include "draw/svg/label.h"
#include "draw/svg/terrain.h"
#include "draw/svg/type.h"
#include "draw/svg/ways.h"

#include <string.h>

/* The country is furnished in patches of this size, each clear of the ways and places. */
enum { PATCH = 52, VARIANTS = 3, WAY_CLEARANCE = 26, PLACE_CLEARANCE = 56 };

/* It bends a little between its halts, and passes through each. */
static Line course_of(const Picture *picture, const SceneWay *way)
{
    Line line = {0};
    for (int i = 0; i < way->spots.count; i++) {
        Vec at = svg_spot(picture->scene, way->spots.at[i]);
        for (int third = 1; i > 0 && third < 3; third++) {
            Vec from = svg_spot(picture->scene, way->spots.at[i - 1]), on = vec_mix(from, at, third / 3.0);
            double bend = plane_hash(on, 3) * vec_distance(from, at) / (way->kind == WAY_ROAD ? 18 : 8);
            vector_add(picture->arena, &line, vec_add(on, vec_times(vec_normal(from, at), bend)));
        }
        vector_add(picture->arena, &line, at);
    }
    return line_rounded(picture->arena, line_rounded(picture->arena, line, false), false);
}

static void add_stroke(Picture *picture, Line line, const char *colour, double width, const char *dashes)
{
    pen(picture, "<path %s stroke-linejoin=\"round\" stroke-dasharray=\"%s\" d=\"", pen_stroke(picture, colour, width),
        dashes);
    pen_line(picture, line, false);
    pen(picture, "\"/>");
}

static void add_way(Picture *picture, WayKind kind, Line line)
{
    const Theme *theme = picture->theme;
    bool river = kind == WAY_RIVER;
    add_stroke(picture, line, river ? theme->water_ink : theme->ink, river ? 10 : 6.5,
               kind == WAY_PASS ? "9 6" : "none");
    add_stroke(picture, line, river ? theme->shore : theme->paper, river ? 7.5 : 3.8, "none");
}

void network_draw_sample(Picture *picture, WayKind kind, Vec centre, double length)
{
    add_way(picture, kind, (Line){2, (Vec[]){{centre.x - length / 2, centre.y}, {centre.x + length / 2, centre.y}}});
}

void network_draw_halt(Picture *picture, Vec centre)
{
    pen_oval(picture, (Rect){centre, NETWORK_HALT, NETWORK_HALT},
             pen_paint(picture, picture->theme->paper, picture->theme->ink, 2));
}

static bool is_clear(const Picture *picture, Line taken, Vec at)
{
    EACH (const Vec, point, taken)
        if (vec_distance(*point, at) < WAY_CLEARANCE)
            return false;
    EACH (const SceneSite, site, picture->scene->sites)
        if (site->spot && !site->halt && site->kind != SITE_BATTLEFIELD &&
            vec_distance(svg_spot(picture->scene, site->spot), at) < PLACE_CLEARANCE)
            return false;
    return true;
}

static void furnish(Picture *picture, Line taken)
{
    const Scene *scene = picture->scene;
    Rect field = svg_field(scene);
    const char *ids[LOOKS][VARIANTS] = {{0}};
    for (int row = 0; row * PATCH * 0.75 < field.height; row++) {
        for (int column = 0; column * PATCH < field.width; column++) {
            Vec at = {(column + 0.25 + 0.5 * (row % 2)) * PATCH, (row + 0.5) * PATCH * 0.75};
            Look look = tile_look(scene, tile_near(scene, at));
            if (look <= LOOK_SEA || ways_include(look) || !is_clear(picture, taken, at))
                continue;
            int variant = lesser((int)((plane_hash(at, 2) + 1) / 2 * VARIANTS), VARIANTS - 1);
            if (!ids[look][variant]) {
                ids[look][variant] = arena_format(picture->arena, "%s%c%d", picture->id, 'a' + look, variant);
                pen(picture, "<defs><g id=\"%s\">", ids[look][variant]);
                terrain_furnish(picture, look, (Patch){{{0}, PATCH, PATCH * 0.8}, true, 0.85, variant, 30});
                pen(picture, "</g></defs>\n");
            }
            pen(picture, "<use href=\"#%s\" x=\"%.0f\" y=\"%.0f\"/>", ids[look][variant], at.x, at.y);
        }
    }
}

void network_draw(Picture *picture)
{
    const Scene *scene = picture->scene;
    Line taken = {0};
    EACH (const SceneWay, way, scene->ways) {
        Line course = course_of(picture, way);
        EACH (const Vec, point, course)
            vector_add(picture->arena, &taken, *point);
    }
    furnish(picture, taken);
    pen(picture, "<g id=\"%s\">", pen_lines_id(picture));
    for (int kind = WAY_KINDS - 1; kind >= 0; kind--)
        EACH (const SceneWay, way, scene->ways)
            if ((int)way->kind == kind)
                add_way(picture, way->kind, course_of(picture, way));
    EACH (const SceneSite, site, scene->sites)
        if (site->halt)
            network_draw_halt(picture, svg_spot(scene, site->spot));
    pen_close(picture);
}

/* A name that several share, as a river's reaches do, is written once. */
void network_name_ways(Picture *picture)
{
    const Scene *scene = picture->scene;
    const Theme *theme = picture->theme;
    Strings written = {0};
    EACH (const SceneWay, way, scene->ways) {
        bool wanted = *way->name;
        EACH (const char *, name, written)
            wanted &= strcmp(*name, way->name) != 0;
        Type type = {theme->aside, theme_has_old_type(theme) ? 20 : 15,
                     way->kind == WAY_RIVER ? theme->water_ink : theme->ink, 0.8, theme->land};
        int last = way->spots.count - 1;
        Vec middle =
                vec_mix(svg_spot(scene, way->spots.at[last / 2]), svg_spot(scene, way->spots.at[(last + 1) / 2]), 0.5),
            at;
        LabelWish wish = {way->name, {type_width(type, way->name), type.size}, {middle, 36, 36}, 180, 40};
        if (!wanted || !label_place(picture, wish, &at))
            continue;
        type_set(picture, type, at, ANCHOR_MIDDLE, way->name);
        vector_add(picture->arena, &written, way->name);
    }
}
