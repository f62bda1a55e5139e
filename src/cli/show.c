#include "cli/cli.h"

static bool run(const Call *call, Error *error)
{
    Scenario scenario;
    if (!cli_scenario(call, &scenario, error))
        return false;
    bool done;
    if (flags_value(call, FLAG_JSON)) {
        done = cli_print_json(scenario_to_json(&scenario), error);
    } else {
        Page page = cli_page(call->arena);
        text_add(&page.text, scenario_to_yaml(call->arena, &scenario));
        done = cli_print(&page, error);
    }
    scenario_free(&scenario);
    return done;
}

const Command show_command = {
    .name = "show",
    .operand = "SCENARIO",
    .summary = "Print every setting, with what it does.",
    .more = "What it prints is itself a scenario, so you can save it and change it.",
    .example = "sandtable show pig > my-rules.yaml",
    .flags = TAKES(FLAG_VARIANT) | TAKES(FLAG_SET) | TAKES(FLAG_JSON),
    .run = run,
};
