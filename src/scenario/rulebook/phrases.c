/* Phrases where a rulebook has them: as text, as cases, as look-up tables, under the name of a term, and in blanks. */
#include "scenario/fold.h"
#include "scenario/rulebook/clause.h"

enum { MOST_PHRASE_WORK = 100000, MOST_SCRIPT_WORK = 2000000, MOST_TERMS = 100 };

/* What a phrase must come to. With `names`, each of its results is one of them. */
typedef struct {
    int kind; /* or -1 for any */
    const char *const *names;
    const char *what;
} Wanted;

static PhraseId read_shape(BookReader *reader, const Node *node, Wanted wanted, Chart *chart);

/* Text */

/* `text` is part of the node's, and begins so many letters into it. */
static void locate_within(BookReader *reader, const Node *node, const char *text, int letters)
{
    Node at = *node;
    reader->fault = reader->fault ? reader->fault : node;
    if (reader->located)
        return;
    for (const char *next = text; next < reader->words.at && *next; text_take(&next))
        letters++;
    if (!node->block && at.origin.line > 0)
        at.origin.column += letters + node->quoted;
    reader_locate(reader, &at);
}

static PhraseId read_part_of_text(BookReader *reader, const Node *node, const char *text, int letters, int kind)
{
    PhraseReader *words = &reader->words;
    const char *outer = words->at;
    if (!node || !reader_is_sound(reader))
        return NO_PHRASE;
    words->at = text;
    PhraseId phrase = phrase_read(words);
    if (reader_is_sound(reader))
        words->at = text;
    if (kind >= 0)
        phrase = phrase_as(words, phrase, kind);
    if (!reader_is_sound(reader))
        locate_within(reader, node, text, letters);
    words->at = outer;
    return phrase;
}

/* Where dice are wanted, they may be any that the dice calculator knows. */
static PhraseId read_text(BookReader *reader, const Node *node, Wanted wanted)
{
    if (wanted.names) {
        int index = reader_choice(reader, node, wanted.names, wanted.what, 0);
        return phrase_add(&reader->words, (Phrase){OP_NUMBER, KIND_CHOICE, .number = index, .choices = wanted.names});
    }
    const char *text = reader_folded(reader, node);
    bool may_be_dice = (wanted.kind == KIND_DICE || (wanted.kind < 0 && !reader->tail)) && strchr(text, 'd');
    PhraseId dice = may_be_dice ? reader_dice(reader, text, NULL) : NO_PHRASE;
    return dice ? dice : read_part_of_text(reader, node, text, 0, wanted.kind);
}

/* Cases */

static PhraseId checked(BookReader *reader, const Node *at, PhraseId phrase)
{
    if (!reader_is_sound(reader))
        reader_locate(reader, at);
    return phrase;
}

/* What is left when no case fits: nought or no, but there are no such dice or names. */
static PhraseId nothing_like(BookReader *reader, const Node *at, PhraseId like, const char *advice)
{
    Kind kind = phrase_at(&reader->words, like)->kind;
    if (kind != KIND_NUMBER && kind != KIND_FLAG)
        reader_fail(reader, at, "This does not say what it is in every case. %s", advice);
    return phrase_number(&reader->words, kind, 0);
}

static PhraseId read_cases(BookReader *reader, const Node *list, Wanted wanted)
{
    Entries cases = reader_list(reader, list);
    PhraseId result = NO_PHRASE;
    for (int i = cases.count - 1; i >= 0; i--) {
        const Node *one = cases.at[i].value;
        reader_map(reader, one, NAMES("if", "is"), "a case");
        PhraseId when = reader_phrase(reader, part_of(one, "if"), KIND_FLAG);
        PhraseId then = read_shape(reader, part_needed(reader, one, "is", "2"), wanted, NULL);
        if (!when && i < cases.count - 1)
            reader_fail(reader, one, "This case has no \"if\", so none after it is ever reached. Put it last.");
        if (when && !result)
            result = nothing_like(reader, one, then, "End with a case that has no \"if\".");
        result = checked(reader, one, when ? phrase_if(&reader->words, when, then, result) : then);
    }
    return result;
}

/* Look-up tables */

static bool is_the_rest(const Node *key)
{
    return name_matches(key->text, "others");
}

/* Whether `by` is the name, or within the scores, that a row or a column is headed with. */
static PhraseId heading_fits(BookReader *reader, PhraseId by, const Node *heading)
{
    PhraseReader *words = &reader->words;
    Phrase subject = *phrase_at(words, by);
    if (subject.kind == KIND_FLAG)
        return reader_flag(reader, heading, true) ? by : phrase_not(words, by);
    if (subject.kind == KIND_CHOICE) {
        const char *what =
            arena_format(words->arena, "one of the names for the %s", subject.name ? subject.name : "row");
        return phrase_join(words, OP_EQUAL, by,
                           read_text(reader, heading, (Wanted){KIND_CHOICE, subject.choices, what}));
    }
    int least, most;
    reader_span(reader, heading, &least, &most);
    PhraseId above = phrase_join(words, OP_AT_LEAST, by, phrase_number(words, KIND_NUMBER, least));
    return phrase_join(words, OP_AND, above,
                       phrase_join(words, OP_AT_MOST, by, phrase_number(words, KIND_NUMBER, most)));
}

/* Without "others", the last serves for any that are not listed, if the answers are dice or names. */
static PhraseId look_up(BookReader *reader, PhraseId by, Entries headings, const PhraseId *answers)
{
    PhraseId result = NO_PHRASE;
    for (int i = 0; i < headings.count; i++)
        result = is_the_rest(headings.at[i].value) ? answers[i] : result;
    for (int i = headings.count - 1; i >= 0; i--) {
        const Node *heading = headings.at[i].value;
        Kind kind = phrase_at(&reader->words, answers[i])->kind;
        if (is_the_rest(heading))
            continue;
        PhraseId fits = heading_fits(reader, by, heading);
        if (!result)
            result = kind == KIND_NUMBER || kind == KIND_FLAG ? phrase_number(&reader->words, kind, 0) : answers[i];
        result = checked(reader, heading, phrase_if(&reader->words, fits, answers[i], result));
    }
    return result;
}

static PhraseId read_row(BookReader *reader, const Node *row, Wanted wanted, Entries columns, Chart *chart)
{
    Arena *arena = reader->words.arena;
    Entries cells = chart->columns ? reader_list(reader, row) : (Entries){1, &(Entry){.value = row}};
    if (chart->columns && cells.count != columns.count)
        reader_fail(reader, row, "This row has %d, and there %s %d column%s. Give one for each, in [square brackets].",
                    cells.count, columns.count == 1 ? "is" : "are", columns.count, plural(columns.count));
    int first = chart->cells.count;
    EACH (const Entry, cell, cells) {
        PhraseId answer = read_shape(reader, cell->value, wanted, NULL);
        if (!answer)
            reader_fail(reader, cell->value, "This has no value. Give it one.");
        vector_add(arena, &chart->cells, answer);
    }
    if (!reader_is_sound(reader))
        return NO_PHRASE;
    return chart->columns ? look_up(reader, chart->columns, columns, chart->cells.at + first) : chart->cells.at[first];
}

/* Any dice are thrown here, once for all the rows or columns. */
static PhraseId read_subject(BookReader *reader, const Node *node)
{
    PhraseId subject = read_shape(reader, node, (Wanted){-1}, NULL);
    bool dice = phrase_at(&reader->words, subject)->kind == KIND_DICE;
    return dice ? checked(reader, node, phrase_as(&reader->words, subject, KIND_NUMBER)) : subject;
}

static PhraseId read_chart(BookReader *reader, const Node *map, Wanted wanted, Chart *chart)
{
    Arena *arena = reader->words.arena;
    Entries rows = {0}, columns = reader_list(reader, part_of(map, "columns"));
    VECTOR(PhraseId) answers = {0};
    chart->rows = read_subject(reader, part_needed(reader, map, "by", "unit.type"));
    if (part_of(map, "against") || columns.count > 0) {
        chart->columns = read_subject(reader, part_needed(reader, map, "against", "target.type"));
        part_needed(reader, map, "columns", "[foot, horse]");
    }
    EACH (const Entry, column, columns)
        vector_add(arena, &chart->column_names, reader_prose(reader, column->value, ""));
    EACH (const Entry, entry, map->entries) {
        if (name_find(NAMES("by", "against", "columns"), entry->folded) >= 0)
            continue;
        vector_add(arena, &rows, (Entry){.value = entry->key});
        vector_add(arena, &chart->row_names, reader_prose(reader, entry->key, ""));
        PhraseId answer = read_row(reader, entry->value, wanted, columns, chart);
        vector_add(arena, &answers, answer);
    }
    if (rows.count == 0)
        reader_fail(reader, map, "This table has no rows. Add a line such as \"cavalry: 3\" for each.");
    return reader_is_sound(reader) ? look_up(reader, chart->rows, rows, answers.at) : NO_PHRASE;
}

/* Any of those */

static PhraseId read_shape(BookReader *reader, const Node *node, Wanted wanted, Chart *chart)
{
    if (part_is_empty(node) || !reader_is_sound(reader))
        return NO_PHRASE;
    PhraseId phrase = node->kind == NODE_TEXT   ? read_text(reader, node, wanted)
                      : node->kind == NODE_LIST ? read_cases(reader, node, wanted)
                                                : read_chart(reader, node, wanted, chart ? chart : &(Chart){0});
    return checked(reader, node, phrase);
}

static PhraseId read_whole(BookReader *reader, const Node *node, Wanted wanted, Chart *chart)
{
    PhraseId phrase = read_shape(reader, node, wanted, chart);
    int work = phrase_at(&reader->words, phrase)->work;
    reader->work += (int64_t)work * reader->binding.repeats;
    if (work > MOST_PHRASE_WORK || reader->work > MOST_SCRIPT_WORK)
        reader_fail(reader, node,
                    "This would take too long to work out in every position. Use fewer counts of units "
                    "within counts or loops.");
    return phrase;
}

PhraseId reader_phrase(BookReader *reader, const Node *node, Kind kind)
{
    return read_whole(reader, node, (Wanted){(int)kind}, NULL);
}

PhraseId reader_any_phrase(BookReader *reader, const Node *node, Chart *chart)
{
    return read_whole(reader, node, (Wanted){-1}, chart);
}

PhraseId reader_naming(BookReader *reader, const Node *node, const char *const *names, const char *what)
{
    return read_whole(reader, node, (Wanted){KIND_CHOICE, names, what}, NULL);
}

PhraseId reader_limited(BookReader *reader, const Node *node, Kind kind, int reads)
{
    reader->binding = binding_for(reads ? THE_UNIT : NOBODY, NOBODY);
    PhraseId phrase = reader_phrase(reader, node, kind);
    if (phrase_at(&reader->words, phrase)->reads & ~reads)
        reader_fail(reader, node, "This can depend only on the settings%s%s%s.",
                    reads & READS_TYPE ? ", and on the unit's type" : "", reads & READS_GROUND ? " and its ground" : "",
                    reads & READS_KEPT ? " and what it keeps" : "");
    return phrase;
}

void reader_check_handful(BookReader *reader, const Node *at, PhraseId dice, DiceUse use)
{
    Rulebook *book = reader->book;
    const Phrase *phrase = phrase_at(&reader->words, dice);
    if (!reader_is_sound(reader) || phrase->kind != KIND_DICE)
        return;
    if (phrase->op == OP_FACT) {
        Trait *trait = &(phrase->fact == FACT_SETTING ? book->settings : book->type_traits).at[phrase->number];
        trait->use = greater((int)trait->use, (int)use);
    } else if (phrase->op != OP_NUMBER) {
        for (int i = 0; i < COUNT_OF(phrase->parts); i++)
            reader_check_handful(reader, at, phrase->parts[i], use);
    } else if (!(use == DICE_SINGLE ? throw_check_single : throw_check_repeatable)(
                   &book->dice.at[phrase->number - FIRST_WRITTEN_DICE], NULL)) {
        reader_fail(reader, at, "Give one die here with nothing added, such as d6, and their number in \"how_many\".");
    }
}

/* Blanks */

static WordingPart read_blank(BookReader *reader, const Node *node, const char *text, const char *blank, int letters)
{
    const char *name = fold(reader->words.arena, blank);
    if (strcmp(name, "s") == 0)
        return (WordingPart){text, .plural = true};
    if (strcmp(name, "side") == 0 || strcmp(name, "enemy") == 0)
        return (WordingPart){text, reader_side_phrase(reader, *name == 'e')};
    Step **tail = reader->tail;
    reader->tail = NULL;
    PhraseId phrase = read_part_of_text(reader, node, name, letters, -1);
    reader->tail = tail;
    if (phrase_at(&reader->words, phrase)->work > MOST_PHRASE_WORK)
        reader_fail(reader, node, "This would take too long to work out. Use fewer counts of units within counts.");
    return (WordingPart){text, phrase};
}

Wording reader_blanks(BookReader *reader, const Node *node)
{
    Arena *arena = reader->words.arena;
    Wording wording = {0};
    const char *whole = reader_prose(reader, node, "");
    for (const char *rest = whole; *rest && reader_is_sound(reader);) {
        size_t length = strcspn(rest, "<"), blank = rest[length] ? strcspn(rest + length + 1, ">") : 0;
        WordingPart part = {arena_copy(arena, rest, length)};
        rest += length;
        if (*rest && !rest[blank + 1])
            reader_fail(reader, node, "This \"<\" has no \">\". A blank is written as in \"<unit> falls back\".");
        else if (*rest)
            part = read_blank(reader, node, part.text, arena_copy(arena, rest + 1, blank), (int)(rest + 1 - whole));
        rest += *rest && reader_is_sound(reader) ? blank + 2 : 0;
        vector_add(arena, &wording, part);
    }
    return wording;
}

Wording reader_wording(BookReader *reader, const Node *node)
{
    return reader_blanks(reader, reader->dialect->is_card ? NULL : node);
}

/* Terms */

bool reader_enter(BookReader *reader, const Entry *named, const Node *at, const char *what)
{
    Text circle = text_new(reader->words.arena);
    for (int i = 0; i < reader->within.count; i++)
        if (circle.length > 0 || reader->within.at[i] == named->key)
            text_format(&circle, "\"%s\" uses ", reader->within.at[i]->text);
    if (circle.length > 0)
        reader_fail(reader, at, "This goes round in a circle: %s\"%s\". %s cannot use itself.", circle.data,
                    named->key->text, what);
    else if (reader->within.count == MOST_NESTING)
        reader_fail(reader, at, "More than %d terms and procedures lie one within another here.", MOST_NESTING);
    if (reader_is_sound(reader))
        reader->within.at[reader->within.count++] = named->key;
    return reader_is_sound(reader);
}

static const Entry *term_entry(const BookReader *reader, int term)
{
    return &part_of(reader->root, "terms")->entries.at[term];
}

/* One with words of its own has its phrase under "is". */
static const Node *definition_of(const Node *term)
{
    return part_of(term, "is") && !part_of(term, "by") ? part_of(term, "is") : term;
}

static PhraseId write_out(BookReader *reader, int term, Binding binding, Chart *chart)
{
    const Entry *entry = term_entry(reader, term);
    if (!reader_enter(reader, entry, entry->key, "A term"))
        return NO_PHRASE;
    Binding outer = reader->binding;
    Step **tail = reader->tail;
    binding.first_local = reader->locals.count;
    binding.other = NOBODY;
    reader->binding = binding;
    reader->tail = NULL;
    PhraseId phrase = read_shape(reader, definition_of(entry->value), (Wanted){-1}, chart);
    if (!phrase)
        reader_fail(reader, entry->key, "This term does not say what it means.");
    reader->tail = tail;
    reader->binding = outer;
    reader->within.count--;
    return phrase;
}

PhraseId reader_term_phrase(BookReader *reader, int term, Binding binding, Phrase subject)
{
    bool mentioned = reader->mentions_unit, sound = reader_is_sound(reader);
    reader->mentions_unit = false;
    PhraseId body = write_out(reader, term, binding, NULL);
    if (sound && !reader_is_sound(reader) && binding.target == NOBODY && reader->within.count == 0)
        error_append(reader->words.error, " (This term is used where there is %s.)",
                     binding.unit == NOBODY ? "no unit" : "no target");
    if (subject.op != OP_FACT)
        subject = (Phrase){.fact = reader->mentions_unit ? FACT_UNIT : FACT_SIDE, .who = (uint8_t)binding.unit};
    reader->mentions_unit |= mentioned;
    const Phrase *meant = phrase_at(&reader->words, body);
    return phrase_add(&reader->words, (Phrase){OP_TERM,
                                               meant->kind == KIND_PIECE ? KIND_PLACE : meant->kind,
                                               {body},
                                               term,
                                               subject.fact,
                                               subject.who,
                                               subject.role,
                                               subject.of_enemy,
                                               .name = reader->book->terms.at[term].name,
                                               .choices = meant->choices});
}

void reader_declare_terms(BookReader *reader)
{
    Rulebook *book = reader->book;
    Arena *arena = reader->words.arena;
    Entries terms = reader_map(reader, part_of(reader->root, "terms"), NULL, "the terms");
    EACH (const Entry, entry, terms) {
        const char *name = reader_name(reader, entry->key, '_', reader_known_words);
        bool worded = definition_of(entry->value) != entry->value;
        if (worded)
            reader_map(reader, entry->value, NAMES("is", "says", "means"), "a term");
        EACH (const Trait, setting, book->settings)
            if (name_matches(setting->field.name, name))
                reader_fail(reader, entry->key, "There is already a setting called \"%s\". Choose another name.", name);
        if (book->terms.count == MOST_TERMS)
            reader_fail(reader, entry->key, "There are too many terms. Give at most %d.", MOST_TERMS);
        vector_add(arena, &book->terms,
                   (BookTerm){name, reader_words(reader, worded ? part_of(entry->value, "says") : NULL,
                                                 arena_format(arena, "is %s", text_spaced(arena, name)))});
    }
}

/* Each is read once for its own sake, so that a mistake in one that is not used is found too. */
void reader_terms(BookReader *reader)
{
    for (int i = 0; i < reader->book->terms.count && reader_is_sound(reader); i++) {
        BookTerm *term = &reader->book->terms.at[i];
        Chart chart = {0};
        const Node *node = term_entry(reader, i)->value;
        reader->binding = binding_for(THE_UNIT, THE_TARGET);
        reader->binding.in_order = true;
        reader->mentions_unit = false;
        term->phrase = write_out(reader, i, reader->binding, &chart);
        term->of_side = !reader->mentions_unit;
        if (term->of_side) {
            reader->binding = binding_for(NOBODY, NOBODY);
            chart = (Chart){0};
            term->phrase = write_out(reader, i, reader->binding, &chart);
        }
        term->chart = chart;
        if (phrase_at(&reader->words, term->phrase)->work > MOST_PHRASE_WORK)
            reader_fail(reader, node, "This would take too long to work out. Use fewer counts of units within counts.");
        term->means = reader_wording(reader, definition_of(node) != node ? part_of(node, "means") : NULL);
    }
}
