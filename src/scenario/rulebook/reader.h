/* Reading a rulebook from its tree, and checking it. The first mistake sticks, and whatever is read after it is thrown
 * away; so nothing here fails aloud, and any node may be null, for a part that was left out. */
#pragma once

#include "house/phrase_read.h"
#include "rules/book/book.h"
#include "scenario/yaml/node.h"

enum {
    MOST_STEPS_WRITTEN = 5000,
    MOST_WRITTEN_DICE = 100,
    MOST_NESTING = 12,
    LONGEST_RULE_TEXT = 500,
    LONGEST_WORD = 40
};

/* A value in hand, by name. */
typedef struct {
    const char *name, *label;
    Kind kind;
    int value;
    const char *const *choices;
} Local;

/* What the words of a phrase stand for just here. */
typedef struct {
    int unit, target, other; /* their places in hand, or NOBODY */
    bool flipped;            /* "side" is the enemy of that unit's, or of the side in hand */
    bool in_order;           /* so there is a "start" and an "order" */
    int first_local;         /* the names before this one are out of sight */
    int next_role, next_value;
    int repeats; /* the most times that loops could bring it round */
} Binding;

typedef struct {
    const char *text;
    int number; /* as book_dice knows them */
} WrittenDice;

/* A house-rule card's is made by scenario/cards/compile.c. */
typedef struct {
    PhraseReader words; /* first, so that it stands for the whole */
    bool located;       /* the mistake has its file and line */
    const Node *fault;  /* where it is */
    const struct Dialect *dialect;
    Rulebook *book;
    const Node *root;
    const char *const *order_names;

    Binding binding;
    LIST(Local, 2 * MOST_OWN_VALUES) locals;
    LIST(WrittenDice, MOST_WRITTEN_DICE) dice; /* each is read once, for some take long */
    bool mentions_unit;
    LIST(const Node *, MOST_NESTING) within; /* the terms and procedures that are being written out */

    Step **tail; /* where the next step goes; null where there can be none */
    Step **head; /* of an order's steps, whose first throw is told with the order */
    BookOrder *order;
    const char *label; /* for a throw that has none */
    bool for_show;     /* these steps are only for the sheet */
    int steps;
    int64_t work;
} BookReader;

/* reader.c */

/* Notes a mistake at a node, unless there has been one. */
PRINTF_LIKE(3) void reader_fail(BookReader *reader, const Node *at, const char *format, ...);
/* Gives a mistake that has just been set its place. */
void reader_locate(BookReader *reader, const Node *at);

static inline bool reader_is_sound(const BookReader *reader)
{
    return !reader->words.failed;
}

/* Whether it was left out, or has nothing after its colon. */
bool part_is_empty(const Node *node);
/* The value of a key, or null. */
const Node *part_of(const Node *map, const char *key);
/* Each of these gives no entries if it is anything else, and that is a mistake unless it is empty. `keys` are those
 * that it may have, or null for any; `what` is "an order". */
Entries reader_map(BookReader *reader, const Node *map, const char *const *keys, const char *what);
/* Anything that is not a list is a list of one. */
Entries reader_list(BookReader *reader, const Node *list);
/* As `part_of`, but it is a mistake if it is not there. */
const Node *part_needed(BookReader *reader, const Node *map, const char *key, const char *example);

/* These give `usual` for what is left out. */
const char *reader_prose(BookReader *reader, const Node *node, const char *usual);
/* A few words that go into the engine's own sentences. */
const char *reader_words(BookReader *reader, const Node *node, const char *usual);
const char *reader_folded(BookReader *reader, const Node *node);
bool reader_flag(BookReader *reader, const Node *node, bool usual);
int reader_number(BookReader *reader, const Node *node, int least, int most, int usual);
int reader_choice(BookReader *reader, const Node *node, const char *const *names, const char *what, int usual);
/* A key as a name that phrases can use: folded, with `gap` between its words. It may not be one of `taken`. */
const char *reader_name(BookReader *reader, const Node *key, char gap, const char *const *taken);
/* "6", "1-2", "5+" or "3 or less". */
void reader_span(BookReader *reader, const Node *node, int *least, int *most);
int reader_event(BookReader *reader, const Node *at, const char *name, const char *title, bool blow);
/* Dice that are written out, in folded text that lasts. NO_PHRASE if that is not what it is; `why` may be null. */
PhraseId reader_dice(BookReader *reader, const char *text, Error *why);
int reader_tally(BookReader *reader, const Node *at, const char *name);

/* vocabulary.c */
extern const Vocabulary book_vocabulary;
/* Words that mean something in every phrase. */
extern const char *const reader_known_words[];

Binding binding_for(int unit, int target);
PhraseId reader_piece_phrase(BookReader *reader, Role role);
PhraseId reader_side_phrase(BookReader *reader, bool enemy);
PhraseId reader_local_phrase(BookReader *reader, Local local);
/* The value in hand with this name, which is added if it is new. */
Local reader_local(BookReader *reader, const Node *at, const char *name, Kind kind);
int reader_new_role(BookReader *reader, const Node *at);

/* phrases.c */

/* Any of these may be text, a list of cases or a look-up table. NO_PHRASE if it is left out. */
PhraseId reader_phrase(BookReader *reader, const Node *node, Kind kind);
PhraseId reader_any_phrase(BookReader *reader, const Node *node, Chart *chart);
/* One that comes to one of these names. */
PhraseId reader_naming(BookReader *reader, const Node *node, const char *const *names, const char *what);
/* One that is worked out where only these things are known. */
PhraseId reader_limited(BookReader *reader, const Node *node, Kind kind, int reads);
Wording reader_blanks(BookReader *reader, const Node *node);
/* The same for a step's text, unless its dialect has dealt with that. */
Wording reader_wording(BookReader *reader, const Node *node);
/* For dice of which the rules throw a handful. */
void reader_check_handful(BookReader *reader, const Node *at, PhraseId dice, DiceUse use);
/* Writes out a term, for the units that `binding` has. */
PhraseId reader_term_phrase(BookReader *reader, int term, Binding binding, Phrase subject);
void reader_declare_terms(BookReader *reader);
void reader_terms(BookReader *reader);
/* Notes that a term or a procedure is being written out. False if it already is. */
bool reader_enter(BookReader *reader, const Entry *named, const Node *at, const char *what);

/* traits.c */
void reader_declarations(BookReader *reader);
/* What is left of them once phrases can be read. */
void reader_units(BookReader *reader);

/* steps.c, nesting.c and throws.c */
Step *reader_add_step(BookReader *reader, Step step);
/* `skipped` is a key that the caller has dealt with, and may be null. */
Step *reader_steps(BookReader *reader, const Node *node, const char *skipped);
/* The same, linked up as a whole. */
Script reader_script(BookReader *reader, const Node *node, Binding binding, const char *label);
void reader_add_branch(BookReader *reader, Step *step, const char *name, PhraseId when, const Node *steps);
/* The unit that a key names, or else `unit`; NO_PHRASE if there is none here. */
PhraseId reader_piece(BookReader *reader, const Node *node);
/* The other of `unit` and `target`, or NO_PHRASE. */
PhraseId reader_other_party(BookReader *reader, PhraseId piece);
void reader_procedures(BookReader *reader);

extern const char *const reader_throw_keys[];
void reader_modifiers(BookReader *reader, const Node *list, Throwing *throwing);
void reader_throw(BookReader *reader, const Node *node);
/* A script of one throw, from a map that may have other keys too. */
Script reader_lone_throw(BookReader *reader, const Node *map, Binding binding, const char *label, const char *title);
PhraseId reader_throw_in_phrase(PhraseReader *words, PhraseId dice);

/* orders.c, turn.c and victory.c */
void reader_declare_orders(BookReader *reader);
void reader_orders(BookReader *reader);
/* A bit for each. */
uint32_t reader_order_names(BookReader *reader, const Node *list);
void reader_report(BookReader *reader, const Node *node, Deed deed);
void reader_turn(BookReader *reader);
void reader_victory(BookReader *reader);

/* compile.c. The tree must last as long as the arena. Null on failure. */
const Rulebook *rulebook_compile(Arena *arena, const char *name, const Node *root, Error *error);
