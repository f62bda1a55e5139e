/* Reading dice notation. Each part is sized as it is read, so that one which is too large can be pointed at.
 *
 *     whole   = sum [test sum]
 *     sum     = product {("+" | "-") product}
 *     product = factor {("*" | "x" | "/") factor}
 *     factor  = ("-" | "+") factor | "(" whole ")" | ("max" | "min") "(" whole {"," whole} ")" | dice | number
 *     dice    = [number] die [("kh" | "kl" | "k" | "dh" | "dl") [number]] [test number]
 */
#include "kernel/expression.h"

#include "base/number.h"

#include <string.h>

/* What a pair of values and a place in a spread cost, in units of one face added to one total. */
enum { PAIR_WORK = 3, PLACE_WORK = 10 };

typedef struct {
    Arena *arena;
    const char *text, *at; /* `at` is never on a space */
    int dice;
    bool counting; /* some dice so far are counted, and not added up */
    int64_t work;
    Error *error;
} Parser;

/* A term, and at most how many different values it has. */
typedef struct {
    const Term *term;
    int values;
} Part;

static const Throw average_die = {1, 6, .marked = true, .marks = {2, 3, 3, 4, 4, 5}};

static void point_at_fault(const Parser *parser, const char *place)
{
    int column = 1;
    for (const char *at = parser->text; at < place; at += greater(text_character_size(at), 1))
        column++;
    error_append(parser->error, " At character %d: %.*s▶%s", column, (int)(place - parser->text), parser->text, place);
}

#define refuse(parser, place, ...) \
    (error_set((parser)->error, ERROR_INPUT, NULL, __VA_ARGS__), point_at_fault(parser, place), false)

static bool take(Parser *parser, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(parser->at, word, length) != 0)
        return false;
    parser->at += length + strspn(parser->at + length, " ");
    return true;
}

static bool take_number(Parser *parser, int *number)
{
    int read;
    if (!number_scan(&parser->at, &read))
        return false;
    *number = read;
    return take(parser, "");
}

static bool take_signed(Parser *parser, int *number)
{
    int sign = take(parser, "-") ? -1 : 1;
    if (!take_number(parser, number))
        return false;
    *number *= sign;
    return true;
}

/* TERM_NUMBER if there is none. */
static TermKind take_test(Parser *parser)
{
    if (take(parser, "≥"))
        return TERM_AT_LEAST;
    if (take(parser, "≤"))
        return TERM_AT_MOST;
    if (take(parser, "=="))
        return TERM_EQUAL;
    for (TermKind kind = TERM_AT_LEAST; kind <= TERM_EQUAL; kind++)
        if (take(parser, term_symbols[kind]))
            return kind;
    return TERM_NUMBER;
}

/* Whether a die comes next, as it does after the 2 of "2d6" or "2 x d6". */
static bool die_follows(const Parser *parser)
{
    Parser ahead = *parser;
    take(&ahead, "x");
    return take(&ahead, "d") || take(&ahead, "avd");
}

/* Sizes */

static bool keep_part(Parser *parser, const char *place, Term term, int64_t values, int64_t work, Part *part)
{
    int span = term.most - term.least + 1;
    if (span > MOST_EXPRESSION_VALUES)
        return refuse(parser, place, "The results would lie more than 100,000 apart.");
    parser->work += work + (int64_t)span * PLACE_WORK;
    if (parser->work > MOST_EXPRESSION_WORK)
        return refuse(parser, place, "This is too much to work out exactly. Use fewer dice, or smaller ones.");
    *part = (Part){arena_copy(parser->arena, &term, sizeof term), values < span ? (int)values : span};
    return true;
}

static bool too_large(const Parser *parser, const char *place)
{
    return refuse(parser, place, "No number may go beyond 1,000,000.");
}

static bool number_part(Parser *parser, const char *place, int number, Part *part)
{
    return number > MOST_EXPRESSION_VALUE
               ? too_large(parser, place)
               : keep_part(parser, place, (Term){TERM_NUMBER, .number = number, .least = number, .most = number}, 1, 0,
                           part);
}

/* Makes `left` the result. Short of a comparison, the extremes come from those of the two sides. */
static bool join(Parser *parser, const char *place, TermKind kind, Part *left, Part right)
{
    const Term *a = left->term, *b = right.term;
    if (kind == TERM_DIVIDE && b->least < 1)
        return refuse(parser, place, "What it is divided by must always be 1 or more.");
    Term term = {kind, a, b, .most = 1};
    for (int corner = 0; kind < TERM_AT_LEAST && corner < 4; corner++) {
        int x = corner % 2 ? a->most : a->least, y = corner / 2 ? b->most : b->least;
        int64_t value = kind == TERM_TIMES ? (int64_t)x * y : term_apply(kind, x, y);
        if (value > MOST_EXPRESSION_VALUE || value < -MOST_EXPRESSION_VALUE)
            return too_large(parser, place);
        term.least = corner ? lesser(term.least, (int)value) : (int)value;
        term.most = corner ? greater(term.most, (int)value) : (int)value;
    }
    int64_t pairs = (int64_t)left->values * right.values;
    return keep_part(parser, place, term, pairs, pairs * PAIR_WORK, left);
}

/* Dice */

static bool read_marks(Parser *parser, Throw *dice)
{
    dice->marked = true;
    do {
        const char *place = parser->at;
        int mark;
        if (!take_signed(parser, &mark) || mark > MOST_FACES || mark < -MOST_FACES)
            return refuse(parser, place, "Each face must be a number up to %d, as in d{2,3,3,4,4,5}.", MOST_FACES);
        if (dice->faces == MOST_MARKED_FACES)
            return refuse(parser, place, "A die with its faces listed has at most %d of them.", MOST_MARKED_FACES);
        dice->marks[dice->faces++] = (int8_t)mark;
    } while (take(parser, ","));
    return take(parser, "}") || refuse(parser, parser->at, "The list of faces needs a closing }.");
}

static bool read_die(Parser *parser, Throw *die)
{
    if (take(parser, "avd") || take(parser, "dav")) {
        *die = average_die;
        return true;
    }
    take(parser, "d");
    if (take(parser, "{"))
        return read_marks(parser, die);
    const char *place = parser->at;
    int faces = MOST_FACES;
    if (!take(parser, "%") && !take_number(parser, &faces))
        return refuse(parser, place, "Say which die, as in d6, d%% or d{2,3,3,4,4,5}.");
    if (faces < 2 || faces > MOST_FACES)
        return refuse(parser, place, "A die has from 2 to %d faces.", MOST_FACES);
    die->faces = (int16_t)faces;
    return true;
}

static bool read_keep(Parser *parser, Term *term)
{
    const char *place = parser->at;
    bool drops_high = take(parser, "dh"), drops = drops_high || take(parser, "dl");
    term->keeps_low = drops_high || (!drops && take(parser, "kl"));
    term->keep = term->dice.count;
    if (!drops && !term->keeps_low && !take(parser, "kh") && !take(parser, "k"))
        return true;
    int number = 1;
    take_number(parser, &number);
    term->keep = drops ? term->dice.count - number : number;
    if (term->keep < 1)
        return refuse(parser, place, "At least one die must be kept.");
    return term->keep <= term->dice.count ||
           refuse(parser, place, "That keeps more dice than the %d thrown.", term->dice.count);
}

/* A test against a plain number counts dice. Any other is left to compare totals, and so is one on a lone die, as in
 * "3 + d20 >= 15", unless it follows a count, as in "6d6>=4 - d6>=5". */
static void read_count(Parser *parser, Term *term)
{
    Parser ahead = *parser;
    TermKind test = take_test(&ahead);
    int number;
    if (test == TERM_NUMBER || (term->keep == 1 && !parser->counting) || !take_signed(&ahead, &number) ||
        die_follows(&ahead))
        return;
    term->test = test;
    term->number = number;
    *parser = ahead;
    parser->counting = true;
}

static bool size_dice(Parser *parser, const char *place, Term term, Part *part)
{
    int low = MOST_FACES, high = -MOST_FACES;
    for (int i = 0; i < term.dice.faces; i++) {
        low = lesser(low, term_worth(&term, throw_face(&term.dice, i)));
        high = greater(high, term_worth(&term, throw_face(&term.dice, i)));
    }
    term.least = term.keep * low;
    term.most = term.keep * high;
    int64_t count = term.dice.count, keep = term.keep, span = term.most - term.least + 1;
    int64_t work = term.dice.faces * (keep == count ? count * span / 2 : count * count + keep * keep * span / 4);
    return keep_part(parser, place, term, count == 1 ? term.dice.faces : span, work, part);
}

/* Whoever writes 2d6>=7 means the total, and should not be told that it never happens. */
static bool check_count(const Parser *parser, const char *place, Term term)
{
    int high = throw_highest_face(&term.dice);
    if (term.number > MOST_EXPRESSION_VALUE || term.number < -MOST_EXPRESSION_VALUE)
        return too_large(parser, place);
    if (term.test == TERM_NUMBER || term.keep == 1 || term.number <= high)
        return true;
    const char *symbol = term_symbols[term.test];
    term.test = TERM_NUMBER;
    return refuse(parser, place,
                  "This tests each die, and none shows more than %d. To test their total, write (%s) %s %d.", high,
                  term_text(parser->arena, &term), symbol, term.number);
}

static bool read_dice(Parser *parser, const char *place, int count, Part *part)
{
    Term term = {TERM_DICE};
    if (count < 1 || count > MOST_DICE - parser->dice)
        return refuse(parser, place, "A throw has from 1 to %d dice in all.", MOST_DICE);
    parser->dice += count;
    take(parser, "x");
    if (!read_die(parser, &term.dice))
        return false;
    term.dice.count = (int16_t)count;
    if (!read_keep(parser, &term))
        return false;
    const char *test = parser->at;
    read_count(parser, &term);
    return check_count(parser, test, term) && size_dice(parser, place, term, part);
}

/* Arithmetic */

static bool read_whole(Parser *parser, Part *part);

/* For whatever follows a complete part, and is not what was `wanted`. */
static bool unexpected(const Parser *parser, const char *wanted)
{
    char next = *parser->at;
    Parser ahead = *parser;
    return refuse(parser, parser->at, "%s",
                  next == '!' || next == 'r'         ? "Dice that explode or are thrown again are not supported."
                  : next == '.'                      ? "Only whole numbers can be used."
                  : take_test(&ahead) != TERM_NUMBER ? "To compare a comparison, put it in brackets."
                                                     : wanted);
}

static bool read_closing(Parser *parser)
{
    return take(parser, ")") || unexpected(parser, "A closing bracket, or a sign such as +, should come here.");
}

static bool read_extreme(Parser *parser, const char *place, TermKind kind, Part *part)
{
    if (!take(parser, "("))
        return refuse(parser, parser->at, "An opening bracket should come here, as in %s(d6, 3).", term_symbols[kind]);
    if (!read_whole(parser, part))
        return false;
    if (*parser->at == ')')
        return refuse(parser, parser->at, "%s needs two values or more. For the %s of three dice, write 3d6k%c1.",
                      term_symbols[kind], kind == TERM_MAX ? "highest" : "lowest", kind == TERM_MAX ? 'h' : 'l');
    for (Part next; take(parser, ",");)
        if (!read_whole(parser, &next) || !join(parser, place, kind, part, next))
            return false;
    return read_closing(parser);
}

static bool read_factor(Parser *parser, Part *part)
{
    take(parser, "+");
    const char *place = parser->at;
    Part negated;
    if (take(parser, "-"))
        return number_part(parser, place, 0, part) && read_factor(parser, &negated) &&
               join(parser, place, TERM_NEGATIVE, part, negated);
    if (take(parser, "("))
        return read_whole(parser, part) && read_closing(parser);
    for (TermKind kind = TERM_MAX; kind <= TERM_MIN; kind++)
        if (take(parser, term_symbols[kind]))
            return read_extreme(parser, place, kind, part);
    int number = 1;
    bool counted = take_number(parser, &number);
    if (die_follows(parser))
        return read_dice(parser, place, number, part);
    return counted ? number_part(parser, place, number, part)
                   : refuse(parser, place, "A number, or dice such as 2d6, should come here.");
}

static bool read_product(Parser *parser, Part *part)
{
    if (!read_factor(parser, part))
        return false;
    for (;;) {
        const char *place = parser->at;
        bool divides = take(parser, "/");
        Part next;
        if (!divides && !take(parser, "*") && !take(parser, "x"))
            return true;
        if (!read_factor(parser, &next) || !join(parser, place, divides ? TERM_DIVIDE : TERM_TIMES, part, next))
            return false;
    }
}

static bool read_sum(Parser *parser, Part *part)
{
    if (!read_product(parser, part))
        return false;
    for (;;) {
        const char *place = parser->at;
        bool adds = take(parser, "+");
        Part next;
        if (!adds && !take(parser, "-"))
            return true;
        if (!read_product(parser, &next) || !join(parser, place, adds ? TERM_PLUS : TERM_MINUS, part, next))
            return false;
    }
}

static bool read_whole(Parser *parser, Part *part)
{
    if (!read_sum(parser, part))
        return false;
    const char *place = parser->at;
    TermKind test = take_test(parser);
    Part other;
    return test == TERM_NUMBER || (read_sum(parser, &other) && join(parser, place, test, part, other));
}

static bool too_long(Arena *arena, const char *text, Error *error)
{
    return fail(error, "Dice notation has at most %d characters, and this has more: %s", LONGEST_EXPRESSION,
                text_shortened(arena, text, 60));
}

bool expression_read(Arena *arena, const char *text, Expression *expression, Error *error)
{
    if (strlen(text) > LONGEST_EXPRESSION)
        return too_long(arena, text, error);
    Parser parser = {arena, text, text + strspn(text, " "), .error = error};
    Part whole;
    if (!read_whole(&parser, &whole))
        return false;
    if (*parser.at)
        return unexpected(&parser, *parser.at == ')' ? "This bracket was never opened."
                                                     : "A sign such as + should come here, or nothing more.");
    *expression = (Expression){whole.term, term_text(arena, whole.term), parser.dice, parser.work};
    return strlen(expression->text) <= LONGEST_EXPRESSION || too_long(arena, expression->text, error);
}
