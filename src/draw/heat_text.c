#include "draw/heat_text.h"

#include "draw/canvas.h"

enum { MARGIN = 6 };

static const char *const shades[HEAT_BANDS] = {":", "░", "▒", "▓", "█"};

const char *heat_patch_name(const Scene *scene)
{
    return scene->board == BOARD_HEXES ? "hex" : scene->board == BOARD_SQUARES ? "square" : "two-inch square";
}

const char *heat_caption(Arena *arena, const Scene *scene)
{
    return arena_format(arena, "The share of all attacks that fall on each %s.", heat_patch_name(scene));
}

const char *heat_band_text(Arena *arena, const SceneHeat *heat, int band)
{
    double floor = 100.0 * heat->floors[band] / HEAT_WHOLE;
    return band + 1 == HEAT_BANDS ? arena_format(arena, "%g%%+", floor)
                                  : arena_format(arena, "%g–%g%%", floor, 100.0 * heat->floors[band + 1] / HEAT_WHOLE);
}

static bool row_is_cold(const SceneHeat *heat, int row)
{
    for (int column = 0; column < heat->columns; column++)
        if (heat_band(heat, column, row) >= 0)
            return false;
    return true;
}

/* A column's or row's number or, on a table, the inches at which it begins. */
static const char *ruling(Arena *arena, const Scene *scene, int index)
{
    return scene->board == BOARD_TABLE ? arena_format(arena, "%d", index * HEAT_PATCH / INCH)
                                       : arena_format(arena, "%02d", index + 1);
}

static void put_patch(Canvas *canvas, const Scene *scene, int column, int row, int x, int y, int room)
{
    int band = heat_band(scene->heat, column, row);
    bool sea = scene->board != BOARD_TABLE && scene->grid->at[cell_at(column, row)] == LOOK_SEA;
    if (band >= 0)
        canvas_fill(canvas, x, y, room, INK_WARNING, shades[band]);
    else
        canvas_put(canvas, x, y, room, sea ? INK_WATER : INK_FAINT, sea ? "~" : ".");
}

void heat_as_text(Page *page, const Scene *scene)
{
    Arena *arena = page->text.arena;
    const SceneHeat *heat = scene->heat;
    int first = 0, last = heat->rows - 1;
    while (first < last && row_is_cold(heat, first) && row_is_cold(heat, first + 1))
        first++;
    while (first < last && row_is_cold(heat, last) && row_is_cold(heat, last - 1))
        last--;
    bool table = scene->board == BOARD_TABLE;
    int pitch = clamp((page->width - MARGIN) / heat->columns, 1, table ? 2 : 4), room = pitch > 2 ? pitch - 1 : pitch;
    int lines = scene->board == BOARD_HEXES ? 2 : 1, ruled = table || pitch < 3 ? 6 / pitch : 1;
    Canvas canvas = canvas_new(arena, MARGIN + heat->columns * pitch + 2, 1 + (last - first + 1) * lines);
    for (int column = 0; column < heat->columns; column += ruled) {
        const char *number = ruling(arena, scene, column);
        canvas_put(&canvas, MARGIN + column * pitch, 0, page_width_of(number), INK_FAINT, number);
    }
    for (int row = first; row <= last; row++) {
        int y = 1 + (row - first) * lines;
        canvas_put(&canvas, 2, y, 3, INK_FAINT, ruling(arena, scene, row));
        for (int column = 0; column < heat->columns; column++)
            put_patch(&canvas, scene, column, row, MARGIN + column * pitch, y + column % lines, room);
    }
    canvas_print(&canvas, page);
    const char *key[HEAT_BANDS];
    for (int band = 0; band < HEAT_BANDS; band++)
        key[band] = arena_format(arena, "%s%s %s", shades[band], shades[band], heat_band_text(arena, heat, band));
    page_blank(page);
    page_wrap(page, INK_PLAIN, "", heat_caption(arena, scene));
    page_flow(page, INK_PLAIN, key, HEAT_BANDS);
}
