/* What a battle's generals meant to do, and what came of it, in words and maps: for a report, for the end of a battle,
 * and for a peek. */
#pragma once

#include "draw/svg/svg.h"
#include "report/blocks.h"
#include "report/generals/conduct.h"

/* words.c: a section for each general, under a heading of this level. A battle that is still being fought is told in
 * the present tense, with only the plan in force. */
void debrief_tell(const Conducts *conducts, int level, Blocks *blocks);
/* "The French general was bold. His plan: left hook." */
const char *debrief_summary(Arena *arena, const Conducts *conducts);

typedef struct {
    Past past;
    Conducts conducts;
    Blocks blocks;
} Debrief;

/* Of the battle whose position is that at `revision`; or, given 0, of the latest. It is refused if no general's mind
 * may be known. It lives in the view's arena. */
bool debrief_make(Debrief *debrief, const View *view, int revision, Error *error);
/* {summary, over, generals, blocks} */
json_t *debrief_json(const Debrief *debrief);
/* All its maps, as one picture. */
bool debrief_picture(const Debrief *debrief, const char *title, SvgFile *file, Error *error);
