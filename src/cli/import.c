#include "cli/cli.h"
#include "store/transfer.h"

#include <errno.h>
#include <string.h>

static bool run(const Call *call, Error *error)
{
    bool piped = strcmp(call->operand, "-") == 0;
    FILE *file = piped ? stdin : fopen(call->operand, "r");
    if (!file)
        return fail(error, "Cannot open %s: %s.", call->operand, strerror(errno));
    GameId game;
    Store *store = store_open(cli_home(call->arena), true, error);
    bool done = store && transfer_import(store, file, piped ? "input" : call->operand, &game, error);
    store_close(store);
    if (!piped)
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
