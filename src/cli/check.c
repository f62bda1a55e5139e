#include "cli/cli.h"
#include "tonight/missions.h"

static bool print_ready(const Call *call, const char *title, json_t *json, Error *error)
{
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(json, error);
    json_decref(json);
    Page page = cli_page(call->arena);
    page_say(&page, INK_PLAIN, "Ready to play: %s", title);
    return cli_print(&page, error);
}

static bool check_missions(const Call *call, const Source *file, Error *error)
{
    const Missions *all = missions_read(call->arena, file, error);
    const char *title = all ? arena_format(call->arena, "%d missions, with ours", all->missions.count) : NULL;
    return all && print_ready(call, title, json_pack("{s:b, s:s}", "ok", true, "title", title), error);
}

static bool check(const Call *call, Error *error)
{
    Source file;
    if (source_find(call->arena, call->operand, NULL, cli_request(call).folder, &file, &(Error){0}) &&
        source_is_missions(call->arena, &file))
        return check_missions(call, &file, error);
    const Scenario *scenario = cli_scenario(call, error);
    ScenarioRequest with_variants = cli_request(call);
    with_variants.check_variants = true;
    if (!scenario || !cli_load(call->arena, with_variants, error))
        return false;
    return print_ready(call, scenario->title, scenario_checked_json(scenario), error);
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
