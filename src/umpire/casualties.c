#include "umpire/casualties.h"

#include "store/photos.h"
#include "store/rows.h"
#include "umpire/battle.h"
#include "umpire/move.h"
#include "umpire/typed.h"

#include <stdio.h>

/* The header has each battle's amendments under its first revision. */
typedef struct {
    char text[16];
} Key;

static Key key_of(int first)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%d", first);
    return key;
}

json_t *casualties_amendments(Store *store, GameId game, Error *error)
{
    return store_header_part(store, game, HEADER_CASUALTIES, error);
}

json_t *casualties_as_amended(const json_t *noted, int first, const json_t *amendments)
{
    json_t *casualties = json_is_object(noted) ? json_deep_copy(noted) : json_object(), *words;
    const char *side;
    Key key = key_of(first);
    json_object_foreach (json_object_get(amendments, key.text), side, words) {
        if (json_string_length(words) > 0)
            json_object_set(casualties, side, words);
        else
            json_object_del(casualties, side);
    }
    if (json_object_size(casualties) > 0)
        return casualties;
    json_decref(casualties);
    return NULL;
}

json_t *casualties_in_hand(const Game *game)
{
    json_t *noted = format_casualties(&game->whole, &game->now.battle),
           *amendments = casualties_amendments(game->store, game->id, NULL),
           *casualties = casualties_as_amended(noted, game->now.battle.first, amendments);
    json_decref(noted);
    json_decref(amendments);
    return casualties;
}

bool casualties_update(const Game *game, json_t *battles, Error *error)
{
    json_t *amendments = casualties_amendments(game->store, game->id, error), *battle;
    size_t index;
    json_array_foreach (battles, index, battle) {
        json_t *lost =
            casualties_as_amended(json_object_get(battle, "casualties"), whole_in(battle, "first"), amendments);
        if (lost)
            json_object_set_new(battle, "casualties", lost);
        else
            json_object_del(battle, "casualties");
    }
    bool read = amendments != NULL;
    json_decref(amendments);
    return read;
}

/* A side that is left out is left null. */
static bool read_words(const Scenario *whole, const json_t *typed, Arena *arena, const char *words[SIDES], Error *error)
{
    size_t known = 0;
    for (int side = 0; side < SIDES; side++) {
        const char *text = json_string_value(json_object_get(typed, scenario_side(whole, side).id));
        words[side] = text ? typed_words(arena, text, "list of casualties", LONGEST_CAPTION, error) : NULL;
        if (text && !words[side])
            return false;
        known += text != NULL;
    }
    return known == json_object_size(typed) || fail(error, "Casualties are words, for \"%s\" or \"%s\".",
                                                    scenario_side(whole, 0).id, scenario_side(whole, 1).id);
}

static bool save_amendment(const Game *game, int first, const char *const words[SIDES], Error *error)
{
    if (!store_begin(game->store, error))
        return false;
    json_t *amendments = casualties_amendments(game->store, game->id, error), *battle = json_object();
    Key key = key_of(first);
    json_object_update(battle, json_object_get(amendments, key.text));
    for (int side = 0; side < SIDES; side++)
        if (words[side])
            json_object_set_new(battle, scenario_side(&game->whole, side).id, json_string(words[side]));
    json_object_set_new(amendments, key.text, battle);
    bool saved = amendments && store_set_header_part(game->store, game->id, HEADER_CASUALTIES, amendments, error);
    json_decref(amendments);
    return store_end(game->store, saved, error);
}

static bool check_battle(const Game *game, int first, Error *error)
{
    if (first > 0 && first == game->now.battle.first)
        return true;
    json_t *battles = game_past_battles(game, error);
    if (!battles)
        return false;
    bool found = false;
    EACH_ROW (battle, battles)
        found |= whole_in(battle, "first") == first;
    json_decref(battles);
    return found || fail(error, "No battle came about at step %d, or it has been taken back.", first);
}

bool casualties_amend(const Game *game, int first, const json_t *words, Error *error)
{
    Arena arena = {0};
    const char *read[SIDES];
    bool amended = check_battle(game, first, error) && read_words(&game->whole, words, &arena, read, error) &&
                   save_amendment(game, first, read, error);
    arena_free(&arena);
    return amended;
}

static void record_casualties(Run *run)
{
    Text text = text_new(run->arena);
    for (int side = 0; side < SIDES; side++)
        if (run->now.battle.casualties[side])
            text_format(&text, "%s%s: %s", text.length ? "; " : "", scenario_side(run->whole, side).name,
                        run->now.battle.casualties[side]);
    run_note(run, "casualties", "Casualties at %s. %s", moment_battle(run->whole, &run->now, run->arena).place,
             text.length ? text.data : "None are noted.");
    run_record(run, "note", NULL);
}

static bool note(Run *run, const json_t *typed, Error *error)
{
    const char *words[SIDES];
    if (!read_words(run->whole, typed, run->arena, words, error))
        return false;
    bool changed = false;
    for (int side = 0; side < SIDES; side++) {
        const char **kept = &run->now.battle.casualties[side];
        if (!words[side])
            continue;
        changed |= strcmp(words[side], *kept ? *kept : "") != 0;
        *kept = *words[side] ? words[side] : NULL;
    }
    if (changed)
        record_casualties(run);
    return true;
}

/* An earlier amendment would hide what is noted now, so it is brought up to date too. */
bool casualties_note(Game *game, const json_t *words, Error *error)
{
    int first = game->now.battle.first;
    json_t *amendments = casualties_amendments(game->store, game->id, error);
    Run run;
    bool sound =
        move_begin(game, &run, error) && amendments && game_has_battle(game, error) && note(&run, words, error);
    bool noted = move_finish(game, &run, sound, error) &&
                 (!json_object_get(amendments, key_of(first).text) || casualties_amend(game, first, words, error));
    json_decref(amendments);
    return noted;
}
