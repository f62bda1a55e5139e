#include "cards/words.h"

#include "cards/english.h"

#include <string.h>

const char *card_label(Arena *arena, const Scenario *scenario, int index)
{
    return arena_format(arena, "%s%s", cards_at(scenario, index)->name.text,
                        index < cards_count(scenario) ? "" : " (in battles)");
}

static const char *ordinal_ending(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return number % 10 < 4 && number % 100 / 10 != 1 ? endings[number % 10] : "th";
}

static const char *times_words(Arena *arena, int every)
{
    return every > 1 ? arena_format(arena, "%d%s ", every, ordinal_ending(every)) : "";
}

static void write_unit_moment(Text *text, const HouseCards *cards, const HouseCard *card)
{
    text_format(text, card->every > 1 ? "Every %stime that " : "%sWhen ", times_words(text->arena, card->every));
    if (card->side == NO_SIDE || card->side == EACH_SIDE)
        text_format(text, "a %s", cards->terms.piece);
    else
        text_format(text, "a %s of the %s", cards->terms.piece, cards->side_names[card->side].text);
    text_add(text, card_whens[card->when] + strlen("a unit"));
}

static void write_other_moment(Text *text, const Scenario *scenario, const HouseCard *card)
{
    static const char *const words[WHENS][2] = {[WHEN_AFTER_BATTLE] = {"After", "battle"},
                                                [WHEN_VICTORY] = {"After", "victory"},
                                                [WHEN_DEFEAT] = {"After", "defeat"},
                                                [WHEN_TURN] = {"At the start of", "turn"},
                                                [WHEN_BEFORE_BATTLE] = {"Before", "battle"}};
    bool owned = card->when == WHEN_VICTORY || card->when == WHEN_DEFEAT;
    if (words[card->when][0])
        text_format(text, "%s every %s%s", words[card->when][0], times_words(text->arena, card->every),
                    words[card->when][1]);
    else if (card->when == WHEN_GIVEN_TURN)
        text_format(text, "At the start of %s %d", scenario_turn_name(scenario), card->turn);
    else
        text_add(text, card->when == WHEN_START ? "At the start" : "When you or another card calls for it");
    if (card->when == WHEN_TURN && card->turn > 1)
        text_format(text, " from turn %d", card->turn);
    if (card->side == EACH_SIDE)
        text_add(text, owned ? "" : ", for each side");
    else if (card->side != NO_SIDE)
        text_format(text, owned ? " of the %s" : ", for the %s", scenario->cards->side_names[card->side].text);
}

const char *card_trigger_text(Arena *arena, const Scenario *scenario, const HouseCard *card)
{
    Text text = text_new(arena);
    if (when_has_unit(card->when))
        write_unit_moment(&text, scenario->cards, card);
    else
        write_other_moment(&text, scenario, card);
    if (card->holds)
        text_add(&text, book_proviso(card_author(scenario, card, &(Sheet){arena}), ", if ", card->holds));
    return text.data;
}

const char *card_row_text(Arena *arena, const Scenario *scenario, const HouseCard *card, const CardRow *row)
{
    const CardEntry *entry =
        row->first && row->first->kind == STEP_TELL ? &scenario->cards->entries.at[row->first->rule] : NULL;
    const char *steps =
        book_steps_in_brief(card_author(scenario, card, &(Sheet){arena}), entry ? row->first->sibling : row->first);
    if (entry && *entry->text.text)
        return arena_format(arena, "%s (%s)", entry->text.text, *steps ? steps : "yours to apply");
    return *steps ? steps : "nothing happens";
}

static bool has_only_steps(const HouseCard *card)
{
    return card->steps && !card->table && !card->deck;
}

/* When it is played, and what is thrown or drawn. */
static const char *how_played(Arena *arena, const Scenario *scenario, const HouseCard *card, Author *author)
{
    Text how = text_new(arena);
    text_add(&how, card_trigger_text(arena, scenario, card));
    if (card->throwing) {
        Throwing rest = *card->throwing;
        rest.modifiers.at = card->add_tally ? rest.modifiers.at + 1 : rest.modifiers.at;
        rest.modifiers.count -= card->add_tally;
        text_format(&how, ", throw %s%s%s%s", throw_text(arena, &card->dice), card->add_tally ? " + " : "",
                    card->add_tally ? card->tally.text : "", book_modifiers_in_line(author, &rest));
    }
    text_add(&how, card->deck             ? ", draw a card from its deck, which is shuffled when it runs out."
                   : has_only_steps(card) ? ":"
                   : card->rows_overlap   ? ". Every result that fits applies."
                                          : ".");
    return how.data;
}

static void write_notes(Text *text, const Scenario *scenario, const HouseCard *card)
{
    if (card->once)
        text_format(text, " This is played once only%s%s.", card->once == ONCE_IN_ALL ? "" : " for each ",
                    card->once == ONCE_A_UNIT   ? scenario->cards->terms.piece
                    : card->once == ONCE_A_SIDE ? "side"
                                                : "");
    if (*card->tally.text)
        text_format(text, " The tally %s starts at %d%s.", card->tally.text,
                    cards_at(scenario, cards_find_tally(scenario, card->tally.key))->tally_start,
                    card->table || card->deck || card->steps ? "" : ", and gains 1 each time");
}

const char *card_text(Arena *arena, const Scenario *scenario, const HouseCard *card)
{
    Text text = text_new(arena);
    Author *author = card_author(scenario, card, &(Sheet){arena});
    text_format(&text, "%s%s%s", card->text.text, *card->text.text ? " " : "",
                how_played(arena, scenario, card, author));
    if (!has_only_steps(card))
        write_notes(&text, scenario, card);
    EACH (const CardRow, row, card->rows) {
        const char *words = card_row_text(arena, scenario, card, row);
        if (name_matches(row->name.text, "any"))
            text_format(&text, " %s.", text_capitalised(arena, words));
        else
            text_format(&text, " On %s: %s.", row->name.text, words);
    }
    EACH (const CardRow, kind, card->kinds)
        text_format(&text, " %s (%d): %s.", kind->name.text, kind->copies, card_row_text(arena, scenario, card, kind));
    const char *steps = book_steps_in_brief(author, card->own_steps);
    if (*steps)
        text_format(&text, " %s.", has_only_steps(card) ? steps : text_capitalised(arena, steps));
    if (has_only_steps(card))
        write_notes(&text, scenario, card);
    return text.data;
}

void card_sheet(const Scenario *scenario, const HouseCard *card, Sheet *sheet)
{
    Arena *arena = sheet->arena;
    Author *author = card_author(scenario, card, sheet);
    Text text = text_new(arena);
    if (*card->text.text)
        sheet_add(sheet, SHEET_PARAGRAPH, card->text.text);
    text_add(&text, how_played(arena, scenario, card, author));
    if (!has_only_steps(card))
        write_notes(&text, scenario, card);
    if (card->rows.count + card->kinds.count > 0) {
        book_flush(author, &text);
        sheet_headings(sheet, card->deck ? NAMES("Card", "Copies", "What happens") : NAMES("Throw", "What happens"));
    }
    for (int i = 0; i < card->rows.count + card->kinds.count; i++) {
        const CardRow *row = card->deck ? &card->kinds.at[i] : &card->rows.at[i];
        sheet_row(sheet, row->name.text);
        if (card->deck)
            sheet_cell(sheet, "%d", row->copies);
        sheet_add_cell(sheet, card_row_text(arena, scenario, card, row));
    }
    size_t opening = text.length;
    book_write_steps(author, &text, card->own_steps);
    if (has_only_steps(card) && text.length > opening + 1 && text.data[opening - 1] == ':')
        text.data[opening + 1] = *book_steps_in_brief(author, card->own_steps);
    if (has_only_steps(card))
        write_notes(&text, scenario, card);
    book_flush(author, &text);
}

void cards_sheet(const Scenario *scenario, Sheet *sheet)
{
    for (int i = 0; i < cards_count_all(scenario); i++) {
        sheet_heading(sheet, "House rule: %s", card_label(sheet->arena, scenario, i));
        card_sheet(cards_owner(scenario, i), cards_at(scenario, i), sheet);
    }
}

Strings cards_words_alone(Arena *arena, const Scenario *scenario)
{
    Strings found = {0};
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        const char *name = card_label(arena, scenario, i);
        const HouseCards *cards = cards_owner(scenario, i)->cards;
        if (!card->table && !card->deck && !card->steps && *card->text.text)
            vector_add(arena, &found, arena_format(arena, "%s: %s", name, card->text.text));
        EACH (const CardEntry, entry, cards->entries)
            if (entry->words_alone && &cards->cards.at[entry->card] == card)
                vector_add(arena, &found,
                           arena_format(arena, "%s%s%s: %s", name, entry->on ? ", on " : "", entry->on ? entry->on : "",
                                        *entry->text.text ? entry->text.text : card->text.text));
    }
    return found;
}

void scenario_sheet(const Scenario *scenario, Sheet *sheet)
{
    scenario->rules->sheet(scenario->settings, sheet);
    cards_sheet(scenario, sheet);
}
