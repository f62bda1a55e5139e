#include "backup/backup.h"
#include "cli/cli.h"
#include "store/rows.h"

static bool run(const Call *call, Error *error)
{
    BackupFile from = {.trusted = true};
    from.file = cli_open(call->operand, &from.name, error);
    if (!from.file)
        return false;
    const char *home = cli_home(call->arena);
    Store *store = store_open(home, true, error);
    json_t *outcome = store ? backup_restore(store, home, from, error) : NULL;
    store_close(store);
    fclose(from.file);
    if (!outcome)
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(outcome, error);
    Page page = cli_page(call->arena);
    EACH_ROW (sentence, json_object_get(outcome, "words"))
        page_wrap(&page, INK_PLAIN, "", json_string_value(sentence));
    EACH_ROW (sentence, json_object_get(outcome, "differences"))
        page_wrap(&page, INK_WARNING, "", json_string_value(sentence));
    json_decref(outcome);
    return cli_print(&page, error);
}

const Command restore_command = {
    .name = "restore",
    .operand = "FILE",
    .summary = "Add what a backup has and you lack.",
    .more = "Nothing is overwritten or doubled. A game that has gone further in the backup is carried on, and one that "
            "has gone another way is kept beside yours. A FILE of - reads standard input.",
    .example = "sandtable restore everything.jsonl",
    .flags = TAKES(FLAG_JSON),
    .run = run,
};
