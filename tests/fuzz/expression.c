/* Any text is refused with a printable message, or is dice notation whose odds sum to 1, whose standard form means the
 * same, and whose throws land where its odds say that they can. */
#include "fuzz.h"
#include "lab/dice/calculator.h"
#include "scenario/fold.h"

#include <math.h>

/* More than this is only slower. */
enum { MOST_WORK_TRIED = 300000, THROWS = 5 };

static void check_odds(Arena *arena, const char *text)
{
    Calculation first, again;
    Error error = {0};
    require(calculate(arena, text, &first, &error), "It was read only once.", error.message);
    const char *standard = first.expression.text;
    double sum = 0;
    for (int i = 0; i < first.bands.count; i++)
        sum += first.bands.at[i].chance;
    require(fabs(sum - 1) < 1e-9, "The chances do not sum to 1.", standard);
    require(calculate(arena, standard, &again, &error), "The standard form is refused.", error.message);
    require(again.least == first.least && again.most == first.most &&
                fabs(again.mean - first.mean) <= 1e-9 * (1 + fabs(first.mean)),
            "The standard form means something else.", standard);
}

static void check_throws(Arena *arena, const char *text)
{
    Throw dice, saved;
    Error error = {0};
    if (!throw_read(arena, text, &dice, &error)) {
        require_refusal(&error);
        return;
    }
    require(throw_read(arena, throw_text(arena, &dice), &saved, &error), "A setting cannot be saved.", error.message);
    Random random = {0};
    for (int i = 0; i < THROWS; i++) {
        int total = throw_total(&dice, &random);
        require(dice.formula ? spread_chance(&dice.formula->spread, total) > 0
                             : total >= throw_least(&dice) && total <= throw_most(&dice),
                "A throw that has no chance was made.", text);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const char *text = fold(&arena, arena_copy(&arena, data, size));
    Expression expression;
    Error error = {0};
    if (!expression_read(&arena, text, LEEWAY_NONE, &expression, &error)) {
        require_refusal(&error);
    } else if (expression.work <= MOST_WORK_TRIED) {
        check_odds(&arena, text);
        check_throws(&arena, text);
    }
    arena_free(&arena);
    return 0;
}
