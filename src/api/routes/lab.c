/* Starting, watching and stopping the lab's jobs. */
#include "api/jobs/job.h"
#include "api/routes/exchange.h"
#include "lab/playtest/playtest.h"
#include "platform/threads.h"
#include "view/forms.h"

enum { MOST_GAMES = 10000000 };

typedef enum { KIND_SIM, KIND_COMPARE, KIND_SWEEP, KIND_BALANCE, KIND_PLAYTEST } Kind;

static const char *const kind_names[] = {"sim", "compare", "sweep", "balance", "playtest", NULL};

static bool read_game(Exchange *exchange, Scenario *scenario, Error *error)
{
    GameId game;
    if (!exchange_text(exchange, "game", &exchange->names[0], error) || !exchange_find_game(exchange, &game, error) ||
        !game_open(&exchange->game, exchange->store, game, error))
        return false;
    const Scenario *played = &exchange->game.whole;
    const json_t *settings = json_object_get(exchange->body, "settings");
    return settings ? scenario_with_settings(played, settings, scenario, error)
                    : scenario_with_changes(played, NULL, 0, scenario, error);
}

bool route_read_plan(Exchange *exchange, Arena *arena, SimPlan *plan, Error *error)
{
    Scenario *scenario = arena_alloc(arena, sizeof *scenario);
    if (!(json_object_get(exchange->body, "game") ? read_game : route_read_scenario)(exchange, scenario, error))
        return false;
    arena_adopt(arena, &scenario->arena);
    return route_plan_for(exchange, scenario, plan, error);
}

bool route_plan_for(const Exchange *exchange, const Scenario *scenario, SimPlan *plan, Error *error)
{
    Seating seating = {.players = {PLAYER_DRILL, PLAYER_DRILL}};
    *plan = (SimPlan){scenario, .seed = 1, .threads = threads_cores()};
    if (!route_read_seed(exchange, &plan->seed, error) || !route_read_seating(exchange, scenario, &seating, error))
        return false;
    for (int side = 0; side < SIDES; side++) {
        /* A game cannot be stopped half way, and one of search's can take minutes. */
        if (seating.players[side] == PLAYER_YOU || seating.players[side] == PLAYER_SEARCH)
            return fail(error, "Here a side is played by Easy, by Sensible or at random. Strong would take too long.");
        plan->players.at[side] = seating.players[side];
    }
    const json_t *games = json_object_get(exchange->body, "games");
    plan->games = json_integer_value(games);
    return !games || (plan->games >= 1 && plan->games <= MOST_GAMES) ||
           fail(error, "\"games\" is a whole number from 1 to %d.", MOST_GAMES);
}

static bool read_side(const Exchange *exchange, Job *job, Error *error)
{
    const char *side = NULL;
    return exchange_optional_text(exchange, "side", &side, error) &&
           (job->study = study_new(&job->arena, &job->plan, side, error));
}

/* "with" names its rules as the request does, or else gives only the settings that take the place of the job's. */
static bool read_changed(const Exchange *exchange, const Scenario *scenario, Scenario *changed, Error *error)
{
    json_t *with = json_object_get(exchange->body, "with"), *settings = json_object_get(with, "settings");
    if (json_object_get(with, "scenario"))
        return route_read_scenario(&(Exchange){exchange->request, exchange->arena, .body = with}, changed, error);
    return settings ? scenario_with_settings(scenario, settings, changed, error)
                    : fail(error, "The request needs \"with\": the \"settings\" to try, or a \"scenario\".");
}

static bool read_comparison(const Exchange *exchange, Job *job, Error *error)
{
    Scenario *changed = arena_alloc(&job->arena, sizeof *changed);
    if (!read_changed(exchange, job->plan.scenario, changed, error))
        return false;
    arena_adopt(&job->arena, &changed->arena);
    if (!compare_check(job->plan.scenario, changed, error) || !read_side(exchange, job, error))
        return false;
    study_ask_comparison(job->study, changed, json_is_true(json_object_get(exchange->body, "independent")));
    return true;
}

static bool read_question(const Exchange *exchange, Kind kind, Job *job, Error *error)
{
    if (kind == KIND_SIM || kind == KIND_PLAYTEST) {
        if (!job->plan.games)
            job->plan.games = kind == KIND_SIM ? sim_usual_games(&job->plan) : PLAYTEST_USUAL_GAMES;
        return true;
    }
    if (kind == KIND_COMPARE)
        return read_comparison(exchange, job, error);
    const char *setting, *values = "", *target = NULL;
    if (!read_side(exchange, job, error) || !exchange_text(exchange, "setting", &setting, error) ||
        !exchange_optional_text(exchange, "values", &values, error))
        return false;
    if (kind == KIND_SWEEP)
        return study_ask_sweep(job->study, setting, values, error);
    return exchange_optional_text(exchange, "target", &target, error) &&
           study_ask_balance(job->study, setting, values, target, error);
}

bool route_start_job(Exchange *exchange, Error *error)
{
    const char *name;
    int kind;
    if (!exchange_text(exchange, "kind", &name, error) || !name_choose(kind_names, name, "a kind of job", &kind, error))
        return false;
    Job *job = job_new(kind_names[kind], kind == KIND_SIM        ? job_run_sim
                                         : kind == KIND_PLAYTEST ? job_run_playtest
                                                                 : job_run_study);
    if (!route_read_plan(exchange, &job->arena, &job->plan, error) || !read_question(exchange, kind, job, error)) {
        job_free(job);
        return false;
    }
    json_t *json = jobs_start(exchange->request->jobs, job, error);
    exchange->reply.status = HTTP_CREATED;
    return json && exchange_json(exchange, json);
}

static bool look(Exchange *exchange, bool stop, Error *error)
{
    json_t *json = jobs_look(exchange->request->jobs, exchange->names[0], stop);
    if (json)
        return exchange_json(exchange, json);
    exchange->reply.status = HTTP_NOT_FOUND;
    return fail(error, "The lab no longer has those games. Ask again.");
}

bool route_show_job(Exchange *exchange, Error *error)
{
    return look(exchange, false, error);
}

bool route_stop_job(Exchange *exchange, Error *error)
{
    return look(exchange, true, error);
}

bool route_show_subject(Exchange *exchange, Error *error)
{
    const Scenario *whole = &exchange->game.whole;
    json_t *first = game_first_settings(&exchange->game, error);
    return first &&
           exchange_json(exchange, json_pack("{s:i, s:s, s:o, s:o, s:o, s:o}", "revision", exchange->game.now.revision,
                                             "title", game_title(&exchange->game), "sides", forms_sides(whole),
                                             "fields", forms_fields(whole->rules->settings_fields, whole->settings),
                                             "settings", scenario_settings(whole), "first_settings", first));
}
