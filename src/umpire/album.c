#include "umpire/album.h"

#include "store/rows.h"
#include "umpire/battle.h"
#include "umpire/typed.h"

static bool place_in_past_battle(const Game *game, int number, Photo *photo, Error *error)
{
    json_t *battles = game_past_battles(game, error);
    if (!battles)
        return false;
    EACH_ROW (battle, battles)
        if (whole_in(battle, "number") == number)
            *photo = (Photo){whole_in(battle, "last"), whole_in(battle, "first")};
    json_decref(battles);
    return photo->revision || fail(error, "This game has had no battle %d.", number);
}

bool album_find_place(const Game *game, PhotoPlace place, Photo *photo, Error *error)
{
    const Moment *now = &game->now;
    *photo = (Photo){0};
    if (place.battle && !(now->battle.first && place.battle == now->house.battles + 1))
        return place_in_past_battle(game, place.battle, photo, error);
    photo->revision = place.revision && !place.battle ? place.revision : now->revision;
    photo->battle = photo->revision >= now->battle.first ? now->battle.first : 0;
    return (photo->revision >= 1 && photo->revision <= now->revision) ||
           fail(error, "This game has no step %d: its steps run from 1 to %d.", photo->revision, now->revision);
}

bool album_add(const Game *game, Bytes file, const char *caption, PhotoPlace place, PhotoId *id, Error *error)
{
    Arena arena = {0};
    Photo photo;
    bool added = album_find_place(game, place, &photo, error) &&
                 (photo.caption = typed_words(&arena, caption, "caption", LONGEST_CAPTION, error)) &&
                 image_prepare(&arena, file, PHOTO_LONGEST_SIDE, &photo.image, error) &&
                 store_begin(game->store, error) &&
                 store_end(game->store, photos_add(game->store, game->id, &photo, id, error), error);
    arena_free(&arena);
    return added;
}

bool album_caption(Store *store, GameId game, PhotoId id, const char *caption, Error *error)
{
    Arena arena = {0};
    const char *line = typed_words(&arena, caption, "caption", LONGEST_CAPTION, error);
    bool done = line && photos_set_caption(store, game, id, line, error);
    arena_free(&arena);
    return done;
}

bool album_illustrate(const Game *game, json_t *battles, Error *error)
{
    json_t *photos = photos_list(game->store, game->id, 1, game->now.revision, error), *battle, *photo;
    if (!photos)
        return false;
    size_t i, j;
    json_array_foreach (battles, i, battle) {
        json_t *own = json_array();
        json_array_foreach (photos, j, photo)
            if (whole_in(photo, "battle") == whole_in(battle, "first"))
                json_array_append(own, photo);
        json_object_set_new(battle, "photos", own);
    }
    json_decref(photos);
    return true;
}
