#include "lab/sim_report.h"

#include "cards/words.h"
#include "draw/csv.h"
#include "lab/study/figures.h"
#include "scenario/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* One thing that was counted. Every form of the report is made from a list of these. */
typedef struct {
    const char *kind, *name; /* for programs: "wins" and "english" */
    const char *label;       /* for players; null if it is not worth a row */
    int64_t count;
    Estimate estimate;
    const char *help; /* a mean's; may be null */
} Line;

typedef VECTOR(Line) LineList;

typedef struct {
    Arena *arena;
    int64_t games;
    LineList shares, means, uses;
} Lines;

static void add_share(Lines *lines, const char *kind, const char *name, const char *label, int64_t count)
{
    vector_add(lines->arena, &lines->shares, (Line){kind, name, label, count, estimate_rate(count, lines->games)});
}

static void add_mean(Lines *lines, Line line, const MeasureSums *sums)
{
    line.count = sums->count;
    line.estimate = sums->count ? estimate_mean(sums) : (Estimate){NAN, NAN, NAN};
    vector_add(lines->arena, &lines->means, line);
}

static void add_use(Lines *lines, const char *kind, const char *name, int64_t count)
{
    Arena *arena = lines->arena;
    const char *label = arena_format(arena, "%s: %s", text_capitalised(arena, kind), text_spaced(arena, name));
    vector_add(arena, &lines->uses, (Line){kind, name, label, count, {(double)count / (double)lines->games, NAN, NAN}});
}

static void add_usage(Lines *lines, const RuleSet *rules, const Settings *settings, const Usage *usage)
{
    bool fog = rule_set_has_fog(rules, settings);
    for (int i = 0; rules->verbs[i].name; i++)
        if (rule_set_has_verb(rules, settings, &rules->verbs[i]))
            add_use(lines, "order", rules->verbs[i].name, usage->orders[i]);
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental && (fog || !rules->rules[i].foggy))
            add_use(lines, "rule", rules->rules[i].name, usage->rules[i]);
    EACH (const ModifierUse, use, usage->modifiers)
        add_use(lines, "modifier", use->reason, use->count);
}

static Lines lines_of(Arena *arena, const SimPlan *plan, const Totals *totals)
{
    const Scenario *scenario = plan->scenario;
    const RuleSet *rules = scenario->rules;
    Lines lines = {arena, totals->games};
    add_share(&lines, "games", "played", NULL, totals->games);
    add_share(&lines, "games", "drawn", totals->draws ? "Drawn" : NULL, totals->draws);
    add_share(&lines, "games", "unfinished", totals->unfinished ? "Stopped, with no end in sight" : NULL,
              totals->unfinished);
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(scenario, i);
        add_share(&lines, "wins", side.id, arena_format(arena, "Won by %s", side.name), totals->wins[i]);
    }
    for (int i = 0; rules->reasons[i]; i++) {
        const char *label = rule_set_ending(rules, i);
        add_share(&lines, "reason", rules->reasons[i], rules->reasons[1] ? label : NULL, totals->reasons[i]);
    }
    for (int i = 0; rules->measures[i].name; i++) {
        const char *name = rules->measures[i].name;
        add_mean(&lines,
                 (Line){"measure", name, figure_measure_label(arena, scenario, name), .help = rules->measures[i].help},
                 &totals->measures[i]);
    }
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const char *card = card_label(arena, scenario, i), *tally = cards_at(scenario, i)->tally.text;
        add_mean(&lines, (Line){"card", card, card, .help = "Times that this card is played in a game."},
                 &totals->card_plays[i]);
        if (cards_keeps_tally(scenario, i))
            add_mean(&lines, (Line){"tally", tally, tally, .help = "This tally, at the end of a game."},
                     &totals->card_tallies[i]);
    }
    if (plan->count_usage)
        add_usage(&lines, rules, scenario->settings, &totals->usage);
    return lines;
}

const char *sim_setup(Arena *arena, const SimPlan *plan, int64_t games)
{
    const Scenario *scenario = plan->scenario;
    Text setup = text_new(arena);
    text_format(&setup, "%s game%s, seed %" PRIu64, text_counted(arena, games), plural(games), plan->seed);
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(scenario, i);
        if (!side.automatic)
            text_format(&setup, "; %s played by %s", side.name, player_titles[plan->players.at[i]]);
    }
    Strings changes = scenario_changes_told(arena, scenario);
    for (int i = 0; i < changes.count; i++)
        text_format(&setup, ". %s", changes.at[i]);
    return setup.data;
}

static const char *how_often(Arena *arena, int64_t times, int64_t games)
{
    return arena_format(arena, "%s time%s in %s game%s", text_counted(arena, times), plural(times),
                        text_counted(arena, games), plural(games));
}

Strings sim_caveats(Arena *arena, const Scenario *scenario, const Totals *totals)
{
    Strings caveats = cards_words_alone(arena, scenario);
    for (int i = 0; i < caveats.count; i++)
        caveats.at[i] = arena_format(arena, "Ignored, since it is words alone. %s", caveats.at[i]);
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const CardCount *count = &totals->card_counts[i];
        const char *name = card_label(arena, scenario, i);
        if (count->refused > 0)
            vector_add(arena, &caveats,
                       arena_format(arena, "A change on the card \"%s\" was refused %s. The first time: %s", name,
                                    how_often(arena, count->refused, totals->games), count->why));
        if (count->limited > 0)
            vector_add(arena, &caveats,
                       arena_format(arena, "A change on the card \"%s\" stopped short at a limit %s.", name,
                                    how_often(arena, count->limited, totals->games)));
    }
    return caveats;
}

static void add_share_rows(Sheet *sheet, LineList shares, const char *kind)
{
    EACH (const Line, line, shares) {
        if (!line->label || strcmp(line->kind, kind) != 0)
            continue;
        sheet_row(sheet, line->label);
        sheet_add_cell(sheet, text_counted(sheet->arena, line->count));
        sheet_cell(sheet, "%.1f%%", 100 * line->estimate.value);
        sheet_cell(sheet, "%.1f to %.1f%%", 100 * line->estimate.low, 100 * line->estimate.high);
    }
}

Sheet sim_tables(Arena *arena, const SimPlan *plan, const Totals *totals)
{
    Lines lines = lines_of(arena, plan, totals);
    Sheet sheet = {arena};
    sheet_add(&sheet, SHEET_HEADING, plan->scenario->title);
    sheet_add(&sheet, SHEET_PARAGRAPH, sim_setup(arena, plan, totals->games));
    sheet_headings(&sheet, NAMES("Result", "Games", "Share", "95% interval"));
    add_share_rows(&sheet, lines.shares, "wins");
    add_share_rows(&sheet, lines.shares, "games");
    add_share_rows(&sheet, lines.shares, "reason");
    sheet_headings(&sheet, NAMES("Measure", "Mean", "+/-"));
    EACH (const Line, line, lines.means) {
        if (line->count == 0)
            continue;
        sheet_row(&sheet, line->label);
        sheet_cell(&sheet, "%.2f", line->estimate.value);
        sheet_cell(&sheet, "%.2f", line->estimate.high - line->estimate.value);
        sheet_add_cell(&sheet, line->help);
    }
    Strings caveats = sim_caveats(arena, plan->scenario, totals);
    for (int i = 0; i < caveats.count; i++)
        sheet_add(&sheet, SHEET_PARAGRAPH, caveats.at[i]);
    if (plan->count_usage)
        sheet_headings(&sheet, NAMES("In play", "Times", "A game"));
    EACH (const Line, line, lines.uses) {
        sheet_row(&sheet, line->label);
        sheet_add_cell(&sheet, text_counted(arena, line->count));
        sheet_cell(&sheet, "%.2f", line->estimate.value);
    }
    return sheet;
}

static void add_figure_rows(Sheet *sheet, LineList lines)
{
    EACH (const Line, line, lines) {
        sheet_row(sheet, line->kind);
        sheet_add_cell(sheet, line->name);
        sheet_cell(sheet, "%" PRId64, line->count);
        csv_numbers(sheet, (double[]){line->estimate.value, line->estimate.low, line->estimate.high}, 3);
    }
}

Sheet sim_figures(Arena *arena, const SimPlan *plan, const Totals *totals)
{
    Lines lines = lines_of(arena, plan, totals);
    Sheet sheet = {arena};
    sheet_headings(&sheet, NAMES("kind", "name", "count", "value", "low", "high"));
    add_figure_rows(&sheet, lines.shares);
    add_figure_rows(&sheet, lines.means);
    add_figure_rows(&sheet, lines.uses);
    return sheet;
}

static json_t *as_count(const Line *line)
{
    return json_integer(line->count);
}

static json_t *as_rate(const Line *line)
{
    return json_pack("{s:o, s:f, s:f, s:f}", "count", as_count(line), "rate", line->estimate.value, "low",
                     line->estimate.low, "high", line->estimate.high);
}

static json_t *as_mean(const Line *line)
{
    if (line->count == 0)
        return json_pack("{s:n, s:n, s:n, s:i}", "mean", "low", "high", "count", 0);
    return json_pack("{s:f, s:f, s:f, s:o}", "mean", line->estimate.value, "low", line->estimate.low, "high",
                     line->estimate.high, "count", as_count(line));
}

static json_t *by_name(LineList lines, const char *kind, json_t *(*form)(const Line *))
{
    json_t *object = json_object();
    EACH (const Line, line, lines)
        if (strcmp(line->kind, kind) == 0)
            json_object_set_new(object, line->name, form(line));
    return object;
}

static json_t *usage_json(LineList uses)
{
    return json_pack("{s:o, s:o, s:o}", "orders", by_name(uses, "order", as_count), "rules",
                     by_name(uses, "rule", as_count), "modifiers", by_name(uses, "modifier", as_count));
}

static json_t *cards_json(Arena *arena, const Scenario *scenario, const Totals *totals, LineList means)
{
    json_t *refused = json_object(), *limited = json_object();
    for (int i = 0; i < cards_count_all(scenario); i++) {
        json_object_set_new(refused, card_label(arena, scenario, i), json_integer(totals->card_counts[i].refused));
        json_object_set_new(limited, card_label(arena, scenario, i), json_integer(totals->card_counts[i].limited));
    }
    Strings ignored = cards_words_alone(arena, scenario), caveats = sim_caveats(arena, scenario, totals);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o}", "plays", by_name(means, "card", as_mean), "tallies",
                     by_name(means, "tally", as_mean), "refused", refused, "limited", limited, "ignored",
                     json_strings(ignored.at, ignored.count), "caveats", json_strings(caveats.at, caveats.count));
}

json_t *sim_json(const SimPlan *plan, const Totals *totals)
{
    Arena arena = {0};
    const Scenario *scenario = plan->scenario;
    Lines lines = lines_of(&arena, plan, totals);
    json_t *players = json_object();
    for (int i = 0; i < SIDES; i++)
        if (!scenario_side(scenario, i).automatic)
            json_object_set_new(players, scenario_side(scenario, i).id, json_string(player_names[plan->players.at[i]]));
    json_t *json =
        json_pack("{s:s, s:s, s:o, s:I, s:o, s:o, s:o, s:I, s:I, s:o, s:o, s:o*, s:o*}", "scenario", scenario->name,
                  "title", scenario->title, "changes", json_strings(scenario->changes.at, scenario->changes.count),
                  "games", (json_int_t)totals->games, "seed", json_sprintf("%" PRIu64, plan->seed), "players", players,
                  "wins", by_name(lines.shares, "wins", as_rate), "draws", (json_int_t)totals->draws, "unfinished",
                  (json_int_t)totals->unfinished, "reasons", by_name(lines.shares, "reason", as_count), "measures",
                  by_name(lines.means, "measure", as_mean), "usage", plan->count_usage ? usage_json(lines.uses) : NULL,
                  "cards", cards_count_all(scenario) ? cards_json(&arena, scenario, totals, lines.means) : NULL);
    arena_free(&arena);
    return json;
}
