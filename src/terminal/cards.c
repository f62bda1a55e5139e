/* The words for house-rule cards. */
#include "cards/words.h"
#include "scenario/cards/ready.h"
#include "terminal/commands.h"

static LineResult show_cards(const TypedLine *line)
{
    const Scenario *whole = &line->game->whole;
    Sheet sheet = {line->arena};
    cards_sheet(whole, &sheet);
    sheet_heading(&sheet, "To write a card");
    sheet_paragraph(&sheet,
                    "card Luck: text=Fortune turns; when=%s; tally=Luck; table=[{on: 1-2, subtract: 1}, {on: 6, "
                    "text: Throw any one die again}]",
                    whole->rules->campaign ? "after a defeat" : "each turn");
    sheet_paragraph(&sheet,
                    "\"card Luck: every=2\" changes it, \"card Luck: draw\" plays it now, and \"card Luck: remove\" "
                    "takes it away. \"shelf\" lists ready rules. A card has:");
    sheet_table(&sheet, "");
    for (const Field *field = cards_fields->item->fields; field->name; field++) {
        Text choices = text_new(sheet.arena);
        for (int i = 0; field->type == FIELD_CHOICE && field->choices[i]; i++)
            if (field->choices != card_whens || cards_offer_moment(whole, whole->cards, (When)i))
                text_format(&choices, "%s%s", choices.length ? ", " : "", field->choices[i]);
        sheet_row(&sheet, field->name);
        sheet_cell(&sheet, choices.length ? "%s (%s)" : "%s%s", field->help, choices.data);
    }
    sheet_paragraph(&sheet, "A step has any text, and such as: lose, regain, retreat, miss_turn, mark, reinforce; or "
                            "set, add or subtract, with a setting, a field or the tally. The manual has them all.");
    page_sheet(line->page, &sheet);
    return LINE_SHOWN;
}

LineResult take_card(const TypedLine *line)
{
    return *line->rest ? line_played(line, game_set_card(line->game, line->rest, line->error)) : show_cards(line);
}

LineResult take_shelf(const TypedLine *line)
{
    if (*line->rest)
        return line_played(line, game_add_ready_rule(line->game, line->rest, line->error));
    ReadyRules rules = ready_rules(line->arena, &line->game->whole);
    Sheet sheet = {line->arena};
    sheet_heading(&sheet, "Ready rules");
    if (rules.count == 0) {
        sheet_paragraph(&sheet, "None fits this game.");
    } else {
        sheet_paragraph(&sheet, "\"shelf %s\" adds the first, as cards that you can then change.", rules.at[0].name);
        sheet_table(&sheet, "");
    }
    EACH (const ReadyRule, rule, rules) {
        sheet_row(&sheet, rule->name);
        sheet_cell(&sheet, "%s%s", rule->about, rule->added ? " (Added.)" : "");
    }
    page_sheet(line->page, &sheet);
    return LINE_SHOWN;
}

LineResult take_tally(const TypedLine *line)
{
    json_t *tallies = read_counts(line, *line->rest ? line->rest : "?", "tally Deserters=3");
    bool done = tallies && game_set_tallies(line->game, tallies, line->error);
    json_decref(tallies);
    return line_played(line, done);
}
