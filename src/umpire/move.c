#include "umpire/move.h"

#include "umpire/save/saved.h"

enum { LONGEST_REMINDER = 200 };

static bool save(Game *game, const json_t *header, const json_t *steps, Error *error)
{
    if (json_array_size(steps) == 0)
        return true;
    if (!store_begin(game->store, error))
        return false;
    bool added = (!header || store_add_game(game->store, header, &game->id, error)) &&
                 store_add_steps(game->store, game->id, steps, error);
    return store_end(game->store, added, error);
}

void move_adopt(Game *game, Run *run)
{
    Game old = *game;
    game->step = json_incref(run->step);
    game->steps = json_incref(run->steps);
    game->events = json_array();
    size_t index;
    json_t *step;
    json_array_foreach (run->steps, index, step)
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

bool move_finish(Game *game, Run *run, bool going_well, const json_t *header, Error *error)
{
    run->thinking = game->thinking;
    bool done = going_well &&
                (!game->read_only || fail(error, "This is a look back. Branch from this step to play on from it.")) &&
                run_on(run, error) && save(game, header, run->steps, error);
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
    if (!step || !read_scenario(game, step, run, error))
        return false;
    json_decref(run->step);
    run->step = json_incref(step);
    Error cause;
    if (!format_read_step(run->whole, step, run->arena, &run->now, &cause))
        return fail_damaged(error, "Game %lld is damaged. %s To save all that is sound, export it.",
                            (long long)game->id, cause.message);
    run_focus(run);
    return true;
}

/* Every move starts from the saved step, so that playing tests saving. */
bool move_make(Game *game, Move *move, const void *how, Error *error)
{
    Run run = run_new(&game->whole, game->now.settings_from);
    return move_finish(game, &run, move_read(game, game->step, &run, error) && move(game, &run, how, error), NULL,
                       error);
}

void move_mark_for_undo(Run *run, const char *what)
{
    Moment *now = &run->now;
    now->undo =
        (Undo){now->revision, text_shortened(run->arena, what, LONGEST_REMINDER), false, now->undo.before_throw};
}

bool move_between_orders(const Run *run, Error *error)
{
    return !run->now.unfinished || fail(error, "Finish this throw first, or \"undo\" the order.");
}
