#include "cli/cli.h"

static bool carry_on(const Call *call, Game *game, Error *error)
{
    game->thinking = &cli_thinking;
    Seating seating = game->now.seating;
    return flags_seating(call, &game->scenario, &seating, error) && game_reseat(game, seating, error) &&
           table_play(game, true, flags_value(call, FLAG_JSON), error);
}

static bool run(const Call *call, Error *error)
{
    GameId id;
    Store *store = cli_saved_game(call, &id, error);
    Game game;
    bool done = store && game_open(&game, store, id, error);
    if (done) {
        done = carry_on(call, &game, error);
        game_close(&game);
    }
    store_close(store);
    return done;
}

const Command resume_command = {
    .name = "resume",
    .operand = "[GAME]",
    .summary = "Carry on with a saved game.",
    .more = "GAME is a number from \"sandtable games\". Without it, this is the unfinished game that you played last. "
            "The players, dice, battles and table stay as they were unless you change them here. With --playouts 0, "
            "search goes by the clock again.",
    .example = "sandtable resume 3 --dice own",
    .flags = TAKES(FLAG_OPPONENT) | TAKES(FLAG_PLAYOUTS) | TAKES(FLAG_PLAYER) | TAKES(FLAG_DICE) | TAKES(FLAG_BATTLES) |
             TAKES(FLAG_REAL_TABLE) | TAKES(FLAG_NO_REAL_TABLE) | TAKES(FLAG_JSON),
    .run = run,
};
