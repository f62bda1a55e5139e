#include "cli/cli.h"
#include "store/transfer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const char *path, Error *error)
{
    return fail_system(error, "Cannot write %s: %s.", path, strerror(errno));
}

/* Written beside the file and then renamed, so that a failure cannot spoil an earlier export. A device, a pipe or a
 * link is written directly. */
static bool export_to_file(Store *store, GameId game, const char *path, Arena *arena, Error *error)
{
    if (store_is_file(store, path))
        return fail(error, "%s holds all of your saved games. Export to another file.", path);
    struct stat existing;
    bool direct = lstat(path, &existing) == 0 && !S_ISREG(existing.st_mode);
    const char *draft = direct ? path : arena_format(arena, "%s.%d.part", path, (int)getpid());
    FILE *file = fopen(draft, "w");
    if (!file)
        return cannot_write(path, error);
    bool written =
        transfer_export(store, game, file, error) && (direct || fsync(fileno(file)) == 0 || cannot_write(path, error));
    written = (fclose(file) == 0 || !written || cannot_write(path, error)) && written;
    if (direct)
        return written;
    if (written && (rename(draft, path) == 0 || cannot_write(path, error)))
        return true;
    unlink(draft);
    return false;
}

static bool run(const Call *call, Error *error)
{
    GameId game;
    Store *store = cli_saved_game(call, &game, error);
    const char *path = flags_value(call, FLAG_OUTPUT);
    bool to_file = path && strcmp(path, "-") != 0;
    bool done = store && (to_file ? export_to_file(store, game, path, call->arena, error)
                                  : transfer_export(store, game, stdout, error));
    store_close(store);
    if (done && to_file && isatty(STDERR_FILENO))
        fprintf(stderr, "Game %lld has been exported.\n", (long long)game);
    return done;
}

const Command export_command = {
    .name = "export",
    .operand = "GAME",
    .summary = "Write a saved game out, to keep or to send.",
    .more = "The file holds the whole game and its rules, and opens with \"sandtable import\" on any machine.",
    .example = "sandtable export 3 -o autumn.jsonl",
    .flags = TAKES(FLAG_OUTPUT) | TAKES(FLAG_JSON),
    .run = run,
};
