/* Reading which dice are thrown again. */
#include "kernel/notation/parser.h"
#include "kernel/rerolls.h"

static const char *const reroll_words[] = {"re-rolling", "rerolling", "re-rolls", "rerolls", "re-roll", "reroll", NULL};
static const char *const explode_words[] = {"exploding", "explodes", "explode", NULL};
static const char *const miss_words[] = {"misses", "miss", "failures", "failure", "fails", "failed", NULL};

/* The word may be joined to what went before, as in "10d6 4+, reroll 1s". */
static bool take_clause(Parser *parser, const char *const *words)
{
    Parser ahead = *parser;
    parser_take(&ahead, ",");
    parser_take_any(&ahead, NAMES("and", "with"));
    if (!parser_take_any(&ahead, words))
        return false;
    parser_take_any(&ahead, NAMES("all", "any", "on "));
    parser->at = ahead.at;
    return true;
}

bool again_follows(const Parser *parser)
{
    Parser ahead = *parser;
    return take_clause(&ahead, reroll_words) || take_clause(&ahead, explode_words);
}

bool take_reroll_of_misses(Parser *parser)
{
    Parser ahead = *parser;
    bool taken = take_clause(&ahead, reroll_words) && parser_take_any(&ahead, miss_words);
    parser->at = taken ? ahead.at : parser->at;
    return taken;
}

/* "1", "1s" or "ones". */
static bool take_face(Parser *parser, int *face)
{
    static const char *const names[] = {"ones", "twos", "threes", "fours", "fives", "sixes"};
    for (*face = 1; *face <= COUNT_OF(names); ++*face)
        if (parser_take(parser, names[*face - 1]))
            return true;
    Parser ahead = *parser;
    if (!parser_signed(&ahead, face))
        return false;
    parser_take_any(&ahead, NAMES("'s", "s"));
    parser->at = ahead.at;
    return true;
}

static Again faces_passing(TermKind test, int number)
{
    bool upwards = test == TERM_AT_LEAST || test == TERM_ABOVE, downwards = test == TERM_AT_MOST || test == TERM_BELOW;
    return (Again){AGAIN_ON_FACES, downwards ? -MOST_FACES : number + (test == TERM_ABOVE),
                   upwards ? MOST_FACES : number - (test == TERM_BELOW)};
}

/* After a bare "r", a + or a - is arithmetic, and ">=" is more likely to be what the dice need. */
static bool take_faces(Parser *parser, bool in_words, Again *again)
{
    Parser ahead = *parser;
    int number = 0, next;
    TermKind test = parser_test(&ahead);
    if (test != TERM_NUMBER) {
        if (!parser_signed(&ahead, &number) || (!in_words && (test == TERM_AT_LEAST || test == TERM_ABOVE)))
            return false;
    } else if (!(in_words && (test = parser_need(&ahead, &number))) && !take_face(&ahead, &number)) {
        return false;
    }
    *again = faces_passing(test, number);
    parser->at = ahead.at;
    if (!in_words || test != TERM_NUMBER)
        return true;
    bool tight = ahead.at[-1] != ' ' && ahead.at[0] == '-' && ahead.at[1] != ' ';
    bool run = (tight && parser_take(&ahead, "-")) || parser_take(&ahead, "to");
    if ((run || parser_take_any(&ahead, NAMES("and", "or", "&"))) && take_face(&ahead, &next) &&
        (run || next == number + 1)) {
        again->most = next;
        parser->at = ahead.at;
    }
    return true;
}

/* Narrows the run to the faces that the die has. */
static bool check_faces(const Parser *parser, const char *place, const Throw *die, Again *again)
{
    Again found = {AGAIN_ON_FACES, MOST_FACES, -MOST_FACES};
    for (int i = 0; i < die->faces; i++) {
        int face = throw_face(die, i);
        if (face >= again->least && face <= again->most)
            found = (Again){AGAIN_ON_FACES, lesser(found.least, face), greater(found.most, face)};
    }
    *again = found;
    return found.least <= found.most || refuse(parser, place, "This die has no such face.");
}

static bool read_reroll(Parser *parser, const char *place, bool in_words, Term *term)
{
    if (term->reroll.on)
        return refuse(parser, place, "A die is only thrown again once. Give all the faces together, as in reroll 1-2.");
    if (parser_take_any(parser, miss_words))
        term->reroll.on = AGAIN_ON_MISS;
    else if (parser_take_any(parser, NAMES("hits", "successes")))
        term->reroll.on = AGAIN_ON_HIT;
    else if (!take_faces(parser, in_words, &term->reroll))
        return refuse(parser, parser->at,
                      "Say which dice are thrown again, as in 10d6 4+ reroll misses, or 2d6 reroll 1s.");
    return term->reroll.on != AGAIN_ON_FACES || check_faces(parser, place, &term->dice, &term->reroll);
}

static bool read_explosion(Parser *parser, const char *place, bool in_words, Term *term)
{
    if (term->explode.on)
        return refuse(parser, place, "Give all the faces that explode together, as in explode 5+.");
    if (!in_words || !take_faces(parser, true, &term->explode))
        term->explode = faces_passing(TERM_EQUAL, throw_highest_face(&term->dice));
    if (!check_faces(parser, place, &term->dice, &term->explode))
        return false;
    term->explosions = again_most_explosions(term);
    return term->explosions > 0 || refuse(parser, place, "No more than half of a die's faces may explode.");
}

bool read_again(Parser *parser, Term *term)
{
    const char *place = parser->at;
    if (take_clause(parser, reroll_words))
        return read_reroll(parser, place, true, term);
    if (take_clause(parser, explode_words))
        return read_explosion(parser, place, true, term);
    if (parser_take_any(parser, NAMES("rr", "ro", "r")))
        return read_reroll(parser, place, false, term);
    return !parser_take_any(parser, NAMES("!!", "!")) || read_explosion(parser, place, false, term);
}
