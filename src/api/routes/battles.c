/* A campaign's battles, their casualties, and the stories of those who fought. None of these makes a step. */
#include "api/routes/exchange.h"
#include "store/rows.h"
#include "umpire/casualties.h"
#include "view/briefing.h"
#include "view/forms.h"
#include "view/stories.h"

bool route_show_briefing(Exchange *exchange, Error *error)
{
    const Game *game = &exchange->game;
    if (!game_has_battle(game, error))
        return false;
    const Scenario *inner = scenario_battle_rules(&game->whole).scenario;
    Scene scene = briefing_scene(exchange_view(exchange));
    Sheet sheet = briefing_sheet(exchange_view(exchange));
    return exchange_json(exchange,
                         json_pack("{s:s, s:o, s:o, s:o}", "title", scene.status, "scene",
                                   scene_json(inner ? inner : &game->whole, &scene, NULL, exchange_grounds(exchange)),
                                   "parts", forms_sheet(&sheet), "armies", game_armies(game)));
}

bool route_draw_briefing(Exchange *exchange, Error *error)
{
    return game_has_battle(&exchange->game, error) &&
           exchange_send(exchange, SVG_TYPE, briefing_picture(exchange_view(exchange)).text);
}

bool route_list_battles(Exchange *exchange, Error *error)
{
    json_t *battles = view_battles(exchange_view(exchange), error);
    return battles && exchange_json(exchange, json_pack("{s:o}", "battles", battles));
}

bool route_list_stories(Exchange *exchange, Error *error)
{
    json_t *stories = view_stories(exchange_view(exchange), error);
    return stories && exchange_json(exchange, json_pack("{s:o}", "stories", stories));
}

bool route_show_casualties(Exchange *exchange, Error *error)
{
    (void)error;
    const Game *game = &exchange->game;
    return exchange_json(
        exchange, json_pack("{s:i, s:o*}", "first", game->now.battle.first, "casualties", casualties_in_hand(game)));
}

bool route_amend_casualties(Exchange *exchange, Error *error)
{
    const json_t *words;
    return exchange_object(exchange, "casualties", &words, error) &&
           casualties_amend(&exchange->game, whole_in(exchange->body, "first"), words, error) &&
           exchange_json(exchange, json_object());
}
