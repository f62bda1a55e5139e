/* Looking at a game. Nothing here changes it. */
#include "api/routes/exchange.h"
#include "base/number.h"
#include "players/odds.h"
#include "scenario/fold.h"
#include "scenario/record.h"
#include "terminal/review.h"
#include "umpire/battle.h"
#include "view/advice.h"
#include "view/forms.h"
#include "view/position.h"
#include "view/recap.h"
#include "view/scene.h"

#include <limits.h>

static json_t *scene_json(const Exchange *exchange)
{
    Scene scene = game_scene(&exchange->game, exchange->arena);
    return view_scene(&exchange->game.scenario, &scene, json_object_get(exchange->game.step, "events"),
                      exchange_query(exchange, "ground"));
}

static json_t *seating_json(const Game *game)
{
    const Seating *seating = &game->now.seating;
    json_t *players = json_object(), *dice = json_object();
    for (int i = 0; i < SIDES; i++) {
        const char *id = scenario_side(&game->scenario, i).id;
        json_object_set_new(players, id, json_string(player_names[seating->players[i]]));
        json_object_set_new(dice, id, json_string(dice_names[seating->own_dice[i]]));
    }
    return json_pack("{s:o, s:o, s:s, s:b, s:i}", "players", players, "dice", dice, "battles",
                     battles_names[seating->battles], "real_table", seating->real_table, "playouts", seating->playouts);
}

static bool gather_step(void *steps, json_t *step, Error *error)
{
    (void)error;
    json_array_append_new(steps,
                          json_pack("{s:O, s:O*, s:O}", "revision", json_object_get(step, "revision"), "back_to",
                                    json_object_get(step, "back_to"), "events", json_object_get(step, "events")));
    return true;
}

static json_t *log_of(Store *store, GameId game, int first, int last, Error *error)
{
    json_t *steps = json_array();
    if (store_skim_steps(store, game, greater(first, 1), last, gather_step, steps, error))
        return steps;
    json_decref(steps);
    return NULL;
}

json_t *route_game_json(const Exchange *exchange, int since, Error *error)
{
    const Game *game = &exchange->game;
    const Undo *undo = &game->now.undo;
    json_t *steps = log_of(game->store, game->id, since + 1, game->now.revision, error);
    if (!steps)
        return NULL;
    json_t *json = answer_game(game, game->events);
    json_object_update_new(
        json, json_pack("{s:o, s:o, s:o, s:o, s:b, s:{s:s?, s:b, s:b}}", "scene", scene_json(exchange), "steps", steps,
                        "sides", forms_sides(&game->scenario), "seating", seating_json(game), "has_battles",
                        game->whole.rules->campaign != NULL, "undo", "order", undo->before_order ? undo->what : NULL,
                        "take_back", undo->thrown, "throw", undo->before_throw > 0));
    return json;
}

bool route_show_game(Exchange *exchange, Error *error)
{
    int since = 0, latest = exchange->game.now.revision;
    if (!exchange_number(exchange, "since", &since, error) || !exchange_number(exchange, "latest", &latest, error))
        return false;
    if (since == exchange->game.now.revision)
        return exchange_json(exchange, json_pack("{s:b}", "unchanged", true));
    json_t *recap = since ? NULL : recap_of(&exchange->game, error);
    json_t *json =
        since || recap ? route_game_json(exchange, greater(since, exchange->game.now.revision - latest), error) : NULL;
    if (recap)
        json_object_set_new(json, "recap", recap);
    return json && exchange_json(exchange, json);
}

bool route_show_log(Exchange *exchange, Error *error)
{
    GameId id;
    int from = 1, to = INT_MAX;
    if (!exchange_find_game(exchange, &id, error) || !exchange_number(exchange, "from", &from, error) ||
        !exchange_number(exchange, "to", &to, error))
        return false;
    json_t *steps = log_of(exchange->store, id, from, to, error);
    return steps && exchange_json(exchange, json_pack("{s:o}", "steps", steps));
}

bool route_show_step(Exchange *exchange, Error *error)
{
    GameId id;
    int revision;
    const char *rest = exchange->names[1];
    if (!number_scan(&rest, &revision) || *rest)
        return fail(error, "\"%.60s\" is not a revision.", exchange->names[1]);
    return exchange_find_game(exchange, &id, error) &&
           game_open_at(&exchange->game, exchange->store, id, revision, error) &&
           exchange_json(exchange, json_pack("{s:i, s:O, s:o, s:o}", "revision", revision, "events",
                                             json_object_get(exchange->game.step, "events"), "position",
                                             record_to_json(exchange->game.scenario.rules->state_fields,
                                                            exchange->game.scenario.settings, exchange->game.now.state),
                                             "scene", scene_json(exchange)));
}

bool route_show_rules(Exchange *exchange, Error *error)
{
    (void)error;
    return exchange_json(exchange, forms_rules_sheet(&exchange->game.scenario, game_is_in_battle(&exchange->game)));
}

bool route_show_fields(Exchange *exchange, Error *error)
{
    const RuleSet *rules = exchange->game.whole.rules;
    const Settings *settings = exchange->game.whole.settings;
    const Scenario *played = &exchange->game.scenario;
    json_t *first = game_first_settings(&exchange->game, error);
    return first && exchange_json(exchange, json_pack("{s:o, s:o, s:o, s:o}", "settings",
                                                      record_to_json(rules->settings_fields, settings, settings),
                                                      "first_settings", first, "settings_fields",
                                                      forms_fields(rules->settings_fields, settings), "position_fields",
                                                      forms_fields(played->rules->state_fields, played->settings)));
}

bool route_show_dice(Exchange *exchange, Error *error)
{
    json_t *rows = game_dice_thrown(&exchange->game, error);
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        json_object_set_new(row, "remark", json_string(review_remark(exchange->arena, row)));
    return rows && exchange_json(exchange, json_pack("{s:o}", "dice", rows));
}

bool route_advise(Exchange *exchange, Error *error)
{
    int playouts = 0;
    return exchange_count(exchange, "playouts", MOST_PLAYOUTS, &playouts, error) &&
           exchange_json(exchange, advice_json(&exchange->game, playouts));
}

/* An illegal order is an answer here, and not a failure: a client asks about many while a piece is dragged. */
bool route_preview(Exchange *exchange, Error *error)
{
    const Game *game = &exchange->game;
    const RuleSet *rules = game->scenario.rules;
    const Settings *settings = game->scenario.settings;
    const char *text = exchange_query(exchange, "order");
    if (!text)
        return fail(error, "The request needs \"order\".");
    Order order;
    Error refusal = {.message = "The game is not waiting for an order."};
    if ((game_waiting(game) != WAITING_ORDER && game_waiting(game) != WAITING_BATTLE) ||
        !order_read(rules->verbs, settings, fold(exchange->arena, text), &order, &refusal) ||
        !rules->check_order(settings, game->now.state, order, &refusal))
        return exchange_json(exchange, json_pack("{s:b, s:s}", "legal", false, "reason", refusal.message));
    Scene scene = rule_set_scene_offering(rules, settings, game->now.state, &order, 1, exchange->arena);
    json_t *json = view_order(&game->scenario, &scene, &scene.orders.at[0]);
    Odds odds = odds_of_order(exchange->arena, rules, settings, game->now.state, order);
    json_object_set_new(json, "legal", json_true());
    json_object_update_new(json, answer_odds(&odds));
    return exchange_json(exchange, json);
}
