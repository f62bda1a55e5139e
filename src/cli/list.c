#include "cli/cli.h"

static bool run(const Call *call, Error *error)
{
    char *folder = arena_string(call->arena, cli_request(call).folder);
    Listing listing = scenario_list(call->arena, folder);
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(scenario_listing_json(&listing), error);
    Sheet sheet = {call->arena};
    sheet_table(&sheet, "");
    for (int i = 0; i < listing.count; i++) {
        const Listed *one = &listing.at[i];
        sheet_row(&sheet, one->name);
        sheet_add_cell(&sheet,
                       one->problem ? arena_format(call->arena, "Cannot be used. %s", one->problem) : one->title);
        if (*one->about) {
            sheet_row(&sheet, "");
            sheet_add_cell(&sheet, one->about);
        }
    }
    text_make_printable(folder);
    sheet_paragraph(&sheet, "Start one with \"sandtable play NAME\". Your own scenarios go in %s", folder);
    return cli_print_sheet(sheet, error);
}

const Command list_command = {
    .name = "list",
    .summary = "List the scenarios, built in and your own.",
    .example = "sandtable list",
    .flags = TAKES(FLAG_JSON),
    .run = run,
};
