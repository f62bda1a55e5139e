#include "cli/cli.h"
#include "cli/keyboard.h"
#include "terminal/display.h"
#include "terminal/line.h"
#include "terminal/sitting.h"
#include "view/position.h"

enum { RECENT_STEPS = 8 };

/* Whether the last line left the position and the question as they were, so that neither needs showing again. */
static bool changed_no_position(const Game *game)
{
    static const char *const kinds[] = {"note", "peek", "rename", "seating", NULL};
    return game_last_change(game) && name_find(kinds, game_last_change(game)) >= 0;
}

/* Where lines come from a script, the rest of them make no sense once one could not be saved. */
static bool take_as_text(Game *game, Keyboard *keyboard, Page *page, bool *finished, Error *error)
{
    const char *line = keyboard_read(keyboard, page->text.arena);
    if (line && !keyboard->editor) {
        char *echo = arena_format(page->text.arena, "> %.200s", line);
        text_make_printable(echo);
        page_wrap(page, INK_PLAIN, "", echo);
    }
    LineResult result = line ? line_take(game, line, page, NULL, error) : LINE_QUIT;
    bool in_passing = result == LINE_PLAYED && changed_no_position(game);
    const View *view = view_at_table(game, page->text.arena);
    *finished = result == LINE_QUIT || (result == LINE_PLAYED && !in_passing && game_waiting(game) == WAITING_NOTHING);
    if (in_passing) {
        display_news(page, view, view_news(view));
    } else if (result == LINE_PLAYED) {
        sitting_pause(page, view, view_news(view));
    } else if (result == LINE_SHOWN) {
        page_blank(page);
        display_waiting(page, view);
    } else if (result == LINE_REFUSED) {
        if (error->kind != ERROR_INPUT && !keyboard->editor)
            return false;
        page_wrap(page, INK_WARNING, "", error->message);
        if (error->kind == ERROR_CONFLICT) {
            page_say(page, INK_PLAIN, "This is where it stands now.");
            sitting_pause(page, view, NULL);
        }
    }
    if (*finished)
        sitting_farewell(page, game);
    return cli_print(page, error);
}

static bool play_as_text(Game *game, json_t *recent, json_t *recap, Error *error)
{
    Arena arena = {0};
    Page page = cli_page(&arena);
    const View *view = view_at_table(game, &arena);
    sitting_welcome(&page, view, recap);
    sitting_pause(&page, view, recent ? json_copy(recent) : view_news(view));
    bool finished = !recent && game_waiting(game) == WAITING_NOTHING;
    if (finished)
        sitting_farewell(&page, game);
    else if (game_waiting(game) == WAITING_NOTHING)
        page_say(&page, INK_PLAIN, "This game is over. Type \"log\", \"undo\" or \"quit\".");
    Keyboard keyboard = keyboard_open(true);
    if (keyboard.editor)
        keyboard_on_interrupt(sitting_how_to_resume(&arena, game));
    bool going = cli_print(&page, error);
    while (going && !finished) {
        arena_free(&arena);
        page = cli_page(&arena);
        going = take_as_text(game, &keyboard, &page, &finished, error);
    }
    keyboard_close(&keyboard);
    arena_free(&arena);
    return going;
}

/* The program at the other end reads each answer, so a failure to save is for it to act on. It still makes the exit
 * status 1, unless a later line was saved. */
static bool play_as_json(Game *game, json_t *recent, json_t *recap, Error *error)
{
    Arena arena = {0};
    const View *view = view_at_table(game, &arena);
    json_t *answer = position_json(view, view_news(view));
    if (recent)
        json_object_update_new(answer, json_pack("{s:O, s:O}", "recent", recent, "recap", recap));
    bool going = cli_print_json(answer, error), saving = true;
    Keyboard keyboard = keyboard_open(false);
    LineResult result = LINE_SHOWN;
    for (const char *line; going && result != LINE_QUIT && (line = keyboard_read(&keyboard, &arena));
         arena_free(&arena)) {
        Page page = page_new(&arena, cli_page(&arena).width, false);
        Error refusal;
        json_t *extras = json_object();
        result = line_take(game, line, &page, extras, &refusal);
        view = view_at_table(game, &arena);
        answer = position_json(view, result == LINE_PLAYED ? view_news(view) : NULL);
        json_object_update_new(answer, extras);
        if (result == LINE_SHOWN || result == LINE_ANSWERED)
            json_object_set_new(answer, "text", json_string(page.text.data));
        if (result == LINE_REFUSED)
            json_object_set_new(answer, "error", json_string(refusal.message));
        if (result == LINE_REFUSED && refusal.kind != ERROR_INPUT) {
            *error = refusal;
            saving = false;
        }
        saving |= result == LINE_PLAYED;
        going = cli_print_json(answer, error);
    }
    arena_free(&arena);
    return going && saving;
}

bool table_play(Game *game, bool resumed, bool json, Error *error)
{
    Arena arena = {0};
    const View *view = view_at_table(game, &arena);
    json_t *news = view_news(view);
    json_t *recent = resumed ? view_history(view, RECENT_STEPS + (int)json_array_size(news), error) : NULL;
    json_t *recap = recent ? view_recap(view, true, error) : NULL;
    bool done = (!resumed || recap) && (json ? play_as_json : play_as_text)(game, recent, recap, error);
    json_decref(news);
    json_decref(recent);
    json_decref(recap);
    arena_free(&arena);
    return done;
}
