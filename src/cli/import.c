#include "cli/cli.h"
#include "umpire/save/transfer.h"

static bool run(const Call *call, Error *error)
{
    const char *name;
    FILE *file = cli_open(call->operand, &name, error);
    if (!file)
        return false;
    GameId game;
    Store *store = store_open(cli_home(call->arena), true, error);
    bool done = store && transfer_import(store, file, name, &game, error);
    store_close(store);
    fclose(file);
    if (!done)
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(json_pack("{s:o}", "game", json_sprintf("%lld", (long long)game)), error);
    Page page = cli_page(call->arena);
    page_say(&page, INK_PLAIN, "Imported as game %lld. Carry on with: sandtable resume %lld", (long long)game,
             (long long)game);
    return cli_print(&page, error);
}

const Command import_command = {
    .name = "import",
    .operand = "FILE",
    .summary = "Add an exported game to your saved games.",
    .more = "It gets a new number, and no other game is touched. A FILE of - reads standard input.",
    .example = "sandtable import autumn.jsonl",
    .flags = TAKES(FLAG_JSON),
    .run = run,
};
