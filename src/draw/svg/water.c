/* Coasts and rivers. */
#include "draw/legend.h"
#include "draw/svg/ground.h"
#include "draw/svg/symbols.h"

/* Beyond this many sides of coast or river, detail is given up to keep the picture small. */
enum { MOST_DETAILED = 600 };

static bool has_sea(const Scene *scene)
{
    return legend_of(scene).looks >> LOOK_SEA & 1;
}

static void stroke_coast(Picture *picture, const char *colour, double width, double opacity)
{
    pen_retrace(picture, arena_format(picture->arena, "%s-land", picture->id), colour, width,
                opacity < 1 ? arena_format(picture->arena, " stroke-opacity=\"%.2f\"", opacity) : "");
}

/* Each line off the shore is what is left of one broad stroke along the coast when a narrower one is laid on it. */
static void add_water_lining(Picture *picture, bool detailed)
{
    static const double offsets[] = {47, 34, 24, 16, 9.5, 4.5};
    const Theme *theme = picture->theme;
    int first = detailed && theme->engraved ? 0 : COUNT_OF(offsets) - 2;
    for (int i = first; i < COUNT_OF(offsets); i++) {
        double nearness = (i + 1.0) / COUNT_OF(offsets);
        stroke_coast(picture, theme->water_ink, 2 * offsets[i] + 1.4, 0.12 + 0.5 * nearness);
        stroke_coast(picture, theme_blend(picture->arena, theme->sea, theme->shore, nearness * nearness),
                     2 * offsets[i], 1);
    }
}

void water_draw_coast(Picture *picture)
{
    const Theme *theme = picture->theme;
    bool sea = has_sea(picture->scene);
    pen_rect(picture, svg_field(picture->scene), pen_fill(picture, sea ? theme->sea : theme->land));
    if (!sea)
        return;
    Loops coasts = region_outlines(picture, ~(1U << LOOK_SEA));
    int sides = 0;
    EACH (const Line, outline, coasts)
        sides += outline->count;
    bool detailed = sides <= MOST_DETAILED;
    pen(picture, "<defs><path id=\"%s-land\" d=\"", picture->id);
    EACH (const Line, outline, coasts) {
        Line coast = region_natural(picture, *outline, detailed);
        if (!detailed && sides <= 2 * MOST_DETAILED)
            pen_loop(picture, coast);
        else
            pen_line(picture, coast, true);
    }
    pen(picture, "\"/><clipPath id=\"%s-ashore\"><use href=\"#%s-land\"/></clipPath></defs>\n", picture->id,
        picture->id);
    pen(picture, "<g fill=\"none\" stroke-linejoin=\"round\">");
    add_water_lining(picture, detailed);
    pen(picture, "</g><use href=\"#%s-land\" fill=\"%s\"/>\n", picture->id, theme->land);
}

/* A river that ends on the edge of the map flows on out of the picture. */
static bool leaves_map(const Scene *scene, Vec end, Vec *beyond)
{
    enum { OUT = 30 };
    Rect field = svg_field(scene);
    /* A map of hexes has a ragged edge, which is this far inside the field at the most. */
    Vec slack = scene->board == BOARD_HEXES ? (Vec){SVG_HEX_SIDE / 2.0, tile_centre(scene, (Tile){0}).y} : (Vec){0};
    beyond->x = end.x <= slack.x ? -OUT : end.x >= field.width - slack.x ? field.width + OUT : end.x;
    beyond->y = end.y <= slack.y ? -OUT : end.y >= field.height - slack.y ? field.height + OUT : end.y;
    return vec_distance(end, *beyond) > 0;
}

static Line bed_of(const Picture *picture, Line corners, bool detailed, bool *tidal)
{
    Arena *arena = picture->arena;
    Line bed = {0};
    Vec beyond;
    *tidal = course_meets_sea(picture->scene, corners.at[0], &beyond);
    if (*tidal || leaves_map(picture->scene, corners.at[0], &beyond))
        vector_add(arena, &bed, beyond);
    for (int i = 0; i < corners.count; i++)
        vector_add(arena, &bed, corners.at[i]);
    Vec last = corners.at[corners.count - 1];
    if (course_meets_sea(picture->scene, last, &beyond) || leaves_map(picture->scene, last, &beyond))
        vector_add(arena, &bed, beyond);
    bed = line_rounded(arena, bed, false);
    line_wobble(bed, 31, 4.5);
    if (!detailed)
        return bed;
    bed = line_rounded(arena, bed, false);
    line_wobble(bed, 13, 2.6);
    return line_rounded(arena, bed, false);
}

/* Both banks, as one outline. A longer river is broader, and any river flares where it meets the sea. */
static void add_banks(Picture *picture, const Course *course, bool tidal)
{
    Line bed = course->bed, banks = {2 * bed.count, arena_alloc(picture->arena, 2 * sizeof(Vec) * (size_t)bed.count)};
    double broadest = fmin(1.9 + 0.11 * course->corners.count, 4.2), inland = 0;
    /* Squares are larger than hexes, and a river between them must look like the barrier that it is. */
    double spring = picture->scene->board == BOARD_SQUARES ? 3 : 0.5;
    broadest += 1.6 * (spring - 0.5);
    for (int i = 0; i < bed.count; i++) {
        inland += vec_distance(bed.at[greater(i - 1, 0)], bed.at[i]);
        double half = spring + (broadest - spring) * sqrt(1 - i / (bed.count - 1.0));
        if (tidal)
            half += 1.6 * broadest * pow(fmax(0, 1 - inland / 105), 1.6);
        Vec way = vec_times(vec_normal(bed.at[greater(i - 1, 0)], bed.at[lesser(i + 1, bed.count - 1)]), half);
        banks.at[i] = vec_add(bed.at[i], way);
        banks.at[banks.count - 1 - i] = vec_between(way, bed.at[i]);
    }
    pen_line(picture, banks, true);
}

void water_draw_crossing(Picture *picture, bool ford, Vec centre, double bearing, double scale)
{
    pen(picture, "<g transform=\"translate(%.1f %.1f) rotate(%.0f) scale(%g)\">", centre.x, centre.y, bearing, scale);
    /* At this size the symbols' own lines are too fine to catch the eye. */
    pen(picture, "<path %s stroke-linecap=\"round\"%s d=\"M-14-26Q-5 0-14 26M14-26Q5 0 14 26\"/>",
        pen_stroke(picture, picture->theme->ink, ford ? 2 : 4.5), ford ? " stroke-dasharray=\"2 4.5\"" : "");
    symbol_draw(picture, ford ? SYMBOL_FORD : SYMBOL_STONE_BRIDGE, (Vec){0}, 0.56);
    pen_close(picture);
}

/* It goes where the river, as drawn, comes nearest to the middle of the side. */
static void add_crossing(Picture *picture, const SceneCrossing *crossing)
{
    Vec from = svg_spot(picture->scene, spot_of(edge_first(crossing->edge)));
    Vec to = svg_spot(picture->scene, spot_of(edge_second(crossing->edge)));
    Vec middle = vec_mix(from, to, 0.5), at = middle;
    double least = SVG_HEX_SIDE / 2.0;
    EACH (const Course, course, picture->courses) {
        EACH (const Vec, point, course->bed) {
            if (vec_distance(*point, middle) < least) {
                at = *point;
                least = vec_distance(at, middle);
            }
        }
    }
    double bearing = round(atan2(to.x - from.x, from.y - to.y) * 180 / M_PI);
    water_draw_crossing(picture, crossing->ford, at, bearing, 1);
    picture_reserve(picture, PLACED_FIXTURE, "crossing", (Rect){at, 32, 56, bearing});
}

/* The shoreline and the banks are inked first and the water laid over them, which opens each mouth and confluence. */
void water_draw_rivers(Picture *picture)
{
    const Theme *theme = picture->theme;
    course_find_all(picture);
    int sides = 0;
    EACH (const Course, course, picture->courses)
        sides += course->corners.count;
    pen(picture, "<g fill=\"none\" stroke-linejoin=\"round\"");
    if (has_sea(picture->scene)) {
        pen(picture, " clip-path=\"url(#%s-ashore)\">", picture->id);
        if (theme->engraved) {
            stroke_coast(picture, "#b9a25a", 22, 0.14);
            stroke_coast(picture, "#b9a25a", 10, 0.22);
        }
        stroke_coast(picture, theme->engraved ? theme->ink : theme->water_ink, 2.8, 1);
    } else {
        pen(picture, ">");
    }
    if (sides) {
        pen(picture, "<path %s paint-order=\"stroke\" d=\"", pen_paint(picture, theme->shore, theme->water_ink, 1.9));
        EACH (Course, course, picture->courses) {
            bool tidal;
            course->bed = bed_of(picture, course->corners, sides <= MOST_DETAILED / 2, &tidal);
            add_banks(picture, course, tidal);
        }
        pen(picture, "\"/>");
    }
    pen_close(picture);
    EACH (const SceneCrossing, crossing, picture->scene->crossings)
        add_crossing(picture, crossing);
}
