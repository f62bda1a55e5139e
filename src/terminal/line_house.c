/* The words for a campaign's battles, and for house-rule cards. */
#include "base/number.h"
#include "cards/words.h"
#include "scenario/fold.h"
#include "terminal/commands.h"
#include "terminal/words.h"
#include "umpire/typed.h"
#include "view/briefing.h"

#include <string.h>

LineResult line_briefing(const TypedLine *line)
{
    if (!game_has_battle(line->game, line->error))
        return LINE_REFUSED;
    words_briefing(line->page, line->view);
    return LINE_SHOWN;
}

/* "archers=3; foot sergeants=1", as an object. Null if it is anything else. */
static json_t *read_counts(const TypedLine *line, const char *typed, const char *example)
{
    Arena *arena = line->page->text.arena;
    Strings changes = {0};
    if (!typed_changes(arena, typed, &changes, line->error))
        return NULL;
    json_t *counts = json_object();
    for (int i = 0; i < changes.count; i++) {
        const char *change = changes.at[i], *equals = strchr(change, '='),
                   *rest = equals ? fold(arena, equals + 1) : "";
        int number;
        if (!equals || !number_scan_fixed(&rest, 0, &number) || *rest) {
            error_set(line->error, ERROR_INPUT, NULL, "Give a name and a number, as in \"%s\".", example);
            json_decref(counts);
            return NULL;
        }
        json_object_set_new(counts, fold(arena, arena_copy(arena, change, (size_t)(equals - change))),
                            json_integer(number));
    }
    return counts;
}

static LineResult show_armies(const TypedLine *line)
{
    const Scenario *whole = &line->game->whole;
    Sheet sheet = {line->page->text.arena};
    json_t *armies = game_armies(line->game), *units;
    const char *ids[SIDES], *troops, *example = "TYPE";
    sheet_table(&sheet, "Units");
    for (int side = 0; side < SIDES; side++) {
        ids[side] = scenario_side(whole, side).id;
        sheet_add_cell(&sheet, scenario_side(whole, side).name);
    }
    json_object_foreach (json_object_get(armies, ids[0]), troops, units) {
        sheet_row(&sheet, example = troops);
        for (int side = 0; side < SIDES; side++)
            sheet_cell(&sheet, "%d",
                       (int)json_integer_value(json_object_get(json_object_get(armies, ids[side]), troops)));
    }
    page_table(line->page, &sheet.parts.at[0]);
    page_say(line->page, INK_FAINT, "To change one for this battle: army %s %s=2", ids[0], example);
    json_decref(armies);
    return LINE_ANSWERED;
}

LineResult line_army(const TypedLine *line)
{
    Arena *arena = line->page->text.arena;
    const Scenario *whole = &line->game->whole;
    if (!game_has_troops(line->game, line->error))
        return LINE_REFUSED;
    if (!*line->rest)
        return show_armies(line);
    size_t length = strcspn(line->rest, " :");
    const char *rest = line->rest + length + strspn(line->rest + length, " :");
    int side;
    if (!scenario_find_side(whole, arena_copy(arena, line->rest, length), &side, line->error))
        return LINE_REFUSED;
    const char *id = scenario_side(whole, side).id;
    json_t *armies = json_pack("{s:o}", id, read_counts(line, rest, arena_format(arena, "army %s TYPE=2", id)));
    bool done = armies && game_set_armies(line->game, armies, line->error);
    json_decref(armies);
    return line_played(line, done);
}

static LineResult show_cards(const TypedLine *line)
{
    const Scenario *whole = &line->game->whole;
    Sheet sheet = {line->page->text.arena};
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

LineResult line_card(const TypedLine *line)
{
    return *line->rest ? line_played(line, game_set_card(line->game, line->rest, line->error)) : show_cards(line);
}

LineResult line_tally(const TypedLine *line)
{
    json_t *tallies = read_counts(line, *line->rest ? line->rest : "?", "tally Deserters=3");
    bool done = tallies && game_set_tallies(line->game, tallies, line->error);
    json_decref(tallies);
    return line_played(line, done);
}
