#include "view/position.h"

#include "scenario/record.h"
#include "scenario/rulebook/rulebook.h"
#include "umpire/battle.h"
#include "view/forms.h"
#include "view/generals.h"
#include "view/ledger.h"
#include "view/odds.h"
#include "view/pending_battle.h"
#include "view/prompt.h"
#include "view/stories.h"
#include "view/throws.h"

#include <inttypes.h>

static json_t *waiting_for_order(const View *view)
{
    const Game *game = view->game;
    const Scene *scene = view_scene(view);
    const Scenario *scenario = &game->scenario;
    json_t *orders = json_array();
    int decider = scenario->rules->pending(scenario->settings, game->now.state);
    bool battle = decider == DECIDER_BATTLE;
    Offers offers = {0};
    if (battle && !battle_own_quick(scenario->rules, scenario->settings, game->now.state, &(Order){0}))
        vector_add(view->arena, &offers, pending_battle_quick(view));
    EACH (const SceneOrder, one, scene->orders)
        vector_add(view->arena, &offers, prompt_offer(view, one));
    EACH (const Offer, offer, offers)
        json_array_append_new(orders, json_string(offer->order));
    return json_pack("{s:s, s:o, s:s, s:o*, s:o, s:o}", "for", battle ? "battle" : "order", "side",
                     format_side(scenario, decider), "prompt", scene->prompt, "battle",
                     battle ? pending_battle_json(view) : NULL, "orders", orders, "offers", offers_json(&offers));
}

static json_t *waiting_for_ok(const View *view)
{
    return json_pack("{s:s, s:n, s:s, s:o, s:[s]}", "for", "house_rule", "side", "prompt", view_scene(view)->prompt,
                     "card", format_shown_card(view_card(view)), "orders", "ok");
}

static json_t *battle_on_screen(const View *view)
{
    const Game *game = view->game;
    const Scenario *whole = &game->whole;
    const Handover *battle = &game->now.battle;
    int number = game->now.house.battles + 1;
    return json_pack("{s:o, s:{s:i, s:s, s:i, s:b, s:s, s:o}}", "child",
                     json_sprintf("%" PRId64 ".%d", game->id, number), "battle", "number", number, "place",
                     view_battle_in_hand(view).place, "first", battle->first, "joined", battle->joined, "status",
                     view_whole_scene(view).status, "position",
                     record_to_json(whole->rules->state_fields, whole->settings, battle->outer));
}

json_t *position_json(const View *view, json_t *events)
{
    const Game *game = view->game;
    Waiting what = game_waiting(game);
    json_t *waiting = what == WAITING_NOTHING ? json_null()
                      : what == WAITING_CARD  ? waiting_for_ok(view)
                      : what == WAITING_THROW ? throws_json(view)
                                              : waiting_for_order(view);
    json_t *answer =
        json_pack("{s:o, s:i, s:s, s:s, s:o, s:o, s:o, s:o}", "game", json_sprintf("%" PRId64, game->id), "revision",
                  game->now.revision, "title", game_title(game), "status", view_scene(view)->status, "events",
                  events ? events : json_array(), "position", view_position(view), "waiting", waiting, "result",
                  format_result(&game->whole, moment_whole_state(&game->now)));
    if (game->now.battle.outer)
        json_object_update_new(answer, battle_on_screen(view));
    if (cards_count(&game->whole) + cards_count(&game->scenario) > 0)
        json_object_set_new(answer, "tallies", game_tallies(game));
    return answer;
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

static json_t *undo_json(const Undo *undo)
{
    const char *words = undo->before_order ? undo->what : NULL;
    return json_pack("{s:s?, s:s?, s:b, s:b}", "order", words && undo->order ? undo->order : words, "words", words,
                     "take_back", undo->thrown, "throw", undo->before_throw > 0);
}

json_t *position_client_json(const View *view, int since, Grounds grounds, Error *error)
{
    const Game *game = view->game;
    json_t *steps = view_log(view, since + 1, game->now.revision, error);
    if (!steps)
        return NULL;
    json_t *json = position_json(view, view_news(view));
    json_object_update_new(
        json, json_pack("{s:o, s:o, s:o, s:o, s:b, s:o}", "scene",
                        scene_json(&game->scenario, view_scene(view), view_step_events(view), grounds), "steps", steps,
                        "sides", forms_sides(&game->scenario), "seating", seating_json(game), "has_battles",
                        game->whole.rules->campaign != NULL, "undo", undo_json(&game->now.undo)));
    json_object_set_new(json, "has_stories", json_boolean(stories_are_kept(view)));
    json_object_set_new(json, "on_rulebook", json_boolean(rulebook_tree(game->whole.rules)));
    json_object_update_new(json, json_pack("{s:o*}", "generals", generals_json(view)));
    if (game->scenario.rules->clerk)
        json_object_set_new(json, "own_book", ledger_json(view));
    if (view_question(view))
        json_object_set_new(json_object_get(json, "waiting"), "next", throws_to_follow(view));
    return json;
}

json_t *position_step_json(const View *view, Grounds grounds)
{
    return json_pack("{s:i, s:o, s:o, s:o}", "revision", view->game->now.revision, "events", view_step_events(view),
                     "position", view_position(view), "scene",
                     scene_json(&view->game->scenario, view_scene(view), view_step_events(view), grounds));
}
