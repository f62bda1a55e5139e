/* Where only one figure matters in a handful of dice, a person may give that in place of the faces: "total 8". */
#pragma once

#include "kernel/question.h"

/* A total leaves out the throw's bonus, but is all that a formula comes to. Hits are the dice that count, whether they
 * must be high or low. No question has SUMMARY_SPAN, which marks a throw that was given as in kernel/spans.h. */
typedef enum { SUMMARY_NONE, SUMMARY_TOTAL, SUMMARY_HITS, SUMMARY_HIGHEST, SUMMARY_SPAN } SummaryKind;

/* Indexed by SummaryKind, from an empty word; ends with null. */
extern const char *const summary_words[];

typedef struct {
    SummaryKind kind;
    int least, most;
} Summary;

/* What would answer a question. None does for one die, where each face matters, or for a formula that can fall below 0.
 */
Summary summary_of(const Question *question);
/* Whether the dice could come to that figure. */
bool summary_allows(const Question *question, int figure);
/* What question_answer would say of any faces that come to it. */
int summary_answer(const Question *question, int figure);

/* Whether folded text is meant as a summary, sound or not, and not as faces. */
bool summary_is_meant(const Question *question, const char *text);
bool summary_read(const Question *question, const char *text, int *figure, Error *error);
