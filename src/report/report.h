/* An after-action report, as a list of blocks that any format can set out. docs/reports.md says what goes into one. */
#pragma once

#include "report/luck.h"
#include "report/range.h"

#include <stdio.h>

typedef struct {
    Past past;
    Range range;
    Style style;
    const char *turn_name;
    int battles; /* in the whole game so far */
    struct Draft *draft;
    Account account;
    Blocks blocks; /* the first is the title */
    Luck luck;
} Report;

/* The store must stay open while the report is in use. It lives in the view's arena. */
bool report_make(Report *report, const View *view, RangeWanted wanted, Account account, Error *error);
/* Its two halves. What has been gathered can be told in either account. Measuring luck takes most of the time. */
bool report_gather(Report *report, const View *view, RangeWanted wanted, bool with_luck, Error *error);
bool report_tell(Report *report, Account account, Error *error);

/* html.c: one file, with its pictures inside. */
bool report_write_html(const Report *report, FILE *file, Error *error);
/* markdown.c. It looks for the pictures in `folder`, under their report_picture_name. */
const char *report_markdown(const Report *report, const char *folder, const char *map_ending);
const char *report_picture_name(Arena *arena, const Block *block, const char *map_ending);
/* json.c */
json_t *report_to_json(const Report *report);
json_t *report_blocks_json(const Past *past, const Blocks *blocks);
