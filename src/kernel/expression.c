/* What an expression means: its text, its value for given faces, and its odds. */
#include "kernel/expression.h"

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

static Binding binding_of(const Term *term)
{
    /* A count of dice needs no brackets, but "d6 + 3d6>=4" would mislead without them. */
    if (term->kind >= TERM_AT_LEAST || term->test != TERM_NUMBER)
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
    return ends_with_dice(test->left) && test->right->kind != TERM_DICE && !lone_die;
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
        text_add(text, throw_text(text->arena, &term->dice));
        if (term->keep < term->dice.count)
            text_format(text, "k%c%d", term->keeps_low ? 'l' : 'h', term->keep);
        if (term->test != TERM_NUMBER)
            text_format(text, "%s%d", term_symbols[term->test], term->number);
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

/* Turns faces into what each is worth, with those that the term would keep first. */
static void rank_faces(const Term *term, int *faces, int count)
{
    int sign = term->keeps_low ? 1 : -1;
    for (int i = 0; i < count; i++)
        faces[i] *= sign;
    if (term->keep < term->dice.count)
        qsort(faces, (size_t)count, sizeof *faces, by_value);
    for (int i = 0; i < count; i++)
        faces[i] = term_worth(term, faces[i] * sign);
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

int expression_value(const Expression *expression, const int *faces)
{
    return value_of(expression->root, &faces);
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

static Spread spread_of_dice(Arena *arena, const Term *term)
{
    const Throw *dice = &term->dice;
    int worths[MOST_FACES];
    for (int i = 0; i < dice->faces; i++)
        worths[i] = throw_face(dice, i);
    rank_faces(term, worths, dice->faces);
    return term->keep < dice->count ? spread_of_best(arena, worths, dice->faces, dice->count, term->keep)
                                    : spread_of_sum(arena, worths, dice->faces, dice->count);
}

/* The two sides have no dice in common, so the chance of a pair of values is the product of theirs. */
static Spread spread_of(Arena *arena, const Term *term)
{
    if (term->kind == TERM_DICE)
        return spread_of_dice(arena, term);
    Spread spread = spread_new(arena, term->least, term->most - term->least + 1);
    if (term->kind == TERM_NUMBER) {
        spread.of[0] = 1;
        return spread;
    }
    Arena scratch = {0};
    Spread left = spread_of(&scratch, term->left), right = spread_of(&scratch, term->right);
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

Spread expression_spread(Arena *arena, const Expression *expression)
{
    return spread_of(arena, expression->root);
}
