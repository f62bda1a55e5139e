/* One step of a card as it is written: its text, whom it falls on, and any change to a setting, a field or a tally. */
#include "scenario/cards/compile.h"
#include "scenario/fold.h"

static CardEntry blank_entry(const CardReader *reader)
{
    const Name none = {"", ""};
    return (CardEntry){(int)(reader->card - reader->cards->cards.at),
                       reader->on,
                       none,
                       none,
                       none,
                       none,
                       none,
                       NO_SIDE,
                       .row = reader->row};
}

int entry_add(CardReader *reader, CardEntry entry)
{
    vector_add(reader->book.words.arena, &reader->cards->entries, entry);
    return reader->cards->entries.count - 1;
}

static Name name_in(BookReader *reader, const Node *map, const char *key)
{
    const Node *node = part_of(map, key);
    if (node && node->kind != NODE_TEXT)
        reader_fail(reader, node, "This should be text. If it has a colon or brackets in it, put it in \"quotes\".");
    return fold_name(reader->words.arena, node ? node->text : "");
}

static int read_side(CardReader *reader, const Node *node)
{
    static const int sides[] = {0, 1, 0, 1, NO_SIDE, NO_SIDE, THE_ENEMY, BOTH_SIDES};
    const HouseCards *cards = reader->cards;
    const char *const *names = NAMES(cards->side_names[0].key, cards->side_names[1].key, cards->side_ids[0].key,
                                     cards->side_ids[1].key, "the card's", "own", "enemy", "either");
    int place = node ? name_find(names, reader_folded(&reader->book, node)) : -1;
    if (node && place < 0)
        reader_fail(&reader->book, node, "\"%.60s\" is not a side. Choose from: %s, %s, own, enemy, either.",
                    node->text, cards->side_names[0].text, cards->side_names[1].text);
    if (place >= 0 && sides[place] == THE_ENEMY && !card_has_side(reader->card))
        reader_fail(&reader->book, node, "This card is for neither side, so it has no enemy. Name the side.");
    return place < 0 ? NO_SIDE : sides[place];
}

static Pick pick_of(const CardReader *reader, const CardEntry *entry)
{
    const Binding *binding = &reader->book.binding;
    const char *piece = entry->piece.key, *field = entry->field.key;
    if (!*piece) {
        const char *first = arena_copy(reader->book.words.arena, field, strcspn(field, "."));
        bool its_own =
            cards_piece_field(reader->cards, first) || !field_find(reader->scenario->rules->state_fields, first);
        return *field && binding->unit != NOBODY && its_own ? PICK_IN_HAND : PICK_NONE;
    }
    if ((name_matches(piece, "unit") && binding->unit != NOBODY) ||
        (name_matches(piece, "target") && binding->target != NOBODY))
        return PICK_IN_HAND;
    return name_matches(piece, "any")             ? PICK_ANY
           : name_matches(piece, "all")           ? PICK_ALL
           : name_matches(piece, "in the battle") ? PICK_IN_BATTLE
                                                  : PICK_NAMED;
}

static bool has_clause(const BookReader *reader, const Node *map)
{
    EACH (const Entry, entry, map->entries)
        if (clause_word(reader, map, entry->folded) && name_find(NAMES("set", "add", "subtract"), entry->folded) < 0)
            return true;
    return false;
}

static void read_tally(CardReader *reader, const Node *map, CardEntry *entry)
{
    const Node *named = part_of(map, "tally");
    const char *key = named ? reader_folded(&reader->book, named) : reader->card->tally.key;
    entry->tally = cards_find_tally(reader->scenario, key);
    if (entry->tally < 0 && named)
        reader_fail(&reader->book, named, "No card keeps a tally called \"%.60s\".", named->text);
    else if (entry->tally < 0)
        reader_fail(&reader->book, map, "Say what it is that changes, or give the card a tally.");
}

static void read_effect(CardReader *reader, const Node *map, CardEntry *entry)
{
    BookReader *book = &reader->book;
    bool piece = *entry->piece.text, field = *entry->field.text, setting = *entry->setting.text;
    bool tally = part_of(map, "tally"), acts = has_clause(book, map);
    int ways = (*entry->set.text != '\0') + (part_of(map, "add") != NULL) + (part_of(map, "subtract") != NULL);
    entry->effect = setting                              ? EFFECT_SETTING
                    : field || (piece && ways && !tally) ? EFFECT_POSITION
                    : ways || tally                      ? EFFECT_TALLY
                                                         : EFFECT_NONE;
    entry->words_alone = entry->effect == EFFECT_NONE && !acts && (piece || *entry->text.text);
    entry->harms = part_of(map, "lose") || part_of(map, "regain") || part_of(map, "remove");
    entry->by_scene = entry->pick == PICK_NAMED || (!acts && !part_of(map, "that"));
    if ((setting && (piece || field)) || (tally && (setting || field)))
        reader_fail(book, map, "An entry changes one thing. Give the rule an entry of its own.");
    if (ways > 1 || (ways == 0 && entry->effect != EFFECT_NONE))
        reader_fail(book, map, "Say how it changes, with just one of set, add and subtract.");
    if (entry->effect == EFFECT_POSITION && !field && !name_matches(entry->set.key, "remove"))
        reader_fail(book, map, "Say what changes about the piece, or set it to \"remove\".");
    if (entry->effect == EFFECT_TALLY)
        read_tally(reader, map, entry);
    Throw dice;
    if (strchr(entry->set.key, 'd') &&
        throw_read(book->words.arena, fold(book->words.arena, entry->set.text), &dice, NULL))
        entry->diced = arena_copy(book->words.arena, &dice, sizeof dice);
}

/* Entries that dice for a piece in the same way mean the same piece. */
static int shared_pick(CardReader *reader, const Node *map, const CardEntry *entry)
{
    if (entry->pick < PICK_NAMED || entry->pick == PICK_ALL || part_of(map, "that") || reader->book.binding.repeats > 1)
        return 0;
    EACH (const CardEntry, other, reader->cards->entries)
        if (other->card == entry->card && other->shared_pick && other->side == entry->side &&
            name_matches(other->piece.key, entry->piece.key))
            return other->shared_pick;
    return reader->shared_picks < MOST_SHARED_PICKS ? ++reader->shared_picks : 0;
}

static CardEntry read_entry(CardReader *reader, const Node *map)
{
    BookReader *book = &reader->book;
    CardEntry entry = blank_entry(reader);
    entry.text = name_in(book, map, "text");
    entry.setting = name_in(book, map, "setting");
    entry.piece = name_in(book, map, "piece");
    entry.field = name_in(book, map, "field");
    entry.set = name_in(book, map, "set");
    entry.side = read_side(reader, part_of(map, "side"));
    entry.pick = pick_of(reader, &entry);
    entry.timed = part_of(map, "for");
    read_effect(reader, map, &entry);
    entry.shared_pick = shared_pick(reader, map, &entry);
    if (entry.pick == PICK_IN_BATTLE && !when_has_battle(reader->card->when))
        reader_fail(book, part_of(map, "piece"), "A card for %s has no battle. Write \"any\", or name a piece.",
                    reader->card->when == WHEN_TURN ? "each turn" : "this moment");
    if (part_of(map, "that") && entry.pick < PICK_NAMED && !part_of(map, "each"))
        reader_fail(book, part_of(map, "that"),
                    "This says which pieces it can fall on, so it goes with \"piece: any\".");
    if (entry.timed && entry.effect == EFFECT_NONE && !part_of(map, "mark"))
        reader_fail(book, part_of(map, "for"),
                    "Only a marker, or a change to a rule, a field or a tally, can be for a time.");
    return entry;
}

/* Within it, "unit" is the one that is picked. */
static Step *begin_pick(BookReader *reader, const Node *map, int entry)
{
    Step *loop = reader_add_step(
        reader, (Step){STEP_EACH, .manner = EACH_PICKED, .rule = entry, .first_value = reader->binding.next_value});
    reader->binding.unit = loop->subject = reader_new_role(reader, map);
    if (reader->binding.repeats >= MOST_UNITS * MOST_UNITS)
        reader_fail(reader, map, "At most two loops can lie one within another.");
    reader->binding.repeats = lesser(reader->binding.repeats, MOST_UNITS) * MOST_UNITS;
    reader->tail = NULL;
    loop->condition = reader_phrase(reader, part_of(map, "each") ? NULL : part_of(map, "that"), KIND_FLAG);
    vector_add(reader->words.arena, &loop->branches, (Branch){0});
    reader->tail = &loop->branches.at[0].first;
    return loop;
}

void entry_pick_ahead(CardReader *reader, const Node *row)
{
    BookReader *book = &reader->book;
    Binding outer = book->binding;
    CardEntry entry = read_entry(reader, row);
    entry.words_alone = false;
    entry.ahead = true;
    if (entry.shared_pick && !part_of(row, "if"))
        begin_pick(book, row, entry_add(reader, entry));
    book->binding = outer;
}

void entry_count_one(CardReader *reader)
{
    CardEntry entry = blank_entry(reader);
    entry.effect = EFFECT_TALLY;
    entry.tally = cards_find_tally(reader->scenario, reader->card->tally.key);
    reader_add_step(&reader->book, (Step){STEP_CHANGE, .manner = CHANGE_ADD, .rule = entry_add(reader, entry),
                                          .amount = phrase_number(&reader->book.words, KIND_NUMBER, 1)});
}

/* The clauses of a rulebook know no piece but those in hand. */
static const Node *without_piece(Arena *arena, const Node *map)
{
    Node *rest = arena_copy(arena, map, sizeof *map);
    rest->entries = (Entries){0};
    EACH (const Entry, entry, map->entries)
        if (!name_matches(entry->folded, "piece"))
            vector_add(arena, &rest->entries, *entry);
    return rest;
}

static void read_clauses(CardReader *reader, const Node *map, int entry, bool picked)
{
    BookReader *book = &reader->book;
    Clause at = {book, picked ? without_piece(book->words.arena, map) : map};
    EACH (const Entry, part, map->entries) {
        const StepWord *word = reader_is_sound(book) ? clause_word(book, map, part->folded) : NULL;
        at.value = part->value;
        reader->entry = entry;
        if (word)
            word->read(&at);
    }
    book->fault = book->fault == at.map ? map : book->fault;
}

static void read_actions(BookReader *book, const Node *map, bool may_be_empty)
{
    CardReader *reader = (CardReader *)book;
    CardEntry entry = read_entry(reader, map);
    if (!may_be_empty && !entry.words_alone && entry.effect == EFFECT_NONE && !has_clause(book, map))
        reader_fail(book, map, "This step does nothing. Give it some text, or something such as \"lose\" or \"dice\".");
    if (!reader_is_sound(book))
        return;
    const char *fault =
        reader->strict ? card_check_target(reader->scenario, reader->position, &entry, book->words.error) : NULL;
    if (fault)
        reader_locate(book, part_of(map, fault));
    int place = entry_add(reader, entry), locals = book->locals.count;
    Binding outer = book->binding;
    reader_add_step(book, (Step){STEP_TELL, .rule = place});
    Step *loop = entry.pick >= PICK_NAMED ? begin_pick(book, map, place) : NULL;
    if (loop && entry.words_alone)
        reader_add_step(book, (Step){STEP_TELL, .piece = reader_piece(book, NULL), .rule = place});
    read_clauses(reader, map, place, loop);
    if (!loop)
        return;
    loop->last_value = book->binding.next_value;
    book->tail = &loop->sibling;
    book->locals.count = locals;
    book->binding = outer;
}

const Dialect card_dialect = {card_words, NAMES("text", "piece", "that", "side", "setting", "field", "tally", "for"),
                              read_actions, .is_card = true};
