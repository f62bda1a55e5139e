#include "draw/scene_text.h"

#include "draw/board_text.h"

static void add_panel(Page *page, const Panel *panel)
{
    Arena *arena = page->text.arena;
    Text rows = text_new(arena);
    for (int i = 0; i < panel->rows.count; i++) {
        const PanelRow *row = &panel->rows.at[i];
        text_format(&rows, "%s%s%s%s", i ? "; " : "", row->label, *row->label && *row->value ? ": " : "", row->value);
    }
    page_wrap(page, INK_PLAIN, arena_format(arena, "%s | ", panel->title), rows.data);
}

void scene_as_text(Page *page, const Scene *scene, bool full_key)
{
    if (scene->network)
        places_as_text(page, scene, full_key);
    else if (scene->board == BOARD_HEXES && scene->country)
        hexes_as_text(page, scene, full_key);
    else if (scene->board == BOARD_TABLE)
        table_as_text(page, scene, full_key);
    else if (scene->board != BOARD_NONE)
        cells_as_text(page, scene, full_key);
    if (scene->board != BOARD_NONE)
        page_blank(page);
    page_wrap(page, INK_STRONG, "", scene->status);
    EACH (const Panel, panel, scene->panels)
        add_panel(page, panel);
}
