#include "cli/batch.h"
#include "lab/sim_report.h"

enum { USUAL_GAMES = 10000 };

static bool run(const Call *call, Error *error)
{
    const Scenario *scenario = cli_scenario(call, error);
    SimPlan plan;
    if (!scenario || !batch_read_plan(call, scenario, USUAL_GAMES, &plan, error))
        return false;
    batch_begin(&plan);
    Totals totals = sim_run(&plan);
    if (!batch_end(totals.games, error))
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(sim_json(&plan, &totals), error);
    if (!flags_value(call, FLAG_CSV))
        return cli_print_sheet(sim_tables(call->arena, &plan, &totals), error);
    cli_warn(sim_caveats(call->arena, scenario, &totals));
    return cli_print_csv(sim_figures(call->arena, &plan, &totals), error);
}

const Command sim_command = {
    .name = "sim",
    .operand = "SCENARIO",
    .summary = "Play many games, and count how they end.",
    .more =
        "Unless you say otherwise it plays 10,000 from seed 1, with drill players and quick battles, on every core.",
    .example = "sandtable sim pig --games 100000 --player second=random --set goal=50",
    .flags = BATCH_FLAGS | TAKES(FLAG_USAGE),
    .run = run,
};
