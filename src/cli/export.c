#include "cli/output.h"
#include "store/transfer.h"

#include <unistd.h>

typedef struct {
    Store *store;
    GameId game;
} Export;

static bool write_game(void *context, FILE *file, Error *error)
{
    const Export *export = context;
    return transfer_export(export->store, export->game, file, error);
}

static bool run(const Call *call, Error *error)
{
    GameId game = 0;
    Store *store = cli_saved_game(call, &game, error);
    const char *path = output_path(call);
    bool done = store && output_write(call, write_game, &(Export){store, game}, error);
    store_close(store);
    if (done && path && isatty(STDERR_FILENO))
        fprintf(stderr, "Game %lld has been exported.\n", (long long)game);
    return done;
}

const Command export_command = {
    .name = "export",
    .operand = "GAME",
    .summary = "Write a saved game out, to keep or to send.",
    .more = "The file holds the whole game and its rules, and opens with \"sandtable import\" on any machine.",
    .example = "sandtable export 3 -o autumn.jsonl",
    .flags = TAKES(FLAG_OUTPUT) | TAKES(FLAG_JSON),
    .run = run,
};
