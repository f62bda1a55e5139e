#include "cli/cli.h"

static void add_row(Sheet *sheet, const Listed *one)
{
    sheet_row(sheet, one->name);
    sheet_add_cell(sheet, one->problem ? arena_format(sheet->arena, "Cannot be used. %s", one->problem) : one->title);
    if (*one->about) {
        sheet_row(sheet, "");
        sheet_add_cell(sheet, one->about);
    }
}

static void add_rulebooks(Sheet *sheet, Listing files)
{
    Listing built_in = scenario_list_rulebooks(sheet->arena);
    sheet_paragraph(sheet, "A scenario names one of these rulebooks with \"rules: NAME\". To begin your own from a "
                           "built-in one, save what \"sandtable show NAME\" prints in the same folder.");
    sheet_table(sheet, "");
    EACH (const Listed, one, built_in)
        add_row(sheet, one);
    EACH (const Listed, one, files)
        if (one->is_rulebook)
            add_row(sheet, one);
}

static bool run(const Call *call, Error *error)
{
    char *folder = arena_string(call->arena, cli_request(call).folder);
    Listing listing = scenario_list(call->arena, folder);
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(scenario_listing_json(&listing), error);
    Sheet sheet = {call->arena};
    sheet_table(&sheet, "");
    EACH (const Listed, one, listing)
        if (!one->is_rulebook)
            add_row(&sheet, one);
    text_make_printable(folder);
    sheet_paragraph(&sheet, "Start one with \"sandtable play NAME\". Your own scenarios go in %s", folder);
    add_rulebooks(&sheet, listing);
    return cli_print_sheet(sheet, error);
}

const Command list_command = {
    .name = "list",
    .summary = "List the scenarios and rulebooks, built in and your own.",
    .example = "sandtable list",
    .flags = TAKES(FLAG_JSON),
    .run = run,
};
