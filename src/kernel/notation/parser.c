#include "kernel/notation/parser.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

/* What a place in a spread costs, in units of one face added to one total. */
enum { PLACE_WORK = 10 };

void parser_point_at(const Parser *parser, const char *place)
{
    int column = 1;
    for (const char *at = parser->text; at < place; text_take(&at))
        column++;
    error_append(parser->error, " At character %d: %.*s▶%s", column, (int)(place - parser->text), parser->text, place);
}

bool parser_take(Parser *parser, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(parser->at, word, length) != 0)
        return false;
    parser->at += length + strspn(parser->at + length, " ");
    return true;
}

bool parser_take_any(Parser *parser, const char *const *words)
{
    while (*words && !parser_take(parser, *words))
        words++;
    return *words;
}

bool parser_number(Parser *parser, int *number)
{
    int read;
    if (!number_scan(&parser->at, &read))
        return false;
    *number = read;
    return parser_take(parser, "");
}

bool parser_signed(Parser *parser, int *number)
{
    int sign = parser_take(parser, "-") ? -1 : 1;
    if (!parser_number(parser, number))
        return false;
    *number *= sign;
    return true;
}

TermKind parser_test(Parser *parser)
{
    if (parser_take(parser, "≥"))
        return TERM_AT_LEAST;
    if (parser_take(parser, "≤"))
        return TERM_AT_MOST;
    if (parser_take(parser, "=="))
        return TERM_EQUAL;
    for (TermKind kind = TERM_AT_LEAST; kind <= TERM_EQUAL; kind++)
        if (parser_take(parser, term_symbols[kind]))
            return kind;
    return TERM_NUMBER;
}

TermKind parser_need(Parser *parser, int *number)
{
    Parser ahead = *parser;
    parser_take_any(&ahead, NAMES("needing", "hitting on", "on", "at", "@"));
    if (!parser_number(&ahead, number))
        return TERM_NUMBER;
    bool plus =
        ahead.at[0] == '+' && ahead.at[-1] != ' ' && !strspn(ahead.at + 1, "0123456789(d") && parser_take(&ahead, "+");
    TermKind test = plus || parser_take_any(&ahead, NAMES("or more", "or higher", "or better")) ? TERM_AT_LEAST
                    : parser_take_any(&ahead, NAMES("or less", "or lower", "or under"))         ? TERM_AT_MOST
                                                                                                : TERM_NUMBER;
    if (test != TERM_NUMBER)
        parser->at = ahead.at;
    return test;
}

bool parser_at_die(const Parser *parser)
{
    Parser ahead = *parser;
    parser_take(&ahead, "x");
    return parser_take(&ahead, "d") || parser_take(&ahead, "avd");
}

bool parser_keep(Parser *parser, const char *place, Term term, int64_t values, int64_t work, Part *part)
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

bool parser_too_large(const Parser *parser, const char *place)
{
    return refuse(parser, place, "No number may go beyond 1,000,000.");
}
