/* A kit to print, for a scenario or a game. */
#include "print/print.h"

#include "api/routes/exchange.h"
#include "base/number.h"
#include "draw/html.h"

#include <string.h>

static json_t *plan_json(const Printing *printing)
{
    const Scene *scene = &printing->scene;
    json_t *parts = json_array();
    for (int part = 0; part < PRINT_PARTS; part++)
        if (printing->parts >> part & 1)
            json_array_append_new(parts, json_string(print_part_names[part]));
    json_t *plan =
        json_pack("{s:s, s:o, s:s}", "title", printing->title, "parts", parts, "board", board_names[scene->board]);
    if (scene->board != BOARD_NONE)
        json_object_update_new(plan, json_pack("{s:s, s:i, s:b}", "scale",
                                               tiling_text(printing->arena, scene, printing->tiling), "tiles",
                                               printing->tiling.columns * printing->tiling.rows, "has_true_size",
                                               tiling_true_size(scene) > 0));
    return plan;
}

/* The page itself if the path asks for it, and otherwise what it would hold. */
static bool answer(Exchange *exchange, Printing printing, Error *error)
{
    if (!print_choose(&printing, exchange_query(exchange, "parts"), exchange_query(exchange, "scale"), error))
        return false;
    if (strcmp(strrchr(exchange->request->path, '/'), "/print.html") != 0)
        return exchange_json(exchange, plan_json(&printing));
    return exchange_send(exchange, HTML_TYPE, print_html(&printing));
}

/* An address is too short for all of a scenario's settings, so it has only those that differ. */
static bool take_settings(const char *text, Scenario *scenario, Error *error)
{
    json_t *given = json_loads(text, JSON_REJECT_DUPLICATES, NULL), *settings = scenario_settings(scenario);
    Scenario changed;
    bool done = (json_object_update(settings, given) == 0 || fail(error, "\"settings\" must be a JSON object.")) &&
                scenario_with_settings(scenario, settings, &changed, error);
    json_decref(given);
    json_decref(settings);
    if (done) {
        scenario_free(scenario);
        *scenario = changed;
    }
    return done;
}

bool route_print_scenario(Exchange *exchange, Error *error)
{
    const char *settings = exchange_query(exchange, "settings"), *typed_seed = exchange_query(exchange, "seed");
    uint64_t seed = 1;
    if (typed_seed && !number_read_unsigned(typed_seed, &seed))
        return fail(error, "A seed is a whole number, and \"%.60s\" is not.", typed_seed);
    Scenario scenario;
    if (!route_load_scenario(exchange, exchange->names[0], exchange_query(exchange, "variant"), &scenario, error))
        return false;
    bool done = (!settings || take_settings(settings, &scenario, error)) &&
                answer(exchange, print_scenario(exchange->arena, &scenario, seed), error);
    scenario_free(&scenario);
    return done;
}

bool route_print_game(Exchange *exchange, Error *error)
{
    return answer(exchange, print_game(exchange_view(exchange)), error);
}
