/* A whole card: its moment and its condition, and then its table or its deck, and its steps. */
#include "scenario/cards/compile.h"

#include "base/number.h"
#include "scenario/cards/notation.h"
#include "scenario/fold.h"

/* The table */

static bool skip_word(const char **text, const char *word)
{
    *text += strspn(*text, " ");
    bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) + strspn(*text + strlen(word), " ") : 0;
    return found;
}

typedef struct {
    int least, most;
} Totals;

static const Totals any_total = {-MOST_PHRASE_VALUE, MOST_PHRASE_VALUE};

static bool is_any(Totals totals)
{
    return totals.least == any_total.least && totals.most == any_total.most;
}

static Totals read_totals(BookReader *reader, const Node *on)
{
    const char *rest = on ? reader_folded(reader, on) : "any";
    Totals totals = any_total;
    if (strcmp(rest, "any") == 0)
        return totals;
    int first;
    bool read = number_scan_fixed(&rest, 0, &first);
    if (read && (skip_word(&rest, "or less") || skip_word(&rest, "or lower"))) {
        totals.most = first;
    } else if (read && (skip_word(&rest, "+") || skip_word(&rest, "or more") || skip_word(&rest, "or higher"))) {
        totals.least = first;
    } else if (read) {
        totals.least = totals.most = first;
        if (skip_word(&rest, "or"))
            read = number_scan_fixed(&rest, 0, &totals.most) && totals.most == first + 1;
        else if (skip_word(&rest, "-") || skip_word(&rest, "to"))
            read = number_scan_fixed(&rest, 0, &totals.most) && totals.most >= first;
    }
    if (!read || *rest)
        reader_fail(reader, on, "\"%.60s\" is not a run of throws. Write 6, 1-2, 5+, 3 or less, or any.", on->text);
    return totals;
}

static Local throw_for_table(CardReader *reader)
{
    BookReader *book = &reader->book;
    Arena *arena = book->words.arena;
    HouseCard *card = reader->card;
    vector_add(arena, &book->book->dice, card->dice);
    PhraseId dice = phrase_number(&book->words, KIND_DICE, FIRST_WRITTEN_DICE + book->book->dice.count - 1);
    Throwing *throwing = arena_copy(arena, &(Throwing){THROW_TOTAL, CARD_THROW_LABEL, dice}, sizeof *throwing);
    if (card->add_tally) {
        Phrase tally = {
            OP_FACT,       .fact = FACT_TALLY,      .number = cards_find_tally(reader->scenario, card->tally.key),
            .who = NOBODY, .reads = READS_POSITION, .name = card->tally.text};
        vector_add(arena, &throwing->modifiers,
                   (Adjustment){.amount = phrase_add(&book->words, tally), .reason = card->tally.text});
    }
    if (card->modifiers && card->modifiers->entries.count >= MOST_ADJUSTMENTS)
        reader_fail(book, card->modifiers, "A card can have at most %d modifiers.", MOST_ADJUSTMENTS - 1);
    reader_modifiers(book, card->modifiers, throwing);
    Local score = reader_local(book, card->table, "score", KIND_NUMBER);
    reader_add_step(book,
                    (Step){STEP_THROW, .piece = reader_piece(book, NULL), .value = score.value, .throwing = throwing});
    card->throwing = throwing;
    return score;
}

static Step *add_row(BookReader *reader, Totals totals, Local score)
{
    PhraseReader *words = &reader->words;
    Branch branch = {0};
    if (!is_any(totals)) {
        PhraseId value = reader_local_phrase(reader, score);
        PhraseId above = phrase_join(words, OP_AT_LEAST, value, phrase_number(words, KIND_NUMBER, totals.least));
        PhraseId below = phrase_join(words, OP_AT_MOST, value, phrase_number(words, KIND_NUMBER, totals.most));
        branch.when = phrase_join(words, OP_AND, above, below);
    }
    Step *step = reader_add_step(reader, (Step){STEP_CASES});
    vector_add(words->arena, &step->branches, branch);
    return step;
}

/* Every row that fits applies. Pieces are diced for before any of them does. */
static void read_table(CardReader *reader)
{
    BookReader *book = &reader->book;
    HouseCard *card = reader->card;
    Entries rows = reader_list(book, card->table);
    Totals totals[MOST_CARD_ENTRIES];
    bool throws = false;
    for (int i = 0; i < rows.count; i++) {
        const Node *on = part_of(rows.at[i].value, "on");
        reader_map(book, rows.at[i].value, NULL, "an entry of the table");
        totals[i] = read_totals(book, on);
        throws |= !is_any(totals[i]);
        for (int j = 0; j < i; j++)
            card->rows_overlap |= totals[j].least <= totals[i].most && totals[i].least <= totals[j].most &&
                                  (totals[j].least != totals[i].least || totals[j].most != totals[i].most);
        if (reader->strict && !card->add_tally && !card->modifiers &&
            (totals[i].most < throw_least(&card->dice) || totals[i].least > throw_most(&card->dice)))
            reader_fail(book, on, "%s cannot come to %s. Change this, or the card's dice.",
                        throw_text(book->words.arena, &card->dice), on->text);
    }
    if (card->modifiers && !throws)
        reader_fail(book, card->modifiers,
                    "These are for the card's throw, and no entry of its table depends on that.");
    Local score = throws ? throw_for_table(reader) : (Local){0};
    for (int i = 0; i < rows.count && reader_is_sound(book); i++) {
        if (!part_of(rows.at[i].value, "piece"))
            continue;
        Step *step = add_row(book, totals[i], score), **tail = book->tail;
        book->tail = &step->branches.at[0].first;
        reader->row = i;
        entry_pick_ahead(reader, rows.at[i].value);
        book->tail = tail;
    }
    for (int i = 0; i < rows.count && reader_is_sound(book); i++) {
        const Node *row = rows.at[i].value, *on = part_of(row, "on");
        if (row->entries.count == (on != NULL))
            reader_fail(book, row, "This entry does nothing. Give it some text, or something to change.");
        Step *step = add_row(book, totals[i], score);
        reader->row = i;
        reader->on = on ? on->text : "any";
        step->branches.at[0].first = reader_steps(book, row, "on");
        vector_add(book->words.arena, &card->rows, (CardRow){{reader->on}, .first = step->branches.at[0].first});
    }
}

/* The deck */

static void read_deck(CardReader *reader)
{
    BookReader *book = &reader->book;
    Arena *arena = book->words.arena;
    HouseCard *card = reader->card;
    Entries kinds = reader_map(book, card->deck, NULL, "the cards of the deck");
    if (card->table)
        reader_fail(book, card->deck, "A card has a table or a deck, and not both. Give each a card of its own.");
    if (kinds.count > MOST_DECK_KINDS)
        reader_fail(book, card->deck, "A deck can have at most %d kinds of card.", MOST_DECK_KINDS);
    Step *draw = reader_add_step(book, (Step){STEP_DRAW});
    Name *names = arena_alloc(arena, MOST_DECK_KINDS * sizeof *names);
    for (int i = 0, total = 0; i < kinds.count && reader_is_sound(book); i++) {
        const Node *kind = kinds.at[i].value;
        names[i] = fold_name(arena, reader->on = reader_prose(book, kinds.at[i].key, ""));
        reader_map(book, kind, NULL, "a card of the deck");
        int copies = reader_number(book, part_of(kind, "copies"), 1, MOST_IN_A_DECK, 1);
        if ((total += copies) > MOST_IN_A_DECK)
            reader_fail(book, kind, "A deck can have at most %d cards.", MOST_IN_A_DECK);
        Step *first = reader_steps(book, kind, "copies");
        vector_add(arena, &draw->branches, (Branch){names[i].text, .first = first});
        vector_add(arena, &card->kinds, (CardRow){names[i], copies, first});
    }
    card->kind_names = names;
}

/* The whole */

static bool check_heading(const CardReader *reader, Error *error)
{
    const HouseCard *card = reader->card;
    if (!cards_offer_moment(reader->scenario, reader->cards, card->when))
        return fail_at(error, &card->when,
                       when_has_battle(card->when)  ? "That is for a campaign. In this game, write \"each turn\"."
                       : card->when == WHEN_CAPTURE ? "This game has no objectives to take. Choose another moment."
                                                    : "That never happens in this game. Choose another moment.");
    if (card->add_tally && !*card->tally.text)
        return fail_at(error, &card->add_tally, "This card has no tally to add. Give it one.");
    if (card->turn != 1 && card->when != WHEN_GIVEN_TURN && card->when != WHEN_TURN)
        return fail_at(error, &card->turn, "This goes with the moment \"a given turn\", or \"each turn\".");
    if (card->once == ONCE_A_UNIT && !when_has_unit(card->when))
        return fail_at(error, &card->once, "This card's moment is not about a unit, so it cannot be once for each.");
    return card->once != ONCE_A_SIDE || card_has_side(card) ||
           fail_at(error, &card->once, "This card is for neither side, so it cannot be once for each.");
}

/* Whether a run of steps can come to a missed turn with no throw on the way. */
static bool may_foil(const Step *step)
{
    for (; step && step->kind != STEP_THROW && step->kind != STEP_DRAW; step = step->sibling) {
        if (step->kind == STEP_REST)
            return true;
        EACH (const Branch, branch, step->branches)
            if (may_foil(branch->first))
                return true;
    }
    return false;
}

static void read_card(CardReader *reader)
{
    BookReader *book = &reader->book;
    HouseCard *card = reader->card;
    Step *first = NULL;
    const Phrases *phrases = book->words.phrases;
    int earlier = phrases->count;
    book->binding =
        binding_for(when_has_unit(card->when) ? THE_UNIT : NOBODY, when_has_target(card->when) ? THE_TARGET : NOBODY);
    book->label = CARD_THROW_LABEL;
    book->work = book->locals.count = reader->shared_picks = 0;
    book->tail = NULL;
    if (card->when == WHEN_HIT)
        reader_local(book, NULL, "losses", KIND_NUMBER);
    card->holds = reader_phrase(book, card->condition, KIND_FLAG);
    book->tail = &first;
    read_table(reader);
    reader->row = MOST_CARD_ENTRIES;
    if (card->deck)
        read_deck(reader);
    reader->on = NULL;
    if (!card->table && !card->deck && !card->steps && *card->tally.text)
        entry_count_one(reader);
    Step **tail = book->tail;
    card->own_steps = *tail = reader_steps(book, card->steps, NULL);
    steps_link(book->words.arena, first, NULL);
    card->first = first;
    card->picks = reader->shared_picks ? reader->shared_picks + 1 : 0;
    for (int i = earlier; i < phrases->count; i++)
        if (phrases->at[i].op == OP_VALUE)
            card->values = greater(card->values, phrases->at[i].number - FIRST_OWN_VALUE);
    reader->cards->may_foil |= when_is_before_order(card->when) && may_foil(first);
}

static bool speaks_of_a_side(const Phrases *phrases, int first)
{
    for (int i = first; i < phrases->count; i++)
        if (phrases->at[i].op == OP_FACT && phrases->at[i].fact >= FACT_COUNT && phrases->at[i].who == NOBODY)
            return true;
    return false;
}

/* Puts the place and the path of the reader's mistake before it. */
static bool blame(const CardReader *reader, Error *error)
{
    const HouseCard *card = reader->card;
    const Node *fault = reader->book.fault;
    Text path = text_new(reader->book.words.arena);
    for (const Field *field = cards_fields->item->fields; fault && field->name; field++) {
        text_cut(&path, 0);
        text_format(&path, "cards.%s.%s", card->name.text, field->name);
        if (field->type != FIELD_NOTATION ||
            !notation_write_path(&path, *(const Node *const *)((const char *)card + field->offset), fault))
            continue;
        error->culprit = NULL;
        error_set_path(error, path.data);
        error_prefix(error, "%.200s: ", path.data);
        return origin_prefix(fault->origin, error);
    }
    error->culprit = card;
    return false;
}

BookReader cards_reader(Arena *arena, const Scenario *scenario, HouseCards *cards, Error *error)
{
    Rulebook *book = cards_declare(arena, scenario, cards);
    return (BookReader){{&book_vocabulary, arena, &book->phrases, error, .at = ""},
                        .located = true,
                        .dialect = &card_dialect,
                        .book = book,
                        .root = node_new(arena, NODE_MAP, (Origin){0})};
}

bool cards_compile(Arena *arena, const Scenario *scenario, const State *position, bool strict, HouseCards *cards,
                   Error *error)
{
    Scenario with_cards = *scenario;
    with_cards.cards = cards;
    CardReader reader = {cards_reader(arena, scenario, cards, error), &with_cards, position, strict, cards};
    const Rulebook *book = cards->book;
    EACH (HouseCard, card, cards->cards) {
        int phrases = book->phrases.count;
        reader.card = card;
        if (!check_heading(&reader, error))
            return false;
        read_card(&reader);
        if (!reader_is_sound(&reader.book))
            return blame(&reader, error);
        if (!card_has_side(card) && speaks_of_a_side(&book->phrases, phrases))
            return fail_at(error, &card->side, "This card speaks of a side. Say which, or that it is for each.");
        cards->moments |= 1U << card->when;
    }
    return true;
}
