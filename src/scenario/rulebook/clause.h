/* The things that one step may say, each under its own key. */
#pragma once

#include "scenario/rulebook/reader.h"

/* A step in the making, with the key that says what it does. */
typedef struct {
    BookReader *reader;
    const Node *map, *value;
    bool first; /* of the map's steps, and so the one that has its text */
} Clause;

typedef struct {
    const char *key;
    void (*read)(const Clause *at);
    const char *const *parts; /* the other keys that go with it; may be null */
    bool bare;                /* it may be written as the one word */
} StepWord;

/* Rulebooks and cards have most of their steps in common, and each has some of its own. */
typedef struct Dialect {
    const StepWord *words;   /* ends with {0} */
    const char *const *keys; /* those that any step may have, besides its conditions */
    /* Reads all of a step but its conditions. */
    void (*read_actions)(BookReader *reader, const Node *map, bool may_be_empty);
    bool is_card; /* so it deals with a step's text itself, and an amount goes by the name of its dice */
} Dialect;

/* steps.c */
extern const Dialect rulebook_dialect;
/* What a key of a step does, or null if it only goes with another. */
const StepWord *clause_word(const BookReader *reader, const Node *map, const char *key);
void clause_dice(const Clause *at);
void clause_steps(const Clause *at);

/* effects.c */
Step clause_begin(const Clause *at, StepKind kind, bool needs_unit);
int clause_event(const Clause *at, const char *name, const char *title);
/* Adds the step's text as a step of its own, if this clause is the one that has it. */
void clause_tell(const Clause *at);
/* For a step at which play may stop for an answer. */
void reader_add_question(BookReader *reader, Step *step);

void clause_lose(const Clause *at);
void clause_regain(const Clause *at);
void clause_mark(const Clause *at);
void clause_clear(const Clause *at);
void clause_change(const Clause *at);
void clause_score(const Clause *at);
void clause_retreat(const Clause *at);
void clause_follow_up(const Clause *at);
void clause_turn_to_face(const Clause *at);
void clause_remove(const Clause *at);
void clause_end_turn(const Clause *at);
void clause_stop(const Clause *at);
void clause_count(const Clause *at);

/* nesting.c */
void clause_let(const Clause *at);
void clause_choose(const Clause *at);
void clause_each(const Clause *at);
void clause_do(const Clause *at);
