#include "print/print.h"

#include "cli/output.h"

#include <string.h>
#include <strings.h>

static bool write_kit(const Call *call, Printing printing, Error *error)
{
    const Strings *parts = &call->flags[FLAG_PART];
    Text list = text_new(call->arena);
    for (int i = 0; i < parts->count; i++)
        text_format(&list, "%s,", parts->at[i]);
    return print_choose(&printing, parts->count ? list.data : NULL, flags_value(call, FLAG_SCALE), error) &&
           output_write_text(call->arena, output_path(call), print_html(&printing), error);
}

static bool run_scenario(const Call *call, Error *error)
{
    uint64_t seed = 1;
    const Scenario *scenario =
        flags_number(call, FLAG_SEED, 0, UINT64_MAX, &seed, error) ? cli_scenario(call, error) : NULL;
    return scenario && write_kit(call, print_scenario(call->arena, scenario, seed), error);
}

static bool write_game(const Call *call, Game *game, Error *error)
{
    return write_kit(call, print_game(view_at_table(game, call->arena)), error);
}

static bool run_game(const Call *call, Error *error)
{
    if (flags_value(call, FLAG_SEED) || flags_value(call, FLAG_VARIANT) || flags_value(call, FLAG_SET))
        return fail(error, "--seed, --variant and --set are for printing a scenario. A saved game keeps its own.");
    return cli_look_at_game(call, call->operand, write_game, error);
}

static bool run(const Call *call, Error *error)
{
    if (strcasecmp(output_ending(output_path(call)), ".pdf") == 0)
        return fail(error, "This writes a web page, so end its name with .html. A browser can then print it to PDF.");
    return (call->operand[strspn(call->operand, "0123456789")] ? run_scenario : run_game)(call, error);
}

const Command print_command = {
    .name = "print",
    .operand = "SCENARIO",
    .summary = "Make a rules sheet, map, counters, cards and rosters to print.",
    .more =
        "It writes one web page: open that in a browser, and print it at 100% on A4 or Letter. In place of SCENARIO, "
        "a number from \"sandtable games\" prints that game as it stands, under the rules in force.",
    .example = "sandtable print agincourt --part sheet -o rules.html",
    .flags = TAKES(FLAG_PART) | TAKES(FLAG_SCALE) | TAKES(FLAG_OUTPUT) | TAKES(FLAG_SEED) | TAKES(FLAG_VARIANT) |
             TAKES(FLAG_SET),
    .run = run,
};
