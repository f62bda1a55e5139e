#include "cli/study.h"

static bool play(const Call *call, SimPlan *plan, Sweep *sweep, Error *error)
{
    const char *values, *setting = study_read_setting(call, &values);
    if (!flags_value(call, FLAG_GAMES))
        plan->games = sweep_usual_games(plan);
    if (!sweep_prepare(sweep, setting, values, error))
        return false;
    batch_begin(plan);
    sweep_run(sweep, (Onlooker){0});
    int64_t games = sweep_totals(sweep).games;
    return batch_end(games, error) &&
           study_print(call, batch_setup(call->arena, plan, games), study_sweep(sweep), study_value_tables, error);
}

static bool run(const Call *call, Error *error)
{
    Scenario scenario;
    if (!cli_scenario(call, &scenario, error))
        return false;
    SimPlan plan;
    Sweep sweep = {&plan};
    bool done = study_read_plan(call, &scenario, &plan, &sweep.side, error) && play(call, &plan, &sweep, error);
    sweep_free(&sweep);
    scenario_free(&scenario);
    return done;
}

const Command sweep_command = {
    .name = "sweep",
    .operand = "SCENARIO KEY",
    .summary = "Try one setting at several values.",
    .more =
        "Write KEY=FROM..TO for a range, \"KEY=FROM..TO by STEP\" to choose the steps, or KEY=A,B,C for a list. KEY "
        "alone tries each choice, or the numbers round the present one. --games is for each value. Ctrl-C reports "
        "on the games so far.",
    .example = "sandtable sweep agincourt days=20..40",
    .flags = STUDY_FLAGS,
    .run = run,
};
