/* A report's tables, for the terminal and for a spreadsheet. */
#include "lab/playtest/report.h"

#include "draw/csv.h"
#include "draw/heat_text.h"
#include "lab/sim_report.h"

enum { MOST_BARS = 16, LONGEST_BAR = 36 };

typedef enum { AS_TEXT, AS_COUNT, AS_MEAN, AS_SHARE, AS_INTERVAL } Form;

/* A table of these ends with {0}. */
typedef struct {
    const char *heading, *key;
    Form form;
} Column;

static const char *cell_text(Arena *arena, const json_t *row, const Column *column)
{
    double number = number_in(row, column->key);
    switch (column->form) {
    case AS_COUNT:
        return text_counted(arena, (long long)number);
    case AS_MEAN:
        return arena_format(arena, "%.1f", number);
    case AS_SHARE:
        return arena_format(arena, "%.1f%%", 100 * number);
    case AS_INTERVAL:
        return arena_format(arena, "%.1f to %.1f%%", 100 * number_in(row, "low"), 100 * number_in(row, "high"));
    default:
        return text_in(row, column->key);
    }
}

static void add_table(Sheet *sheet, const json_t *rows, const Column *columns)
{
    sheet_table(sheet, columns->heading);
    for (const Column *column = columns + 1; column->heading; column++)
        sheet_add_cell(sheet, column->heading);
    EACH_ROW (row, rows) {
        sheet_row(sheet, cell_text(sheet->arena, row, columns));
        for (const Column *column = columns + 1; column->heading; column++)
            sheet_add_cell(sheet, cell_text(sheet->arena, row, column));
    }
}

static void add_rates(Sheet *sheet, const char *heading, const json_t *rows)
{
    add_table(sheet, rows,
              (Column[]){{heading, "title"},
                         {"Games", "count", AS_COUNT},
                         {"Share", "rate", AS_SHARE},
                         {"95% interval", "rate", AS_INTERVAL},
                         {0}});
}

static void add_lengths(Sheet *sheet, const json_t *report)
{
    const json_t *length = json_object_get(report, "length"), *counts = json_object_get(length, "counts");
    if (json_array_size(counts) < 2)
        return;
    int least = (int)number_in(json_array_get(counts, 0), "length");
    int span = (int)number_in(json_array_get(counts, json_array_size(counts) - 1), "length") - least + 1;
    int width = (span + MOST_BARS - 1) / MOST_BARS;
    double bars[MOST_BARS] = {0}, tallest = 0;
    EACH_ROW (row, counts) {
        double *bar = &bars[((int)number_in(row, "length") - least) / width];
        *bar += number_in(row, "count");
        tallest = *bar > tallest ? *bar : tallest;
    }
    sheet_heading(sheet, "How long games last");
    sheet_paragraph(sheet, "In %ss: a mean of %.1f, and a median of %.0f.", text_in(length, "unit"),
                    number_in(length, "mean"), number_in(length, "median"));
    sheet_headings(sheet, NAMES("Length", "Share", ""));
    for (int i = 0; i * width < span; i++) {
        int from = least + i * width, to = from + width - 1;
        sheet_row(sheet, to >= LONGEST_COUNTED ? arena_format(sheet->arena, "%d or more", from)
                         : width > 1           ? arena_format(sheet->arena, "%d to %d", from, to)
                                               : arena_format(sheet->arena, "%d", from));
        sheet_cell(sheet, "%.1f%%", 100 * bars[i] / number_in(report, "games"));
        Text bar = text_new(sheet->arena);
        text_repeat(&bar, "#", (int)(LONGEST_BAR * bars[i] / tallest + 0.5));
        sheet_add_cell(sheet, bar.data);
    }
}

static void add_units(Sheet *sheet, const json_t *units)
{
    if (json_array_size(json_object_get(units, "types")) == 0)
        return;
    const char *per = text_in(units, "per"), *harm = text_in(units, "harm");
    sheet_heading(sheet, "How the units fare");
    if (*harm)
        sheet_paragraph(sheet, "How many are fielded in a %s, and then the mean for one of them. Harm is in %s.", per,
                        harm);
    add_table(sheet, json_object_get(units, "types"),
              (Column[]){{"Side", "side_name"},
                         {"Type", "name"},
                         {"Fielded", "fielded", AS_MEAN},
                         {"Lost", "lost", AS_SHARE},
                         {*harm ? "Attacks" : NULL, "attacks", AS_MEAN},
                         {"Harm done", "harm_done", AS_MEAN},
                         {"Taken", "harm_taken", AS_MEAN},
                         {0}});
}

/* Those that never came go first. False if there are none. */
static bool list_neglected(Sheet *sheet, const json_t *rows, bool orders)
{
    int listed = 0;
    for (int fired = 0; fired < 2; fired++) {
        EACH_ROW (row, rows) {
            long long times = (long long)number_in(row, "times");
            if ((times > 0) != fired || text_in_is(row, "kind", "order") != orders)
                continue;
            if (listed++ == 0)
                sheet_headings(sheet, NAMES("Times", orders ? "Passed over by the players" : "Rule"));
            sheet_row(sheet, times ? text_counted(sheet->arena, times) : "never");
            sheet_cell(sheet, "%s%s", json_is_true(json_object_get(row, "in_battles")) ? "In battles: " : "",
                       text_in(row, "title"));
        }
    }
    return listed > 0;
}

static void add_neglected(Sheet *sheet, const json_t *rows)
{
    sheet_heading(sheet, "Rules that never fired, or hardly ever");
    if (!list_neglected(sheet, rows, false))
        sheet_paragraph(sheet, "There are none: each came into play at least once in %d games.", RARE_ONE_IN);
    list_neglected(sheet, rows, true);
}

static void print_sheet(Page *page, Sheet *sheet)
{
    page_blank(page);
    page_sheet(page, sheet);
    sheet->parts.count = 0;
}

void playtest_words(Page *page, const SimPlan *plan, const json_t *report, const Scene *scene)
{
    page_wrap(page, INK_STRONG, "", plan->scenario->title);
    page_wrap(page, INK_PLAIN, "", sim_setup(page->text.arena, plan, (int64_t)number_in(report, "games")));
    page_blank(page);
    EACH_ROW (finding, json_object_get(report, "findings"))
        page_wrap(page, INK_PLAIN, "- ", json_string_value(finding));
    Sheet sheet = {page->text.arena};
    add_rates(&sheet, "Result", json_object_get(report, "results"));
    if (json_array_size(json_object_get(report, "endings")) > 1)
        add_rates(&sheet, "Ending", json_object_get(report, "endings"));
    add_lengths(&sheet, report);
    add_units(&sheet, json_object_get(report, "units"));
    add_neglected(&sheet, json_object_get(report, "neglected"));
    if (scene->heat) {
        sheet_add(&sheet, SHEET_HEADING, scene->status);
        print_sheet(page, &sheet);
        page_blank(page);
        heat_as_text(page, scene);
        const json_t *ground = json_object_get(json_object_get(report, "fighting"), "ground");
        if (json_array_size(ground) > 1)
            add_table(&sheet, ground,
                      (Column[]){{"Ground", "ground"},
                                 {"Of the board", "board", AS_SHARE},
                                 {"Of the fighting", "share", AS_SHARE},
                                 {0}});
    }
    if (json_array_size(json_object_get(report, "examples"))) {
        sheet_heading(&sheet, "Games to step through");
        sheet_paragraph(&sheet, "Give the same command again, with --watch and one of these names or numbers.");
        add_table(&sheet, json_object_get(report, "examples"),
                  (Column[]){{"Name", "name"}, {"Game", "number", AS_COUNT}, {"", "about"}, {0}});
    }
    print_sheet(page, &sheet);
}

/* Adds each of a row's figures that `keys` names as a line of its own. `keys` ends with null. */
static void add_figures(Sheet *sheet, const char *table, const char *side, const char *name, const json_t *row,
                        const char *const *keys)
{
    for (; *keys; keys++) {
        sheet_row(sheet, table);
        sheet_add_cell(sheet, side);
        sheet_add_cell(sheet, name);
        sheet_add_cell(sheet, *keys);
        sheet_cell(sheet, "%.12g", number_in(row, *keys));
    }
}

const char *playtest_csv(Arena *arena, const json_t *report)
{
    const json_t *length = json_object_get(report, "length"), *fighting = json_object_get(report, "fighting");
    Sheet sheet = {arena};
    sheet_headings(&sheet, NAMES("table", "side", "name", "figure", "value"));
    EACH_ROW (row, json_object_get(report, "results"))
        add_figures(&sheet, "result", text_in(row, "winner"), text_in(row, "title"), row,
                    NAMES("count", "rate", "low", "high"));
    EACH_ROW (row, json_object_get(report, "endings"))
        add_figures(&sheet, "ending", "", text_in(row, "title"), row, NAMES("count", "rate", "low", "high"));
    EACH_ROW (row, json_object_get(length, "counts"))
        add_figures(&sheet, "length", "", arena_format(arena, "%.0f", number_in(row, "length")), row, NAMES("count"));
    EACH_ROW (row, json_object_get(json_object_get(report, "units"), "types"))
        add_figures(&sheet, "unit", text_in(row, "side"), text_in(row, "name"), row,
                    NAMES("fielded", "lost", "attacks", "harm_done", "harm_taken"));
    EACH_ROW (row, json_object_get(report, "neglected"))
        add_figures(&sheet, json_is_true(json_object_get(row, "in_battles")) ? "neglected in battles" : "neglected", "",
                    text_in(row, "title"), row, NAMES("times"));
    EACH_ROW (row, json_object_get(fighting, "places"))
        add_figures(&sheet, "place", "", text_in(row, "place"), row, NAMES("count"));
    EACH_ROW (row, json_object_get(fighting, "ground"))
        add_figures(&sheet, "ground", "", text_in(row, "ground"), row, NAMES("board", "share"));
    EACH_ROW (row, json_object_get(report, "examples"))
        add_figures(&sheet, "example", text_in(row, "winner"), text_in(row, "name"), row, NAMES("number", "length"));
    return csv_of_sheet(&sheet);
}
