#include "draw/svg/staff.h"

#include "draw/svg/label.h"
#include "draw/svg/pieces.h"
#include "draw/svg/type.h"

/* In hundredths of a pace, which is the room that a unit takes. */
enum {
    THINNEST_NECK = 20,
    NECK_BY_SHARE = 26, /* more, for the whole army */
    CLEARANCE = 42,     /* an arrow stops so far short of its aim */
    SHORTEST_ARROW = 75,
    NEARBY = 140,
    BAR_AHEAD = 55,
    BAR = 11,
    TOOTH = 20,
    TRACK = 7,
    LANE = 9,
};

/* A wing as it stands in the picture. */
typedef struct {
    Picture *picture;
    const StaffMap *map;
    const WingTold *told;
    const char *colour, *edge;
    double pace;
    Line units;   /* on the board */
    Vec ahead;    /* the point of the compass at which the enemy lies */
    double share; /* of the army's units */
    bool seconds; /* it is a reserve, and another wing has the same aim */
} Wing;

typedef VECTOR(Line) Lines;

static double paces(const Wing *wing, double hundredths)
{
    return wing->pace * hundredths / 100;
}

static bool has_piece(const Wing *wing, int piece)
{
    return piece < MOST_HEADS && wing->map->wing_of[piece] == wing->told - wing->map->plan->wings.at + 1;
}

static Vec middle_of(Line points, Vec otherwise)
{
    Vec sum = {0};
    EACH (const Vec, point, points)
        sum = vec_add(sum, *point);
    return points.count ? vec_times(sum, 1.0 / points.count) : otherwise;
}

/* How many wings are larger. */
static int rank_of(const PlanTold *plan, int index)
{
    int rank = 0, size = plan->wings.at[index].pieces.count;
    for (int i = 0; i < plan->wings.count; i++)
        rank += plan->wings.at[i].pieces.count + (i < index) > size;
    return rank;
}

/* The largest wing has its side's colour. Each of the rest has the one least like the enemy's and those before it. */
static const char *colour_of(const Theme *theme, int side, int rank)
{
    static const char *const others[] = {"#7a3796", "#0c7c74", "#b87400", "#45403c"};
    const char *taken[2 + COUNT_OF(others)] = {theme->sides[!side].strong, theme->sides[side].strong};
    int count = 2;
    for (; count < rank + 2 && count < COUNT_OF(taken); count++) {
        double most = -1;
        for (int i = 0; i < COUNT_OF(others); i++) {
            double least = INFINITY;
            for (int j = 0; j < count; j++)
                least = fmin(least, theme_difference(others[i], taken[j]));
            taken[count] = least > most ? others[i] : taken[count];
            most = fmax(most, least);
        }
    }
    return taken[count - 1];
}

static Wing wing_at(Picture *picture, const StaffMap *map, int index)
{
    const Scene *scene = picture->scene;
    const char *colour = colour_of(picture->theme, map->side, rank_of(map->plan, index));
    Wing wing = {picture,
                 map,
                 &map->plan->wings.at[index],
                 colour,
                 theme_blend(picture->arena, colour, "#000000", 0.45),
                 scene->board == BOARD_TABLE ? 105 * picture->zoom : svg_unit(scene)};
    Line armies[SIDES] = {{0}};
    EACH (const ScenePiece, piece, scene->pieces) {
        if (!piece->spot)
            continue;
        vector_add(picture->arena, &armies[piece->side], svg_spot(scene, piece->spot));
        if (has_piece(&wing, piece->number))
            vector_add(picture->arena, &wing.units, svg_spot(scene, piece->spot));
    }
    Vec centre = svg_field(scene).centre;
    Vec way = vec_between(middle_of(armies[map->side], centre), middle_of(armies[!map->side], centre));
    wing.ahead = fabs(way.x) > fabs(way.y) ? (Vec){copysign(1, way.x), 0} : (Vec){0, copysign(1, way.y)};
    wing.share = (double)wing.units.count / greater(armies[map->side].count, 1);
    EACH (const WingTold, other, map->plan->wings)
        wing.seconds |= wing.told->reserve && wing.told->aim && !other->reserve && other->aim &&
                        vec_distance(svg_spot(scene, other->aim), svg_spot(scene, wing.told->aim)) < wing.pace;
    return wing;
}

/* How far its units lie from a point, at the least and the most, along a direction. */
static Vec extent_of(const Wing *wing, Vec from, Vec direction)
{
    Vec extent = {INFINITY, -INFINITY};
    EACH (const Vec, unit, wing->units) {
        double along = vec_dot(vec_between(from, *unit), direction);
        extent = (Vec){fmin(extent.x, along), fmax(extent.y, along)};
    }
    return wing->units.count ? extent : (Vec){0};
}

static Vec on_field(const Wing *wing, Vec at, double margin)
{
    Rect field = rect_grown(svg_field(wing->picture->scene), -margin);
    Vec corner = rect_top_left(field);
    return (Vec){clamp_real(at.x, corner.x, corner.x + field.width),
                 clamp_real(at.y, corner.y, corner.y + field.height)};
}

/* A wash of its colour under each of its units. A reserve's has a broken line round it. */
static void add_washes(const Wing *wing)
{
    bool ringed = wing->told->reserve && !wing->map->tracked;
    Picture *picture = wing->picture;
    const Scene *scene = picture->scene;
    EACH (const ScenePiece, piece, scene->pieces) {
        if (!piece->spot || !has_piece(wing, piece->number))
            continue;
        Rect room = scene->board == BOARD_TABLE
                        ? rect_grown(unit_footprint(scene, piece), paces(wing, 13))
                        : (Rect){svg_spot(scene, piece->spot), paces(wing, 92), paces(wing, 92)};
        double corner = scene->board == BOARD_HEXES ? room.width / 2 : paces(wing, 16);
        pen(picture, "<g transform=\"rotate(%g %.1f %.1f)\">", room.angle, room.centre.x, room.centre.y);
        pen_rect(picture, (Rect){room.centre, room.width, room.height},
                 arena_format(picture->arena, "rx=\"%.0f\" fill-opacity=\".3\" %s%s", corner,
                              pen_paint(picture, wing->colour, wing->colour, paces(wing, ringed ? 4.5 : 2)),
                              ringed ? arena_format(picture->arena, " stroke-dasharray=\"%.0f %.0f\"", paces(wing, 12),
                                                    paces(wing, 7))
                                     : ""));
        pen_close(picture);
    }
}

static Line smoothed(Arena *arena, Line line, int times)
{
    for (int i = 0; i < times && line.count > 2; i++)
        line = line_rounded(arena, line, false);
    return line;
}

/* A place that is close to the one before takes its place, so that a line has no kinks. */
static void extend(const Wing *wing, Line *line, Vec to)
{
    if (line->count > 1 && vec_distance(line->at[line->count - 1], to) < paces(wing, NEARBY))
        line->count--;
    if (line->count == 0 || vec_distance(line->at[line->count - 1], to) > 1)
        vector_add(wing->picture->arena, line, to);
}

/* A straight way is bowed a little, away from the middle of the field. */
static Line course_of(const Wing *wing)
{
    const Scene *scene = wing->picture->scene;
    Arena *arena = wing->picture->arena;
    Line line = {0};
    EACH (const Spot, spot, wing->told->way)
        extend(wing, &line, svg_spot(scene, *spot));
    if (wing->told->aim) {
        Vec aim = svg_spot(scene, wing->told->aim);
        if (line.count == 2 && vec_distance(line.at[0], line.at[1]) < paces(wing, NEARBY))
            line.count--;
        /* A post that lies back from where the wing stood, or beyond its aim, would make a hairpin. */
        while (line.count > 1 && vec_dot(vec_between(line.at[line.count - 2], line.at[line.count - 1]),
                                         vec_between(line.at[line.count - 1], aim)) <
                                     -0.9 * vec_distance(line.at[line.count - 2], line.at[line.count - 1]) *
                                         vec_distance(line.at[line.count - 1], aim))
            line.count--;
        extend(wing, &line, aim);
    }
    if (line.count == 2) {
        Vec from = line.at[0], to = line.at[1], half = vec_mix(from, to, 0.5), aside = vec_normal(from, to);
        double outwards = vec_dot(vec_between(svg_field(scene).centre, half), aside);
        line.at[1] = vec_add(half, vec_times(aside, copysign(0.09 * vec_distance(from, to), outwards)));
        vector_add(arena, &line, to);
    }
    return smoothed(arena, line, 4);
}

static bool holds(const Wing *wing)
{
    return !wing->told->aim && !wing->told->reserve;
}

/* The line that a wing is to hold, once it is at its post. On squares it runs between two rows. */
static Line bar_of(const Wing *wing)
{
    const Scene *scene = wing->picture->scene;
    const WingTold *told = wing->told;
    Vec from = svg_spot(scene, told->way.at[0]), post = svg_spot(scene, told->way.at[told->way.count - 1]);
    Vec right = vec_normal((Vec){0}, wing->ahead), breadth = extent_of(wing, from, right);
    double ahead = clamp_real(extent_of(wing, from, wing->ahead).y, 0, wing->pace), bow = paces(wing, 22);
    if (scene->board == BOARD_SQUARES) {
        ahead = told->way.count > 1 ? 0 : ahead;
        bow /= 2;
    }
    const double sideways[] = {breadth.x - paces(wing, 45), (breadth.x + breadth.y) / 2, breadth.y + paces(wing, 45)};
    Line front = {0};
    for (int i = 0; i < COUNT_OF(sideways); i++) {
        Vec out = vec_times(wing->ahead, ahead + paces(wing, BAR_AHEAD) + (i == 1 ? bow : -bow / 3));
        vector_add(wing->picture->arena, &front,
                   on_field(wing, vec_add(post, vec_add(out, vec_times(right, sideways[i]))), paces(wing, BAR)));
    }
    return smoothed(wing->picture->arena, front, 4);
}

/* The same way, begun so far to the right. It ends a little nearer to the middle. */
static Line beside(const Wing *wing, Line course, double aside)
{
    Vec right = vec_normal((Vec){0}, wing->ahead);
    Line line = {0};
    for (int i = 0; i < course.count; i++) {
        double gone = line_length((Line){i + 1, course.at}) / line_length(course);
        vector_add(wing->picture->arena, &line,
                   on_field(wing, vec_add(course.at[i], vec_times(right, aside * (1 - 0.4 * gone))), paces(wing, 40)));
    }
    return line;
}

/* The middle lines of its arrows, from tail to tip. A whole army that is spread wide has three abreast. */
static Lines spines_of(const Wing *wing)
{
    Arena *arena = wing->picture->arena;
    Line course = course_of(wing);
    Lines spines = {0};
    double length = line_length(course), least = paces(wing, SHORTEST_ARROW);
    if (length < least)
        return spines;
    double drawn = wing->seconds ? 0.5 * length : length - (wing->told->aim ? paces(wing, CLEARANCE) : 0);
    course = line_cut(arena, course, fmax(drawn, least));
    if (holds(wing)) {
        Vec way = vec_between(course.at[0], course.at[course.count - 1]);
        Vec clear = vec_times(wing->ahead, copysign(paces(wing, 40), vec_dot(way, wing->ahead)));
        EACH (Vec, point, course)
            *point = on_field(wing, vec_add(*point, clear), 0);
    }
    Vec breadth = extent_of(wing, course.at[0], vec_normal((Vec){0}, wing->ahead));
    bool abreast = wing->share > 0.8 && breadth.y - breadth.x > 3 * wing->pace && wing->told->way.count <= 2;
    for (int i = -abreast; i <= abreast; i++) {
        double aside = (breadth.x + breadth.y) / 2 + i * fmin((breadth.y - breadth.x) * 0.4, 2.5 * wing->pace);
        Line spine = abreast ? beside(wing, course, aside) : course;
        if (line_length(spine) > least / 2)
            vector_add(arena, &spines, spine);
    }
    return spines;
}

static Vec along(Arena *arena, Line line, double length)
{
    Line cut = line_cut(arena, line, length);
    return cut.at[cut.count - 1];
}

/* It narrows from a forked tail as broad as the wing is strong. A reserve's is hollow. */
static void add_arrow(const Wing *wing, Line spine, double share)
{
    enum { RIBS = 24 };
    Picture *picture = wing->picture;
    Arena *arena = picture->arena;
    double length = line_length(spine);
    double neck = fmin(paces(wing, THINNEST_NECK + NECK_BY_SHARE * share), length / 4), head = 1.9 * neck;
    double tail = fmin(neck * (1.5 + 1.1 * share), length / 2.2), shaft = length - head;
    Vec throat = along(arena, spine, shaft);
    Vec across = vec_normal(along(arena, spine, shaft - neck / 2), along(arena, spine, shaft + head / 2));
    Vec tip = vec_add(throat, vec_times(vec_turned(across, -90), head));
    Vec outline[2 * RIBS + 6];
    for (int i = 0; i <= RIBS; i++) {
        double gone = shaft * i / RIBS, left = 1 - (double)i / RIBS, half = (neck + (tail - neck) * left * left) / 2;
        Vec at = along(arena, spine, gone);
        Vec normal =
            i == RIBS ? across : vec_normal(along(arena, spine, gone - neck / 2), along(arena, spine, gone + neck / 2));
        outline[i] = on_field(wing, vec_add(at, vec_times(normal, half)), 2);
        outline[2 * RIBS + 4 - i] = on_field(wing, vec_add(at, vec_times(normal, -half)), 2);
    }
    Vec barbs = vec_mix(throat, tip, -0.16);
    outline[RIBS + 1] = vec_add(barbs, vec_times(across, 1.3 * neck));
    outline[RIBS + 2] = tip;
    outline[RIBS + 3] = vec_add(barbs, vec_times(across, -1.3 * neck));
    outline[2 * RIBS + 5] = along(arena, spine, tail * 0.3);
    bool hollow = wing->told->reserve;
    pen(picture, "<path data-mark=\"arrow\" %s fill-opacity=\"%s\" stroke-linejoin=\"round\"",
        pen_paint(picture, wing->colour, hollow ? wing->colour : wing->edge, paces(wing, hollow ? 4.5 : 2.2)),
        hollow ? ".2" : ".74");
    if (hollow)
        pen(picture, " stroke-dasharray=\"%.0f %.0f\"", paces(wing, 12), paces(wing, 7));
    pen(picture, " d=\"");
    pen_line(picture, (Line){COUNT_OF(outline), outline}, true);
    pen(picture, "\"/>\n");
}

/* With teeth towards the enemy. */
static void add_bar(const Wing *wing)
{
    Picture *picture = wing->picture;
    Line bar = bar_of(wing);
    double length = line_length(bar), tooth = paces(wing, TOOTH);
    pen(picture, "<path data-mark=\"bar\" %s stroke-linecap=\"round\" d=\"",
        pen_stroke(picture, wing->colour, paces(wing, BAR)));
    pen_line(picture, bar, false);
    pen(picture, "\"/><path %s d=\"", pen_fill(picture, wing->colour));
    for (int i = 0, teeth = (int)(length / (2 * tooth)); i < teeth; i++) {
        double middle = length * (i + 0.5) / teeth;
        Vec corners[] = {along(picture->arena, bar, middle - 0.6 * tooth),
                         vec_add(along(picture->arena, bar, middle), vec_times(wing->ahead, 1.25 * tooth)),
                         along(picture->arena, bar, middle + 0.6 * tooth)};
        pen_line(picture, (Line){COUNT_OF(corners), corners}, true);
    }
    pen(picture, "\"/>\n");
}

/* On a grid each piece keeps to a lane, as others will share its way. */
static Vec place_on(const Wing *wing, const StaffTrack *track, int index)
{
    const Scene *scene = wing->picture->scene;
    double off = scene->board == BOARD_TABLE ? 0 : paces(wing, LANE) * (track->piece % 5 - 2);
    return vec_add(svg_spot(scene, track->spots.at[index]), (Vec){off, -off});
}

static Line line_of(const Wing *wing, const StaffTrack *track, int first, int last)
{
    Line line = {0};
    for (int i = first; i <= last && i < track->spots.count; i++) {
        Vec at = place_on(wing, track, i);
        if (line.count == 0 || vec_distance(line.at[line.count - 1], at) > paces(wing, TRACK))
            vector_add(wing->picture->arena, &line, at);
    }
    return smoothed(wing->picture->arena, line, 3);
}

static void add_line(const Wing *wing, int piece, Line line, bool broken)
{
    Picture *picture = wing->picture;
    for (int top = false; top <= true && line.count > 1; top++) {
        pen(picture, "<path %s stroke-linejoin=\"round\"",
            pen_stroke(picture, top ? wing->colour : picture->theme->paper, paces(wing, top ? TRACK : TRACK + 4)));
        if (top)
            pen(picture, " data-track=\"%d\"", piece);
        if (top && broken)
            pen(picture, " stroke-dasharray=\"%.0f %.0f\"", paces(wing, 11), paces(wing, 8));
        pen(picture, " d=\"");
        pen_line(picture, line, false);
        pen(picture, "\"/>");
    }
}

/* It stops short of the piece, so that its head shows. Returns the line as far as the head. */
static Line add_head(const Wing *wing, Line line, double short_by)
{
    Picture *picture = wing->picture;
    double head = paces(wing, 24), length = line_length(line) - short_by;
    if (length < head)
        return line;
    Vec tip = along(picture->arena, line, length), throat = along(picture->arena, line, length - head);
    if (vec_distance(tip, throat) < head / 2)
        return line;
    Vec across = vec_times(vec_normal(throat, tip), head / 2);
    Vec corners[] = {vec_add(throat, across), tip, vec_add(throat, vec_times(across, -1))};
    pen(picture, "<path %s d=\"", pen_fill(picture, wing->colour));
    pen_line(picture, (Line){COUNT_OF(corners), corners}, true);
    pen(picture, "\"/>");
    return line_cut(picture->arena, line, length - head + 1);
}

static void add_track(const Wing *wing, const StaffTrack *track)
{
    Line out = line_of(wing, track, 0, track->retreat), back = line_of(wing, track, track->retreat, track->spots.count);
    Line *last = back.count > 1 ? &back : &out;
    bool moved = out.count > 1 || back.count > 1;
    if (!track->lost)
        *last = add_head(wing, *last, paces(wing, wing->picture->scene->board == BOARD_TABLE ? 22 : CLEARANCE));
    add_line(wing, track->piece, out, false);
    add_line(wing, track->piece, back, true);
    if (moved)
        pen_oval(wing->picture, (Rect){place_on(wing, track, 0), paces(wing, 17), paces(wing, 17)},
                 pen_paint(wing->picture, wing->picture->theme->paper, wing->colour, paces(wing, 5)));
}

static void add_cross(const Wing *wing, const StaffTrack *track)
{
    Picture *picture = wing->picture;
    Vec at = place_on(wing, track, track->spots.count - 1);
    double arm = paces(wing, 12);
    for (int top = false; top <= true; top++)
        pen(picture, "<path%s %s stroke-linecap=\"round\" d=\"M%.1f %.1fl%.1f %.1fm0 %.1fl%.1f %.1f\"/>",
            top ? " data-mark=\"loss\"" : "",
            pen_stroke(picture, top ? wing->edge : picture->theme->paper, paces(wing, top ? 7 : 12)), at.x - arm,
            at.y - arm, 2 * arm, 2 * arm, -2 * arm, -2 * arm, 2 * arm);
}

static bool has_arrows(const Wing *wing)
{
    return !wing->map->tracked && wing->told->way.count > 0;
}

/* Reserves come last, for they are hollow. */
void staff_draw(Picture *picture, const StaffMap *map)
{
    for (int i = 0; i < 2 * map->plan->wings.count; i++) {
        int index = i % map->plan->wings.count;
        Wing wing = wing_at(picture, map, index);
        if (wing.told->reserve != (i != index))
            continue;
        pen(picture, "<g data-wing=\"%d\">", index + 1);
        add_washes(&wing);
        EACH (const StaffTrack, track, map->tracks)
            if (has_piece(&wing, track->piece))
                add_track(&wing, track);
        Lines spines = has_arrows(&wing) ? spines_of(&wing) : (Lines){0};
        EACH (const Line, spine, spines)
            add_arrow(&wing, *spine, wing.share / sqrt(spines.count));
        if (has_arrows(&wing) && holds(&wing))
            add_bar(&wing);
        pen_close(picture);
    }
}

/* All that has been drawn for a wing, as lines. Its name belongs by the first. */
static Lines marks_of(const Wing *wing)
{
    Arena *arena = wing->picture->arena;
    Lines marks = {0}, spines = has_arrows(wing) ? spines_of(wing) : (Lines){0};
    if (has_arrows(wing) && holds(wing))
        vector_add(arena, &marks, bar_of(wing));
    EACH (const Line, spine, spines)
        vector_add(arena, &marks, *spine);
    EACH (const StaffTrack, track, wing->map->tracks)
        if (has_piece(wing, track->piece))
            vector_add(arena, &marks, line_of(wing, track, 0, track->spots.count));
    return marks;
}

/* The middle of its arrow or its bar; or else the most central of its units, or of their tracks. */
static Vec anchor_of(const Wing *wing)
{
    Arena *arena = wing->picture->arena;
    Lines marks = marks_of(wing);
    Line places = {0};
    EACH (const Line, mark, marks)
        if (wing->map->tracked || (!wing->told->reserve && (places.count == 0 || !holds(wing))))
            vector_add(arena, &places, along(arena, *mark, line_length(*mark) * 0.45));
    places = places.count ? places : wing->units;
    Vec middle = middle_of(places, svg_field(wing->picture->scene).centre),
        nearest = places.count ? *places.at : middle;
    EACH (const Vec, place, places)
        nearest = vec_distance(*place, middle) < vec_distance(nearest, middle) ? *place : nearest;
    return nearest;
}

/* The room that all the wings' marks take. */
static Placings room_of_marks(Picture *picture, const StaffMap *map)
{
    Placings room = {0};
    for (int i = 0; i < map->plan->wings.count; i++) {
        Wing wing = wing_at(picture, map, i);
        Lines marks = marks_of(&wing);
        double width = paces(&wing, map->tracked ? 2 * TRACK : 48), step = paces(&wing, 35);
        EACH (const Line, mark, marks)
            for (int j = 0, steps = (int)(line_length(*mark) / step) + 1; j <= steps; j++)
                vector_add(picture->arena, &room,
                           (Placed){PLACED_PIECE, "", {along(picture->arena, *mark, j * step), width, width}});
    }
    return room;
}

/* It may cover the ground's own lettering and, if there is no other room, the marks. */
static Vec place_name(const Wing *wing, LabelWish wish, Placings marks)
{
    Picture *picture = wing->picture;
    Placings all = picture->placed;
    Vec centre = on_field(wing, wish.owner.centre, wish.size.x / 2);
    bool found = false;
    for (int tries = 0; tries < 2 && !found; tries++) {
        picture->placed = (Placings){0};
        EACH (const Placed, placed, all)
            if (placed->kind != PLACED_FIXTURE)
                vector_add(picture->arena, &picture->placed, *placed);
        for (int i = 0; tries == 0 && i < marks.count; i++)
            vector_add(picture->arena, &picture->placed, marks.at[i]);
        found = label_place(picture, wish, &centre);
    }
    picture->placed = all;
    picture_reserve(picture, PLACED_LABEL, wish.text, (Rect){centre, wish.size.x, wish.size.y});
    return centre;
}

/* A name is large, so that it can be read on a small map. */
static void add_name(const Wing *wing, Vec anchor, Placings marks)
{
    Picture *picture = wing->picture;
    Rect field = svg_field(picture->scene);
    Type type = {picture->theme->face, field.width / (theme_has_old_type(picture->theme) ? 30 : 35),
                 theme_blend(picture->arena, wing->colour, "#000000", 0.2), .halo = picture->theme->paper};
    const char *name =
        type_fit(picture->arena, type, text_capitalised(picture->arena, wing->told->name), field.width / 2.2);
    LabelWish wish = {name,
                      {type_width(type, name), 1.1 * type.size},
                      {anchor, paces(wing, 10), paces(wing, 10)},
                      anchor.x < field.centre.x ? 270 : 90,
                      2.2 * wing->pace};
    type_set(picture, type, place_name(wing, wish, marks), ANCHOR_MIDDLE, name);
}

void staff_label(Picture *picture, const StaffMap *map)
{
    Placings marks = room_of_marks(picture, map);
    for (int i = 0; i < map->plan->wings.count; i++) {
        Wing wing = wing_at(picture, map, i);
        EACH (const StaffTrack, track, map->tracks)
            if (track->lost && has_piece(&wing, track->piece))
                add_cross(&wing, track);
    }
    for (int i = 0; i < map->plan->wings.count; i++) {
        Wing wing = wing_at(picture, map, i);
        add_name(&wing, anchor_of(&wing), marks);
    }
}
