/* What a player may do at any time, and undo passes over: notes, peeks, the game's name, and the seating. */
#include "umpire/move.h"
#include "umpire/typed.h"

#include <string.h>

enum { LONGEST_NOTE = 2000 };

bool game_note(Game *game, const char *text, Error *error)
{
    Run run;
    const char *line = move_begin(game, &run, error) ? typed_words(run.arena, text, "note", LONGEST_NOTE, error) : NULL;
    bool sound = line && (*line || fail_typing(error, "Try \"note The bridge is down\".", "A note needs some words."));
    if (sound) {
        run_note(&run, "note", "Note: %s", line);
        run_record(&run, "note", NULL);
    }
    return move_finish(game, &run, sound, error);
}

bool game_peek(Game *game, Error *error)
{
    Run run;
    bool begun = move_begin(game, &run, error);
    if (begun) {
        run_note(&run, "peek", "You peeked at the enemy general's plan.");
        run_record(&run, "peek", NULL);
    }
    return move_finish(game, &run, begun, error);
}

/* Once the player has named it, it needs no other telling apart. */
static bool drop_restored(const Game *game, Error *error)
{
    json_t *part = store_header_part(game->store, game->id, HEADER_RESTORED, error);
    bool done =
        part &&
        (json_object_size(part) == 0 ||
         (json_object_clear(part) == 0 && store_set_header_part(game->store, game->id, HEADER_RESTORED, part, error)));
    json_decref(part);
    return done;
}

bool game_rename(Game *game, const char *name, Error *error)
{
    Run run;
    name = move_begin(game, &run, error) ? typed_words(run.arena, name, "name", LONGEST_GAME_NAME, error) : NULL;
    const char *title = name && *name ? name : game->whole.title;
    if (name && strcmp(title, game_title(game)) != 0) {
        run.now.name = name;
        run_note(&run, "rename", "This game is now called \"%s\".", title);
        run_record(&run, "rename", NULL);
    }
    return move_finish(game, &run, name != NULL, error) && drop_restored(game, error);
}

static void reseat(Run *run, const Seating *after)
{
    const Seating *before = &run->now.seating;
    for (int side = 0; side < SIDES; side++) {
        const char *name = scenario_side(run->scenario, side).name;
        if (after->players[side] != before->players[side])
            run_note(run, "seating", "%s: now played by %s.", name, player_titles[after->players[side]]);
        if (after->own_dice[side] != before->own_dice[side])
            run_note(run, "seating", "%s: now on %s.", name, dice_titles[after->own_dice[side]]);
    }
    if (after->battles != before->battles)
        run_note(run, "seating", "Battles are now %s.", battles_titles[after->battles]);
    if (after->real_table != before->real_table)
        run_note(run, "seating", "Now playing on %s.", after->real_table ? "a real table" : "the screen");
    if (after->playouts != before->playouts)
        run_note(run, "seating", "The Strong opponent now %s.",
                 after->playouts ? arena_format(run->arena, "plays %d trial game%s for each decision", after->playouts,
                                                plural(after->playouts))
                                 : "thinks by the clock");
    if (after->battles != before->battles && !run->now.battle.outer && !run->now.unfinished)
        run->now.battle.how = BATTLES_ASK;
    run->now.seating = *after;
    if (json_array_size(run->events) > 0)
        run_record(run, "seating", NULL);
}

bool game_reseat(Game *game, Seating seating, Error *error)
{
    Run run;
    bool begun = move_begin(game, &run, error);
    if (begun)
        reseat(&run, &seating);
    return move_finish(game, &run, begun, error);
}
