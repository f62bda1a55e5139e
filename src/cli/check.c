#include "cli/cli.h"

static bool check(const Call *call, Error *error)
{
    const Scenario *scenario = cli_scenario(call, error);
    ScenarioRequest with_variants = cli_request(call);
    with_variants.check_variants = true;
    if (!scenario || !cli_load(call->arena, with_variants, error))
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(scenario_checked_json(scenario), error);
    Page page = cli_page(call->arena);
    page_say(&page, INK_PLAIN, "Ready to play: %s", scenario->title);
    return cli_print(&page, error);
}

static bool run(const Call *call, Error *error)
{
    if (check(call, error))
        return true;
    if (flags_value(call, FLAG_JSON) && error->kind == ERROR_INPUT)
        cli_print_json(json_pack("{s:b, s:s}", "ok", false, "error", error->message), NULL);
    return false;
}

const Command check_command = {
    .name = "check",
    .operand = "FILE",
    .summary = "Check a scenario file without playing it.",
    .more = "A mistake is reported with its line, its cause and the likely fix.",
    .example = "sandtable check my-rules.yaml",
    .flags = TAKES(FLAG_SET) | TAKES(FLAG_JSON),
    .run = run,
};
