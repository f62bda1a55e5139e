/* Adding the backup's games, and carrying on those that have gone further there. */
#include "backup/restore/restore.h"
#include "store/bulk.h"
#include "store/rows.h"

/* One game, read again. */
typedef struct {
    GameThere *game;
    Store *store;
    GameId id;
} Fetched;

static json_t *number_json(GameId game)
{
    return json_sprintf("%lld", (long long)game);
}

/* As Home lists it. */
static const char *title_of(Arena *arena, const Fetched *fetched)
{
    json_t *listed = store_game(fetched->store, fetched->id, NULL);
    const char *title = arena_string(arena, text_in(listed, "title"));
    json_decref(listed);
    return title;
}

/* A `copy` of 0 is none. */
static bool set_copy(const Fetched *fetched, int copy, Error *error)
{
    json_t *part = json_pack("{s:o*}", "copy", copy ? json_integer(copy) : NULL);
    bool set = store_set_header_part(fetched->store, fetched->id, HEADER_RESTORED, part, error);
    json_decref(part);
    return set;
}

static void count_whole(Amounts *amounts, const GameThere *game)
{
    Amounts whole = inventory_beyond(game->inventory, NULL);
    for (Kept kind = 0; kind < KEPT_KINDS; kind++)
        amounts->of[kind] += kind == KEPT_STEPS ? 0 : whole.of[kind];
}

static bool add(Restore *restore, const Fetched *fetched, bool keeps_number, Error *error)
{
    GameThere *game = fetched->game;
    int copy = match_copy_number(restore, game);
    if ((copy && !set_copy(fetched, copy, error)) ||
        !bulk_copy_as(fetched->store, fetched->id, restore->store, keeps_number ? game->number : 0, &game->id, error))
        return false;
    game->moved = true;
    count_whole(&restore->added, game);
    if (copy) {
        json_array_append_new(restore->parted, number_json(game->id));
        remark(&restore->differences.games,
               "A game has gone one way here and another in the backup, so both are kept. The backup's is listed as "
               "\"%s\".",
               title_of(restore->arena, fetched));
    }
    return true;
}

static bool carry_on(Restore *restore, const Fetched *fetched, const char *title, Error *error)
{
    GameThere *game = fetched->game;
    int before = game->match->print.steps, after = game->print.steps;
    if (!bulk_extend(fetched->store, fetched->id, before, restore->store, game->id, error)) {
        if (error->kind == ERROR_CONFLICT)
            error_set(error, ERROR_CONFLICT, NULL, "\"%s\" has just been played in another window.", title);
        return false;
    }
    game->moved = true;
    json_array_append_new(restore->carried_on, number_json(game->id));
    remark(&restore->progress, "\"%s\" had gone further in the backup, and is carried on here by %s step%s.", title,
           text_counted(restore->arena, after - before), plural(after - before));
    return true;
}

static bool update(Restore *restore, const Fetched *fetched, bool further, Error *error)
{
    const GameHere *here = fetched->game->match;
    if (!set_copy(fetched, here->print.copy, error))
        return false;
    const char *title = title_of(restore->arena, fetched);
    return (!further || carry_on(restore, fetched, title, error)) &&
           restore_extras(restore, fetched->store, fetched->id, here->id, title, error);
}

static bool restore_game(Restore *restore, GameThere *game, bool keeps_number, Error *error)
{
    const GameHere *here = game->match;
    bool further = here && game->print.steps > here->print.steps;
    game->id = here ? here->id : 0;
    if (here && !further && game->print.edits == here->print.edits && game->print.photos == here->print.photos) {
        count_whole(&restore->already_here, game);
        return true;
    }
    restore->already_here.of[KEPT_GAMES] += here && !further;
    Fetched fetched = {game};
    fetched.store = restore_fetch_game(restore, game, &fetched.id, error);
    bool done = fetched.store &&
                (here ? update(restore, &fetched, further, error) : add(restore, &fetched, keeps_number, error));
    store_close(fetched.store);
    return done;
}

/* A branch's name has its parent's number, so the numbers are kept where no other game has ever had them. */
bool restore_games(Restore *restore, Error *error)
{
    bool unused;
    if (!survey_is_unused(restore->store, &unused, error))
        return false;
    match_games(restore);
    EACH (GameThere, game, restore->games) {
        if (!restore_game(restore, game, unused, error))
            return false;
        inventory_add_as(restore->inventory, game->inventory, game->id);
    }
    return restore_order(restore, error);
}
