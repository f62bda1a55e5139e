/* The versions of the player's files, and what the lab makes of a change. */
#include "workshop/versions/versions.h"

#include "api/jobs/job.h"
#include "api/routes/exchange.h"
#include "base/number.h"
#include "platform/threads.h"
#include "scenario/folder.h"
#include "store/rows.h"

/* Held from changing a file to keeping its version, so that another window does not take that for a stranger's work. */
static Lock noting = LOCK_FREE;

static Archive open_archive(Exchange *exchange, bool create, Error *error)
{
    lock_take(&noting);
    return (Archive){exchange->arena, store_open(exchange->request->home, create, error), route_own_folder(exchange)};
}

static bool close_archive(const Archive *archive, bool done)
{
    store_close(archive->store);
    lock_release(&noting);
    return done;
}

/* The name of the player's own file that the path gives, or null. */
static const char *own_name(Exchange *exchange)
{
    Source file;
    return folder_find(exchange->arena, route_own_folder(exchange), exchange->names[0], &file, NULL) && file.path
               ? file.name
               : NULL;
}

/* The workshop's own routes. They must work even if the database does not, and the list of versions then says so. */

static const char *name_answered(Exchange *exchange)
{
    return text_in(json_in_arena(exchange->arena, json_loads(exchange->reply.text, 0, NULL)), "name");
}

static void note(const Archive *archive, const char *name, Cause cause)
{
    if (archive->store)
        versions_note(archive, name, cause, NULL);
}

static void note_all(const Archive *archive, Cause cause)
{
    if (archive->store)
        versions_note_all(archive, cause, NULL);
}

bool route_open_noted(Exchange *exchange, Error *error)
{
    const char *name = own_name(exchange);
    if (!name)
        return route_open_file(exchange, error);
    Archive archive = open_archive(exchange, true, &(Error){0});
    note(&archive, name, BY_OTHER_HANDS);
    return close_archive(&archive, route_open_file(exchange, error));
}

static bool add_noted(Exchange *exchange, Handler *add, Error *error)
{
    if (!add(exchange, error))
        return false;
    Archive archive = open_archive(exchange, true, &(Error){0});
    note(&archive, name_answered(exchange), exchange->reply.status == HTTP_CREATED ? BY_SAVING : BY_OTHER_HANDS);
    return close_archive(&archive, true);
}

bool route_add_noted(Exchange *exchange, Error *error)
{
    return add_noted(exchange, route_add_file, error);
}

bool route_upload_noted(Exchange *exchange, Error *error)
{
    return add_noted(exchange, route_upload_file, error);
}

bool route_receive_noted(Exchange *exchange, Error *error)
{
    return add_noted(exchange, route_receive, error);
}

bool route_save_noted(Exchange *exchange, Error *error)
{
    const char *name = own_name(exchange);
    if (!name)
        return route_save_file(exchange, error);
    Archive archive = open_archive(exchange, true, &(Error){0});
    bool renames = json_array_size(json_object_get(exchange->body, "renames")) > 0;
    note(&archive, name, BY_OTHER_HANDS);
    if (renames)
        note_all(&archive, BY_OTHER_HANDS);
    bool saved = route_save_file(exchange, error);
    if (saved)
        note(&archive, name, BY_SAVING);
    if (saved && renames)
        note_all(&archive, BY_FOLLOWING);
    return close_archive(&archive, saved);
}

bool route_rename_noted(Exchange *exchange, Error *error)
{
    const char *name = own_name(exchange);
    if (!name)
        return route_rename_file(exchange, error);
    Archive archive = open_archive(exchange, true, &(Error){0});
    note(&archive, name, BY_OTHER_HANDS);
    note_all(&archive, BY_OTHER_HANDS);
    bool renamed = route_rename_file(exchange, error);
    if (renamed && archive.store && versions_follow(&archive, name, name_answered(exchange), NULL))
        note_all(&archive, BY_FOLLOWING);
    return close_archive(&archive, renamed);
}

bool route_delete_noted(Exchange *exchange, Error *error)
{
    const char *name = own_name(exchange);
    if (!name)
        return route_delete_file(exchange, error);
    Archive archive = open_archive(exchange, true, &(Error){0});
    note(&archive, name, BY_OTHER_HANDS);
    bool deleted = route_delete_file(exchange, error);
    if (deleted && archive.store)
        versions_set_aside(&archive, name, NULL);
    return close_archive(&archive, deleted);
}

void route_count_game(Exchange *exchange)
{
    const Archive archive = {exchange->arena, exchange->store, route_own_folder(exchange)};
    Source file;
    lock_take(&noting);
    if (source_find(archive.arena, text_in(exchange->body, "scenario"), &(Source){0}, archive.folder, &file,
                    &(Error){0}))
        versions_count_game(&archive, &file, exchange->game.id, NULL);
    lock_release(&noting);
}

/* Versions */

typedef bool FileWork(Exchange *exchange, const Archive *archive, Source *file, Error *error);

static bool with_file(Exchange *exchange, FileWork *work, Error *error)
{
    Source file;
    if (!folder_find(exchange->arena, route_own_folder(exchange), exchange->names[0], &file, error))
        return exchange_not_found(exchange, error);
    Archive archive = open_archive(exchange, file.path != NULL, error);
    return close_archive(&archive, archive.store && work(exchange, &archive, &file, error));
}

static bool read_number(const char *text, int *number, Error *error)
{
    return (text && number_scan(&text, number) && !*text && *number >= 0) ||
           fail(error, "A version goes by its number, and the original by 0.");
}

static bool answer(Exchange *exchange, json_t *json)
{
    return json && exchange_json(exchange, json_incref(json));
}

static bool list(Exchange *exchange, const Archive *archive, Source *file, Error *error)
{
    return answer(exchange, versions_list(archive, file, error));
}

bool route_list_versions(Exchange *exchange, Error *error)
{
    return with_file(exchange, list, error);
}

static bool show(Exchange *exchange, const Archive *archive, Source *file, Error *error)
{
    int number;
    return (read_number(exchange->names[1], &number, error) &&
            answer(exchange, versions_text(archive, file, number, error))) ||
           exchange_not_found(exchange, error);
}

bool route_show_version(Exchange *exchange, Error *error)
{
    return with_file(exchange, show, error);
}

static bool compare(Exchange *exchange, const Archive *archive, Source *file, Error *error)
{
    int before, after;
    return read_number(exchange_query(exchange, "since"), &before, error) &&
           read_number(exchange->names[1], &after, error) &&
           answer(exchange, versions_compare(archive, file, before, after, error));
}

bool route_compare_versions(Exchange *exchange, Error *error)
{
    return with_file(exchange, compare, error);
}

static bool remark(Exchange *exchange, const Archive *archive, Source *file, Error *error)
{
    int number;
    const char *words;
    return read_number(exchange->names[1], &number, error) && exchange_text(exchange, "remark", &words, error) &&
           versions_remark(archive, file, number, words, error) && exchange_json(exchange, json_object());
}

bool route_remark_on_version(Exchange *exchange, Error *error)
{
    return with_file(exchange, remark, error);
}

static bool restore(Exchange *exchange, const Archive *archive, Source *file, Error *error)
{
    int number;
    const char *seen, *warning, *text;
    return read_number(exchange->names[1], &number, error) && exchange_text(exchange, "version", &seen, error) &&
           versions_restore(archive, file, seen, number, &warning, error) &&
           (text = folder_text(exchange->arena, file, error)) &&
           exchange_json(exchange, json_pack("{s:s, s:s, s:s, s:b, s:s*}", "name", file->name, "text", text, "version",
                                             folder_version(exchange->arena, file), "own", true, "warning", warning));
}

bool route_restore_version(Exchange *exchange, Error *error)
{
    return with_file(exchange, restore, error);
}

/* The lab */

static bool read_choice(const Exchange *exchange, const char *key, int *number, Error *error)
{
    const json_t *given = json_object_get(exchange->body, key);
    *number = given ? whole_in(exchange->body, key) : VERSION_USUAL;
    return !given || (json_is_integer(given) && json_integer_value(given) == *number && *number >= 0) ||
           read_number(NULL, number, error);
}

static bool prepare_job(Exchange *exchange, const Archive *archive, const Source *file, Job *job, Error *error)
{
    int before, after;
    VersionTrial trial;
    if (!read_choice(exchange, "before", &before, error) || !read_choice(exchange, "after", &after, error) ||
        !versions_prepare_trial(&(Archive){&job->arena, archive->store, archive->folder}, file, before, after, &trial,
                                error))
        return false;
    if (!compare_check(trial.before, trial.after, NULL))
        return fail(error, "These two are different games altogether, so the lab cannot compare them.");
    if (!route_plan_for(exchange, trial.before, &job->plan, error) ||
        !(job->study = study_new(&job->arena, &job->plan, NULL, error)))
        return false;
    study_ask_comparison(job->study, trial.after, false);
    job->versions = trial.about;
    return true;
}

static bool start_trial(Exchange *exchange, const Archive *archive, Source *file, Error *error)
{
    Job *job = job_new("compare", job_run_study);
    if (!prepare_job(exchange, archive, file, job, error)) {
        job_free(job);
        return false;
    }
    json_t *json = jobs_start(exchange->request->jobs, job, error);
    exchange->reply.status = HTTP_CREATED;
    return json && exchange_json(exchange, json);
}

bool route_start_trial(Exchange *exchange, Error *error)
{
    return with_file(exchange, start_trial, error);
}

/* Figures that are watched until they please would mislead, so only a trial that ran to its end is kept. */
static bool keep_verdict(Exchange *exchange, const Archive *archive, Source *file, Error *error)
{
    const char *id;
    if (!exchange_text(exchange, "job", &id, error))
        return false;
    const json_t *job = json_in_arena(exchange->arena, jobs_look(exchange->request->jobs, id, false));
    if (!text_in_is(job, "state", "done"))
        return fail(error, "The lab has not played those games to the end. Ask again.");
    const json_t *result = json_object_get(job, "result");
    json_t *words = json_in_arena(exchange->arena, json_pack("[s]", text_in(result, "verdict")));
    json_array_extend(words, json_object_get(result, "notes"));
    return versions_keep_verdict(archive, file, json_object_get(result, "versions"), whole_in(result, "games"), words,
                                 error) &&
           exchange_json(exchange, json_object());
}

bool route_keep_verdict(Exchange *exchange, Error *error)
{
    return with_file(exchange, keep_verdict, error);
}

/* Deleted files */

typedef bool ArchiveWork(Exchange *exchange, const Archive *archive, Error *error);

static bool with_archive(Exchange *exchange, ArchiveWork *work, Error *error)
{
    Archive archive = open_archive(exchange, false, error);
    return close_archive(&archive, archive.store && work(exchange, &archive, error));
}

static bool list_deleted(Exchange *exchange, const Archive *archive, Error *error)
{
    json_t *deleted = versions_deleted(archive, error);
    return deleted && exchange_json(exchange, json_pack("{s:O}", "files", deleted));
}

bool route_list_deleted(Exchange *exchange, Error *error)
{
    return with_archive(exchange, list_deleted, error);
}

/* 0, which no file has, if it is no number. */
static int deleted_in_path(const Exchange *exchange)
{
    int number;
    return read_number(exchange->names[0], &number, NULL) ? number : 0;
}

static bool bring_back(Exchange *exchange, const Archive *archive, Error *error)
{
    Source file;
    exchange->reply.status = HTTP_CREATED;
    return versions_bring_back(archive, deleted_in_path(exchange), &file, error) &&
           exchange_json(exchange, json_pack("{s:s}", "name", file.name));
}

bool route_bring_back(Exchange *exchange, Error *error)
{
    return with_archive(exchange, bring_back, error);
}

static bool forget(Exchange *exchange, const Archive *archive, Error *error)
{
    return versions_forget(archive, deleted_in_path(exchange), error) && exchange_json(exchange, json_object());
}

bool route_forget_deleted(Exchange *exchange, Error *error)
{
    return with_archive(exchange, forget, error);
}
