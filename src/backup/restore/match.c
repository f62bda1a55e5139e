/* Games have no names that last from one device to another, so they are known by what is in them. Two are the same game
 * if they began alike, last branched at the same step, and one's steps are the first of the other's. An imported copy
 * is the same by that test and yet a game of its own, so each game here stands for no more than one in the backup. */
#include "backup/restore/restore.h"
#include "store/rows.h"

#include <stdlib.h>

/* Whether `whole` is the same game as `part`, at the same step or a later one. */
static bool goes_on_from(const Fingerprint *whole, const Fingerprint *part)
{
    return whole->history && part->history && whole->fork == part->fork && whole->steps >= part->steps &&
           whole->history[part->steps - 1] == part->history[part->steps - 1];
}

/* How many photos and edits one inventory has that the other lacks. `other` may be null. */
static int extras_beyond(const json_t *one, const json_t *other)
{
    Amounts beyond = inventory_beyond(one, other);
    return (int)(beyond.of[KEPT_PHOTOS] + beyond.of[KEPT_EDITS]);
}

/* Of those here that are free and are as far on or, if `behind`, less far, takes the one that is most like it. */
static void choose(Restore *restore, GameThere *game, bool behind)
{
    enum { KEYS = 5 };
    int best[KEYS] = {0};
    const Fingerprint *there = &game->print;
    EACH_ROW (place, game->kin) {
        GameHere *candidate = likeness_game_at(restore, place);
        const Fingerprint *here = &candidate->print;
        if (candidate->match || !(behind ? goes_on_from(there, here) : goes_on_from(here, there)))
            continue;
        int keys[KEYS] = {behind ? -here->steps : 0, extras_beyond(game->inventory, candidate->inventory), here->steps,
                          extras_beyond(candidate->inventory, game->inventory), candidate->id != game->number};
        if (!game->match || ranks_before(keys, best, KEYS)) {
            game->match = candidate;
            memcpy(best, keys, sizeof best);
        }
    }
    if (game->match)
        game->match->match = game;
}

static bool has_all_of(const GameHere *here, const GameThere *there)
{
    if (!goes_on_from(&here->print, &there->print))
        return false;
    json_t *wanted = inventory_without_words(there->inventory), *had = inventory_without_words(here->inventory);
    Amounts lacking = inventory_beyond(wanted, had);
    json_decref(wanted);
    json_decref(had);
    return amounts_total(&lacking) == 0;
}

static void pair(GameHere *here, GameThere *game)
{
    here->match = game;
    if (game)
        game->match = here;
}

/* Finds it a game here that has all of it, if need be by finding such another for the one that is paired with that. */
static bool find_room(Restore *restore, GameThere *game, bool *tried)
{
    EACH_ROW (place, game->kin) {
        GameHere *here = likeness_game_at(restore, place);
        if (tried[place_index] || !has_all_of(here, game))
            continue;
        tried[place_index] = true;
        if (!here->match || find_room(restore, here->match, tried)) {
            pair(here, game);
            return true;
        }
    }
    return false;
}

/* Copies may have been paired so that one seems to lack a photo that another has. If there is a way to pair them all
 * that leaves nothing to add, that is taken. So a second restore is sure to add nothing. */
static void reconsider(Restore *restore, const json_t *kin)
{
    Arena arena = {0};
    VECTOR(GameThere *) before = {0}, unsettled = {0};
    EACH_ROW (place, kin) {
        GameHere *here = likeness_game_at(restore, place);
        vector_add(&arena, &before, here->match);
        if (here->match && !has_all_of(here, here->match)) {
            vector_add(&arena, &unsettled, here->match);
            here->match = NULL;
        }
    }
    bool settled = true;
    for (int i = 0; settled && i < unsettled.count; i++)
        settled = find_room(restore, unsettled.at[i], arena_alloc(&arena, json_array_size(kin) * sizeof(bool)));
    for (int i = 0; !settled && i < before.count; i++)
        pair(likeness_game_at(restore, json_array_get(kin, (size_t)i)), before.at[i]);
    arena_free(&arena);
}

typedef struct {
    int keys[3];
    GameThere *game;
} Turn;

static int compare_turns(const void *left, const void *right)
{
    const Turn *a = left, *b = right;
    return ranks_before(b->keys, a->keys, COUNT_OF(a->keys)) - ranks_before(a->keys, b->keys, COUNT_OF(a->keys));
}

/* Those with most in them choose first, since whatever will do for one of those will do for its earlier selves. */
void match_games(Restore *restore)
{
    VECTOR(Turn) turns = {0};
    EACH (GameThere, game, restore->games)
        vector_add(restore->arena, &turns,
                   (Turn){{-game->print.steps, -extras_beyond(game->inventory, NULL), turns.count}, game});
    if (turns.count > 1)
        qsort(turns.at, (size_t)turns.count, sizeof *turns.at, compare_turns);
    EACH (const Turn, turn, turns)
        choose(restore, turn->game, false);
    const char *origin;
    json_t *kin;
    json_object_foreach (restore->by_origin, origin, kin)
        reconsider(restore, kin);
    EACH (const Turn, turn, turns)
        if (!turn->game->match)
            choose(restore, turn->game, true);
}

/* On the way back, the game here is the one that the backup has as a restored copy, and the other is the stranger. */
int match_copy_number(const Restore *restore, const GameThere *game)
{
    bool parted = false;
    int highest = 0;
    EACH_ROW (place, game->kin) {
        const GameHere *here = likeness_game_at(restore, place);
        if (here->print.fork != game->print.fork)
            continue;
        parted |= !here->match || (here->match->print.copy != here->print.copy && here->print.copy == game->print.copy);
        highest = greater(highest, here->print.copy);
    }
    if (!parted)
        return 0;
    for (const GameThere *earlier = restore->games.at; earlier < game; earlier++)
        if (!earlier->match && earlier->print.fork == game->print.fork && earlier->kin == game->kin)
            highest++;
    return highest + 1;
}
