/* The words for a campaign's regiments and commanders. */
#include "view/stories.h"

#include "scenario/fold.h"
#include "store/rows.h"
#include "terminal/commands.h"

#include <string.h>

static void tell(Page *page, const json_t *one)
{
    page_say(page, INK_STRONG, "%s", text_in(one, "name"));
    page_say(page, INK_PLAIN, "%s.", text_in(one, "standing"));
    EACH_ROW (line, json_object_get(one, "story"))
        page_wrap(page, INK_PLAIN, "- ", json_string_value(line));
}

static void list_side(const TypedLine *line, const json_t *stories, Side side)
{
    Sheet sheet = {line->arena};
    sheet_headings(&sheet, NAMES(side.name, ""));
    EACH_ROW (one, stories) {
        if (!text_in_is(one, "side", side.id))
            continue;
        sheet_row(&sheet, text_in(one, "name"));
        sheet_add_cell(&sheet, text_in(one, "standing"));
    }
    page_table(line->page, &sheet.parts.at[0]);
    page_blank(line->page);
}

LineResult show_roster(const TypedLine *line)
{
    json_t *stories = view_stories(line->view, line->error);
    if (!stories)
        return LINE_REFUSED;
    json_in_arena(line->arena, stories);
    if (json_array_size(stories) == 0)
        return (void)fail(line->error, "Only a campaign with rosters or characters keeps a roster."), LINE_REFUSED;
    if (!*line->rest) {
        for (int side = 0; side < SIDES; side++)
            list_side(line, stories, scenario_side(&line->game->whole, side));
        page_say(line->page, INK_FAINT, "For a story, type \"roster\" and a name.");
        return LINE_SHOWN;
    }
    const char *wanted = fold_name(line->arena, line->rest).key;
    int found = 0;
    EACH_ROW (one, stories) {
        if (!strstr(fold_name(line->arena, text_in(one, "name")).key, wanted))
            continue;
        if (found++)
            page_blank(line->page);
        tell(line->page, one);
    }
    return found || fail(line->error, "Nobody is called \"%s\". Type \"roster\" for the names.", line->rest)
               ? LINE_SHOWN
               : LINE_REFUSED;
}
