#include "lab/dice/words.h"

#include "draw/csv.h"

enum { FIGURES_WIDTH = 34, WIDEST_BAR = 50 };

json_t *calculation_json(const Calculation *calculation)
{
    json_t *outcomes = json_array(), *bands = json_array();
    for (int i = 0; i < calculation->values.count; i++) {
        const Band *value = &calculation->values.at[i];
        json_array_append_new(outcomes,
                              json_pack("{s:i, s:f, s:f, s:f}", "value", value->from, "probability", value->chance,
                                        "at_least", value->at_least, "at_most", value->at_most));
    }
    for (int i = 0; i < calculation->bands.count; i++) {
        const Band *band = &calculation->bands.at[i];
        json_array_append_new(bands,
                              json_pack("{s:i, s:i, s:f, s:f, s:f}", "from", band->from, "to", band->to, "probability",
                                        band->chance, "at_least", band->at_least, "at_most", band->at_most));
    }
    return json_pack("{s:s, s:s*, s:b, s:f, s:f, s:i, s:i, s:o, s:o}", "expression", calculation->expression.text,
                     "note", calculation->note, "exact", true, "mean", calculation->mean, "deviation",
                     calculation->deviation, "least", calculation->least, "most", calculation->most, "outcomes",
                     outcomes, "bands", bands);
}

/* Never rounded to impossible or certain. */
static const char *fine_percent(Arena *arena, double chance, bool certain)
{
    return certain            ? "100%"
           : chance < 0.00005 ? "<0.01%"
           : chance > 0.99995 ? ">99.99%"
                              : arena_format(arena, "%.2f%%", 100 * chance);
}

static const char *band_name(Arena *arena, const Band *band)
{
    return band->from == band->to ? arena_format(arena, "%d", band->from)
                                  : arena_format(arena, "%d to %d", band->from, band->to);
}

void calculation_words(Page *page, const Calculation *calculation)
{
    Arena *arena = page->text.arena;
    const Bands *bands = &calculation->bands;
    double tallest = 0;
    int name_width = page_width_of("Result");
    for (int i = 0; i < bands->count; i++) {
        tallest = bands->at[i].chance > tallest ? bands->at[i].chance : tallest;
        name_width = greater(name_width, page_width_of(band_name(arena, &bands->at[i])));
    }
    int bar_width = clamp(page->width - name_width - FIGURES_WIDTH, 0, WIDEST_BAR);
    Sheet sheet = {arena};
    sheet_add(&sheet, SHEET_HEADING, calculation->expression.text);
    sheet_paragraph(&sheet, "%s%sFrom %d to %d, with a mean of %.2f and a standard deviation of %.2f.",
                    calculation->note ? calculation->note : "", calculation->note ? " " : "", calculation->least,
                    calculation->most, calculation->mean, calculation->deviation);
    sheet_headings(&sheet, NAMES("Result", "Chance", "At least", "At most", ""));
    for (int i = 0; i < bands->count; i++) {
        const Band *band = &bands->at[i];
        sheet_row(&sheet, arena_format(arena, "%*s", name_width, band_name(arena, band)));
        sheet_add_cell(&sheet, fine_percent(arena, band->chance, bands->count == 1));
        sheet_add_cell(&sheet, fine_percent(arena, band->at_least, i == 0));
        sheet_add_cell(&sheet, fine_percent(arena, band->at_most, i == bands->count - 1));
        sheet_add_cell(&sheet, page_bar(arena, band->chance / tallest, bar_width));
    }
    page_sheet(page, &sheet);
}

Sheet calculation_figures(Arena *arena, const Calculation *calculation)
{
    Sheet sheet = {arena};
    sheet_headings(&sheet, NAMES("value", "probability", "at_least", "at_most"));
    for (int i = 0; i < calculation->values.count; i++) {
        const Band *value = &calculation->values.at[i];
        sheet_row(&sheet, arena_format(arena, "%d", value->from));
        csv_numbers(&sheet, (double[]){value->chance, value->at_least, value->at_most}, 3);
    }
    return sheet;
}
