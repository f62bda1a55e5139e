/* A folder is there for as long as any file is in it. There are no links, owners or modes. */
#include "platform/web/files.h"

#include "platform/files.h"
#include "platform/web/host.h"

#include <errno.h>
#include <sqlite3.h>
#include <string.h>

const FileAdvice file_advice = {
    .when_full = "Back up everything, and then delete some games or free some space on this device.",
    .when_failing = "Reload the page. If this goes on, back up everything.",
    .when_damaged = "to start afresh, clear this site's data in the browser's settings, and restore a backup.",
};

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* There is no present folder for one to be relative to. */
bool path_is_absolute(const char *path)
{
    (void)path;
    return true;
}

const char *path_of_home(void)
{
    return NULL;
}

/* With a slash before each part, and none that is empty, "." or "..". */
static const char *plain_path(Arena *arena, const char *path)
{
    Text plain = text_new(arena);
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (length == 2 && strncmp(path, "..", 2) == 0)
            text_cut(&plain, plain.length ? (size_t)(path_name(plain.data) - 1 - plain.data) : 0);
        else if (length > 1 || (length == 1 && *path != '.'))
            text_format(&plain, "/%.*s", (int)length, path);
    }
    return plain.data;
}

/* A statement, with its paths as ?1 and ?2, and its bytes as ?3. Its rows have one column. */
typedef struct {
    const char *sql, *path, *other, *bytes;
    size_t size;
    void (*row)(void *context, const char *bytes, size_t size);
    void *context;
} Query;

static int run(sqlite3 *db, Arena *arena, Query query, int *rows)
{
    sqlite3_stmt *statement;
    int status = sqlite3_prepare_v2(db, query.sql, -1, &statement, NULL);
    if (status != SQLITE_OK)
        return status;
    sqlite3_bind_text(statement, 1, plain_path(arena, query.path), -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, plain_path(arena, query.other ? query.other : ""), -1, SQLITE_STATIC);
    sqlite3_bind_blob64(statement, 3, query.size ? query.bytes : "", query.size, SQLITE_STATIC);
    for (; (status = sqlite3_step(statement)) == SQLITE_ROW; ++*rows) {
        const char *bytes = sqlite3_column_blob(statement, 0);
        if (query.row)
            query.row(query.context, bytes ? bytes : "", (size_t)sqlite3_column_bytes(statement, 0));
    }
    sqlite3_finalize(statement);
    return status;
}

static sqlite3 *database(void)
{
    static const char schema[] = "PRAGMA auto_vacuum = FULL; PRAGMA secure_delete = ON;"
                                 "CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, bytes BLOB NOT NULL)";
    static sqlite3 *db;
    if (db)
        return db;
    int status = sqlite3_open(FILES_DATABASE, &db);
    if (status == SQLITE_OK && (status = sqlite3_exec(db, schema, NULL, NULL, NULL)) == SQLITE_OK)
        return db;
    sqlite3_close(db);
    errno = status == SQLITE_FULL ? ENOSPC : EIO;
    return db = NULL;
}

/* Whether it gave any row. */
static bool ask(Query query)
{
    sqlite3 *db = database();
    if (!db)
        return false;
    Arena arena = {0};
    int rows = 0, status = run(db, &arena, query, &rows);
    arena_free(&arena);
    errno = status == SQLITE_DONE ? ENOENT : status == SQLITE_FULL ? ENOSPC : EIO;
    return status == SQLITE_DONE && rows > 0;
}

/* '0' is the character after '/'. */
#define WITHIN " FROM files WHERE path > ?1 || '/' AND path < ?1 || '0'"

FileKind file_kind(const char *path)
{
    int database_file = host_disk_find(path_name(path));
    if ((database_file >= 0 && host_disk_size(database_file) != 0) ||
        ask((Query){"SELECT 1 FROM files WHERE path = ?1", path}))
        return FILE_REGULAR;
    return ask((Query){"SELECT 1" WITHIN " LIMIT 1", path}) ? FILE_FOLDER : FILE_ABSENT;
}

bool file_name_is_taken(const char *path)
{
    return file_kind(path) != FILE_ABSENT;
}

bool file_is_same(const char *one, const char *other)
{
    return ask((Query){"SELECT 1 FROM files WHERE path = ?1 AND path = ?2", one, other});
}

bool file_is_readable(const char *path)
{
    (void)path;
    return true;
}

bool file_disk_is_full(int cause)
{
    return cause == ENOSPC;
}

static void copy_to(void *file, const char *bytes, size_t size)
{
    fwrite(bytes, 1, size, file);
}

FILE *file_open_to_read(const char *path)
{
    FILE *file = file_temporary();
    if (!file)
        return NULL;
    if (ask((Query){"SELECT bytes FROM files WHERE path = ?1", path, .row = copy_to, .context = file}) &&
        !ferror(file) && fseek(file, 0, SEEK_SET) == 0)
        return file;
    int cause = errno;
    fclose(file);
    errno = cause;
    return NULL;
}

bool file_write_whole(const char *path, const char *bytes, size_t size)
{
    return ask((Query){"REPLACE INTO files VALUES (?1, ?3) RETURNING 1", path, .bytes = bytes, .size = size});
}

bool file_rename(const char *path, const char *to)
{
    return ask((Query){"UPDATE OR REPLACE files SET path = ?2 WHERE path = ?1 RETURNING 1", path, to});
}

bool file_remove(const char *path)
{
    return ask((Query){"DELETE FROM files WHERE path = ?1 RETURNING 1", path});
}

bool file_is_exposed(const char *path)
{
    (void)path;
    return false;
}

bool file_make_private(const char *path)
{
    (void)path;
    return true;
}

bool folder_make(const char *path)
{
    (void)path;
    return true;
}

typedef struct {
    Arena *arena;
    Strings names;
} Listing;

static void add_name(void *context, const char *name, size_t size)
{
    Listing *listing = context;
    vector_add(listing->arena, &listing->names, arena_copy(listing->arena, name, size));
}

Strings folder_list(Arena *arena, const char *path)
{
    static const char sql[] = "SELECT DISTINCT substr(rest, 1, instr(rest, '/') - 1)"
                              " FROM (SELECT substr(path, length(?1) + 2) || '/' AS rest" WITHIN ")";
    Listing listing = {arena};
    ask((Query){sql, path, .row = add_name, .context = &listing});
    return listing.names;
}

bool folder_is_common(const char *path)
{
    (void)path;
    return false;
}

/* Another tab has the files only between turns, and no turn ends while this is held. */
enum { LOCK_SHARED, LOCK_ALONE };
static int sharers;

int folder_lock(const char *path, bool alone)
{
    (void)path;
    if (alone)
        return sharers > 0 ? -1 : LOCK_ALONE;
    sharers++;
    return LOCK_SHARED;
}

void folder_unlock(int lock)
{
    sharers -= lock == LOCK_SHARED;
}
