/* The words that look back over a game. */
#include "store/photos.h"
#include "store/rows.h"
#include "terminal/commands.h"
#include "terminal/display.h"

enum { NUMBER_COLUMN = 10, SHORTEST_GIST = 20 };

static const char *photo_words(Arena *arena, const json_t *photo)
{
    const char *caption = text_in(photo, "caption");
    return arena_format(arena, "Photo %.0f%s%s", number_in(photo, "photo"), *caption ? ": " : ".", caption);
}

LineResult take_log(const TypedLine *line)
{
    json_t *photos = photos_list(line->game->store, line->game->id, 1, line->game->now.revision, line->error);
    json_t *steps = photos ? view_log(line->view, 1, INT_MAX, line->error) : NULL, *events = json_array();
    LineResult result = steps ? LINE_SHOWN : LINE_REFUSED;
    size_t told = 0;
    EACH_ROW (step, steps) {
        json_array_extend(events, json_object_get(step, "events"));
        for (const json_t *photo;
             (photo = json_array_get(photos, told)) && whole_in(photo, "revision") <= whole_in(step, "revision");
             told++)
            json_array_append_new(events, format_note("photo", photo_words(line->arena, photo)));
    }
    display_events(line->page, events);
    if (steps && json_array_size(events) == 0)
        page_say(line->page, INK_PLAIN, "Nothing has happened yet.");
    json_decref(events);
    json_decref(steps);
    json_decref(photos);
    return result;
}

/* A step's order, or else the first thing that it tells. Empty if it only asked for dice. */
static const char *gist(const json_t *step)
{
    const json_t *events = json_object_get(step, "events");
    if (number_in(step, "revision") == 1)
        return "The start.";
    if (*text_in(step, "order") && (json_array_size(events) > 0 || !json_object_get(step, "unfinished")))
        return text_in(step, "order");
    EACH_ROW (event, events)
        if (*text_in(event, "text"))
            return text_in(event, "text");
    return "";
}

typedef struct {
    Sheet sheet;
    size_t room;
} StepList;

static bool list_step(void *context, json_t *step, Error *error)
{
    (void)error;
    StepList *list = context;
    Arena *arena = list->sheet.arena;
    if (*gist(step)) {
        sheet_row(&list->sheet, arena_format(arena, "%.0f", number_in(step, "revision")));
        sheet_add_cell(&list->sheet, arena_string(arena, text_shortened(arena, gist(step), list->room)));
    }
    return true;
}

LineResult take_history(const TypedLine *line)
{
    StepList list = {{line->arena}, (size_t)greater(line->page->width - NUMBER_COLUMN, SHORTEST_GIST)};
    sheet_headings(&list.sheet, NAMES("Step", "What happened"));
    if (!view_each_step(line->view, 1, INT_MAX, list_step, &list, line->error))
        return LINE_REFUSED;
    page_sheet(line->page, &list.sheet);
    page_say(line->page, INK_FAINT, "\"branch N\" starts a new game from just after step N.");
    return LINE_SHOWN;
}

static void add_keepsakes(Page *page, const Game *game, const json_t *battle)
{
    Arena *arena = page->text.arena;
    const char *lead = arena_format(arena, "Battle %.0f. ", number_in(battle, "number"));
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(&game->whole, i);
        const char *lost = text_in(json_object_get(battle, "casualties"), side.id);
        if (*lost)
            page_wrap(page, INK_PLAIN, lead, arena_format(arena, "%s casualties: %s", side.name, lost));
    }
    EACH_ROW (photo, json_object_get(battle, "photos"))
        page_wrap(page, INK_PLAIN, lead, photo_words(arena, photo));
}

LineResult show_battles(const TypedLine *line)
{
    json_t *battles = view_battles(line->view, line->error);
    if (!battles)
        return LINE_REFUSED;
    Sheet sheet = {line->arena};
    sheet_headings(&sheet, NAMES("Battle", "Place", "How", "Steps", "Result"));
    EACH_ROW (battle, battles) {
        sheet_row(&sheet, arena_format(sheet.arena, "%.0f", number_in(battle, "number")));
        sheet_add_cell(&sheet, text_in(battle, "place"));
        sheet_add_cell(&sheet, text_in(battle, "how"));
        sheet_cell(&sheet, "%.0f to %.0f", number_in(battle, "first"), number_in(battle, "last"));
        sheet_add_cell(&sheet, text_in(battle, "result"));
    }
    line_table(line, &sheet, "No battle has been fought yet.");
    EACH_ROW (battle, battles)
        add_keepsakes(line->page, line->game, battle);
    json_decref(battles);
    return LINE_SHOWN;
}

LineResult show_settings(const TypedLine *line)
{
    Scenario first;
    if (!game_first_scenario(line->game, &first, line->error))
        return LINE_REFUSED;
    Differences found = scenario_differences(line->arena, &first, &line->game->whole);
    scenario_free(&first);
    page_say(line->page, INK_PLAIN, "%s",
             found.count ? "Changed since this game began:" : "No setting has changed since this game began.");
    for (int i = 0; i < found.count; i++)
        page_wrap(line->page, INK_PLAIN, "- ",
                  arena_format(line->arena, "%s [%s]", difference_text(line->arena, &found.at[i]), found.at[i].path));
    page_say(line->page, INK_FAINT, "Type \"set NAME=VALUE\" to change one. \"sandtable show %s\" lists them.",
             line->game->whole.name);
    return LINE_SHOWN;
}

LineResult show_dice(const TypedLine *line)
{
    json_t *rows = view_dice(line->view, line->error);
    if (!rows)
        return LINE_REFUSED;
    Sheet sheet = {line->arena};
    sheet_headings(&sheet, NAMES("Side", "Dice", "Thrown", "Mean", "Fair", ""));
    EACH_ROW (row, rows) {
        sheet_row(&sheet, text_in(row, "name"));
        sheet_cell(&sheet, "d%.0f%s", number_in(row, "die"),
                   json_is_true(json_object_get(row, "typed")) ? ", yours" : "");
        sheet_cell(&sheet, "%.0f", number_in(row, "count"));
        sheet_cell(&sheet, "%.2f", number_in(row, "mean"));
        sheet_cell(&sheet, "%.2f", number_in(row, "expected"));
        sheet_add_cell(&sheet, text_in(row, "remark"));
    }
    line_table(line, &sheet, "There are no dice to count yet.");
    json_decref(rows);
    return LINE_SHOWN;
}
