/* "Game tonight". */
#include "tonight/tonight.h"

#include "api/jobs/job.h"
#include "api/routes/exchange.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "store/rows.h"

bool route_show_tonight(Exchange *exchange, Error *error)
{
    Collection collection = {exchange->arena};
    return collection_load(&collection, exchange->store, error) &&
           exchange_json(exchange, tonight_choices_json(exchange->arena, &collection, route_own_folder(exchange)));
}

/* It outlasts the request. */
static const char *kept_text(Arena *arena, const json_t *text)
{
    return json_is_string(text) ? arena_string(arena, json_string_value(text)) : NULL;
}

static bool read_kept(Arena *arena, const json_t *body, Recipe *keep, Error *error)
{
    const json_t *parts = json_object_get(body, "keep");
    Recipe earlier;
    if (json_array_size(parts) > 0 && !recipe_from_json(arena, json_object_get(body, "recipe"), &earlier, error))
        return false;
    EACH_ROW (name, parts) {
        int part;
        if (!name_choose(tonight_parts, json_is_string(name) ? json_string_value(name) : "", "a part to keep", &part,
                         error))
            return false;
        recipe_keep(keep, &earlier, part);
    }
    return true;
}

static Evening *dice(Exchange *exchange, Arena *arena, Error *error)
{
    const json_t *body = exchange->body, *armies = json_object_get(body, "armies");
    Wishes wishes = {{kept_text(arena, json_array_get(armies, 0)), kept_text(arena, json_array_get(armies, 1))},
                     kept_text(arena, json_object_get(body, "rules")),
                     kept_text(arena, json_object_get(body, "table")),
                     kept_text(arena, json_object_get(body, "length")),
                     kept_text(arena, json_object_get(body, "mission")),
                     json_is_true(json_object_get(body, "unpainted")),
                     clock_seed() % 1000000};
    Collection collection = {arena};
    Recipe keep = {0};
    if (!route_read_seed(exchange, &wishes.seed, error) || !read_kept(arena, body, &keep, error) ||
        !collection_load(&collection, exchange->store, error))
        return NULL;
    return tonight_dice(arena, wishes, &keep, &collection, route_own_folder(exchange), error);
}

/* With its file and its picture. Null on failure. */
static json_t *evening_json(const Evening *evening, Error *error)
{
    Scenario scenario;
    if (!tonight_scenario(evening, &scenario, error))
        return NULL;
    Arena arena = {0};
    json_t *json = tonight_json(evening);
    json_object_update_new(json, json_pack("{s:s, s:s}", "text", tonight_text(evening), "picture",
                                           route_scenario_picture(&arena, &scenario)));
    arena_free(&arena);
    scenario_free(&scenario);
    return json;
}

/* The game as it was diced is shown at once, and replaced when it has been evened up. */
static void even_up(Job *job)
{
    Error error;
    json_t *json = tonight_even_up(job->evening, &job->plan, &error) ? evening_json(job->evening, &error) : NULL;
    job_publish(job, 1, 1, json ? json : json_pack("{s:s}", "error", error.message));
}

bool route_dice_tonight(Exchange *exchange, Error *error)
{
    Job *job = job_new("tonight", even_up);
    job->plan.threads = threads_cores();
    job->evening = dice(exchange, &job->arena, error);
    json_t *json = job->evening ? evening_json(job->evening, error) : NULL;
    if (!json || json_is_true(json_object_get(json, "own_book"))) {
        job_free(job);
        return json && exchange_json(exchange, json);
    }
    json_t *started = jobs_start(exchange->request->jobs, job, error);
    if (!started) {
        json_decref(json);
        return false;
    }
    json_object_set(json, "job", json_object_get(started, "job"));
    json_decref(started);
    return exchange_json(exchange, json);
}
