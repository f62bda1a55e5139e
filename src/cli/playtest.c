#include "cli/batch.h"
#include "cli/picture.h"
#include "lab/playtest/report.h"
#include "lab/replay.h"
#include "view/position.h"

#include <ctype.h>

/* Null if it was stopped before any game had ended. */
static const Playtest *play(SimPlan plan, Arena *arena, Error *error)
{
    Playtest *playtest = arena_alloc(arena, sizeof *playtest);
    batch_begin(&plan);
    playtest_run(&plan, playtest);
    return batch_end(playtest->totals.games, error) ? playtest : NULL;
}

/* The number, from 1, of the game that --watch names. Only a name needs the playtest to be run. */
static bool find_game(const Call *call, const SimPlan *plan, uint64_t *number, Error *error)
{
    const char *typed = flags_value(call, FLAG_WATCH);
    if (isdigit((unsigned char)*typed))
        return flags_number(call, FLAG_WATCH, 1, INT64_MAX, number, error);
    const Scenario *scenario = plan->scenario;
    const char *names[] = {
        "typical", "shortest", "longest", scenario_side(scenario, 0).id, scenario_side(scenario, 1).id, NULL};
    int named = name_find(names, typed);
    if (named < 0)
        return fail(error, "--watch takes a game's number, typical, shortest, longest, %s or %s, not \"%.60s\".",
                    names[3], names[4], typed);
    const Playtest *playtest = play(*plan, call->arena, error);
    if (!playtest)
        return false;
    Example games[] = {playtest_typical(playtest), playtest->shortest, playtest->longest, playtest->biggest[0],
                       playtest->biggest[1]};
    *number = (uint64_t)games[named].number + 1;
    return games[named].found || fail(error, "There is nothing to watch: none of these games %s%s.",
                                      named < 3 ? "ended" : "was won by ", named < 3 ? "" : names[named]);
}

static bool print_game(const View *view, Error *error)
{
    json_t *events = view_history(view, view->game->now.revision, error);
    return events && cli_print_json(position_json(view, events), error);
}

static bool watch(const Call *call, const SimPlan *plan, Error *error)
{
    if (flags_value(call, FLAG_CSV) || flags_value(call, FLAG_OUTPUT))
        return fail(error, "--watch shows one game, so it does not go with --csv or -o.");
    uint64_t number = 1;
    Store *store = find_game(call, plan, &number, error) ? store_open_in_memory(error) : NULL;
    Game game;
    bool done = store && replay_game(&game, store, plan, (int64_t)number - 1, &cli_thinking, error);
    if (done) {
        done = flags_value(call, FLAG_JSON) ? print_game(view_at_table(&game, call->arena), error)
                                            : stepper_run(call, &game, error);
        game_close(&game);
    }
    store_close(store);
    return done;
}

static bool print_report(const Call *call, const SimPlan *plan, const Playtest *playtest, const Scene *scene,
                         Error *error)
{
    json_t *report = playtest_json(plan, playtest);
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(report, error);
    Page page = cli_page(call->arena);
    if (flags_value(call, FLAG_CSV))
        text_add(&page.text, playtest_csv(call->arena, report));
    else
        playtest_words(&page, plan, report, scene);
    json_decref(report);
    return cli_print(&page, error);
}

static bool test(const Call *call, const SimPlan *plan, Error *error)
{
    const Scenario *scenario = plan->scenario;
    bool draws = flags_value(call, FLAG_OUTPUT);
    if (draws && !output_path(call))
        return fail(error, "The report goes to standard output, so -o needs a file for the heat map.");
    if (draws && playtest_scene(call->arena, plan, arena_alloc(call->arena, sizeof(Playtest))).board == BOARD_NONE)
        return fail(error, "%s has no board, so there is no heat map for -o to draw.", scenario->title);
    const Playtest *playtest = picture_check_format(output_path(call), error) ? play(*plan, call->arena, error) : NULL;
    if (!playtest)
        return false;
    Scene scene = playtest_scene(call->arena, plan, playtest);
    SvgFile map = draws ? svg_file(call->arena, &scene, scenario->title, scenario->credit) : (SvgFile){0};
    return print_report(call, plan, playtest, &scene, error) &&
           (!draws || picture_write(call->arena, output_path(call), &map, error));
}

static bool run(const Call *call, Error *error)
{
    const Scenario *scenario = cli_scenario(call, error);
    SimPlan plan;
    return scenario && batch_read_plan(call, scenario, PLAYTEST_USUAL_GAMES, &plan, error) &&
           (flags_value(call, FLAG_WATCH) ? watch : test)(call, &plan, error);
}

const Command playtest_command = {
    .name = "playtest",
    .operand = "SCENARIO",
    .summary = "Report on a scenario: wins, length, units, idle rules and a heat map.",
    .more = "Unless you say otherwise it plays 1,000 games from seed 1, with drill players and quick battles. With -o "
            "it also draws the heat map, as .svg, .png or .pdf. Ctrl-C reports on the games so far.",
    .example = "sandtable playtest little-pucksey -o heat.svg",
    .flags = BATCH_FLAGS | TAKES(FLAG_OUTPUT) | TAKES(FLAG_WATCH),
    .run = run,
};
