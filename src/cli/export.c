#include "cli/output.h"
#include "umpire/save/transfer.h"

#include <unistd.h>

typedef struct {
    Store *store;
    GameId game;
    bool salvage;
    Losses losses;
} Export;

static bool write_game(void *context, FILE *file, Error *error)
{
    Export *export = context;
    if (export->salvage)
        return transfer_salvage(export->store, export->game, file, &export->losses, error);
    if (transfer_export(export->store, export->game, file, error))
        return true;
    if (error->kind == ERROR_DAMAGED)
        error_append(error, " To save all that is sound, add --salvage.");
    return false;
}

static bool run(const Call *call, Error *error)
{
    Export export = {.salvage = flags_value(call, FLAG_SALVAGE)};
    export.store = cli_saved_game(call, &export.game, error);
    bool done = export.store && output_write(call->arena, output_path(call), write_game, &export, error);
    store_close(export.store);
    Losses lost = export.losses;
    if (done && lost.steps + lost.photos > 0)
        fprintf(stderr,
                "Game %lld has been exported, but for %d damaged step%s and %d damaged photo%s. Import the file to "
                "play on.\n",
                (long long)export.game, lost.steps, plural(lost.steps), lost.photos, plural(lost.photos));
    else if (done && output_path(call) && isatty(STDERR_FILENO))
        fprintf(stderr, "Game %lld has been exported.\n", (long long)export.game);
    return done;
}

const Command export_command = {
    .name = "export",
    .operand = "GAME",
    .summary = "Write a saved game out, to keep or to send.",
    .more = "The file holds the whole game and its rules, and opens with \"sandtable import\" on any machine.",
    .example = "sandtable export 3 -o autumn.jsonl",
    .flags = TAKES(FLAG_SALVAGE) | TAKES(FLAG_OUTPUT) | TAKES(FLAG_JSON),
    .run = run,
};
