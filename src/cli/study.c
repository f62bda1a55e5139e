/* The commands compare, sweep and balance, which differ only in the question that they put. */
#include "cli/batch.h"
#include "lab/study/verdict.h"

#include <string.h>

#define STUDY_FLAGS (BATCH_FLAGS | TAKES(FLAG_SIDE))

/* Null on failure, or for a null scenario. */
static Study *read_study(const Call *call, const Scenario *scenario, Error *error)
{
    SimPlan *plan = arena_alloc(call->arena, sizeof *plan);
    if (!scenario || !batch_read_plan(call, scenario, 0, plan, error))
        return NULL;
    return study_new(call->arena, plan, flags_value(call, FLAG_SIDE), error);
}

static bool play_and_print(const Call *call, Study *study, Error *error)
{
    batch_begin(study->plan);
    study_run(study, (Onlooker){0});
    if (!batch_end(study_totals(study).games * (study->comparison ? 2 : 1), error))
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(study_json(study), error);
    if (flags_value(call, FLAG_CSV)) {
        cli_warn(verdict_caveats(call->arena, study));
        return cli_print_csv(study_figures(call->arena, study), error);
    }
    Page page = cli_page(call->arena);
    study_words(&page, study);
    return cli_print(&page, error);
}

/* Each --set holds for both versions, and each --with comes after them. */
static const Scenario *load_changed(const Call *call, Error *error)
{
    const char *name = flags_value(call, FLAG_WITH_SCENARIO), *variant = flags_value(call, FLAG_WITH_VARIANT);
    const Strings *with = &call->flags[FLAG_WITH];
    if (!name && !variant && !with->count && !flags_value(call, FLAG_INDEPENDENT)) {
        (void)fail(error, "Say what to try, with --with KEY=VALUE, --with-variant NAME or --with-scenario SCENARIO.");
        return NULL;
    }
    Call second = *call;
    second.operand = name ? name : call->operand;
    if (name || variant)
        second.flags[FLAG_VARIANT] = call->flags[FLAG_WITH_VARIANT];
    second.flags[FLAG_SET] = (Strings){0};
    for (const Strings *const *given = (const Strings *[]){&call->flags[FLAG_SET], with, NULL}; *given; given++)
        for (int i = 0; i < (*given)->count; i++)
            vector_add(call->arena, &second.flags[FLAG_SET], (*given)->at[i]);
    const Scenario *changed = cli_scenario(&second, error);
    /* The loader knows every change as a --set. */
    for (int i = 0; !changed && i < with->count; i++) {
        const char *blamed = arena_format(call->arena, "--set %.100s", with->at[i]);
        if (strncmp(error->message, blamed, strlen(blamed)) == 0)
            (void)fail(error, "--with%s", error->message + strlen("--set"));
    }
    return changed;
}

static bool run_compare(const Call *call, Error *error)
{
    const Scenario *scenario = cli_scenario(call, error), *changed = scenario ? load_changed(call, error) : NULL;
    Study *study = changed && compare_check(scenario, changed, error) ? read_study(call, scenario, error) : NULL;
    if (!study)
        return false;
    study_ask_comparison(study, changed, flags_value(call, FLAG_INDEPENDENT));
    return play_and_print(call, study, error);
}

/* The second operand, KEY or KEY=VALUES, in its two parts. */
static const char *read_setting(const Call *call, const char **values)
{
    size_t length = strcspn(call->second, "=");
    *values = call->second + length + (call->second[length] == '=');
    return arena_copy(call->arena, call->second, length);
}

static bool run_sweep(const Call *call, Error *error)
{
    const char *values, *setting = read_setting(call, &values);
    Study *study = read_study(call, cli_scenario(call, error), error);
    return study && study_ask_sweep(study, setting, values, error) && play_and_print(call, study, error);
}

static bool run_balance(const Call *call, Error *error)
{
    const char *values, *setting = read_setting(call, &values), *target = flags_value(call, FLAG_TARGET);
    Study *study = read_study(call, cli_scenario(call, error), error);
    return study && study_ask_balance(study, setting, values, target, error) && play_and_print(call, study, error);
}

const Command compare_command = {
    .name = "compare",
    .operand = "SCENARIO",
    .summary = "Find out what a change to the rules does.",
    .more = "It plays the rules with and without the change, on the same dice, for a few seconds' worth of games. Each "
            "--set holds for both versions. Ctrl-C reports on the games so far.",
    .example = "sandtable compare agincourt --with blocking_reach=99",
    .flags =
        STUDY_FLAGS | TAKES(FLAG_WITH) | TAKES(FLAG_WITH_VARIANT) | TAKES(FLAG_WITH_SCENARIO) | TAKES(FLAG_INDEPENDENT),
    .run = run_compare,
};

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
    .run = run_sweep,
};

const Command balance_command = {
    .name = "balance",
    .operand = "SCENARIO KEY",
    .summary = "Find the value of a setting that makes a game fair.",
    .more = "It looks for the value that gives the sides equal chances, or brings one side's wins nearest a --target, "
            "and checks it on fresh dice. KEY=FROM..TO or KEY=A,B,C limits the search. --games is for the "
            "check. Ctrl-C reports on the games so far.",
    .example = "sandtable balance agincourt blocking_reach --side english --target 20%",
    .flags = STUDY_FLAGS | TAKES(FLAG_TARGET),
    .run = run_balance,
};
