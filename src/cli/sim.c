#include "api/answer.h"
#include "cli/cli.h"
#include "players/crew.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { USUAL_GAMES = 10000, MOST_GAMES = 1000000000, BAR_WIDTH = 30 };

typedef struct {
    double started, drawn;
} Progress;

static void draw_progress(void *context, int64_t done, int64_t games)
{
    Progress *progress = context;
    double now = crew_seconds();
    if (now - progress->drawn < 0.1 || done == 0)
        return;
    progress->drawn = now;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / games ? '#' : '.';
    fprintf(stderr, "\r[%s] %3d%%, about %.0f s to go\033[K", bar, (int)(done * 100 / games),
            (now - progress->started) * (double)(games - done) / (double)done + 0.5);
}

static bool read_plan(const Call *call, const Scenario *scenario, SimPlan *plan, Error *error)
{
    uint64_t games = USUAL_GAMES, seed = 1, threads = (uint64_t)crew_cores(), playouts = USUAL_PLAYOUTS;
    Seating seating = {.players = {PLAYER_DRILL, PLAYER_DRILL}};
    if (!flags_number(call, FLAG_GAMES, 1, MOST_GAMES, &games, error) ||
        !flags_number(call, FLAG_SEED, 0, UINT64_MAX, &seed, error) ||
        !flags_number(call, FLAG_THREADS, 1, CREW_MOST_THREADS, &threads, error) ||
        !flags_number(call, FLAG_PLAYOUTS, 1, MOST_PLAYOUTS, &playouts, error) ||
        !flags_seating(call, scenario, &seating, error))
        return false;
    if (seating.players[0] == PLAYER_YOU || seating.players[1] == PLAYER_YOU)
        return fail(error, "A simulation plays by itself, so no player can be you. To take a side, use \"play\".");
    *plan = (SimPlan){scenario,       {{seating.players[0], seating.players[1]}, {(int)playouts}},
                      (int64_t)games, seed,
                      (int)threads,   flags_value(call, FLAG_USAGE) != NULL};
    return true;
}

static const char *counted(Arena *arena, int64_t count)
{
    Text text = text_new(arena);
    text_add_count(&text, count);
    return text.data;
}

/* "days_to_arrive" as "days to arrive". */
static const char *spaced(Arena *arena, const char *name)
{
    char *words = arena_string(arena, name);
    for (char *at = words; *at; at++)
        *at = *at == '_' ? ' ' : *at;
    return words;
}

static void add_rate(Sheet *sheet, const char *name, int64_t count, int64_t games)
{
    Estimate rate = sim_rate(count, games);
    sheet_row(sheet, name);
    sheet_add_cell(sheet, counted(sheet->arena, count));
    sheet_cell(sheet, "%.1f%%", 100 * rate.value);
    sheet_cell(sheet, "%.1f to %.1f%%", 100 * rate.low, 100 * rate.high);
}

static void add_results(Sheet *sheet, const Scenario *scenario, const Tally *tally)
{
    const RuleSet *rules = scenario->rules;
    sheet_table(sheet, "Result");
    sheet_add_cell(sheet, "Games");
    sheet_add_cell(sheet, "Share");
    sheet_add_cell(sheet, "95% interval");
    for (int side = 0; side < SIDES; side++)
        add_rate(sheet, arena_format(sheet->arena, "Won by %s", rules->side(scenario->settings, side).name),
                 tally->wins[side], tally->games);
    if (tally->draws)
        add_rate(sheet, "Drawn", tally->draws, tally->games);
    if (tally->unfinished)
        add_rate(sheet, "Stopped, with no end in sight", tally->unfinished, tally->games);
    for (int i = 0; rules->reasons[1] && rules->reasons[i]; i++)
        add_rate(sheet, arena_format(sheet->arena, "Ended: %s", spaced(sheet->arena, rules->reasons[i])),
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
    sheet_table(sheet, "Measure");
    sheet_add_cell(sheet, "Mean");
    sheet_add_cell(sheet, "+/-");
    for (int i = 0; measures[i].name; i++)
        add_measure(sheet, spaced(sheet->arena, measures[i].name), &tally->measures[i], measures[i].help);
    for (int i = 0; i < cards_count(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        add_measure(sheet, card->name.text, &tally->card_plays[i], "Times that this card is played in a game.");
        if (cards_tally_owner(scenario, card->tally.key) == card)
            add_measure(sheet, card->tally.text, &tally->card_tallies[i], "This tally, at the end of a game.");
    }
    Strings ignored = cards_words_alone(sheet->arena, scenario);
    for (int i = 0; i < ignored.count; i++)
        sheet_paragraph(sheet, "Ignored, since it is words alone. %s", ignored.at[i]);
}

static void add_use(Sheet *sheet, const char *kind, const char *name, int64_t count, int64_t games)
{
    sheet_row(sheet, arena_format(sheet->arena, "%s: %s", kind, spaced(sheet->arena, name)));
    sheet_add_cell(sheet, counted(sheet->arena, count));
    sheet_cell(sheet, "%.2f", (double)count / (double)games);
}

static void add_usage(Sheet *sheet, const RuleSet *rules, const Tally *tally)
{
    const Usage *usage = &tally->usage;
    sheet_table(sheet, "In play");
    sheet_add_cell(sheet, "Times");
    sheet_add_cell(sheet, "A game");
    for (int i = 0; rules->verbs[i].name; i++)
        add_use(sheet, "Order", rules->verbs[i].name, usage->orders[i], tally->games);
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental)
            add_use(sheet, "Rule", rules->rules[i].name, usage->rules[i], tally->games);
    for (int i = 0; i < usage->modifiers.count; i++)
        add_use(sheet, "Modifier", usage->modifiers.at[i].reason, usage->modifiers.at[i].count, tally->games);
}

static bool report(const Call *call, const Scenario *scenario, const SimPlan *plan, const Tally *tally, Error *error)
{
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(answer_sim(scenario, plan, tally), error);
    Text setup = text_new(call->arena);
    text_format(&setup, "%s game%s, seed %" PRIu64, counted(call->arena, tally->games), plural(tally->games),
                plan->seed);
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario->rules->side(scenario->settings, i);
        if (!side.automatic)
            text_format(&setup, "; %s: %s", side.name, player_names[plan->players.at[i]]);
    }
    for (int i = 0; i < scenario->changes.count; i++)
        text_format(&setup, "; %s", scenario->changes.at[i]);
    Sheet sheet = {call->arena};
    sheet_add(&sheet, SHEET_HEADING, scenario->title);
    sheet_add(&sheet, SHEET_PARAGRAPH, setup.data);
    add_results(&sheet, scenario, tally);
    add_measures(&sheet, scenario, tally);
    if (plan->count_usage)
        add_usage(&sheet, scenario->rules, tally);
    Page page = cli_page(call->arena);
    page_sheet(&page, &sheet);
    return cli_print(&page, error);
}

static Tally simulate(SimPlan plan, Arena *arena)
{
    if (!isatty(STDERR_FILENO))
        return sim_run(&plan);
    Progress progress = {crew_seconds(), crew_seconds()};
    plan.progress = draw_progress;
    plan.context = &progress;
    Tally tally = sim_run(&plan);
    fprintf(stderr, "\r\033[KPlayed %s game%s in %.1f s.\n", counted(arena, tally.games), plural(tally.games),
            crew_seconds() - progress.started);
    return tally;
}

static bool run(const Call *call, Error *error)
{
    Scenario scenario;
    if (!cli_scenario(call, &scenario, error))
        return false;
    SimPlan plan;
    bool done = read_plan(call, &scenario, &plan, error);
    if (done) {
        Tally tally = simulate(plan, call->arena);
        done = report(call, &scenario, &plan, &tally, error);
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
    .flags = TAKES(FLAG_GAMES) | TAKES(FLAG_SEED) | TAKES(FLAG_THREADS) | TAKES(FLAG_USAGE) | TAKES(FLAG_PLAYER) |
             TAKES(FLAG_PLAYOUTS) | TAKES(FLAG_VARIANT) | TAKES(FLAG_SET) | TAKES(FLAG_JSON),
    .run = run,
};
