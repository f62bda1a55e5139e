#include "draw/svg/margin.h"

#include "draw/heat_text.h"
#include "draw/legend.h"
#include "draw/svg/ground.h"
#include "draw/svg/heat.h"
#include "draw/svg/network.h"
#include "draw/svg/pieces.h"
#include "draw/svg/places.h"
#include "draw/svg/routes.h"
#include "draw/svg/terrain.h"
#include "draw/svg/type.h"

#include <string.h>

enum {
    LINE = 21,
    PIECE_LINE = 27,
    KEY_LINE = 36,
    HEADING = 34,
    SPACE = 14,
    KEY_WIDTH = MARGIN_COLUMN / 2,
    BEARINGS = 104
};

typedef struct {
    Picture *picture;
    Vec at;               /* where the next line goes */
    double width, height; /* of a column */
    Type body, aside;
    int keys; /* so far */
} Flow;

/* The left end of the middle of a new line. It starts a column unless `following` more fits after it. */
static Vec next_line(Flow *flow, double height, double following)
{
    if (flow->at.y > 0 && flow->at.y + height + following > flow->height)
        flow->at = (Vec){flow->at.x + MARGIN_COLUMN + MARGIN_GUTTER, 0};
    flow->at.y += height;
    return (Vec){flow->at.x, flow->at.y - height / 2};
}

static Vec right_of(Vec at, double distance)
{
    return (Vec){at.x + distance, at.y};
}

static void add_paragraph(Flow *flow, Type type, double leading, const char *text)
{
    Strings lines = type_wrap(flow->picture->arena, type, text, MARGIN_COLUMN);
    bool centred = theme_has_old_type(flow->picture->theme);
    for (int i = 0; i < lines.count; i++)
        type_set(flow->picture, type, right_of(next_line(flow, leading, 0), centred ? MARGIN_COLUMN / 2 : 0),
                 centred ? ANCHOR_MIDDLE : ANCHOR_START, lines.at[i]);
}

static void add_heading(Flow *flow, const char *text, const char *colour)
{
    Picture *picture = flow->picture;
    const Theme *theme = picture->theme;
    flow->at.y += flow->at.y > 0 ? SPACE : 0;
    Vec at = next_line(flow, HEADING, LINE);
    Type type = {theme->face, theme_has_old_type(theme) ? 22 : 17, colour, theme_has_old_type(theme) ? 0.5 : 0.8};
    type_set(picture, type, (Vec){at.x, at.y - 3}, ANCHOR_START, type_fit(picture->arena, type, text, MARGIN_COLUMN));
    pen_rect(picture, (Rect){{at.x + flow->width / 2, at.y + 11}, flow->width, theme_has_old_type(theme) ? 0.8 : 1.4},
             pen_fill(picture, colour));
}

static void add_rows(Flow *flow, const Panel *panel)
{
    Picture *picture = flow->picture;
    double indent = 0;
    EACH (const PanelRow, row, panel->rows)
        if (*row->value)
            indent = fmin(fmax(indent, type_width(flow->aside, row->label) + 6), MARGIN_COLUMN * 0.48);
    EACH (const PanelRow, row, panel->rows) {
        double left = *row->label ? indent : 0;
        Strings labels = type_wrap(picture->arena, flow->aside, row->label, *row->value ? indent - 6 : MARGIN_COLUMN);
        Strings values = type_wrap(picture->arena, flow->body, row->value, MARGIN_COLUMN - left);
        for (int line = 0; line < greater(labels.count, values.count); line++) {
            Vec at = next_line(flow, LINE, 0);
            if (line < labels.count)
                type_set(picture, flow->aside, at, ANCHOR_START, labels.at[line]);
            if (line < values.count)
                type_set(picture, flow->body, right_of(at, left), ANCHOR_START, values.at[line]);
        }
    }
}

typedef enum { IN_VIEW, HIDDEN, ABSENT, PRESENCES } Presence;

static Presence presence_of(const ScenePiece *piece)
{
    return piece->spot ? IN_VIEW : piece_is_present(piece) ? HIDDEN : ABSENT;
}

static bool alike(const ScenePiece *a, const ScenePiece *b)
{
    return a->side == b->side && presence_of(a) == presence_of(b) && strcmp(a->label, b->label) == 0 &&
           strcmp(a->name, b->name) == 0;
}

static void add_piece(Flow *flow, const ScenePiece *piece, int copies)
{
    Picture *picture = flow->picture;
    const Theme *theme = picture->theme;
    Vec at = next_line(flow, PIECE_LINE, 0);
    Type tag = {FACE_SANS, 14, theme->sides[piece->side].strong}, figures = {FACE_SANS, 13, theme->faint};
    counter_draw_plain(picture, piece->side, piece->icon, right_of(at, 12), 23);
    if (veil_is_blind(piece->veil) && !piece->icon)
        counter_draw_query(picture, right_of(at, 12), 16, theme->sides[piece->side].emblem);
    type_set(picture, tag, right_of(at, 31), ANCHOR_START, piece->label);
    const char *count = "";
    if (copies > 1)
        count = arena_format(picture->arena, "× %d", copies);
    else if (piece->full_strength)
        count = arena_format(picture->arena, "%d/%d", piece->strength, piece->full_strength);
    type_set(picture, figures, right_of(at, MARGIN_COLUMN), ANCHOR_END, count);
    double left = 36 + fmax(type_width(tag, piece->label), 27),
           right = MARGIN_COLUMN - fmax(type_width(figures, count), 24) - 5;
    counter_draw_grade(picture, piece->grade, right_of(at, right - piece->grade * GRADE_STEP / 2.0), 1, theme->faint);
    type_set(picture, flow->body, right_of(at, left), ANCHOR_START,
             type_fit(picture->arena, flow->body, piece->name, right - left - piece->grade * GRADE_STEP));
}

/* Pieces that are alike share a line. */
static void add_pieces(Flow *flow, int side, Presence presence)
{
    const Scene *scene = flow->picture->scene;
    bool introduced = presence == IN_VIEW || scene->board == BOARD_NONE;
    EACH (const ScenePiece, piece, scene->pieces) {
        int earlier = 0, copies = 0;
        EACH (const ScenePiece, other, scene->pieces)
            *(other < piece ? &earlier : &copies) += alike(piece, other);
        if (piece->side != side || presence_of(piece) != presence || earlier)
            continue;
        if (!introduced)
            type_set(flow->picture, flow->aside, next_line(flow, LINE + 2, PIECE_LINE), ANCHOR_START,
                     presence == HIDDEN ? "Hidden" : "Off the board");
        introduced = true;
        add_piece(flow, piece, copies);
    }
}

/* The side whose name a panel has, or NO_SIDE. */
static int owner_of(const Scene *scene, const Panel *panel)
{
    for (int side = 0; side < SIDES; side++)
        if (strcmp(panel->title, scene->side_names[side]) == 0)
            return side;
    return NO_SIDE;
}

static void add_side(Flow *flow, int side)
{
    const Scene *scene = flow->picture->scene;
    bool any = false;
    EACH (const ScenePiece, piece, scene->pieces)
        any |= piece->side == side;
    EACH (const Panel, panel, scene->panels)
        any |= owner_of(scene, panel) == side;
    if (!any)
        return;
    add_heading(flow, scene->side_names[side], flow->picture->theme->sides[side].strong);
    for (Presence presence = 0; presence < PRESENCES; presence++)
        add_pieces(flow, side, presence);
    flow->at.y += 3;
    EACH (const Panel, panel, scene->panels)
        if (owner_of(scene, panel) == side)
            add_rows(flow, panel);
}

/* Writes an entry's words, and returns where its sign goes. */
static Vec add_key(Flow *flow, const char *name)
{
    if (flow->keys == 0)
        add_heading(flow, "Key", flow->picture->theme->ink);
    int place = flow->keys++ % (int)(flow->width / KEY_WIDTH);
    Vec at = place ? (Vec){place * KEY_WIDTH, flow->at.y - KEY_LINE / 2.0} : next_line(flow, KEY_LINE, 0);
    type_set(flow->picture, type_shrunk(flow->body, name, KEY_WIDTH - 56), right_of(at, 54), ANCHOR_START, name);
    return right_of(at, 23);
}

static void add_terrain_key(Flow *flow, Legend legend)
{
    const Scene *scene = flow->picture->scene;
    for (Look look = LOOK_SEA; look < LOOKS; look++) {
        if (!(legend.looks >> look & 1))
            continue;
        pen_open_at(flow->picture, add_key(flow, scene_look_name(scene, look)), 0.62);
        terrain_draw(flow->picture, look,
                     (Patch){{{0}, 72, 48}, look == LOOK_HILLS && scene->board == BOARD_TABLE, 1, 1, 40});
        pen_close(flow->picture);
    }
    for (Work work = 0; work < WORKS; work++)
        if (legend.works >> work & 1)
            works_draw_row(flow->picture, work, add_key(flow, work_names[work]), 3, 0.9);
}

static void add_campaign_key(Flow *flow, Legend legend)
{
    Picture *picture = flow->picture;
    const Scene *scene = picture->scene;
    bool crossings[2] = {false};
    EACH (const SceneCrossing, crossing, scene->crossings)
        crossings[crossing->ford] = true;
    for (int ford = 0; ford < COUNT_OF(crossings); ford++)
        if (crossings[ford])
            water_draw_crossing(picture, ford, add_key(flow, ford ? "ford" : "bridge"), 90, 0.75);
    for (WayKind kind = 0; kind < WAY_KINDS; kind++)
        if (legend.ways >> kind & 1)
            network_draw_sample(picture, kind, add_key(flow, way_names[kind]), 40);
    if (legend.halts)
        network_draw_halt(picture, add_key(flow, "halt"));
    if (legend.fortresses)
        places_draw_walls(picture, add_key(flow, "fortress"), 30);
    if (legend.depots)
        places_draw_depot(picture, add_key(flow, "depot"));
    if (legend.sieges)
        places_draw_siege(picture, add_key(flow, "siege"), 26);
    if (scene->routes.count)
        routes_draw_sample(picture, add_key(flow, "route"), 38);
    if (legend.battles)
        routes_draw_battle_sign(picture, add_key(flow, "battle"), 1, 1, NO_SIDE);
}

static void add_signs_key(Flow *flow, Legend legend)
{
    Picture *picture = flow->picture;
    if (legend.objectives)
        places_draw_flag(picture, add_key(flow, "objective"), 22, NO_SIDE);
    if (legend.active) {
        Rect sign = {add_key(flow, "may act"), 18, 18};
        pen_rect(picture, sign, pen_stroke(picture, picture->theme->ink, 5));
        pen_rect(picture, sign, pen_stroke(picture, picture->theme->gold, 3.6));
    }
    if (legend.grades)
        counter_draw_grade(picture, 3, add_key(flow, "best grade"), 1.2, picture->theme->ink);
    for (Ranks formation = RANKS_LINE; formation <= RANKS_SQUARE; formation++) {
        if (!(legend.formations >> formation & 1))
            continue;
        Vec at = add_key(flow, ranks_names[formation]);
        int facing = formation == RANKS_COLUMN ? 90 : 0;
        double scale = formation == RANKS_SQUARE ? 0.28 : 0.42;
        formation_draw(picture, formation, 0, facing,
                       vec_add(at, vec_times(formation_counter_offset(formation, facing), 2 * scale)), scale);
    }
    for (int marker = 0; marker < MARKERS; marker++)
        if (legend.markers >> marker & 1)
            counter_draw_marker(picture, marker, add_key(flow, scene_marker_name(picture->scene, marker)), 22);
}

static Flow flow_new(Picture *picture, double width, double height)
{
    const Theme *theme = picture->theme;
    double size = theme_has_old_type(theme) ? 17 : 15;
    return (Flow){picture, {0}, width, height, {theme->face, size, theme->ink}, {theme->aside, size, theme->faint}};
}

Vec margin_draw_key(Picture *picture, double width, double board_scale)
{
    bool bearings = !picture->has_compass || !picture->has_scale;
    bool beside = bearings && width >= 2 * MARGIN_COLUMN + MARGIN_GUTTER;
    Flow flow = flow_new(picture, beside ? width - MARGIN_COLUMN - MARGIN_GUTTER : width, INFINITY);
    Legend legend = legend_of(picture->scene);
    add_terrain_key(&flow, legend);
    add_campaign_key(&flow, legend);
    add_signs_key(&flow, legend);
    if (!bearings)
        return (Vec){width, flow.at.y};
    Vec at = beside ? (Vec){width - MARGIN_COLUMN, BEARINGS / 2.0} : next_line(&flow, BEARINGS, 0);
    if (!picture->has_compass)
        ornament_compass(picture, (Vec){at.x + 44, at.y + 2}, picture->theme->engraved ? 46 : 34);
    if (!picture->has_scale && !picture->scene->network)
        ornament_scale(picture, (Vec){at.x + 220, at.y + 14}, 220, board_scale);
    return (Vec){width, fmax(flow.at.y, BEARINGS)};
}

Vec margin_draw(Picture *picture, const char *title, double height)
{
    const Scene *scene = picture->scene;
    const Theme *theme = picture->theme;
    Flow flow = flow_new(picture, MARGIN_COLUMN, height);
    if (title) {
        add_paragraph(&flow, (Type){theme->face, 36, theme->ink}, 41, title);
        flow.at.y += 6;
    }
    add_paragraph(&flow, (Type){theme->face, flow.body.size + 4, theme->accent}, LINE + 6, scene->status);
    flow.at.y += 3;
    add_paragraph(&flow, flow.aside, LINE, scene->prompt);
    if (scene->heat) {
        flow.at.y += SPACE;
        Vec middle = next_line(&flow, HEAT_KEY_HEIGHT, 0);
        heat_draw_key(picture, (Vec){middle.x, middle.y - HEAT_KEY_HEIGHT / 2.0}, MARGIN_COLUMN);
        add_paragraph(&flow, flow.aside, LINE, heat_caption(picture->arena, scene));
    }
    EACH (const Panel, panel, scene->panels) {
        if (owner_of(scene, panel) == NO_SIDE) {
            add_heading(&flow, panel->title, theme->ink);
            add_rows(&flow, panel);
        }
    }
    for (int side = 0; side < SIDES; side++)
        add_side(&flow, side);
    return (Vec){flow.at.x + MARGIN_COLUMN, flow.at.x > 0 ? height : flow.at.y};
}
