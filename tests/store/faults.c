/* The store when the machine lets it down: a write that fails, and a process that is killed between two commits. */
#include "store/bulk.h"
#include "store/database.h"
#include "support/test.h"

#include <errno.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STEPS = 100, MB = 1 << 20 };

static char folder[64];
static Store *store, *source;
static GameId large;
static Error error;

/* `source` has a game of 10 MB. */
static int open_stores(void **unused)
{
    (void)unused;
    snprintf(folder, sizeof folder, "/tmp/sandtable-XXXXXX");
    store = mkdtemp(folder) ? store_open(folder, true, &error) : NULL;
    source = store_open_in_memory(&error);
    json_t *header = json_object();
    bool made = store && source && store_add_game(source, header, &large, &error);
    json_decref(header);
    for (int revision = 1; made && revision <= STEPS; revision++) {
        json_t *step = json_pack("{s:i, s:o}", "revision", revision, "status", json_sprintf("%100000s", ""));
        made = store_add_step(source, large, step, &error);
        json_decref(step);
    }
    return !made;
}

static int clear_up(void **unused)
{
    (void)unused;
    remove(store->path);
    store_close(store);
    store_close(source);
    return rmdir(folder);
}

static int64_t number(Store *in, const char *sql)
{
    int64_t found;
    check(database_ask_number(in, (Query){sql}, &found, &error), "%s", error.message);
    return found;
}

static off_t size_on_disk(void)
{
    struct stat file;
    assert_int_equal(stat(store->path, &file), 0);
    return file.st_size;
}

static int write_failure;

static ssize_t fail_to_write(int file, const void *bytes, size_t count, off_t place)
{
    (void)file, (void)bytes, (void)count, (void)place;
    errno = write_failure;
    return -1;
}

static const char *message_for(int cause)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    write_failure = cause;
    assert_int_equal(system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)fail_to_write), SQLITE_OK);
    bool saved = bulk_copy(source, large, store, &(GameId){0}, &error);
    system->xSetSystemCall(system, NULL, NULL);
    assert_false(saved);
    return error.message;
}

TEST(a_write_that_fails_is_blamed_on_its_real_cause)
{
    assert_contains(message_for(ENOSPC), "the disk is full");
    assert_contains(message_for(EIO), "Input/output error");
    assert_null(strstr(error.message, "full"));
    assert_contains(message_for(EDQUOT), "the disk is full");
    assert_contains(message_for(EFBIG), "limit on its size");
    assert_contains(message_for(EROFS), "read-only");
}

static int commits;

static int count_commit(void *fatal)
{
    if (++commits == *(int *)fatal)
        raise(SIGKILL);
    return 0;
}

TEST(a_large_game_comes_and_goes_in_short_transactions)
{
    off_t empty = size_on_disk();
    GameId copy, branch;
    sqlite3_commit_hook(store->db, count_commit, &(int){-1});
    commits = 0;
    assert_true(bulk_copy(source, large, store, &copy, &error));
    assert_in_range(commits, 4, 6);
    assert_true(bulk_branch(store, copy, STEPS, NULL, &branch, &error));
    assert_in_range(commits, 8, 12);
    assert_int_equal(number(store, "SELECT count(*) FROM steps"), 2 * STEPS);
    assert_true(bulk_delete(store, copy, &error) && bulk_delete(store, branch, &error));
    assert_in_range(commits, 18, 26);
    assert_int_equal(size_on_disk(), empty);
}

static void kill_at_third_commit(bool deleting)
{
    GameId game;
    assert_true(!deleting || bulk_copy(source, large, store, &game, &error));
    pid_t child = fork();
    if (child == 0) {
        Store *own = store_open(folder, false, &error);
        commits = 0;
        sqlite3_commit_hook(own->db, count_commit, &(int){3});
        _exit(deleting ? bulk_delete(own, game, &error) : bulk_copy(source, large, own, &game, &error));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
}

TEST(half_a_game_is_never_found_and_is_cleared_away)
{
    off_t empty = size_on_disk();
    for (int deleting = 0; deleting < 2; deleting++) {
        kill_at_third_commit(deleting);
        assert_in_range(number(store, "SELECT count(*) FROM steps"), 1, STEPS - 1);
        GameId half = number(store, "SELECT id FROM games");
        json_t *games = store_games(store, &error);
        assert_true(games && json_array_size(games) == 0);
        assert_false(store_find(store, NULL, &(GameId){0}, &error));
        assert_false(store_find(store, deleting ? "2" : "1", &(GameId){0}, &error));
        assert_null(store_last_step(store, half, &error));
        assert_false(store_add_steps(store, half, games, &error));
        json_decref(games);

        store_close(store_open(folder, false, &error));
        assert_int_equal(number(store, "SELECT (SELECT count(*) FROM steps) + (SELECT count(*) FROM games)"), 0);
        assert_int_equal(size_on_disk(), empty);
    }
}

/* SQLite shows each statement as it starts, and so a transaction before it has its lock. */
static int open_another_window(unsigned kind, void *unused, void *statement, void *sql)
{
    (void)kind, (void)unused, (void)statement;
    if (strncmp(sql, "BEGIN", strlen("BEGIN")) == 0) {
        Store *other = store_open(folder, false, &error);
        commits += other != NULL;
        store_close(other);
    }
    return 0;
}

TEST(a_game_that_is_still_on_its_way_in_is_no_leftover)
{
    commits = 0;
    sqlite3_trace_v2(store->db, SQLITE_TRACE_STMT, open_another_window, NULL);
    assert_true(bulk_copy(source, large, store, &(GameId){0}, &error));
    assert_in_range(commits, 4, 6);
    assert_int_equal(number(store, "SELECT count(*) FROM steps"), STEPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_write_that_fails_is_blamed_on_its_real_cause, open_stores, clear_up),
        cmocka_unit_test_setup_teardown(a_large_game_comes_and_goes_in_short_transactions, open_stores, clear_up),
        cmocka_unit_test_setup_teardown(half_a_game_is_never_found_and_is_cleared_away, open_stores, clear_up),
        cmocka_unit_test_setup_teardown(a_game_that_is_still_on_its_way_in_is_no_leftover, open_stores, clear_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
