#include "draw/svg/places.h"

#include "draw/svg/label.h"
#include "draw/svg/network.h"
#include "draw/svg/pieces.h"
#include "draw/svg/symbols.h"
#include "draw/svg/terrain.h"
#include "draw/svg/type.h"

enum { LONGEST_NAME = 260, RING = 50, WALLS = 88, BADGE = 21 };

static Rect site_bounds(const Picture *picture, const SceneSite *site)
{
    Vec at = svg_spot(picture->scene, site->spot);
    bool town = site->kind == SITE_TOWN;
    if (site->halt)
        return (Rect){at, NETWORK_HALT, NETWORK_HALT};
    if (site->kind == SITE_SHIPS || site->kind == SITE_NAME)
        return (Rect){at, 70, svg_is_ruled(picture->scene) ? 66 : 50};
    return (Rect){{at.x, at.y - (picture->theme->engraved ? 3 : 0) * picture->zoom},
                  (town ? 40 : 30) * picture->zoom,
                  (picture->theme->engraved ? 36 : 32) * picture->zoom};
}

static void add_fleet(Picture *picture, Vec centre, double scale)
{
    static const Vec berths[] = {{-24, -16}, {25, -12}, {-1, 14}};
    for (int i = 0; i < COUNT_OF(berths); i++)
        symbol_draw(picture, SYMBOL_SHIP, vec_add(centre, vec_times(berths[i], scale)), scale * (i < 2 ? 0.85 : 1.1));
}

void places_draw_walls(Picture *picture, Vec centre, double size)
{
    enum { BASTIONS = 6 };
    static const Vec bastion[] = {{-13, 0.68}, {-15, 0.82}, {0, 1}, {15, 0.82}, {13, 0.68}}; /* bearing, and reach */
    Line trace = {0};
    for (int i = 0; i < BASTIONS; i++)
        for (int j = 0; j < COUNT_OF(bastion); j++)
            vector_add(picture->arena, &trace,
                       vec_add(centre, vec_polar(30 + i * 360.0 / BASTIONS + bastion[j].x, bastion[j].y * size / 2)));
    pen(picture, "<path %s d=\"", pen_paint(picture, picture->theme->land, picture->theme->ink, 0.8 + size / 60));
    pen_line(picture, trace, true);
    pen(picture, "\"/>");
}

void places_draw_depot(Picture *picture, Vec centre)
{
    const Theme *theme = picture->theme;
    pen_rect(picture, (Rect){centre, BADGE - 2, BADGE - 2}, pen_paint(picture, theme->paper, theme->ink, 1));
    pen_icon(picture, marker_names[MARKER_BAGGAGE], centre, BADGE * 0.7, theme->ink);
}

void places_draw_siege(Picture *picture, Vec centre, double size)
{
    pen_oval(picture, (Rect){centre, size, size},
             arena_format(picture->arena, "%s stroke-dasharray=\"%.1f\"",
                          pen_stroke(picture, picture->theme->accent, 2 + size / 30), size / 14));
}

void places_draw_symbols(Picture *picture)
{
    const Scene *scene = picture->scene;
    EACH (const SceneSite, site, scene->sites) {
        if (!site->spot || site->kind == SITE_BATTLEFIELD)
            continue;
        Vec at = svg_spot(scene, site->spot);
        if (site->fortress)
            places_draw_walls(picture, at, svg_is_ruled(scene) ? WALLS * 1.3 : WALLS);
        if (site->kind == SITE_SHIPS)
            add_fleet(picture, at, svg_is_ruled(scene) ? 1 : 0.7);
        else if (site->kind != SITE_NAME)
            symbol_draw(picture, site->kind == SITE_TOWN ? SYMBOL_TOWN : SYMBOL_LANDMARK, at, 1.15 * picture->zoom);
        picture_reserve(picture, PLACED_FIXTURE, site->name, site_bounds(picture, site));
    }
}

void places_draw_flag(Picture *picture, Vec centre, double size, int holder)
{
    const Theme *theme = picture->theme;
    if (holder != NO_SIDE) {
        counter_draw_plain(picture, holder, "objective", centre, size);
        return;
    }
    pen_open_at(picture, centre, size / 20);
    pen(picture, "<path %s d=\"M0-11L11 0 0 11-11 0z\"/>", pen_paint(picture, theme->gold, theme->ink, 0.9));
    pen_icon(picture, "objective", (Vec){0}, 11, theme->ink);
    pen_close(picture);
}

/* A shape, or else the inside of the hex at its centre. */
typedef struct {
    Patch patch;
    bool hex;
} Ring;

static void trace_ring(Picture *picture, Ring ring, const char *paint)
{
    if (!ring.hex) {
        patch_outline(picture, ring.patch, paint);
        return;
    }
    Vec centre = ring.patch.bounds.centre, corners[SVG_MOST_CORNERS];
    for (int i = 0; i < SVG_MOST_CORNERS; i++)
        corners[i] = vec_mix(centre, tile_corner(picture->scene, tile_near(picture->scene, centre), i), 0.96);
    pen(picture, "<path %s d=\"", paint);
    pen_line(picture, (Line){SVG_MOST_CORNERS, corners}, true);
    pen(picture, "\"/>");
}

/* Broken for nobody, solid for side 0 and double for side 1. */
static void add_ring(Picture *picture, Ring ring, int holder)
{
    const Theme *theme = picture->theme;
    double zoom = picture->zoom;
    if (holder == NO_SIDE) {
        trace_ring(picture, ring, pen_stroke(picture, theme->gold, 4.5 * zoom));
        trace_ring(picture, ring,
                   arena_format(picture->arena, "%s stroke-dasharray=\"%.1f\"",
                                pen_stroke(picture, theme->ink, 1.3 * zoom), 5 * zoom));
        return;
    }
    trace_ring(picture, ring, pen_stroke(picture, theme->sides[holder].strong, 4.5 * zoom));
    if (holder == 1)
        trace_ring(picture, ring, pen_stroke(picture, theme->sides[holder].fill, 2.2 * zoom));
}

void places_draw_objectives(Picture *picture)
{
    const Scene *scene = picture->scene;
    bool square = svg_is_ruled(scene), hex = scene->board == BOARD_HEXES && !scene->country;
    double size = square ? SVG_SQUARE_SIDE - 1 : RING * picture->zoom;
    EACH (const SceneSite, site, scene->sites) {
        if (site->objective && site->spot)
            add_ring(picture, (Ring){{{svg_spot(scene, site->spot), size, size}, !square}, hex},
                     site->held ? site->holder : NO_SIDE);
        if (site->besieged)
            places_draw_siege(picture, svg_spot(scene, site->spot), WALLS * 1.2);
    }
    EACH (const SceneArea, area, scene->areas)
        if (area->objective)
            add_ring(picture, (Ring){{area_bounds(&area->area), area->area.shape == AREA_OVAL}},
                     area->held ? area->holder : NO_SIDE);
}

typedef struct {
    const char *text;
    Type type;
    Rect owner;
    bool objective;
    int holder;
    bool depot;
} Naming;

static bool add_name(Picture *picture, Naming naming, double reach)
{
    Type type = naming.type;
    const char *text = type_fit(picture->arena, type, naming.text, LONGEST_NAME * picture->zoom);
    double flag = naming.objective ? 21 * picture->zoom : 0, room = type_width(type, text) + 2;
    double depot = naming.depot ? BADGE + 2 : 0;
    Vec size = {room + flag + depot, fmax(type.size * 1.05, fmax(flag, depot))}, at;
    if ((!*text && !naming.objective) ||
        !label_place(picture, (LabelWish){naming.text, size, naming.owner, 180, reach * picture->zoom}, &at))
        return false;
    if (naming.objective) {
        double west = at.x - size.x / 2;
        if (!picture->theme->engraved)
            pen_rect(picture, (Rect){at, size.x, size.y - 2}, "rx=\"4\" fill=\"#fff\" fill-opacity=\".92\"");
        places_draw_flag(picture, (Vec){west + flag / 2, at.y}, flag * 0.9, naming.holder);
        type_set(picture, type, (Vec){west + flag + 2, at.y}, ANCHOR_START, text);
    } else {
        type_set(picture, type, (Vec){at.x - depot / 2, at.y}, ANCHOR_MIDDLE, text);
    }
    if (naming.depot)
        places_draw_depot(picture, (Vec){at.x + (size.x - BADGE) / 2, at.y});
    return true;
}

static Type name_type(const Picture *picture, bool important, double size)
{
    const Theme *theme = picture->theme;
    return (Type){important ? theme->face : theme->aside, size * picture->zoom * (theme_has_old_type(theme) ? 1 : 0.8),
                  theme->ink, 0, theme->land};
}

/* A site's symbol, or the counters that stand on it. */
static Rect site_extent(const Picture *picture, const SceneSite *site)
{
    Rect extent = site_bounds(picture, site);
    if (picture->scene->board == BOARD_TABLE)
        return extent;
    Rect counters = counter_stack_bounds(picture, site->spot);
    if (counters.width > 0)
        return counters;
    if ((svg_is_ruled(picture->scene) && site->objective) || site->fortress)
        return (Rect){extent.centre, 66, 66};
    return site->objective ? (Rect){svg_spot(picture->scene, site->spot), RING, RING} : extent;
}

void places_draw_names(Picture *picture)
{
    const Scene *scene = picture->scene;
    for (int objectives = 1; objectives >= 0; objectives--) {
        EACH (const SceneSite, site, scene->sites)
            if (site->spot && site->kind != SITE_BATTLEFIELD && !site->halt && site->objective == objectives)
                add_name(picture,
                         (Naming){site->name,
                                  name_type(picture, site->kind != SITE_LANDMARK,
                                            scene->network               ? 26
                                            : site->kind > SITE_LANDMARK ? 20
                                                                         : 17),
                                  site_extent(picture, site), site->objective, site->held ? site->holder : NO_SIDE,
                                  site->depot},
                         scene->country ? 320 : 160);
        EACH (const SceneArea, area, scene->areas) {
            bool built = area->look == LOOK_VILLAGE || area->look == LOOK_CHURCH;
            Naming naming = {area->name, name_type(picture, built, built ? 22 : 19),
                             rect_grown(area_bounds(&area->area), 6 * picture->zoom), area->objective,
                             area->held ? area->holder : NO_SIDE};
            if (area->objective != objectives || add_name(picture, naming, 30))
                continue;
            naming.owner.width = naming.owner.height = 1;
            add_name(picture, naming, 400);
        }
    }
}

/* Where a name would lie along one bank, between two points of a river's bed. */
static Rect along_bank(Vec from, Vec to, Vec size, double off)
{
    double angle = atan2(to.y - from.y, to.x - from.x) * 180 / M_PI;
    angle += angle > 90 ? -180 : angle <= -90 ? 180 : 0;
    return (Rect){vec_add(vec_mix(from, to, 0.5), vec_times(vec_normal(from, to), off)), size.x, size.y, round(angle)};
}

static bool is_ashore(const Scene *scene, Rect name)
{
    for (int end = -1; end <= 1; end++) {
        Vec at = vec_add(name.centre, vec_polar(name.angle + 90, end * (name.width / 2 + 8)));
        if (tile_look(scene, tile_near(scene, at)) == LOOK_SEA)
            return false;
    }
    return true;
}

/* The best place is close to the water, clear of it, on land, fairly level and in the middle of the course. */
static void weigh_banks(const Picture *picture, Line bed, Vec size, double *best, Rect *chosen)
{
    int stride = 1 + bed.count / 60;
    for (int first = 0, last = 0; first < bed.count; first += stride) {
        while (last < bed.count - 1 && (last <= first || vec_distance(bed.at[first], bed.at[last]) < size.x * 0.7))
            last++;
        for (int i = 0; i < 8 && last > first; i++) {
            double off = size.y / 2 + 4 + 2.5 * (i - i % 2);
            Rect rect = along_bank(bed.at[first], bed.at[last], size, i % 2 ? off : -off);
            double cost = off + fabs(rect.angle) / 9 + 12 * fabs((first + last) / (2.0 * bed.count) - 0.5);
            if (cost >= *best || !is_ashore(picture->scene, rect) || !label_fits(picture, rect))
                continue;
            cost += 4 * label_river_cover(picture, rect);
            if (cost < *best) {
                *best = cost;
                *chosen = rect;
            }
        }
    }
}

void places_name_rivers(Picture *picture)
{
    const Theme *theme = picture->theme;
    Type type = {theme->aside, theme_has_old_type(theme) ? 16 : 12, theme->water_ink, 0.8, theme->land};
    for (int river = 0; river < picture->scene->rivers.count; river++) {
        const char *name = picture->scene->rivers.at[river].name;
        const char *text = type_fit(picture->arena, type, name, LONGEST_NAME);
        double best = INFINITY;
        Rect rect = {{0}};
        EACH (const Course, course, picture->courses)
            if (course->river == river)
                weigh_banks(picture, course->bed, (Vec){type_width(type, text), type.size}, &best, &rect);
        if (best == INFINITY)
            continue;
        picture_reserve(picture, PLACED_LABEL, name, rect);
        pen(picture, "<g transform=\"translate(%.1f %.1f) rotate(%.0f)\">", rect.centre.x, rect.centre.y, rect.angle);
        type_set(picture, type, (Vec){0}, ANCHOR_MIDDLE, text);
        pen_close(picture);
    }
}
