/* What the readers of dice notation share. Each part is sized as it is read, so that one which is too large can be
 * pointed at. For this folder alone.
 *
 *     whole   = sum [(test sum | need) ["reroll misses"]]
 *     sum     = product {("+" | "-") product}
 *     product = factor {("*" | "x" | "/") factor}
 *     factor  = ("-" | "+") factor | "(" whole ")" | ("max" | "min") "(" whole {"," whole} ")" | dice | number
 *     dice    = [number] die {keep | again | test (number | "(" whole ")") | need}
 *     keep    = ("kh" | "kl" | "k" | "dh" | "dl") [number]
 *     again   = "!" | "explode" [faces] | ("reroll" | "r") (faces | "misses" | "hits")
 *     need    = number ("+" | "or more" | "or less")
 */
#pragma once

#include "kernel/expression.h"

typedef struct {
    Arena *arena;
    const char *text, *at; /* `at` is never on a space */
    Leeway leeway;
    Error *error;
    const char *start; /* of the innermost whole */
    bool counting;     /* some dice in it so far are counted, and not added up */
    bool peeking;      /* this is a copy that looks ahead, and must not look further ahead in its turn */
    int dice;
    int64_t work;
} Parser;

/* A term, and at most how many different values it has. */
typedef struct {
    const Term *term;
    int values;
} Part;

/* parser.c. Each of these moves past what it finds, and is false, or TERM_NUMBER, if that does not come next. */
bool parser_take(Parser *parser, const char *word);
/* The first that fits of a list that ends with null. */
bool parser_take_any(Parser *parser, const char *const *words);
bool parser_number(Parser *parser, int *number);
bool parser_signed(Parser *parser, int *number);
TermKind parser_test(Parser *parser);
/* A test as wargamers write it: "4+", "on 4 or more", "3 or less". */
TermKind parser_need(Parser *parser, int *number);
/* Whether a die comes next, as it does after the 2 of "2d6" or "2 x d6". */
bool parser_at_die(const Parser *parser);

void parser_point_at(const Parser *parser, const char *place);
#define refuse(parser, place, ...) \
    (error_set((parser)->error, ERROR_INPUT, NULL, __VA_ARGS__), parser_point_at(parser, place), false)
bool parser_too_large(const Parser *parser, const char *place);
/* Makes a part of a term, unless that is too much to work out. */
bool parser_keep(Parser *parser, const char *place, Term term, int64_t values, int64_t work, Part *part);

/* read.c */
bool read_factor(Parser *parser, Part *part);

/* read_dice.c. `place` is where the count began. */
bool read_dice(Parser *parser, const char *place, int count, Part *part);

/* read_again.c */
/* Whether the words for throwing again come next. */
bool again_follows(const Parser *parser);
/* Reads those words, or "!" or "r", into a term of dice. It is no failure if there are none. */
bool read_again(Parser *parser, Term *term);
bool take_reroll_of_misses(Parser *parser);
