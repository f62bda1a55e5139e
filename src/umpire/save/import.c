#include "store/bulk.h"
#include "store/rows.h"
#include "umpire/save/inspection.h"
#include "umpire/save/transfer.h"

static bool import_photo(const Inspection *game, json_t *record, Error *error)
{
    Arena arena = {0};
    Photo photo;
    PhotoId id;
    bool added =
        inspect_photo(game, record, &arena, &photo, error) && photos_add(game->store, game->game, &photo, &id, error);
    arena_free(&arena);
    return added;
}

static bool import_step(Inspection *game, json_t *step, Error *error)
{
    record_upgrade(step);
    return inspect_step(game, step, error) && store_add_step(game->store, game->game, step, error);
}

static bool import_records(Inspection *game, Reader *reader, Error *error)
{
    record_upgrade(reader->record);
    if (!inspect_header(game, reader->record, error) ||
        !store_add_game(game->store, reader->record, &game->game, error))
        return false;
    int photos = 0;
    for (;;) {
        if (!lines_read_more(reader, error))
            return false;
        if (json_object_get(reader->record, "end"))
            break;
        bool photo = json_object_get(reader->record, "photo");
        if (!(photo ? import_photo(game, reader->record, error) : import_step(game, reader->record, error)))
            return false;
        photos += photo;
    }
    if (game->steps == 0 || json_integer_value(json_object_get(reader->record, "steps")) != game->steps)
        return fail(error, "Some of the game's steps are missing. %s", reader->remedy);
    return json_integer_value(json_object_get(reader->record, "photos")) == photos ||
           fail(error, "Some of the game's photos are missing. %s", reader->remedy);
}

Store *transfer_read(Reader *reader, GameId *game, Error *error)
{
    Inspection arrival = {store_open_temporary(error)};
    bool read = arrival.store && store_begin(arrival.store, error) &&
                store_end(arrival.store, import_records(&arrival, reader, error), error);
    inspection_end(&arrival);
    *game = arrival.game;
    if (read)
        return arrival.store;
    store_close(arrival.store);
    return NULL;
}

bool transfer_read_end(Reader *reader, Error *error)
{
    return lines_read(reader, error) &&
           (!reader->record || fail(error, "There is more after the end of the game. A file holds one game."));
}

static bool read_header(Reader *reader, Error *error)
{
    return lines_read(reader, error) &&
           (!text_in_is(reader->record, "sandtable", "backup") ||
            fail_typing(error, "That is \"sandtable restore FILE\".",
                        "This is a backup of everything, and not one game. Use Restore to add what is in it."));
}

/* Reading and checking take most of the time, and are done before the player's own store is touched. */
bool transfer_import(Store *store, FILE *file, const char *name, GameId *game, Error *error)
{
    Reader reader = {file, "a saved game", "Export the game again."};
    GameId arrived;
    Store *arrival = read_header(&reader, error) ? transfer_read(&reader, &arrived, error) : NULL;
    bool read = arrival && transfer_read_end(&reader, error);
    if (!read)
        lines_blame(&reader, name, error);
    bool done = read && bulk_copy(arrival, arrived, store, game, error);
    store_close(arrival);
    json_decref(reader.record);
    return done;
}
