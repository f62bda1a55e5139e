#include "api/routes/exchange.h"
#include "scenario/json_read.h"

#include <string.h>

/* What is made ready for a route. A POST also has its JSON read, unless it takes a file. NEEDS_FILE makes a new store
 * too. Those from NEEDS_GAME on have the game open, and NEEDS_REVISION goes through route_move. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_STORE,
    NEEDS_NEW_STORE,
    NEEDS_FILE,
    NEEDS_GAME_ID,
    NEEDS_GAME,
    NEEDS_GAME_AND_FILE,
    NEEDS_REVISION
} Needs;

typedef struct {
    const char *method, *pattern;
    Needs needs;
    Handler *handle;
} Route;

static const Route routes[] = {
    {"GET", "scenarios", NEEDS_NOTHING, route_list_scenarios},
    {"GET", "scenarios/*", NEEDS_NOTHING, route_show_scenario},
    {"GET", "scenarios/*/picture.svg", NEEDS_NOTHING, route_draw_scenario},
    {"GET", "workshop/rules/*", NEEDS_NOTHING, route_start_scenario},
    {"POST", "workshop/rulebook", NEEDS_NOTHING, route_start_rulebook},
    {"GET", "games/*/beginning", NEEDS_GAME, route_start_from_game},
    {"GET", "workshop/parts", NEEDS_NOTHING, route_list_parts},
    {"POST", "workshop/parts", NEEDS_NOTHING, route_show_draft_parts},
    {"POST", "workshop/swap", NEEDS_NOTHING, route_swap_in_draft},
    {"POST", "workshop/odds", NEEDS_NOTHING, route_draft_odds},
    {"POST", "workshop/check", NEEDS_NOTHING, route_check_draft},
    {"POST", "workshop/change", NEEDS_NOTHING, route_change_draft},
    {"POST", "workshop/sentences", NEEDS_NOTHING, route_draft_sentences},
    {"POST", "workshop/chooser", NEEDS_NOTHING, route_draft_chooser},
    {"POST", "workshop/cards/sentences", NEEDS_NOTHING, route_draft_card_sentences},
    {"POST", "workshop/cards/chooser", NEEDS_NOTHING, route_draft_card_chooser},
    {"POST", "workshop/files", NEEDS_NOTHING, route_add_noted},
    {"GET", "workshop/files/*", NEEDS_NOTHING, route_open_noted},
    {"PUT", "workshop/files/*", NEEDS_NOTHING, route_upload_noted},
    {"POST", "workshop/files/*", NEEDS_NOTHING, route_save_noted},
    {"POST", "workshop/files/*/name", NEEDS_NOTHING, route_rename_noted},
    {"DELETE", "workshop/files/*", NEEDS_NOTHING, route_delete_noted},
    {"GET", "workshop/files/*/versions", NEEDS_NOTHING, route_list_versions},
    {"GET", "workshop/files/*/versions/*", NEEDS_NOTHING, route_show_version},
    {"GET", "workshop/files/*/versions/*/changes", NEEDS_NOTHING, route_compare_versions},
    {"POST", "workshop/files/*/versions/*/remark", NEEDS_NOTHING, route_remark_on_version},
    {"POST", "workshop/files/*/versions/*/restore", NEEDS_NOTHING, route_restore_version},
    {"POST", "workshop/files/*/trial", NEEDS_NOTHING, route_start_trial},
    {"POST", "workshop/files/*/verdicts", NEEDS_NOTHING, route_keep_verdict},
    {"GET", "workshop/deleted", NEEDS_NOTHING, route_list_deleted},
    {"POST", "workshop/deleted/*", NEEDS_NOTHING, route_bring_back},
    {"DELETE", "workshop/deleted/*", NEEDS_NOTHING, route_forget_deleted},
    {"POST", "workshop/share", NEEDS_NOTHING, route_share_draft},
    {"GET", "games/*/share", NEEDS_GAME, route_share_game},
    {"PUT", "workshop/previews/*", NEEDS_NOTHING, route_preview_sent},
    {"PUT", "workshop/received/*", NEEDS_NOTHING, route_receive_noted},
    {"PUT", "workshop/pictures", NEEDS_NOTHING, route_add_map_picture},
    {"GET", "workshop/pictures/*", NEEDS_NOTHING, route_show_map_picture},
    {"POST", "maps/*", NEEDS_NOTHING, route_draw_map},
    {"GET", "maps/*/swatches/*", NEEDS_NOTHING, route_draw_swatch},
    {"GET", "games", NEEDS_STORE, route_list_games},
    {"POST", "games", NEEDS_NEW_STORE, route_start_game},
    {"POST", "import", NEEDS_FILE, route_import_game},
    {"GET", "backup", NEEDS_STORE, route_show_backup},
    {"GET", "backup/file", NEEDS_STORE, route_make_backup},
    {"POST", "backup/saved", NEEDS_NOTHING, route_mark_backup},
    {"POST", "restore", NEEDS_FILE, route_restore},
    {"DELETE", "games/*", NEEDS_GAME_ID, route_delete_game},
    {"GET", "games/*/export", NEEDS_GAME_ID, route_export_game},
    {"GET", "games/*/steps", NEEDS_GAME, route_show_log},
    {"GET", "games/*/steps/*", NEEDS_STORE, route_show_step},
    {"GET", "games/*", NEEDS_GAME, route_show_game},
    {"GET", "games/*/picture.svg", NEEDS_GAME, route_draw_game},
    {"GET", "scenarios/*/print", NEEDS_NOTHING, route_print_scenario},
    {"GET", "scenarios/*/print.html", NEEDS_NOTHING, route_print_scenario},
    {"GET", "games/*/print", NEEDS_GAME, route_print_game},
    {"GET", "games/*/print.html", NEEDS_GAME, route_print_game},
    {"GET", "games/*/chores", NEEDS_GAME, route_show_chores},
    {"GET", "games/*/hindrances", NEEDS_GAME, route_show_hindrances},
    {"GET", "games/*/recap", NEEDS_GAME, route_show_recap},
    {"GET", "games/*/setting-out", NEEDS_GAME, route_show_setting_out},
    {"GET", "games/*/rules", NEEDS_GAME, route_show_rules},
    {"GET", "games/*/scenario", NEEDS_GAME, route_show_played_scenario},
    {"GET", "games/*/fields", NEEDS_GAME, route_show_fields},
    {"GET", "games/*/dice", NEEDS_GAME, route_show_dice},
    {"GET", "games/*/preview", NEEDS_GAME, route_preview},
    {"GET", "games/*/thinking", NEEDS_NOTHING, route_show_thinking},
    {"DELETE", "games/*/thinking", NEEDS_NOTHING, route_hurry_thinking},
    {"GET", "games/*/advice", NEEDS_GAME, route_advise},
    {"GET", "games/*/briefing", NEEDS_GAME, route_show_briefing},
    {"GET", "games/*/briefing.svg", NEEDS_GAME, route_draw_briefing},
    {"GET", "games/*/battles", NEEDS_GAME, route_list_battles},
    {"GET", "games/*/stories", NEEDS_GAME, route_list_stories},
    {"GET", "games/*/casualties", NEEDS_GAME, route_show_casualties},
    {"POST", "games/*/casualties", NEEDS_GAME, route_amend_casualties},
    {"GET", "games/*/cards", NEEDS_GAME, route_show_cards},
    {"GET", "games/*/photos", NEEDS_GAME_ID, route_list_photos},
    {"POST", "games/*/photos", NEEDS_GAME_AND_FILE, route_add_photo},
    {"GET", "games/*/photos/*", NEEDS_GAME_ID, route_show_photo},
    {"POST", "games/*/photos/*", NEEDS_GAME_ID, route_caption_photo},
    {"DELETE", "games/*/photos/*", NEEDS_GAME_ID, route_remove_photo},
    {"POST", "games/*/armies", NEEDS_REVISION, route_set_armies},
    {"POST", "games/*/book", NEEDS_REVISION, route_fight_by_book},
    {"POST", "games/*/markers", NEEDS_REVISION, route_add_marker},
    {"POST", "games/*/cards", NEEDS_REVISION, route_set_cards},
    {"POST", "games/*/draw", NEEDS_REVISION, route_draw_card},
    {"POST", "games/*/cards/sentences", NEEDS_GAME, route_game_card_sentences},
    {"POST", "games/*/cards/chooser", NEEDS_GAME, route_game_card_chooser},
    {"POST", "games/*/tallies", NEEDS_REVISION, route_set_tallies},
    {"POST", "games/*/answer", NEEDS_REVISION, route_answer},
    {"POST", "games/*/undo", NEEDS_REVISION, route_undo},
    {"POST", "games/*/position", NEEDS_REVISION, route_edit},
    {"GET", "games/*/parts", NEEDS_GAME, route_show_game_parts},
    {"POST", "games/*/swap", NEEDS_REVISION, route_swap_in_game},
    {"POST", "games/*/settings", NEEDS_REVISION, route_set},
    {"POST", "games/*/seating", NEEDS_REVISION, route_reseat},
    {"POST", "games/*/note", NEEDS_REVISION, route_note},
    {"POST", "games/*/name", NEEDS_REVISION, route_rename},
    {"POST", "games/*/branch", NEEDS_GAME, route_branch_game},
    {"POST", "games/*/peek", NEEDS_REVISION, route_peek},
    {"GET", "games/*/generals", NEEDS_GAME, route_show_generals},
    {"GET", "games/*/generals/plan.svg", NEEDS_GAME, route_draw_plan},
    {"GET", "games/*/generals/tracks.svg", NEEDS_GAME, route_draw_tracks},
    {"GET", "games/*/report", NEEDS_GAME, route_show_report},
    {"GET", "games/*/report.html", NEEDS_GAME, route_report_html},
    {"GET", "games/*/report.md", NEEDS_GAME, route_report_markdown},
    {"GET", "games/*/report/map.svg", NEEDS_GAME, route_report_map},
    {"POST", "games/*/report/edit", NEEDS_GAME_ID, route_edit_report},
    {"POST", "games/*/report/mark", NEEDS_GAME_ID, route_mark_report},
    {"GET", "games/*/lab", NEEDS_GAME, route_show_subject},
    {"GET", "odds", NEEDS_NOTHING, route_calculate},
    {"GET", "tonight", NEEDS_STORE, route_show_tonight},
    {"POST", "tonight", NEEDS_STORE, route_dice_tonight},
    {"POST", "lab/jobs", NEEDS_STORE, route_start_job},
    {"GET", "lab/jobs/*", NEEDS_NOTHING, route_show_job},
    {"DELETE", "lab/jobs/*", NEEDS_NOTHING, route_stop_job},
    {"POST", "lab/replay", NEEDS_STORE, route_show_replay},
    {"POST", "lab/replay/keep", NEEDS_NEW_STORE, route_keep_replay},
    {"GET", "collection", NEEDS_STORE, route_show_collection},
    {"POST", "collection", NEEDS_NEW_STORE, route_change_collection},
    {"POST", "collection/import", NEEDS_FILE, route_import_collection},
    {"POST", "collection/undo", NEEDS_NEW_STORE, route_undo_import},
    {"GET", "collection/export", NEEDS_STORE, route_export_collection},
    {"GET", "collection/scenarios/*", NEEDS_STORE, route_show_fielding},
    {"GET", "collection/tally", NEEDS_STORE, route_show_plays},
    {"POST", "collection/tally", NEEDS_NEW_STORE, route_add_play},
    {"DELETE", "collection/tally/*", NEEDS_STORE, route_forget_play},
};

static bool matches(const char *pattern, const char *path, Exchange *exchange)
{
    for (int named = 0; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : *pattern == *path;
        if (length == 0)
            return false;
        if (*pattern == '*')
            exchange->names[named++] = arena_copy(exchange->arena, path, length);
        path += length;
    }
    return !*path;
}

static const Route *find_route(Exchange *exchange, Error *error)
{
    const Request *request = exchange->request;
    const char *allowed = NULL;
    for (int i = 0; i < COUNT_OF(routes); i++) {
        if (!matches(routes[i].pattern, request->path, exchange))
            continue;
        if (strcmp(routes[i].method, request->method) == 0)
            return &routes[i];
        allowed = routes[i].method;
    }
    exchange->reply.status = allowed ? HTTP_WRONG_METHOD : HTTP_NOT_FOUND;
    if (allowed)
        error_set(error, ERROR_INPUT, NULL, "This route does not take that method. Try %s.", allowed);
    else
        error_set(error, ERROR_INPUT, NULL, "There is no such route.");
    return NULL;
}

static bool read_body(Exchange *exchange, Error *error)
{
    json_error_t problem = {.text = "it is empty"};
    FILE *file = exchange->request->body;
    exchange->body = file ? json_read_file(file, &problem) : NULL;
    if (json_is_object(exchange->body))
        return true;
    exchange->reply.status = HTTP_BAD;
    return fail(error, "The request's body must be a JSON object, and %s.",
                exchange->body ? "it is a list" : problem.text);
}

/* Uses what the last request left open, where it can. A game that a route does not ask for is set `aside`. */
static bool open_for(const Route *route, Exchange *exchange, Game *aside, Error *error)
{
    Opened opened = left_open_take(exchange->request->left_open);
    bool creates = route->needs == NEEDS_NEW_STORE || route->needs == NEEDS_FILE;
    *aside = opened.game;
    exchange->ground = opened.ground;
    exchange->store = opened.store ? opened.store : store_open(exchange->request->home, creates, error);
    if (!exchange->store || route->needs < NEEDS_GAME_ID)
        return exchange->store;
    if (route->needs == NEEDS_GAME_ID)
        return exchange_find_game(exchange, &exchange->id, error);
    if (!aside->store || strcmp(exchange->names[0], arena_format(exchange->arena, "%lld", (long long)aside->id)) != 0)
        return exchange_find_game(exchange, &exchange->id, error) &&
               game_open(&exchange->game, exchange->store, exchange->id, error);
    exchange->id = aside->id;
    exchange->game = *aside;
    *aside = (Game){0};
    return true;
}

/* A game that was set aside may have been changed or deleted by any route that does more than look. After a fault of
 * the machine's nothing is kept, so that the next request starts afresh. */
static void leave_open(const Route *route, Exchange *exchange, Game *aside, bool sound)
{
    Game *game = route->needs >= NEEDS_GAME && exchange->game.arena ? &exchange->game
                 : strcmp(route->method, "GET") == 0                ? aside
                                                                    : &(Game){0};
    Opened opened = {exchange->store, *game, exchange->ground};
    exchange->ground = (SvgGround){0};
    *game = (Game){0};
    game_close(aside);
    game_close(&exchange->game);
    left_open_keep(sound ? exchange->request->left_open : NULL, opened);
}

/* A request that names no game may be starting one. */
static bool handle(const Route *route, Exchange *exchange, Error *error)
{
    Thought thought;
    thoughts_begin(strcmp(route->method, "POST") == 0 ? exchange->request->thoughts : NULL, &thought,
                   route->needs >= NEEDS_GAME_ID ? exchange->names[0] : "new");
    exchange->game.thinking = exchange->thinking = &thought.thinking;
    bool handled =
        route->needs == NEEDS_REVISION ? route_move(exchange, route->handle, error) : route->handle(exchange, error);
    exchange->game.thinking = exchange->thinking = NULL;
    thoughts_end(&thought);
    return handled;
}

static bool serve(Exchange *exchange, Error *error)
{
    const Route *found = find_route(exchange, error);
    if (!found)
        return false;
    bool takes_file = found->needs == NEEDS_FILE || found->needs == NEEDS_GAME_AND_FILE;
    if (strcmp(found->method, "POST") == 0 && !takes_file && !read_body(exchange, error))
        return false;
    if (found->needs == NEEDS_NOTHING)
        return found->handle(exchange, error);
    Game aside;
    bool served = open_for(found, exchange, &aside, error) && handle(found, exchange, error);
    leave_open(found, exchange, &aside, served || error->kind == ERROR_INPUT);
    return served;
}

Reply route_json(int status, json_t *json)
{
    Exchange exchange = {.reply.status = status};
    exchange_json(&exchange, json);
    return exchange.reply;
}

Reply route_refusal(int status, const char *message)
{
    return route_json(status, json_pack("{s:s}", "error", message));
}

Reply route(const Request *request)
{
    static const int statuses[] = {[ERROR_INPUT] = HTTP_REFUSED,
                                   [ERROR_SYSTEM] = HTTP_FAILED,
                                   [ERROR_DAMAGED] = HTTP_FAILED,
                                   [ERROR_CONFLICT] = HTTP_CONFLICT};
    Arena arena = {0};
    Exchange exchange = {request, &arena, {"", ""}, .reply.status = HTTP_OK};
    Error error = {0};
    if (!serve(&exchange, &error)) {
        int status = exchange.reply.status >= HTTP_BAD ? exchange.reply.status : statuses[error.kind];
        if (exchange.reply.text)
            exchange.reply.status = status;
        else
            exchange.reply = route_json(status, exchange_error_json(&error));
    }
    arena_free(&exchange.ground.arena);
    json_decref(exchange.body);
    arena_free(&arena);
    return exchange.reply;
}
