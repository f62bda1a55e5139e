/* The words for house-rule cards. */
#include "cards/words.h"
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
    sheet_paragraph(&sheet, "\"card Luck: every=2\" changes it, and \"card Luck: remove\" takes it away. A card has:");
    for (const Field *fields = cards_fields->item->fields; fields;) {
        const Field *field = fields;
        sheet_table(&sheet, "");
        for (fields = NULL; field->name; field++) {
            Text choices = text_new(sheet.arena);
            if (field->type == FIELD_CHOICE)
                field_write_range(field, &choices);
            sheet_row(&sheet, field->name);
            sheet_cell(&sheet, choices.length ? "%s (%s)" : "%s%s", field->help, choices.data);
            fields = field->item ? field->item->fields : fields;
        }
        if (fields)
            sheet_paragraph(&sheet, "An entry of its table has:");
    }
    page_sheet(line->page, &sheet);
    return LINE_SHOWN;
}

LineResult take_card(const TypedLine *line)
{
    return *line->rest ? line_played(line, game_set_card(line->game, line->rest, line->error)) : show_cards(line);
}

LineResult take_tally(const TypedLine *line)
{
    json_t *tallies = read_counts(line, *line->rest ? line->rest : "?", "tally Deserters=3");
    bool done = tallies && game_set_tallies(line->game, tallies, line->error);
    json_decref(tallies);
    return line_played(line, done);
}
