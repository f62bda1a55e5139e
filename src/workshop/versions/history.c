#include "workshop/versions/history.h"

#include "scenario/document.h"

#include <stdlib.h>

bool history_read(const Archive *archive, const Source *file, VersionList *versions, Error *error)
{
    *versions = (VersionList){0};
    return !file->path || store_versions(archive->store, archive->arena, file->name, versions, error);
}

bool history_check_number(VersionList versions, int number, Error *error)
{
    if (number < 1 || number > versions.count)
        return fail(error, "There is no version %d.", number);
    return json_object_size(versions.at[number - 1].record) > 0 ||
           fail_damaged(error, "Version %d is damaged, and cannot be read.", number);
}

static const Scenario *held(Arena *arena, Scenario *scenario)
{
    arena_adopt(arena, &scenario->arena);
    return arena_copy(arena, scenario, sizeof *scenario);
}

const Scenario *history_load(const Archive *archive, Source source)
{
    Scenario scenario;
    return scenario_load_source(&(ScenarioRequest){.folder = archive->folder}, source, &scenario, &(Error){0})
               ? held(archive->arena, &scenario)
               : NULL;
}

bool history_snapshot(const Archive *archive, VersionList versions, int number, Snapshot *snapshot, Error *error)
{
    if (number == VERSION_ORIGINAL) {
        *snapshot = original_load(archive, original_in(versions));
        return snapshot->scenario || fail(error, "This did not begin as anything that is built in.");
    }
    VersionContents contents;
    if (!history_check_number(versions, number, error) ||
        !store_version_contents(archive->store, archive->arena, versions.at[number - 1], &contents, error))
        return false;
    Scenario scenario;
    json_t *json = json_loads(contents.scenario, 0, NULL);
    bool sound = json && scenario_from_json(json, &scenario, &(Error){0});
    json_decref(json);
    *snapshot = (Snapshot){contents.text, sound ? held(archive->arena, &scenario) : NULL};
    return true;
}

/* Of a scenario, or of the one that a campaign has for its battles. */
static void strip_headings(json_t *scenario)
{
    json_t *rulebook = json_object_get(scenario, "rulebook"), *setting;
    for (const char *const *key = NAMES("name", "based_on", "title", "about", "credit", "changes"); *key; key++)
        json_object_del(scenario, *key);
    for (const char *const *key = NAMES("format", "rulebook", "about", "credit"); *key; key++)
        json_object_del(rulebook, *key);
    if (rulebook)
        json_object_del(scenario, "rules");
    const char *name;
    json_object_foreach (json_object_get(scenario, "settings"), name, setting)
        if (json_is_object(json_object_get(setting, "settings")) && json_is_string(json_object_get(setting, "rules")))
            strip_headings(setting);
}

const char *history_plays(Arena *arena, const Scenario *scenario)
{
    if (!scenario)
        return "";
    json_t *whole = scenario_to_json(scenario), *json = json_deep_copy(whole);
    strip_headings(json);
    char *text = json_dumps(json, JSON_COMPACT);
    const char *digest = text ? text_digest(arena, text, strlen(text)) : "";
    free(text);
    json_decref(json);
    json_decref(whole);
    return digest;
}

const char *history_called(Arena *arena, int number)
{
    return number == VERSION_ORIGINAL ? "the original" : arena_format(arena, "version %d", number);
}
