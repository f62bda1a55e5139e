/* The next release's change to the database, rehearsed with one that is made up. */
#include "store/database.h"
#include "support/test.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char rename_header[] = "ALTER TABLE games RENAME header TO heading;";
static char folder[64], copy[128];
static Store *store;
static Error error;

static int save_a_game(void **unused)
{
    (void)unused;
    snprintf(folder, sizeof folder, "/tmp/sandtable-XXXXXX");
    store = mkdtemp(folder) ? store_open(folder, true, &error) : NULL;
    snprintf(copy, sizeof copy, "%s/games.db.version-2", folder);
    return !store || !database_execute(store, "INSERT INTO games VALUES (7, '{}')", &error);
}

static int clear_up(void **unused)
{
    (void)unused;
    remove(copy);
    remove(store->path);
    store_close(store);
    return rmdir(folder);
}

/* Whether the file is at that version, and has the game with its header under that name. */
static bool holds(const char *path, int version, const char *column)
{
    Store other = {.path = path, .folder = folder};
    char sql[128];
    int64_t game = 0;
    snprintf(sql, sizeof sql, "SELECT id FROM games, pragma_user_version WHERE %s = '{}' AND user_version = %d", column,
             version);
    if (sqlite3_open_v2(path, &other.db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK)
        database_ask_number(&other, (Query){sql}, &game, &(Error){0});
    sqlite3_close(other.db);
    return game == 7;
}

TEST(an_upgrade_keeps_a_copy_of_the_old_database)
{
    assert_true(schema_prepare(store, schema_upgrades, &error));
    assert_int_not_equal(access(copy, F_OK), 0);
    assert_true(schema_prepare(store, (const char *[]){"", "", rename_header, NULL}, &error));
    assert_true(holds(store->path, 3, "heading"));
    assert_true(holds(copy, 2, "header"));
}

TEST(an_upgrade_that_fails_halfway_changes_nothing)
{
    assert_false(
        schema_prepare(store, (const char *[]){"", "", rename_header, "DROP TABLE nothing_at_all", NULL}, &error));
    assert_true(holds(store->path, 2, "header"));
}

TEST(without_a_copy_there_is_no_upgrade)
{
    assert_int_equal(mkdir(copy, 0700), 0);
    assert_false(schema_prepare(store, (const char *[]){"", "", rename_header, NULL}, &error));
    assert_contains(error.message, "left as they are");
    assert_true(holds(store->path, 2, "header"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_upgrade_keeps_a_copy_of_the_old_database, save_a_game, clear_up),
        cmocka_unit_test_setup_teardown(an_upgrade_that_fails_halfway_changes_nothing, save_a_game, clear_up),
        cmocka_unit_test_setup_teardown(without_a_copy_there_is_no_upgrade, save_a_game, clear_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
