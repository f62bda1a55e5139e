#include "collection/words.h"

#include "base/text.h"
#include "collection/collection.h"
#include "collection/plays.h"
#include "platform/clock.h"
#include "store/rows.h"

#include <string.h>

void collection_add_units(Sheet *sheet, const json_t *units)
{
    sheet_heading(sheet, "Your collection");
    if (json_array_size(units) == 0) {
        sheet_paragraph(sheet, "It is empty. Add to it with --type and --painted, or --import a spreadsheet.");
        return;
    }
    int painted = 0, unpainted = 0;
    sheet_headings(sheet, NAMES("Army", "Type", "Painted", "Unpainted", "Notes"));
    EACH_ROW (row, units) {
        sheet_row(sheet, *text_in(row, "army") ? text_in(row, "army") : "(any)");
        sheet_cell(sheet, *text_in(row, "fights_as") ? "%s (%s)" : "%s%s", text_in(row, "type"),
                   text_in(row, "fights_as"));
        sheet_cell(sheet, "%d", whole_in(row, "painted"));
        sheet_cell(sheet, "%d", whole_in(row, "unpainted"));
        sheet_add_cell(sheet, text_in(row, "notes"));
        if (collection_is_terrain(text_in(row, "army")))
            continue;
        painted += whole_in(row, "painted");
        unpainted += whole_in(row, "unpainted");
    }
    sheet_paragraph(sheet, "%d unit%s painted, and %d to paint.", painted, plural(painted), unpainted);
}

void collection_add_scenarios(Sheet *sheet, const json_t *scenarios)
{
    sheet_heading(sheet, "What you can field");
    int listed = 0;
    enum { READY, TO_PAINT, TO_GET, STANDINGS };
    for (int standing = READY; standing < STANDINGS; standing++) {
        EACH_ROW (row, scenarios) {
            int lacking = whole_in(row, "lacking"), to_paint = whole_in(row, "to_paint");
            if (standing != (lacking ? TO_GET : to_paint ? TO_PAINT : READY) || lacking == whole_in(row, "units"))
                continue;
            if (listed++ == 0)
                sheet_table(sheet, "");
            sheet_row(sheet, arena_format(sheet->arena, "%s%s%s", text_in(row, "scenario"),
                                          *text_in(row, "variant") ? " --variant " : "", text_in(row, "variant")));
            sheet_add_cell(sheet, text_in(row, "summary"));
        }
    }
    sheet_paragraph(sheet,
                    "%s\"sandtable collection SCENARIO\" lists what one needs. \"sandtable tonight\" makes a game for "
                    "any two armies, whatever they are called.",
                    listed ? "" : "None of the ready-made scenarios yet. ");
}

void collection_add_needs(Sheet *sheet, const json_t *scenario)
{
    const json_t *needs = json_object_get(scenario, "needs");
    sheet_heading(sheet, "%s", text_in(scenario, "title"));
    if (json_array_size(needs) == 0) {
        sheet_paragraph(sheet, "It needs no figures.");
        return;
    }
    sheet_paragraph(sheet, "%s%s", text_in(scenario, "summary"),
                    json_is_true(json_object_get(scenario, "diced"))
                        ? " That is for the smallest armies. The table has all that they can be made from."
                        : "");
    sheet_headings(sheet, NAMES("Army", "Type", "Needs", "Painted", "To paint", "To get"));
    EACH_ROW (need, needs) {
        int least = whole_in(need, "least"), most = whole_in(need, "most");
        sheet_row(sheet, text_in(need, "army"));
        sheet_add_cell(sheet, text_in(need, "type"));
        sheet_cell(sheet, "%s%d", least < most ? arena_format(sheet->arena, "%d to ", least) : "", most);
        sheet_cell(sheet, "%d", whole_in(need, "painted"));
        sheet_cell(sheet, "%d", whole_in(need, "to_paint"));
        sheet_cell(sheet, "%d", whole_in(need, "lacking"));
    }
}

void collection_add_play_counts(Sheet *sheet, const json_t *groups)
{
    const char *year = arena_format(sheet->arena, "%.4s", clock_today().text);
    sheet_heading(sheet, "Games played");
    if (json_array_size(json_object_get(json_array_get(groups, 0), "plays")) == 0) {
        sheet_paragraph(sheet, "None yet. Each game that you finish is counted, and --played adds any other.");
        return;
    }
    sheet_headings(sheet, NAMES("Rules", "In all", arena_format(sheet->arena, "In %s", year), ""));
    EACH_ROW (group, groups) {
        const json_t *plays = json_object_get(group, "plays");
        int lately = 0;
        EACH_ROW (play, plays)
            lately += strncmp(text_in(play, "date"), year, strlen(year)) == 0;
        if (json_array_size(plays) == 0)
            continue;
        Text boxes = text_new(sheet->arena);
        text_repeat(&boxes, "[x]", lesser(lately, PLAYS_GOAL));
        text_repeat(&boxes, "[ ]", greater(PLAYS_GOAL - lately, 0));
        sheet_row(sheet, text_in(group, "title"));
        sheet_cell(sheet, "%zu", json_array_size(plays));
        sheet_cell(sheet, "%d", lately);
        sheet_add_cell(sheet, boxes.data);
    }
}

void collection_add_plays(Sheet *sheet, const json_t *groups)
{
    EACH_ROW (group, groups) {
        if (json_array_size(json_object_get(group, "plays")) == 0)
            continue;
        sheet_heading(sheet, "%s", text_in(group, "title"));
        sheet_table(sheet, "");
        EACH_ROW (play, json_object_get(group, "plays")) {
            sheet_row(sheet, text_in(play, "date"));
            if (*text_in(play, "game"))
                sheet_cell(sheet, "saved game %s", text_in(play, "game"));
            else
                sheet_cell(sheet, "entry %s (%s)", text_in(play, "entry"), text_in(play, "kind"));
            sheet_add_cell(sheet, text_in(play, "title"));
        }
    }
}
