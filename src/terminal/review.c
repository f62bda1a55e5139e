#include "terminal/review.h"

#include "store/photos.h"
#include "store/rows.h"
#include "terminal/words.h"

enum { NUMBER_COLUMN = 10, SHORTEST_GIST = 20 };

typedef struct {
    json_t *events, *photos;
    size_t told; /* of the photos */
    Arena *arena;
} IllustratedLog;

static const char *photo_words(Arena *arena, const json_t *photo)
{
    const char *caption = text_in(photo, "caption");
    return arena_format(arena, "Photo %.0f%s%s", number_in(photo, "photo"), *caption ? ": " : ".", caption);
}

static bool log_step(void *context, json_t *step, Error *error)
{
    (void)error;
    IllustratedLog *log = context;
    json_array_extend(log->events, json_object_get(step, "events"));
    const json_t *photo;
    for (; (photo = json_array_get(log->photos, log->told)) &&
           number_in(photo, "revision") <= number_in(step, "revision");
         log->told++)
        json_array_append_new(log->events, format_note("photo", photo_words(log->arena, photo)));
    return true;
}

bool review_log(Page *page, const View *view, Error *error)
{
    const Game *game = view->game;
    IllustratedLog log = {json_array(), photos_list(game->store, game->id, 1, game->now.revision, error),
                          .arena = page->text.arena};
    bool read = log.photos && view_each_step(view, 1, INT_MAX, log_step, &log, error);
    if (read)
        words_events(page, log.events);
    if (read && json_array_size(log.events) == 0)
        page_say(page, INK_PLAIN, "Nothing has happened yet.");
    json_decref(log.events);
    json_decref(log.photos);
    return read;
}

/* A step's order, or else the first thing that it tells. Empty if it only asked for dice. */
static const char *gist(const json_t *step)
{
    const json_t *events = json_object_get(step, "events");
    if (number_in(step, "revision") == 1)
        return "The start.";
    if (*text_in(step, "order") && (json_array_size(events) > 0 || !json_object_get(step, "unfinished")))
        return text_in(step, "order");
    for (size_t i = 0; i < json_array_size(events); i++)
        if (*text_in(json_array_get(events, i), "text"))
            return text_in(json_array_get(events, i), "text");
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

bool review_steps(Page *page, const View *view, Error *error)
{
    StepList list = {{page->text.arena}, (size_t)greater(page->width - NUMBER_COLUMN, SHORTEST_GIST)};
    sheet_headings(&list.sheet, NAMES("Step", "What happened"));
    if (!view_each_step(view, 1, INT_MAX, list_step, &list, error))
        return false;
    page_table(page, &list.sheet.parts.at[0]);
    page_say(page, INK_FAINT, "\"branch N\" starts a new game from just after step N.");
    return true;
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
    size_t index;
    json_t *photo;
    json_array_foreach (json_object_get(battle, "photos"), index, photo)
        page_wrap(page, INK_PLAIN, lead, photo_words(arena, photo));
}

bool review_battles(Page *page, const View *view, Error *error)
{
    const Game *game = view->game;
    json_t *battles = view_battles(view, error), *battle;
    if (!battles)
        return false;
    Sheet sheet = {page->text.arena};
    sheet_headings(&sheet, NAMES("Battle", "Place", "How", "Steps", "Result"));
    size_t index;
    json_array_foreach (battles, index, battle) {
        sheet_row(&sheet, arena_format(sheet.arena, "%.0f", number_in(battle, "number")));
        sheet_add_cell(&sheet, text_in(battle, "place"));
        sheet_add_cell(&sheet, text_in(battle, "how"));
        sheet_cell(&sheet, "%.0f to %.0f", number_in(battle, "first"), number_in(battle, "last"));
        sheet_add_cell(&sheet, text_in(battle, "result"));
    }
    if (json_array_size(battles) > 0)
        page_table(page, &sheet.parts.at[0]);
    else
        page_say(page, INK_PLAIN, "No battle has been fought yet.");
    json_array_foreach (battles, index, battle)
        add_keepsakes(page, game, battle);
    json_decref(battles);
    return true;
}

bool review_settings(Page *page, const Game *game, Error *error)
{
    Scenario first;
    if (!game_first_scenario(game, &first, error))
        return false;
    Differences found = scenario_differences(page->text.arena, &first, &game->whole);
    scenario_free(&first);
    page_say(page, INK_PLAIN, "%s",
             found.count ? "Changed since this game began:" : "No setting has changed since this game began.");
    for (int i = 0; i < found.count; i++)
        page_wrap(page, INK_PLAIN, "- ", arena_format(page->text.arena, "%s: %s", found.at[i].path, found.at[i].words));
    page_say(page, INK_FAINT, "Type \"set NAME=VALUE\" to change one. \"sandtable show %s\" lists them.",
             game->whole.name);
    return true;
}

bool review_dice(Page *page, const View *view, Error *error)
{
    json_t *rows = view_dice(view, error), *row;
    if (!rows)
        return false;
    Sheet sheet = {page->text.arena};
    sheet_headings(&sheet, NAMES("Side", "Dice", "Thrown", "Mean", "Fair", ""));
    size_t index;
    json_array_foreach (rows, index, row) {
        sheet_row(&sheet, text_in(row, "name"));
        sheet_cell(&sheet, "d%.0f%s", number_in(row, "die"),
                   json_is_true(json_object_get(row, "typed")) ? ", yours" : "");
        sheet_cell(&sheet, "%.0f", number_in(row, "count"));
        sheet_cell(&sheet, "%.2f", number_in(row, "mean"));
        sheet_cell(&sheet, "%.2f", number_in(row, "expected"));
        sheet_add_cell(&sheet, text_in(row, "remark"));
    }
    if (json_array_size(rows) > 0)
        page_table(page, &sheet.parts.at[0]);
    else
        page_say(page, INK_PLAIN, "There are no dice to count yet.");
    json_decref(rows);
    return true;
}
