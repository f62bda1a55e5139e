/* What a client needs to build its forms and pages, as docs/programmers/routes.md gives it. */
#pragma once

#include "view/view.h"

/* A field table. `settings` supplies the names that references and places may take; for the fields of a
 * position it may be null. */
json_t *forms_fields(const Field *fields, const Settings *settings);
/* The same for the position, whose pieces go by their names. */
json_t *forms_position_fields(const View *view);
/* The field table of a scenario's house-rule cards. */
json_t *forms_cards(const Scenario *scenario);
/* A list of rows, each a list of cells. */
json_t *forms_table(const SheetPart *table);
json_t *forms_sheet(const Sheet *sheet);
/* Of the rules that are being played. */
json_t *forms_rules_sheet(const View *view);
json_t *forms_sides(const Scenario *scenario);
