/* What a story calls sides, pieces and people, and whether each name is singular or plural. */
#pragma once

#include "view/past.h"

typedef struct {
    const char *name;      /* "the English", but "Parliament" */
    const char *owner;     /* before a noun: "the English", "the Royalist", "Parliament's" */
    const char *adjective; /* "English"; null where there is none */
    bool plural;
} SideName;

SideName naming_army(Arena *arena, const Snapshot *snapshot, int side);
const char *naming_side(Arena *arena, const Snapshot *snapshot, int side);
const char *naming_owner(Arena *arena, const Snapshot *snapshot, int side);

typedef enum {
    NAMED_UNIT,   /* the Iron Horse */
    NAMED_BARE,   /* Warriors 2, Rupert's Horse */
    NAMED_SHIP,   /* La Paloma */
    NAMED_PERSON, /* Henry V, who stands for his army */
    NAMED_TYPE,   /* archers */
    NAMED_SIZE,   /* 3 divisions */
} Named;

/* A piece, for as long as it has one name and stays on the field. */
typedef struct {
    int index; /* in its chronicle's cast */
    int piece, side;
    const char *name, *label; /* the name has no article */
    const char *epithet;      /* for one that has come back to the field: "re-formed"; else null */
    Named named;
    bool plural;
    bool fights;    /* it was counted among the units when it was named, as a general is not */
    bool namesakes; /* its side has others of the same name */
} Actor;

Actor naming_piece(Arena *arena, const Snapshot *snapshot, const ScenePiece *piece);
const char *naming_without_article(const char *name);
/* "the Earl of Wexcombe", "the Reactor"; but "Prince Aldred" and "Beacon Hill". */
const char *naming_person(Arena *arena, const char *name);
const char *naming_landmark(Arena *arena, const char *name);

/* "a" or "an". */
const char *naming_article(const char *word);
enum { MOST_SPELLED = 12 };

/* "three", "14". */
const char *naming_number(Arena *arena, int number);
/* "a day", "three days", "14 days". `noun` is in the singular. */
const char *naming_count(Arena *arena, int count, const char *noun);
/* "day 4", or "days 4 to 9". */
const char *naming_turns(Arena *arena, const char *turn_name, int first, int last);
