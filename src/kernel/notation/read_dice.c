/* Reading a handful of dice: what they are, which are kept, and what each needs. */
#include "kernel/notation/parser.h"
#include "kernel/rerolls.h"

#include <string.h>

static const Throw average_die = {1, 6, .marked = true, .marks = {2, 3, 3, 4, 4, 5}};

static bool read_marks(Parser *parser, Throw *dice)
{
    dice->marked = true;
    do {
        const char *place = parser->at;
        int mark;
        if (!parser_signed(parser, &mark) || mark > MOST_FACES || mark < -MOST_FACES)
            return refuse(parser, place, "Each face must be a number up to %d, as in d{2,3,3,4,4,5}.", MOST_FACES);
        if (dice->faces == MOST_MARKED_FACES)
            return refuse(parser, place, "A die with its faces listed has at most %d of them.", MOST_MARKED_FACES);
        dice->marks[dice->faces++] = (int8_t)mark;
    } while (parser_take(parser, ","));
    return parser_take(parser, "}") || refuse(parser, parser->at, "The list of faces needs a closing }.");
}

static bool read_die(Parser *parser, Throw *die)
{
    if (parser_take(parser, "avd") || parser_take(parser, "dav")) {
        *die = average_die;
        return true;
    }
    parser_take(parser, "d");
    if (parser_take(parser, "{"))
        return read_marks(parser, die);
    const char *place = parser->at;
    int faces = MOST_FACES;
    if (!parser_take(parser, "%") && !parser_number(parser, &faces))
        return refuse(parser, place, "Say which die, as in d6, d%% or d{2,3,3,4,4,5}.");
    if (faces < 2 || faces > MOST_FACES)
        return refuse(parser, place, "A die has from 2 to %d faces.", MOST_FACES);
    *die = faces == 66 ? D66 : (Throw){.faces = (int16_t)faces};
    return true;
}

static bool read_keep(Parser *parser, Term *term)
{
    const char *place = parser->at;
    bool drops_high = parser_take(parser, "dh"), drops = drops_high || parser_take(parser, "dl");
    bool keeps_low = drops_high || (!drops && parser_take(parser, "kl"));
    if (!drops && !keeps_low && !parser_take(parser, "kh") && !parser_take(parser, "k"))
        return true;
    if (term->keep < term->dice.count || term->test != TERM_NUMBER)
        return refuse(parser, place, "Say once which dice are kept, and before any test, as in 5d6kh3>=4.");
    int number = 1;
    parser_number(parser, &number);
    term->keeps_low = keeps_low;
    term->keep = drops ? term->dice.count - number : number;
    if (term->keep < 1)
        return refuse(parser, place, "At least one die must be kept.");
    return term->keep <= term->dice.count ||
           refuse(parser, place, "That keeps more dice than the %d thrown.", term->dice.count);
}

/* The factor that comes next, or null. `ahead` is a copy, which is left after it. */
static const Term *peek_at_factor(Parser *ahead)
{
    Part part;
    if (ahead->peeking)
        return NULL;
    ahead->peeking = true;
    ahead->error = NULL;
    return read_factor(ahead, &part) ? part.term : NULL;
}

/* A plain number, or a sum of them in brackets. */
static bool take_constant(Parser *parser, int *number)
{
    Parser ahead = *parser;
    if (*ahead.at == '(') {
        const Term *sum = peek_at_factor(&ahead);
        if (!sum || ahead.dice != parser->dice)
            return false;
        *number = term_value(sum, NULL);
    } else if (!parser_signed(&ahead, number) || parser_at_die(&ahead)) {
        return false;
    }
    /* As in ">=4+". */
    if (*ahead.at == '+' && ahead.at[-1] != ' ') {
        Parser beyond = ahead;
        parser_take(&beyond, "+");
        ahead.at = strchr("),", *beyond.at) || again_follows(&beyond) ? beyond.at : ahead.at;
    }
    parser->at = ahead.at;
    return true;
}

/* A test against a plain number counts dice. Any other is left to compare totals, and so is one on a lone die, as in
 * "3 + d20 >= 15", unless it follows a count, as in "6d6>=4 - d6>=5", or the die may be thrown again for it. */
static void read_count(Parser *parser, Term *term)
{
    Parser ahead = *parser;
    int number = 0;
    TermKind test = parser_test(&ahead);
    if (term->test != TERM_NUMBER ||
        (test != TERM_NUMBER ? !take_constant(&ahead, &number) : !(test = parser_need(&ahead, &number))))
        return;
    if (term->keep == 1 && !parser->counting && term->reroll.on <= AGAIN_ON_FACES && !again_follows(&ahead))
        return;
    term->test = test;
    term->number = number;
    parser->at = ahead.at;
}

static const char *without_test(const Parser *parser, Term term)
{
    term.test = TERM_NUMBER;
    term.reroll.on = term.reroll.on == AGAIN_ON_FACES ? AGAIN_ON_FACES : AGAIN_NEVER;
    return term_text(parser->arena, &term);
}

/* Whoever writes 2d6>=7 or 3d6<=6 means the total, and should not be told that it never happens, or always does. */
static bool check_reach(const Parser *parser, const char *place, Term *term)
{
    int high = throw_highest_face(&term->dice);
    bool on_the_edge = term->number == high && (term->test == TERM_AT_MOST || term->test == TERM_ABOVE);
    if (term->keep == 1 || (term->number <= high && !on_the_edge))
        return true;
    if (on_the_edge && parser->leeway == LEEWAY_SAVED) {
        term->test = term->test == TERM_AT_MOST ? TERM_AT_LEAST : TERM_BELOW;
        term->number = throw_lowest_face(&term->dice);
        return true;
    }
    return refuse(parser, place,
                  "This tests each die, and none shows more than %d. To test their total, write (%s) %s %d.", high,
                  without_test(parser, *term), term_symbols[term->test], term->number);
}

/* "1 + 2d6>=6" */
static bool check_what_precedes(const Parser *parser, const char *place, const Term *term)
{
    int length = (int)(place - parser->start);
    return parser->counting || strspn(parser->start, "+ ") >= (size_t)length ||
           refuse(
               parser, place,
               "This can be read in two ways. Write %.*s(%s) to count the dice, or (%.*s%s) %s %d to test the total.",
               length, parser->start, term_text(parser->arena, term), length, parser->start,
               without_test(parser, *term), term_symbols[term->test], term->number);
}

/* Up to the end of the innermost whole. */
static const char *rest_of_whole(const Parser *parser)
{
    const char *end = parser->at;
    for (int depth = 0; *end && (depth > 0 || !strchr("),", *end)); end++)
        depth += (*end == '(' || *end == '{') - (*end == ')' || *end == '}');
    return arena_format(parser->arena, "%s%.*s", parser->at[-1] == ' ' ? " " : "", (int)(end - parser->at), parser->at);
}

/* "10d6>=4-1". Only another count, as of saves, leaves no doubt. */
static bool check_what_follows(const Parser *parser, const Term *term)
{
    Parser ahead = *parser;
    if (parser_need(&ahead, &(int){0}) != TERM_NUMBER)
        return refuse(parser, parser->at, "Each die has one test. To test how many pass, put brackets round them.");
    if (parser->peeking || !parser_take_any(&ahead, NAMES("+", "-", "*", "x", "/")))
        return true;
    ahead.counting = true;
    const Term *next = peek_at_factor(&ahead);
    if (!next || next->test != TERM_NUMBER || next->kind >= TERM_AT_LEAST)
        return true;
    const char *rest = rest_of_whole(parser), *counted = term_text(parser->arena, term);
    const char *dice = without_test(parser, *term), *symbol = term_symbols[term->test];
    if (strchr(rest, 'd'))
        return refuse(
            parser, parser->at,
            "This can be read in two ways. Write (%s)%s to count the dice first, or (%s) %s %d%s to test their total.",
            counted, rest, dice, symbol, term->number, rest);
    return refuse(parser, parser->at,
                  "This can be read in two ways. Write (%s)%s to count the dice first, or %s%s(%d%s)%s to change what "
                  "each needs.",
                  counted, rest, dice, symbol, term->number, rest,
                  term->reroll.on == AGAIN_ON_MISS  ? " reroll misses"
                  : term->reroll.on == AGAIN_ON_HIT ? " reroll hits"
                                                    : "");
}

static bool check_count(Parser *parser, const char *place, const char *test, Term *term)
{
    if (term->test == TERM_NUMBER)
        return term->reroll.on <= AGAIN_ON_FACES || parser->leeway == LEEWAY_NEED ||
               refuse(parser, place, "Say what each die needs, as in 10d6 4+ reroll misses.");
    if (term->number > MOST_EXPRESSION_VALUE || term->number < -MOST_EXPRESSION_VALUE)
        return parser_too_large(parser, test);
    if (term->explode.on && term->keep < term->dice.count)
        return refuse(parser, test, "Dice that explode can be kept or counted, but not both.");
    if (!check_what_precedes(parser, place, term) || !check_reach(parser, test, term) ||
        !check_what_follows(parser, term))
        return false;
    parser->counting = true;
    return true;
}

static bool size_dice(Parser *parser, const char *place, Term term, Part *part)
{
    int low, high;
    again_range(&term, &low, &high);
    term.least = term.keep * low;
    term.most = term.keep * high;
    int64_t count = term.dice.count, keep = term.keep, span = term.most - term.least + 1;
    int64_t ways = term.explode.on ? high - low + 1 : term.dice.faces;
    int64_t work = ways * (keep == count ? count * span / 2 : count * count + keep * keep * span / 4) +
                   ways * term.explosions * term.dice.faces;
    return parser_keep(parser, place, term, count == 1 ? ways : span, work, part);
}

bool read_dice(Parser *parser, const char *place, int count, Part *part)
{
    Term term = {TERM_DICE, .keep = count};
    if (count < 1 || count > MOST_DICE - parser->dice)
        return refuse(parser, place, "A throw has from 1 to %d dice in all.", MOST_DICE);
    parser->dice += count;
    parser_take(parser, "x");
    if (!read_die(parser, &term.dice))
        return false;
    term.dice.count = (int16_t)count;
    const char *test = NULL;
    for (const char *before = NULL; before != parser->at;) {
        before = parser->at;
        if (!read_keep(parser, &term) || !read_again(parser, &term))
            return false;
        test = term.test == TERM_NUMBER ? parser->at : test;
        read_count(parser, &term);
    }
    return check_count(parser, place, test, &term) && size_dice(parser, place, term, part);
}
