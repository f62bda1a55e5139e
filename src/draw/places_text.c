/* A map of places, as a table: who holds each place, who is there, and where its ways lead. */
#include "draw/board_text.h"

static const char *name_at(const Scene *scene, Spot spot)
{
    EACH (const SceneSite, site, scene->sites)
        if (site->spot == spot && site->kind != SITE_BATTLEFIELD)
            return site->name;
    return "";
}

static const char *counters_at(Arena *arena, const Scene *scene, Spot spot)
{
    Text labels = text_new(arena);
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot == spot)
            text_format(&labels, "%s%s%s", labels.length ? " " : "", piece->label, piece->active ? "*" : "");
    return labels.data;
}

static const char *ways_from(Arena *arena, const Scene *scene, Spot spot)
{
    Text text = text_new(arena);
    EACH (const SceneWay, way, scene->ways) {
        int length = way->spots.count - 1;
        for (int here = 0; here <= length; here++) {
            for (int end = 0; end <= length && way->spots.at[here] == spot; end += length) {
                if (end == here)
                    continue;
                text_format(&text, "%s%s %d", text.length ? ", " : "", name_at(scene, way->spots.at[end]),
                            abs(end - here));
                if (way->kind != WAY_ROAD)
                    text_format(&text, " by %s", way_names[way->kind]);
            }
        }
    }
    return text.data;
}

void places_as_text(Page *page, const Scene *scene, bool full_key)
{
    Arena *arena = page->text.arena;
    Sheet sheet = {arena};
    sheet_headings(&sheet, (const char *const[]){"Place", "Held by", "Counters", "Moves to", NULL});
    EACH (const SceneSite, site, scene->sites) {
        const char *counters = counters_at(arena, scene, site->spot);
        if (site->kind == SITE_BATTLEFIELD || (site->halt && !*counters))
            continue;
        const char *signs =
            arena_format(arena, "%s%s%s", site->fortress ? "#" : "", site->depot ? "+" : "", site->besieged ? "!" : "");
        sheet_row(&sheet,
                  arena_format(arena, "%s%s%s", site->halt ? "On the way" : site->name, *signs ? " " : "", signs));
        sheet_add_cell(&sheet, site->held ? scene->side_names[site->holder] : "");
        sheet_add_cell(&sheet, counters);
        sheet_add_cell(&sheet, ways_from(arena, scene, site->spot));
    }
    page_table(page, &sheet.parts.at[0]);
    if (full_key)
        page_wrap(page, INK_FAINT, "", "# a fortress; + a depot; ! under siege; * may move");
}
