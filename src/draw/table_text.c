/* A measured table, at about an inch to a character and two to a line, with its inches marked along two edges. It is
 * too coarse to measure from, so a list below it gives each unit's exact place. */
#include "draw/board_text.h"
#include "draw/canvas.h"

#include <stdlib.h>

enum { MARGIN = 4, MOST_COLUMNS = 100, MOST_LINES = 30 };

static const struct {
    const char *symbol;
    Ink ink;
} grounds[LOOKS] = {
    [LOOK_OPEN] = {" ", INK_FAINT},   [LOOK_SEA] = {"~", INK_WATER},          [LOOK_HILLS] = {".", INK_HILLS},
    [LOOK_WOODS] = {"&", INK_WOODS},  [LOOK_ROUGH] = {":", INK_HILLS},        [LOOK_CRAGS] = {"A", INK_HILLS},
    [LOOK_MARSH] = {"\"", INK_WATER}, [LOOK_FIELDS] = {"/", INK_WOODS},       [LOOK_VILLAGE] = {"n", INK_PLAIN},
    [LOOK_CHURCH] = {"+", INK_PLAIN}, [LOOK_RUINS] = {"%", INK_PLAIN},        [LOOK_CRATERS] = {"o", INK_HILLS},
    [LOOK_BUNKER] = {"H", INK_PLAIN}, [LOOK_TOWN] = {"N", INK_PLAIN},         [LOOK_KEEP] = {"M", INK_PLAIN},
    [LOOK_RIVER] = {"~", INK_WATER},  [LOOK_STONE_BRIDGE] = {"B", INK_PLAIN}, [LOOK_WOODEN_BRIDGE] = {"b", INK_HILLS},
    [LOOK_FORD] = {"f", INK_WATER},   [LOOK_ROAD] = {"-", INK_FAINT},         [LOOK_REEF] = {"^", INK_WARNING},
    [LOOK_SHOAL] = {",", INK_HILLS},  [LOOK_ISLAND] = {"@", INK_WOODS},       [LOOK_TRENCHES] = {"w", INK_HILLS},
};

static const char *const fills[SIDES] = {"=", "#"};

typedef struct {
    const Scene *scene;
    Canvas canvas;
    int scale; /* the width of a character; its height is twice that */
    int columns, lines;
} View;

static Offset middle_of(const View *view, int column, int line)
{
    return (Offset){column * view->scale + view->scale / 2, (2 * line + 1) * view->scale};
}

static void put(View *view, int column, int line, Ink ink, const char *text)
{
    canvas_put(&view->canvas, MARGIN + column, 1 + line, page_width_of(text), ink, text);
}

static void draw_rulers(View *view, Arena *arena)
{
    int step = view->scale > INCH ? 12 : 6;
    for (int mark = 0; mark * INCH / view->scale < view->columns; mark += step)
        put(view, mark * INCH / view->scale, -1, INK_FAINT, arena_format(arena, "%d", mark));
    for (int line = 0; line < view->lines; line++) {
        put(view, -1, line, INK_FAINT, "|");
        put(view, view->columns, line, INK_FAINT, "|");
    }
    for (int mark = 0; mark * INCH / view->scale / 2 < view->lines; mark += step)
        put(view, -MARGIN, mark * INCH / view->scale / 2, INK_FAINT, arena_format(arena, "%3d", mark));
}

static void draw_area(View *view, const SceneArea *area)
{
    for (int line = 0; line < view->lines; line++)
        for (int column = 0; column < view->columns; column++)
            if (area_contains(&area->area, middle_of(view, column, line)))
                put(view, column, line, area->objective ? INK_WARNING : grounds[area->look].ink,
                    grounds[area->look].symbol);
}

/* Thickened to a line's height, so that a thin unit does not fall between two. */
static void draw_footprint(View *view, const ScenePiece *piece)
{
    Box box = {point_offset(spot_position(piece->spot)), piece->facing, piece->width, piece->depth};
    for (int line = 0; line < view->lines; line++) {
        for (int column = 0; column < view->columns; column++) {
            Offset middle = middle_of(view, column, line);
            middle.y--;
            if (box_overlaps(box, (Box){middle, 0, 2, greater(2 * view->scale - lesser(box.depth, box.width) + 1, 2)}))
                put(view, column, line, INK_SIDE_0 + piece->side, fills[piece->side]);
        }
    }
}

static const char *arrow(int bearing)
{
    static const char *const arrows[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    return arrows[bearing_wrap(bearing + 22) / 45];
}

/* At the nearest place on the table. */
static void put_at(View *view, Offset at, Ink ink, const char *text)
{
    put(view, clamp(at.x / view->scale, 0, view->columns - 1), clamp(at.y / view->scale / 2, 0, view->lines - 1), ink,
        text);
}

static void draw_wind(View *view)
{
    for (int line = 1; line < view->lines; line += 4)
        for (int column = 2 + line / 4 % 2 * 6; column < view->columns; column += 12)
            put(view, column, line, INK_WATER, arrow(view->scene->wind + 180));
}

/* Too many would hide the sea, so only a ship that is acting alone shows its broadsides. */
static void draw_broadsides(View *view)
{
    const ScenePiece *acting = NULL;
    EACH (const ScenePiece, piece, view->scene->pieces) {
        if (piece->active && acting)
            return;
        acting = piece->active ? piece : acting;
    }
    if (!acting || !acting->ship || acting->ship->range_count == 0)
        return;
    Offset at = point_offset(spot_position(acting->spot));
    for (int line = 0; line < view->lines; line++) {
        for (int column = line % 2; column < view->columns; column += 2) {
            Offset middle = middle_of(view, column, line);
            int off_bow = abs(bearing_turn(acting->facing, offset_bearing(at, middle)));
            if (offset_distance(at, middle) <= acting->ship->ranges[acting->ship->range_count - 1] &&
                abs(off_bow - 90) <= acting->ship->arc)
                put(view, column, line, INK_FAINT, "·");
        }
    }
}

static void draw_drift(View *view, const ScenePiece *piece)
{
    put_at(view, piece->ship->drift, piece->ship->in_peril ? INK_WARNING : INK_SIDE_0 + piece->side,
           piece->ship->in_peril ? "!" : "x");
}

static void draw_label(View *view, const ScenePiece *piece, Arena *arena)
{
    Offset at = point_offset(spot_position(piece->spot));
    const char *label =
        arena_format(arena, "%s%s", piece->label, piece->arc || piece->ship ? arrow(piece->facing) : "");
    int width = page_width_of(label);
    put(view, clamp(at.x / view->scale - width / 2, 0, view->columns - width),
        lesser(at.y / view->scale / 2, view->lines - 1), INK_SIDE_0 + piece->side, label);
}

static void add_key(Page *page, const Scene *scene, bool full_key)
{
    Arena *arena = page->text.arena;
    Strings items = {0};
    for (int side = 0; side < SIDES; side++)
        vector_add(arena, &items, arena_format(arena, "%s %s", fills[side], scene->side_names[side]));
    if (scene->at_sea) {
        vector_add(arena, &items, arena_format(arena, "%s the wind", arrow(scene->wind + 180)));
        vector_add(arena, &items, "x where a ship will drift (! into danger)");
        vector_add(arena, &items, "· its broadsides");
    }
    EACH (const SceneArea, area, scene->areas) {
        const char *where = arena_format(arena, " (%s by %s at %s)", inches(area->area.width).text,
                                         inches(area->area.depth).text, point_text(arena, area->area.at));
        vector_add(arena, &items,
                   arena_format(arena, "%s %s%s", grounds[area->look].symbol, area->name, full_key ? where : ""));
    }
    page_flow(page, INK_FAINT, items.at, items.count);
}

static void add_list(Page *page, const Scene *scene)
{
    Sheet sheet = {page->text.arena};
    sheet_table(&sheet, "");
    EACH (const ScenePiece, piece, scene->pieces) {
        if (!piece->spot)
            continue;
        Text about = text_new(sheet.arena);
        for (int j = 0; j < lesser(piece->details.count, piece->strength ? 2 : 1); j++)
            text_format(&about, "%s%s", j ? ", " : "", piece->details.at[j].value);
        sheet_row(&sheet, arena_format(sheet.arena, "%s%s %s", piece->label, piece->active ? "*" : " ", piece->name));
        sheet_add_cell(&sheet, piece->strength ? arena_format(sheet.arena, "%d", piece->strength) : "");
        sheet_cell(&sheet, "at %s", point_text(sheet.arena, spot_position(piece->spot)));
        sheet_add_cell(&sheet, about.data);
    }
    page_table(page, &sheet.parts.at[0]);
}

void table_as_text(Page *page, const Scene *scene, bool full_key)
{
    Arena *arena = page->text.arena;
    int room = clamp(page->width - MARGIN - 1, 12, MOST_COLUMNS);
    View view = {scene, .scale = INCH};
    while (scene->table_width > room * view.scale || scene->table_depth > 2 * MOST_LINES * view.scale)
        view.scale += INCH / 2;
    view.columns = (scene->table_width + view.scale - 1) / view.scale;
    view.lines = (scene->table_depth + 2 * view.scale - 1) / (2 * view.scale);
    view.canvas = canvas_new(arena, MARGIN + view.columns + 1, view.lines + 1);
    draw_rulers(&view, arena);
    if (scene->at_sea) {
        draw_broadsides(&view);
        draw_wind(&view);
    }
    EACH (const SceneArea, area, scene->areas)
        draw_area(&view, area);
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot && piece->ship)
            draw_drift(&view, piece);
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot && piece->strength)
            draw_footprint(&view, piece);
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot)
            draw_label(&view, piece, arena);
    canvas_print(&view.canvas, page);
    add_key(page, scene, full_key);
    page_blank(page);
    add_list(page, scene);
}
