#include "cli/cli.h"
#include "cli/keyboard.h"
#include "scenario/fold.h"
#include "store/bulk.h"

#include <unistd.h>

/* Only a person at a terminal is asked. */
static bool confirmed(Store *store, GameId game, Page *page)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return true;
    json_t *header = store_header(store, game, NULL);
    const char *title = json_string_value(json_object_get(json_object_get(header, "scenario"), "title"));
    page_say(page, INK_PLAIN, "Delete game %lld, %s, for good? Type yes or no.", (long long)game,
             title ? title : "which is damaged");
    json_decref(header);
    cli_print(page, NULL);
    const char *line = keyboard_read(&(Keyboard){0}, page->text.arena);
    return line && name_find((const char *const[]){"y", "yes", NULL}, fold(page->text.arena, line)) >= 0;
}

static bool run(const Call *call, Error *error)
{
    GameId game;
    Store *store = cli_saved_game(call, &game, error);
    if (!store)
        return false;
    Page page = cli_page(call->arena);
    bool wanted = confirmed(store, game, &page);
    bool done = !wanted || bulk_delete(store, game, error);
    store_close(store);
    page_say(&page, INK_PLAIN, "Game %lld has been %s.", (long long)game, wanted ? "deleted" : "kept");
    return done && cli_print(&page, error);
}

const Command delete_command = {
    .name = "delete",
    .operand = "GAME",
    .summary = "Delete a saved game.",
    .more = "At a terminal it asks first. To keep a copy, export it before.",
    .example = "sandtable delete 3",
    .run = run,
};
