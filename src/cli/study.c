#include "cli/study.h"

#include "draw/csv.h"
#include "store/rows.h"

#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 20 };

bool study_read_plan(const Call *call, const Scenario *scenario, SimPlan *plan, int *side, Error *error)
{
    if (!batch_read_plan(call, scenario, 1, plan, error))
        return false;
    if (!flags_value(call, FLAG_GAMES))
        plan->games = sim_usual_games(scenario, &plan->players);
    return study_read_side(scenario, flags_value(call, FLAG_SIDE), side, error);
}

const char *study_read_setting(const Call *call, const char **values)
{
    size_t length = strcspn(call->second, "=");
    *values = call->second + length + (call->second[length] == '=');
    return arena_copy(call->arena, call->second, length);
}

double study_get(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);
    return json_is_number(number) ? json_number_value(number) : NAN;
}

static const json_t *result_of(const json_t *value, size_t figure)
{
    return json_array_get(json_object_get(value, "results"), figure);
}

static void start_value(Sheet *sheet, const json_t *value)
{
    sheet_row(sheet, arena_format(sheet->arena, "%s%s", text_in(value, "value"),
                                  json_is_true(json_object_get(value, "present")) ? " (now)" : ""));
}

static void add_wins(Sheet *sheet, const json_t *report)
{
    const json_t *figures = json_object_get(report, "figures"), *value;
    size_t side = strcmp(text_in(json_array_get(figures, 0), "name"), text_in(report, "side")) != 0, index;
    sheet_headings(sheet, NAMES("Value", "Games", text_in(json_array_get(figures, side), "label"), "95% interval", ""));
    json_array_foreach (json_object_get(report, "values"), index, value) {
        const json_t *wins = result_of(value, side);
        if (!wins)
            continue;
        Text bar = text_new(sheet->arena);
        text_repeat(&bar, "#", (int)lround(BAR_WIDTH * study_get(wins, "value")));
        start_value(sheet, value);
        sheet_add_cell(sheet, text_counted(sheet->arena, (long long)study_get(value, "games")));
        sheet_add_cell(sheet, study_value(sheet->arena, study_get(wins, "value"), true));
        sheet_cell(sheet, "%.1f to %.1f%%", 100 * study_get(wins, "low"), 100 * study_get(wins, "high"));
        sheet_add_cell(sheet, bar.data);
    }
}

/* Both sides' wins, and the draws. */
static void add_results(Sheet *sheet, const json_t *report)
{
    const json_t *figures = json_object_get(report, "figures");
    sheet_headings(sheet, NAMES("Value", "Games"));
    for (size_t figure = 0; figure <= FIGURE_DRAWS; figure++)
        sheet_add_cell(sheet, text_in(json_array_get(figures, figure), "label"));
    sheet_add_cell(sheet, "Give or take");
    EACH_ROW (value, json_object_get(report, "values")) {
        if (!result_of(value, 0))
            continue;
        start_value(sheet, value);
        sheet_add_cell(sheet, text_counted(sheet->arena, (long long)study_get(value, "games")));
        double widest = 0;
        for (size_t figure = 0; figure <= FIGURE_DRAWS; figure++) {
            const json_t *result = result_of(value, figure);
            sheet_add_cell(sheet, study_value(sheet->arena, study_get(result, "value"), true));
            widest = fmax(widest, study_get(result, "high") - study_get(result, "low"));
        }
        sheet_cell(sheet, "%.1f", 50 * widest);
    }
}

/* The first and last values played, which is as much of the other figures as a terminal has room for. */
static void add_ends(Sheet *sheet, const json_t *report)
{
    const json_t *ends[2] = {NULL}, *value, *figure;
    size_t index;
    json_array_foreach (json_object_get(report, "values"), index, value)
        if (result_of(value, 0))
            ends[ends[0] != NULL] = value;
    if (!ends[1] || json_object_get(report, "target"))
        return;
    sheet_table(sheet, "Also");
    for (int end = 0; end < 2; end++)
        sheet_cell(sheet, "At %s", text_in(ends[end], "value"));
    json_array_foreach (json_object_get(report, "figures"), index, figure) {
        if (index < SIDES)
            continue;
        sheet_row(sheet, text_in(figure, "label"));
        for (int end = 0; end < 2; end++)
            sheet_add_cell(sheet, study_value(sheet->arena, study_get(result_of(ends[end], index), "value"),
                                              json_is_true(json_object_get(figure, "share"))));
    }
}

static void add_values(Sheet *sheet, const json_t *report)
{
    const json_t *setting = json_object_get(report, "setting"), *value;
    size_t index;
    sheet_paragraph(sheet, "%s: %s", text_in(setting, "name"), text_in(setting, "help"));
    (json_object_get(report, "target") ? add_results : add_wins)(sheet, report);
    json_array_foreach (json_object_get(report, "values"), index, value)
        if (json_object_get(value, "refused"))
            sheet_paragraph(sheet, "Not played at %s. %s", text_in(value, "value"), text_in(value, "refused"));
    add_ends(sheet, report);
}

static void add_csv_row(Sheet *sheet, const char *value, const char *stage, double games)
{
    sheet_row(sheet, value);
    sheet_add_cell(sheet, stage);
    csv_numbers(sheet, &games, 1);
}

static void add_estimate(Sheet *sheet, const json_t *estimate, const char *key)
{
    csv_numbers(sheet, (double[]){study_get(estimate, key), study_get(estimate, "low"), study_get(estimate, "high")},
                3);
}

/* A row for each value and three columns for each figure, which is the shape that a spreadsheet charts. */
static void add_values_csv(Sheet *sheet, const json_t *report)
{
    const json_t *figures = json_object_get(report, "figures"), *check = json_object_get(report, "check"), *figure,
                 *value;
    size_t index, column;
    sheet_headings(sheet, NAMES(text_in(json_object_get(report, "setting"), "name"), "stage", "games"));
    json_array_foreach (figures, column, figure)
        for (int part = 0; part < 3; part++)
            sheet_cell(sheet, "%s_%s%s", text_in(figure, "kind"), text_in(figure, "name"),
                       (const char *[]){"", "_low", "_high"}[part]);
    json_array_foreach (json_object_get(report, "values"), index, value) {
        add_csv_row(sheet, text_in(value, "value"), json_object_get(value, "refused") ? "refused" : "trial",
                    study_get(value, "games"));
        json_array_foreach (figures, column, figure)
            add_estimate(sheet, result_of(value, column), "value");
    }
    if (!json_is_object(check))
        return;
    add_csv_row(sheet, text_in(report, "value"), "check", study_get(check, "games"));
    json_array_foreach (figures, column, figure) {
        const json_t *group = json_object_get(check, column < SIDES ? "wins" : "measures");
        Estimate draws = estimate_rate((int64_t)study_get(check, "draws"), (int64_t)study_get(check, "games"));
        if (column == FIGURE_DRAWS)
            csv_numbers(sheet, (double[]){draws.value, draws.low, draws.high}, 3);
        else
            add_estimate(sheet, json_object_get(group, text_in(figure, "name")), column < SIDES ? "rate" : "mean");
    }
}

const StudyTables study_value_tables = {add_values, add_values_csv};

static bool print_page(const Call *call, const char *setup, const json_t *report, StudyTables tables, Error *error)
{
    Sheet sheet = {call->arena};
    sheet_add(&sheet, SHEET_HEADING, text_in(report, "title"));
    sheet_add(&sheet, SHEET_PARAGRAPH, setup);
    tables.for_people(&sheet, report);
    Page page = cli_page(call->arena);
    page_sheet(&page, &sheet);
    page_blank(&page);
    page_wrap(&page, INK_STRONG, "", text_in(report, "verdict"));
    const json_t *note;
    size_t index;
    json_array_foreach (json_object_get(report, "notes"), index, note)
        page_wrap(&page, INK_PLAIN, "", json_string_value(note));
    return cli_print(&page, error);
}

bool study_print(const Call *call, const char *setup, json_t *report, StudyTables tables, Error *error)
{
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(report, error);
    Sheet sheet = {call->arena};
    bool csv = flags_value(call, FLAG_CSV);
    if (csv) {
        tables.for_spreadsheets(&sheet, report);
        EACH_ROW (caveat, json_object_get(report, "caveats"))
            cli_warn(json_string_value(caveat));
    }
    bool printed = csv ? cli_print_csv(&sheet, error) : print_page(call, setup, report, tables, error);
    json_decref(report);
    return printed;
}
