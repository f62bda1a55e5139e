/* Field tables describe a rule set's settings, its state and the arguments of its orders, once. Loading, --set, show,
 * saving and the conformance suite all work from them.
 *
 *     {FIELD(Settings, days), NUMBER(1, 365), .fallback = "42", .help = "Days before the army surrenders."},
 *
 * A table ends with {0}. Settings are read in the order of their table, so what is referred to must come first. */
#pragma once

#include "base/text.h"
#include "board/grid.h"
#include "board/point.h"
#include "kernel/types.h"

typedef enum {
    /* Stored in a signed integer of any size, an enum or a bool. */
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_CHOICE,    /* the index of one of `choices` */
    FIELD_REFERENCE, /* the index of something in the settings, written as its name */
    FIELD_CELL,      /* a Cell, written as its number or the name of a place */
    FIELD_POINT,     /* a Point on a measured table, written 24,12.5 */
    FIELD_BEARING,   /* written ne, or in degrees */
    FIELD_EDGE,      /* an Edge, written 0906-0907 */
    /* The rest have a type of their own. */
    FIELD_THROW,  /* a Throw */
    FIELD_NAME,   /* a Name; settings only */
    FIELD_GRID,   /* a Grid, written as rows of symbols */
    FIELD_RECORD, /* a struct of `fields` */
    FIELD_LIST,   /* a LIST of `item` */
    FIELD_NAMED,  /* a LIST of structs that begin with a Name, written "name: item"; settings only */
    /* A BattleRules, written as a scenario's name or as {extends, settings}; at the top of the settings only. With a
     * `word`, there may be none. */
    FIELD_SCENARIO,
    FIELD_NOTATION, /* a card's phrase or steps, kept as written: see scenario/cards/notation.h */
} FieldType;

/* What may follow a number. */
typedef enum { UNIT_NONE, UNIT_NEED /* 4+ */, UNIT_PERCENT /* 70% */, UNIT_INCHES /* 8" */ } FieldUnit;

/* The value of a field's `word`. */
enum { FIELD_WORD = -1 };

/* Where a LIST lies in the settings or the state. */
typedef struct {
    size_t count, first, stride;
} ListLayout;

typedef struct Field Field;

struct Field {
    const char *name;
    size_t offset, size;
    FieldType type;
    int least, most; /* a number's range, or a list's length */
    FieldUnit unit;
    int decimals;               /* a number is stored multiplied by 10 to this power */
    const char *word;           /* may be written in place of a value, such as "none" */
    const char *noun;           /* what a list holds or a reference names: "divisions", "a river" */
    const char *const *choices; /* ends with null; for a grid, what each symbol means */
    const char *symbols;        /* a grid's, in the order of their values */
    /* What a reference or a cell may name, or a named list's own names stand for. They return null past the last. */
    const Name *(*name_at)(const Settings *settings, int index);
    const Name *(*aliases)(const Settings *settings, int index); /* a second way to write each; may be null */
    const Place *(*places)(const Settings *settings, int index);
    const char *(*cell_written)(const Settings *settings,
                                Cell cell); /* in place of its number; it, or that, may be null */
    ListLayout names; /* in place of name_at: a list in the settings, whose items begin with a Name */
    const Field *fields;
    const Field *item;
    size_t first, stride; /* where a list's items begin, and the size of each */
    const char *fallback; /* the default, as it would be written in a scenario; without one, a value is required */
    const char *help;
    /* A player is told of it in words, by scenario/subject.h. These are for where its name and choices do not say. */
    const char *label;       /* "throw to cross a river". A flag's follows "now" or "no longer": "on fire" */
    const char *const *said; /* one for each choice, or null where the choice itself will do */
    /* What a choice, a reference or the item of a list at this index stands for. Null past the last. */
    const char *(*called)(const Settings *settings, int index);
    bool hitting; /* a throw's dice each hit or miss, on a need that the rules give */
    bool fixed;   /* may not change once a game has begun */
    bool stock;   /* a store that other settings choose from, and no rule: of all forms, only the workshop's has it */
};

#define MEMBER(Struct, member) (((Struct *)0)->member) /* NOLINT(bugprone-macro-parentheses): a type */

/* Where the value lives: a member of a struct, or the whole of a list's item. */
#define FIELD(Struct, member) .name = #member, .offset = offsetof(Struct, member), .size = sizeof MEMBER(Struct, member)
#define ITEM(Type) .size = sizeof(Type)

/* What it is. */
#define NUMBER(low, high) .type = FIELD_NUMBER, .least = (low), .most = (high)
#define INCHES(low, high) NUMBER((low)*INCH, (high)*INCH), .unit = UNIT_INCHES, .decimals = 1
#define PERCENT(low, high) NUMBER(low, high), .unit = UNIT_PERCENT
#define CHOICE(list) .type = FIELD_CHOICE, .choices = (list)
#define SAID(list, ...) .said = ((const char *const[COUNT_OF(list)]){__VA_ARGS__})
#define REFERENCE(lookup, what) .type = FIELD_REFERENCE, .name_at = (lookup), .noun = (what)
#define REFERENCE_TO(list, what) .type = FIELD_REFERENCE, .names = {LAYOUT_OF(Settings, list)}, .noun = (what)
#define CELL(lookup) .type = FIELD_CELL, .places = (lookup)
#define RECORD(table) .type = FIELD_RECORD, .fields = (table)

/* A LIST member, followed by the description of one item. */
#define LIST_OF(Struct, member, ...) .type = FIELD_LIST, LIST_LAYOUT(Struct, member, __VA_ARGS__)
#define NAMED_LIST_OF(Struct, member, ...) .type = FIELD_NAMED, LIST_LAYOUT(Struct, member, __VA_ARGS__)
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name */
#define LAYOUT_OF(Struct, list) offsetof(Struct, list), offsetof(Struct, list.at), sizeof MEMBER(Struct, list).at[0]
#define LIST_LAYOUT(Struct, member, ...) FIELD(Struct, member), LIST_ITEMS(Struct, member, __VA_ARGS__)
#define LIST_ITEMS(Struct, member, ...) \
    .first = offsetof(Struct, member.at) - offsetof(Struct, member), .stride = sizeof MEMBER(Struct, member).at[0], \
    .most = COUNT_OF(MEMBER(Struct, member).at), .item = &(const Field) \
    { \
        __VA_ARGS__ \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool field_is_integer(const Field *field)
{
    return field->type <= FIELD_EDGE;
}

/* In these, `value` points at the field's own value, not at the struct that holds it. */
int field_get(const Field *field, const void *value);
void field_put(const Field *field, void *value, int number);
/* A list's length, and where one of its items begins. */
int field_count(const void *value);
void field_set_count(void *value, int count);
void *field_item(const Field *list, const void *value, int index);

/* The field of a table with this folded name, or null. */
const Field *field_find(const Field *fields, const char *name);
/* What a reference may name. Null past the last, and for any other field. */
const Name *field_name(const Field *field, const Settings *settings, int index);
/* The text form of an integer field. Reading takes folded text, and checks the range. */
bool field_read(const Field *field, const Settings *settings, const char *text, int *number, Error *error);
void field_write(const Field *field, const Settings *settings, int number, Text *text);
/* What a field may hold, in a few words: "1 to 365". Adds nothing where its help must say so. */
void field_write_range(const Field *field, Text *text);
