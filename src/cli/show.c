#include "cli/cli.h"
#include "scenario/rulebook/rulebook.h"

/* A player's own scenario may have the name too, and comes first. */
static const Embedded *rulebook_asked_for(const Call *call)
{
    const Embedded *file = rulebook_built_in(call->operand);
    return file && !source_find(call->arena, call->operand, NULL, cli_request(call).folder, &(Source){0}, &(Error){0})
               ? file
               : NULL;
}

static bool show_rulebook(const Call *call, const Embedded *file, Error *error)
{
    if (flags_value(call, FLAG_VARIANT) || call->flags[FLAG_SET].count > 0)
        return fail(error, "%s is a rulebook, and --variant and --set are for scenarios.", file->name);
    return flags_value(call, FLAG_JSON) ? cli_print_json(rulebook_json(rules_find(call->arena, file->name)), error)
                                        : cli_print_text(file->data, error);
}

static bool run(const Call *call, Error *error)
{
    const Embedded *rulebook = rulebook_asked_for(call);
    if (rulebook)
        return show_rulebook(call, rulebook, error);
    const Scenario *scenario = cli_scenario(call, error);
    return scenario && (flags_value(call, FLAG_JSON) ? cli_print_json(scenario_to_json(scenario), error)
                                                     : cli_print_text(scenario_to_yaml(call->arena, scenario), error));
}

const Command show_command = {
    .name = "show",
    .operand = "SCENARIO",
    .summary = "Print every setting, with what it does.",
    .more = "What it prints is itself a scenario, so you can save it and change it. Given the name of a built-in "
            "rulebook, it prints that.",
    .example = "sandtable show pig > my-rules.yaml",
    .flags = TAKES(FLAG_VARIANT) | TAKES(FLAG_SET) | TAKES(FLAG_JSON),
    .run = run,
};
