#include "cli/study.h"
#include "draw/csv.h"
#include "store/rows.h"

#include <math.h>
#include <string.h>

enum { MOST_CHANGES_SHOWN = 8, LONGEST_CHANGE = 150 };

static void add_changes(Sheet *sheet, const json_t *changes)
{
    Text text = text_new(sheet->arena);
    int count = (int)json_array_size(changes);
    for (int i = 0; i < lesser(count, MOST_CHANGES_SHOWN); i++)
        text_format(
            &text, "%s%s", i ? "; " : "Changed: ",
            text_shortened(sheet->arena, json_string_value(json_array_get(changes, (size_t)i)), LONGEST_CHANGE));
    if (count > MOST_CHANGES_SHOWN)
        text_format(&text, "; and %d more", count - MOST_CHANGES_SHOWN);
    if (count)
        sheet_add(sheet, SHEET_PARAGRAPH, text.data);
}

static void add_table(Sheet *sheet, const json_t *report)
{
    Arena *arena = sheet->arena;
    add_changes(sheet, json_object_get(report, "changes"));
    sheet_headings(sheet, NAMES("", "Before", "After", "Change", "Likely range"));
    const json_t *row;
    size_t index;
    json_array_foreach (json_object_get(report, "differences"), index, row) {
        bool share = json_is_true(json_object_get(row, "share"));
        sheet_row(sheet, text_in(row, "label"));
        sheet_add_cell(sheet, study_value(arena, study_get(row, "before"), share));
        sheet_add_cell(sheet, study_value(arena, study_get(row, "after"), share));
        sheet_add_cell(sheet, study_change(arena, study_get(row, "difference"), share));
        if (isnan(study_get(row, "low")))
            sheet_add_cell(sheet, "too few to say");
        else
            sheet_cell(sheet, "%s to %s%s", study_change(arena, study_get(row, "low"), share),
                       study_change(arena, study_get(row, "high"), share),
                       json_is_true(json_object_get(row, "clear")) ? " *" : "");
    }
    sheet_paragraph(sheet, "A * marks what luck does not explain. Percentages change by points.");
}

static void add_csv(Sheet *sheet, const json_t *report)
{
    static const char *const numbers[] = {"before", "after", "difference", "low", "high"};
    sheet_headings(sheet, NAMES("kind", "name", "games", "before", "after", "difference", "low", "high", "clear"));
    const json_t *row;
    size_t index;
    json_array_foreach (json_object_get(report, "differences"), index, row) {
        sheet_row(sheet, text_in(row, "kind"));
        sheet_add_cell(sheet, text_in(row, "name"));
        csv_numbers(sheet, (double[]){study_get(report, "games")}, 1);
        for (int i = 0; i < COUNT_OF(numbers); i++)
            csv_numbers(sheet, (double[]){study_get(row, numbers[i])}, 1);
        sheet_add_cell(sheet, json_is_true(json_object_get(row, "clear")) ? "yes" : "no");
    }
}

/* Each --set holds for both versions, and each --with comes after them. */
static bool load_changed(const Call *call, Scenario *changed, Error *error)
{
    const char *name = flags_value(call, FLAG_WITH_SCENARIO), *variant = flags_value(call, FLAG_WITH_VARIANT);
    const Strings *with = &call->flags[FLAG_WITH];
    if (!name && !variant && !with->count && !flags_value(call, FLAG_INDEPENDENT))
        return fail(error, "Say what to try, with --with KEY=VALUE, --with-variant NAME or --with-scenario SCENARIO.");
    Call second = *call;
    second.operand = name ? name : call->operand;
    if (name || variant)
        second.flags[FLAG_VARIANT] = call->flags[FLAG_WITH_VARIANT];
    second.flags[FLAG_SET] = (Strings){0};
    for (const Strings *const *given = (const Strings *[]){&call->flags[FLAG_SET], with, NULL}; *given; given++)
        for (int i = 0; i < (*given)->count; i++)
            vector_add(call->arena, &second.flags[FLAG_SET], (*given)->at[i]);
    if (cli_scenario(&second, changed, error))
        return true;
    /* The loader knows every change as a --set. */
    for (int i = 0; i < with->count; i++) {
        const char *blamed = arena_format(call->arena, "--set %.100s", with->at[i]);
        if (strncmp(error->message, blamed, strlen(blamed)) == 0)
            return fail(error, "--with%s", error->message + strlen("--set"));
    }
    return false;
}

static bool compare(const Call *call, const Scenario *scenario, const Scenario *changed, Error *error)
{
    SimPlan plan;
    Comparison *comparison = arena_alloc(call->arena, sizeof *comparison);
    *comparison = (Comparison){&plan, changed, .independent = flags_value(call, FLAG_INDEPENDENT)};
    if (!compare_check(scenario, changed, error) || !study_read_plan(call, scenario, &plan, &comparison->side, error))
        return false;
    batch_begin(&plan);
    compare_run(comparison, (Onlooker){0});
    int64_t pairs = comparison->totals.each[0].games;
    const char *setup =
        arena_format(call->arena, "Each version, on %s dice: %s", comparison->independent ? "its own" : "the same",
                     batch_setup(call->arena, &plan, pairs));
    return batch_end(2 * pairs, error) &&
           study_print(call, setup, study_comparison(comparison), (StudyTables){add_table, add_csv}, error);
}

static bool run(const Call *call, Error *error)
{
    Scenario scenario, changed;
    if (!cli_scenario(call, &scenario, error))
        return false;
    bool done = load_changed(call, &changed, error);
    if (done) {
        done = compare(call, &scenario, &changed, error);
        scenario_free(&changed);
    }
    scenario_free(&scenario);
    return done;
}

const Command compare_command = {
    .name = "compare",
    .operand = "SCENARIO",
    .summary = "Find out what a change to the rules does.",
    .more = "It plays the rules with and without the change, on the same dice, for a few seconds' worth of games. Each "
            "--set holds for both versions. Ctrl-C reports on the games so far.",
    .example = "sandtable compare agincourt --with blocking_reach=99",
    .flags =
        STUDY_FLAGS | TAKES(FLAG_WITH) | TAKES(FLAG_WITH_VARIANT) | TAKES(FLAG_WITH_SCENARIO) | TAKES(FLAG_INDEPENDENT),
    .run = run,
};
