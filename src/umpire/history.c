/* A game's past: its first settings, its earlier steps, and branches from them. */
#include "store/bulk.h"
#include "umpire/move.h"
#include "umpire/save/saved.h"

#include <string.h>

bool game_first_scenario(const Game *game, Scenario *first, Error *error)
{
    return saved_scenario(game->store, game->id, NULL, first, error);
}

json_t *game_first_settings(const Game *game, Error *error)
{
    Scenario first;
    if (!game_first_scenario(game, &first, error))
        return NULL;
    json_t *settings = scenario_settings(&game->whole), *earliest = scenario_settings(&first);
    json_object_update_existing(settings, earliest);
    json_decref(earliest);
    scenario_free(&first);
    return settings;
}

static bool read_at(const Game *game, int revision, Run *run, Error *error)
{
    int last;
    if (!store_last_revision(game->store, game->id, &last, error))
        return false;
    if (revision < 1 || revision > last)
        return fail(error, "Game %lld has no step %d: its steps run from 1 to %d.", (long long)game->id, revision,
                    last);
    return move_read(game, store_step(game->store, game->id, revision, error), run, error);
}

bool game_open_at(Game *game, Store *store, GameId id, int revision, Error *error)
{
    *game = (Game){.store = store, .id = id, .read_only = true};
    Run run = run_new(&game->whole, 0);
    bool read = read_at(game, revision, &run, error);
    if (read) {
        run_recall_question(&run);
        move_adopt(game, &run);
        json_array_extend(game->events, json_object_get(game->step, "events"));
    }
    run_free(&run);
    return read;
}

/* A branch of a branch says only where it last forked. */
static const char *branch_name(Arena *arena, const Game *parent, int revision)
{
    static const char fork[] = " (from game ";
    const char *ending = arena_format(arena, "%s%lld, step %d)", fork, (long long)parent->id, revision);
    char *title = arena_string(arena, game_title(parent)), *earlier = strstr(title, fork);
    if (earlier)
        *earlier = '\0';
    return arena_format(arena, "%s%s", text_shortened(arena, title, LONGEST_GAME_NAME - strlen(ending)), ending);
}

bool game_branch(const Game *game, int revision, GameId *branch, Error *error)
{
    Run run = run_new(&game->whole, game->now.settings_from);
    bool done = read_at(game, revision, &run, error);
    if (done) {
        run.thinking = game->thinking;
        run.now.name = branch_name(run.arena, game, revision);
        run_note(&run, "branch", "Branched from game %lld at step %d.", (long long)game->id, revision);
        run_record(&run, "branch", NULL);
        done = run_on(&run, error) && bulk_branch(game->store, game->id, revision, run.steps, branch, error);
    }
    run_free(&run);
    return done;
}
