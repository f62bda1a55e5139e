#include "house/phrase.h"

static int within_bounds(int64_t value)
{
    return value > MOST_PHRASE_VALUE ? MOST_PHRASE_VALUE : value < -MOST_PHRASE_VALUE ? -MOST_PHRASE_VALUE : (int)value;
}

static int divided(Scope *scope, int left, int right)
{
    if (right == 0) {
        scope->divided_by_nought = true;
        return 0;
    }
    return left / right - (left % right != 0 && (left < 0) != (right < 0));
}

int phrase_apply(Scope *scope, Op op, int left, int right)
{
    switch (op) {
    case OP_PLUS:
        return within_bounds((int64_t)left + right);
    case OP_MINUS:
        return within_bounds((int64_t)left - right);
    case OP_TIMES:
        return within_bounds((int64_t)left * right);
    case OP_DIVIDE:
        return divided(scope, left, right);
    case OP_LEAST:
        return lesser(left, right);
    case OP_GREATEST:
        return greater(left, right);
    case OP_EQUAL:
        return left == right;
    case OP_UNEQUAL:
        return left != right;
    case OP_BELOW:
        return left < right;
    case OP_AT_LEAST:
        return left >= right;
    case OP_ABOVE:
        return left > right;
    default:
        return left <= right;
    }
}

int phrase_work_out(Scope *scope, const Phrase *phrase)
{
    if (phrase->op == OP_VALUE)
        return scope->values[phrase->number];
    int first = phrase_value(scope, phrase->parts[0]);
    switch (phrase->op) {
    case OP_TERM:
        return first;
    case OP_IF:
        return phrase_value(scope, phrase->parts[first ? 1 : 2]);
    case OP_NOT:
        return !first;
    case OP_AND:
        return first && phrase_value(scope, phrase->parts[1]);
    case OP_OR:
        return first || phrase_value(scope, phrase->parts[1]);
    case OP_EQUAL: {
        int second = phrase_value(scope, phrase->parts[1]);
        return phrase->table ? second >= 0 && first == phrase->table[second] : first == second;
    }
    default:
        return phrase_apply(scope, phrase->op, first, phrase_value(scope, phrase->parts[1]));
    }
}

bool phrase_same(const Phrase *phrases, PhraseId one, PhraseId other)
{
    const Phrase *a = &phrases[one], *b = &phrases[other];
    if (one == other)
        return true;
    if (a->op != b->op || a->number != b->number || a->fact != b->fact || a->who != b->who ||
        a->of_enemy != b->of_enemy || a->table != b->table)
        return false;
    for (int i = 0; i < COUNT_OF(a->parts); i++)
        if (!phrase_same(phrases, a->parts[i], b->parts[i]))
            return false;
    return true;
}
