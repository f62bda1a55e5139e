/* Setting two versions before the lab, and keeping what it said. */
#include "platform/clock.h"
#include "scenario/document.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/emit.h"
#include "scenario/yaml/parse.h"
#include "workshop/share/kin.h"
#include "workshop/versions/history.h"

/* A rulebook, with the changes that a scenario's files make to it. Null if they do not fit. */
static const Node *as_changed_by(Arena *arena, const Node *rulebook, Sources kin)
{
    for (int i = kin.count - 1; rulebook && i >= 0; i--) {
        const Node *root = parse_file(arena, kin.at[i].label, kin.at[i].bytes, kin.at[i].size, NULL, &(Error){0});
        const Node *changes = root && !rulebook_is_file(root) ? node_get(root, "rulebook") : NULL;
        if (changes && !node_is_blank(changes))
            rulebook = rulebook_is_whole(changes) ? NULL : rulebook_changed(arena, rulebook, changes, &(Error){0});
    }
    return rulebook;
}

/* The scenario as it would be if its rulebook's file had these rules. Null if it could not be played. */
static const Scenario *played_by(const Archive *archive, const Source *scenario, Sources kin, const RuleSet *rules)
{
    const Node *rulebook = as_changed_by(archive->arena, rulebook_tree(rules), kin);
    if (!rulebook)
        return NULL;
    Text text = text_new(archive->arena);
    emit_prose(&text, 0, "extends", scenario->name);
    emit_entry(&text, 0, "rulebook", rulebook_written_whole(archive->arena, rulebook));
    return history_load(archive, (Source){scenario->name, "trial", NULL, text.data, text.length});
}

/* Moves two versions of a rulebook to the first of the player's scenarios that uses it and suits both. Returns that
 * one's title, or null. */
static const char *move_to_scenario(const Archive *archive, const Source *rulebook, Snapshot *both)
{
    Arena *arena = archive->arena;
    Listing listing = scenario_list(arena, archive->folder);
    EACH (const Listed, listed, listing) {
        if (!listed->path || listed->is_rulebook || listed->problem || strcmp(listed->rules, rulebook->name) != 0)
            continue;
        Source file = source_file(arena, listed->path);
        Sources kin = kin_of(arena, file, archive->folder);
        const Scenario *before = played_by(archive, &file, kin, both[0].scenario->rules);
        const Scenario *after = before ? played_by(archive, &file, kin, both[1].scenario->rules) : NULL;
        if (after) {
            both[0].scenario = before;
            both[1].scenario = after;
            return listed->title;
        }
    }
    return NULL;
}

static const char *plays_of(VersionList versions, int number)
{
    return text_in(versions.at[number - 1].record, "plays");
}

static bool differs_from_original(const Archive *archive, VersionList versions, int number)
{
    const Scenario *original = original_load(archive, original_in(versions)).scenario;
    return original && strcmp(history_plays(archive->arena, original), plays_of(versions, number)) != 0;
}

static bool fail_unchanged(Error *error)
{
    return fail(error, "Nothing has changed yet that could alter a game. Change a rule, and then ask.");
}

static bool choose_before(const Archive *archive, VersionList versions, int after, int *before, Error *error)
{
    for (*before = after - 1; *before > VERSION_ORIGINAL; --*before)
        if (*plays_of(versions, *before) && strcmp(plays_of(versions, *before), plays_of(versions, after)) != 0)
            return true;
    return differs_from_original(archive, versions, after) || fail_unchanged(error);
}

static bool read_sound(const Archive *archive, VersionList versions, int number, Snapshot *snapshot, Error *error)
{
    return history_snapshot(archive, versions, number, snapshot, error) &&
           (snapshot->scenario || fail(error, "Version %d has a mistake, so it cannot be played.", number));
}

static const char *id_of(VersionList versions, int number)
{
    return number == VERSION_ORIGINAL ? "" : text_in(versions.at[number - 1].record, "id");
}

bool versions_prepare_trial(const Archive *archive, const Source *file, int before, int after, VersionTrial *trial,
                            Error *error)
{
    Arena *arena = archive->arena;
    VersionList versions;
    Snapshot both[2];
    if (!versions_note(archive, file->name, BY_OTHER_HANDS, error) || !history_read(archive, file, &versions, error))
        return false;
    if (versions.count == 0)
        return fail_unchanged(error);
    if (after == VERSION_USUAL && !history_load(archive, *file))
        return fail(error, "This has a mistake, so it cannot be played. Mend that first.");
    after = after == VERSION_USUAL ? versions.count : after;
    if (!history_check_number(versions, after, error) || !read_sound(archive, versions, after, &both[1], error) ||
        (before == VERSION_USUAL && !choose_before(archive, versions, after, &before, error)) ||
        !read_sound(archive, versions, before, &both[0], error))
        return false;
    const char *on = "";
    if (rulebook_is_source(file) && rulebook_tree(both[0].scenario->rules) && rulebook_tree(both[1].scenario->rules) &&
        !(on = move_to_scenario(archive, file, both)))
        on = "a trial table, with a few units a side";
    bool offers_original = before != VERSION_ORIGINAL && differs_from_original(archive, versions, before) &&
                           differs_from_original(archive, versions, after);
    *trial = (VersionTrial){both[0].scenario, both[1].scenario,
                            json_in_arena(arena, json_pack("{s:i, s:i, s:s, s:b, s:[s, s]}", "before", before, "after",
                                                           after, "on", on, "original_differs", offers_original, "ids",
                                                           id_of(versions, before), id_of(versions, after)))};
    return true;
}

static bool add_verdict(const Archive *archive, const Source *file, const char *id, json_t *verdict, Error *error)
{
    VersionList versions;
    if (!history_read(archive, file, &versions, error))
        return false;
    int place = history_place(versions, id);
    if (place < 0)
        return fail(error, "Those games were not played under any version of this file.");
    return !version_add_verdict(versions.at[place].record, verdict) ||
           store_change_version(archive->store, versions.at[place], error);
}

bool versions_keep_verdict(const Archive *archive, const Source *file, const json_t *about, int64_t games,
                           const json_t *words, Error *error)
{
    const char *against, *id;
    if (json_unpack(json_object_get(about, "ids"), "[s, s]", &against, &id) != 0)
        return fail(error, "Those games were not played to compare two versions.");
    json_t *verdict = json_in_arena(archive->arena,
                                    json_pack("{s:s, s:s, s:s, s:I, s:O}", "date", clock_now().text, "against", against,
                                              "on", text_in(about, "on"), "games", (json_int_t)games, "words", words));
    return store_begin(archive->store, error) &&
           store_end(archive->store, add_verdict(archive, file, id, verdict, error), error);
}
