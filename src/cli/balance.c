#include "cli/study.h"

static bool play(const Call *call, SimPlan *plan, Balance *balance, Error *error)
{
    const char *values, *setting = study_read_setting(call, &values);
    if (!balance_read_target(balance, flags_value(call, FLAG_TARGET), error) ||
        !balance_prepare(balance, setting, values, error))
        return false;
    batch_begin(plan);
    balance_run(balance, (Onlooker){0});
    int64_t games = sweep_totals(&balance->tried).games + balance->check.games;
    return batch_end(games, error) &&
           study_print(call, batch_setup(call->arena, plan, games), study_balance(balance), study_value_tables, error);
}

static bool run(const Call *call, Error *error)
{
    Scenario scenario;
    if (!cli_scenario(call, &scenario, error))
        return false;
    SimPlan plan;
    Balance balance = {{&plan}};
    bool done =
        study_read_plan(call, &scenario, &plan, &balance.tried.side, error) && play(call, &plan, &balance, error);
    sweep_free(&balance.tried);
    scenario_free(&scenario);
    return done;
}

const Command balance_command = {
    .name = "balance",
    .operand = "SCENARIO KEY",
    .summary = "Find the value of a setting that makes a game fair.",
    .more = "It looks for the value that gives the sides equal chances, or brings one side's wins nearest a --target, "
            "and checks it on fresh dice. KEY=FROM..TO or KEY=A,B,C limits the search. --games is for the "
            "check. Ctrl-C reports on the games so far.",
    .example = "sandtable balance agincourt blocking_reach --side english --target 20%",
    .flags = STUDY_FLAGS | TAKES(FLAG_TARGET),
    .run = run,
};
