#include "draw/svg/svg.h"

#include "draw/svg/arrows.h"
#include "draw/svg/ground.h"
#include "draw/svg/heat.h"
#include "draw/svg/margin.h"
#include "draw/svg/network.h"
#include "draw/svg/pieces.h"
#include "draw/svg/places.h"
#include "draw/svg/routes.h"
#include "draw/svg/type.h"

#include <string.h>

/* In the units of the page, to which the board is scaled. */
enum {
    PAGE_EDGE = 36,
    SHORTEST_COLUMN = 820,
    TALLEST_COLUMN = 1400,
    GAP = 16,
    COLUMN_SLACK = 90,
    KEY_STRIP = 130,
    CREDIT_LINE = 16,
    BOARD_PIXELS = 800 /* the longer side of a board on its own */
};

const char *svg_draw_ground(Picture *picture, const char *title)
{
    const Scene *scene = picture->scene;
    if (scene->board == BOARD_NONE)
        return "";
    pen_rect(picture, svg_view(scene), pen_fill(picture, picture->theme->paper));
    pen(picture, "<clipPath id=\"%s-field\">", picture->id);
    pen_rect(picture, svg_field(scene), "");
    pen(picture, "</clipPath><g clip-path=\"url(#%s-field)\">\n", picture->id);
    (scene->board == BOARD_TABLE ? table_draw : cells_draw)(picture);
    places_draw_symbols(picture);
    ornament_age(picture, svg_field(scene));
    if (scene->board != BOARD_TABLE)
        ornament_decorate_sea(picture, title);
    pen_close(picture);
    border_draw(picture);
    return picture_take(picture);
}

/* What matters most chooses its place first: pieces, then their tags, the names of places, and last those of rivers. */
const char *svg_draw_layer(Picture *picture)
{
    if (picture->scene->board == BOARD_NONE)
        return "";
    heat_draw(picture);
    places_draw_objectives(picture);
    if (picture->scene->at_sea) {
        chart_draw_wind(picture);
        ship_draw_courses(picture);
    }
    works_draw_all(picture);
    routes_draw_all(picture);
    if (picture->arrows)
        arrows_draw(picture, picture->arrows);
    routes_draw_battlefields(picture);
    (picture->scene->board == BOARD_TABLE ? unit_draw_all : counter_draw_all)(picture);
    places_draw_names(picture);
    places_name_rivers(picture);
    network_name_ways(picture);
    if (picture->arrows)
        arrows_label(picture, picture->arrows);
    return picture_take(picture);
}

static SvgBoard board_over(Picture *picture, const char *ground)
{
    Rect view = svg_view(picture->scene);
    Vec corner = rect_top_left(view);
    const char *layer = svg_draw_layer(picture);
    return (SvgBoard){arena_format(picture->arena, "%g %g %g %g", corner.x, corner.y, view.width, view.height),
                      ground,
                      layer,
                      picture->placed,
                      view.width > 0 ? view.height / view.width : 0,
                      pen_lines_id(picture)};
}

static void keep_ground(SvgGround *kept, const Scene *scene, uint64_t hash)
{
    arena_free(&kept->arena);
    Picture picture = picture_new(&kept->arena, scene);
    kept->hash = hash;
    kept->svg = svg_draw_ground(&picture, NULL);
    kept->key = text_digest(&kept->arena, kept->svg, strlen(kept->svg));
    EACH (Placed, placed, picture.placed)
        placed->text = arena_string(&kept->arena, placed->text);
    kept->picture = arena_copy(&kept->arena, &picture, sizeof picture);
}

/* The layer adds to the kept picture's lists, but only past their ends. */
SvgBoard svg_board_on(SvgGround *kept, Arena *arena, const Scene *scene)
{
    uint64_t hash = picture_ground_hash(scene);
    if (!kept->picture || kept->hash != hash)
        keep_ground(kept, scene, hash);
    Picture picture = *kept->picture;
    picture.arena = arena;
    picture.scene = scene;
    picture.out = text_new(arena);
    picture.definitions = text_new(arena);
    return board_over(&picture, kept->svg);
}

SvgBoard svg_board(Arena *arena, const Scene *scene)
{
    return svg_board_marked(arena, scene, NULL);
}

/* How a page is shared out. */
typedef struct {
    double height; /* of the margin's columns */
    double scale;  /* of the board */
    Rect key;      /* no width where there is no board */
} Plan;

static double scale_to_fit(Rect view, double height)
{
    return fmin(height / view.height, 2 * height / view.width);
}

/* With room for the key under a narrow one. */
static double board_width(Rect view, double scale)
{
    return fmax(round(view.width * scale), MARGIN_COLUMN);
}

/* The key goes at the foot of a short margin, and otherwise under the board. Each part is drawn once to measure it. */
static Plan plan_page(const Picture *picture, const char *title)
{
    Picture trial = picture_new(picture->arena, picture->scene);
    trial.has_compass = picture->has_compass;
    trial.has_scale = picture->has_scale;
    double length = ceil(margin_draw(&trial, title, INFINITY).y);
    if (picture->scene->board == BOARD_NONE)
        return (Plan){length, 1};
    Rect view = svg_view(picture->scene);
    Vec key = margin_draw_key(&trial, MARGIN_COLUMN, 1);
    double columns = fmax(ceil(length / TALLEST_COLUMN), 1);
    /* Each break between columns may waste a few lines. */
    Plan plan = {fmax(SHORTEST_COLUMN, ceil(length / columns) + (columns > 1 ? COLUMN_SLACK : 0))};
    plan.scale = scale_to_fit(view, plan.height);
    double left = board_width(view, plan.scale) + MARGIN_GUTTER;
    if (length + GAP + key.y <= plan.height) {
        plan.key = (Rect){{left + key.x / 2, plan.height - key.y / 2}, key.x, key.y};
        return plan;
    }
    plan.scale = scale_to_fit(view, fmax(SHORTEST_COLUMN, plan.height - KEY_STRIP));
    key = margin_draw_key(&trial, board_width(view, plan.scale), 1);
    plan.key = (Rect){{key.x / 2, view.height * plan.scale + GAP + key.y / 2}, key.x, key.y};
    return plan;
}

/* Returns the foot of the last line. */
static double add_credit(Picture *picture, const char *credit, Vec at, double width)
{
    Type type = {picture->theme->aside, theme_has_old_type(picture->theme) ? 13 : 11, picture->theme->faint};
    const char *icons = picture->scene->board == BOARD_NONE ? "" : "Icons: game-icons.net (CC BY 3.0).";
    Strings lines = type_wrap(picture->arena, type, arena_format(picture->arena, "%s %s", credit, icons), width);
    for (int i = 0; i < lines.count; i++)
        type_set(picture, type, (Vec){at.x, at.y + CREDIT_LINE * (i + 1.2)}, ANCHOR_START, lines.at[i]);
    return at.y + CREDIT_LINE * lines.count;
}

static void open_file(Picture *picture, Vec page, Vec size, const char *title, const char *credit)
{
    pen(picture,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" "
        "height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\" role=\"img\">\n",
        size.x, size.y, page.x, page.y);
    pen(picture, "<title>%s</title>\n<desc>%s</desc>\n", pen_escaped(picture, title),
        pen_escaped(picture, picture->scene->status));
    pen(picture, "<metadata>Drawn by Sandtable. %s%s%s</metadata>\n<style>\n", art_credit, *credit ? " " : "",
        pen_escaped(picture, credit));
    type_add_font_faces(&picture->out, picture->faces);
    pen(picture, "</style>\n");
    pen_rect(picture, (Rect){vec_times(page, 0.5), page.x, page.y}, pen_fill(picture, picture->theme->paper));
}

SvgFile svg_file(Arena *arena, const Scene *scene, const char *title, const char *credit)
{
    Picture picture = picture_new(arena, scene);
    SvgBoard board = board_over(&picture, svg_draw_ground(&picture, title));
    const char *heading = picture.has_cartouche ? NULL : title;
    Rect view = svg_view(scene);
    Plan plan = plan_page(&picture, heading);
    double scale = plan.scale, left = PAGE_EDGE;
    if (scene->board != BOARD_NONE) {
        pen_open_at(&picture, vec_add(rect_top_left(plan.key), (Vec){PAGE_EDGE, PAGE_EDGE}), 1);
        margin_draw_key(&picture, plan.key.width, scale);
        pen_close(&picture);
        left += board_width(view, scale) + MARGIN_GUTTER;
    }
    pen_open_at(&picture, (Vec){left, PAGE_EDGE}, 1);
    double right = left + margin_draw(&picture, heading, plan.height).x;
    pen_close(&picture);
    double foot = PAGE_EDGE + fmax(plan.height, plan.key.centre.y + plan.key.height / 2);
    foot = add_credit(&picture, credit, (Vec){PAGE_EDGE, foot}, right - PAGE_EDGE);
    const char *margin = picture_take(&picture);

    Vec page = {right + PAGE_EDGE, ceil(foot) + PAGE_EDGE};
    Vec size = vec_times(page, fmax(1, 1 / (scale * picture.zoom)));
    open_file(&picture, page, size, title, credit);
    pen_open_at(&picture, vec_between(vec_times(rect_top_left(view), scale), (Vec){PAGE_EDGE, PAGE_EDGE}), scale);
    pen(&picture, "%s%s</g>\n%s</svg>\n", board.ground, board.layer, margin);
    return (SvgFile){picture.out.data, size, board.placed};
}

SvgBoard svg_board_marked(Arena *arena, const Scene *scene, const Arrows *arrows)
{
    Picture picture = picture_new(arena, scene);
    picture.arrows = arrows;
    return board_over(&picture, svg_draw_ground(&picture, NULL));
}

SvgFile svg_board_file(Arena *arena, const Scene *scene, const Arrows *arrows)
{
    Picture picture = picture_new(arena, scene);
    picture.arrows = arrows;
    SvgBoard board = board_over(&picture, svg_draw_ground(&picture, NULL));
    Rect view = svg_view(scene);
    Vec page = {view.width, view.height}, size = vec_times(page, BOARD_PIXELS / fmax(page.x, page.y));
    open_file(&picture, page, size, scene->status, "");
    pen_open_at(&picture, vec_times(rect_top_left(view), -1), 1);
    pen(&picture, "%s%s</g>\n</svg>\n", board.ground, board.layer);
    return (SvgFile){picture.out.data, size, board.placed};
}

SvgFile svg_plates_file(Arena *arena, Style style, const char *title, const SvgPlate *plates, int count, int columns)
{
    enum { CAPTION = 21, CAPTION_LINE = 26 };
    Picture picture = picture_new(arena, &(Scene){arena, title, .style = style});
    Type type = {picture.theme->aside, CAPTION, picture.theme->ink};
    double top = PAGE_EDGE, foot = top;
    for (int i = 0; i < count; i++) {
        const SvgBoard *board = &plates[i].board;
        top = i > 0 && i % columns == 0 ? foot + GAP : top;
        Vec at = {PAGE_EDGE + i % columns * (BOARD_PIXELS + GAP), top};
        double height = round(BOARD_PIXELS * board->shape);
        pen(&picture, "<svg x=\"%g\" y=\"%g\" width=\"%d\" height=\"%g\" viewBox=\"%s\">%s%s</svg>\n", at.x, at.y,
            BOARD_PIXELS, height, board->view_box, board->ground, board->layer);
        Strings lines = type_wrap(arena, type, plates[i].caption, BOARD_PIXELS);
        for (int line = 0; line < lines.count; line++)
            type_set(&picture, type, (Vec){at.x + BOARD_PIXELS / 2.0, top + height + CAPTION_LINE * (line + 0.7)},
                     ANCHOR_MIDDLE, lines.at[line]);
        foot = fmax(foot, top + height + CAPTION_LINE * (lines.count + 0.3));
    }
    const char *body = picture_take(&picture);
    Vec page = {2 * PAGE_EDGE + columns * (BOARD_PIXELS + GAP) - GAP, ceil(foot) + GAP};
    picture.faces = (1U << FACES) - 1;
    open_file(&picture, page, page, title, "");
    pen(&picture, "%s</svg>\n", body);
    return (SvgFile){picture.out.data, page};
}
