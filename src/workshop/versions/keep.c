/* Keeping a version, and the player's remark on one. */
#include "platform/clock.h"
#include "scenario/folder.h"
#include "scenario/json.h"
#include "workshop/versions/history.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    Source file;
    Snapshot now;
    const char *digest, *plays;
    VersionList versions;
} Present;

/* `due` is whether the file needs a new version. One that only a mistake in another file spoils does not. */
static bool read_file(const Archive *archive, const char *name, Present *present, bool *due, Error *error)
{
    Arena *arena = archive->arena;
    *due = false;
    if (!folder_find(arena, archive->folder, name, &present->file, error))
        return false;
    const char *text =
        present->file.path && present->file.size <= MOST_BYTES ? folder_text(arena, &present->file, NULL) : NULL;
    if (!text)
        return true;
    present->now = (Snapshot){text, history_load(archive, present->file)};
    present->digest = text_digest(arena, text, strlen(text));
    present->plays = history_plays(arena, present->now.scenario);
    if (!history_read(archive, &present->file, &present->versions, error))
        return false;
    const json_t *latest = present->versions.count ? present->versions.at[present->versions.count - 1].record : NULL;
    *due = !text_in_is(latest, "text", present->digest) ||
           (*present->plays && !text_in_is(latest, "plays", present->plays));
    return true;
}

/* Since the last version that could be played or, if there is none, from the original. */
static Strings tell_changes(const Archive *archive, const Present *present, const char **original)
{
    int number = present->versions.count;
    while (number > 0 && !*text_in(present->versions.at[number - 1].record, "plays"))
        number--;
    Snapshot before = {0};
    if (!present->now.scenario)
        return (Strings){0};
    if (number > 0)
        history_snapshot(archive, present->versions, number, &before, NULL);
    else
        before = original_load(archive, *original = original_of(archive, &present->file, present->now));
    return before.scenario ? history_changes(archive->arena, before, present->now) : (Strings){0};
}

static bool add_version(const Archive *archive, const Present *present, Cause cause, const char *restores, Error *error)
{
    static const char *const causes[] = {
        [BY_SAVING] = "saved", [BY_OTHER_HANDS] = "found", [BY_FOLLOWING] = "followed", [BY_RESTORING] = "restored"};
    Arena *arena = archive->arena;
    VersionList earlier = present->versions;
    bool same_text = earlier.count > 0 && text_in_is(earlier.at[earlier.count - 1].record, "text", present->digest);
    const char *original = NULL;
    Strings changes = tell_changes(archive, present, &original);
    json_t *record = json_in_arena(
        arena, json_pack("{s:s, s:s, s:s, s:s, s:s, s:s, s:o, s:[], s:[], s:[], s:s*, s:s*}", "id",
                         arena_format(arena, "%016" PRIx64, clock_seed()), "date", clock_now().text, "how",
                         same_text ? "inherited" : causes[cause], "text", present->digest, "plays", present->plays,
                         "remark", "", "changes", json_strings(changes.at, changes.count), "games", "verdicts",
                         "formerly", "restores", same_text ? NULL : restores, "original", original));
    const Scenario *scenario = present->now.scenario;
    char *played = scenario ? json_dumps(json_in_arena(arena, scenario_to_json(scenario)), JSON_COMPACT) : NULL;
    bool added = store_add_version(archive->store, present->file.name, record,
                                   (VersionContents){present->now.text, played ? played : ""}, error);
    free(played);
    return added;
}

/* It is read again under the lock, since another process may have got there first. */
static bool keep(const Archive *archive, const char *name, Cause cause, const char *restores, Error *error)
{
    Present present = {0};
    bool due;
    if (!read_file(archive, name, &present, &due, error))
        return false;
    if (due && present.versions.count == 0 &&
        !(history_adopt(archive, &present.file, present.digest, error) &&
          read_file(archive, name, &present, &due, error)))
        return false;
    return !due || add_version(archive, &present, cause, restores, error);
}

bool history_note(const Archive *archive, const char *name, Cause cause, const char *restores, Error *error)
{
    Arena arena = {0};
    const Archive brief = {&arena, archive->store, archive->folder};
    bool due, noted = read_file(&brief, name, &(Present){0}, &due, error);
    if (noted && due)
        noted = store_begin(brief.store, error) &&
                store_end(brief.store, keep(&brief, name, cause, restores, error), error);
    arena_free(&arena);
    return noted;
}

bool versions_note(const Archive *archive, const char *name, Cause cause, Error *error)
{
    return history_note(archive, name, cause, NULL, error);
}

bool versions_note_all(const Archive *archive, Cause cause, Error *error)
{
    Histories histories;
    Sources files = source_folder(archive->arena, archive->folder);
    bool going = store_histories(archive->store, archive->arena, &histories, error);
    for (int i = 0; going && i < histories.count; i++) {
        const History *history = &histories.at[i];
        const Source *found = source_among(files, history->key, history->key);
        Arena arena = {0};
        Source file = found ? *found : (Source){0};
        const char *text = found && source_fetch(&arena, &file, NULL) ? folder_text(&arena, &file, NULL) : NULL;
        if (text && !text_in_is(history->latest.record, "text", text_digest(&arena, text, strlen(text))))
            going = versions_note(archive, file.name, cause, error);
        arena_free(&arena);
    }
    return going;
}

static bool set_remark(const Archive *archive, const Source *file, int number, const char *remark, Error *error)
{
    VersionList versions;
    if (!history_read(archive, file, &versions, error) || !history_check_number(versions, number, error))
        return false;
    json_object_set_new(versions.at[number - 1].record, "remark", json_string(remark));
    return store_change_version(archive->store, versions.at[number - 1], error);
}

bool versions_remark(const Archive *archive, const Source *file, int number, const char *remark, Error *error)
{
    char *line = arena_string(archive->arena, text_on_one_line(archive->arena, remark));
    text_make_printable(line);
    if (strlen(line) > LONGEST_REMARK)
        return fail(error, "That is too long for a remark, which may have about %d letters.", LONGEST_REMARK);
    return store_begin(archive->store, error) &&
           store_end(archive->store, set_remark(archive, file, number, line, error), error);
}
