/* The parts of a report, which any format can set out. */
#pragma once

#include "kernel/sheet.h"
#include "store/photos.h"

/* A report tells what mattered, or else every turn. */
typedef enum { ACCOUNT_STORY, ACCOUNT_TURNS } Account;

/* What the ids of the blocks of a stretch of play begin with. */
typedef struct {
    const char *heading, *paragraph;
} PassageNames;

/* Indexed by Account. */
extern const PassageNames passage_names[];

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
    /* The others are of the plan that a side's general had at `to`: its arrows over the position at `from`, or the
     * tracks of its wings since then. */
    enum { MAP_MOVES, MAP_PLAN, MAP_TRACKS } shows;
    int side;
} MapSpan;

typedef struct {
    BlockKind kind;
    const char *id;   /* the same in every report that tells the same part of the game */
    const char *text; /* plain; a picture's is its caption */
    int revision;     /* that is in its id */
    int level;        /* of a heading: 1 for the title */
    SheetPart table;
    MapSpan map;
    bool paired;                   /* a map that goes beside the next, where both are shown */
    const struct Conduct *general; /* whose character the paragraph gives; see generals/conduct.h */
    PhotoId photo;
    int number;                       /* of a picture that is not left out, from 1 */
    const struct Sentence *sentences; /* of Sandtable's own text, with the facts that they tell; see words/voice.h */
    int sentence_count;
    /* The player's changes. */
    const char *original; /* Sandtable's own text, if theirs has taken its place; else null */
    bool outdated;        /* ...and that has changed since they wrote over it */
    bool left_out;
} Block;

/* A VECTOR that knows its arena. Starts as {arena}. */
typedef struct {
    Arena *arena;
    int count;
    Block *at;
} Blocks;

static inline bool block_is_picture(const Block *block)
{
    return block->kind == BLOCK_MAP || block->kind == BLOCK_PHOTO;
}

static inline bool block_is_shown(const Block *block)
{
    return !block->left_out && (*block->text || block->kind >= BLOCK_TABLE);
}

/* Whether it is a map with another beside it, to its right. */
static inline bool block_opens_pair(const Block *block)
{
    return block->paired && !block->left_out && !block[1].left_out;
}

/* The id is `name` and the revision, and the text is copied. The block lasts until the next is added. */
Block *blocks_add(Blocks *blocks, BlockKind kind, const char *name, int revision, const char *text);
void blocks_heading(Blocks *blocks, int level, const char *name, int revision, const char *text);
void blocks_add_all(Blocks *to, const Blocks *from);
/* A digest of Sandtable's own text for it. */
const char *block_stamp(Arena *arena, const Block *block);
Strings block_lines(Arena *arena, const Block *block);
/* "Picture 3. The end of turn 4." */
const char *block_caption(Arena *arena, const Block *block);
