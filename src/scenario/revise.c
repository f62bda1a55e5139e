/* A scenario that has been loaded, with other settings. */
#include "scenario/cards/cards.h"
#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/merge.h"
#include "scenario/record.h"
#include "scenario/rulebook/rulebook.h"

#include <string.h>

json_t *scenario_settings(const Scenario *scenario)
{
    return record_to_json(scenario->rules->settings_fields, scenario->settings, scenario->settings);
}

void scenario_keep_rulebook_order(json_t *settings, const json_t *known)
{
    const char *name;
    json_t *setting;
    json_object_foreach (settings, name, setting) {
        json_t *rulebook = json_object_get(json_object_get(known, name), "rulebook");
        if (json_equal(json_object_get(setting, "rulebook"), rulebook))
            json_object_set(setting, "rulebook", rulebook);
    }
}

Subject scenario_subject(Arena *arena, const Scenario *scenario, const json_t *settings)
{
    return subject_whole(arena, scenario->rules->settings_fields, scenario->settings, settings);
}

const char *scenario_setting_text(Arena *arena, const Scenario *scenario, const char *path)
{
    return subject_text(subject_follow(scenario_subject(arena, scenario, NULL), path));
}

/* Anything but a single value is told as it now stands, since what was typed may be only a part of it. */
static const char *change_text(Subject whole, const char *change)
{
    Arena *arena = whole.arena;
    const char *value = strchr(change, '=');
    if (!value)
        return arena_format(arena, "The variant \"%s\"", change);
    const char *path = arena_copy(arena, change, (size_t)(value++ - change));
    if (name_matches(arena_copy(arena, path, strcspn(path, ".")), "card"))
        return NULL;
    Subject subject = subject_follow(whole, path);
    bool single = !subject.field || subject.field->type < FIELD_GRID;
    return name_matches(value, MERGE_REMOVE)
               ? subject_sentence(arena, subject_text(subject), "removed")
               : subject_sentence(arena, subject.owner, subject_setting(subject, single ? value : NULL));
}

Strings scenario_changes_told(Arena *arena, const Scenario *scenario)
{
    Strings told = {0};
    json_t *settings = scenario->changes.count ? scenario_settings(scenario) : NULL;
    for (int i = 0; i < scenario->changes.count; i++) {
        const char *text = change_text(scenario_subject(arena, scenario, settings), scenario->changes.at[i]);
        if (text)
            vector_add(arena, &told, text);
    }
    json_decref(settings);
    return told;
}

Differences scenario_differences(Arena *arena, const Scenario *before, const Scenario *after)
{
    json_t *old = scenario_settings(before), *new = scenario_settings(after);
    Differences found = {0};
    /* The words may be a rulebook's own. */
    differences_add_rulebook(arena, rules_hold(arena, before->rules), rules_hold(arena, after->rules), &found);
    Differences each = differences_between(scenario_subject(arena, before, old), scenario_subject(arena, after, new));
    EACH (const Difference, difference, each)
        vector_add(arena, &found, *difference);
    json_decref(old);
    json_decref(new);
    return found;
}

/* A change to what was changed last takes its place, so that a card which counts something up leaves one line. */
static void add_change(Scenario *scenario, const Difference *difference)
{
    const char *last = scenario->changes.count ? scenario->changes.at[scenario->changes.count - 1] : "";
    size_t length = strlen(difference->path);
    if (strncmp(last, difference->change, length + 1) == 0 && !strpbrk(last, "{") && !strstr(last, "=remove") &&
        !strchr(difference->change, '{') && !strstr(difference->change, "=remove"))
        scenario->changes.at[scenario->changes.count - 1] = difference->change;
    else
        vector_add(&scenario->arena, &scenario->changes, difference->change);
}

static bool revise(const Scenario *base, const json_t *settings, const char *const *changes, int count,
                   Scenario *changed, Error *error)
{
    *changed = (Scenario){.rules = base->rules};
    Arena *arena = &changed->arena, scratch = {0};
    Entries layers = {0};
    rules_hold(arena, base->rules);
    if (json_to_layers(&scratch, settings, changes, count, &layers, error))
        changed->settings = document_settle(arena, base->rules, layers, NULL, NULL, error);
    arena_free(&scratch);
    json_t *cards = cards_to_json(base);
    bool sound = changed->settings && cards_replace(changed, cards, error);
    json_decref(cards);
    if (!sound) {
        scenario_free(changed);
        return false;
    }
    changed->name = arena_string(arena, base->name);
    changed->based_on = base->based_on ? arena_string(arena, base->based_on) : NULL;
    changed->title = arena_string(arena, base->title);
    changed->about = arena_string(arena, base->about);
    changed->credit = arena_string(arena, base->credit);
    for (int i = 0; i < base->changes.count; i++)
        vector_add(arena, &changed->changes, arena_string(arena, base->changes.at[i]));
    Differences found = scenario_differences(arena, base, changed);
    for (int i = 0; i < found.count; i++)
        add_change(changed, &found.at[i]);
    return true;
}

bool scenario_with_settings(const Scenario *base, const json_t *settings, Scenario *changed, Error *error)
{
    if (!json_is_object(settings))
        return fail(error, "The settings must be an object, with each one under its name.");
    json_t *given = json_deep_copy(settings), *known = base->rules->campaign ? scenario_settings(base) : NULL;
    scenario_keep_rulebook_order(given, known);
    bool sound = revise(base, given, NULL, 0, changed, error);
    json_decref(given);
    json_decref(known);
    if (sound)
        return true;
    Arena arena = {0};
    subject_explain(scenario_subject(&arena, base, settings), error);
    arena_free(&arena);
    return false;
}

bool scenario_with_changes(const Scenario *base, const char *const *changes, int count, Scenario *changed, Error *error)
{
    json_t *settings = scenario_settings(base);
    bool sound = revise(base, settings, changes, count, changed, error);
    json_decref(settings);
    return sound;
}
