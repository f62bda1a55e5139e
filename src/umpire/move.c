#include "umpire/move.h"

#include "store/collection.h"
#include "store/rows.h"
#include "umpire/save/saved.h"

static bool save(Game *game, const Run *run, Error *error)
{
    if (json_array_size(run->steps) == 0)
        return true;
    if (!store_begin(game->store, error))
        return false;
    bool added = (!run->header || store_add_game(game->store, run->header, &game->id, error)) &&
                 store_add_steps(game->store, game->id, run->steps, error);
    EACH_ROW (step, run->steps)
        if (added && json_object_get(json_object_get(step, "settled"), "book"))
            added = store_count_battle(game->store, game->id, json_object_get(step, "settled"), error);
    return store_end(game->store, added, error);
}

void move_adopt(Game *game, Run *run)
{
    Game old = *game;
    game->step = json_incref(run->step);
    game->steps = json_incref(run->steps);
    game->events = json_array();
    EACH_ROW (step, run->steps)
        json_array_extend(game->events, json_object_get(step, "events"));
    json_decref(old.step);
    json_decref(old.steps);
    json_decref(old.events);
    game->arena = run->arena;
    run->arena = old.arena;
    if (run->revised.rules) {
        game->whole = run->revised;
        run->revised = old.whole;
    }
    game->now = run->now;
    game->scenario = *moment_scenario(&game->whole, &game->now);
    game->scenario.arena = (Arena){0};
    game->scenario.credit = game->whole.credit;
    game->cue = run->cue;
}

bool move_finish(Game *game, Run *run, bool going_well, Error *error)
{
    run->thinking = game->thinking;
    bool done = going_well &&
                (!game->read_only || fail(error, "This is a look back. Branch from this step to play on from it.")) &&
                run_on(run, error) && save(game, run, error);
    if (done)
        move_adopt(game, run);
    run_free(run);
    return done;
}

static bool read_scenario(const Game *game, const json_t *step, Run *run, Error *error)
{
    if (run->whole->rules && saved_settings_from(step) == run->now.settings_from)
        return true;
    Scenario scenario;
    Error cause;
    if (!saved_scenario(game->store, game->id, step, &scenario, &cause))
        return fail_system(error, "Cannot open game %lld. %s", (long long)game->id, cause.message);
    run_revise(run, &scenario);
    return true;
}

bool move_read(const Game *game, json_t *step, Run *run, Error *error)
{
    json_decref(run->step);
    run->step = step;
    if (!step || !read_scenario(game, step, run, error))
        return false;
    Error cause;
    if (!format_read_step(run->whole, step, run->arena, &run->now, &cause))
        return fail_damaged(error, "Game %lld is damaged. %s To save all that is sound, export it.",
                            (long long)game->id, cause.message);
    run_focus(run);
    return true;
}

/* Every move starts from the saved step, so that playing tests saving. */
bool move_begin(const Game *game, Run *run, Error *error)
{
    *run = run_new(&game->whole, game->now.settings_from);
    return move_read(game, json_incref(game->step), run, error);
}
