/* Finding, opening and closing the database. */
#include "store/bulk.h"
#include "store/schema.h"

#include <dirent.h>
#include <errno.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATIENCE_MS = 10000, RETRY_MS = 2 };

static bool make_folder(char *path, Error *error)
{
    for (char *slash = path; slash;) {
        slash = strchr(slash + 1, '/');
        if (slash)
            *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
            return fail_system(error,
                               "Cannot make the folder %s for saved games: %s. Set SANDTABLE_HOME to a folder "
                               "that you can write in.",
                               path, strerror(errno));
        if (slash)
            *slash = '/';
    }
    return true;
}

static bool may_be_folder(const char *path, Error *error)
{
    struct stat found;
    return (stat(path, &found) == 0 ? S_ISDIR(found.st_mode) : errno != ENOTDIR) ||
           fail_system(error, "%s is not a folder, so it cannot hold saved games. Set SANDTABLE_HOME to a folder.",
                       path);
}

bool store_make_home(const char *folder, Error *error)
{
    Arena arena = {0};
    bool made = may_be_folder(folder, error) && make_folder(arena_string(&arena, folder), error);
    arena_free(&arena);
    return made;
}

/* "./" keeps SQLite from reading a relative name that begins "file:" as a URI. */
static const char *database_path(Arena *arena, const char *folder)
{
    return arena_format(arena, "%s%s/games.db", folder[0] == '/' ? "" : "./", folder);
}

/* SANDTABLE_HOME may name a folder that serves other ends too, and who may look in that is not ours to say. */
static bool is_ours_alone(const char *folder)
{
    static const char *const beginnings[] = {"games.db", "server.", "scenarios", "upload."};
    DIR *listing = opendir(folder);
    bool ours = listing != NULL;
    for (const struct dirent *entry; ours && (entry = readdir(listing));) {
        ours = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
        for (int i = 0; i < COUNT_OF(beginnings); i++)
            ours |= strncmp(entry->d_name, beginnings[i], strlen(beginnings[i])) == 0;
    }
    if (listing)
        closedir(listing);
    return ours;
}

/* Notes and photos are the player's own business. SQLite makes a file that anybody can read, and so did release 1.0.0.
 */
static void keep_private(const Store *store)
{
    struct stat file, folder;
    if (stat(store->path, &file) != 0 || (file.st_size > 0 && !(file.st_mode & S_IRWXO)) ||
        !database_make_private(store->path))
        return;
    if (stat(store->folder, &folder) == 0 && !(folder.st_mode & S_IWOTH) && is_ours_alone(store->folder))
        database_make_private(store->folder);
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

Store *store_open(const char *folder, bool create, Error *error)
{
    Arena arena = {0};
    Store *store = arena_alloc(&arena, sizeof *store);
    store->folder = arena_string(&arena, folder);
    store->path = database_path(&arena, folder);
    bool made = create ? store_make_home(folder, error) : may_be_folder(folder, error);
    store->arena = arena;
    bool absent = !create && access(store->path, F_OK) != 0 && errno == ENOENT;
    if (made && connect_to(store, absent ? ":memory:" : store->path, error)) {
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
    *store = (Store){.arena = arena, .folder = where, .path = ""};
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
    struct stat own, other;
    bool same = stat(database_path(&arena, folder), &own) == 0 && stat(path, &other) == 0 &&
                own.st_dev == other.st_dev && own.st_ino == other.st_ino;
    arena_free(&arena);
    return same;
}
