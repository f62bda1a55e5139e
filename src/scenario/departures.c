#include "scenario/departures.h"

#include "kernel/map_kit.h"
#include "scenario/folder.h"
#include "scenario/rulebook/rulebook.h"

#include <string.h>

enum { MOST_TO_A_SETTING = 4, LONGEST_CHANGE = 90 };

static bool begins_with_setting(const char *path, const char *other)
{
    size_t length = strcspn(path, ".");
    return strcspn(other, ".") == length && strncmp(path, other, length) == 0;
}

static bool is_a_rule(const RuleSet *rules, const RuleSet *for_battles, const char *path)
{
    static const char nested[] = ".settings.";
    const char *rest = path + strcspn(path, ".");
    if (for_battles && strncmp(rest, nested, strlen(nested)) == 0)
        return is_a_rule(for_battles, NULL, rest + strlen(nested));
    const MapKit *kit = rules->map_kit;
    for (const MapTool *tool = kit ? kit->tools : NULL; tool && tool->path; tool++)
        if (begins_with_setting(path, tool->path))
            return false;
    for (const char *const *name = kit ? kit->situation : NULL; name && *name; name++)
        if (begins_with_setting(path, *name))
            return false;
    return true;
}

static bool is_built_in(const Scenario *scenario)
{
    Arena arena = {0};
    bool found = source_among(source_built_ins(&arena), scenario->name, scenario->name);
    arena_free(&arena);
    return found;
}

Departures departures_from(Arena *arena, const Scenario *standard, const Scenario *scenario)
{
    Departures found = {0};
    if (standard->rules == scenario->rules && rulebook_built_in(scenario->rules->name) && !is_built_in(standard))
        differences_add_rulebook(arena, rules_find(arena, rulebook_built_in(scenario->rules->name)->name),
                                 scenario->rules, &found.of_rules);
    Differences all = scenario_differences(arena, standard, scenario);
    EACH (const Difference, one, all) {
        bool of_rules = is_a_rule(scenario->rules, scenario_battle_rules(scenario).rules, one->path);
        Differences *list = of_rules ? &found.of_rules : &found.of_table;
        vector_add(arena, list, *one);
    }
    return found;
}

const char *departure_line(Arena *arena, const Difference *difference)
{
    return strlen(difference->words) <= LONGEST_CHANGE
               ? difference_text(arena, difference)
               : subject_sentence(arena, difference->subject, difference->added ? "added" : "changed");
}

Strings departures_in_brief(Arena *arena, const Scenario *scenario, Differences found)
{
    Strings lines = {0};
    for (int first = 0, next = 0; first < found.count; first = next) {
        const char *path = found.at[first].path;
        size_t length = strcspn(path, ".");
        while (next < found.count && strcspn(found.at[next].path, ".") == length &&
               strncmp(found.at[next].path, path, length) == 0)
            next++;
        bool many = next - first > MOST_TO_A_SETTING && found.count > MOST_DEPARTURES;
        if (many)
            vector_add(arena, &lines,
                       arena_format(arena, "%s: %d changes",
                                    text_capitalised(
                                        arena, scenario_setting_text(arena, scenario, arena_copy(arena, path, length))),
                                    next - first));
        for (int i = first; !many && i < next; i++)
            vector_add(arena, &lines, departure_line(arena, &found.at[i]));
    }
    return lines;
}
