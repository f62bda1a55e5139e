#include "view/odds.h"
#include "cli/cli.h"
#include "lab/dice/words.h"

static bool print_dice(const Call *call, Error *error)
{
    Calculation calculation;
    if (!call->operand)
        return fail(error, "\"odds\" needs some dice, or --game. For example: sandtable odds \"2d6 + 1\"");
    if (!calculate(call->arena, call->operand, &calculation, error))
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(calculation_json(&calculation), error);
    if (flags_value(call, FLAG_CSV))
        return cli_print_csv(calculation_figures(call->arena, &calculation), error);
    Page page = cli_page(call->arena);
    calculation_words(&page, &calculation);
    return cli_print(&page, error);
}

static bool print_orders(const Call *call, Game *game, Error *error)
{
    Offers offers;
    if (!odds_of_typed(view_at_table(game, call->arena), call->operand ? call->operand : "", &offers, error))
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(call->operand && offers.count == 1 ? offer_json(&offers.at[0])
                                                                 : json_pack("{s:o}", "offers", offers_json(&offers)),
                              error);
    if (flags_value(call, FLAG_CSV))
        return cli_print_csv(odds_orders_figures(call->arena, &offers), error);
    Page page = cli_page(call->arena);
    odds_orders_words(&page, &offers);
    return cli_print(&page, error);
}

static bool run(const Call *call, Error *error)
{
    const char *name = flags_value(call, FLAG_GAME);
    return name ? cli_look_at_game(call, name, print_orders, error) : print_dice(call, error);
}

const Command odds_command = {
    .name = "odds",
    .operand = "[DICE|ORDER]",
    .phrase = true,
    .summary = "Work out the exact odds of some dice, or of an order in a game.",
    .more =
        "Put dice in quotes. They may be added, taken away, multiplied and divided: \"2d6 - (d6 + 6)\". 4d6kh3 keeps "
        "the highest three, and kl the lowest. 12d6>=4 counts the dice that show 4 or more, and (2d6)>=7 tests "
        "their total. There are also max(0, d6 - 2), min, d% and d{2,3,3,4,4,5}. With --game, give an order as "
        "you would type it in that game, or none for all that are listed.",
    .example = "sandtable odds \"max(0, 5d6kh1 - 2)\"",
    .flags = TAKES(FLAG_GAME) | TAKES(FLAG_JSON) | TAKES(FLAG_CSV),
    .run = run,
};
