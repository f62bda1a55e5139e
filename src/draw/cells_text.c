/* Each square is two lines of text: the piece in it and its strength, and then its ground, with an objective's holder
 * at the left and the piece's markers and facing at the right. A strength that does not fit above goes at the left.
 *
 *        04    05    06
 *     03|T1:5 |     |R12:3|
 *       |*T#Lo|_____|%%%%p|
 *
 * Where rivers run along the sides of squares, each has a third line for its south side. A battle's hexes are the same
 * two lines, with every other column a line lower:
 *
 *        01    02    03
 *     01/T1:5 \_____/%%%%%\
 *       \__-SE/R2:3 \%%%%%/
 */
#include "board/hex.h"
#include "draw/board_text.h"
#include "draw/canvas.h"
#include "draw/legend.h"

#include <ctype.h>
#include <string.h>

enum { MARGIN = 2, INSIDE = 5, ACROSS = INSIDE + 1, DOWN = 2, MOST_ROWS = 16 };

static const struct {
    const char *glyph;
    Ink ink;
} grounds[LOOKS] = {
    [LOOK_OPEN] = {"_", INK_FAINT},         [LOOK_SEA] = {"~", INK_WATER},           [LOOK_HILLS] = {"^", INK_HILLS},
    [LOOK_WOODS] = {"%", INK_WOODS},        [LOOK_ROUGH] = {";", INK_HILLS},         [LOOK_MARSH] = {",", INK_WATER},
    [LOOK_FIELDS] = {"\"", INK_WOODS},      [LOOK_VILLAGE] = {"&", INK_PLAIN},       [LOOK_CHURCH] = {"+", INK_PLAIN},
    [LOOK_RUINS] = {"#", INK_PLAIN},        [LOOK_CRATERS] = {".", INK_HILLS},       [LOOK_BUNKER] = {"=", INK_PLAIN},
    [LOOK_TOWN] = {"n", INK_PLAIN},         [LOOK_KEEP] = {"M", INK_PLAIN},          [LOOK_RIVER] = {"~", INK_WATER},
    [LOOK_STONE_BRIDGE] = {"H", INK_PLAIN}, [LOOK_WOODEN_BRIDGE] = {"I", INK_HILLS}, [LOOK_FORD] = {"o", INK_WATER},
    [LOOK_ROAD] = {":", INK_FAINT},         [LOOK_REEF] = {"*", INK_WATER},          [LOOK_SHOAL] = {"-", INK_WATER},
    [LOOK_ISLAND] = {"@", INK_WOODS},       [LOOK_TRENCHES] = {"w", INK_HILLS},      [LOOK_CRAGS] = {"A", INK_HILLS},
};

static const char *const marker_glyphs[MARKER_OWN] = {
    [MARKER_UNLOADED] = "u", [MARKER_PINNED] = "p",  [MARKER_OVERWATCH] = "o", [MARKER_LEADER] = "L",
    [MARKER_SPENT] = "x",    [MARKER_SHAKEN] = "s",  [MARKER_ABLAZE] = "f",    [MARKER_RIGGING] = "r",
    [MARKER_RUDDER] = "h",   [MARKER_CAPTAIN] = "c", [MARKER_GRAPPLED] = "g",  [MARKER_BAGGAGE] = "b",
    [MARKER_BEATEN] = "!",
};

static const char *const work_glyphs[WORKS] = {[WORK_STAKES] = "XX", [WORK_PAVISES] = "[]", [WORK_EARTHWORKS] = "MM"};

static const char *const formation_glyphs[RANKS_KINDS] = {
    [RANKS_LINE] = "-", [RANKS_COLUMN] = "!", [RANKS_SQUARE] = "[]"};

typedef struct {
    const Scene *scene;
    Arena *arena;
    Canvas canvas;
    int first_column, columns, first_row, rows; /* the part of the map that is shown */
    int down;                                   /* the lines in a cell */
    bool hexes;
} View;

static Cell cell_of(Spot spot)
{
    return (Cell)spot_position(spot);
}

static View view_of(const Page *page, const Scene *scene)
{
    const Grid *grid = scene->grid;
    Cell focus = scene_focus(scene);
    View view = {scene, page->text.arena};
    view.hexes = scene->board == BOARD_HEXES;
    /* Hexes may lose their last sides, so that the usual thirteen fit in 80 columns. */
    view.columns = clamp((page->width - MARGIN - !view.hexes) / ACROSS, 1, grid->columns);
    view.rows = lesser(grid->rows, MOST_ROWS);
    view.first_column = clamp(cell_column(focus) - view.columns / 2, 0, grid->columns - view.columns);
    view.first_row = clamp(cell_row(focus) - view.rows / 2, 0, grid->rows - view.rows);
    view.down = DOWN + (scene->rivers.count > 0 && !view.hexes);
    view.canvas = canvas_new(view.arena, lesser(MARGIN + 1 + view.columns * ACROSS, page->width),
                             1 + view.rows * view.down + view.hexes);
    return view;
}

/* How many lines lower than its row a column of the map lies. */
static int drop_of(const View *view, int column)
{
    return view->hexes ? column % 2 : 0;
}

/* Writes from `x` columns into one of a cell's lines, as far as its east side, or else on that side. */
static void put(View *view, Cell cell, int x, int line, Ink ink, const char *text)
{
    int column = cell_column(cell) - view->first_column, row = cell_row(cell) - view->first_row;
    if (column >= 0 && column < view->columns && row >= 0 && row < view->rows)
        canvas_put(&view->canvas, MARGIN + 1 + column * ACROSS + x,
                   1 + row * view->down + drop_of(view, cell_column(cell)) + line,
                   lesser(page_width_of(text), greater(INSIDE - x, 1)), ink, text);
}

static void draw_frame(View *view)
{
    for (int column = 0; column < view->columns; column++) {
        int x = MARGIN + 1 + column * ACROSS;
        canvas_fill(&view->canvas, x, drop_of(view, view->first_column + column), INSIDE, INK_FAINT, "_");
        canvas_put(&view->canvas, x, 0, INSIDE, INK_PLAIN,
                   arena_format(view->arena, "%02d", view->first_column + column + 1));
    }
    for (int row = 0; row < view->rows; row++)
        canvas_put(&view->canvas, 0, 1 + row * view->down + drop_of(view, view->first_column), MARGIN, INK_PLAIN,
                   arena_format(view->arena, "%02d", view->first_row + row + 1));
    for (Cell cell = 0; view->hexes && cell != NO_CELL; cell = grid_next(view->scene->grid, cell)) {
        for (int line = 0; line < DOWN; line++) {
            put(view, cell, -1, line, INK_FAINT, line ? "\\" : "/");
            put(view, cell, INSIDE, line, INK_FAINT, line ? "/" : "\\");
        }
    }
    for (int y = 1; !view->hexes && y < view->canvas.height; y++)
        for (int x = MARGIN; x < view->canvas.width; x += ACROSS)
            canvas_put(&view->canvas, x, y, 1, INK_FAINT, "|");
}

static void draw_ground(View *view)
{
    const Grid *grid = view->scene->grid;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(grid, cell)) {
        Look look = grid->at[cell];
        for (int line = look == LOOK_OPEN ? view->down - 1 : 0; line < view->down; line++) {
            Look shown = line < DOWN || look == LOOK_SEA ? look : LOOK_OPEN;
            for (int x = 0; x < INSIDE; x++)
                put(view, cell, x, line, grounds[shown].ink, grounds[shown].glyph);
        }
    }
    EACH (const SceneWork, work, view->scene->works)
        put(view, cell_of(work->spot), 0, 1, INK_STRONG, work_glyphs[work->kind]);
}

static bool runs_north(Edge edge)
{
    return cell_row(edge_first(edge)) == cell_row(edge_second(edge));
}

/* The second hex of an edge is below the first or to its right. */
static void put_on_hexside(View *view, Edge edge, Ink ink, const char *along, const char *across)
{
    int side = hex_side_toward(view->scene->grid, edge_first(edge), edge_second(edge));
    if (side == HEX_S)
        put(view, edge_first(edge), (INSIDE - (int)strlen(along)) / 2, 1, ink, along);
    else
        put(view, edge_first(edge), INSIDE, side == HEX_SE, ink, across);
}

static void draw_hex_rivers(View *view)
{
    EACH (const SceneRiver, river, view->scene->rivers)
        for (int i = 0; i < river->edge_count; i++)
            put_on_hexside(view, river->edges[i], INK_WATER, "SSSSS", "S");
    EACH (const SceneCrossing, crossing, view->scene->crossings)
        put_on_hexside(view, crossing->edge, INK_STRONG, crossing->ford ? "o" : "=", crossing->ford ? "o" : "=");
}

static void draw_square_rivers(View *view)
{
    const Scene *scene = view->scene;
    EACH (const SceneRiver, river, scene->rivers) {
        for (int j = 0; j < river->edge_count; j++) {
            Edge edge = river->edges[j];
            for (int line = 0; line < view->down && runs_north(edge); line++)
                put(view, edge_first(edge), INSIDE, line, INK_WATER, "S");
            if (!runs_north(edge))
                put(view, edge_first(edge), 0, DOWN, INK_WATER, "SSSSS");
        }
    }
    EACH (const SceneCrossing, crossing, scene->crossings) {
        bool north = runs_north(crossing->edge);
        put(view, edge_first(crossing->edge), north ? INSIDE : INSIDE / 2, north ? 1 : DOWN, INK_STRONG,
            crossing->ford ? "o" : "=");
    }
}

/* The letter that a side's labels begin with or, if it has no pieces, its name. */
static const char *initial_of(const View *view, int side)
{
    const char *word = view->scene->side_names[side];
    EACH (const ScenePiece, piece, view->scene->pieces)
        if (piece->side == side)
            word = piece->label;
    return text_initial(view->arena, word);
}

static void draw_sites(View *view)
{
    EACH (const SceneSite, site, view->scene->sites) {
        if (site->kind == SITE_BATTLEFIELD) {
            const char *sign = arena_format(view->arena, " x%d", site->battle);
            put(view, cell_of(site->spot), greater(INSIDE - (int)strlen(sign), 0), 1,
                site->held ? INK_SIDE_0 + site->holder : INK_PLAIN, sign);
            continue;
        }
        if (site->objective)
            put(view, cell_of(site->spot), 0, 1, INK_WARNING, "**");
        if (!site->objective || site->kind > SITE_LANDMARK)
            put(view, cell_of(site->spot), 0, 0, INK_STRONG, site->name);
        if (site->objective && site->held)
            put(view, cell_of(site->spot), 1, 1, INK_SIDE_0 + site->holder, initial_of(view, site->holder));
    }
}

static char usual_letter(Marker marker)
{
    return marker < MARKER_OWN ? *marker_glyphs[marker] : '+';
}

/* Whether a letter would be taken for ground, a facing, or any marker but this one. */
static bool is_taken(const char letters[MARKERS], Marker marker, char letter)
{
    for (Marker other = 0; other < MARKERS; other++)
        if (other != marker && (letters[other] == letter || usual_letter(other) == letter))
            return true;
    return strchr("nvwEHIMNSWX", letter) != NULL;
}

/* A marker that has a name of the player's goes by its initial, small or capital, if either is free. */
static char marker_letter(const Scene *scene, Marker wanted)
{
    char letters[MARKERS] = {0};
    for (Marker marker = 0; marker <= wanted; marker++) {
        int initial = scene->marker_called[marker] ? (unsigned char)*scene->marker_called[marker] : 0;
        char small = (char)tolower(initial), capital = (char)toupper(initial);
        letters[marker] = usual_letter(marker);
        if (small >= 'a' && small <= 'z' && !is_taken(letters, marker, small))
            letters[marker] = small;
        else if (capital >= 'A' && capital <= 'Z' && !is_taken(letters, marker, capital))
            letters[marker] = capital;
    }
    return letters[wanted];
}

static const char *facing_glyph(const Scene *scene, int facing)
{
    static const char *const hexes[] = {"N", "NE", "SE", "S", "SW", "NW"}, *const squares[] = {"^", ">", "v", "<"};
    return scene->board == BOARD_HEXES ? hexes[facing / 60 % 6] : squares[facing / 90 % 4];
}

/* As much of its end as fits in a cell. */
static const char *markers_of(const View *view, const ScenePiece *piece)
{
    Text text = text_new(view->arena);
    for (Marker marker = 0; marker < MARKERS; marker++)
        if (piece->markers >> marker & 1)
            text_format(&text, "%c", marker_letter(view->scene, marker));
    if (piece->formation != RANKS_NONE)
        text_add(&text, formation_glyphs[piece->formation] ? formation_glyphs[piece->formation] : " ");
    if (piece->formation != RANKS_NONE && piece->formation != RANKS_SQUARE)
        text_add(&text, facing_glyph(view->scene, piece->facing));
    return text.data + greater((int)text.length - INSIDE, 0);
}

static const char *counter_of(Arena *arena, const ScenePiece *piece)
{
    const char *counter = arena_format(arena, "%s:%d", piece->label, piece->strength);
    return piece->strength && page_width_of(counter) <= INSIDE ? counter : piece->label;
}

/* More pieces than a square has lines for are counted, a side to a line: "E x3". */
static void draw_crowd(View *view, Spot spot)
{
    for (int side = 0, line = 0; side < SIDES; side++) {
        int count = 0;
        EACH (const ScenePiece, piece, view->scene->pieces)
            count += piece->spot == spot && piece->side == side;
        if (count > 0)
            put(view, cell_of(spot), 0, line++, INK_SIDE_0 + side,
                arena_format(view->arena, "%s x%d ", initial_of(view, side), count));
        if (line == 1)
            put(view, cell_of(spot), 0, 1, INK_PLAIN, "     ");
    }
}

/* A second piece in a square takes its lower line, and then neither has room for its markers. */
static void draw_pieces(View *view)
{
    const Scene *scene = view->scene;
    EACH (const ScenePiece, piece, scene->pieces) {
        int before = 0;
        EACH (const ScenePiece, other, scene->pieces)
            before += other < piece && other->spot == piece->spot;
        if (piece->spot && before == DOWN)
            draw_crowd(view, piece->spot);
        if (!piece->spot || before >= DOWN)
            continue;
        Cell cell = cell_of(piece->spot);
        const char *markers = before ? "" : markers_of(view, piece);
        put(view, cell, 0, before, INK_PLAIN, "     ");
        put(view, cell, 0, before, INK_SIDE_0 + piece->side, counter_of(view->arena, piece));
        if (!before && piece->strength && counter_of(view->arena, piece) == piece->label)
            put(view, cell, 0, 1, INK_SIDE_0 + piece->side, arena_format(view->arena, "%d", piece->strength));
        put(view, cell, INSIDE - (int)strlen(markers), 1, INK_SIDE_0 + piece->side, markers);
    }
}

/* Only what is on this board. */
static void add_key(Page *page, const Scene *scene)
{
    Arena *arena = page->text.arena;
    Legend legend = legend_of(scene);
    Strings items = {0};
    for (Look look = LOOK_OPEN + 1; look < LOOKS; look++)
        if (legend.looks >> look & 1)
            vector_add(
                arena, &items,
                arena_format(arena, "%s%s %s", grounds[look].glyph, grounds[look].glyph, scene_look_name(scene, look)));
    for (Work work = 0; work < WORKS; work++)
        if (legend.works >> work & 1)
            vector_add(arena, &items, arena_format(arena, "%s %s", work_glyphs[work], work_names[work]));
    if (scene->rivers.count > 0)
        vector_add(arena, &items, "SS river, = bridge, o ford");
    if (legend.battles)
        vector_add(arena, &items, "x1 battle");
    if (legend.objectives)
        vector_add(arena, &items, "* objective");
    vector_add(arena, &items, "unit:strength");
    if (legend.formations > 1U << RANKS_NONE)
        vector_add(arena, &items, scene->board == BOARD_HEXES ? "N NE SE S SW NW facing" : "^ > v < facing");
    for (Ranks formation = 0; formation < RANKS_KINDS; formation++)
        if (legend.formations >> formation & 1 && formation_glyphs[formation])
            vector_add(arena, &items,
                       arena_format(arena, "%s %s", formation_glyphs[formation], ranks_names[formation]));
    for (Marker marker = 0; marker < MARKERS; marker++)
        if (legend.markers >> marker & 1)
            vector_add(arena, &items,
                       arena_format(arena, "%c %s", marker_letter(scene, marker), scene_marker_name(scene, marker)));
    vector_add(arena, &items, "\"map\" lists the units");
    page_flow(page, INK_FAINT, items.at, items.count);
}

static void list_piece(Page *page, const Scene *scene, const ScenePiece *piece)
{
    Arena *arena = page->text.arena;
    Text text = text_new(arena);
    text_add(&text, piece->name);
    if (piece->spot)
        text_format(&text, ", at %04d", cell_number(cell_of(piece->spot)));
    else if (!piece_is_present(piece))
        text_add(&text, ", off the table");
    if (piece->full_strength)
        text_format(&text, ", strength %d of %d", piece->strength, piece->full_strength);
    for (Marker marker = 0; marker < MARKERS; marker++)
        if (piece->markers >> marker & 1)
            text_format(&text, ", %s", scene_marker_name(scene, marker));
    for (int i = 0; i < piece->details.count; i++)
        text_format(&text, "%s %s: %s", i ? ";" : ".", piece->details.at[i].label, piece->details.at[i].value);
    page_wrap(page, INK_PLAIN, arena_format(arena, "  %-4s", piece->label), text.data);
}

static void add_full_key(Page *page, const Scene *scene)
{
    Arena *arena = page->text.arena;
    EACH (const ScenePiece, piece, scene->pieces)
        list_piece(page, scene, piece);
    EACH (const SceneRoute, route, scene->routes) {
        const ScenePiece *piece = scene_piece_numbered(scene, route->piece);
        Text text = text_new(arena);
        for (int step = 0; step < route->spots.count; step++)
            text_format(&text, "%s %04d", step ? "" : "Route:", cell_number(cell_of(route->spots.at[step])));
        page_wrap(page, INK_PLAIN, arena_format(arena, "  %-4s", piece ? piece->label : ""), text.data);
    }
    EACH (const SceneSite, site, scene->sites)
        if (site->kind == SITE_BATTLEFIELD)
            page_wrap(page, INK_PLAIN, "  ", site->name);
}

void cells_as_text(Page *page, const Scene *scene, bool full_key)
{
    View view = view_of(page, scene);
    draw_frame(&view);
    draw_ground(&view);
    (view.hexes ? draw_hex_rivers : draw_square_rivers)(&view);
    draw_sites(&view);
    draw_pieces(&view);
    canvas_print(&view.canvas, page);
    add_key(page, scene);
    if (view.columns < scene->grid->columns || view.rows < scene->grid->rows)
        page_wrap(page, INK_FAINT, "  ", "The map is larger than the window, so this is the part round the action.");
    if (full_key)
        add_full_key(page, scene);
}
