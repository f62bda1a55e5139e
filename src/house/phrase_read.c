#include "house/phrase_read.h"

#include "base/number.h"

#include <string.h>

enum { MOST_WORK = 1000000000 };

void phrases_begin(Arena *arena, Phrases *phrases)
{
    vector_add(arena, phrases, (Phrase){OP_NUMBER, KIND_NUMBER});
    vector_add(arena, phrases, (Phrase){OP_NUMBER, KIND_FLAG, .number = 1});
}

/* Building */

PhraseId phrase_add(PhraseReader *reader, Phrase phrase)
{
    int64_t work = phrase.work + 1;
    for (int i = 0; i < COUNT_OF(phrase.parts); i++) {
        const Phrase *part = phrase_at(reader, phrase.parts[i]);
        phrase.reads |= part->reads;
        phrase.whose |= part->whose;
        phrase.depth = (uint8_t)greater(phrase.depth, part->depth + 1);
        work += part->work;
    }
    phrase.work = work > MOST_WORK ? MOST_WORK : (int32_t)work;
    if (phrase.depth > MOST_PHRASE_DEPTH)
        return phrase_fail(reader, "This goes more than %d parts deep. Make it simpler.", MOST_PHRASE_DEPTH);
    if (reader->failed || reader->phrases->count == MOST_PHRASES)
        return phrase_fail(reader,
                           "These rules come to more than %d,000 names, numbers and signs, with each term and "
                           "procedure counted wherever it is used. Make them simpler.",
                           MOST_PHRASES / 1000);
    vector_add(reader->arena, reader->phrases, phrase);
    return (PhraseId)(reader->phrases->count - 1);
}

PhraseId phrase_number(PhraseReader *reader, Kind kind, int number)
{
    return phrase_add(reader, (Phrase){OP_NUMBER, kind, .number = number});
}

const char *phrase_kind_words(Kind kind)
{
    static const char *const words[] = {[KIND_NUMBER] = "a number", [KIND_FLAG] = "yes or no", [KIND_CHOICE] = "a name",
                                        [KIND_PLACE] = "a place",   [KIND_PIECE] = "a unit",   [KIND_DICE] = "dice"};
    return words[kind];
}

static const char *fix_for(Kind is, Kind wanted)
{
    if (is == KIND_FLAG && wanted == KIND_NUMBER)
        return " Put it under \"if\", with the number beside it.";
    if (is == KIND_NUMBER && wanted == KIND_FLAG)
        return " Compare it with something, as in \"> 0\".";
    if (wanted == KIND_DICE)
        return " Write them as in d6 or 2d6.";
    if (is == KIND_CHOICE)
        return " Follow it with \"is\" and one of its names.";
    return is == KIND_PIECE ? " Follow it with a dot and what you want to know, as in \"unit.strength\"." : "";
}

PhraseId phrase_as(PhraseReader *reader, PhraseId id, Kind kind)
{
    const Phrase *phrase = phrase_at(reader, id);
    if (reader->failed || phrase->kind == kind || (phrase->kind == KIND_PIECE && kind == KIND_PLACE))
        return id;
    if (phrase->kind == KIND_DICE && kind == KIND_NUMBER)
        return reader->vocabulary->thrown(reader, id);
    return phrase_fail(reader, "%s is %s, and here it must be %s.%s",
                       phrase->name ? arena_format(reader->arena, "\"%s\"", phrase->name) : "This",
                       phrase_kind_words(phrase->kind), phrase_kind_words(kind), fix_for(phrase->kind, kind));
}

static Kind common_kind(const PhraseReader *reader, PhraseId id)
{
    Kind kind = phrase_at(reader, id)->kind;
    return kind == KIND_DICE ? KIND_NUMBER : kind == KIND_PIECE ? KIND_PLACE : kind;
}

static bool same_choices(const char *const *a, const char *const *b)
{
    for (; a && b && *a && *b; a++, b++)
        if (!name_matches(*a, *b))
            return false;
    return a && b ? !*a && !*b : a == b;
}

/* Where each of `from` is among `to`, or -2; null if none of them is. */
static const int32_t *places_among(Arena *arena, const char *const *from, const char *const *to)
{
    VECTOR(int32_t) places = {0};
    bool shared = false;
    for (; *from; from++) {
        int place = name_find(to, *from);
        vector_add(arena, &places, place < 0 ? -2 : place);
        shared |= place >= 0;
    }
    return shared ? places.at : NULL;
}

PhraseId phrase_join(PhraseReader *reader, Op op, PhraseId left, PhraseId right)
{
    bool logical = op == OP_AND || op == OP_OR, equality = op == OP_EQUAL || op == OP_UNEQUAL;
    Kind kind = logical ? KIND_FLAG : equality ? common_kind(reader, left) : KIND_NUMBER;
    left = phrase_as(reader, left, kind);
    right = phrase_as(reader, right, kind);
    Phrase joined = {op, logical || op >= OP_EQUAL ? KIND_FLAG : KIND_NUMBER, {left, right}};
    const char *const *ours = phrase_at(reader, left)->choices, *const *theirs = phrase_at(reader, right)->choices;
    if (!same_choices(ours, theirs)) {
        joined.table = ours && theirs && op == OP_EQUAL ? places_among(reader->arena, theirs, ours) : NULL;
        if (!joined.table)
            return phrase_fail(reader, "These two have no name in common, so they cannot be compared.");
    }
    return phrase_add(reader, joined);
}

PhraseId phrase_not(PhraseReader *reader, PhraseId flag)
{
    return phrase_add(reader, (Phrase){OP_NOT, KIND_FLAG, {phrase_as(reader, flag, KIND_FLAG)}});
}

PhraseId phrase_if(PhraseReader *reader, PhraseId when, PhraseId then, PhraseId otherwise)
{
    Phrase result = *phrase_at(reader, then);
    if (result.kind != phrase_at(reader, otherwise)->kind ||
        !same_choices(result.choices, phrase_at(reader, otherwise)->choices))
        return phrase_fail(reader, "One of these is %s and another is %s. Make them all alike.",
                           phrase_kind_words(result.kind), phrase_kind_words(phrase_at(reader, otherwise)->kind));
    return phrase_add(reader, (Phrase){OP_IF,
                                       result.kind == KIND_PIECE ? KIND_PLACE : result.kind,
                                       {phrase_as(reader, when, KIND_FLAG), then, otherwise},
                                       .choices = result.choices});
}

/* Words */

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool is_letter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || is_digit(letter) || letter == '_' || (unsigned char)letter >= 0x80;
}

static bool is_gap(char letter)
{
    return letter == ' ' || letter == '_' || letter == '-' || letter == '\'';
}

/* As name_matches, a name may be written with spaces, hyphens or underscores between its words. */
int phrase_match(const PhraseReader *reader, const char *name)
{
    const char *at = reader->at;
    while (*name && !reader->failed) {
        if (is_gap(*name)) {
            name++;
            at += at > reader->at && is_gap(*at);
        } else if (*at++ != *name++) {
            return 0;
        }
    }
    return at > reader->at && is_letter(at[-1]) && is_letter(*at) ? 0 : (int)(at - reader->at);
}

void phrase_skip(PhraseReader *reader, int letters)
{
    reader->at += letters;
    reader->at += strspn(reader->at, " ");
}

bool phrase_take(PhraseReader *reader, const char *words)
{
    int letters = strcmp(words, "-") == 0 ? !reader->failed && *reader->at == '-' : phrase_match(reader, words);
    phrase_skip(reader, letters);
    return letters > 0;
}

const char *phrase_next_word(const PhraseReader *reader)
{
    size_t length = *reader->at != '\0';
    while (is_letter(*reader->at) && is_letter(reader->at[length]))
        length++;
    return text_shortened(reader->arena, arena_copy(reader->arena, reader->at, length), 60);
}

/* The grammar, from the loosest binding to the tightest */

static PhraseId read_any(PhraseReader *reader);

static void expect(PhraseReader *reader, const char *sign)
{
    if (!phrase_take(reader, sign))
        (void)phrase_fail(reader, "A \"%s\" is missing here.%s", sign,
                          *sign == ',' && !*reader->at
                              ? " Between braces a comma ends a value, so put the whole of this in \"quotes\"."
                              : "");
}

/* A need may be written 4+, and a share 50%. */
static PhraseId read_number(PhraseReader *reader)
{
    int number;
    number_scan(&reader->at, &number);
    if (number > MOST_PHRASE_VALUE)
        return phrase_fail(reader, "This number is too large. Use at most 1,000,000.");
    if (*reader->at == '.' && is_digit(reader->at[1]))
        return phrase_fail(reader, "Only whole numbers can be used. For a half, divide by 2.");
    const char *after = reader->at + 1;
    phrase_skip(reader, *reader->at == '%' || (*reader->at == '+' && (!*after || *after == ')' || *after == ',')));
    return phrase_number(reader, KIND_NUMBER, number);
}

static PhraseId read_extreme(PhraseReader *reader, Op op)
{
    PhraseId result = read_any(reader);
    expect(reader, ",");
    do
        result = phrase_join(reader, op, result, read_any(reader));
    while (phrase_take(reader, ","));
    expect(reader, ")");
    return result;
}

static bool ends_a_part(const PhraseReader *reader)
{
    return !is_letter(*reader->at) || phrase_match(reader, "and") || phrase_match(reader, "or");
}

/* "any hits", "no enemies beside target". */
static PhraseId read_presence(PhraseReader *reader, Op op)
{
    PhraseId count = phrase_read_single(reader);
    return phrase_join(reader, op, phrase_as(reader, count, KIND_NUMBER), phrase_number(reader, KIND_NUMBER, 0));
}

static PhraseId read_unnested(PhraseReader *reader)
{
    if (phrase_take(reader, "(")) {
        PhraseId inner = read_any(reader);
        expect(reader, ")");
        return inner;
    }
    if (phrase_take(reader, "+"))
        return phrase_as(reader, phrase_read_single(reader), KIND_NUMBER);
    if (phrase_take(reader, "-")) {
        PhraseId inner = phrase_as(reader, phrase_read_single(reader), KIND_NUMBER);
        return phrase_at(reader, inner)->op == OP_NUMBER
                   ? phrase_number(reader, KIND_NUMBER, -phrase_at(reader, inner)->number)
                   : phrase_join(reader, OP_MINUS, NO_PHRASE, inner);
    }
    if (phrase_take(reader, "max(") || phrase_take(reader, "max ("))
        return read_extreme(reader, OP_GREATEST);
    if (phrase_take(reader, "min(") || phrase_take(reader, "min ("))
        return read_extreme(reader, OP_LEAST);
    if (phrase_take(reader, "yes"))
        return phrase_number(reader, KIND_FLAG, 1);
    if (phrase_take(reader, "no"))
        return ends_a_part(reader) ? phrase_number(reader, KIND_FLAG, 0) : read_presence(reader, OP_AT_MOST);
    if (phrase_take(reader, "any"))
        return read_presence(reader, OP_ABOVE);
    if (!*reader->at)
        return phrase_fail(reader, "This stops short. A name or a number should come next.");
    if (is_digit(*reader->at) && reader->at[strspn(reader->at, "0123456789")] != 'd')
        return read_number(reader);
    return reader->vocabulary->name(reader);
}

PhraseId phrase_read_single(PhraseReader *reader)
{
    if (reader->failed || reader->depth >= MOST_PHRASE_DEPTH)
        return phrase_fail(reader, "This goes more than %d parts deep. Make it simpler.", MOST_PHRASE_DEPTH);
    reader->depth++;
    PhraseId result = read_unnested(reader);
    reader->depth--;
    return result;
}

typedef struct {
    const char *words;
    Op op;
} Sign;

static const Sign *take_sign(PhraseReader *reader, const Sign *signs)
{
    while (signs->words && !phrase_take(reader, signs->words))
        signs++;
    return signs->words ? signs : NULL;
}

/* A part of the wrong kind is pointed at where it starts. */
static PhraseId part_as(PhraseReader *reader, const char *start, PhraseId part, Kind kind)
{
    bool sound = !reader->failed;
    part = phrase_as(reader, part, kind);
    if (sound && reader->failed)
        reader->at = start;
    return part;
}

/* The left side is settled first, so that any dice in it are thrown first. */
static PhraseId read_run(PhraseReader *reader, const Sign *signs, Kind kind, PhraseId (*read_part)(PhraseReader *))
{
    const char *start = reader->at;
    PhraseId left = read_part(reader);
    for (const Sign *sign; (sign = take_sign(reader, signs));) {
        left = part_as(reader, start, left, kind);
        start = reader->at;
        left = phrase_join(reader, sign->op, left, part_as(reader, start, read_part(reader), kind));
    }
    return left;
}

static PhraseId read_product(PhraseReader *reader)
{
    static const Sign signs[] = {{"*", OP_TIMES}, {"×", OP_TIMES}, {"x", OP_TIMES}, {"/", OP_DIVIDE}, {0}};
    return read_run(reader, signs, KIND_NUMBER, phrase_read_single);
}

static PhraseId read_sum(PhraseReader *reader)
{
    static const Sign signs[] = {{"+", OP_PLUS}, {"-", OP_MINUS}, {0}};
    return read_run(reader, signs, KIND_NUMBER, read_product);
}

/* The longest of a phrase's choices that comes next, or -1. */
static int next_choice(const PhraseReader *reader, const char *const *choices)
{
    int found = -1;
    for (int i = 0; choices[i]; i++)
        if (phrase_match(reader, choices[i]) > (found < 0 ? 0 : phrase_match(reader, choices[found])))
            found = i;
    return found;
}

static PhraseId read_choice(PhraseReader *reader, PhraseId subject)
{
    const char *const *choices = phrase_at(reader, subject)->choices;
    bool quoted = phrase_take(reader, "\"");
    int found = next_choice(reader, choices);
    if (found >= 0) {
        phrase_skip(reader, phrase_match(reader, choices[found]));
        if (quoted)
            expect(reader, "\"");
        return phrase_add(
            reader, (Phrase){OP_NUMBER, KIND_CHOICE, .number = found, .name = choices[found], .choices = choices});
    }
    Guess guess = {.typed = phrase_next_word(reader)};
    if (!reader->failed && reader->at[strcspn(reader->at, ". ")] == '.')
        return phrase_read_single(reader);
    for (int i = 0; choices[i]; i++)
        guess_offer(&guess, choices[i]);
    return phrase_fail_guessing(reader, &guess, "\"%s\" is not one of the names for the %s.", guess.typed,
                                phrase_at(reader, subject)->name ? phrase_at(reader, subject)->name
                                                                 : "thing before it");
}

PhraseId phrase_read_choices(PhraseReader *reader, PhraseId subject)
{
    PhraseId result = phrase_join(reader, OP_EQUAL, subject, read_choice(reader, subject));
    for (const char *before = reader->at; phrase_take(reader, "or"); before = reader->at) {
        if (next_choice(reader, phrase_at(reader, subject)->choices) < 0) {
            reader->at = before;
            break;
        }
        PhraseId another = phrase_join(reader, OP_EQUAL, subject, read_choice(reader, subject));
        result = phrase_join(reader, OP_OR, result, another);
    }
    return result;
}

static PhraseId read_comparison(PhraseReader *reader)
{
    static const Sign signs[] = {{">=", OP_AT_LEAST},
                                 {"≥", OP_AT_LEAST},
                                 {"is at least", OP_AT_LEAST},
                                 {"<=", OP_AT_MOST},
                                 {"≤", OP_AT_MOST},
                                 {"is at most", OP_AT_MOST},
                                 {"is more than", OP_ABOVE},
                                 {"is less than", OP_BELOW},
                                 {"<>", OP_UNEQUAL},
                                 {"!=", OP_UNEQUAL},
                                 {"is not", OP_UNEQUAL},
                                 {">", OP_ABOVE},
                                 {"<", OP_BELOW},
                                 {"==", OP_EQUAL},
                                 {"=", OP_EQUAL},
                                 {"is", OP_EQUAL},
                                 {0}};
    PhraseId left = read_sum(reader);
    Kind kind = common_kind(reader, left);
    PhraseId relation = kind == KIND_PLACE ? reader->vocabulary->relation(reader, left) : NO_PHRASE;
    const char *before = reader->at;
    const Sign *sign = relation ? NULL : take_sign(reader, signs);
    /* In "friends where other.leader > 0", it is the friends that are compared. */
    if (sign && kind == KIND_FLAG && reader->depth > 0 && is_digit(*reader->at)) {
        reader->at = before;
        return left;
    }
    if (!sign)
        return relation ? relation : left;
    if (kind == KIND_CHOICE && (sign->op == OP_EQUAL || sign->op == OP_UNEQUAL))
        return sign->op == OP_EQUAL ? phrase_read_choices(reader, left)
                                    : phrase_not(reader, phrase_read_choices(reader, left));
    left = phrase_as(reader, left, kind);
    return phrase_join(reader, sign->op, left, read_sum(reader));
}

static PhraseId read_denial(PhraseReader *reader)
{
    bool denied = false;
    while (phrase_take(reader, "not"))
        denied = !denied;
    PhraseId inner = read_comparison(reader);
    return denied ? phrase_not(reader, inner) : inner;
}

PhraseId phrase_read_conditions(PhraseReader *reader)
{
    return read_run(reader, (const Sign[]){{"and", OP_AND}, {0}}, KIND_FLAG, read_denial);
}

static PhraseId read_any(PhraseReader *reader)
{
    return read_run(reader, (const Sign[]){{"or", OP_OR}, {0}}, KIND_FLAG, phrase_read_conditions);
}

PhraseId phrase_read(PhraseReader *reader)
{
    PhraseId result = read_any(reader);
    if (*reader->at == ')')
        return phrase_fail(reader, "This \")\" has no \"(\" before it.");
    if (*reader->at || reader->failed)
        return phrase_fail(reader,
                           "\"%s\" cannot follow what comes before it. Join two conditions with \"and\" or \"or\", and "
                           "two numbers with a sign.",
                           phrase_next_word(reader));
    return result;
}
