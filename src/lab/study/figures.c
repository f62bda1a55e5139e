#include "lab/study/figures.h"

#include <math.h>
#include <string.h>

/* A rule set's tables cannot know what the scenario calls the sides. */
const char *figure_measure_label(Arena *arena, const Scenario *scenario, const char *name)
{
    static const char *const prefixes[] = {"first_army_", "second_army_", "first_side_", "second_side_"};
    const char *side = NULL;
    for (int i = 0; !side && i < COUNT_OF(prefixes); i++) {
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0) {
            side = scenario_side(scenario, i % SIDES).name;
            name += strlen(prefixes[i]);
        }
    }
    return text_capitalised(
        arena, arena_format(arena, "%s%s%s", text_spaced(arena, name), side ? " for " : "", side ? side : ""));
}

static void add_reasons(Arena *arena, const RuleSet *rules, Figures *figures)
{
    const char *label;
    for (int i = 0; rules->reasons[1] && (label = rule_set_ending(rules, i)); i++) {
        vector_add(
            arena, figures,
            (Figure){FIGURE_REASONS + i, "reason", rules->reasons[i], label, "Games that end in this way.", true});
    }
}

Figures figures_of(Arena *arena, const Scenario *scenario)
{
    const RuleSet *rules = scenario->rules;
    Figures figures = {0};
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(scenario, i);
        vector_add(arena, &figures,
                   (Figure){i, "wins", side.id, arena_format(arena, "Wins for %s", side.name), "", true});
    }
    vector_add(arena, &figures, (Figure){FIGURE_DRAWS, "games", "drawn", "Draws", "", true});
    vector_add(
        arena, &figures,
        (Figure){FIGURE_UNFINISHED, "games", "unfinished", "Endless games", "Stopped, with no end in sight.", true});
    add_reasons(arena, rules, &figures);
    for (int i = 0; rules->measures[i].name; i++) {
        const Measure *measure = &rules->measures[i];
        vector_add(arena, &figures,
                   (Figure){FIGURE_MEASURES + i, "measure", measure->name,
                            figure_measure_label(arena, scenario, measure->name), measure->help, measure->share});
    }
    return figures;
}

static const char *name_of(int number, const RuleSet *rules)
{
    bool measure = number >= FIGURE_MEASURES;
    const char *name = "";
    for (int i = 0; name && i <= number - (measure ? FIGURE_MEASURES : FIGURE_REASONS); i++)
        name = measure ? rules->measures[i].name : rules->reasons[i];
    return name;
}

int figure_counterpart(int number, const RuleSet *rules, const RuleSet *other)
{
    if (number < FIGURE_REASONS || rules == other)
        return number;
    const char *name = name_of(number, rules), *candidate;
    int first = number < FIGURE_MEASURES ? FIGURE_REASONS : FIGURE_MEASURES;
    int end = number < FIGURE_MEASURES ? FIGURE_MEASURES : MOST_FIGURES;
    for (int i = first; name && i < end && (candidate = name_of(i, other)); i++)
        if (strcmp(name, candidate) == 0)
            return i;
    return -1;
}

Reading figure_reading(int number, const SimGame *game)
{
    if (number >= FIGURE_MEASURES)
        return game->ended ? game->readings[number - FIGURE_MEASURES] : (Reading){0};
    if (!game->ended)
        return (Reading){number == FIGURE_UNFINISHED, 1};
    int result = game->outcome.winner == NO_SIDE ? FIGURE_DRAWS : game->outcome.winner;
    return (Reading){number == result || number == FIGURE_REASONS + game->outcome.reason, 1};
}

Estimate figure_estimate(int number, const Totals *totals)
{
    if (number >= FIGURE_MEASURES ? !totals->measures[number - FIGURE_MEASURES].count : !totals->games)
        return (Estimate){NAN, NAN, NAN};
    if (number >= FIGURE_MEASURES)
        return estimate_mean(&totals->measures[number - FIGURE_MEASURES]);
    int64_t count = number >= FIGURE_REASONS      ? totals->reasons[number - FIGURE_REASONS]
                    : number == FIGURE_UNFINISHED ? totals->unfinished
                    : number == FIGURE_DRAWS      ? totals->draws
                                                  : totals->wins[number];
    return estimate_rate(count, totals->games);
}
