/* Reading what tells one game from another. */
#include "backup/restore/restore.h"
#include "store/rows.h"

#include <inttypes.h>

static const char *origin_of(Arena *arena, const Fingerprint *print)
{
    return arena_format(arena, "%" PRIx64, print->origin);
}

/* Under the number 0, so that any two can be compared. */
static bool take_inventory(Store *store, GameId id, json_t **inventory, Error *error)
{
    json_t *numbered = json_object();
    bool read = inventory_add_games(numbered, store, (GameRange){id, id}, error);
    *inventory = json_object();
    inventory_add_as(*inventory, numbered, 0);
    json_decref(numbered);
    return read;
}

/* A game here that cannot be read matches nothing, so the backup's sound copy is added beside it. */
static bool is_damage(const Error *error)
{
    return error->kind == ERROR_DAMAGED || error->kind == ERROR_INPUT;
}

bool likeness_look_here(Restore *restore, Error *error)
{
    json_t *games = survey_order(restore->store, error);
    bool going = games != NULL;
    for (size_t i = 0; going && i < json_array_size(games); i++) {
        GameHere here = {json_integer_value(json_array_get(games, i))};
        if (!fingerprint_header(restore->store, here.id, &here.print, error)) {
            going = is_damage(error);
            continue;
        }
        const char *origin = origin_of(restore->arena, &here.print);
        if (!json_object_get(restore->by_origin, origin))
            json_object_set_new(restore->by_origin, origin, json_array());
        json_array_append_new(json_object_get(restore->by_origin, origin), json_integer(restore->games_here.count));
        vector_add(restore->arena, &restore->games_here, here);
    }
    json_decref(games);
    return going;
}

GameHere *likeness_game_at(const Restore *restore, const json_t *place)
{
    return &restore->games_here.at[json_integer_value(place)];
}

static bool study_here(Restore *restore, GameHere *here, Error *error)
{
    return here->inventory ||
           (take_inventory(restore->store, here->id, &here->inventory, error) &&
            fingerprint_contents(restore->store, here->id, restore->arena, &here->print, error)) ||
           is_damage(error);
}

bool likeness_study(Restore *restore, Store *store, GameId id, GameThere *game, Error *error)
{
    json_t *listed = store_game(store, id, error);
    game->played = arena_string(restore->arena, text_in(listed, "played"));
    game->print.steps = whole_in(listed, "revision");
    bool going = listed && fingerprint_header(store, id, &game->print, error) &&
                 take_inventory(store, id, &game->inventory, error);
    json_decref(listed);
    game->kin = json_object_get(restore->by_origin, origin_of(restore->arena, &game->print));
    going = going && (!game->kin || fingerprint_contents(store, id, restore->arena, &game->print, error));
    EACH_ROW (place, game->kin)
        going = going && study_here(restore, likeness_game_at(restore, place), error);
    return going;
}
