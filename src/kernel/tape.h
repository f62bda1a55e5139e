/* Dice that play back recorded throws, and record new ones.
 *
 * When the tape runs out, a throw for a side that has its own dice *stops* it: the question is kept, and the step runs
 * on to its end on throw-away values. The caller discards that position, asks the player, adds the answer and runs the
 * step again. So a rule never has to be written around a pause. */
#pragma once

#include "kernel/dice.h"
#include "kernel/spans.h"
#include "kernel/summary.h"

typedef struct {
    const char *label;
    const int *faces; /* a narrator gets them from thrown_faces_text, since there may be none */
    int count;
    SummaryKind summary; /* what a person gave in place of the faces, if they did */
    int figure;          /* and what it came to, or the bottom of its span */
    int top;             /* the top of that */
    bool typed;          /* a person threw it */
    /* The rest is filled in as the throw is played. */
    QuestionKind kind;
    int side;
    Throw dice;       /* its formula lasts only as long as the settings */
    int dice_count;   /* how many were thrown, even where a summary shows no faces */
    int total;        /* with the bonus; the least that a span allows, and 0 where another summary leaves it unknown */
    const char *card; /* its name, if a card was drawn */
    const Name *symbols; /* its question's, or null; their text lasts only as long as the settings */
    bool secret;         /* its question was */
} Thrown;

/* Who makes a side's throws: Sandtable; a person; or a person, but for the small ones. */
typedef enum { DICE_AUTO, DICE_OWN, DICE_MAIN } DiceChoice;

typedef struct {
    Dice dice;
    Arena *arena;
    VECTOR(Thrown) throws;
    int played;
    DiceChoice own[SIDES];
    const char *const *small; /* RuleSet.small_throws */
    /* A bit for each side whose secrets are kept from the people at the table. They make none of its secret throws, and
     * draw no secret card at all, since they would learn what the deck lacks. */
    unsigned unseen;
    bool stopped;
    Question wanted; /* once stopped */
    bool cut;        /* a recorded throw did not fit its question, so it and those after it were dropped */
    Random spare;
} Tape;

/* An empty tape, which throws for both sides from `random`. */
void tape_start(Tape *tape, Arena *arena, Random random);
/* Copies a throw onto the end. */
void tape_add(Tape *tape, const char *label, const int *faces, int count, bool typed);
void tape_add_summary(Tape *tape, const char *label, SummaryKind kind, int figure);
void tape_add_span(Tape *tape, const char *label, Span span);
/* Whether a person is asked. A throw for neither side is asked for if it would be for either. */
bool tape_asks(const DiceChoice own[SIDES], const char *const *small, const Question *question);
/* Reads a person's answer to the wanted throw from folded text, and adds it. */
bool tape_read_wanted(Tape *tape, const char *text, Error *error);
/* Makes the wanted throw on the player's behalf. */
void tape_throw_wanted(Tape *tape);
/* Ready to run the step again from its first throw. */
void tape_rewind(Tape *tape);
/* The faces of a played throw, with `gap` between them and `last` before the last: "2, 3 and 5", or "6 and 2, then 3"
 * if some were thrown again. Of a summary, only what the player said: "8 on 2 dice", "33 to 65". Dice with symbols
 * give those: "foot, flag and flag". */
const char *thrown_faces_text(Arena *arena, const Thrown *thrown, const char *gap, const char *last);
/* A played throw as the log shows it: "4", or "3 + 5" for several dice, with any bonus. A formula has its total
 * first: "11 (6, 2 and 5 on 3d6kh2)". */
const char *thrown_text(Arena *arena, const Thrown *thrown);
/* What a played throw came to, with so much added: "11", or "35 to 67" if only its span is known. */
const char *thrown_total_text(Arena *arena, const Thrown *thrown, int added);
