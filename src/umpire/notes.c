/* What a player may do at any time, and undo passes over: notes, the game's name, and the seating. */
#include "umpire/move.h"
#include "umpire/typed.h"

#include <string.h>

enum { LONGEST_NOTE = 2000 };

static bool note(const Game *game, Run *run, const void *typed, Error *error)
{
    (void)game;
    const char *text = typed_words(run->arena, typed, "note", LONGEST_NOTE, error);
    if (!text)
        return false;
    if (!*text)
        return fail(error, "A note needs some words, as in \"note The bridge is down\".");
    run_note(run, "note", arena_format(run->arena, "Note: %s", text));
    run_record(run, "note", NULL);
    return true;
}

bool game_note(Game *game, const char *text, Error *error)
{
    return move_make(game, note, text, error);
}

static bool rename_game(const Game *game, Run *run, const void *typed, Error *error)
{
    const char *name = typed_words(run->arena, typed, "name", LONGEST_GAME_NAME, error);
    if (!name)
        return false;
    const char *title = *name ? name : game->whole.title;
    if (strcmp(title, game_title(game)) == 0)
        return true;
    run->now.name = name;
    run_note(run, "rename", arena_format(run->arena, "This game is now called \"%s\".", title));
    run_record(run, "rename", NULL);
    return true;
}

bool game_rename(Game *game, const char *name, Error *error)
{
    return move_make(game, rename_game, name, error);
}

static bool reseat(const Game *game, Run *run, const void *wanted, Error *error)
{
    (void)error;
    const Seating *before = &game->now.seating, *after = wanted;
    for (int side = 0; side < SIDES; side++) {
        const char *name = scenario_side(&game->scenario, side).name;
        if (after->players[side] != before->players[side])
            run_note(run, "seating",
                     arena_format(run->arena, "%s: now played by %s.", name, player_names[after->players[side]]));
        if (after->own_dice[side] != before->own_dice[side])
            run_note(run, "seating",
                     arena_format(run->arena, "%s: now on %s dice.", name,
                                  after->own_dice[side] ? "your own" : "automatic"));
    }
    if (after->battles != before->battles)
        run_note(run, "seating", arena_format(run->arena, "Battles: now \"%s\".", battles_names[after->battles]));
    if (after->real_table != before->real_table)
        run_note(run, "seating", after->real_table ? "Now playing on a real table." : "Now playing on the screen.");
    if (after->playouts != before->playouts)
        run_note(run, "seating",
                 after->playouts ? arena_format(run->arena, "Search: now %d playouts a decision.", after->playouts)
                                 : "Search: now by the clock.");
    if (after->battles != before->battles && !run->now.battle.outer && !run->now.unfinished)
        run->now.battle.how = BATTLES_ASK;
    run->now.seating = *after;
    if (json_array_size(run->events) > 0)
        run_record(run, "seating", NULL);
    return true;
}

bool game_reseat(Game *game, Seating seating, Error *error)
{
    return move_make(game, reseat, &seating, error);
}
