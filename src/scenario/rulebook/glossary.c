#include "scenario/rulebook/glossary.h"

#include "scenario/rulebook/clause.h"

struct Glossary {
    BookReader reader; /* first, so that it stands for the whole */
    Vocabulary vocabulary;
    Settings *unsettled;
    bool throws;
    Error unwanted;
};

/* Nothing is thrown: the dice stand for their own result. */
static PhraseId name_the_throw(PhraseReader *words, PhraseId dice)
{
    Glossary *glossary = (Glossary *)words;
    if (!glossary->throws)
        return phrase_fail(words, "Dice cannot be thrown here.");
    const char *label = book_in_english(words->arena, glossary->unsettled, dice, false);
    return reader_local_phrase(&glossary->reader, (Local){"", label, KIND_NUMBER, FIRST_OWN_VALUE});
}

static void forget_mistake(BookReader *reader)
{
    reader->words.failed = reader->located = false;
    reader->words.depth = reader->within.count = reader->locals.count = 0;
    reader->tail = reader->head = NULL;
    reader->order = NULL;
    reader->work = 0;
}

Glossary *glossary_of_reader(const BookReader *reader)
{
    Glossary *glossary = arena_alloc(reader->words.arena, sizeof *glossary);
    glossary->reader = *reader;
    glossary->vocabulary = *reader->words.vocabulary;
    glossary->vocabulary.thrown = name_the_throw;
    glossary->reader.words.vocabulary = &glossary->vocabulary;
    glossary->reader.words.error = &glossary->unwanted;
    glossary->unsettled = book_unsettled(reader->words.arena, reader->book);
    return glossary;
}

Glossary *glossary_of_tree(Arena *arena, const Node *root, Error *error)
{
    Rulebook *book = book_new(arena);
    BookReader reader = {{&book_vocabulary, arena, &book->phrases, error, .at = ""},
                         .dialect = &rulebook_dialect,
                         .book = book,
                         .root = root};
    phrases_begin(arena, &book->phrases);
    void (*const stages[])(BookReader *) = {reader_declarations, reader_declare_terms, reader_declare_orders};
    for (int i = 0; i < COUNT_OF(stages) && reader_is_sound(&reader); i++)
        stages[i](&reader);
    if (!reader_is_sound(&reader))
        return NULL;
    /* These name a unit's full strength and the tallies, as far as they get. */
    reader_units(&reader);
    forget_mistake(&reader);
    reader_orders(&reader);
    return glossary_of_reader(&reader);
}

const Rulebook *glossary_book(const Glossary *glossary)
{
    return glossary->reader.book;
}

const Node *glossary_part(const Glossary *glossary, const char *key)
{
    return part_of(glossary->reader.root, key);
}

static void bring_to_hand(BookReader *reader, const NamedValue *value, int room)
{
    if (!value || room == 0)
        return;
    bring_to_hand(reader, value->earlier, room - 1);
    Local *local = &reader->locals.at[reader->locals.count++];
    *local = value->local;
    local->value = reader->binding.next_value++;
}

Meaning glossary_read(Glossary *glossary, Situation situation, const char *text, int kind)
{
    BookReader *reader = &glossary->reader;
    Rulebook *book = reader->book;
    Arena *arena = reader->words.arena, scratch = {0};
    Phrases phrases = book->phrases;
    Throw *dice = book->dice.at;
    int dice_count = book->dice.count, written = reader->dice.count;
    reader->words.arena = &scratch;
    forget_mistake(reader);
    reader->binding = binding_for(situation.unit ? THE_UNIT : NOBODY, situation.target ? THE_TARGET : NOBODY);
    reader->binding.in_order = situation.in_order;
    bring_to_hand(reader, situation.values, MOST_OWN_VALUES - FIRST_OWN_VALUE);
    glossary->throws = situation.throws;
    const Node node = {.text = text};
    PhraseId id = kind < 0 ? reader_any_phrase(reader, &node, NULL) : reader_phrase(reader, &node, kind);
    const Phrase *phrase = phrase_at(&reader->words, id);
    Meaning meaning = {0};
    if (id && reader_is_sound(reader) && !(situation.limited && phrase->reads & ~situation.reads))
        meaning = (Meaning){arena_string(arena, book_in_english(&scratch, glossary->unsettled, id,
                                                                !situation.unit && !reader->dialect->is_card)),
                            phrase->kind, phrase->choices, phrase->op == OP_NUMBER};
    book->phrases = phrases;
    book->dice.at = dice;
    book->dice.count = dice_count;
    reader->dice.count = written;
    reader->words.arena = arena;
    arena_free(&scratch);
    return meaning;
}
