#include "api/counsel.h"
#include "cli/cli.h"

static bool print_advice(const Call *call, Game *game, int playouts, Error *error)
{
    game->thinking = cli_thinking;
    json_t *advice = counsel_json(game, playouts);
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(advice, error);
    Page page = cli_page(call->arena);
    page_say(&page, INK_PLAIN, "%s. %s", game_title(game), game_scene(game, call->arena).status);
    counsel_words(&page, advice);
    json_decref(advice);
    return cli_print(&page, error);
}

static bool run(const Call *call, Error *error)
{
    uint64_t playouts = 0;
    if (!flags_number(call, FLAG_PLAYOUTS, 1, MOST_PLAYOUTS, &playouts, error))
        return false;
    GameId id;
    Store *store = cli_saved_game(call, &id, error);
    Game game;
    int last;
    uint64_t revision = 0;
    bool done = store && store_last_revision(store, id, &last, error) &&
                flags_number(call, FLAG_REVISION, 1, (uint64_t)last, &revision, error) &&
                game_open_at(&game, store, id, revision ? (int)revision : last, error);
    if (done) {
        done = print_advice(call, &game, (int)playouts, error);
        game_close(&game);
    }
    store_close(store);
    return done;
}

const Command advise_command = {
    .name = "advise",
    .operand = "[GAME]",
    .summary = "Suggest the best few orders, with their chances of winning.",
    .more = "GAME is a number from \"sandtable games\". Without it, this is the unfinished game that you played last. "
            "It takes a second or two, never sees the dice to come, and changes nothing.",
    .example = "sandtable advise 3",
    .flags = TAKES(FLAG_REVISION) | TAKES(FLAG_PLAYOUTS) | TAKES(FLAG_JSON),
    .run = run,
};
