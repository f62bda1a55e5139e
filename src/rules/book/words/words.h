/* A rulebook in English: its log, its scene and its sheet, all from the phrases and steps that it plays by. */
#pragma once

#include "rules/book/engine.h"
#include "wargame/telling.h"

/* narrate.c */

/* How a unit is named in a blank. */
typedef enum { BY_TAG, BY_TITLE, BY_TYPE } Naming;

/* A rulebook's own text, with its blanks filled in from what is in hand. */
const char *book_wording(Arena *arena, Context *context, Wording wording, Naming naming);
/* What a type, a kind of ground or a choice is called. It lasts as long as the settings. */
const char *book_name_of(Context *context, PhraseId id);
/* Why the unit in hand cannot have an order. */
const char *book_refusal(Arena *arena, Context *context, const BookOrder *order, const Requirement *need);
const char *book_title(Arena *arena, const Settings *rules, const State *state, const Unit *unit);
/* The faces of all an event's throws. */
const char *book_faces_text(const Telling *tell);

/* An event's detail. Its words are made only if somebody wants them. */
typedef struct Account Account;
typedef void Teller(const Telling *tell, const Account *account);

struct Account {
    Action *action;
    Teller *teller;
    const Step *step;
    const Toss *toss;
    const Unit *victim;
    const char *words;
};

/* Reports an event. `account` is the rest of an Account, in round brackets. */
#define book_tell(action, account, ...) \
    log_event((action)->log, __VA_ARGS__, .detail = &(const Account){action, BOOK_UNBRACKETED account})
#define BOOK_UNBRACKETED(...) __VA_ARGS__

void book_narrate(const Telling *tell);
void tell_diced_unit(const Telling *tell);
Teller tell_plainly, tell_heading, tell_leader, tell_card, tell_played, tell_move, tell_on_the_spot, tell_attack,
    tell_cue, tell_throw, tell_harm, tell_destroyed, tell_change, tell_side_change, tell_shift, tell_trapped,
    tell_turn_to, tell_choice, tell_remark;

/* english.c: phrases as a rulebook would put them, with each setting as its value */

struct Author {
    Context context;
    Sheet *sheet;
    const Voice *voice; /* null for a rulebook's */
    bool brief;         /* for a button */
    bool of_side;       /* "it" is a side, since there is no unit */
};

void book_author(Author *author, const Settings *rules, Sheet *sheet);
/* Whether it depends on nothing but the settings. */
bool book_is_fixed(const Author *author, PhraseId id);
/* Whether it is fixed, at nought or no. */
bool book_is_nil(const Author *author, PhraseId id);
/* "is" or "are", to follow a noun. */
const char *book_is(const char *noun);
/* A rulebook's own text, with its blanks in words. */
const char *book_wording_in_general(Author *author, Wording wording);
const char *book_trait_label(Arena *arena, const Trait *trait);
/* What is said of one that has a flag, or lacks it: "gives cover", "does not give cover". */
const char *book_says(Arena *arena, const char *says, bool denied);

/* sheet.c, tables.c and kit.c */
void book_sheet(const Settings *rules, Sheet *sheet);
void book_brief(const Settings *rules, Sheet *sheet);
void book_write_types(Author *author);
void book_write_terrain(Author *author);
void book_write_terms(Author *author);
/* A trait's value, in the record that has it. */
const char *book_trait_text(Arena *arena, const Settings *rules, const Trait *trait, const void *owner);
void book_kit(const Settings *rules, Kit *kit);

/* scene.c and describe.c */
/* For the unit in hand. */
Ranks book_ranks(Context *context);
void book_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene);
void book_scene(const Settings *rules, const State *state, Scene *scene);
void book_explain(Survey *survey, SceneOrder *offer, Arena *arena);
bool book_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);
