#include "cards/words.h"
#include "cli/batch.h"
#include "draw/csv.h"

#include <math.h>

enum { USUAL_GAMES = 10000 };

static void add_rate(Sheet *sheet, const char *name, int64_t count, int64_t games)
{
    Estimate rate = estimate_rate(count, games);
    sheet_row(sheet, name);
    sheet_add_cell(sheet, text_counted(sheet->arena, count));
    sheet_cell(sheet, "%.1f%%", 100 * rate.value);
    sheet_cell(sheet, "%.1f to %.1f%%", 100 * rate.low, 100 * rate.high);
}

static void add_results(Sheet *sheet, const Scenario *scenario, const Totals *totals)
{
    const RuleSet *rules = scenario->rules;
    sheet_headings(sheet, NAMES("Result", "Games", "Share", "95% interval"));
    for (int side = 0; side < SIDES; side++)
        add_rate(sheet, arena_format(sheet->arena, "Won by %s", scenario_side(scenario, side).name), totals->wins[side],
                 totals->games);
    if (totals->draws)
        add_rate(sheet, "Drawn", totals->draws, totals->games);
    if (totals->unfinished)
        add_rate(sheet, "Stopped, with no end in sight", totals->unfinished, totals->games);
    for (int i = 0; rules->reasons[1] && rules->reasons[i]; i++)
        add_rate(sheet, arena_format(sheet->arena, "Ended: %s", text_spaced(sheet->arena, rules->reasons[i])),
                 totals->reasons[i], totals->games);
}

static void add_measure(Sheet *sheet, const char *name, const MeasureSums *sums, const char *help)
{
    if (sums->count == 0)
        return;
    Estimate mean = estimate_mean(sums);
    sheet_row(sheet, name);
    sheet_cell(sheet, "%.2f", mean.value);
    sheet_cell(sheet, "%.2f", mean.high - mean.value);
    sheet_add_cell(sheet, help);
}

static void add_measures(Sheet *sheet, const Scenario *scenario, const Totals *totals)
{
    const Measure *measures = scenario->rules->measures;
    sheet_headings(sheet, NAMES("Measure", "Mean", "+/-"));
    for (int i = 0; measures[i].name; i++)
        add_measure(sheet, text_spaced(sheet->arena, measures[i].name), &totals->measures[i], measures[i].help);
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        add_measure(sheet, card_label(sheet->arena, scenario, i), &totals->card_plays[i],
                    "Times that this card is played in a game.");
        if (cards_keeps_tally(scenario, i))
            add_measure(sheet, card->tally.text, &totals->card_tallies[i], "This tally, at the end of a game.");
    }
    Strings caveats = sim_caveats(sheet->arena, scenario, totals);
    for (int i = 0; i < caveats.count; i++)
        sheet_add(sheet, SHEET_PARAGRAPH, caveats.at[i]);
}

static void add_use(Sheet *sheet, const char *kind, const char *name, int64_t count, int64_t games)
{
    sheet_row(sheet, arena_format(sheet->arena, "%s: %s", kind, text_spaced(sheet->arena, name)));
    sheet_add_cell(sheet, text_counted(sheet->arena, count));
    sheet_cell(sheet, "%.2f", (double)count / (double)games);
}

static void add_usage(Sheet *sheet, const RuleSet *rules, const Totals *totals)
{
    const Usage *usage = &totals->usage;
    sheet_headings(sheet, NAMES("In play", "Times", "A game"));
    for (int i = 0; rules->verbs[i].name; i++)
        add_use(sheet, "Order", rules->verbs[i].name, usage->orders[i], totals->games);
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental)
            add_use(sheet, "Rule", rules->rules[i].name, usage->rules[i], totals->games);
    for (int i = 0; i < usage->modifiers.count; i++)
        add_use(sheet, "Modifier", usage->modifiers.at[i].reason, usage->modifiers.at[i].count, totals->games);
}

static void add_figure(Sheet *sheet, const char *kind, const char *name, int64_t count, Estimate estimate)
{
    sheet_row(sheet, kind);
    sheet_add_cell(sheet, name);
    sheet_cell(sheet, "%lld", (long long)count);
    csv_numbers(sheet, (double[]){estimate.value, estimate.low, estimate.high}, 3);
}

static void add_share(Sheet *sheet, const char *kind, const char *name, int64_t count, const Totals *totals)
{
    add_figure(sheet, kind, name, count, estimate_rate(count, totals->games));
}

static void add_mean(Sheet *sheet, const char *kind, const char *name, const MeasureSums *sums)
{
    add_figure(sheet, kind, name, sums->count, sums->count ? estimate_mean(sums) : (Estimate){NAN, NAN, NAN});
}

static void add_count(Sheet *sheet, const char *kind, const char *name, int64_t count, const Totals *totals)
{
    add_figure(sheet, kind, name, count, (Estimate){(double)count / (double)totals->games, NAN, NAN});
}

static void add_counted_usage(Sheet *sheet, const RuleSet *rules, const Totals *totals)
{
    const Usage *usage = &totals->usage;
    for (int i = 0; rules->verbs[i].name; i++)
        add_count(sheet, "order", rules->verbs[i].name, usage->orders[i], totals);
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental)
            add_count(sheet, "rule", rules->rules[i].name, usage->rules[i], totals);
    for (int i = 0; i < usage->modifiers.count; i++)
        add_count(sheet, "modifier", usage->modifiers.at[i].reason, usage->modifiers.at[i].count, totals);
}

static bool print_csv(const Call *call, const Scenario *scenario, const Totals *totals, Error *error)
{
    const RuleSet *rules = scenario->rules;
    Sheet sheet = {call->arena};
    sheet_headings(&sheet, NAMES("kind", "name", "count", "value", "low", "high"));
    add_share(&sheet, "games", "played", totals->games, totals);
    add_share(&sheet, "games", "drawn", totals->draws, totals);
    add_share(&sheet, "games", "unfinished", totals->unfinished, totals);
    for (int side = 0; side < SIDES; side++)
        add_share(&sheet, "wins", scenario_side(scenario, side).id, totals->wins[side], totals);
    for (int i = 0; rules->reasons[i]; i++)
        add_share(&sheet, "reason", rules->reasons[i], totals->reasons[i], totals);
    for (int i = 0; rules->measures[i].name; i++)
        add_mean(&sheet, "measure", rules->measures[i].name, &totals->measures[i]);
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        add_mean(&sheet, "card", card_label(sheet.arena, scenario, i), &totals->card_plays[i]);
        if (cards_keeps_tally(scenario, i))
            add_mean(&sheet, "tally", card->tally.text, &totals->card_tallies[i]);
    }
    if (flags_value(call, FLAG_USAGE))
        add_counted_usage(&sheet, rules, totals);
    Strings caveats = sim_caveats(call->arena, scenario, totals);
    for (int i = 0; i < caveats.count; i++)
        cli_warn(caveats.at[i]);
    return cli_print_csv(&sheet, error);
}

static bool report(const Call *call, const Scenario *scenario, const SimPlan *plan, const Totals *totals, Error *error)
{
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(sim_json(scenario, plan, totals), error);
    if (flags_value(call, FLAG_CSV))
        return print_csv(call, scenario, totals, error);
    Sheet sheet = {call->arena};
    sheet_add(&sheet, SHEET_HEADING, scenario->title);
    sheet_add(&sheet, SHEET_PARAGRAPH, batch_setup(call->arena, plan, totals->games));
    add_results(&sheet, scenario, totals);
    add_measures(&sheet, scenario, totals);
    if (plan->count_usage)
        add_usage(&sheet, scenario->rules, totals);
    Page page = cli_page(call->arena);
    page_sheet(&page, &sheet);
    return cli_print(&page, error);
}

static bool run(const Call *call, Error *error)
{
    Scenario scenario;
    if (!cli_scenario(call, &scenario, error))
        return false;
    SimPlan plan;
    bool done = batch_read_plan(call, &scenario, USUAL_GAMES, &plan, error);
    if (done) {
        batch_begin(&plan);
        Totals totals = sim_run(&plan);
        done = batch_end(totals.games, error) && report(call, &scenario, &plan, &totals, error);
    }
    scenario_free(&scenario);
    return done;
}

const Command sim_command = {
    .name = "sim",
    .operand = "SCENARIO",
    .summary = "Play many games, and count how they end.",
    .more =
        "Unless you say otherwise it plays 10,000 from seed 1, with drill players and quick battles, on every core.",
    .example = "sandtable sim pig --games 100000 --player second=random --set goal=50",
    .flags = BATCH_FLAGS | TAKES(FLAG_USAGE),
    .run = run,
};
