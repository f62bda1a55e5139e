/* Reading the arithmetic of dice notation. */
#include "kernel/notation/parser.h"

#include <string.h>

/* What a pair of values costs, in units of one face added to one total. */
enum { PAIR_WORK = 3 };

static bool number_part(Parser *parser, const char *place, int number, Part *part)
{
    return number > MOST_EXPRESSION_VALUE
               ? parser_too_large(parser, place)
               : parser_keep(parser, place, (Term){TERM_NUMBER, .number = number, .least = number, .most = number}, 1,
                             0, part);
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
            return parser_too_large(parser, place);
        term.least = corner ? lesser(term.least, (int)value) : (int)value;
        term.most = corner ? greater(term.most, (int)value) : (int)value;
    }
    int64_t pairs = (int64_t)left->values * right.values;
    return parser_keep(parser, place, term, pairs, pairs * PAIR_WORK, left);
}

static bool read_whole(Parser *parser, Part *part);

/* For whatever follows a complete part, and is not what was `wanted`. */
static bool unexpected(const Parser *parser, const char *wanted)
{
    char next = *parser->at;
    Parser ahead = *parser;
    return refuse(parser, parser->at, "%s",
                  next == '!' || again_follows(parser)
                      ? "Put this straight after the dice that it is for, as in (2d6 reroll 1s) + 1."
                  : next == '.'                        ? "Only whole numbers can be used."
                  : parser_test(&ahead) != TERM_NUMBER ? "To compare a comparison, put it in brackets."
                                                       : wanted);
}

static bool read_closing(Parser *parser)
{
    return parser_take(parser, ")") || unexpected(parser, "A closing bracket, or a sign such as +, should come here.");
}

static bool read_extreme(Parser *parser, const char *place, TermKind kind, Part *part)
{
    if (!parser_take(parser, "("))
        return refuse(parser, parser->at, "An opening bracket should come here, as in %s(d6, 3).", term_symbols[kind]);
    if (!read_whole(parser, part))
        return false;
    if (*parser->at == ')')
        return refuse(parser, parser->at, "%s needs two values or more. For the %s of three dice, write 3d6k%c1.",
                      term_symbols[kind], kind == TERM_MAX ? "highest" : "lowest", kind == TERM_MAX ? 'h' : 'l');
    for (Part next; parser_take(parser, ",");)
        if (!read_whole(parser, &next) || !join(parser, place, kind, part, next))
            return false;
    return read_closing(parser);
}

bool read_factor(Parser *parser, Part *part)
{
    parser_take(parser, "+");
    const char *place = parser->at;
    Part negated;
    if (parser_take(parser, "-"))
        return number_part(parser, place, 0, part) && read_factor(parser, &negated) &&
               join(parser, place, TERM_NEGATIVE, part, negated);
    if (parser_take(parser, "("))
        return read_whole(parser, part) && read_closing(parser);
    for (TermKind kind = TERM_MAX; kind <= TERM_MIN; kind++)
        if (parser_take(parser, term_symbols[kind]))
            return read_extreme(parser, place, kind, part);
    int number = 1;
    bool counted = parser_number(parser, &number);
    if (parser_at_die(parser))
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
        bool divides = parser_take(parser, "/");
        Part next;
        if (!divides && !parser_take(parser, "*") && !parser_take(parser, "x"))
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
        bool adds = parser_take(parser, "+");
        Part next;
        if (!adds && !parser_take(parser, "-"))
            return true;
        if (!read_product(parser, &next) || !join(parser, place, adds ? TERM_PLUS : TERM_MINUS, part, next))
            return false;
    }
}

/* Whoever writes 10d6+1>=4 may well mean that each die gains 1. */
static bool check_total(const Parser *parser, const char *place, const Term *test)
{
    const char *end = place;
    while (end > parser->start && end[-1] == ' ')
        end--;
    if (parser->leeway == LEEWAY_SAVED || end[-1] == ')' || !term_may_mean_each_die(test))
        return true;
    const Term *sum = test->left;
    const char *symbol = term_symbols[test->kind];
    int need = test->right->number;
    return refuse(
        parser, place,
        "This can be read in two ways. Write %s%s%d if each die has the %s%d, or (%s) %s %d to test the total.",
        term_text(parser->arena, sum->left), symbol, need - term_apply(sum->kind, 0, sum->right->number),
        term_symbols[sum->kind], sum->right->number, term_text(parser->arena, sum), symbol, need);
}

static bool read_comparison(Parser *parser, Part *part)
{
    int dice = parser->dice, need = 0;
    int64_t work = parser->work;
    if (!read_sum(parser, part))
        return false;
    const char *place = parser->at;
    Part other;
    TermKind test = parser_test(parser);
    bool by_need = test == TERM_NUMBER;
    if (by_need && !(test = parser_need(parser, &need)))
        return true;
    if (!(by_need ? number_part(parser, place, need, &other) : read_sum(parser, &other)) ||
        !join(parser, place, test, part, other) || !check_total(parser, place, part->term))
        return false;
    place = parser->at;
    if (!take_reroll_of_misses(parser))
        return true;
    /* A test that is taken again if it fails is the better of two. */
    parser->work += parser->work - work;
    parser->dice += parser->dice - dice;
    return parser->dice <= MOST_DICE ? join(parser, place, TERM_MAX, part, *part)
                                     : refuse(parser, place, "A throw has from 1 to %d dice in all.", MOST_DICE);
}

static bool read_whole(Parser *parser, Part *part)
{
    Parser outer = *parser;
    parser->start = parser->at;
    parser->counting = false;
    bool read = read_comparison(parser, part);
    parser->start = outer.start;
    parser->counting |= outer.counting;
    return read;
}

static bool too_long(Arena *arena, const char *text, Error *error)
{
    return fail(error, "Dice notation has at most %d characters, and this has more: %s", LONGEST_EXPRESSION,
                text_shortened(arena, text, 60));
}

bool expression_read(Arena *arena, const char *text, Leeway leeway, Expression *expression, Error *error)
{
    if (strlen(text) > LONGEST_EXPRESSION)
        return too_long(arena, text, error);
    Parser parser = {arena, text, text + strspn(text, " "), leeway, error};
    Part whole;
    if (!read_whole(&parser, &whole))
        return false;
    if (*parser.at)
        return unexpected(&parser, *parser.at == ')' ? "This bracket was never opened."
                                                     : "A sign such as + should come here, or nothing more.");
    *expression = (Expression){whole.term, term_text(arena, whole.term), parser.dice, parser.work};
    return strlen(expression->text) <= LONGEST_EXPRESSION || too_long(arena, expression->text, error);
}
