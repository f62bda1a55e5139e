/* What a card's step may do. Most of it is as in a rulebook, where the game allows it. */
#include "scenario/cards/compile.h"

static CardReader *reader_of(const Clause *at)
{
    return (CardReader *)at->reader;
}

static CardEntry *entry_of(const Clause *at)
{
    return &reader_of(at)->cards->entries.at[reader_of(at)->entry];
}

static const Node *blamed(const Clause *at)
{
    return at->value ? at->value : at->map;
}

static bool allows(const Clause *at, bool possible, const char *what)
{
    if (!possible)
        reader_fail(at->reader, blamed(at), "In this game, a card cannot %s.", what);
    return possible;
}

/* "3", "3 turns" or "d3 turns". */
static PhraseId read_turns(BookReader *reader, const Node *node)
{
    Node bare = *node;
    const char *last = strrchr(node->text, ' ');
    if (last && name_matches_but_for_plural(last + 1, "turn"))
        bare.text = arena_copy(reader->words.arena, node->text, (size_t)(last - node->text));
    if (part_is_empty(node))
        reader_fail(reader, node, "This needs a number of turns.");
    PhraseId turns = reader_phrase(reader, &bare, KIND_NUMBER);
    reader->fault = reader->fault == &bare ? node : reader->fault;
    return turns;
}

static PhraseId read_time(const Clause *at)
{
    const Node *node = part_of(at->map, "for");
    if (!node || !name_matches(node->text, "this order"))
        return node ? read_turns(at->reader, node) : NO_PHRASE;
    if (!when_is_before_order(reader_of(at)->card->when))
        reader_fail(at->reader, node, "This card does not come before an order. Give a number of turns.");
    entry_of(at)->for_order = true;
    return NO_PHRASE;
}

/* Changes */

static PhraseId read_amount(const Clause *at)
{
    int number;
    if (part_is_empty(at->value))
        reader_fail(at->reader, at->value, "This needs a number.");
    if (at->value->kind == NODE_TEXT && field_read(&(Field){NUMBER(-MOST_CARD_AMOUNT, MOST_CARD_AMOUNT)}, NULL,
                                                   reader_folded(at->reader, at->value), &number, NULL))
        return phrase_number(&at->reader->words, KIND_NUMBER, number);
    return reader_phrase(at->reader, at->value, KIND_NUMBER);
}

static void add_change(const Clause *at, Changing how)
{
    const CardEntry *entry = entry_of(at);
    if (entry->effect == EFFECT_NONE || (how == CHANGE_SET && !*entry->set.text))
        return;
    bool of_piece = entry->effect == EFFECT_POSITION && entry->pick != PICK_NONE;
    Step step = {STEP_CHANGE, .manner = (int)how, .rule = reader_of(at)->entry};
    step.piece = of_piece ? reader_piece(at->reader, part_of(at->map, "piece")) : NO_PHRASE;
    step.amount = how != CHANGE_SET || entry->effect == EFFECT_TALLY ? read_amount(at) : NO_PHRASE;
    step.condition = read_time(at);
    reader_add_step(at->reader, step);
}

static void clause_set(const Clause *at)
{
    add_change(at, CHANGE_SET);
}

static void clause_add(const Clause *at)
{
    add_change(at, CHANGE_ADD);
}

static void clause_subtract(const Clause *at)
{
    add_change(at, CHANGE_SUBTRACT);
}

/* Markers */

static const Trait *find_marker(const Clause *at, bool on)
{
    BookReader *reader = at->reader;
    Guess guess = {.typed =
                       on ? reader_name(reader, at->value, ' ', reader_known_words) : reader_folded(reader, at->value)};
    EACH (const Trait, trait, reader->book->unit_traits) {
        bool marks = trait->slot != KEPT_LEADER && (trait->is_marker || trait->field.type == FIELD_FLAG);
        if (name_matches(trait->field.name, guess.typed) && !marks)
            reader_fail(reader, at->value, "\"%s\" already means something in this game. Choose another name.",
                        at->value->text);
        if (name_matches(trait->field.name, guess.typed))
            return trait;
        if (marks)
            guess_offer(&guess, trait->field.name);
    }
    if (on)
        reader_fail(reader, at->value, "Cards can have at most %d markers of their own.", MOST_OWN_MARKERS);
    else if (reader_is_sound(reader))
        (void)fail_guessing(reader->words.error, &guess, "No card puts on a marker called \"%.60s\".", guess.typed);
    reader_locate(reader, at->value);
    return NULL;
}

/* One that the rules have already is theirs, with all that it means to them. */
static void add_mark(const Clause *at, bool on)
{
    CardReader *reader = reader_of(at);
    Arena *arena = at->reader->words.arena;
    const Trait *trait = allows(at, reader->cards->kit, "mark a piece") ? find_marker(at, on) : NULL;
    if (!trait)
        return;
    Step step = clause_begin(at, STEP_MARK, true);
    step.condition = on ? read_time(at) : NO_PHRASE;
    step.subject = trait->slot;
    step.manner = on;
    CardEntry entry = *entry_of(at);
    entry.timed &= on;
    entry.text = (Name){"", ""};
    if (trait->slot == KEPT_IN_RECORD) {
        const char *value = trait->field.type == FIELD_FLAG ? on ? "yes" : "no"
                                                            : arena_format(arena, "%d", on * greater(trait->turns, 1));
        step.kind = STEP_CHANGE;
        step.manner = CHANGE_SET;
        entry = (CardEntry){entry.card,           entry.on,
                            entry.text,           entry.text,
                            entry.text,           {trait->field.name, trait->field.name},
                            {value, value},       NO_SIDE,
                            EFFECT_POSITION,      PICK_IN_HAND,
                            .timed = entry.timed, .for_order = entry.for_order};
    }
    step.rule = entry_add(reader, entry);
    reader_add_step(at->reader, step);
}

static void card_mark(const Clause *at)
{
    add_mark(at, true);
}

static void card_clear(const Clause *at)
{
    add_mark(at, false);
}

/* Units */

static void card_retreat(const Clause *at)
{
    reader_choice(at->reader, part_of(at->map, "way"), NAMES("away", "homeward"), "a way to fall back", 0);
    if (allows(at, reader_of(at)->cards->terms.retreats, "make a piece fall back"))
        clause_retreat(at);
}

static void card_each(const Clause *at)
{
    if (allows(at, reader_of(at)->cards->kit, "go through the pieces"))
        clause_each(at);
    if (!card_has_side(reader_of(at)->card) && at->reader->binding.unit == NOBODY &&
        name_find(NAMES("friend", "enemy"), at->value->text) >= 0)
        reader_fail(at->reader, at->value, "This card is for neither side, so it has no friend or enemy.");
}

static void card_miss_turn(const Clause *at)
{
    bool once = part_is_empty(at->value) || name_matches(at->value->text, "yes");
    if (!allows(at, reader_of(at)->cards->terms.rests, "make a piece miss a turn"))
        return;
    Step step = clause_begin(at, STEP_REST, true);
    step.amount = once ? phrase_number(&at->reader->words, KIND_NUMBER, 1) : read_turns(at->reader, at->value);
    reader_add_step(at->reader, step);
}

static void card_reinforce(const Clause *at)
{
    BookReader *reader = at->reader;
    if (!allows(at, reader_of(at)->cards->terms.arrivals, "bring on reinforcements"))
        return;
    int side = entry_of(at)->side;
    if (side == BOTH_SIDES || (side == NO_SIDE && !card_has_side(reader_of(at)->card)))
        reader_fail(reader, at->value, "Say which side these reinforcements are for.");
    Step step = {STEP_ARRIVE, .rule = reader_of(at)->entry};
    bool any = name_matches(at->value->text, "any");
    step.subject = any ? ANY_TYPE : reader_choice(reader, at->value, reader->book->type_names, "a type, or \"any\"", 0);
    step.manner =
        reader_choice(reader, part_of(at->map, "edge"),
                      NAMES("north", "east", "south", "west", "own", "enemy", "a flank", "any"), "an edge", EDGE_OWN);
    step.amount = reader_phrase(reader, part_of(at->map, "how_many"), KIND_NUMBER);
    step.amount = step.amount ? step.amount : phrase_number(&reader->words, KIND_NUMBER, 1);
    reader_add_step(reader, step);
}

/* Other cards */

static void card_draw(const Clause *at)
{
    BookReader *reader = at->reader;
    const HouseCards *cards = reader_of(at)->cards;
    Guess guess = {.typed = reader_folded(reader, at->value)};
    for (int i = 0; i < cards->cards.count; i++) {
        const HouseCard *card = &cards->cards.at[i];
        guess_offer(&guess, card->name.text);
        if (!name_matches(card->name.key, guess.typed))
            continue;
        if (card == reader_of(at)->card)
            reader_fail(reader, at->value, "A card cannot call for itself.");
        if (when_has_unit(card->when) && reader->binding.unit == NOBODY)
            reader_fail(reader, at->value, "That card is about a unit, and there is none here.");
        reader_add_step(reader, (Step){STEP_CALL, .piece = reader_piece(reader, NULL), .subject = i});
        return;
    }
    if (reader_is_sound(reader))
        (void)fail_guessing(reader->words.error, &guess, "There is no card called \"%.60s\".", guess.typed);
    reader_locate(reader, at->value);
}

static void card_shuffle(const Clause *at)
{
    if (!reader_of(at)->card->deck)
        reader_fail(at->reader, blamed(at), "This card has no deck to shuffle.");
    if (part_is_empty(at->value) || reader_flag(at->reader, at->value, true))
        reader_add_step(at->reader, (Step){STEP_SHUFFLE});
}

const StepWord card_words[] = {
    {"dice", clause_dice, reader_throw_keys},
    {"each", card_each, NAMES("that", "steps")},
    {"lose", clause_lose},
    {"regain", clause_regain},
    {"remove", clause_remove, .bare = true},
    {"retreat", card_retreat, NAMES("way", "if_trapped")},
    {"miss_turn", card_miss_turn, .bare = true},
    {"mark", card_mark},
    {"clear", card_clear},
    {"reinforce", card_reinforce, NAMES("how_many", "edge")},
    {"set", clause_set},
    {"add", clause_add},
    {"subtract", clause_subtract},
    {"draw", card_draw},
    {"shuffle", card_shuffle, .bare = true},
    {"let", clause_let},
    {"stop", clause_stop, .bare = true},
    {"steps", clause_steps},
    {0},
};
