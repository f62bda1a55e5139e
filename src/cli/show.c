#include "cli/cli.h"

static bool run(const Call *call, Error *error)
{
    const Scenario *scenario = cli_scenario(call, error);
    return scenario && (flags_value(call, FLAG_JSON) ? cli_print_json(scenario_to_json(scenario), error)
                                                     : cli_print_text(scenario_to_yaml(call->arena, scenario), error));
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
