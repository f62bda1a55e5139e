#include "cli/cli.h"
#include "store/rows.h"
#include "view/endings.h"

static bool run(const Call *call, Error *error)
{
    Store *store = store_open(cli_home(call->arena), false, error);
    json_t *games = store ? store_games(store, error) : NULL;
    endings_complete(store, games);
    store_close(store);
    if (!games)
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(json_pack("{s:o}", "games", games), error);
    Sheet sheet = {call->arena};
    if (json_array_size(games) == 0)
        sheet_paragraph(&sheet, "There are no saved games yet. Start one with \"sandtable play\".");
    else
        sheet_headings(&sheet, NAMES("Game", "Last played", "Title", "Standing"));
    EACH_ROW (game, games) {
        sheet_row(&sheet, text_in(game, "game"));
        sheet_add_cell(&sheet, cli_local_time(call->arena, text_in(game, "played")));
        sheet_add_cell(&sheet, text_in(game, "title"));
        sheet_add_cell(&sheet, text_in(game, *text_in(game, "ending") ? "ending" : "status"));
    }
    bool printed = cli_print_sheet(sheet, error);
    json_decref(games);
    return printed;
}

const Command games_command = {
    .name = "games",
    .summary = "List your saved games.",
    .more = "They are kept in the folder that SANDTABLE_HOME names, or else in ~/.local/share/sandtable.",
    .example = "sandtable games",
    .flags = TAKES(FLAG_JSON),
    .run = run,
};
