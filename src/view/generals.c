#include "view/generals.h"

#include "store/rows.h"

static bool has_general(const Scenario *played, const State *state, int side)
{
    return played->rules->general && played->rules->general->is_present(played->settings, state, side);
}

static bool is_over(const Game *game)
{
    return game->whole.rules->pending(game->whole.settings, moment_whole_state(&game->now)) == DECIDER_OVER;
}

static bool is_between_battles(const Game *game)
{
    return game->whole.rules->campaign && !game->now.battle.outer;
}

int generals_open_until(const View *view, int side)
{
    const Game *game = view->game;
    if (view->viewer >> side & 1 || is_over(game) || is_between_battles(game) || text_in_is(game->step, "kind", "peek"))
        return game->now.revision;
    return game->now.battle.outer ? game->now.battle.first - 1 : 0;
}

bool generals_tell(const Past *past, const Frame *frame, int side, Arena *arena, GeneralTold *told)
{
    const Scenario *played = moment_scenario(frame->whole, &frame->moment);
    return frame->moment.revision <= past->generals_open[side] && played->rules->general &&
           played->rules->general->tell(played->settings, frame->truth, side, arena, told);
}

static bool any_general(const View *view, bool secret)
{
    const Game *game = view->game;
    for (int side = 0; side < SIDES; side++)
        if (has_general(&game->scenario, game->now.state, side) &&
            (!secret || generals_open_until(view, side) < game->now.revision))
            return true;
    return false;
}

bool generals_are_secret(const View *view)
{
    return any_general(view, true);
}

bool generals_peek(Game *game, const View *view, Error *error)
{
    if (generals_are_secret(view))
        return game_peek(game, error);
    if (is_between_battles(game))
        return generals_latest_field(view) ||
               fail(error, "There is no plan to see. Only a battle on the screen has a general.");
    if (!game->scenario.rules->general)
        return fail(error, "There is no plan to see. Only a land battle has a general.");
    return any_general(view, false) ||
           fail(error, "There is no plan to see. A side has a general once an Easy, Sensible or Strong opponent has "
                       "made its first move.");
}

static int field_of_last_battle(const Game *game)
{
    json_t *step = game->now.last_battle ? store_step(game->store, game->id, game->now.last_battle, &(Error){0}) : NULL;
    int field = whole_in(json_object_get(step, "settled"), "field");
    json_decref(step);
    return field > 0 && field < game->now.revision ? field : 0;
}

int generals_latest_field(const View *view)
{
    return is_between_battles(view->game) ? field_of_last_battle(view->game) : view->game->now.revision;
}

static bool had_general(const View *view, int field)
{
    Game then;
    if (!game_open_at(&then, view->game->store, view->game->id, field, &(Error){0}))
        return false;
    bool had = any_general(view_for(&then, view->viewer, view->arena), false);
    game_close(&then);
    return had;
}

int generals_fresh_field(const View *view)
{
    const Game *game = view->game;
    if (!game->whole.rules->campaign)
        return is_over(game) && any_general(view, false) ? game->now.revision : 0;
    int field = game->now.last_battle > game->now.undo.before_order ? field_of_last_battle(game) : 0;
    return field && had_general(view, field) ? field : 0;
}

bool generals_are_news(const View *view)
{
    const Game *game = view->game;
    return !game->whole.rules->campaign ||
           game->now.revision - (int)json_array_size(game->steps) < game->now.last_battle;
}

json_t *generals_json(const View *view)
{
    int field = generals_fresh_field(view);
    if (!field && !any_general(view, false))
        return NULL;
    return json_pack("{s:b, s:o*}", "secret", generals_are_secret(view), "field", field ? json_integer(field) : NULL);
}
