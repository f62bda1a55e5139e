#include "cli/cli.h"

static bool check_variants(const Call *call, Error *error)
{
    ScenarioRequest request = cli_request(call);
    request.check_variants = true;
    Scenario scenario;
    if (!scenario_load(&request, &scenario, error))
        return false;
    scenario_free(&scenario);
    return true;
}

static bool check(const Call *call, Error *error)
{
    Scenario scenario;
    if (!cli_scenario(call, &scenario, error))
        return false;
    Page page = cli_page(call->arena);
    page_say(&page, INK_PLAIN, "Ready to play: %s", scenario.title);
    bool done = check_variants(call, error) &&
                (flags_value(call, FLAG_JSON) ? cli_print_json(scenario_checked_json(&scenario), error)
                                              : cli_print(&page, error));
    scenario_free(&scenario);
    return done;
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
