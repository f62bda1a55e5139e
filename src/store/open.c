/* Finding, opening and closing the database. */
#include "platform/files.h"
#include "store/bulk.h"
#include "store/database.h"

#include <errno.h>
#include <sqlite3.h>
#include <string.h>

enum { PATIENCE_MS = 10000, RETRY_MS = 2 };

static bool may_be_folder(const char *path, Error *error)
{
    FileKind kind = file_kind(path);
    return kind == FILE_FOLDER || (kind == FILE_ABSENT && errno != ENOTDIR) ||
           fail_system(error, "%s is not a folder, so it cannot hold saved games. Set SANDTABLE_HOME to a folder.",
                       path);
}

bool store_make_home(const char *folder, Error *error)
{
    return may_be_folder(folder, error) &&
           (folder_make(folder) ||
            fail_system(error,
                        "Cannot make the folder %s for saved games: %s. Set SANDTABLE_HOME to a folder that you can "
                        "write in.",
                        folder, strerror(errno)));
}

/* "./" keeps SQLite from reading a relative name that begins "file:" as a URI. */
static const char *database_path(Arena *arena, const char *folder)
{
    return arena_format(arena, "%s%s/" DATABASE_NAME, path_is_absolute(folder) ? "" : "./", folder);
}

/* SANDTABLE_HOME may name a folder that serves other ends too, and who may look in that is not ours to say. */
static bool is_ours_alone(const char *folder)
{
    static const char *const beginnings[] = {DATABASE_NAME, "server.", "scenarios", "upload.", "backed-up."};
    Arena arena = {0};
    Strings names = folder_list(&arena, folder);
    int ours = 0;
    for (int name = 0; name < names.count; name++)
        for (int i = 0; i < COUNT_OF(beginnings); i++)
            ours += strncmp(names.at[name], beginnings[i], strlen(beginnings[i])) == 0;
    arena_free(&arena);
    return ours > 0 && ours == names.count;
}

/* Notes and photos are the player's own business. SQLite makes a file that anybody can read, and so did release 1.0.0.
 */
static void keep_private(const Store *store)
{
    if (file_is_exposed(store->path) && file_make_private(store->path) && !folder_is_common(store->folder) &&
        is_ours_alone(store->folder))
        file_make_private(store->folder);
}

/* SQLite's own waits grow to a tenth of a second, and would miss the gaps that store/bulk.h leaves. */
static int wait_for_lock(void *unused, int tries)
{
    (void)unused;
    return tries < PATIENCE_MS / RETRY_MS && sqlite3_sleep(RETRY_MS);
}

static bool connect_to(Store *store, const char *path, Error *error)
{
    if (sqlite3_open_v2(path, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL) != SQLITE_OK)
        return database_explain(store, error);
    keep_private(store);
    sqlite3_busy_handler(store->db, wait_for_lock, NULL);
    /* EXTRA is FULL, and also flushes the folder: without that, a power cut could undo the last commit. secure_delete
     * wipes a photo that is removed. */
    return database_execute(store, "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
                            error) &&
           schema_prepare(store, schema_upgrades, error);
}

static int64_t version_of(Store *store)
{
    int64_t version;
    return database_ask_number(store, (Query){"PRAGMA data_version"}, &version, NULL) ? version : -1;
}

const char *store_home(const Store *store)
{
    return store->folder;
}

bool store_is_untouched(Store *store)
{
    int moved = true;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return !moved && store->version >= 0 && version_of(store) == store->version;
}

Store *store_open(const char *folder, bool create, Error *error)
{
    Arena arena = {0};
    Store *store = arena_alloc(&arena, sizeof *store);
    store->folder = arena_string(&arena, folder);
    store->path = database_path(&arena, folder);
    bool made = create ? store_make_home(folder, error) : may_be_folder(folder, error);
    store->arena = arena;
    bool absent = !create && file_kind(store->path) == FILE_ABSENT && errno == ENOENT;
    if (made && connect_to(store, absent ? ":memory:" : store->path, error)) {
        store->version = absent ? -1 : version_of(store);
        bulk_clear_leftovers(store);
        return store;
    }
    store_close(store);
    return NULL;
}

/* `name` is one that SQLite knows, and `where` is for messages. */
static Store *open_nameless(const char *name, const char *where, Error *error)
{
    Arena arena = {0};
    Store *store = arena_alloc(&arena, sizeof *store);
    *store = (Store){.arena = arena, .folder = where, .path = "", .version = -1};
    if (connect_to(store, name, error))
        return store;
    store_close(store);
    return NULL;
}

Store *store_open_in_memory(Error *error)
{
    return open_nameless(":memory:", "memory", error);
}

Store *store_open_temporary(Error *error)
{
    return open_nameless("", "the folder for temporary files (TMPDIR, or else /var/tmp)", error);
}

void store_close(Store *store)
{
    if (!store)
        return;
    sqlite3_close(store->db);
    Arena arena = store->arena;
    arena_free(&arena);
}

bool store_is_file(const char *folder, const char *path)
{
    Arena arena = {0};
    bool same = file_is_same(database_path(&arena, folder), path);
    arena_free(&arena);
    return same;
}
