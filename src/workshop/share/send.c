#include "workshop/share/send.h"

#include "scenario/document.h"
#include "scenario/folder.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/emit.h"
#include "workshop/share/kin.h"
#include "workshop/share/likeness.h"
#include "workshop/share/restate.h"

#include <string.h>

/* `built_in` is the scenario to extend, and may be null. */
static const char *bare_text(Arena *arena, const Scenario *scenario, const char *built_in)
{
    Text text = text_new(arena);
    text_format(&text, "format: %d\n", SCENARIO_FORMAT);
    emit_prose(&text, 0, built_in ? "extends" : "rules", built_in ? built_in : scenario->rules->name);
    return text.data;
}

static bool stands_alone(const char *text, const Scenario *wanted)
{
    Scenario alone = {0};
    bool same = restate_load(wanted->name, text, &alone, &(Error){0}) && likeness_whole(&alone, wanted);
    scenario_free(&alone);
    return same;
}

/* Of the scenario and those of the player's that it extends, the one with the most layout and comments to keep. */
static const Source *longest_text(const Scenario *scenario, Sources kin)
{
    const Source *longest = &kin.at[0];
    EACH (const Source, source, kin)
        EACH (const Source, link, scenario->shelf->chain)
            if (source->size > longest->size && source_is_same(source, link) && !rulebook_is_source(source))
                longest = source;
    return longest;
}

static int count_warnings(const char *name, const char *text)
{
    Scenario scenario = {0};
    restate_load(name, text, &scenario, &(Error){0});
    int count = scenario.warnings.count;
    scenario_free(&scenario);
    return count;
}

/* The author's own text is tried first. Its words may make sense only on top of the files that it has lost, or be
 * warned of without them, and then a fresh one does better. */
static const char *joined_text(Arena *arena, const Scenario *scenario, Sources kin, const char *folder, Error *error)
{
    const char *own = restate_whole(arena, kin_cut_off(arena, longest_text(scenario, kin), folder), scenario, error);
    if (own && count_warnings(scenario->name, own) <= scenario->warnings.count)
        return own;
    const char *fresh = restate_whole(arena, bare_text(arena, scenario, scenario->based_on), scenario, error);
    return fresh ? fresh : own ? own : restate_whole(arena, bare_text(arena, scenario, NULL), scenario, error);
}

/* With those that it extends merged in. */
static const char *joined_rulebook(Arena *arena, const Scenario *played_alone, Error *error)
{
    Text text = text_new(arena);
    EACH (const Entry, part, rulebook_tree(played_alone->rules)->entries)
        emit_entry(&text, 0, part->key->text, part->value);
    if (stands_alone(text.data, played_alone))
        return text.data;
    (void)fail(error, "It cannot be written as one file that plays the same game.");
    return NULL;
}

bool send_scenario(Arena *arena, Source source, const char *folder, SharedScenario *shared, Error *error)
{
    Scenario scenario;
    const char *text = folder_text(arena, &source, error);
    if (!text || !scenario_load_source(&(ScenarioRequest){.folder = folder}, source, &scenario, error))
        return false;
    if (!stands_alone(text, &scenario)) {
        Sources kin = kin_of(arena, source, folder);
        text = rulebook_is_source(&source) ? joined_rulebook(arena, &scenario, error)
                                           : joined_text(arena, &scenario, kin, folder, error);
        text = text ? kin_with_comments(arena, text, kin) : NULL;
    }
    *shared = (SharedScenario){source.name, arena_string(arena, scenario.title), text};
    scenario_free(&scenario);
    return text;
}

/* The scenario that a game was begun from, as it is today. Null if it has gone, or is broken. */
static const char *text_of_origin(Arena *arena, const Scenario *played, const char *folder)
{
    Source file;
    SharedScenario shared;
    if (!folder_find(arena, folder, played->name, &file, NULL))
        return NULL;
    if (!file.path)
        return bare_text(arena, played, file.name);
    return send_scenario(arena, file, folder, &shared, &(Error){0}) ? shared.text : NULL;
}

/* Otherwise the receiver would have two games of one title. */
static const char *title_of_played(Arena *arena, const Scenario *played, const char *origin)
{
    Scenario first = {0};
    bool clashes = restate_load(played->name, origin, &first, &(Error){0}) && strcmp(first.title, played->title) == 0 &&
                   !likeness_but_for_variants(&first, played);
    scenario_free(&first);
    return arena_format(arena, "%s%s", played->title, clashes ? ", with house rules" : "");
}

bool send_played(Arena *arena, const Scenario *played, const char *folder, SharedScenario *shared, Error *error)
{
    const char *origin = text_of_origin(arena, played, folder), *text = NULL;
    const char *beginnings[] = {origin, bare_text(arena, played, played->based_on), bare_text(arena, played, NULL)};
    Scenario wanted = *played;
    wanted.title = title_of_played(arena, played, origin);
    for (int i = 0; !text && i < COUNT_OF(beginnings); i++)
        text =
            restate_without_spent_variants(arena, restate_values(arena, beginnings[i], &wanted, error), played, error);
    bool retitled = strcmp(wanted.title, played->title) != 0;
    *shared =
        (SharedScenario){arena_format(arena, "%s%s", played->name, retitled ? "-house-rules" : ""), wanted.title, text};
    return text;
}
