#include "kernel/throw.h"

#include "base/number.h"

#include <string.h>

enum { MOST_BONUS = 100 };

int throw_handful(const Throw *dice, Random *random)
{
    int total = dice->bonus;
    for (int i = 0; i < dice->count; i++)
        total += throw_one(dice, random);
    return total;
}

bool throw_has_face(const Throw *dice, int face)
{
    for (int i = 0; i < dice->faces; i++)
        if (throw_face(dice, i) == face)
            return true;
    return false;
}

/* Moves past a symbol, and any spaces round it. */
static bool take(const char **at, char symbol)
{
    const char *next = *at + strspn(*at, " ");
    if (*next != symbol)
        return false;
    *at = next + 1 + strspn(next + 1, " ");
    return true;
}

static bool read_marks(const char **at, Throw *dice, Error *error)
{
    dice->marked = true;
    do {
        int mark;
        if (!number_scan(at, &mark) || mark > MOST_FACES)
            return fail(error, "Each face of a die must be a number from 0 to %d, as in d{2,3,3,4,4,5}.", MOST_FACES);
        if (dice->faces == MOST_MARKED_FACES)
            return fail(error, "A die with its faces listed has at most %d of them.", MOST_MARKED_FACES);
        dice->marks[dice->faces++] = (int8_t)mark;
    } while (take(at, ','));
    return take(at, '}') || fail(error, "The list of faces needs a closing }, as in d{2,3,3,4,4,5}.");
}

static bool not_a_throw(const char *text, Error *error)
{
    return fail(error, "\"%.60s\" is not a throw. Write it like d6, 2d6, d6+1, d%% or d{2,3,3,4,4,5}.", text);
}

bool throw_read(const char *text, Throw *dice, Error *error)
{
    const char *at = text;
    int count, faces = MOST_FACES, bonus = 0;
    *dice = (Throw){0};
    if (number_scan(&at, &count))
        take(&at, 'x');
    else
        count = 1;
    if (!take(&at, 'd'))
        return not_a_throw(text, error);
    if (count < 1 || count > MOST_DICE)
        return fail(error, "A throw has from 1 to %d dice, and \"%.60s\" does not.", MOST_DICE, text);
    if (take(&at, '{')) {
        if (!read_marks(&at, dice, error))
            return false;
    } else if (take(&at, '%') || number_scan(&at, &faces)) {
        if (faces < 2 || faces > MOST_FACES)
            return fail(error, "A die has from 2 to %d faces, and \"%.60s\" does not.", MOST_FACES, text);
        dice->faces = (int16_t)faces;
    } else {
        return not_a_throw(text, error);
    }
    int sign = take(&at, '+') ? 1 : take(&at, '-') ? -1 : 0;
    if ((sign && !number_scan(&at, &bonus)) || *at)
        return not_a_throw(text, error);
    if (bonus > MOST_BONUS)
        return fail(error, "A throw adds or takes away at most %d.", MOST_BONUS);
    dice->count = (int16_t)count;
    dice->bonus = (int16_t)(sign * bonus);
    return true;
}

const char *throw_text(Arena *arena, const Throw *dice)
{
    Text text = text_new(arena);
    if (dice->count != 1)
        text_format(&text, "%d", dice->count);
    if (dice->marked) {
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
           fail_at(error, die, "Give one die with nothing added, such as d6. The rules say how many are thrown.");
}
