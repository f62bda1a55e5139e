#include "base/number.h"
#include "cli/cli.h"
#include "cli/keyboard.h"
#include "scenario/fold.h"
#include "store/bulk.h"
#include "store/rows.h"
#include "terminal/display.h"

typedef enum { GO_NEXT, GO_BACK, GO_TURN, GO_END, GO_KEEP, GO_QUIT } Go;

static const char *const words[] = {"next", "back", "turn", "end", "keep", "quit", NULL};
static const char *const letters[] = {"n", "b", "t", "e", "k", "q", NULL};
static const char help[] = "Enter goes on a step. Or type back, turn, end, a step's number, keep (to save it) or quit.";

typedef struct {
    const Call *call;
    const Game *game;
    int revision;
    GameId kept;
} Stepper;

/* The position at a step, and the events that led there from `first` on. */
static bool show(Stepper *stepper, Page *page, int first, int revision, Error *error)
{
    Game then;
    if (!game_open_at(&then, stepper->game->store, stepper->game->id, revision, error))
        return false;
    const View *view = view_at_table(&then, page->text.arena);
    json_t *events = view_history(view, revision - first + 1, error);
    if (events) {
        stepper->revision = revision;
        page_blank(page);
        display_position(page, view, false);
        page_blank(page);
        display_events(page, events);
        if (revision == stepper->game->now.revision)
            display_waiting(page, view);
        page_say(page, INK_FAINT, "Step %d of %d.", revision, stepper->game->now.revision);
    }
    bool shown = events != NULL;
    json_decref(events);
    game_close(&then);
    return shown;
}

/* On to the next step that opens a new part of the log, or else the last. */
static bool show_turn(Stepper *stepper, Page *page, Error *error)
{
    int last = stepper->game->now.revision, revision = stepper->revision;
    const View *view = view_at_table(stepper->game, page->text.arena);
    for (bool heading = false; !heading && revision < last;) {
        revision++;
        json_t *steps = view_log(view, revision, revision, error);
        if (!steps)
            return false;
        EACH_ROW (event, json_object_get(json_array_get(steps, 0), "events"))
            heading |= json_is_true(json_object_get(event, "heading"));
        json_decref(steps);
    }
    return show(stepper, page, lesser(stepper->revision + 1, last), revision, error);
}

static bool keep(Stepper *stepper, Page *page, Error *error)
{
    if (!stepper->kept) {
        Store *own = store_open(cli_home(stepper->call->arena), true, error);
        bool kept = own && bulk_copy(stepper->game->store, stepper->game->id, own, &stepper->kept, error);
        store_close(own);
        if (!kept)
            return false;
    }
    page_say(page, INK_PLAIN, "Saved as game %lld.", (long long)stepper->kept);
    return true;
}

static bool take_line(Stepper *stepper, Page *page, const char *line, bool *finished, Error *error)
{
    const char *typed = line ? fold(page->text.arena, line) : words[GO_QUIT];
    int go = *typed ? greater(name_find(words, typed), name_find(letters, typed)) : GO_NEXT;
    int last = stepper->game->now.revision, to;
    uint64_t number;
    *finished = go == GO_QUIT;
    if (go == GO_QUIT)
        return true;
    if (go == GO_KEEP)
        return keep(stepper, page, error);
    if (go == GO_TURN)
        return show_turn(stepper, page, error);
    if (go >= 0) {
        to = go == GO_END ? last : clamp(stepper->revision + (go == GO_NEXT ? 1 : -1), 1, last);
    } else if (number_read_unsigned(typed, &number) && number >= 1 && number <= (uint64_t)last) {
        to = (int)number;
    } else {
        page_say(page, INK_WARNING, "There are %d steps. %s", last, help);
        return true;
    }
    return show(stepper, page, to, to, error);
}

bool stepper_run(const Call *call, const Game *game, Error *error)
{
    Stepper stepper = {call, game};
    Page page = cli_page(call->arena);
    page_wrap(&page, INK_STRONG, "", game_title(game));
    bool done = show(&stepper, &page, 1, 1, error);
    page_wrap(&page, INK_PLAIN, "", help);
    done = done && cli_print(&page, error);
    Keyboard keyboard = keyboard_open(true);
    for (bool finished = false; done && !finished;) {
        Arena arena = {0};
        page = cli_page(&arena);
        done =
            take_line(&stepper, &page, keyboard_read(&keyboard, &arena), &finished, error) && cli_print(&page, error);
        arena_free(&arena);
    }
    keyboard_close(&keyboard);
    return done;
}
