/* Starting, watching and stopping the lab's jobs. */
#include "api/jobs/job.h"
#include "platform/threads.h"
#include "view/forms.h"

/* Each is defined in the file of its name in api/jobs, as NAME_job. */
#define KINDS(X) X(sim) X(compare) X(sweep) X(balance) X(playtest)

#define DECLARE(name) extern const JobKind name##_job;
#define ADDRESS(name) &name##_job,
#define NAME(name) #name,

KINDS(DECLARE)

static const JobKind *const kinds[] = {KINDS(ADDRESS)};
static const char *const kind_names[] = {KINDS(NAME) NULL};

enum { MOST_GAMES = 10000000 };

/* Leaves the game open, for a kind that wants more of it. */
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

static bool read_plan(const Exchange *exchange, Job *job, Error *error)
{
    Seating seating = {.players = {PLAYER_DRILL, PLAYER_DRILL}};
    SimPlan *plan = &job->plan;
    *plan = (SimPlan){&job->scenario, .seed = 1, .threads = threads_cores()};
    if (!route_read_seed(exchange, &plan->seed, error) ||
        !route_read_seating(exchange, &job->scenario, &seating, error))
        return false;
    for (int side = 0; side < SIDES; side++) {
        /* A game cannot be stopped half way, and one of search's can take minutes. */
        if (seating.players[side] == PLAYER_YOU || seating.players[side] == PLAYER_SEARCH)
            return fail(error, "Here the players are drill, novice or random. For search, use the command line.");
        plan->players.at[side] = seating.players[side];
    }
    const json_t *games = json_object_get(exchange->body, "games");
    plan->games = games ? json_integer_value(games) : sim_usual_games(&job->scenario, &plan->players);
    return (plan->games >= 1 && plan->games <= MOST_GAMES) ||
           fail(error, "\"games\" is a whole number from 1 to %d.", MOST_GAMES);
}

bool route_read_job(Exchange *exchange, Job *job, Error *error)
{
    Scenario scenario;
    if (!(json_object_get(exchange->body, "game") ? read_game : route_read_scenario)(exchange, &scenario, error))
        return false;
    job->scenario = scenario;
    return read_plan(exchange, job, error) && (!job->kind->read || job->kind->read(job, exchange, error));
}

bool route_start_job(Exchange *exchange, Error *error)
{
    const char *name;
    int kind;
    if (!exchange_text(exchange, "kind", &name, error) || !name_choose(kind_names, name, "a kind of job", &kind, error))
        return false;
    Job *job = job_new(kinds[kind]);
    if (!route_read_job(exchange, job, error)) {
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
