/* A simulation's figures, as docs/programmers/json.md gives them. */
#include "cards/words.h"
#include "lab/sim.h"
#include "scenario/json.h"

#include <inttypes.h>

static json_t *rate(int64_t count, int64_t games)
{
    Estimate estimate = estimate_rate(count, games);
    return json_pack("{s:I, s:f, s:f, s:f}", "count", (json_int_t)count, "rate", estimate.value, "low", estimate.low,
                     "high", estimate.high);
}

static json_t *mean(const MeasureSums *sums)
{
    if (sums->count == 0)
        return json_pack("{s:n, s:n, s:n, s:i}", "mean", "low", "high", "count", 0);
    Estimate estimate = estimate_mean(sums);
    return json_pack("{s:f, s:f, s:f, s:I}", "mean", estimate.value, "low", estimate.low, "high", estimate.high,
                     "count", (json_int_t)sums->count);
}

static json_t *usage_counts(const RuleSet *rules, const Usage *usage)
{
    json_t *orders = json_object(), *fired = json_object(), *modifiers = json_object();
    for (int i = 0; rules->verbs[i].name; i++)
        json_object_set_new(orders, rules->verbs[i].name, json_integer(usage->orders[i]));
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental)
            json_object_set_new(fired, rules->rules[i].name, json_integer(usage->rules[i]));
    for (int i = 0; i < usage->modifiers.count; i++)
        json_object_set_new(modifiers, usage->modifiers.at[i].reason, json_integer(usage->modifiers.at[i].count));
    return json_pack("{s:o, s:o, s:o}", "orders", orders, "rules", fired, "modifiers", modifiers);
}

static json_t *card_figures(const Scenario *scenario, const Totals *totals)
{
    Arena arena = {0};
    json_t *plays = json_object(), *tallies = json_object(), *refused = json_object(), *limited = json_object();
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const char *name = card_label(&arena, scenario, i);
        json_object_set_new(plays, name, mean(&totals->card_plays[i]));
        json_object_set_new(refused, name, json_integer(totals->card_counts[i].refused));
        json_object_set_new(limited, name, json_integer(totals->card_counts[i].limited));
        if (cards_keeps_tally(scenario, i))
            json_object_set_new(tallies, cards_at(scenario, i)->tally.text, mean(&totals->card_tallies[i]));
    }
    Strings ignored = cards_words_alone(&arena, scenario), caveats = sim_caveats(&arena, scenario, totals);
    json_t *figures = json_pack("{s:o, s:o, s:o, s:o, s:o, s:o}", "plays", plays, "tallies", tallies, "refused",
                                refused, "limited", limited, "ignored", json_strings(ignored.at, ignored.count),
                                "caveats", json_strings(caveats.at, caveats.count));
    arena_free(&arena);
    return figures;
}

json_t *sim_json(const Scenario *scenario, const SimPlan *plan, const Totals *totals)
{
    const RuleSet *rules = scenario->rules;
    json_t *players = json_object(), *wins = json_object(), *reasons = json_object(), *measures = json_object();
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(scenario, i);
        if (!side.automatic)
            json_object_set_new(players, side.id, json_string(player_names[plan->players.at[i]]));
        json_object_set_new(wins, side.id, rate(totals->wins[i], totals->games));
    }
    for (int i = 0; rules->reasons[i]; i++)
        json_object_set_new(reasons, rules->reasons[i], json_integer(totals->reasons[i]));
    for (int i = 0; rules->measures[i].name; i++)
        json_object_set_new(measures, rules->measures[i].name, mean(&totals->measures[i]));
    return json_pack("{s:s, s:s, s:o, s:I, s:o, s:o, s:o, s:I, s:I, s:o, s:o, s:o*, s:o*}", "scenario", scenario->name,
                     "title", scenario->title, "changes", json_strings(scenario->changes.at, scenario->changes.count),
                     "games", (json_int_t)totals->games, "seed", json_sprintf("%" PRIu64, plan->seed), "players",
                     players, "wins", wins, "draws", (json_int_t)totals->draws, "unfinished",
                     (json_int_t)totals->unfinished, "reasons", reasons, "measures", measures, "usage",
                     plan->count_usage ? usage_counts(rules, &totals->usage) : NULL, "cards",
                     cards_count_all(scenario) ? card_figures(scenario, totals) : NULL);
}
