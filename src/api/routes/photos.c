/* A game's photos. They are no steps, so these quote no revision. */
#include "api/routes/exchange.h"
#include "base/number.h"
#include "report/edits.h"
#include "umpire/album.h"

#include <limits.h>

static bool show(Exchange *exchange, GameId game, PhotoId id, Error *error)
{
    json_t *photo = photos_find(exchange->store, game, id, error);
    return photo && exchange_json(exchange, photo);
}

static bool find_photo(Exchange *exchange, PhotoId *id, Error *error)
{
    uint64_t number;
    *id = number_read_unsigned(exchange->names[1], &number) && number <= INT64_MAX ? (PhotoId)number : 0;
    json_t *photo = photos_find(exchange->store, exchange->id, *id, error);
    bool found = photo != NULL;
    json_decref(photo);
    return found || exchange_not_found(exchange, error);
}

bool route_list_photos(Exchange *exchange, Error *error)
{
    json_t *photos = photos_list(exchange->store, exchange->id, 1, INT_MAX, error);
    return photos && exchange_json(exchange, json_pack("{s:o}", "photos", photos));
}

bool route_add_photo(Exchange *exchange, Error *error)
{
    const Game *game = &exchange->game;
    const char *caption = exchange_query(exchange, "caption");
    PhotoPlace place = {0};
    Bytes file;
    PhotoId id;
    if (!exchange_count(exchange, "at", game->now.revision, &place.revision, error) ||
        !exchange_count(exchange, "battle", INT_MAX, &place.battle, error) ||
        !image_read_file(exchange->arena, exchange->request->body, &file, error) ||
        !album_add(game, file, caption ? caption : "", place, &id, error))
        return false;
    exchange->reply.status = HTTP_CREATED;
    return show(exchange, game->id, id, error);
}

bool route_show_photo(Exchange *exchange, Error *error)
{
    PhotoId id;
    Image image;
    int size = 0;
    return find_photo(exchange, &id, error) && exchange_count(exchange, "size", PHOTO_LONGEST_SIDE, &size, error) &&
           photos_jpeg(exchange->store, exchange->id, id, exchange->arena, &image.jpeg, error) &&
           (!size || image_prepare(exchange->arena, image.jpeg, size, &image, error)) &&
           exchange_send_bytes(exchange, "image/jpeg", image.jpeg.at, image.jpeg.size);
}

bool route_caption_photo(Exchange *exchange, Error *error)
{
    PhotoId id;
    const char *caption;
    return find_photo(exchange, &id, error) && exchange_text(exchange, "caption", &caption, error) &&
           report_keep_photo_edits(exchange->store, exchange->id, error) &&
           album_caption(exchange->store, exchange->id, id, caption, error) && show(exchange, exchange->id, id, error);
}

bool route_remove_photo(Exchange *exchange, Error *error)
{
    PhotoId id;
    return find_photo(exchange, &id, error) && report_keep_photo_edits(exchange->store, exchange->id, error) &&
           photos_remove(exchange->store, exchange->id, id, error) && exchange_json(exchange, json_object());
}
