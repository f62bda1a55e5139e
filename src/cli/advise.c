#include "cli/cli.h"
#include "view/advice.h"

static bool print_advice(const Call *call, Game *game, Error *error)
{
    uint64_t playouts = 0;
    if (!flags_number(call, FLAG_PLAYOUTS, 1, MOST_PLAYOUTS, &playouts, error))
        return false;
    game->thinking = &cli_thinking;
    const View *view = view_at_table(game, call->arena);
    json_t *advice = advice_json(view, (int)playouts);
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(advice, error);
    Page page = cli_page(call->arena);
    page_say(&page, INK_PLAIN, "%s. %s", game_title(game), view_scene(view)->status);
    advice_words(&page, advice);
    json_decref(advice);
    return cli_print(&page, error);
}

static bool run(const Call *call, Error *error)
{
    return cli_look_at_game(call, call->operand, print_advice, error);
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
