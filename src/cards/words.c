#include "cards/words.h"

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

const char *card_trigger_text(Arena *arena, const Scenario *scenario, const HouseCard *card)
{
    static const char *const words[][2] = {[WHEN_AFTER_BATTLE] = {"After", "battle"},
                                           [WHEN_VICTORY] = {"After", "victory"},
                                           [WHEN_DEFEAT] = {"After", "defeat"},
                                           [WHEN_TURN] = {"At the start of", "turn"},
                                           [WHEN_BEFORE_BATTLE] = {"Before", "battle"}};
    Text text = text_new(arena);
    text_format(&text, "%s every ", words[card->when][0]);
    if (card->every > 1)
        text_format(&text, "%d%s ", card->every, ordinal_ending(card->every));
    text_add(&text, words[card->when][1]);
    if (card->side != NO_SIDE)
        text_format(&text, card->when == WHEN_VICTORY || card->when == WHEN_DEFEAT ? " of the %s" : ", for the %s",
                    scenario->cards->side_names[card->side].text);
    return text.data;
}

static void write_piece(Text *text, const Scenario *scenario, const HouseCard *card, const CardEntry *entry)
{
    int side = entry->side != NO_SIDE ? entry->side : card->side;
    const char *whose = side != NO_SIDE              ? scenario->cards->side_names[side].text
                        : card->when == WHEN_VICTORY ? "winning"
                        : card->when == WHEN_DEFEAT  ? "losing"
                                                     : "";
    if (entry->pick == PICK_NAMED)
        text_add(text, entry->piece.text);
    else if (entry->pick == PICK_ALL)
        text_format(text, "every %s%spiece", whose, *whose ? " " : "");
    else
        text_format(text, "one %s%spiece%s, by the dice", whose, *whose ? " " : "",
                    entry->pick == PICK_IN_BATTLE ? " in the battle" : "");
}

/* A piece's field is looked for in each kind of record that the position has, since no one piece is in hand. */
static Subject target_of(Arena *arena, const Scenario *scenario, const CardEntry *entry)
{
    if (entry->effect == EFFECT_SETTING)
        return subject_follow(scenario_subject(arena, scenario, NULL), entry->setting.text);
    const Field *position = scenario->rules->state_fields;
    for (const Field *part = position; entry->pick != PICK_NONE && part->name; part++) {
        const Field *fields = (part->item ? part->item : part)->fields;
        Subject piece = subject_whole(arena, fields, scenario->settings, NULL);
        piece.of_thing = true;
        Subject found = subject_follow(piece, entry->field.text);
        if (found.field)
            return found;
    }
    return subject_follow(subject_whole(arena, position, scenario->settings, NULL), entry->field.text);
}

static void write_change(Text *text, const Scenario *scenario, const HouseCard *card, const CardEntry *entry)
{
    Subject target = entry->effect == EFFECT_TALLY ? (Subject){text->arena, .owner = "", .label = card->tally.text}
                                                   : target_of(text->arena, scenario, entry);
    if (!*entry->set.text)
        text_format(text, "%s %+d", subject_text(target), entry->add - entry->subtract);
    else if (entry->effect != EFFECT_TALLY && name_matches(entry->set.key, "remove"))
        text_format(text, "removal%s%s", *target.path ? " of " : "", subject_text(target));
    else
        text_add(text, subject_phrase(text->arena, target.owner, subject_setting(target, entry->set.text)));
}

/* "divisions -1, for one French piece in the battle, by the dice" */
static const char *effect_text(Arena *arena, const Scenario *scenario, const HouseCard *card, const CardEntry *entry)
{
    Text text = text_new(arena);
    if (entry->effect == EFFECT_NONE)
        text_add(&text, "yours to apply");
    else
        write_change(&text, scenario, card, entry);
    if (entry->pick != PICK_NONE) {
        text_add(&text, ", for ");
        write_piece(&text, scenario, card, entry);
    }
    return text.data;
}

const char *card_outcome_text(Arena *arena, const Scenario *scenario, const HouseCard *card, int total)
{
    Text text = text_new(arena);
    EACH (const CardEntry, entry, card->table)
        if (card_entry_applies(entry, total))
            text_format(&text, *entry->text.text ? "%s%s" : "%s(%s)", text.length ? " " : "",
                        *entry->text.text ? entry->text.text : effect_text(arena, scenario, card, entry));
    return text.data;
}

/* When it is played, what is thrown, and its tally. */
static const char *how_played(Arena *arena, const Scenario *scenario, const HouseCard *card)
{
    Text how = text_new(arena);
    text_add(&how, card_trigger_text(arena, scenario, card));
    if (card->throws)
        text_format(&how, ", throw %s%s%s", throw_text(arena, &card->dice), card->add_tally ? " + " : "",
                    card->add_tally ? card->tally.text : "");
    text_add(&how, ".");
    if (*card->tally.text)
        text_format(&how, " The tally %s starts at %d%s.", card->tally.text,
                    cards_at(scenario, cards_find_tally(scenario, card->tally.key))->tally_start,
                    card->table.count ? "" : ", and gains 1 each time");
    return how.data;
}

static const char *entry_text(Arena *arena, const Scenario *scenario, const HouseCard *card, const CardEntry *entry)
{
    return arena_format(arena, *entry->text.text ? "%s (%s)" : "%s%s", entry->text.text,
                        effect_text(arena, scenario, card, entry));
}

const char *card_text(Arena *arena, const Scenario *scenario, const HouseCard *card)
{
    Text text = text_new(arena);
    text_format(&text, "%s %s", card->text.text, how_played(arena, scenario, card));
    EACH (const CardEntry, entry, card->table) {
        const char *words = entry_text(arena, scenario, card, entry);
        if (name_matches(entry->on.key, "any"))
            text_format(&text, " %s.", text_capitalised(arena, words));
        else
            text_format(&text, " On %s: %s.", entry->on.text, words);
    }
    return text.data;
}

void card_sheet(const Scenario *scenario, const HouseCard *card, Sheet *sheet)
{
    sheet_add(sheet, SHEET_PARAGRAPH, card->text.text);
    sheet_add(sheet, SHEET_PARAGRAPH, how_played(sheet->arena, scenario, card));
    if (card->table.count == 0)
        return;
    sheet_headings(sheet, NAMES("Throw", "What happens"));
    for (int i = 0; i < card->table.count; i++) {
        const CardEntry *entry = &card->table.at[i];
        sheet_row(sheet, entry->on.text);
        sheet_add_cell(sheet, entry_text(sheet->arena, scenario, card, entry));
    }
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
        if (card->table.count == 0)
            vector_add(arena, &found, arena_format(arena, "%s: %s", name, card->text.text));
        for (int j = 0; j < card->table.count; j++) {
            const CardEntry *entry = &card->table.at[j];
            if (entry->effect == EFFECT_NONE)
                vector_add(arena, &found,
                           arena_format(arena, "%s, on %s: %s", name, entry->on.text,
                                        *entry->text.text ? entry->text.text : card->text.text));
        }
    }
    return found;
}

void scenario_sheet(const Scenario *scenario, Sheet *sheet)
{
    scenario->rules->sheet(scenario->settings, sheet);
    cards_sheet(scenario, sheet);
}
