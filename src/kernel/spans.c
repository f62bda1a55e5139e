#include "kernel/spans.h"

#include "base/number.h"

#include <string.h>

enum { LARGE_DIE = 21 };

Spans spans_of(const Question *question)
{
    const Throw *die = &question->dice;
    Spans spans = {0};
    if (die->count != 1 || die->faces < LARGE_DIE || die->marked || die->formula)
        return spans;
    for (int face = 1, last = 0; face <= die->faces; face++) {
        int answer = question_answer(question, &face);
        if (face == 1 || answer != last) {
            if (spans.count == MOST_SPANS)
                return (Spans){0};
            spans.at[spans.count++].low = face;
        }
        spans.at[spans.count - 1].high = face;
        last = answer;
    }
    return spans;
}

bool span_allowed(const Question *question, Span span)
{
    Spans spans = spans_of(question);
    EACH (const Span, whole, spans)
        if (whole->low <= span.low && span.low <= span.high && span.high <= whole->high)
            return true;
    return false;
}

static bool scan(const char *text, Span *span)
{
    if (!number_scan(&text, &span->low))
        return false;
    text += strspn(text, " ");
    size_t word = *text == '-' ? 1 : strncmp(text, "to", 2) == 0 ? 2 : 0;
    text += word + strspn(text + word, " ");
    return word > 0 && number_scan(&text, &span->high) && !*text;
}

bool span_is_meant(const Question *question, const char *text)
{
    return spans_of(question).count > 0 && scan(text, &(Span){0});
}

bool span_read(const Question *question, const char *text, Span *span, Error *error)
{
    if (scan(text, span) && span_allowed(question, *span))
        return true;
    Spans spans = spans_of(question);
    error_set(error, ERROR_INPUT, NULL, "That does not settle it. Give the number that you threw, or");
    for (int i = 0; i < spans.count; i++)
        error_append(error, "%s %d to %d", i ? ", or" : "", spans.at[i].low, spans.at[i].high);
    error_append(error, ".");
    return false;
}

const char *span_text(Arena *arena, Span span)
{
    return span.low == span.high ? arena_format(arena, "%d", span.low)
                                 : arena_format(arena, "%d to %d", span.low, span.high);
}
