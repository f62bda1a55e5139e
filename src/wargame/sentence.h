/* Tells an event in its rule's `words`, for a narrator that would only fill in a sentence. Any may have these blanks:
 *
 *     {amount} {s}   the event's amount, and an s unless that is 1
 *     {throw} {need} its first throw with the total, and the score that it needed
 *     {modifiers}    each with its sign and its reason
 *     {this|that}    the first on a success, and otherwise the second
 *     {is/are}       the first, unless the sentence is about `several` */
#pragma once

#include "kernel/event.h"

/* A rule set's own blank. A table of these ends with {0}. */
typedef struct {
    const char *name;
    const char *(*words)(const Telling *tell);
} Blank;

void sentence_tell(const Telling *tell, const Blank *blanks, bool several);

/* One of the event's throws, from 0: "3 + 5 = 8". */
static inline const char *thrown(const Telling *tell, int which)
{
    return thrown_sum_text(tell->arena, &tell->throws[which]);
}
