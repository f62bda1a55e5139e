#include "store/photos.h"

#include "store/database.h"

#define PHOTO_JSON \
    "json_object('photo', id, 'revision', revision, 'battle', battle, 'caption', caption, 'width', width," \
    " 'height', height)"
#define THE_PHOTO " WHERE game = ?1 AND photos.id = ?4"

bool photos_add(Store *store, GameId game, const Photo *photo, PhotoId *id, Error *error)
{
    static const char picture[] = "INSERT INTO pictures (jpeg) VALUES (?5) RETURNING id";
    static const char row[] = "INSERT INTO photos (game, revision, picture, battle, caption, width, height)"
                              " VALUES (?1, ?2, ?4, ?3 ->> 0, ?3 ->> 1, ?3 ->> 2, ?3 ->> 3) RETURNING id";
    json_t *details = json_pack("[i, s, i, i]", photo->battle, photo->caption, photo->image.width, photo->image.height);
    int64_t kept;
    bool added = database_ask_number(store, (Query){picture, .bytes = photo->image.jpeg}, &kept, error) &&
                 database_ask_number(store, (Query){row, game, photo->revision, details, kept}, id, error);
    json_decref(details);
    return added;
}

bool photos_copy(Store *store, GameId game, int revision, GameId copy, Error *error)
{
    static const char sql[] = "INSERT INTO photos (game, revision, picture, battle, caption, width, height)"
                              " SELECT ?4, revision, picture, battle, caption, width, height FROM photos"
                              " WHERE game = ?1 AND revision <= ?2 ORDER BY id";
    return database_change(store, (Query){sql, game, revision, .other = copy}, error);
}

json_t *photos_list(Store *store, GameId game, int first, int last, Error *error)
{
    static const char sql[] =
        "SELECT " PHOTO_JSON " FROM photos WHERE game = ?1 AND revision BETWEEN ?2 AND ?4 ORDER BY revision, id";
    return database_ask(store, (Query){sql, game, first, .other = last}, error);
}

json_t *photos_list_with_sizes(Store *store, GameId game, int first, int last, Error *error)
{
    static const char sql[] =
        "SELECT json_set(" PHOTO_JSON ", '$.bytes', (SELECT length(jpeg) FROM pictures WHERE pictures.id = picture))"
        " FROM photos WHERE game = ?1 AND revision BETWEEN ?2 AND ?4 ORDER BY revision, id";
    return database_ask(store, (Query){sql, game, first, .other = last}, error);
}

static bool missing(GameId game, PhotoId id, Error *error)
{
    return fail(error, "Game %lld has no photo %lld.", (long long)game, (long long)id);
}

static json_t *ask_photo(Store *store, Query query, Error *error)
{
    json_t *rows = database_ask(store, query, error), *photo = json_incref(json_array_get(rows, 0));
    if (rows && !photo)
        missing(query.game, query.other, error);
    json_decref(rows);
    return photo;
}

static bool change_photo(Store *store, Query query, Error *error)
{
    json_t *photo = ask_photo(store, query, error);
    bool found = photo != NULL;
    json_decref(photo);
    return found;
}

json_t *photos_find(Store *store, GameId game, PhotoId id, Error *error)
{
    return ask_photo(store, (Query){"SELECT " PHOTO_JSON " FROM photos" THE_PHOTO, game, .other = id}, error);
}

bool photos_jpeg(Store *store, GameId game, PhotoId id, Arena *arena, Bytes *jpeg, Error *error)
{
    static const char sql[] = "SELECT jpeg FROM photos JOIN pictures ON pictures.id = picture" THE_PHOTO;
    return database_ask_bytes(store, (Query){sql, game, .other = id}, arena, jpeg, error) &&
           (jpeg->at || missing(game, id, error));
}

bool photos_set_caption(Store *store, GameId game, PhotoId id, const char *caption, Error *error)
{
    static const char sql[] = "UPDATE photos SET caption = ?3 ->> 0" THE_PHOTO " RETURNING id";
    json_t *record = json_pack("[s]", caption);
    bool done = change_photo(store, (Query){sql, game, .record = record, .other = id}, error);
    json_decref(record);
    return done;
}

bool photos_remove(Store *store, GameId game, PhotoId id, Error *error)
{
    return change_photo(store, (Query){"DELETE FROM photos" THE_PHOTO " RETURNING id", game, .other = id}, error);
}
