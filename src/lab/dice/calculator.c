#include "lab/dice/calculator.h"

#include "kernel/rerolls.h"
#include "scenario/fold.h"

#include <assert.h>
#include <math.h>

enum { MOST_SINGLE_VALUES = 60, MOST_BANDS = 32 };

/* What is rarer than this, at either end, joins the band at that end. */
static const double tail = 0.0005;
/* Beyond a value as rare as this, there may be others too rare for a double. */
static const double faintest = 1e-300;

/* Each sum starts from its own small end, where it is most exact. */
static Bands list_values(Arena *arena, const Spread *spread)
{
    Bands values = {0};
    double below = 0, above = 0;
    for (int i = 0; i < spread->size; i++) {
        below += spread->of[i];
        if (spread->of[i] > 0)
            vector_add(arena, &values, (Band){spread->least + i, spread->least + i, spread->of[i], 0, fmin(below, 1)});
    }
    for (int i = values.count - 1; i >= 0; i--) {
        above += values.at[i].chance;
        values.at[i].at_least = fmin(above, 1);
    }
    return values;
}

/* 1, 2, 5, 10, 20... */
static int band_width(int span)
{
    static const int steps[] = {1, 2, 5};
    for (int scale = 1;; scale *= 10)
        for (int i = 0; i < COUNT_OF(steps); i++)
            if (steps[i] * scale * MOST_BANDS >= span)
                return steps[i] * scale;
}

/* Dice that explode have a long tail, however few their values. */
static Bands gather(Arena *arena, const Bands *values, bool explode)
{
    if (values->count <= MOST_SINGLE_VALUES && !explode)
        return *values;
    const Band *first = values->at, *last = values->at + values->count - 1;
    while (first->at_most < tail)
        first++;
    while (last->at_least < tail)
        last--;
    int width = band_width(last->to - first->from + 1), previous = 0;
    Bands bands = {0};
    for (const Band *value = values->at; value < values->at + values->count; value++) {
        /* As a table for d% has them: 1 to 5, 6 to 10. */
        int number = term_apply(TERM_DIVIDE, clamp(value->from, first->from, last->to) - 1, width);
        if (bands.count == 0 || number != previous)
            vector_add(arena, &bands, (Band){value->from, .at_least = value->at_least});
        Band *band = &bands.at[bands.count - 1];
        *band = (Band){band->from, value->to, band->chance + value->chance, band->at_least, value->at_most};
        previous = number;
    }
    return bands;
}

static bool is_counted(const Term *term)
{
    return term->test != TERM_NUMBER;
}

static bool is_d66(const Term *term)
{
    return throw_is_d66(&term->dice);
}

static bool is_rerolled(const Term *term)
{
    return term->reroll.on;
}

static bool explodes(const Term *term)
{
    return term->explode.on;
}

static const Term *first_that(const Term *term, bool (*is_so)(const Term *))
{
    if (!term || is_so(term))
        return term;
    const Term *left = first_that(term->left, is_so);
    return left ? left : first_that(term->right, is_so);
}

/* Null if there is nothing to explain. */
static const char *note_on(Arena *arena, const Term *root)
{
    static const char *const phrases[TERM_KINDS][2] = {
        [TERM_AT_LEAST] = {"", " or more"}, [TERM_AT_MOST] = {"", " or less"}, [TERM_ABOVE] = {"more than ", ""},
        [TERM_BELOW] = {"less than ", ""},  [TERM_EQUAL] = {"", ""},
    };
    Text note = text_new(arena);
    const Term *term;
    if (root->kind >= TERM_AT_LEAST || (root->kind == TERM_MAX && root->left == root->right))
        text_add(&note, " 1 means that it is so, and 0 that it is not.");
    else if ((term = first_that(root, is_counted)))
        text_format(&note, " %s is the number of dice that show %s%d%s.", term_text(arena, term),
                    phrases[term->test][0], term->number, phrases[term->test][1]);
    if (first_that(root, is_d66))
        text_add(&note, " A d66 is two d6, read as tens and units.");
    if ((term = first_that(root, is_rerolled)))
        text_format(&note, " The %s are thrown again once, and the second throw stands.",
                    again_text(arena, term->reroll));
    if ((term = first_that(root, explodes)))
        text_format(&note, " The %s each bring another throw, which is %s too, up to %d times running.",
                    again_text(arena, term->explode), is_counted(term) ? "counted" : "added", term->explosions);
    return note.length ? note.data + 1 : NULL;
}

bool calculate(Arena *arena, const char *text, Calculation *calculation, Error *error)
{
    Expression expression;
    if (!expression_read(arena, fold(arena, text), LEEWAY_NONE, &expression, error))
        return false;
    Spread spread = term_spread(arena, expression.root);
    Bands values = list_values(arena, &spread);
    assert(values.count > 0);
    double mean = spread_mean(&spread), variance = 0;
    for (int i = 0; i < values.count; i++)
        variance += values.at[i].chance * (values.at[i].from - mean) * (values.at[i].from - mean);
    const Band *lowest = values.at, *highest = values.at + values.count - 1;
    *calculation = (Calculation){
        .expression = expression,
        .least = lowest->chance < faintest ? expression.root->least : lowest->from,
        .most = highest->chance < faintest ? expression.root->most : highest->to,
        /* Rounding must not leave a balanced throw with a mean of -0.00. */
        .mean = fabs(mean) < 1e-12 * sqrt(variance) ? 0 : mean,
        .deviation = sqrt(variance),
        .values = values,
        .bands = gather(arena, &values, first_that(expression.root, explodes)),
        .note = note_on(arena, expression.root),
    };
    Bands *bands = &calculation->bands;
    if (bands->count < values.count) {
        bands->at[0].from = calculation->least;
        bands->at[bands->count - 1].to = calculation->most;
    }
    return true;
}
