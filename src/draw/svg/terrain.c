#include "draw/svg/terrain.h"

#include "draw/svg/symbols.h"
#include "draw/svg/ways.h"

/* Symbols strewn in staggered rows. */
typedef struct {
    Symbol common, rare;
    Vec spacing;
    double jitter; /* as a share of the spacing */
    double inset;  /* from the edge to the nearest symbol's centre */
} Strewing;

static const Strewing strewings[LOOKS] = {
    [LOOK_HILLS] = {SYMBOL_HILL, SYMBOL_PEAK, {33, 17}, 0.14, 9},
    [LOOK_WOODS] = {SYMBOL_TREE, SYMBOL_POPLAR, {18, 14}, 0.22, 11},
    [LOOK_ROUGH] = {SYMBOL_TUFT, SYMBOL_ROCKS, {27, 19}, 0.25, 9},
    [LOOK_CRAGS] = {SYMBOL_PEAK, SYMBOL_PEAK, {36, 20}, 0.14, 13},
    [LOOK_MARSH] = {SYMBOL_REEDS, SYMBOL_REEDS, {30, 19}, 0.16, 10},
    [LOOK_VILLAGE] = {SYMBOL_HOUSE, SYMBOL_COTTAGE, {32, 22}, 0.17, 13},
    [LOOK_TOWN] = {SYMBOL_HOUSE, SYMBOL_TOWER, {25, 19}, 0.1, 14},
    [LOOK_RUINS] = {SYMBOL_WALL, SYMBOL_ARCH, {34, 29}, 0.09, 13},
    [LOOK_CRATERS] = {SYMBOL_CRATER, SYMBOL_PIT, {34, 26}, 0.16, 13},
};

static double chance(Patch patch, int a, int b, int salt)
{
    return plane_hash((Vec){a, b}, patch.seed * 8 + salt);
}

/* Smaller all round, or larger for a negative `inset`. */
static Patch patch_shrunk(Patch patch, double inset)
{
    patch.bounds.width = fmax(patch.bounds.width - 2 * inset, 1);
    patch.bounds.height = fmax(patch.bounds.height - 2 * inset, 1);
    return patch;
}

static double least_radius(Patch patch)
{
    return fmin(patch.bounds.width, patch.bounds.height) / 2;
}

/* Along a bearing from its centre, where `out` is 1 on its edge. */
static Vec patch_point(Patch patch, double bearing, double out)
{
    Vec way = vec_polar(bearing, 1);
    if (!patch.oval)
        way = vec_times(way, 1 / fmax(fabs(way.x), fabs(way.y)));
    way = vec_times(way, out / 2);
    return vec_add(patch.bounds.centre, (Vec){way.x * patch.bounds.width, way.y * patch.bounds.height});
}

/* On its edge, `share` of the way round. */
static Vec patch_rim(Patch patch, double share)
{
    return patch_point(patch, 360 * share, 1);
}

/* How many things go round its edge, so far apart. */
static int rim_count(Patch patch, double spacing, int most)
{
    return clamp((int)((patch.bounds.width + patch.bounds.height) * (patch.oval ? 1.6 : 2) / spacing), 8, most);
}

void patch_outline(Picture *picture, Patch patch, const char *attributes)
{
    (patch.oval ? pen_oval : pen_rect)(picture, patch.bounds, attributes);
}

/* Row by row from the north, so that nearer symbols stand in front. */
static void strew(Picture *picture, const Strewing *strewing, Patch patch)
{
    Rect room = patch_shrunk(patch, strewing->inset * patch.scale).bounds;
    Vec step = vec_times(strewing->spacing, patch.scale);
    double crowding = fmax(1, sqrt(room.width * room.height / (step.x * step.y) / patch.most_symbols));
    double scale = patch.scale * fmin(crowding, 1.5);
    step = vec_times(step, crowding);
    int rows = 1 + (int)(room.height / step.y + 0.2);
    for (int row = 0; row < rows; row++) {
        double y = (row - (rows - 1) / 2.0) * fmin(step.y, room.height / fmax(rows - 1, 1));
        double chord = room.width * (patch.oval ? sqrt(fmax(0, 1 - 4 * y * y / (room.height * room.height))) : 1);
        int count = 1 + (int)(chord / step.x + 0.25);
        count -= count > 1 && (count + row + patch.seed) % 2;
        for (int i = 0; i < count; i++) {
            Vec at = {(i - (count - 1) / 2.0) * fmin(step.x, chord / fmax(count - 1, 1)), y};
            at.x += chance(patch, row, i, 0) * strewing->jitter * step.x;
            at.y += chance(patch, row, i, 1) * strewing->jitter * step.y;
            double luck = chance(patch, row, i, 2);
            Symbol symbol = luck > 0.3 ? strewing->rare : strewing->common;
            /* A village of any size has its orchards. */
            if (strewing->rare == SYMBOL_COTTAGE && rows > 2 && luck < -0.7)
                symbol = SYMBOL_TREE;
            symbol_draw(picture, symbol, vec_add(room.centre, at), scale);
        }
    }
}

/* On a line of equal height. The foot of a hill is its true edge, and higher up it has spurs and hollows. */
static Vec level_point(Patch patch, double inset, double share)
{
    Vec round = vec_add(vec_polar(360 * share, 100), (Vec){997 * patch.seed, 0});
    double relief = 0.62 * plane_drift(round, 75).x + 0.22 * plane_drift(round, 30).y;
    return patch_rim(patch_shrunk(patch, inset + relief * fmin(inset * 0.8, least_radius(patch) * 0.24)), share);
}

static void add_loop(Picture *picture, Line loop, const char *paint)
{
    pen(picture, "<path %s d=\"", paint);
    pen_loop(picture, loop);
    pen(picture, "\"/>");
}

static void add_contour(Picture *picture, Patch patch, double inset, const char *paint)
{
    Line ring = {0};
    int count = rim_count(patch, 18 * patch.scale, 40);
    for (int i = 0; i < count; i++)
        vector_add(picture->arena, &ring, level_point(patch, inset, (double)i / count));
    add_loop(picture, ring, paint);
}

static void add_contours(Picture *picture, Patch patch)
{
    const char *ink = picture->theme->looks[LOOK_HILLS].edge;
    const char *paint =
        arena_format(picture->arena, "%s fill-opacity=\".1\"", pen_paint(picture, ink, ink, 0.7 * patch.scale));
    for (int i = 0; i < 3; i++)
        add_contour(picture, patch, least_radius(patch) * (0.16 + 0.25 * i), paint);
}

/* Wedges down the slope, from one level to the next: heavier on the side away from the light. */
static void add_hachures(Picture *picture, Patch patch, double foot, double top, double strength)
{
    int count = rim_count(patch_shrunk(patch, foot), 5 * patch.scale, patch.most_symbols);
    pen(picture, "<path fill=\"%s\" fill-opacity=\"%.2f\" d=\"", picture->theme->looks[LOOK_HILLS].edge, strength);
    for (int i = 0; i < count; i++) {
        double share = (i + 0.2 * chance(patch, i, (int)top, 0)) / count;
        Vec high = level_point(patch, top, share), low = level_point(patch, foot, share);
        low = vec_mix(low, high, 0.08 + 0.08 * chance(patch, i, (int)top, 1));
        high = vec_mix(high, low, 0.1 * chance(patch, i, (int)top, 2));
        double shade = 0.75 + 0.4 * vec_dot(vec_polar(360 * share, 1), vec_polar(135, 1));
        Vec half = vec_times(vec_normal(high, low), shade * patch.scale);
        pen_line(picture, (Line){3, (Vec[]){vec_add(high, half), low, vec_between(half, high)}}, true);
    }
    pen(picture, "\"/>");
}

static void add_slopes(Picture *picture, Patch patch)
{
    double tier = fmin(least_radius(patch) * 0.23, 34 * patch.scale);
    int tiers = patch.most_symbols < 100 ? 2 : 3;
    for (int i = 1; i <= tiers; i++)
        add_contour(picture, patch, i * tier, "fill=\"#fff6d8\" fill-opacity=\".22\"");
    for (int i = 0; i < tiers; i++)
        add_hachures(picture, patch, i * tier, (i + 1) * tier, 0.72 - 0.16 * i);
}

static void add_ripples(Picture *picture, Patch patch)
{
    for (int i = 1; i <= 4 && i * (i + 2) * patch.scale < least_radius(patch); i++)
        patch_outline(picture, patch_shrunk(patch, i * (i + 2) * patch.scale),
                      arena_format(picture->arena, "%s opacity=\"%.2f\"",
                                   pen_stroke(picture, picture->theme->water_ink, 0.6 * patch.scale), 0.7 - 0.13 * i));
}

/* Half of the patch's length at a given distance from its middle, east to west or else north to south. */
static double half_chord(Patch patch, bool eastward, double off)
{
    double along = eastward ? patch.bounds.width : patch.bounds.height;
    double across = eastward ? patch.bounds.height : patch.bounds.width;
    return along / 2 * (patch.oval ? sqrt(fmax(0, 1 - 4 * off * off / (across * across))) : 1);
}

/* Ploughs the part of `plot`, which is measured from the patch's centre, that lies in the patch. */
static void add_furrows(Picture *picture, Patch patch, Rect plot, bool eastward, double spacing)
{
    Vec centre = eastward ? plot.centre : (Vec){plot.centre.y, plot.centre.x};
    double length = eastward ? plot.width : plot.height, breadth = eastward ? plot.height : plot.width;
    int count = clamp((int)(breadth / spacing), 1, 24);
    for (int i = 0; i <= count; i++) {
        double off = centre.y + breadth * ((double)i / count - 0.5), half = half_chord(patch, eastward, off);
        double from = fmax(centre.x - length / 2, -half), to = fmin(centre.x + length / 2, half);
        if (from < to)
            pen_segment(picture, vec_add(patch.bounds.centre, eastward ? (Vec){from, off} : (Vec){off, from}),
                        vec_add(patch.bounds.centre, eastward ? (Vec){to, off} : (Vec){off, to}));
    }
}

static void add_hedge(Picture *picture, Patch patch)
{
    enum { STEPS = 720 };
    double spacing = fmax(8.5 * patch.scale, 2 * (patch.bounds.width + patch.bounds.height) / patch.most_symbols);
    Vec last = patch_rim(patch, 0.5);
    for (int i = 0; i < STEPS; i++) {
        Vec at = patch_rim(patch, (double)i / STEPS);
        if (vec_distance(last, at) < spacing)
            continue;
        last = at;
        bool tree = chance(patch, i, 0, 3) > 0.82;
        symbol_draw(picture, tree ? SYMBOL_TREE : SYMBOL_BUSH, vec_add(at, vec_times(plane_drift(at, 1), patch.scale)),
                    patch.scale * (tree ? 0.8 : 0.95 + 0.2 * chance(patch, i, 0, 4)));
    }
}

static void add_plot(Picture *picture, Patch patch, Rect plot, int crop)
{
    static const char *const crops[] = {"#c9a548", "#8fa055", "#a67c48"};
    const Theme *theme = picture->theme;
    const char *colour = theme->engraved ? crops[crop % COUNT_OF(crops)] : theme->looks[LOOK_FIELDS].edge;
    pen(picture, "<path %s stroke-opacity=\".75\" stroke-linecap=\"round\" d=\"",
        pen_stroke(picture, colour, (theme->engraved ? 2 : 0.8) * patch.scale));
    add_furrows(picture, patch, rect_grown(plot, -3 * patch.scale), crop % 2, 3.8 * patch.scale);
    pen(picture, "\"/>");
}

static void add_fields(Picture *picture, Patch patch)
{
    Patch ploughed = patch_shrunk(patch, 5 * patch.scale);
    Rect room = ploughed.bounds;
    int most = patch.most_symbols < 100 ? 2 : 4;
    int columns = clamp((int)(room.width / (42 * patch.scale)), 2, most);
    int rows = clamp((int)(room.height / (38 * patch.scale)), 1, most);
    for (int row = 0; row < rows; row++) {
        double west = -room.width / 2;
        for (int column = 1; column <= columns; column++) {
            double stray = column < columns ? 0.35 * chance(patch, row, column, 0) : 0;
            double east = room.width * ((column + stray) / columns - 0.5),
                   middle = room.height * ((row + 0.5) / rows - 0.5);
            add_plot(picture, ploughed, (Rect){{(west + east) / 2, middle}, east - west, room.height / rows},
                     5 * row + column + patch.seed);
            west = east;
        }
    }
    add_hedge(picture, patch_shrunk(patch, 2 * patch.scale));
}

/* One building, with trees round it if it has a yard big enough. */
static void add_building(Picture *picture, Symbol symbol, Patch patch)
{
    double scale = fmin(least_radius(patch) / (symbol == SYMBOL_CHURCH ? 38 : 32), 2.2 * patch.scale);
    Patch yard = patch_shrunk(patch, 15 * patch.scale);
    int count = symbol == SYMBOL_CHURCH ? rim_count(yard, 26 * patch.scale, 40) : 0;
    for (int i = 0; i < count; i++) {
        Vec at = patch_rim(yard, (double)i / count), way = vec_between(patch.bounds.centre, at);
        if (fmax(fabs(way.x), fabs(way.y)) > 26 * scale + 10 * patch.scale && chance(patch, i, 0, 0) > -0.5)
            symbol_draw(picture, i % 3 ? SYMBOL_POPLAR : SYMBOL_TREE, at, patch.scale);
    }
    symbol_draw(picture, symbol, patch.bounds.centre, scale);
}

/* A fire trench with its traverses, between two belts of wire. */
static void add_trenches(Picture *picture, Patch patch)
{
    int lengths = clamp((int)(patch.bounds.width / (42 * patch.scale)), 1, 12);
    double length = patch.bounds.width * (patch.oval ? 0.75 : lengths > 1 ? 1.08 : 0.9) / lengths;
    for (int row = -1; row <= 1; row++)
        for (int i = 0; i < lengths; i++)
            symbol_draw(picture, row ? SYMBOL_WIRE : SYMBOL_TRENCH,
                        vec_add(patch.bounds.centre,
                                (Vec){(i - (lengths - 1) / 2.0) * length, row * patch.bounds.height * 0.3}),
                        length / 48);
}

/* Somewhere within the patch, by its number. They spread evenly, like the seeds of a sunflower. */
static Vec scattered(Patch patch, int i, int count, double reach)
{
    return patch_point(patch, 137.5 * i + 20 * plane_hash((Vec){i, patch.seed}, 0), reach * sqrt((i + 0.5) / count));
}

static int room_for(Patch patch, double spacing, int most)
{
    return clamp((int)(patch.bounds.width * patch.bounds.height / pow(spacing * patch.scale, 2)), 3, most);
}

static void add_stipple(Picture *picture, Patch patch)
{
    int count = room_for(patch, 8, 2 * patch.most_symbols);
    pen(picture, "<path %s stroke-linecap=\"round\" d=\"",
        pen_stroke(picture, picture->theme->looks[LOOK_SHOAL].edge, 1.2 * patch.scale));
    for (int i = 0; i < count; i++) {
        Vec at = scattered(patch, i, count, 0.96);
        pen(picture, "M%.0f %.0fh.1", at.x, at.y);
    }
    pen(picture, "\"/>");
}

/* Rocks that show, and a chart's crosses for those that do not. */
static void add_rocks(Picture *picture, Patch patch)
{
    int count = room_for(patch, 24, patch.most_symbols / 2);
    double arm = 3.6 * patch.scale;
    pen(picture, "<path %s d=\"", pen_stroke(picture, picture->theme->ink, 1.1 * patch.scale));
    for (int i = 1; i < count; i += 2) {
        Vec at = scattered(patch, i, count, 0.86);
        pen(picture, "M%.0f %.0fm%.1f 0h%.1fm%.1f %.1fv%.1f", at.x, at.y, -arm, 2 * arm, -arm, -arm, 2 * arm);
    }
    pen(picture, "\"/>");
    for (int i = 0; i < count; i += 2)
        symbol_draw(picture, SYMBOL_CRAG, scattered(patch, i, count, 0.8), patch.scale * (1.15 - 0.5 * i / count));
}

static void add_highlands(Picture *picture, Patch patch)
{
    int count = room_for(patch, 34, patch.most_symbols / 2);
    for (int i = count - 1; i >= 0; i--) {
        Symbol symbol = i == 0 ? SYMBOL_PEAK : 4 * i < count ? SYMBOL_HILL : i % 2 ? SYMBOL_TREE : SYMBOL_BUSH;
        symbol_draw(picture, picture->theme->engraved ? symbol : SYMBOL_TREE,
                    i ? scattered(patch, i, count, 0.76) : patch.bounds.centre, patch.scale * (i ? 0.9 : 1.2));
    }
}

/* A coast strays only a little to each side of the true edge. */
static void add_coast(Picture *picture, Patch patch, const char *paint)
{
    enum { BAYS = 44 };
    Line coast = {0};
    for (int i = 0; i < BAYS; i++) {
        Vec at = patch_rim(patch, (double)i / BAYS), out = vec_polar(360.0 * i / BAYS, 1);
        double stray = 0.7 * plane_drift((Vec){i, patch.seed * 9}, 2.6).x + 0.5 * plane_hash((Vec){i, patch.seed}, 1);
        vector_add(picture->arena, &coast, vec_add(at, vec_times(out, 5 * patch.scale * stray)));
    }
    add_loop(picture, coast, paint);
}

static void add_island(Picture *picture, Patch patch)
{
    const Theme *theme = picture->theme;
    for (int ring = patch.most_symbols > 40 ? 3 : 0; ring > 0; ring--)
        add_coast(picture, patch_shrunk(patch, -ring * (ring + 3) * patch.scale),
                  arena_format(picture->arena, "%s fill-opacity=\".3\" stroke-opacity=\"%.2f\"",
                               pen_paint(picture, theme->shore, theme->water_ink, 0.6 * patch.scale),
                               0.7 - 0.16 * ring));
    add_coast(picture, patch, pen_paint(picture, theme->land, theme->looks[LOOK_ISLAND].edge, 1.4 * patch.scale));
    add_coast(picture, patch_shrunk(patch, 7 * patch.scale), pen_fill(picture, theme->looks[LOOK_ISLAND].tint));
}

/* With an edge that is dotted, unless `gap` is 0. */
static void add_tint(Picture *picture, Look look, Patch patch, double width, double gap)
{
    const Theme *theme = picture->theme;
    const char *paint = pen_paint(picture, theme->looks[look].tint, theme->looks[look].edge, width * patch.scale);
    if (gap > 0)
        paint = arena_format(picture->arena, "%s stroke-linecap=\"round\" stroke-dasharray=\".1 %.1f\"", paint,
                             gap * patch.scale);
    patch_outline(picture, patch, paint);
}

void terrain_furnish(Picture *picture, Look look, Patch patch)
{
    if (look == LOOK_SEA)
        add_ripples(picture, patch);
    else if (ways_include(look))
        ways_furnish(picture, look, patch.bounds);
    else if (look == LOOK_ISLAND)
        add_highlands(picture, patch);
    else if (look == LOOK_REEF)
        add_rocks(picture, patch);
    else if (look == LOOK_SHOAL)
        add_stipple(picture, patch);
    else if (look == LOOK_KEEP)
        add_building(picture, SYMBOL_KEEP, patch);
    else if (look == LOOK_TRENCHES)
        add_trenches(picture, patch);
    else if (look == LOOK_FIELDS)
        add_fields(picture, patch);
    else if (look == LOOK_CHURCH || look == LOOK_BUNKER)
        add_building(picture, look == LOOK_CHURCH ? SYMBOL_CHURCH : SYMBOL_FORT, patch);
    else if (look == LOOK_HILLS && !picture->theme->engraved)
        add_contours(picture, patch);
    else if (look == LOOK_HILLS && picture->scene->board == BOARD_TABLE)
        add_slopes(picture, patch);
    else if (look != LOOK_OPEN)
        strew(picture, &strewings[look], patch);
}

void terrain_draw(Picture *picture, Look look, Patch patch)
{
    const Theme *theme = picture->theme;
    bool shallows = look == LOOK_REEF || look == LOOK_SHOAL;
    bool plain = !shallows && look != LOOK_ISLAND && !ways_include(look);
    bool walled = look == LOOK_SEA || look == LOOK_CHURCH || look == LOOK_FIELDS || !theme->engraved;
    if (plain) {
        add_tint(picture, look, patch, walled ? 1.1 : 1.5, walled ? 0 : 3.2);
    } else if (shallows) {
        patch_outline(picture, patch_shrunk(patch, -7 * patch.scale),
                      arena_format(picture->arena, "fill=\"%s\" fill-opacity=\".5\"", theme->paper));
        add_tint(picture, look, patch, 2, 4);
    } else if (look == LOOK_ISLAND) {
        add_island(picture, patch);
    }
    terrain_furnish(picture, look, patch);
    text_add(&picture->out, plain ? "\n" : "");
}
