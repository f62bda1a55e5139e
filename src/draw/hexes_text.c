/* A campaign's map. Each hex is two lines of text: its number or town, and then what stands in it. The columns are
 * staggered by a line. Only the hexsides that have a river are drawn, so that a river reads as one winding line:
 *
 *     0906     1106
 *     ____/1006\____
 *           F2
 */
#include "board/hex.h"
#include "draw/board_text.h"
#include "draw/canvas.h"

enum { NARROWEST_HEX = 4, WIDEST_HEX = 7, MOST_ROWS = 20 };

typedef struct {
    const Scene *scene;
    Canvas canvas;
    int first_column, columns, first_row, rows; /* the part of the map that is shown */
    int hex_width;
    bool partial;
} View;

static bool is_sea(const Grid *grid, Hex hex)
{
    return grid->at[hex] == LOOK_SEA;
}

/* Leaves out columns of open sea at either side and then, if it must, all but the part round the action. */
static View view_of(const Page *page, const Scene *scene)
{
    const Grid *grid = scene->grid;
    int west = grid->columns - 1, east = 0;
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(grid, hex)) {
        west = is_sea(grid, hex) ? west : lesser(west, cell_column(hex));
        east = is_sea(grid, hex) ? east : greater(east, cell_column(hex));
    }
    Hex focus = scene_focus(scene);
    View view = {scene};
    view.columns = clamp(east - west + 1, 1, (page->width + 1) / (NARROWEST_HEX + 1));
    view.rows = lesser(grid->rows, MOST_ROWS);
    view.first_column = clamp(cell_column(focus) - view.columns / 2, west, east + 1 - view.columns);
    view.first_row = clamp(cell_row(focus) - view.rows / 2, 0, grid->rows - view.rows);
    view.partial = view.columns < east - west + 1 || view.rows < grid->rows;
    view.hex_width = lesser((page->width + 1) / view.columns - 1, WIDEST_HEX);
    view.canvas = canvas_new(page->text.arena, view.columns * (view.hex_width + 1) - 1, 2 * view.rows + 1);
    return view;
}

static int left_of(const View *view, Hex hex)
{
    return (cell_column(hex) - view->first_column) * (view->hex_width + 1);
}

static int top_of(const View *view, Hex hex)
{
    return 2 * (cell_row(hex) - view->first_row) + (cell_column(hex) & 1);
}

static void put_in_hex(View *view, Hex hex, int line, Ink ink, const char *text)
{
    canvas_put(&view->canvas, left_of(view, hex), top_of(view, hex) + line, view->hex_width, ink, text);
}

static void draw_river_edge(View *view, Edge edge)
{
    /* The first hex has the lower number, so the second is below it or to its right. */
    Hex hex = edge_first(edge);
    int side = hex_side_toward(view->scene->grid, hex, edge_second(edge));
    int x = left_of(view, hex), y = top_of(view, hex);
    if (side == HEX_S)
        canvas_fill(&view->canvas, x, y + 1, view->hex_width, INK_WATER, "_");
    else
        canvas_put(&view->canvas, x + view->hex_width, y + (side == HEX_SE), 1, INK_WATER, side == HEX_SE ? "/" : "\\");
}

static void draw_ground(View *view, Arena *arena)
{
    const Scene *scene = view->scene;
    EACH (const SceneRiver, river, scene->rivers)
        for (int j = 0; j < river->edge_count; j++)
            draw_river_edge(view, river->edges[j]);
    for (Hex hex = 0; hex != NO_CELL; hex = grid_next(scene->grid, hex)) {
        put_in_hex(view, hex, 0, INK_FAINT,
                   is_sea(scene->grid, hex) ? "~" : arena_format(arena, "%04d", cell_number(hex)));
        if (scene->grid->at[hex] == LOOK_HILLS)
            put_in_hex(view, hex, 1, INK_HILLS, "^^");
    }
    EACH (const SceneSite, site, scene->sites) {
        Hex hex = (Hex)spot_position(site->spot);
        put_in_hex(view, hex, 0, INK_PLAIN, "        ");
        put_in_hex(view, hex, 0, site->kind == SITE_TOWN ? INK_STRONG : INK_PLAIN, site->name);
        if (site->objective)
            put_in_hex(view, hex, 1, INK_WARNING, "**");
    }
}

/* Pieces that share a hex stand side by side. */
static void draw_pieces(View *view)
{
    const Scene *scene = view->scene;
    EACH (const ScenePiece, piece, scene->pieces) {
        int before = 0, all = 0;
        EACH (const ScenePiece, other, scene->pieces) {
            int width = other->spot == piece->spot ? page_width_of(other->label) : 0;
            before += other < piece ? width : 0;
            all += width;
        }
        Hex hex = (Hex)spot_position(piece->spot);
        int x = greater(view->hex_width - all, 0) / 2 + before;
        canvas_put(&view->canvas, left_of(view, hex) + x, top_of(view, hex) + 1,
                   lesser(page_width_of(piece->label), view->hex_width - x), INK_SIDE_0 + piece->side, piece->label);
    }
}

static void add_full_key(Page *page, const Scene *scene)
{
    Arena *arena = page->text.arena;
    Strings sites = {0}, rivers = {0};
    EACH (const SceneSite, site, scene->sites)
        vector_add(arena, &sites,
                   arena_format(arena, "%s %04d%s", site->name, cell_number((Hex)spot_position(site->spot)),
                                site->kind == SITE_TOWN ? "" : " (no town)"));
    EACH (const SceneRiver, river, scene->rivers)
        if (river->edge_count > 0)
            vector_add(arena, &rivers,
                       arena_format(arena, "%s (%04d to %04d)", river->name, cell_number(edge_first(river->edges[0])),
                                    cell_number(edge_second(river->edges[river->edge_count - 1]))));
    page_flow(page, INK_PLAIN, sites.at, sites.count);
    page_flow(page, INK_WATER, rivers.at, rivers.count);
}

void hexes_as_text(Page *page, const Scene *scene, bool full_key)
{
    View view = view_of(page, scene);
    draw_ground(&view, page->text.arena);
    draw_pieces(&view);
    canvas_print(&view.canvas, page);
    page_wrap(page, INK_FAINT, "  ", "~ sea   ^^ hills   \\__/ river   ** goal   \"map\" names the towns and rivers");
    if (view.partial)
        page_wrap(page, INK_FAINT, "  ", "The map is larger than the window, so this is the part round the action.");
    if (full_key)
        add_full_key(page, scene);
}
