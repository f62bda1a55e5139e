#include "view/ground.h"

#include "board/square.h"
#include "view/courses.h"
#include "view/whereabouts.h"

#include <string.h>

static const char *objective_text(Arena *arena, const Scene *scene, bool held, int holder)
{
    return held ? arena_format(arena, " An objective, now with %s.", scene->side_names[holder]) : " An objective.";
}

/* Measured tables */

static void add_area(Sheet *sheet, const Scene *scene, const SceneArea *feature)
{
    const Area *area = &feature->area;
    Text text = text_new(sheet->arena);
    text_format(&text, "%s: ", text_capitalised(sheet->arena, feature->kind));
    if (area->width == area->depth)
        text_format(&text, "a %s %s across", area->shape == AREA_OVAL ? "circle" : "square", inches(area->width).text);
    else
        text_format(&text, "%s %s from west to east by %s", area->shape == AREA_OVAL ? "an oval" : "a rectangle",
                    inches(area->width).text, inches(area->depth).text);
    text_format(&text, ". Its centre is %s", whereabouts_place(sheet->arena, scene, spot_of(area->at)));
    const SceneArea *beneath = NULL;
    for (const SceneArea *other = scene->areas.at; other < feature; other++)
        if (area_contains(&other->area, point_offset(area->at)))
            beneath = other;
    if (beneath)
        text_format(&text, ", on top of %s", beneath->name);
    text_add(&text, ".");
    if (feature->objective)
        text_add(&text, objective_text(sheet->arena, scene, feature->held, feature->holder));
    sheet_row(sheet, feature->name);
    sheet_add_cell(sheet, text.data);
}

static void add_measured_table(Sheet *sheet, const Scene *scene)
{
    sheet_paragraph(sheet, "Lay out %s %s from west to east, by %s from north to south.",
                    scene->at_sea ? "a sea" : "a table", inches(scene->table_width).text,
                    inches(scene->table_depth).text);
    if (scene->at_sea)
        sheet_paragraph(sheet, "The wind blows from the %s.", bearing_sea_name(scene->wind));
    if (scene->areas.count > 0)
        sheet_table(sheet, "");
    EACH (const SceneArea, area, scene->areas)
        add_area(sheet, scene, area);
}

/* Squares and hexes */

static const char *length_on(Sheet *sheet, const Scene *scene, int length)
{
    return scene->metric ? arena_format(sheet->arena, "%d cm", (length * 254 / INCH + 50) / 100)
                         : arena_string(sheet->arena, inches(length).text);
}

typedef struct {
    SquareSet cells;
    int left, right, top, foot; /* the columns and rows that it spans */
} Patch;

static bool is_alike(const Scene *scene, Cell a, Cell b)
{
    return strcmp(scene_ground_name(scene, a), scene_ground_name(scene, b)) == 0;
}

static void take_cell(Patch *patch, SquareSet *left_over, Cell cell)
{
    square_set_remove(left_over, cell);
    square_set_add(&patch->cells, cell);
    patch->left = lesser(patch->left, cell_column(cell));
    patch->right = greater(patch->right, cell_column(cell));
    patch->top = lesser(patch->top, cell_row(cell));
    patch->foot = greater(patch->foot, cell_row(cell));
}

/* The cells like `first` that join up with it, since each is a piece of scenery. A map has all of a kind together. */
static Patch take_patch(const Scene *scene, SquareSet *left_over, Cell first)
{
    Patch patch = {.left = GRID_MOST, .top = GRID_MOST};
    if (scene->country) {
        for (Cell cell = first; cell != NO_CELL; cell = grid_next(scene->grid, cell))
            if (square_set_has(left_over, cell) && is_alike(scene, cell, first))
                take_cell(&patch, left_over, cell);
        return patch;
    }
    LIST(Cell, GRID_CELLS) found = {1, {first}};
    take_cell(&patch, left_over, first);
    for (int i = 0; i < found.count; i++) {
        for (int side = 0; side < scene_cell_sides(scene); side++) {
            Cell next = scene_cell_across(scene, found.at[i], side);
            if (next != NO_CELL && square_set_has(left_over, next) && is_alike(scene, next, first))
                take_cell(&patch, left_over, found.at[found.count++] = next);
        }
    }
    return patch;
}

/* "0903, 1003 to 1005": three or more down a column are given by their ends. */
static const char *cells_text(Arena *arena, const Patch *patch)
{
    Text text = text_new(arena);
    for (int column = patch->left; column <= patch->right; column++) {
        for (int row = patch->top; row <= patch->foot; row++) {
            int last = row;
            if (!square_set_has(&patch->cells, cell_at(column, row)))
                continue;
            while (last < patch->foot && square_set_has(&patch->cells, cell_at(column, last + 1)))
                last++;
            text_format(&text, "%s%04d", text.length ? ", " : "", cell_number(cell_at(column, row)));
            if (last - row >= 2) {
                text_format(&text, " to %04d", cell_number(cell_at(column, last)));
                row = last;
            }
        }
    }
    return text.data;
}

/* Whether a patch can be measured out with a ruler. Hexes have no straight edges to measure to. */
static bool is_measured(const Scene *scene)
{
    return scene->square > 0 && scene->board == BOARD_SQUARES;
}

static void add_patch(Sheet *sheet, const Scene *scene, const Patch *patch, const char *name)
{
    int side = scene->square;
    sheet_row(sheet, name);
    if (is_measured(scene))
        sheet_cell(sheet, "%s to %s across, %s to %s down", length_on(sheet, scene, patch->left * side),
                   length_on(sheet, scene, (patch->right + 1) * side), length_on(sheet, scene, patch->top * side),
                   length_on(sheet, scene, (patch->foot + 1) * side));
    sheet_add_cell(sheet, cells_text(sheet->arena, patch));
}

/* A cell of the commonest kind of open ground, which needs nothing put on it; or NO_CELL. */
static Cell plain_cell(const Scene *scene)
{
    Cell plain = NO_CELL;
    SquareSet counted = {0};
    int most = 0;
    for (Cell first = 0; first != NO_CELL; first = grid_next(scene->grid, first)) {
        if (scene->grid->at[first] != LOOK_OPEN || square_set_has(&counted, first))
            continue;
        int count = 0;
        for (Cell cell = first; cell != NO_CELL; cell = grid_next(scene->grid, cell)) {
            if (is_alike(scene, cell, first)) {
                square_set_add(&counted, cell);
                count++;
            }
        }
        plain = count > most ? first : plain;
        most = greater(most, count);
    }
    return plain;
}

static void add_patches(Sheet *sheet, const Scene *scene)
{
    const Grid *grid = scene->grid;
    const char *cells = scene->board == BOARD_HEXES ? "Hexes" : "Squares";
    Cell plain = plain_cell(scene);
    SquareSet left_over = {0};
    bool any = false;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(grid, cell))
        if ((plain == NO_CELL || !is_alike(scene, cell, plain)) && !courses_cover(scene, cell))
            square_set_add(&left_over, cell);
    for (Look look = 0; look < LOOKS; look++) {
        for (Cell cell = 0; cell != NO_CELL; cell = grid_next(grid, cell)) {
            if (!square_set_has(&left_over, cell) || grid->at[cell] != look)
                continue;
            if (!any)
                sheet_headings(sheet, is_measured(scene) ? NAMES("Ground", "Where", cells) : NAMES("Ground", cells));
            any = true;
            Patch patch = take_patch(scene, &left_over, cell);
            add_patch(sheet, scene, &patch, scene_ground_name(scene, cell));
        }
    }
}

static void add_sites(Sheet *sheet, const Scene *scene)
{
    static const char *const kinds[] = {
        [SITE_TOWN] = "A town in", [SITE_LANDMARK] = "In", [SITE_SHIPS] = "Ships in", [SITE_NAME] = "In"};
    int rows = 0;
    EACH (const SceneSite, site, scene->sites) {
        if (site->kind == SITE_BATTLEFIELD || !*site->name)
            continue;
        if (rows++ == 0)
            sheet_headings(sheet, NAMES("Place", "Where"));
        sheet_row(sheet, site->name);
        sheet_cell(sheet, "%s %04d.%s", kinds[site->kind], cell_number((Cell)spot_position(site->spot)),
                   site->objective ? objective_text(sheet->arena, scene, site->held, site->holder) : "");
    }
}

static void add_works(Sheet *sheet, const Scene *scene)
{
    for (Work kind = 0; kind < WORKS; kind++) {
        for (int facing = 0; facing < 360; facing += 360 / scene_cell_sides(scene)) {
            Strings squares = {0};
            EACH (const SceneWork, work, scene->works)
                if (work->kind == kind && work->facing == facing)
                    vector_add(sheet->arena, &squares,
                               arena_format(sheet->arena, "%04d", cell_number((Cell)spot_position(work->spot))));
            if (squares.count > 0)
                sheet_paragraph(sheet, "Put %s along the %s side of %s.", work_names[kind], bearing_name(facing),
                                text_listed(sheet->arena, squares, " and "));
        }
    }
}

/* Each column of hexes takes three quarters of the span between corners, and a quarter is 0.289 of a hex's size. */
static int width_of_hexes(int columns, int size)
{
    return (size * (3 * columns + 1) * 289 + 999) / 1000;
}

static void add_grid(Sheet *sheet, const Scene *scene)
{
    const Grid *grid = scene->grid;
    int side = scene->square;
    Text text = text_new(sheet->arena);
    if (is_measured(scene))
        text_format(&text, "Lay out %s by %s, in %d by %d squares of %s. Measure from the north-west corner. ",
                    length_on(sheet, scene, grid->columns * side), length_on(sheet, scene, grid->rows * side),
                    grid->columns, grid->rows, length_on(sheet, scene, side));
    else
        text_format(&text, "Lay out %d %s from west to east, by %d from north to south. ", grid->columns,
                    scene->board == BOARD_HEXES ? "hexes" : "squares", grid->rows);
    if (scene->board == BOARD_HEXES && side > 0)
        text_format(&text, "Hexes of %s from side to side need a table %s by %s. ", length_on(sheet, scene, side),
                    length_on(sheet, scene, width_of_hexes(grid->columns, side)),
                    length_on(sheet, scene, side * (2 * grid->rows + 1) / 2));
    if (scene->board == BOARD_HEXES)
        text_add(&text, "They stand in columns, and each even column is half a hex further south. ");
    text_format(&text, "Each is numbered by column and row, from 0101 in the north-west to %04d in the south-east.",
                cell_number(cell_at(grid->columns - 1, grid->rows - 1)));
    sheet_add(sheet, SHEET_PARAGRAPH, text.data);
    add_patches(sheet, scene);
    courses_write(sheet, scene);
    add_works(sheet, scene);
    add_sites(sheet, scene);
}

void ground_write(Sheet *sheet, const Scene *scene)
{
    if (scene->board == BOARD_TABLE)
        add_measured_table(sheet, scene);
    else if (scene->grid)
        add_grid(sheet, scene);
}
