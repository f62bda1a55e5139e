#include "store/bulk.h"

#include "platform/files.h"
#include "store/collection.h"
#include "store/database.h"
#include "store/photos.h"
#include "store/rows.h"

#include <sqlite3.h>
#include <stdlib.h>

enum { BATCH_BYTES = 2 << 20, REST_MS = 10 };

/* Does about `room` bytes of a job, in one transaction. */
typedef bool Batch(void *job, int64_t room, bool *finished, Error *error);

static bool in_batches(Store *store, Batch *batch, void *job, int64_t room, Error *error)
{
    bool finished = false;
    while (store_begin(store, error) && store_end(store, batch(job, room, &finished, error), error)) {
        if (finished)
            return true;
        sqlite3_sleep(REST_MS);
    }
    return false;
}

/* Whoever is filling an unlisted game shares a lock on the folder, which ends with the process. So to anybody who can
 * have the lock alone, every unlisted game is a leftover. */
static int lock_folder(const Store *store, bool alone)
{
    return *store->path ? folder_lock(store->folder, alone) : -1;
}

static bool unlist(Store *store, GameId game, Error *error)
{
    return database_change(store, (Query){"REPLACE INTO latest VALUES (?1, " UNLISTED ", 0)", game}, error);
}

typedef struct {
    Store *store;
    GameId game;
} Removal;

/* From the end, which is likely to be the end of the file too, so that little has to be moved to close the gap. */
static bool remove_some(void *job, int64_t room, bool *finished, Error *error)
{
    static const char *const removals[] = {
        ("DELETE FROM steps WHERE id = (SELECT id FROM steps WHERE game = ?1 ORDER BY revision DESC LIMIT 1)"
         " RETURNING length(CAST(record AS BLOB))"),
        /* A picture has about a byte for each of its pixels, at the most. */
        "DELETE FROM photos WHERE id = (SELECT max(id) FROM photos WHERE game = ?1) RETURNING abs(width * height)",
        "DELETE FROM games WHERE id = ?1"};
    const Removal *removal = job;
    int done = 0;
    while (done < COUNT_OF(removals) && room > 0) {
        json_t *sizes = database_ask(removal->store, (Query){removals[done], removal->game}, error);
        if (!sizes)
            return false;
        done += json_array_size(sizes) == 0;
        room -= json_integer_value(json_array_get(sizes, 0));
        json_decref(sizes);
    }
    *finished = done == COUNT_OF(removals);
    return true;
}

/* A new database shrinks at every commit. One that began without that is rebuilt with it, once there is enough to gain.
 */
static void give_space_back(Store *store)
{
    static const char sql[] = "SELECT auto_vacuum = 0 AND 10 * freelist_count >= page_count"
                              " FROM pragma_auto_vacuum, pragma_freelist_count, pragma_page_count";
    int64_t wasteful;
    if (database_ask_number(store, (Query){sql}, &wasteful, NULL) && wasteful)
        database_execute(store, "PRAGMA auto_vacuum = FULL; VACUUM", NULL);
}

/* What is being removed goes into the journal first, so a disk that is nearly full may only take a row at a time. */
static void remove_unlisted(Store *store, GameId game)
{
    Removal removal = {store, game};
    if (in_batches(store, remove_some, &removal, BATCH_BYTES, NULL) ||
        in_batches(store, remove_some, &removal, 1, NULL))
        give_space_back(store);
}

bool bulk_delete(Store *store, GameId game, Error *error)
{
    int lock = lock_folder(store, false);
    bool gone = store_begin(store, error) &&
                store_end(store, store_remember_play(store, game, error) && unlist(store, game, error), error);
    if (gone)
        remove_unlisted(store, game);
    folder_unlock(lock);
    return gone;
}

void bulk_clear_leftovers(Store *store)
{
    const Query query = {"SELECT game FROM latest WHERE finished = " UNLISTED};
    json_t *games = database_ask(store, query, NULL);
    int lock = json_array_size(games) > 0 ? lock_folder(store, true) : -1;
    json_decref(games);
    if (lock < 0)
        return;
    /* Again, since one may have been finished before the lock was had. */
    games = database_ask(store, query, NULL);
    EACH_ROW (game, games)
        remove_unlisted(store, json_integer_value(game));
    json_decref(games);
    folder_unlock(lock);
}

typedef struct {
    Store *from, *to;
    GameId game, copy, wanted;
    int last; /* the revision to copy up to */
    json_t *header;
    json_t *photos;     /* those still to be carried to another store, the next one first */
    const json_t *more; /* steps to follow them; may be null */
    int steps;          /* copied so far */
} Copy;

static bool copy_photo(Copy *copy, Arena *arena, int64_t *room, Error *error)
{
    const json_t *row = json_array_get(copy->photos, 0);
    Photo photo = {whole_in(row, "revision"),
                   whole_in(row, "battle"),
                   text_in(row, "caption"),
                   {.width = whole_in(row, "width"), .height = whole_in(row, "height")}};
    PhotoId id;
    bool copied = photos_jpeg(copy->from, copy->game, whole_in(row, "photo"), arena, &photo.image.jpeg, error) &&
                  photos_add(copy->to, copy->copy, &photo, &id, error);
    *room -= (int64_t)photo.image.jpeg.size;
    json_array_remove(copy->photos, 0);
    return copied;
}

static bool copy_step(Copy *copy, Arena *arena, int64_t *room, Error *error)
{
    static const char read[] = "SELECT record FROM steps WHERE game = ?1 AND revision = ?2";
    Query add = {"INSERT INTO steps (game, revision, record) VALUES (?1, ?2, CAST(?5 AS TEXT))", copy->copy,
                 ++copy->steps};
    if (!database_ask_bytes(copy->from, (Query){read, copy->game, copy->steps}, arena, &add.bytes, error))
        return false;
    *room -= (int64_t)add.bytes.size;
    return add.bytes.at ? database_change(copy->to, add, error) : database_game_is_damaged(copy->game, error);
}

/* Each step that is added lists its game, so the steps come last, and the last of them is left to do so. */
static bool copy_some(void *job, int64_t room, bool *finished, Error *error)
{
    static const char add[] = "INSERT INTO games (id, header) VALUES"
                              " (iif(?4 = 0 OR ?4 IN (SELECT id FROM games), NULL, ?4), ?3) RETURNING id";
    Copy *copy = job;
    bool going =
        copy->copy || (database_ask_number(copy->to, (Query){add, .record = copy->header, .other = copy->wanted},
                                           &copy->copy, error) &&
                       (copy->from != copy->to || photos_copy(copy->to, copy->game, copy->last, copy->copy, error)));
    Arena arena = {0};
    while (going && room > 0 && copy->steps < copy->last)
        going = (json_array_size(copy->photos) > 0 ? copy_photo : copy_step)(copy, &arena, &room, error);
    arena_free(&arena);
    *finished = copy->steps == copy->last;
    return going &&
           (*finished ? store_add_steps(copy->to, copy->copy, copy->more, error) : unlist(copy->to, copy->copy, error));
}

static bool make_copy(Copy *copy, GameId *number, Error *error)
{
    int lock = lock_folder(copy->to, false);
    bool made = in_batches(copy->to, copy_some, copy, BATCH_BYTES, error);
    folder_unlock(lock);
    if (!made)
        bulk_clear_leftovers(copy->to);
    *number = copy->copy;
    return made;
}

bool bulk_branch(Store *store, GameId game, int revision, const json_t *steps, GameId *branch, Error *error)
{
    Copy copy = {store, store, game, .last = revision, .header = store_header(store, game, error), .more = steps};
    json_object_del(copy.header, HEADER_REPORT);
    json_object_del(copy.header, HEADER_RESTORED);
    json_t *casualties = json_object_get(copy.header, HEADER_CASUALTIES), *words;
    const char *first;
    void *next;
    json_object_foreach_safe (casualties, next, first, words)
        if (strtol(first, NULL, 10) > revision)
            json_object_del(casualties, first);
    bool made = copy.header && make_copy(&copy, branch, error);
    json_decref(copy.header);
    return made;
}

bool bulk_copy(Store *from, GameId game, Store *to, GameId *copy, Error *error)
{
    return bulk_copy_as(from, game, to, 0, copy, error);
}

bool bulk_copy_as(Store *from, GameId game, Store *to, GameId wanted, GameId *copy, Error *error)
{
    Copy job = {from, to, game, .wanted = wanted};
    bool made = store_last_revision(from, game, &job.last, error) && (job.header = store_header(from, game, error)) &&
                (job.photos = photos_list(from, game, 1, job.last, error)) && make_copy(&job, copy, error);
    json_decref(job.header);
    json_decref(job.photos);
    return made;
}

bool bulk_extend(Store *from, GameId game, int revision, Store *to, GameId other, Error *error)
{
    Copy job = {from, to, game, other, .steps = revision};
    if (!store_last_revision(from, game, &job.last, error) || !store_begin(to, error))
        return false;
    bool going = store_add_steps(to, other, NULL, error); /* which fails if it is being deleted */
    while (going && job.steps < job.last) {
        Arena arena = {0};
        going = copy_step(&job, &arena, &(int64_t){0}, error);
        arena_free(&arena);
    }
    return store_end(to, going, error);
}
