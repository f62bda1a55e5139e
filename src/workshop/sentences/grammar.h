/* The tables from which a tree is put into sentences.
 *
 * They say how each part reads, and what may be added; but not when it is allowed. That is for the reader alone: each
 * offer is tried out before it is shown. */
#pragma once

#include "scenario/rulebook/glossary.h"

typedef struct Walk Walk;
typedef struct Slot Slot;
typedef struct Form Form;

/* The lists of names that a glossary has. */
typedef enum {
    NO_NAMES,
    TYPE_NAMES,
    GROUND_NAMES,
    FORMATION_NAMES,
    MARKER_NAMES,
    ORDER_NAMES,
    PROCEDURE_NAMES,
    SYMBOL_DICE_NAMES,
    TERM_NAMES,
    SETTING_NAMES,
    TYPE_TRAIT_NAMES,
    GROUND_TRAIT_NAMES,
    UNIT_TRAIT_NAMES, /* with its markers */
    UNIT_COUNTER_NAMES,
    SIDE_COUNTER_NAMES,
    TALLY_NAMES,
    VALUE_NAMES,
} NameList;

/* One thing that a box may be. Lists of these, and of all below, end with {0}. */
typedef struct {
    const char *value; /* as YAML, if it begins with a bracket */
    const char *words;
    const char *with; /* a YAML map of what to change beside it, or to "remove" */
    bool alone;       /* nothing else beside it is kept */
    const char *group;
} BoxPick;

typedef VECTOR(BoxPick) BoxPicks;

/* Something that can be added to a list. With `names`, there is one for each, which takes the place of any $. */
typedef struct {
    const char *words;
    const char *value; /* as YAML; in it, ? is a condition that fits */
    const char *group;
    NameList names;
    /* The player is asked for a name, and this is suggested. It is the new entry's; or else it takes the place of any
     * $, and is added under `declares` with the value `declared`. */
    const char *name, *declares, *declared;
    const char *opens; /* the key of a box to be chosen straight afterwards */
    /* The key of a part that the block's own entry must have. If it has not, it is given `declared`, to be changed
     * straight afterwards. */
    const char *needs;
    bool first;
    bool keeps_name; /* `name` is not for the player to choose */
    bool unsettles;  /* it is offered even though other parts must then be changed */
} Ready;

typedef enum {
    SLOT_WORDS, /* no box */
    SLOT_KEY,   /* the name of the entry that the sentence is about */
    SLOT_NAME,  /* a name that other parts may use */
    SLOT_TEXT,
    SLOT_WORDING, /* text with blanks */
    SLOT_NUMBER,
    SLOT_SCORES, /* "3 or less" */
    SLOT_PICK,
    SLOT_TICK,
    /* Phrases, each of which may be cases or a table. */
    SLOT_CONDITION,
    SLOT_AMOUNT,
    SLOT_NEED,
    SLOT_DICE,
    SLOT_NAMING, /* it comes to one of its picks */
    SLOT_PHRASE,
    /* Within the sentence: several boxes like `item`; a map with a `form`; whichever of the grammar's actions it has.
     */
    SLOT_SEVERAL,
    SLOT_RECORD,
    SLOT_ACTIONS,
    /* Under the sentence, with `words` for a heading: one more, or one for each entry. */
    SLOT_BELOW,
    SLOT_LIST,
    SLOT_NAMED,
    SLOT_STEPS,
} SlotKind;

/* For a key: the value that the sentence is about, and not a part of it. */
#define ITSELF ""

/* One part of a sentence. */
struct Slot {
    const char *key;
    SlotKind kind;
    /* % is its box, & that of its verb, and $ its label. A new line begins a new sentence, and ^ is "if"
     * before any condition but a plain yes or no. */
    const char *words;
    const char *label;    /* heads its chooser, and offers it when it is left out */
    const char *usual;    /* it is shown as this when it is left out */
    const char *ready;    /* it is added as this, with nothing asked */
    const char *stand_in; /* a value that would do, if the usual one for its kind would not */
    const char *invite;   /* while it is left out, the sentence has an empty box with these words */
    const char *help;
    bool needed;    /* it is always shown, and cannot be left out */
    bool aside;     /* it makes no difference to play */
    bool leads;     /* it is written before the rest */
    bool unsettles; /* a pick is offered even though other parts must then be changed */
    const BoxPick *picks;
    const char *const *plain_picks; /* each in its own words */
    NameList names;
    const char *const *own_names; /* for a key: those that cannot be changed */
    const BoxPick *verbs;         /* the keys that it may have, in place of `key` */
    const Slot *item;
    const Form *form;
    const Ready *offers; /* for a list */
    const char *adds;    /* the words on its button */
    const char
        *given_under; /* for a named list: the key of another, whose entries may give a value for each of these */
    const Situation *situation;
    /* Changes a copy of the slot to suit the map that it is in, which may be null; or says that it has no place there.
     * It may also change the walk's situation, for the rest of the sentence. */
    bool (*adapt)(Walk *walk, const Node *map, Slot *slot);
};

/* A sentence, or part of one. */
struct Form {
    const Slot *slots;
    const char *key; /* an action's, by which a step is known to have it */
    /* Any value but a map stands for a map with it under this key. */
    const char *shorthand;
    /* In place of that: the map that a value is short for, or the value itself. */
    const Node *(*in_full)(Walk *walk, const Node *node);
    /* In place of `slots`, for those that depend on the names. */
    const Slot *(*slots_for)(Walk *walk, const Node *map);
    bool forgets; /* the values that are named within it */
    /* A button of its own, and what makes its offers. */
    const char *button;
    void (*press)(Walk *walk, Strings trail);
};

/* Sentences about the top of the tree. With `each`, whose slot is named, there is a block for each entry. */
typedef struct {
    const char *title; /* in this and the next, $ is that entry's name */
    const char *sheet; /* the heading under which the rules sheet tells of it */
    const Form *form;
    const Slot *each;
    const char *help;
    bool bears_on_odds;
} Block;

typedef struct {
    const char *id, *label;
    const Block *blocks;
} Section;

/* A phrase that is offered wherever it can be read, as a condition, an amount or something to compare. */
typedef struct {
    const char *text; /* with `names`, there is one for each, in place of $ */
    const char *group;
    NameList names;
    const char *words, *denied; /* null for those of the rules sheet */
} ReadyPhrase;

typedef struct {
    const Section *sections;
    const Form *step;
    const Form *const *actions; /* a key that an earlier one takes is no action of its own; ends with null */
    const Ready *const *steps;  /* lists of them; ends with null */
    const ReadyPhrase *const *phrases;
    /* Each of the rest may be null. */
    const Ready *(*own_steps)(Walk *walk); /* more to offer, which depend on the names */
    const Form *whom;                      /* is said before a step's actions, and may change their situation */
    bool (*adapt_piece)(Walk *walk, const Node *map, Slot *slot); /* for the unit that an action happens to */
    const char *const *blanks;                                    /* those that text may have, if not the usual */
} Grammar;

/* For `adapt`, where a part reads in one way if it has anything in it, and in another if not. */
bool slot_is_there(Walk *walk, const Node *map, Slot *slot);
bool slot_is_not_there(Walk *walk, const Node *map, Slot *slot);

#define SLOTS(...) ((const Slot[]){__VA_ARGS__, {0}})
#define PICKS(...) ((const BoxPick[]){__VA_ARGS__, {0}})
#define READY(...) ((const Ready[]){__VA_ARGS__, {0}})
#define FORM(...) (&(const Form){SLOTS(__VA_ARGS__)})
#define YES_OR_NO(yes, no) PICKS({"yes", yes}, {"no", no})
