/* A file's versions as the player is shown them. */
#include "scenario/json.h"
#include "workshop/versions/history.h"

static const char *story_of(Arena *arena, VersionList versions, int index)
{
    const json_t *record = versions.at[index].record;
    int restored = history_place(versions, text_in(record, "restores")) + 1;
    if (json_object_size(record) == 0)
        return "Damaged, and cannot be read";
    if (restored > 0)
        return arena_format(arena, "Went back to version %d", restored);
    if (index == 0)
        return "The first that was kept";
    return text_in_is(record, "how", "found")       ? "Changed outside the workshop"
           : text_in_is(record, "how", "followed")  ? "Followed a new name in another file"
           : text_in_is(record, "how", "inherited") ? "What it is made from was changed"
                                                    : "Saved";
}

/* `last_sound` is the number of the version that its changes are told from, or 0. */
static json_t *changes_of(Arena *arena, const json_t *record, int number, int last_sound)
{
    json_t *changes = json_object_get(record, "changes");
    if (!changes)
        return json_array();
    if (!*text_in(record, "plays"))
        return json_pack("[s]", "It has a mistake, so it cannot be played");
    if (json_array_size(changes) > 0 || (last_sound == 0 && !*text_in(record, "original")))
        return json_incref(changes);
    return json_pack("[s]", last_sound > 0 && last_sound == number - 1
                                ? "Only its notes or layout are changed: it plays as before"
                                : arena_format(arena, "It plays just as %s does", history_called(arena, last_sound)));
}

static json_t *verdicts_of(VersionList versions, const json_t *record)
{
    json_t *verdicts = json_array();
    EACH_ROW (kept, json_object_get(record, "verdicts")) {
        json_t *verdict = json_copy((json_t *)kept);
        json_object_set_new(verdict, "against", json_integer(history_place(versions, text_in(kept, "against")) + 1));
        json_array_append_new(verdicts, verdict);
    }
    return verdicts;
}

json_t *versions_list(const Archive *archive, const Source *file, Error *error)
{
    Arena *arena = archive->arena;
    Error failure;
    bool noted = versions_note(archive, file->name, BY_OTHER_HANDS, &failure);
    VersionList versions;
    const json_t *games =
        history_read(archive, file, &versions, error) ? history_games(archive, versions, error) : NULL;
    if (!games)
        return NULL;
    json_t *list = json_array();
    for (int i = 0, last_sound = 0; i < versions.count; i++) {
        const json_t *record = versions.at[i].record;
        bool sound = *text_in(record, "plays"), has_before = last_sound > 0 || *text_in(record, "original");
        json_array_append_new(list, json_pack("{s:i, s:s, s:s, s:s, s:b, s:o, s:o, s:s, s:O, s:o}", "number", i + 1,
                                              "date", text_in(record, "date"), "how", text_in(record, "how"), "story",
                                              story_of(arena, versions, i), "sound", sound, "since",
                                              sound && has_before ? json_integer(last_sound) : json_null(), "changes",
                                              changes_of(arena, record, i + 1, last_sound), "remark",
                                              text_in(record, "remark"), "games", json_array_get(games, (size_t)i),
                                              "verdicts", verdicts_of(versions, record)));
        last_sound = sound ? i + 1 : last_sound;
    }
    const Scenario *original = original_load(archive, original_in(versions)).scenario;
    const char *warning =
        noted ? NULL : arena_format(arena, "The file as it now stands is not yet among these. %s", failure.message);
    return json_in_arena(arena, json_pack("{s:s, s:s?, s:o, s:s*}", "name", file->name, "original",
                                          original ? original->title : NULL, "versions", list, "warning", warning));
}

json_t *versions_text(const Archive *archive, const Source *file, int number, Error *error)
{
    VersionList versions;
    Snapshot snapshot;
    if (!history_read(archive, file, &versions, error) ||
        !history_snapshot(archive, versions, number, &snapshot, error))
        return NULL;
    return json_in_arena(archive->arena, json_pack("{s:i, s:s}", "number", number, "text", snapshot.text));
}

json_t *versions_compare(const Archive *archive, const Source *file, int before, int after, Error *error)
{
    Arena *arena = archive->arena;
    VersionList versions;
    Snapshot was, is;
    if (!history_read(archive, file, &versions, error) || !history_snapshot(archive, versions, before, &was, error) ||
        !history_snapshot(archive, versions, after, &is, error))
        return NULL;
    Strings changes = {0};
    bool sound = was.scenario && is.scenario;
    if (sound)
        changes = history_changes(arena, was, is);
    else
        vector_add(
            arena, &changes,
            arena_format(arena, "Version %d has a mistake, so it cannot be compared", was.scenario ? after : before));
    bool differs = sound && strcmp(history_plays(arena, was.scenario), history_plays(arena, is.scenario)) != 0;
    if (changes.count == 0)
        vector_add(arena, &changes,
                   strcmp(was.text, is.text) ? "Only their notes or layout differ: they play alike"
                                             : "They are the same");
    return json_in_arena(arena, json_pack("{s:i, s:i, s:o, s:b}", "before", before, "after", after, "changes",
                                          json_strings(changes.at, changes.count), "plays_otherwise", differs));
}
