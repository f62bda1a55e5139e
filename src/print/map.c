/* The map: a page that shows the position and how the tiles go together, and then the tiles, which are bare. */
#include "draw/svg/margin.h"
#include "draw/svg/places.h"
#include "draw/svg/svg.h"
#include "draw/svg/type.h"
#include "print/parts.h"

/* The plan is drawn in units that suit the key's lettering. */
enum { PLAN_WIDTH = 900, PLAN_HEIGHT = 1030, PLAN_GAP = 8, CHECK_LENGTH = 100 };

/* "B3" is the third tile of the second row. After Z comes AA. */
static const char *tile_name(Arena *arena, Tile tile)
{
    enum { LETTERS = 26 };
    const char first[] = {(char)(tile.row < LETTERS ? 0 : 'A' + tile.row / LETTERS - 1), 0};
    return arena_format(arena, "%s%c%d", first, 'A' + tile.row % LETTERS, tile.column + 1);
}

/* What a tile keeps of the whole when it has been trimmed. */
static Rect share_of(Rect whole, Tiling tiling, Tile tile)
{
    Vec size = {whole.width / tiling.columns, whole.height / tiling.rows};
    return (Rect){vec_add(rect_top_left(whole), (Vec){(tile.column + 0.5) * size.x, (tile.row + 0.5) * size.y}), size.x,
                  size.y};
}

/* The board without all that changes in play. */
static Scene bare_scene(Scene scene)
{
    Scene bare = scene;
    bare.pieces.count = bare.sites.count = bare.areas.count = 0;
    bare.sites.at = NULL;
    bare.areas.at = NULL;
    EACH (SceneSite, site, scene.sites)
        if (site->kind != SITE_BATTLEFIELD)
            vector_add(scene.arena, &bare.sites, (SceneSite){site->name, site->kind, site->spot, site->objective});
    EACH (SceneArea, area, scene.areas)
        vector_add(scene.arena, &bare.areas, (SceneArea){area->name, area->look, area->area, area->objective});
    return bare;
}

/* Defines #ground, #names and #position, so that the map is written only once however many pages it takes. */
static void define_map(const Printing *printing, Picture *picture)
{
    Picture map = *picture;
    map.out = text_new(picture->arena);
    map.definitions = text_new(picture->arena);
    const char *ground = svg_draw_ground(&map, printing->title);
    int fixtures = map.placed.count;
    const char *position = svg_draw_layer(&map);
    Scene bare = bare_scene(printing->scene);
    map.scene = &bare;
    map.placed.count = fixtures;
    places_draw_objectives(&map);
    places_draw_names(&map);
    places_name_rivers(&map);
    text_format(&picture->definitions, "<g id=\"ground\">%s</g><g id=\"position\">%s</g><g id=\"names\">%s</g>\n",
                ground, position, picture_take(&map));
    picture->defined = map.defined;
    picture->ways = map.ways;
    picture->has_compass = map.has_compass;
    picture->has_scale = map.has_scale;
}

/* `part` of the board, filling `room`. */
static void add_board(Picture *picture, Rect room, Rect part, const char *layer)
{
    Vec at = rect_top_left(room), from = rect_top_left(part);
    pen(picture,
        "<svg x=\"%.3f\" y=\"%.3f\" width=\"%.3f\" height=\"%.3f\" viewBox=\"%.3f %.3f %.3f %.3f\">"
        "<use href=\"#ground\"/><use href=\"#%s\"/></svg>\n",
        at.x, at.y, room.width, room.height, from.x, from.y, part.width, part.height, layer);
}

static void add_tile_key(Picture *picture, Rect board, Tiling tiling)
{
    const Theme *theme = picture->theme;
    const char *seam =
        arena_format(picture->arena, "%s stroke-dasharray=\"6 4\"", pen_stroke(picture, theme->accent, 1));
    for (Tile tile = {0}; tile.row < tiling.rows; tile.row++) {
        for (tile.column = 0; tile.column < tiling.columns; tile.column++) {
            Rect share = share_of(board, tiling, tile);
            Rect plate = {vec_add(rect_top_left(share), (Vec){19, 12}), 36, 22};
            pen_rect(picture, share, seam);
            pen_rect(picture, plate, pen_paint(picture, theme->paper, theme->accent, 1));
            type_set(picture, (Type){FACE_SANS, 16, theme->accent}, plate.centre, ANCHOR_MIDDLE,
                     tile_name(picture->arena, tile));
        }
    }
}

static const char *plan_advice(const Printing *printing)
{
    Tiling tiling = printing->tiling;
    Rect view = svg_view(&printing->scene);
    int tiles = tiling.columns * tiling.rows;
    return arena_format(
        printing->arena,
        "%s. The map %s is %.0f by %.0f cm, with %s. Print at 100%%, and not to fit: the bar should measure %d mm.%s",
        printing->scene.status,
        tiles > 1 ? arena_format(printing->arena, "on the next %d pages", tiles) : "on the next page",
        view.width * tiling.scale / 10, view.height * tiling.scale / 10,
        tiling_text(printing->arena, &printing->scene, tiling), CHECK_LENGTH,
        tiles > 1 ? " Trim each tile along its dotted lines, and paste it over its neighbours to the left and above so "
                    "that the half circles join."
                  : "");
}

static void add_plan(const Printing *printing, Picture *picture)
{
    Picture trial = picture_new(picture->arena, picture->scene);
    trial.has_compass = picture->has_compass;
    trial.has_scale = picture->has_scale;
    double key = margin_draw_key(&trial, PLAN_WIDTH, 1).y + PLAN_GAP;
    Rect view = svg_view(picture->scene);
    double scale = fmin((PLAN_WIDTH - 2) / view.width, (PLAN_HEIGHT - key) / view.height);
    Rect board = {{PLAN_WIDTH / 2.0, view.height * scale / 2 + 1}, view.width * scale, view.height * scale};
    Vec size = {PLAN_WIDTH, board.height + key + 1};

    print_open_part(picture, "plan", printing->title, printing->game ? "The position" : "Setting up",
                    plan_advice(printing));
    pen(picture, "<div class=\"check\"></div>");
    print_open_svg(picture, "board", vec_times(size, (double)LEAF_WIDTH / PLAN_WIDTH),
                   (Rect){vec_times(size, 0.5), size.x, size.y});
    add_board(picture, board, view, "position");
    if (printing->tiling.columns * printing->tiling.rows > 1)
        add_tile_key(picture, board, printing->tiling);
    pen_open_at(picture, (Vec){0, board.height + PLAN_GAP}, 1);
    margin_draw_key(picture, PLAN_WIDTH, scale);
    pen_close(picture);
    pen(picture, "</svg></section>\n");
}

/* One side of a trimmed tile, `outward` from its centre. The tile that goes on top has a line to cut along. */
static void add_seam(Picture *picture, Rect share, Vec outward, Tile neighbour)
{
    const Theme *theme = picture->theme;
    Vec along = {fabs(outward.y), fabs(outward.x)};
    Vec middle = vec_add(share.centre, vec_times(outward, rect_reach(share, outward)));
    double half = rect_reach(share, along), cut = half + TILE_EDGE;
    if (outward.x + outward.y < 0)
        pen(picture, "<path %s stroke-dasharray=\".4 1\" d=\"M%.3f %.3fl%.3f %.3f\"/>",
            pen_stroke(picture, theme->ink, 0.2), middle.x - along.x * cut, middle.y - along.y * cut, 2 * along.x * cut,
            2 * along.y * cut);
    for (int end = -1; end <= 1; end += 2) {
        Vec at = vec_add(middle, vec_times(along, end * half * 0.7));
        pen(picture, "<use href=\"#join\" x=\"%.3f\" y=\"%.3f\"/>", at.x, at.y);
    }
    Vec label = vec_add(middle, vec_times(outward, TILE_BLEED + TILE_EDGE / 2.0));
    pen(picture, "<g transform=\"rotate(%.0f %.1f %.1f)\">", 90 * outward.x, label.x, label.y);
    type_set(picture, (Type){FACE_TEXT, 3.2, theme->faint}, label, ANCHOR_MIDDLE,
             arena_format(picture->arena, "joins %s", tile_name(picture->arena, neighbour)));
    pen_close(picture);
}

static void add_tile_head(const Printing *printing, Picture *picture, Tile tile)
{
    const Theme *theme = picture->theme;
    Arena *arena = picture->arena;
    Tiling tiling = printing->tiling;
    double width = tiling_leaf(tiling.turned).x, level = TILE_HEAD / 2.0;
    bool alone = tiling.columns * tiling.rows == 1;
    Type title = {FACE_TEXT, 3.6, theme->ink};
    type_set(picture, (Type){FACE_SANS, 7, theme->accent}, (Vec){TILE_EDGE, level}, ANCHOR_START,
             alone ? "" : tile_name(arena, tile));
    type_set(picture, title, (Vec){TILE_EDGE + (alone ? 0 : 16), level}, ANCHOR_START,
             type_fit(arena, title, printing->title, width * 0.65));
    type_set(picture, (Type){FACE_TEXT, 3.2, theme->faint}, (Vec){width - TILE_EDGE, level}, ANCHOR_END,
             tiling_text(arena, picture->scene, tiling));
}

static Rect with_bleed(Rect share, Vec outward, double bleed)
{
    return (Rect){vec_add(share.centre, vec_times(outward, bleed / 2)), share.width + fabs(outward.x) * bleed,
                  share.height + fabs(outward.y) * bleed};
}

static void add_tile(const Printing *printing, Picture *picture, Tile tile)
{
    static const Tile ways[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    Tiling tiling = printing->tiling;
    Rect share = share_of(svg_view(picture->scene), tiling, tile), shown = share;
    bool joins[COUNT_OF(ways)];
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Tile next = {tile.column + ways[i].column, tile.row + ways[i].row};
        joins[i] = next.column >= 0 && next.column < tiling.columns && next.row >= 0 && next.row < tiling.rows;
        if (joins[i])
            shown = with_bleed(shown, (Vec){ways[i].column, ways[i].row}, TILE_BLEED / tiling.scale);
    }
    Vec leaf = tiling_leaf(tiling.turned);
    Rect room = {{leaf.x / 2, TILE_HEAD + TILE_EDGE + shown.height * tiling.scale / 2},
                 shown.width * tiling.scale,
                 shown.height * tiling.scale};
    Rect kept = {vec_add(room.centre, vec_times(vec_between(shown.centre, share.centre), tiling.scale)),
                 share.width * tiling.scale, share.height * tiling.scale};

    pen(picture, "<section class=\"tile%s\">", tiling.turned ? " turned" : "");
    print_open_svg(picture, "leaf", leaf, (Rect){vec_times(leaf, 0.5), leaf.x, leaf.y});
    add_tile_head(printing, picture, tile);
    add_board(picture, room, shown, "names");
    for (int i = 0; i < COUNT_OF(ways); i++)
        if (joins[i])
            add_seam(picture, kept, (Vec){ways[i].column, ways[i].row},
                     (Tile){tile.column + ways[i].column, tile.row + ways[i].row});
    pen(picture, "</svg></section>\n");
}

void print_map(const Printing *printing, Picture *picture)
{
    define_map(printing, picture);
    text_format(&picture->definitions, "<g id=\"join\" %s><circle r=\"1.8\"/><path d=\"M-2-2l4 4m0-4l-4 4\"/></g>\n",
                pen_stroke(picture, picture->theme->ink, 0.15));
    add_plan(printing, picture);
    for (Tile tile = {0}; tile.row < printing->tiling.rows; tile.row++)
        for (tile.column = 0; tile.column < printing->tiling.columns; tile.column++)
            add_tile(printing, picture, tile);
}
