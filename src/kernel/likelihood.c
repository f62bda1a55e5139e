#include "kernel/likelihood.h"

#include "kernel/chances.h"
#include "kernel/expression.h"

static const int64_t whole = (int64_t)1 << 40;

/* The share of each total, counted from the least. */
typedef struct {
    int size;
    int64_t *of, *spare;
} Shares;

static int64_t share_of(const Shares *shares, int total)
{
    return total >= 0 && total < shares->size ? shares->of[total] : 0;
}

static void add_die(Shares *shares, const Throw *die, bool taken_away)
{
    int low = throw_lowest_face(die), high = throw_highest_face(die);
    int64_t window = 0, *sums = shares->spare;
    for (int total = 0; total < shares->size + high - low; total++) {
        window = die->marked ? 0 : window + share_of(shares, total) - share_of(shares, total - die->faces);
        for (int i = 0; die->marked && i < die->faces; i++)
            window += share_of(shares, total - (taken_away ? high - throw_face(die, i) : throw_face(die, i) - low));
        sums[total] = window / die->faces;
    }
    *shares = (Shares){shares->size + high - low, sums, shares->of};
}

static void add_formula(Shares *shares, const Spread *totals, bool taken_away)
{
    int64_t *sums = shares->spare;
    int size = shares->size + totals->size - 1;
    for (int total = 0; total < size; total++) {
        double sum = 0;
        for (int i = greater(total - shares->size + 1, 0); i <= lesser(total, totals->size - 1); i++)
            sum += (double)shares->of[total - i] * totals->of[taken_away ? totals->size - 1 - i : i];
        sums[total] = (int64_t)sum;
    }
    *shares = (Shares){size, sums, shares->of};
}

static void add_throw(Shares *shares, const Throw *dice, bool taken_away)
{
    if (dice->formula)
        add_formula(shares, &dice->formula->spread, taken_away);
    for (int i = 0; i < dice->count; i++)
        add_die(shares, dice, taken_away);
}

Likelihood likelihood_of(Arena *arena, const Throw *dice, const Throw *less)
{
    int least = throw_least(dice) - (less ? throw_most(less) : 0);
    int most = throw_most(dice) - (less ? throw_least(less) : 0);
    size_t size = (size_t)(most - least) + 1;
    Shares shares = {1, arena_alloc(arena, size * sizeof(int64_t)), arena_alloc(arena, size * sizeof(int64_t))};
    shares.of[0] = whole;
    add_throw(&shares, dice, false);
    if (less)
        add_throw(&shares, less, true);
    int16_t *at_least = arena_alloc(arena, (size + 1) * sizeof *at_least);
    int64_t above = 0;
    for (int total = shares.size - 1; total >= 0; total--) {
        above += shares.of[total];
        at_least[total] = (int16_t)((above * CERTAIN + whole / 2) / whole);
    }
    return (Likelihood){least, most, at_least};
}

void likelihood_of_losses(const Question *question, int (*loss)(int answer, int armour), int most_armour,
                          int16_t *means)
{
    Arena arena = {0};
    Chances chances = {0};
    chances_of(&arena, question, &chances);
    for (int armour = 0; armour <= most_armour; armour++) {
        double mean = 0;
        EACH (const Chance, one, chances)
            mean += one->chance * loss(one->answer, armour);
        /* An exact half must not be rounded by the order of the sum. */
        means[armour] = (int16_t)lesser((int)(100 * mean + 0.5 + 1e-9), INT16_MAX);
    }
    arena_free(&arena);
}
