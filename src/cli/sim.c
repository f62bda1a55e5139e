#include "api/answer.h"
#include "cli/batch.h"
#include "draw/csv.h"

#include <math.h>

enum { USUAL_GAMES = 10000 };

static void add_rate(Sheet *sheet, const char *name, int64_t count, int64_t games)
{
    Estimate rate = sim_rate(count, games);
    sheet_row(sheet, name);
    sheet_add_cell(sheet, text_counted(sheet->arena, count));
    sheet_cell(sheet, "%.1f%%", 100 * rate.value);
    sheet_cell(sheet, "%.1f to %.1f%%", 100 * rate.low, 100 * rate.high);
}

static void add_results(Sheet *sheet, const Scenario *scenario, const Tally *tally)
{
    const RuleSet *rules = scenario->rules;
    sheet_headings(sheet, NAMES("Result", "Games", "Share", "95% interval"));
    for (int side = 0; side < SIDES; side++)
        add_rate(sheet, arena_format(sheet->arena, "Won by %s", scenario_side(scenario, side).name), tally->wins[side],
                 tally->games);
    if (tally->draws)
        add_rate(sheet, "Drawn", tally->draws, tally->games);
    if (tally->unfinished)
        add_rate(sheet, "Stopped, with no end in sight", tally->unfinished, tally->games);
    for (int i = 0; rules->reasons[1] && rules->reasons[i]; i++)
        add_rate(sheet, arena_format(sheet->arena, "Ended: %s", text_spaced(sheet->arena, rules->reasons[i])),
                 tally->reasons[i], tally->games);
}

static void add_measure(Sheet *sheet, const char *name, const MeasureSums *sums, const char *help)
{
    if (sums->count == 0)
        return;
    Estimate mean = sim_mean(sums);
    sheet_row(sheet, name);
    sheet_cell(sheet, "%.2f", mean.value);
    sheet_cell(sheet, "%.2f", mean.high - mean.value);
    sheet_add_cell(sheet, help);
}

static void add_measures(Sheet *sheet, const Scenario *scenario, const Tally *tally)
{
    const Measure *measures = scenario->rules->measures;
    sheet_headings(sheet, NAMES("Measure", "Mean", "+/-"));
    for (int i = 0; measures[i].name; i++)
        add_measure(sheet, text_spaced(sheet->arena, measures[i].name), &tally->measures[i], measures[i].help);
    for (int i = 0; i < cards_count(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        add_measure(sheet, card->name.text, &tally->card_plays[i], "Times that this card is played in a game.");
        if (cards_tally_owner(scenario, card->tally.key) == card)
            add_measure(sheet, card->tally.text, &tally->card_tallies[i], "This tally, at the end of a game.");
    }
    Strings caveats = sim_caveats(sheet->arena, scenario, tally);
    for (int i = 0; i < caveats.count; i++)
        sheet_add(sheet, SHEET_PARAGRAPH, caveats.at[i]);
}

static void add_use(Sheet *sheet, const char *kind, const char *name, int64_t count, int64_t games)
{
    sheet_row(sheet, arena_format(sheet->arena, "%s: %s", kind, text_spaced(sheet->arena, name)));
    sheet_add_cell(sheet, text_counted(sheet->arena, count));
    sheet_cell(sheet, "%.2f", (double)count / (double)games);
}

static void add_usage(Sheet *sheet, const RuleSet *rules, const Tally *tally)
{
    const Usage *usage = &tally->usage;
    sheet_headings(sheet, NAMES("In play", "Times", "A game"));
    for (int i = 0; rules->verbs[i].name; i++)
        add_use(sheet, "Order", rules->verbs[i].name, usage->orders[i], tally->games);
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental)
            add_use(sheet, "Rule", rules->rules[i].name, usage->rules[i], tally->games);
    for (int i = 0; i < usage->modifiers.count; i++)
        add_use(sheet, "Modifier", usage->modifiers.at[i].reason, usage->modifiers.at[i].count, tally->games);
}

static void add_figure(Sheet *sheet, const char *kind, const char *name, int64_t count, Estimate estimate)
{
    sheet_row(sheet, kind);
    sheet_add_cell(sheet, name);
    sheet_cell(sheet, "%lld", (long long)count);
    csv_numbers(sheet, (double[]){estimate.value, estimate.low, estimate.high}, 3);
}

static void add_share(Sheet *sheet, const char *kind, const char *name, int64_t count, const Tally *tally)
{
    add_figure(sheet, kind, name, count, sim_rate(count, tally->games));
}

static void add_mean(Sheet *sheet, const char *kind, const char *name, const MeasureSums *sums)
{
    add_figure(sheet, kind, name, sums->count, sums->count ? sim_mean(sums) : (Estimate){NAN, NAN, NAN});
}

static void add_count(Sheet *sheet, const char *kind, const char *name, int64_t count, const Tally *tally)
{
    add_figure(sheet, kind, name, count, (Estimate){(double)count / (double)tally->games, NAN, NAN});
}

static void add_counted_usage(Sheet *sheet, const RuleSet *rules, const Tally *tally)
{
    const Usage *usage = &tally->usage;
    for (int i = 0; rules->verbs[i].name; i++)
        add_count(sheet, "order", rules->verbs[i].name, usage->orders[i], tally);
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental)
            add_count(sheet, "rule", rules->rules[i].name, usage->rules[i], tally);
    for (int i = 0; i < usage->modifiers.count; i++)
        add_count(sheet, "modifier", usage->modifiers.at[i].reason, usage->modifiers.at[i].count, tally);
}

static bool print_csv(const Call *call, const Scenario *scenario, const Tally *tally, Error *error)
{
    const RuleSet *rules = scenario->rules;
    Sheet sheet = {call->arena};
    sheet_headings(&sheet, NAMES("kind", "name", "count", "value", "low", "high"));
    add_share(&sheet, "games", "played", tally->games, tally);
    add_share(&sheet, "games", "drawn", tally->draws, tally);
    add_share(&sheet, "games", "unfinished", tally->unfinished, tally);
    for (int side = 0; side < SIDES; side++)
        add_share(&sheet, "wins", scenario_side(scenario, side).id, tally->wins[side], tally);
    for (int i = 0; rules->reasons[i]; i++)
        add_share(&sheet, "reason", rules->reasons[i], tally->reasons[i], tally);
    for (int i = 0; rules->measures[i].name; i++)
        add_mean(&sheet, "measure", rules->measures[i].name, &tally->measures[i]);
    for (int i = 0; i < cards_count(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        add_mean(&sheet, "card", card->name.text, &tally->card_plays[i]);
        if (cards_tally_owner(scenario, card->tally.key) == card)
            add_mean(&sheet, "tally", card->tally.text, &tally->card_tallies[i]);
    }
    if (flags_value(call, FLAG_USAGE))
        add_counted_usage(&sheet, rules, tally);
    Strings caveats = sim_caveats(call->arena, scenario, tally);
    for (int i = 0; i < caveats.count; i++)
        cli_warn(caveats.at[i]);
    return cli_print_csv(&sheet, error);
}

static bool report(const Call *call, const Scenario *scenario, const SimPlan *plan, const Tally *tally, Error *error)
{
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(answer_sim(scenario, plan, tally), error);
    if (flags_value(call, FLAG_CSV))
        return print_csv(call, scenario, tally, error);
    Sheet sheet = {call->arena};
    sheet_add(&sheet, SHEET_HEADING, scenario->title);
    sheet_add(&sheet, SHEET_PARAGRAPH, batch_setup(call->arena, plan, tally->games));
    add_results(&sheet, scenario, tally);
    add_measures(&sheet, scenario, tally);
    if (plan->count_usage)
        add_usage(&sheet, scenario->rules, tally);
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
        Tally tally = sim_run(&plan);
        done = batch_end(tally.games, error) && report(call, &scenario, &plan, &tally, error);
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
