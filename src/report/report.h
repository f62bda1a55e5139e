/* An after-action report, as a list of blocks that any format can set out. docs/reports.md says what goes into one. */
#pragma once

#include "report/range.h"
#include "store/photos.h"

#include <stdio.h>

typedef enum {
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_NOTE, /* the player's own words */
    BLOCK_LIST,
    BLOCK_TABLE,
    BLOCK_MAP,
    BLOCK_PHOTO
} BlockKind;

/* The position after revision `to`, with arrows for what has happened since revision `from`. */
typedef struct {
    int from, to;
    bool battle; /* it is of the battle on the screen */
} MapSpan;

typedef struct {
    BlockKind kind;
    const char *id;   /* the same in every report that tells the same part of the game */
    const char *text; /* plain; a picture's is its caption */
    int level;        /* of a heading: 1 for the title */
    SheetPart table;
    MapSpan map;
    PhotoId photo;
    int number; /* of a picture that is not left out, from 1 */
    /* The player's changes. */
    const char *original; /* Sandtable's own text, if theirs has taken its place; else null */
    bool outdated;        /* ...and that has changed since they wrote over it */
    bool left_out;
} Block;

typedef VECTOR(Block) Blocks;

typedef struct {
    Arena *arena;
    Past past;
    Range range;
    Style style;
    const char *turn_name;
    int battles;   /* in the whole game so far */
    Blocks blocks; /* the first is the title */
    json_t *luck;  /* its figures */
} Report;

/* The store must stay open while the report is in use. On failure there is nothing to free. */
bool report_make(Report *report, const View *view, RangeWanted wanted, Error *error);
void report_free(Report *report);

/* Whether its text may have several lines, each a paragraph or an item. */
static inline bool block_has_lines(const Block *block)
{
    return block->kind == BLOCK_PARAGRAPH || block->kind == BLOCK_NOTE || block->kind == BLOCK_LIST;
}

static inline bool block_is_picture(const Block *block)
{
    return block->kind == BLOCK_MAP || block->kind == BLOCK_PHOTO;
}

static inline bool block_is_shown(const Block *block)
{
    return !block->left_out && (*block->text || block->kind >= BLOCK_TABLE);
}

/* blocks.c. The id is `name` and the revision, and the text is copied. The block lasts until the next is added. */
Block *blocks_add(Blocks *blocks, Arena *arena, BlockKind kind, const char *name, int revision, const char *text);
void blocks_heading(Blocks *blocks, Arena *arena, int level, const char *name, int revision, const char *text);
/* Leaves `from` empty. */
void blocks_move(Blocks *to, Arena *arena, Blocks *from);
/* A digest of Sandtable's own text for it. */
const char *block_stamp(Arena *arena, const Block *block);
Strings block_lines(Arena *arena, const Block *block);
/* "Picture 3. The end of turn 4." */
const char *block_caption(Arena *arena, const Block *block);

/* html.c: one file, with its pictures inside. */
bool report_write_html(const Report *report, FILE *file, Error *error);
/* markdown.c. It looks for the pictures in `folder`, under their report_picture_name. */
const char *report_markdown(const Report *report, const char *folder, const char *map_ending);
const char *report_picture_name(Arena *arena, const Block *block, const char *map_ending);
/* json.c */
json_t *report_to_json(const Report *report);
