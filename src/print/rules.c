/* The rules sheet, with whatever departs from the standard rules marked. A campaign's has those of its battles too. */
#include "cards/words.h"
#include "print/marks.h"
#include "print/parts.h"
#include "scenario/cards/cards.h"
#include "scenario/departures.h"

#include <string.h>

static Sheet rules_of(Arena *arena, const Scenario *scenario)
{
    Sheet sheet = {arena};
    scenario->rules->sheet(scenario->settings, &sheet);
    return sheet;
}

/* Empty unless it is a campaign. */
static Sheet rules_for_battles(Arena *arena, const Scenario *scenario)
{
    Sheet sheet = {arena, .staged = true};
    BattleRules by = scenario_battle_rules(scenario);
    if (by.rules)
        by.rules->sheet(by.settings, &sheet);
    return sheet;
}

/* A few rows of two or three short figures take less room on their side. */
static bool is_slender(const SheetPart *table)
{
    enum { MOST_ROWS = 8, MOST_COLUMNS = 3, LONGEST_CELL = 4 };
    int columns = table->rows.at[0].cells.count;
    bool slender = table->rows.count <= MOST_ROWS && table->rows.count > columns && columns <= MOST_COLUMNS;
    for (const SheetRow *row = table->rows.at + 1; row < table->rows.at + table->rows.count; row++) {
        slender &= row->cells.count == columns;
        for (int i = 0; i < row->cells.count; i++)
            slender &= strlen(row->cells.at[i]) <= LONGEST_CELL;
    }
    return slender;
}

static SheetPart on_its_side(Arena *arena, const SheetPart *table)
{
    SheetPart turned = {SHEET_TABLE};
    for (int column = 0; column < table->rows.at[0].cells.count; column++) {
        SheetRow row = {0};
        for (int i = 0; i < table->rows.count; i++)
            vector_add(arena, &row.cells, table->rows.at[i].cells.at[column]);
        vector_add(arena, &turned.rows, row);
    }
    return turned;
}

/* Whether its longest words, side by side, would overflow a column of the page. */
static bool is_wide(const SheetPart *table)
{
    enum { MOST_LETTERS = 62, GAP = 1 };
    int width = 0;
    for (int column = 0; column < table->rows.at[0].cells.count; column++) {
        size_t longest = 0;
        EACH (const SheetRow, row, table->rows)
            for (const char *at = column < row->cells.count ? row->cells.at[column] : ""; *at; at += strspn(at, " ")) {
                longest = strcspn(at, " ") > longest ? strcspn(at, " ") : longest;
                at += strcspn(at, " ");
            }
        width += (int)longest + GAP;
    }
    return width > MOST_LETTERS;
}

static void add_table(Text *out, SheetPart table, SheetPart markup)
{
    if (is_slender(&table)) {
        table = on_its_side(out->arena, &table);
        markup = on_its_side(out->arena, &markup);
    }
    html_table(out, &table, &markup);
}

static void add_sheet(Text *out, Sheet sheet, Sheet standard)
{
    EACH (const SheetPart, part, sheet.parts) {
        bool marked = false;
        SheetPart html = marks_of(out->arena, part, &standard, &marked);
        const char *tag = part->kind == SHEET_HEADING ? "h2" : part->kind == SHEET_TABLE ? "div" : "p";
        bool wide = part->kind == SHEET_TABLE && is_wide(part);
        text_format(out, "<%s%s%s>", tag, marked ? " class=\"house\"" : "", wide ? " data-wide" : "");
        if (part->kind == SHEET_TABLE)
            add_table(out, *part, html);
        else
            text_add(out, html.text);
        text_format(out, "</%s>\n", tag);
    }
}

/* The list is there to say what the marked words used to be, and must not crowd out the rules. The map and the armies
 * have pages of their own. */
static void add_changes(Text *out, const Scenario *scenario, const Scenario *standard)
{
    Departures found = departures_from(out->arena, standard, scenario);
    Strings lines = departures_in_brief(out->arena, scenario, found.of_rules);
    if (found.of_rules.count + found.of_table.count == 0)
        return;
    text_add(out, lines.count > 0 ? "<div class=\"house changes\"><h2>House rules</h2>" : "");
    if (standard != scenario) {
        text_add(out, "<p>What differs from <b>");
        markup_escape(out, standard->title);
        text_add(out, "</b> is <mark>marked</mark>.</p>");
    }
    if (lines.count == 0)
        return;
    text_add(out, "<ul>");
    for (int i = 0; i < lesser(lines.count, MOST_DEPARTURES); i++)
        html_element(out, "li", lines.at[i]);
    if (lines.count > MOST_DEPARTURES)
        html_say(out, "li", "and %d more", lines.count - MOST_DEPARTURES);
    text_add(out, "</ul></div>\n");
}

static void add_cards(Text *out, const Scenario *scenario)
{
    for (int i = 0; i < cards_count(scenario); i++) {
        Sheet sheet = {out->arena};
        card_sheet(scenario, cards_at(scenario, i), &sheet);
        text_add(out, "<div class=\"house rule\">");
        html_say(out, "h2", "House rule: %s", cards_at(scenario, i)->name.text);
        html_sheet(out, &sheet, 2);
        text_add(out, "</div>\n");
    }
}

static void add_rules(const Printing *printing, const Scenario *standard, Picture *picture)
{
    Arena *arena = printing->arena;
    Text *out = &picture->out;
    const Scenario *scenario = printing->scenario;
    Sheet battles = rules_for_battles(arena, scenario);
    print_open_part(picture, battles.parts.count > 0 ? "rules close" : "rules", printing->title, "Rules", "");
    pen(picture, "<div class=\"columns\">\n");
    if (*scenario->about)
        html_element(out, "p class=\"about\"", scenario->about);
    add_changes(out, scenario, standard);
    add_sheet(out, rules_of(arena, scenario), rules_of(arena, standard));
    add_cards(out, scenario);
    pen(picture, "</div>\n");
    html_element(out, "p class=\"credit\"", scenario->credit);
    if (battles.parts.count > 0) {
        pen(picture, "<div class=\"battles\"><header><h1>The battles</h1></header>\n<div class=\"columns\">\n");
        add_sheet(out, battles, rules_for_battles(arena, standard));
        add_cards(out, scenario_battle_rules(scenario).scenario);
        pen(picture, "</div></div>\n");
    }
    pen(picture, "</section>\n");
}

/* A game that owes nothing to a built-in scenario is held against the rules that it began with. */
void print_rules(const Printing *printing, Picture *picture)
{
    Scenario standard;
    bool found = scenario_load_standard(printing->scenario, &standard) ||
                 (printing->game && game_first_scenario(printing->game, &standard, &(Error){0}));
    add_rules(printing, found ? &standard : printing->scenario, picture);
    if (found)
        scenario_free(&standard);
}
