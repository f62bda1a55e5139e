#include "draw/svg/arrows.h"

#include "draw/svg/label.h"
#include "draw/svg/type.h"

/* At a zoom of 1. An arrow stops CLEARANCE short of its piece's centre, so that the piece does not hide its head. */
enum { SHAFT = 11, HEAD_LENGTH = 22, HEAD_WIDTH = 28, CLEARANCE = 30, LANE = 13, CROSS = 15, BURST = 10 };

/* Where a piece has doubled back, the loop is left out. On a grid each keeps to a lane, as others will share its way.
 */
static Line course_of(const Picture *picture, const SceneRoute *track)
{
    const Scene *scene = picture->scene;
    double off = scene->board == BOARD_TABLE ? 0 : LANE * (track->piece % 3 - 1);
    Line line = {0};
    for (int i = 0; i < track->spots.count; i++) {
        Vec at = vec_add(svg_spot(scene, track->spots.at[i]), (Vec){off, -off});
        for (int j = 0; j < line.count; j++)
            if (vec_distance(line.at[j], at) < HEAD_LENGTH * picture->zoom / 2)
                line.count = j;
        vector_add(picture->arena, &line, at);
    }
    for (int i = 0; i < 3 && line.count > 2; i++)
        line = line_rounded(picture->arena, line, false);
    return line;
}

/* It swells from a narrow tail, as on a staff map. */
static void add_arrow(Picture *picture, const SceneRoute *track)
{
    Arena *arena = picture->arena;
    double zoom = picture->zoom, head = HEAD_LENGTH * zoom;
    Line course = course_of(picture, track);
    double length = line_length(course) - CLEARANCE * zoom;
    if (course.count < 2 || length < head + 2)
        return;
    Line whole = line_cut(arena, course, length), shaft = line_cut(arena, course, length - head);
    if (shaft.count < 2)
        return;
    Vec tip = whole.at[whole.count - 1], neck = shaft.at[shaft.count - 1];
    if (vec_distance(neck, tip) < 1)
        return;
    Vec across = vec_normal(neck, tip);
    Line outline = {2 * shaft.count + 3, arena_alloc(arena, (size_t)(2 * shaft.count + 3) * sizeof(Vec))};
    double gone = 0;
    for (int i = 0; i < shaft.count; i++) {
        gone += i ? vec_distance(shaft.at[i - 1], shaft.at[i]) : 0;
        Vec normal = i == shaft.count - 1 ? across : vec_normal(shaft.at[i], shaft.at[i + 1]);
        double half = SHAFT * zoom / 2 * (0.3 + 0.7 * gone / (length - head));
        outline.at[i] = vec_add(shaft.at[i], vec_times(normal, half));
        outline.at[outline.count - 1 - i] = vec_add(shaft.at[i], vec_times(normal, -half));
    }
    outline.at[shaft.count] = vec_add(neck, vec_times(across, HEAD_WIDTH * zoom / 2));
    outline.at[shaft.count + 1] = tip;
    outline.at[shaft.count + 2] = vec_add(neck, vec_times(across, -HEAD_WIDTH * zoom / 2));
    const Livery *livery = &picture->theme->sides[track->side];
    pen(picture, "<path data-arrow=\"%d\" %s opacity=\".85\" stroke-linejoin=\"round\" d=\"", track->piece,
        pen_paint(picture, livery->fill, livery->edge, 1.6 * zoom));
    pen_line(picture, outline, true);
    pen(picture, "\"/>\n");
}

static void add_blow(Picture *picture, const Blow *blow)
{
    double zoom = picture->zoom;
    Vec from = svg_spot(picture->scene, blow->from), to = svg_spot(picture->scene, blow->at);
    double length = vec_distance(from, to), clear = (CLEARANCE + BURST) * zoom;
    if (length < 1)
        return;
    const char *colour = picture->theme->sides[blow->side].strong;
    Vec aside = vec_times(vec_normal(from, to), BURST * zoom);
    Vec end = vec_add(vec_mix(from, to, fmax(0.5, 1 - clear / length)), aside);
    pen(picture, "<path %s stroke-linecap=\"round\" stroke-dasharray=\"0.1 %.0f\" d=\"",
        pen_stroke(picture, colour, 3.2 * zoom), 8 * zoom);
    pen_segment(picture, vec_add(from, aside), end);
    Vec points[16];
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = vec_add(end, vec_polar(i * 360.0 / COUNT_OF(points), BURST * zoom * (i % 2 ? 0.5 : 1.15)));
    pen(picture, "\"/><path %s d=\"", pen_paint(picture, picture->theme->gold, colour, 1.3 * zoom));
    pen_line(picture, (Line){COUNT_OF(points), points}, true);
    pen(picture, "\"/>\n");
}

/* On squares a survivor often stands on the very spot, so the cross goes in a corner: one for each side. */
static Vec loss_place(const Picture *picture, const Loss *loss)
{
    double corner = svg_is_ruled(picture->scene) ? SVG_SQUARE_SIDE * 0.33 : 0;
    return vec_add(svg_spot(picture->scene, loss->spot), (Vec){loss->side ? corner : -corner, corner});
}

static void add_loss(Picture *picture, const Loss *loss)
{
    Vec at = loss_place(picture, loss);
    double arm = CROSS * picture->zoom * 0.7;
    const char *const colours[] = {picture->theme->paper, picture->theme->sides[loss->side].strong};
    for (int i = 0; i < COUNT_OF(colours); i++)
        pen(picture, "<path %s stroke-linecap=\"round\" d=\"M%.1f %.1fl%.1f %.1fm0 %.1fl%.1f %.1f\"/>",
            pen_stroke(picture, colours[i], (i ? 5 : 9) * picture->zoom), at.x - arm, at.y - arm, 2 * arm, 2 * arm,
            -2 * arm, -2 * arm, 2 * arm);
}

void arrows_draw(Picture *picture, const Arrows *arrows)
{
    if (arrows->staff)
        staff_draw(picture, arrows->staff);
    EACH (const SceneRoute, track, arrows->tracks)
        add_arrow(picture, track);
    EACH (const Blow, blow, arrows->blows)
        add_blow(picture, blow);
    EACH (const Loss, loss, arrows->losses)
        add_loss(picture, loss);
}

void arrows_label(Picture *picture, const Arrows *arrows)
{
    double zoom = picture->zoom;
    if (arrows->staff)
        staff_label(picture, arrows->staff);
    EACH (const Loss, loss, arrows->losses) {
        Type type = {FACE_SANS, 17 * zoom, picture->theme->sides[loss->side].strong, .halo = picture->theme->paper};
        Rect cross = {loss_place(picture, loss), 2 * CROSS * zoom, 2 * CROSS * zoom};
        Vec size = {type_width(type, loss->label), type.size}, centre;
        if (label_place(picture, (LabelWish){loss->label, size, cross, 180, 30 * zoom}, &centre))
            type_set(picture, type, centre, ANCHOR_MIDDLE, loss->label);
    }
}
