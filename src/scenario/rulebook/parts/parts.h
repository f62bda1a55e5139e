/* The parts of a rulebook that can be swapped whole, such as its way of activation. Each is a question, whose answers
 * are in rulebooks/parts. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/yaml/node.h"

typedef struct {
    const char *name, *title, *about;
    const Node *rules; /* what it puts in a rulebook */
} RuleAnswer;

typedef struct {
    const char *name, *question;
    const char *words; /* within a sentence: "what a beaten unit does" */
    const char *text;  /* its file */
    const Node *root;
    VECTOR(RuleAnswer) answers;
} RulePart;

typedef VECTOR(RulePart) RuleParts;

enum { GRAFT_DEPTH = 3 };

/* One named thing that is put into a rulebook, in place of any that it had, or is taken out. */
typedef struct {
    const char *path[GRAFT_DEPTH + 1]; /* ends with null */
    const Node *value;                 /* null to take it out */
    const char *lines;                 /* its name and value as they were written, with comments; may be null */
} Graft;

typedef VECTOR(Graft) Grafts;

/* A rulebook in its place, which may be a text or a game. */
typedef struct Host {
    Arena *arena;
    const Node *tree;
    bool in_a_game;
    /* How many ways there would be to play with these grafts: 0 for none, and more than 1 if there are variants. */
    int (*try)(struct Host *host, const RulePart *part, Grafts grafts, Error *error);
    const Node *cards; /* a game's, whose targets are not checked by trying; may be null */
} Host;

/* questions.c */

/* In the order of asking. */
RuleParts parts_all(Arena *arena);
/* The text of a rulebook that lacks only its answers. */
const char *parts_frame(void);
/* By its name as typed. Null on failure, as is the next. */
const RulePart *parts_find(Arena *arena, RuleParts parts, const char *typed, Error *error);
/* By its name or its title. */
const RuleAnswer *parts_find_answer(Arena *arena, const RulePart *part, const char *typed, Error *error);
/* The answer that a rulebook has, or has something very like; or null. */
const RuleAnswer *parts_present(Arena *arena, const RulePart *part, const Node *tree, bool *altered);
/* Every question with its answers. Given a host, also which is the present one, and why any other cannot be had. */
json_t *parts_json(Arena *arena, Host *host);

/* grafts.c */

/* What is at a path, or null. `tree` may be null. */
const Node *graft_find(const Node *tree, const char *const *path);
/* A copy of a tree with a value at a path or, given null, with none there and no map left empty. It is fit for
 * layout_revise. */
const Node *graft_put(Arena *arena, const Node *tree, const char *const *path, const Node *value);
const Node *grafts_apply(Arena *arena, const Node *tree, Grafts grafts);
/* Adds those that an answer has, whatever the rulebook. */
void grafts_of_answer(Arena *arena, const RulePart *part, const RuleAnswer *answer, Grafts *grafts);
/* Those that give the host an answer, if it can be played with them. */
bool grafts_plan(Host *host, const RulePart *part, const RuleAnswer *answer, Grafts *grafts, Error *error);
/* Adds those that take out whatever only the old part had a use for. */
void grafts_tidy(Host *host, const RulePart *part, Grafts *grafts);
/* Makes a mistake that was met on loading into a reason for a player. Always false. */
bool grafts_misfit(Error *error);

/* in_play.c */

/* As parts_json, for a position that waits for an order. `hindrance` is why nothing can be swapped just now, or null.
 */
json_t *parts_in_play_json(Arena *arena, const Scenario *played, const State *state, const char *hindrance);
/* Makes the scenario with another answer, and carries the position over to it. On failure there is nothing to free. */
bool parts_swap_in_play(const Scenario *played, const RulePart *part, const RuleAnswer *answer, Scenario *swapped,
                        State *state, Error *error);
