/* A playtest's report, as docs/programmers/json.md gives it, and all that is made from that. */
#pragma once

#include "draw/page.h"
#include "lab/playtest/playtest.h"
#include "store/rows.h"

enum { RARE_ONE_IN = 100 }; /* a rule is neglected if it comes less than once in so many games */

/* report.c. The playtest has at least one game. */
json_t *playtest_json(const SimPlan *plan, const Playtest *playtest);
/* The scenario's opening with the heat on it. Its `heat` is null if there is no board, or no blow was struck. */
Scene playtest_scene(Arena *arena, const SimPlan *plan, const Playtest *playtest);
/* That scene, drawn for a browser. */
json_t *playtest_map_json(const Scene *scene);

/* neglect.c. An order is looked for only if the automatic players had the choice of it, and so never one that is for
 * people. */
json_t *playtest_neglected(Arena *arena, const Scenario *scenario, const Playtest *playtest);

/* findings.c. A few sentences on what a designer should notice in the rest of a report. */
json_t *playtest_findings(const json_t *report);

/* tables.c */
void playtest_words(Page *page, const SimPlan *plan, const json_t *report, const Scene *scene);
const char *playtest_csv(Arena *arena, const json_t *report);
