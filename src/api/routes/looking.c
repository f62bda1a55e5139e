/* Looking at a game. Nothing here changes it. */
#include "api/routes/exchange.h"
#include "base/number.h"
#include "view/advice.h"
#include "view/forms.h"
#include "view/hindrances.h"
#include "view/odds.h"
#include "view/position.h"
#include "view/rounds.h"
#include "view/setting_out.h"

#include <limits.h>

bool route_show_game(Exchange *exchange, Error *error)
{
    int since = 0, latest = exchange->game.now.revision;
    if (!exchange_number(exchange, "since", &since, error) || !exchange_number(exchange, "latest", &latest, error))
        return false;
    if (since == exchange->game.now.revision)
        return exchange_json(exchange, json_pack("{s:b}", "unchanged", true));
    const View *view = exchange_view(exchange);
    json_t *recap = since ? NULL : view_recap(view, true, error);
    json_t *json = since || recap ? position_client_json(view, greater(since, view->game->now.revision - latest),
                                                         exchange_grounds(exchange), error)
                                  : NULL;
    if (recap)
        json_object_set_new(json, "recap", recap);
    return json && exchange_json(exchange, json);
}

bool route_show_log(Exchange *exchange, Error *error)
{
    int from = 1, to = INT_MAX;
    if (!exchange_number(exchange, "from", &from, error) || !exchange_number(exchange, "to", &to, error))
        return false;
    json_t *steps = view_log(exchange_view(exchange), from, to, error);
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
           exchange_json(exchange, position_step_json(exchange_view(exchange), exchange_grounds(exchange)));
}

bool route_show_chores(Exchange *exchange, Error *error)
{
    int since = 0;
    Round round;
    return exchange_number(exchange, "since", &since, error) &&
           round_after(exchange_view(exchange), since, exchange_query(exchange, "all"), &round, error) &&
           exchange_json(exchange, round_json(&round));
}

bool route_show_hindrances(Exchange *exchange, Error *error)
{
    const char *piece = exchange_query(exchange, "piece"), *aim = exchange_query(exchange, "at");
    if (!piece || !aim)
        return fail(error, "The request needs \"piece\" and \"at\".");
    Strings reasons = hindrances_of(exchange_view(exchange), piece, aim);
    return exchange_json(exchange, json_pack("{s:o}", "reasons", json_strings(reasons.at, reasons.count)));
}

bool route_show_recap(Exchange *exchange, Error *error)
{
    json_t *recap = view_recap(exchange_view(exchange), false, error);
    return recap && exchange_json(exchange, json_pack("{s:o}", "recap", recap));
}

bool route_show_setting_out(Exchange *exchange, Error *error)
{
    int revision = exchange->game.now.revision;
    Game then;
    if (!exchange_number(exchange, "revision", &revision, error) ||
        !game_open_at(&then, exchange->store, exchange->game.id, revision, error))
        return false;
    const View *view = view_at_table(&then, exchange->arena);
    Sheet sheet = setting_out_sheet(view);
    json_t *json = json_pack("{s:i, s:s, s:o}", "revision", revision, "status", view_scene(view)->status, "parts",
                             forms_sheet(&sheet));
    game_close(&then);
    return exchange_json(exchange, json);
}

bool route_show_rules(Exchange *exchange, Error *error)
{
    (void)error;
    return exchange_json(exchange, forms_rules_sheet(exchange_view(exchange)));
}

bool route_show_fields(Exchange *exchange, Error *error)
{
    const RuleSet *rules = exchange->game.whole.rules;
    const Settings *settings = exchange->game.whole.settings;
    json_t *first = game_first_settings(&exchange->game, error);
    return first &&
           exchange_json(exchange, json_pack("{s:o, s:o, s:o, s:o}", "settings",
                                             scenario_settings(&exchange->game.whole), "first_settings", first,
                                             "settings_fields", forms_fields(rules->settings_fields, settings),
                                             "position_fields", forms_position_fields(exchange_view(exchange))));
}

bool route_show_cards(Exchange *exchange, Error *error)
{
    (void)error;
    const Game *game = &exchange->game;
    json_t *playable = json_array();
    for (int i = 0; i < cards_count(&game->whole); i++)
        if (!when_has_unit(cards_at(&game->whole, i)->when))
            json_array_append_new(playable, json_string(cards_at(&game->whole, i)->name.text));
    return exchange_json(exchange,
                         json_pack("{s:o, s:o, s:o, s:o}", "cards", cards_to_json(&game->whole), "fields",
                                   forms_cards(&game->whole), "tallies", game_tallies(game), "playable", playable));
}

bool route_show_dice(Exchange *exchange, Error *error)
{
    json_t *rows = view_dice(exchange_view(exchange), error);
    return rows && exchange_json(exchange, json_pack("{s:o}", "dice", rows));
}

bool route_advise(Exchange *exchange, Error *error)
{
    int playouts = 0;
    return exchange_count(exchange, "playouts", MOST_PLAYOUTS, &playouts, error) &&
           exchange_json(exchange, advice_json(exchange_view(exchange), playouts));
}

bool route_preview(Exchange *exchange, Error *error)
{
    const char *text = exchange_query(exchange, "order");
    return text ? exchange_json(exchange, odds_preview(exchange_view(exchange), text))
                : fail(error, "The request needs \"order\".");
}
