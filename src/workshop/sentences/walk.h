/* What the makers of sentences share, and what a grammar's hooks may use. */
#pragma once

#include "workshop/sentences/sentences.h"

/* One pass over the tree. It makes every sentence, and on the way the one chooser that has been asked for. */
struct Walk {
    const Sentences *of;
    Arena *arena;
    Situation situation;
    const Node *outer; /* the map that holds the one being read */
    bool fault_shown;
    const char *asked; /* an id, or null */
    json_t *chooser;
};

/* A map that a sentence is about. */
typedef struct {
    Trail trail;
    const Node *node; /* as it is written; may be null */
    const Node *map;  /* in full */
    bool *shown;      /* for each entry of that */
} Holder;

/* Where a box or a list is. */
typedef struct {
    const Holder *holder;
    Trail trail;
    const Node *node; /* null if it is left out */
    bool unwritten;   /* it is only in its holder's full form, which must be written first */
    json_t *removal;  /* the edits that leave it out, or null */
} TreeSpot;

/* Words and boxes. */
typedef struct {
    json_t *runs;
    Text words;  /* since the last box */
    bool begun;  /* a sentence is under way */
    bool closed; /* its last box has its own full stop */
} Prose;

/* A sentence in the making. */
typedef struct {
    Prose main, aside;
    json_t *groups;
    bool asked;  /* for its menu */
    bool offers; /* there may be something to add to it */
} Line;

/* A sentence's place in a list, by which it is moved and removed. */
typedef struct {
    const TreeSpot *list;
    int index, count;
    bool lone; /* it is written in place of a list of one */
    const char *given_under;
} ListItem;

/* walk.c */

const char *walk_id(const Walk *walk, Trail trail, const char *role);
/* Whether this is what has been asked for. If so, its chooser is begun. */
bool walk_is_asked(Walk *walk, const char *id, const char *title);
/* The mistake, if it lies within this and nothing nearer has shown it; or null. */
const char *walk_take_fault(Walk *walk, Trail trail);
/* Brings a value to hand, for what follows. */
void walk_name_value(Walk *walk, const char *name, Kind kind, const char *label);
/* `listed` may be null. So may `shown`, which is for a map that has other sentences about it. */
json_t *walk_sentence(Walk *walk, const Form *form, Trail trail, const Node *node, const ListItem *listed, bool *shown);
/* A list of sentences, with its heading and its button. */
json_t *walk_group(Walk *walk, const Slot *slot, const TreeSpot *spot);
TreeSpot walk_spot(const Walk *walk, const Holder *holder, const char *key);
/* For whatever no slot has shown. Null if there is nothing. */
json_t *walk_strays(Walk *walk, const Holder *holder);

/* prose.c */

Prose prose_new(Arena *arena);
/* Takes over the boxes, either of which may be null. `box` may be a list of runs. */
void prose_add(Prose *prose, const char *words, const char *label, json_t *box, json_t *verb);
json_t *prose_end(Prose *prose, const char *stop);
/* `pattern`, with `name` for each `sign`. */
const char *prose_filled(Arena *arena, const char *pattern, char sign, const char *name);
/* Our own words, with the target called as it is in the walk's situation. */
const char *prose_for(const Walk *walk, const char *words);

/* boxes.c */

/* Cases or a table are added to `groups`. */
json_t *box_json(Walk *walk, const Slot *slot, const TreeSpot *spot, json_t *groups);
json_t *box_of_verb(Walk *walk, const Slot *slot, const TreeSpot *spot, const BoxPick *verb);
BoxPicks box_picks(const Walk *walk, const Slot *slot);
/* The one that a text is, or null. */
const BoxPick *box_picked(Arena *arena, BoxPicks picks, const char *text);

/* menus.c: each adds to the chooser */

/* The edits that must come before any at a spot. */
json_t *menu_edits(const TreeSpot *spot);
json_t *menu_value(Arena *arena, const char *yaml);
const char *menu_as_yaml(Arena *arena, const char *text);
/* Takes over the edits, and gives the offer; or null, if they would make a mistake within `within`. One that they would
 * make elsewhere is a warning. */
json_t *menu_offer(Walk *walk, const char *words, const char *group, json_t *edits, Trail within);
/* The player is to name what an offer, which may be null, has put at `trail`. */
void menu_ask_name(json_t *offer, Trail trail);
/* `wanted`, or that with a number, so that it is not among a map's keys. */
const char *menu_fresh_name(Arena *arena, const Node *map, const char *wanted);
/* Adds the edits that put a value in a list, however that is written, and gives its trail. Takes over the value. */
Trail menu_put_in_list(Arena *arena, json_t *edits, const TreeSpot *list, json_t *value, bool first);
void menu_add_slot(Walk *walk, const Slot *slot, const TreeSpot *spot);
void menu_add_picks(Walk *walk, const Slot *slot, const TreeSpot *spot);
void menu_add_items(Walk *walk, const Slot *slot, const TreeSpot *list);
void menu_add_moves(Walk *walk, const ListItem *listed, Trail trail, const Node *node);
void menu_add_removal(Walk *walk, const char *words, json_t *edits);
/* Not if it would make a mistake anywhere. */
void menu_add_harmless_removal(Walk *walk, const char *words, json_t *edits);

/* phrases.c */

const char *phrases_in_english(Walk *walk, const Slot *slot, const char *text);
/* Text with its blanks in English. */
const char *phrases_in_wording(Walk *walk, const char *text);
/* The text of one that can be read here. */
const char *phrases_some_condition(Walk *walk);
void phrases_add_chooser(Walk *walk, const Slot *slot, const TreeSpot *spot);
json_t *phrases_blanks(Walk *walk);

/* cases.c */

/* The sentences of a phrase that is cases or a table. */
json_t *cases_group(Walk *walk, const Slot *slot, const TreeSpot *spot);
/* Offers to make a phrase into those, or to make it plain again. */
void cases_add_offers(Walk *walk, const Slot *slot, const TreeSpot *spot);

/* names.c */

BoxPicks names_listed(const Walk *walk, NameList list);
/* Null if there is no such trait. */
const Trait *names_trait(Traits traits, const char *name);
const char *names_label(Arena *arena, const Trait *trait);
