#include "view/view.h"

#include "cards/showing.h"
#include "scenario/record.h"
#include "umpire/midway.h"

const View *view_for(const Game *game, Viewer viewer, Arena *arena)
{
    View view = {game, viewer, arena, arena_alloc(arena, sizeof(Scene))};
    view.state = view_known(&view, &game->scenario, game->now.state);
    return arena_copy(arena, &view, sizeof view);
}

const View *view_at_table(const Game *game, Arena *arena)
{
    const Scenario *whole = &game->whole;
    bool over = whole->rules->pending(whole->settings, moment_whole_state(&game->now)) == DECIDER_OVER;
    return view_for(game, over ? VIEWER_UMPIRE : moment_onlookers(&game->now), arena);
}

const State *view_known(const View *view, const Scenario *scenario, const State *state)
{
    return rule_set_known_to(scenario->rules, scenario->settings, state, view->viewer, view->arena);
}

Play view_play(const View *view)
{
    Play play = moment_play(&view->game->whole, &view->game->now);
    play.state = (State *)view->state;
    return play;
}

static void add_tallies(const Game *game, Scene *scene)
{
    json_t *tallies = game_tallies(game), *value;
    const char *name;
    if (json_object_size(tallies) > 0)
        scene_panel(scene, "Tallies");
    json_object_foreach (tallies, name, value)
        scene_row(scene, arena_string(scene->arena, name),
                  arena_format(scene->arena, "%d", (int)json_integer_value(value)));
    json_decref(tallies);
}

const Scene *view_scene(const View *view)
{
    const Game *game = view->game;
    const Scenario *played = &game->scenario;
    const Moment *now = &game->now;
    Scene *scene = view->scene;
    if (scene->arena)
        return scene;
    const State *state =
        played->rules->campaign ? view_known(view, played, moment_shown_state(played, now, view->arena)) : view->state;
    *scene = rule_set_scene(played->rules, played->settings, state, view->arena);
    const State *midway = midway_position(&game->whole, now, view->arena);
    if (midway != now->state)
        scene->pieces = rule_set_scene_offering(played->rules, played->settings, view_known(view, played, midway), NULL,
                                                0, view->arena)
                            .pieces;
    int decider = played->rules->pending(played->settings, now->state);
    if (now->shown.name || house_is_busy(moment_house(now)) || (decider >= 0 && !(view->viewer >> decider & 1)))
        scene->orders.count = scene->extras.count = 0;
    if (now->shown.name)
        scene->prompt = arena_format(view->arena, "House rule, %s: %s", now->shown.name, now->shown.text);
    if (now->battle.outer)
        scene->status = arena_format(view->arena, "Battle at %s. %s", view_battle_in_hand(view).place, scene->status);
    add_tallies(game, scene);
    house_mark_pieces(moment_house(now), played, scene);
    house_add_panel(moment_house(now), played, scene);
    return scene;
}

Scene view_whole_scene(const View *view)
{
    const Scenario *whole = &view->game->whole;
    Scene scene = rule_set_scene_offering(
        whole->rules, whole->settings,
        view_known(view, whole, moment_shown_state(whole, &view->game->now, view->arena)), NULL, 0, view->arena);
    house_mark_pieces(&view->game->now.house, whole, &scene);
    return scene;
}

Scene view_scene_in_words(const View *view, bool whole)
{
    const Game *game = view->game;
    const Scenario *scenario = whole ? &game->whole : &game->scenario;
    Scene scene = rule_set_scene_in_words(
        scenario->rules, scenario->settings,
        whole ? view_known(view, scenario, moment_whole_state(&game->now)) : view->state, view->arena);
    house_mark_pieces(whole ? &game->now.house : moment_house(&game->now), scenario, &scene);
    return scene;
}

json_t *view_position(const View *view)
{
    const Scenario *played = &view->game->scenario;
    return record_to_json(played->rules->state_fields, played->settings, view->state);
}

Scene view_offering(const View *view, Order order)
{
    const Scenario *played = &view->game->scenario;
    return rule_set_scene_offering(played->rules, played->settings, view->state, &order, 1, view->arena);
}

Battle view_battle_in_hand(const View *view)
{
    return moment_battle(&view->game->whole, &view->game->now, view->arena);
}

const Question *view_question(const View *view)
{
    return game_waiting(view->game) == WAITING_THROW ? &view->game->now.tape.wanted : NULL;
}

const ShownCard *view_card(const View *view)
{
    return game_waiting(view->game) == WAITING_CARD ? &view->game->now.shown : NULL;
}
