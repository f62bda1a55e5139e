/* A study's tables, for the terminal and for a spreadsheet. */
#include "draw/csv.h"
#include "lab/sim_report.h"
#include "lab/study/verdict.h"

#include <math.h>

enum { MOST_CHANGES_SHOWN = 8, LONGEST_CHANGE = 150, BAR_WIDTH = 20 };

static void add_changes(Sheet *sheet, Strings changes)
{
    Text text = text_new(sheet->arena);
    for (int i = 0; i < lesser(changes.count, MOST_CHANGES_SHOWN); i++)
        text_format(&text, "%s%s", i ? "; " : "Changed: ", text_shortened(sheet->arena, changes.at[i], LONGEST_CHANGE));
    if (changes.count > MOST_CHANGES_SHOWN)
        text_format(&text, "; and %d more", changes.count - MOST_CHANGES_SHOWN);
    if (changes.count)
        sheet_add(sheet, SHEET_PARAGRAPH, text.data);
}

static void add_comparison(Sheet *sheet, const Comparison *comparison, const char *setup)
{
    Arena *arena = sheet->arena;
    sheet_paragraph(sheet, "Each version, on %s dice: %s", comparison->independent ? "its own" : "the same", setup);
    add_changes(sheet, verdict_rules_changed(arena, comparison));
    sheet_headings(sheet, NAMES("", "Before", "After", "Change", "Likely range"));
    Shifts shifts = compare_shifts(arena, comparison);
    EACH (const Shift, shift, shifts) {
        bool share = shift->figure.share;
        sheet_row(sheet, shift->figure.label);
        sheet_add_cell(sheet, verdict_value(arena, shift->before, share));
        sheet_add_cell(sheet, verdict_value(arena, shift->after, share));
        sheet_add_cell(sheet, verdict_change(arena, shift->change.value, share));
        if (isnan(shift->change.low))
            sheet_add_cell(sheet, "too few to say");
        else
            sheet_cell(sheet, "%s to %s%s", verdict_change(arena, shift->change.low, share),
                       verdict_change(arena, shift->change.high, share), shift->clear ? " *" : "");
    }
    sheet_paragraph(sheet, "A * marks what luck does not explain. Percentages change by points.");
}

/* A sweep's row: one side's wins, with a bar. */
static void add_wins(Sheet *sheet, Estimate wins)
{
    Text bar = text_new(sheet->arena);
    text_repeat(&bar, "#", (int)lround(BAR_WIDTH * wins.value));
    sheet_add_cell(sheet, verdict_value(sheet->arena, wins.value, true));
    sheet_cell(sheet, "%.1f to %.1f%%", 100 * wins.low, 100 * wins.high);
    sheet_add_cell(sheet, bar.data);
}

/* A balance's: both sides' wins, and the draws. */
static void add_results(Sheet *sheet, const Totals *totals)
{
    double widest = 0;
    for (int figure = 0; figure <= FIGURE_DRAWS; figure++) {
        Estimate result = figure_estimate(figure, totals);
        sheet_add_cell(sheet, verdict_value(sheet->arena, result.value, true));
        widest = fmax(widest, result.high - result.low);
    }
    sheet_cell(sheet, "%.1f", 50 * widest);
}

/* The first and last values played, which is as much of the other figures as a terminal has room for. */
static void add_ends(Sheet *sheet, SweepShape shape, Figures figures)
{
    Arena *arena = sheet->arena;
    if (shape.first == shape.last)
        return;
    sheet_table(sheet, "Also");
    sheet_cell(sheet, "At %s", shape.first->value.text);
    sheet_cell(sheet, "At %s", shape.last->value.text);
    for (const Figure *figure = figures.at + SIDES; figure < figures.at + figures.count; figure++) {
        sheet_row(sheet, figure->label);
        sheet_add_cell(
            sheet, verdict_value(arena, figure_estimate(figure->number, &shape.first->totals).value, figure->share));
        sheet_add_cell(sheet,
                       verdict_value(arena, figure_estimate(figure->number, &shape.last->totals).value, figure->share));
    }
}

static void add_values(Sheet *sheet, const Study *study, const char *setup)
{
    const Sweep *sweep = study->sweep;
    Figures figures = study_figures_seen(sheet->arena, study);
    sheet_add(sheet, SHEET_PARAGRAPH, setup);
    sheet_paragraph(sheet, "%s: %s", sweep->dial.path, sweep->dial.help);
    sheet_headings(sheet, study->balance ? NAMES("Value", "Games", figures.at[0].label, figures.at[1].label,
                                                 figures.at[FIGURE_DRAWS].label, "Give or take")
                                         : NAMES("Value", "Games", figures.at[study->side].label, "95% interval", ""));
    for (int i = 0; i < sweep->trials.count; i++) {
        const Trial *trial = sweep->trials.at[i];
        if (!trial->totals.games)
            continue;
        sheet_row(sheet, arena_format(sheet->arena, "%s%s", trial->value.text, trial->present ? " (now)" : ""));
        sheet_add_cell(sheet, text_counted(sheet->arena, trial->totals.games));
        if (study->balance)
            add_results(sheet, &trial->totals);
        else
            add_wins(sheet, figure_estimate(study->side, &trial->totals));
    }
    for (int i = 0; i < sweep->trials.count; i++)
        if (sweep->trials.at[i]->refusal)
            sheet_paragraph(sheet, "Not played at %s. %s", sweep->trials.at[i]->value.text,
                            sweep->trials.at[i]->refusal);
    if (!study->balance)
        add_ends(sheet, sweep_shape(sweep), figures);
}

void study_words(Page *page, const Study *study)
{
    Sheet sheet = {page->text.arena};
    const char *setup = sim_setup(sheet.arena, study->plan, study_totals(study).games);
    sheet_add(&sheet, SHEET_HEADING, study->plan->scenario->title);
    if (study->comparison)
        add_comparison(&sheet, study->comparison, setup);
    else
        add_values(&sheet, study, setup);
    page_sheet(page, &sheet);
    page_blank(page);
    Strings said = verdict_of(sheet.arena, study);
    for (int i = 0; i < said.count; i++)
        page_wrap(page, i == 0 ? INK_STRONG : INK_PLAIN, "", said.at[i]);
}

static Sheet comparison_figures(Arena *arena, const Comparison *comparison)
{
    Sheet sheet = {arena};
    sheet_headings(&sheet, NAMES("kind", "name", "games", "before", "after", "difference", "low", "high", "clear"));
    Shifts shifts = compare_shifts(arena, comparison);
    double games = (double)comparison->totals.each[0].games;
    EACH (const Shift, shift, shifts) {
        Estimate change = shift->change;
        sheet_row(&sheet, shift->figure.kind);
        sheet_add_cell(&sheet, shift->figure.name);
        csv_numbers(&sheet, (double[]){games, shift->before, shift->after, change.value, change.low, change.high}, 6);
        sheet_add_cell(&sheet, shift->clear ? "yes" : "no");
    }
    return sheet;
}

/* The row for a balance's check leaves out how the games ended. */
static void add_figure_row(Sheet *sheet, const Trial *trial, const Totals *check, Figures figures)
{
    const Totals *totals = check ? check : &trial->totals;
    sheet_row(sheet, trial->value.text);
    sheet_add_cell(sheet, check ? "check" : trial->refusal ? "refused" : "trial");
    csv_numbers(sheet, (double[]){(double)totals->games}, 1);
    EACH (const Figure, figure, figures) {
        bool left_out = check && figure->number > FIGURE_DRAWS && figure->number < FIGURE_MEASURES;
        Estimate estimate = left_out ? (Estimate){NAN, NAN, NAN} : figure_estimate(figure->number, totals);
        csv_numbers(sheet, (double[]){estimate.value, estimate.low, estimate.high}, 3);
    }
}

/* A row for each value and three columns for each figure, which is the shape that a spreadsheet charts. */
static Sheet sweep_figures(Arena *arena, const Study *study)
{
    Sheet sheet = {arena};
    Figures figures = study_figures_seen(arena, study);
    sheet_headings(&sheet, NAMES(study->sweep->dial.path, "stage", "games"));
    EACH (const Figure, figure, figures)
        for (const char *const *part = NAMES("", "_low", "_high"); *part; part++)
            sheet_cell(&sheet, "%s_%s%s", figure->kind, figure->name, *part);
    for (int i = 0; i < study->sweep->trials.count; i++)
        add_figure_row(&sheet, study->sweep->trials.at[i], NULL, figures);
    if (study->balance && study->balance->check.games)
        add_figure_row(&sheet, study->balance->best, &study->balance->check, figures);
    return sheet;
}

Sheet study_figures(Arena *arena, const Study *study)
{
    return study->comparison ? comparison_figures(arena, study->comparison) : sweep_figures(arena, study);
}
