/* One game of a lab's run, played again. Nothing is kept between requests, so each gives a stretch of positions. */
#include "lab/replay.h"

#include "api/routes/exchange.h"

enum { STRETCH = 16 };

/* Leaves the game open in `store`. */
static bool replay(Exchange *exchange, Store *store, Game *game, Error *error)
{
    json_int_t number = json_integer_value(json_object_get(exchange->body, "number"));
    if (number < 1)
        return fail(error, "The request needs \"number\": which game it is, from 1.");
    SimPlan plan;
    return route_read_plan(exchange, exchange->arena, &plan, error) &&
           replay_game(game, store, &plan, number - 1, NULL, error);
}

/* Each ground is given once. */
static bool add_scenes(const Game *game, Grounds grounds, int first, json_t *scenes, Error *error)
{
    for (int revision = first; revision < first + STRETCH && revision <= game->now.revision; revision++) {
        Game then;
        if (!game_open_at(&then, game->store, game->id, revision, error))
            return false;
        Arena arena = {0};
        const View *view = view_at_table(&then, &arena);
        Scene scene = view_whole_scene(view);
        json_t *json = scene_json(&then.scenario, &scene, view_step_events(view), grounds);
        grounds.known = json_string_value(json_object_get(json, "ground_key"));
        json_array_append_new(scenes, json);
        arena_free(&arena);
        game_close(&then);
    }
    return true;
}

static bool add_events(void *context, json_t *step, Error *error)
{
    (void)error;
    json_array_append(context, json_object_get(step, "events"));
    return true;
}

static bool show_stretch(Exchange *exchange, const Game *game, Error *error)
{
    const json_t *given = json_object_get(exchange->body, "from");
    json_int_t from = given ? json_integer_value(given) : 1;
    if (from < 1 || from > game->now.revision)
        return fail(error, "\"from\" is a step from 1 to %d.", game->now.revision);
    json_t *json = json_pack("{s:I, s:[], s:[]}", "from", from, "events", "scenes");
    if (view_each_step(view_at_table(game, exchange->arena), 1, game->now.revision, add_events,
                       json_object_get(json, "events"), error) &&
        add_scenes(game, (Grounds){NULL, &exchange->ground}, (int)from, json_object_get(json, "scenes"), error))
        return exchange_json(exchange, json);
    json_decref(json);
    return false;
}

bool route_show_replay(Exchange *exchange, Error *error)
{
    Store *store = store_open_in_memory(error);
    Game game;
    bool shown = store && replay(exchange, store, &game, error);
    if (shown) {
        shown = show_stretch(exchange, &game, error);
        game_close(&game);
    }
    store_close(store);
    return shown;
}

bool route_keep_replay(Exchange *exchange, Error *error)
{
    Game game;
    if (!replay(exchange, exchange->store, &game, error))
        return false;
    GameId id = game.id;
    game_close(&game);
    return route_created(exchange, id);
}
