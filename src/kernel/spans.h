/* A die with many faces is slow to enter, and a rule seldom needs more than the span in which it fell. So a person may
 * give that in place of its number: "33 to 65". */
#pragma once

#include "kernel/question.h"

enum { MOST_SPANS = 6 };

typedef struct {
    int low, high;
} Span;

typedef LIST(Span, MOST_SPANS) Spans;

/* Each run of faces that give one answer, lowest first. There are none unless the throw is one large plain die. */
Spans spans_of(const Question *question);
/* Whether a span lies within one of those. */
bool span_allowed(const Question *question, Span span);
/* Whether folded text is meant as a span, sound or not. */
bool span_is_meant(const Question *question, const char *text);
bool span_read(const Question *question, const char *text, Span *span, Error *error);
/* "33 to 65", or "100" for one face. */
const char *span_text(Arena *arena, Span span);
