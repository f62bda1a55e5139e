/* What compare, sweep and balance share: their flags, and printing what api/study gives. */
#pragma once

#include "cli/batch.h"
#include "lab/study/verdict.h"

#define STUDY_FLAGS (BATCH_FLAGS | TAKES(FLAG_SIDE))

/* As batch_read_plan, with as many games as the rule set and the players make usual. */
bool study_read_plan(const Call *call, const Scenario *scenario, SimPlan *plan, int *side, Error *error);
/* The second operand, KEY or KEY=VALUES, in its two parts. */
const char *study_read_setting(const Call *call, const char **values);

/* A number in a report, or NAN for null. */
double study_get(const json_t *object, const char *key);

/* Each adds a report's tables to a sheet. */
typedef struct {
    void (*for_people)(Sheet *sheet, const json_t *report);
    void (*for_spreadsheets)(Sheet *sheet, const json_t *report);
} StudyTables;

/* Those of a sweep or a balance: a row for each value. */
extern const StudyTables study_value_tables;

/* In whichever form the flags ask for, with the verdict last, where the eye lands. Takes the report's reference. */
bool study_print(const Call *call, const char *setup, json_t *report, StudyTables tables, Error *error);
