/* What an expression means: its text, its value for given faces, and its odds. */
#include "kernel/expression.h"

#include "kernel/rerolls.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *const term_symbols[TERM_KINDS] = {
    [TERM_MAX] = "max",    [TERM_MIN] = "min", [TERM_TIMES] = "*",    [TERM_DIVIDE] = "/",
    [TERM_PLUS] = "+",     [TERM_MINUS] = "-", [TERM_NEGATIVE] = "-", [TERM_AT_LEAST] = ">=",
    [TERM_AT_MOST] = "<=", [TERM_ABOVE] = ">", [TERM_BELOW] = "<",    [TERM_EQUAL] = "=",
};

int term_apply(TermKind kind, int left, int right)
{
    switch (kind) {
    case TERM_MAX:
        return greater(left, right);
    case TERM_MIN:
        return lesser(left, right);
    case TERM_TIMES:
        return left * right;
    case TERM_DIVIDE:
        assert(right > 0); /* the reader refuses anything else */
        return left / right - (left % right < 0);
    case TERM_PLUS:
        return left + right;
    case TERM_AT_LEAST:
        return left >= right;
    case TERM_AT_MOST:
        return left <= right;
    case TERM_ABOVE:
        return left > right;
    case TERM_BELOW:
        return left < right;
    case TERM_EQUAL:
        return left == right;
    default:
        return left - right;
    }
}

int term_worth(const Term *term, int face)
{
    return term->test == TERM_NUMBER ? face : term_apply(term->test, face, term->number);
}

/* Text */

typedef enum { BINDS_TEST, BINDS_SUM, BINDS_PRODUCT, BINDS_SIGN, BINDS_WHOLE } Binding;

/* "!" is for the highest face, and would be lost beside a test. */
static bool explodes_in_words(const Term *term)
{
    return term->explode.on && (term->test != TERM_NUMBER || term->explode.least != throw_highest_face(&term->dice));
}

static Binding binding_of(const Term *term)
{
    /* A count of dice needs no brackets, but "d6 + 3d6>=4" would mislead without them. */
    if (term->kind >= TERM_AT_LEAST || term->test != TERM_NUMBER || term->reroll.on || explodes_in_words(term))
        return BINDS_TEST;
    return term->kind == TERM_NEGATIVE ? BINDS_SIGN
           : term->kind >= TERM_PLUS   ? BINDS_SUM
           : term->kind >= TERM_TIMES  ? BINDS_PRODUCT
                                       : BINDS_WHOLE;
}

static bool ends_with_dice(const Term *term)
{
    return term->kind == TERM_DICE || (term->kind >= TERM_TIMES && ends_with_dice(term->right));
}

/* Whether a comparison of totals would read as a count of the last dice on its left, and mean something else. */
static bool looks_like_a_count(const Term *test)
{
    bool lone_die = test->left->keep == 1 && test->right->kind == TERM_NUMBER;
    return term_may_mean_each_die(test) || (ends_with_dice(test->left) && test->right->kind != TERM_DICE && !lone_die);
}

bool term_may_mean_each_die(const Term *test)
{
    const Term *sum = test->left;
    return (sum->kind == TERM_PLUS || sum->kind == TERM_MINUS) && sum->right->kind == TERM_NUMBER &&
           sum->left->keep >= 3 && sum->left->test == TERM_NUMBER && test->right->kind == TERM_NUMBER &&
           test->right->number <= throw_highest_face(&sum->left->dice);
}

static void write_dice(Text *text, const Term *term)
{
    text_add(text, throw_text(text->arena, &term->dice));
    text_add(text, term->explode.on && !explodes_in_words(term) ? "!" : "");
    if (term->keep < term->dice.count)
        text_format(text, "k%c%d", term->keeps_low ? 'l' : 'h', term->keep);
    if (term->test != TERM_NUMBER)
        text_format(text, "%s%d", term_symbols[term->test], term->number);
    if (term->reroll.on)
        text_format(text, " reroll %s", again_text(text->arena, term->reroll));
    if (explodes_in_words(term))
        text_format(text, " explode %s", again_text(text->arena, term->explode));
}

static void write_term(Text *text, const Term *term);

static void write_part(Text *text, const Term *term, bool bracketed)
{
    text_add(text, bracketed ? "(" : "");
    write_term(text, term);
    text_add(text, bracketed ? ")" : "");
}

static void write_term(Text *text, const Term *term)
{
    Binding binding = binding_of(term);
    if (term->kind == TERM_NUMBER) {
        text_format(text, "%d", term->number);
    } else if (term->kind == TERM_DICE) {
        write_dice(text, term);
    } else if (term->kind == TERM_NEGATIVE) {
        text_add(text, "-");
        write_part(text, term->right, binding_of(term->right) <= BINDS_SIGN);
    } else if (binding == BINDS_WHOLE) {
        text_format(text, "%s(", term_symbols[term->kind]);
        write_term(text, term->left);
        text_add(text, ", ");
        write_term(text, term->right);
        text_add(text, ")");
    } else {
        write_part(text, term->left,
                   binding == BINDS_TEST ? binding_of(term->left) == BINDS_TEST || looks_like_a_count(term)
                                         : binding_of(term->left) < binding);
        text_format(text, " %s ", term_symbols[term->kind]);
        write_part(text, term->right, binding_of(term->right) <= binding);
    }
}

const char *term_text(Arena *arena, const Term *term)
{
    Text text = text_new(arena);
    write_term(&text, term);
    return text.data;
}

/* One throw */

static int by_value(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Turns what the dice ended on into what each is worth, with those that the term would keep first. */
static void rank_faces(const Term *term, int *faces, int count)
{
    int sign = term->keeps_low ? 1 : -1;
    for (int i = 0; i < count; i++)
        faces[i] *= sign;
    if (term->keep < term->dice.count)
        qsort(faces, (size_t)count, sizeof *faces, by_value);
    for (int i = 0; i < count; i++)
        faces[i] = term->explode.on ? faces[i] * sign : term_worth(term, faces[i] * sign);
}

static int value_of_dice(const Term *term, const int *faces)
{
    int ranked[MOST_DICE], total = 0;
    memcpy(ranked, faces, (size_t)term->dice.count * sizeof *faces);
    rank_faces(term, ranked, term->dice.count);
    for (int i = 0; i < term->keep; i++)
        total += ranked[i];
    return total;
}

/* Moves past the faces that it uses. */
static int value_of(const Term *term, const int **faces)
{
    if (term->kind == TERM_NUMBER)
        return term->number;
    if (term->kind == TERM_DICE) {
        *faces += term->dice.count;
        return value_of_dice(term, *faces - term->dice.count);
    }
    int left = value_of(term->left, faces);
    return term_apply(term->kind, left, value_of(term->right, faces));
}

int term_value(const Term *term, const int *faces)
{
    int settled[MOST_DICE];
    if (again_is_possible(term)) {
        again_settle(term, faces, settled);
        faces = settled;
    }
    return value_of(term, &faces);
}

static void list_dice(const Term *term, const Throw ***next)
{
    for (int i = 0; i < term->dice.count; i++)
        *(*next)++ = &term->dice;
    if (term->left) {
        list_dice(term->left, next);
        list_dice(term->right, next);
    }
}

const Throw *const *expression_dice(Arena *arena, const Expression *expression)
{
    const Throw **dice = arena_alloc(arena, (size_t)(expression->dice + 1) * sizeof(const Throw *)), **next = dice;
    list_dice(expression->root, &next);
    return dice;
}

/* Every throw */

/* A way in which one die can end, and its place in the order in which the term keeps them. */
typedef struct {
    int rank, index;
    Way way;
} Ranked;

static int by_rank(const void *a, const void *b)
{
    const Ranked *first = a, *second = b;
    return first->rank != second->rank ? first->rank - second->rank : first->index - second->index;
}

static Spread spread_of_dice(Arena *arena, const Term *term)
{
    const Throw *dice = &term->dice;
    Arena scratch = {0};
    Spread exploded = term->explode.on ? again_exploded(&scratch, term) : (Spread){0};
    int sign = term->keeps_low ? 1 : -1;
    VECTOR(Ranked) ranked = {0};
    for (int i = 0; i < exploded.size; i++)
        if (exploded.of[i] > 0)
            vector_add(&scratch, &ranked, (Ranked){sign * i, i, {exploded.least + i, exploded.of[i]}});
    for (int i = 0; !term->explode.on && i < dice->faces; i++) {
        int face = throw_face(dice, i);
        vector_add(&scratch, &ranked, (Ranked){sign * face, i, {term_worth(term, face), again_weight(term, i)}});
    }
    assert(ranked.count > 0);
    if (term->keep < dice->count)
        qsort(ranked.at, (size_t)ranked.count, sizeof *ranked.at, by_rank);
    Ways ways = {0};
    EACH (const Ranked, one, ranked)
        if (one->way.weight > 0)
            vector_add(&scratch, &ways, one->way);
    Spread spread = term->keep < dice->count ? spread_of_best(arena, ways, dice->count, term->keep)
                                             : spread_of_sum(arena, ways, dice->count);
    arena_free(&scratch);
    return spread;
}

/* The two sides have no dice in common, so the chance of a pair of values is the product of theirs. */
Spread term_spread(Arena *arena, const Term *term)
{
    if (term->kind == TERM_DICE)
        return spread_of_dice(arena, term);
    Spread spread = spread_new(arena, term->least, term->most - term->least + 1);
    if (term->kind == TERM_NUMBER) {
        spread.of[0] = 1;
        return spread;
    }
    Arena scratch = {0};
    Spread left = term_spread(&scratch, term->left), right = term_spread(&scratch, term->right);
    VECTOR(int) possible = {0};
    for (int j = 0; j < right.size; j++)
        if (right.of[j] > 0)
            vector_add(&scratch, &possible, j);
    for (int i = 0; i < left.size; i++) {
        for (int k = 0; k < possible.count && left.of[i] > 0; k++) {
            int j = possible.at[k];
            spread.of[term_apply(term->kind, left.least + i, right.least + j) - spread.least] +=
                left.of[i] * right.of[j];
        }
    }
    arena_free(&scratch);
    return spread;
}
