/* Backing up everything, and restoring it. */
#include "backup/backup.h"

#include "api/routes/exchange.h"
#include "platform/files.h"

#include <errno.h>
#include <string.h>

bool route_show_backup(Exchange *exchange, Error *error)
{
    json_t *status = backup_status(exchange->store, exchange->request->home, error);
    return status && exchange_json(exchange, status);
}

bool route_make_backup(Exchange *exchange, Error *error)
{
    FILE *file = file_temporary();
    if (!file)
        return fail_system(error, "Cannot make a temporary file for the backup: %s.", strerror(errno));
    json_t *last_line = backup_write(exchange->store, exchange->request->home, file, error);
    if (!last_line) {
        fclose(file);
        return false;
    }
    json_decref(last_line);
    rewind(file);
    exchange->reply = (Reply){HTTP_OK, "application/jsonl", .file = file};
    snprintf(exchange->reply.download, sizeof exchange->reply.download, "%s" BACKUP_ENDING,
             backup_name(exchange->arena));
    return true;
}

bool route_mark_backup(Exchange *exchange, Error *error)
{
    json_t *saved = backup_saved(exchange->request->home, exchange->body, error);
    return saved && exchange_json(exchange, saved);
}

bool route_restore(Exchange *exchange, Error *error)
{
    if (!exchange->request->body)
        return fail(error, "That file is empty.");
    json_t *outcome =
        backup_restore(exchange->store, exchange->request->home, (BackupFile){exchange->request->body}, error);
    return outcome && exchange_json(exchange, outcome);
}
