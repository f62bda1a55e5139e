#include "kernel/throw.h"

#include "kernel/rerolls.h"

#include <stdlib.h>
#include <string.h>

/* A game's settings are read at every step, so a formula among them must be quicker than any other expression. */
enum { MOST_BONUS = 100, MOST_FORMULA_TOTAL = 1000, MOST_FORMULA_WORK = 2000000 };
/* With no more than this, the faces of a throw all but surely fit into MOST_DICE. */
enum { MOST_THROWN_AGAIN = 40 };

int throw_dice_count(const Throw *dice)
{
    return dice->formula && dice->count == 0 ? dice->formula->expression.dice : dice->count;
}

const Throw *throw_die(const Throw *dice, int index)
{
    return dice->formula && dice->count == 0 ? dice->formula->dice[index] : dice;
}

/* Out of line, so that plain dice do not pay for its stack. */
__attribute__((noinline)) static int throw_formula(const Formula *formula, Random *random)
{
    int faces[MOST_DICE];
    again_throw(formula->expression.root, random, faces);
    return term_value(formula->expression.root, faces);
}

int throw_handful(const Throw *dice, Random *random)
{
    if (dice->formula)
        return throw_formula(dice->formula, random);
    int total = dice->bonus;
    for (int i = 0; i < dice->count; i++)
        total += throw_one(dice, random);
    return total;
}

int formula_least(const Formula *formula)
{
    return formula->spread.least;
}

int formula_most(const Formula *formula)
{
    return spread_most(&formula->spread);
}

int throw_mean_hundredths(const Throw *dice)
{
    if (dice->formula)
        return (int)(100 * spread_mean(&dice->formula->spread));
    int sum = 0;
    for (int i = 0; i < dice->faces; i++)
        sum += throw_face(dice, i);
    return 100 * sum / dice->faces * dice->count + 100 * dice->bonus;
}

bool throw_has_face(const Throw *dice, int face)
{
    for (int i = 0; i < dice->faces; i++)
        if (throw_face(dice, i) == face)
            return true;
    return false;
}

/* Whether a term is one handful, added up, with numbers added to it or taken from it. */
static bool is_plain(const Term *term, Throw *dice)
{
    if (term->kind == TERM_DICE) {
        *dice = term->dice;
        return term->keep == dice->count && term->test == TERM_NUMBER && !again_is_possible(term);
    }
    if (term->kind != TERM_PLUS && term->kind != TERM_MINUS)
        return false;
    bool swapped = term->kind == TERM_PLUS && term->left->kind == TERM_NUMBER;
    const Term *number = swapped ? term->left : term->right;
    if (number->kind != TERM_NUMBER || !is_plain(swapped ? term->right : term->left, dice))
        return false;
    int bonus = term_apply(term->kind, dice->bonus, number->number);
    dice->bonus = (int16_t)clamp(bonus, -MOST_BONUS, MOST_BONUS);
    return abs(bonus) <= MOST_BONUS;
}

static bool are_alike(const Throw *a, const Throw *b)
{
    return a->faces == b->faces && a->marked == b->marked && memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

static bool make_formula(Arena *arena, Formula formula, Throw *dice, Error *error)
{
    const Expression *expression = &formula.expression;
    if (expression->work > MOST_FORMULA_WORK)
        return fail(error, "%s is too large a throw for a game. Use fewer dice, or smaller ones.", expression->text);
    if (again_is_possible(expression->root) && expression->dice > MOST_THROWN_AGAIN)
        return fail(error, "In a game, a throw whose dice may be thrown again has at most %d of them.",
                    MOST_THROWN_AGAIN);
    formula.spread = spread_trimmed(term_spread(arena, expression->root));
    if (formula_least(&formula) < -MOST_FORMULA_TOTAL || formula_most(&formula) > MOST_FORMULA_TOTAL)
        return fail(error, "In a game, this kind of throw must stay between -%d and %d, and %s runs from %d to %d.",
                    MOST_FORMULA_TOTAL, MOST_FORMULA_TOTAL, expression->text, formula_least(&formula),
                    formula_most(&formula));
    *dice = throw_of(formula.dice[0], 0);
    for (int i = 1; formula.dice[i]; i++)
        if (!are_alike(formula.dice[0], formula.dice[i]))
            *dice = (Throw){0};
    dice->formula = arena_copy(arena, &formula, sizeof formula);
    return true;
}

static bool read_throw(Arena *arena, const char *text, Leeway leeway, Throw *dice, Error *error)
{
    Formula formula = {0};
    if (!expression_read(arena, text, leeway, &formula.expression, error))
        return false;
    formula.dice = expression_dice(arena, &formula.expression);
    if (!formula.dice[0])
        return fail(error, "\"%.60s\" is not a throw, as it has no dice. Write it like d6, 2d6+1 or 3d6kh2.", text);
    for (int i = 0; formula.dice[i]; i++)
        if (throw_lowest_face(formula.dice[i]) < 0)
            return fail(error, "In a game, no face of a die may be below 0. Write d3 - 2 for d{-1,0,1}.");
    return is_plain(formula.expression.root, dice) || make_formula(arena, formula, dice, error);
}

bool throw_read(Arena *arena, const char *text, Throw *dice, Error *error)
{
    return read_throw(arena, text, LEEWAY_NONE, dice, error);
}

bool throw_read_hitting(Arena *arena, const char *text, Throw *die, Error *error)
{
    return read_throw(arena, text, LEEWAY_NEED, die, error);
}

const char *throw_text(Arena *arena, const Throw *dice)
{
    if (dice->formula)
        return dice->count > 1 ? arena_format(arena, "%d%s", dice->count, dice->formula->expression.text)
                               : arena_string(arena, dice->formula->expression.text);
    Text text = text_new(arena);
    if (dice->count != 1)
        text_format(&text, "%d", dice->count);
    if (throw_is_d66(dice)) {
        text_add(&text, "d66");
    } else if (dice->marked) {
        for (int i = 0; i < dice->faces; i++)
            text_format(&text, "%s%d", i ? "," : "d{", dice->marks[i]);
        text_add(&text, "}");
    } else {
        text_format(&text, "d%d", dice->faces);
    }
    if (dice->bonus)
        text_format(&text, "%+d", dice->bonus);
    return text.data;
}

bool throw_check_single(const Throw *die, Error *error)
{
    return (die->count == 1 && die->bonus == 0) ||
           fail_at(error, die, "Give one die with nothing added, such as d6. The rules say how many are thrown%s.",
                   die->formula && again_is_possible(die->formula->expression.root)
                       ? ", and none of these is thrown again"
                       : "");
}

bool throw_check_repeatable(const Throw *die, Error *error)
{
    const Term *root = die->formula ? die->formula->expression.root : NULL;
    return (root && root->dice.count == 1 && root->test == TERM_NUMBER) || (die->count == 1 && die->bonus == 0) ||
           fail_at(error, die,
                   "Give one die with nothing added, such as d6 or d6 reroll 1s. The rules say how many are thrown.");
}

const char *throw_in_prose(Arena *arena, const char *text)
{
    const char *end = strchr(text, '}');
    if (strncmp(text, "d{", 2) != 0 || !end || end[1])
        return text;
    Text words = text_new(arena);
    text_add(&words, "a die marked ");
    for (const char *at = text + 2; at < end; at++)
        text_format(&words, "%c%s", *at, *at == ',' ? " " : "");
    return words.data;
}
