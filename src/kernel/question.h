/* What a rule wants to know from a throw or a card. Rules ask through kernel/dice.h; this is how the answers are
 * worked out from faces, and how a person's own faces are read. */
#pragma once

#include "base/name.h"
#include "kernel/throw.h"
#include "kernel/types.h"

typedef enum {
    ASK_AT_LEAST, /* is the total `need` or more? */
    ASK_AT_MOST,  /* is it `need` or less? */
    ASK_SUM,      /* what is it? */
    ASK_BAND,     /* how many of the `table` values is it above? */
    ASK_HIGHEST,  /* what is the highest face? */
    ASK_HITS,     /* how many dice show `need` or more? */
    ASK_LOWS,     /* how many show `need` or less? */
    ASK_SORT,     /* how many fall in each pile? `table` holds the pile of a 1, a 2 and so on */
    ASK_FACES,    /* which faces show, in any order? */
    ASK_MEASURE,  /* what does the player's own tape measure say: yes or no? `need` is the screen's answer */
    ASK_CARD,     /* which kind of card? `table` holds how many of each are left */
    ASK_CONTEST,  /* is total x table[0] above a rival's total x table[1], with ties thrown again? */
} QuestionKind;

extern const char *const question_kind_names[];

/* The answer to ASK_SORT is a number with one digit a pile, in base PILE_BASE. */
enum { MOST_PILES = 7, PILE_BITS = 4, PILE_BASE = 1 << PILE_BITS, MOST_SORTED = PILE_BASE - 1 };

/* The most faces that a die with symbols has. */
enum { MOST_SYMBOLS = 20 };

/* The answer to ASK_FACES has one digit a die, in base FACE_BASE, with the lowest face as its last digit. */
enum { MOST_READ = 4, FACE_BASE = 128 };

typedef struct {
    QuestionKind kind;
    int side; /* who throws; NO_SIDE for a throw that belongs to neither */
    const char *label;
    Throw dice;
    int need;
    const int *table;
    int table_size;
    const Name *cards;
    const char *again;   /* where these dice follow from a throw that has been made, why: "again, for the 1s" */
    bool tied;           /* it is the first throw of a contest that has just been tied */
    const Name *symbols; /* for ASK_SORT, what each face of a plain die shows, from 1; else null. Some may be alike. */
    bool secret;         /* only `side` is to learn the answer */
} Question;

/* A copy that outlasts the rule, on whose stack its tables may live. */
Question question_kept(Arena *arena, const Question *question);
/* Whether its label is in a list that ends with null. The list may be null. */
bool question_is_among(const Question *question, const char *const *labels);
/* What one die adds to the answer, for the questions that count or add up dice. */
int question_worth(const Question *question, int face);
/* How many faces are thrown at first. A card counts as one face, its kind, and so does a measurement: 1 for yes. */
int question_face_count(const Question *question);
/* Makes the throw, with any dice that are thrown again, or draws the card. Returns how many faces there are. */
int question_throw(const Question *question, Random *random, int *faces);
/* Throws and answers, when nobody wants to see the faces. */
int question_sample(const Question *question, Random *random);
/* Whether the faces could be thrown, though they may call for more. */
bool question_allows(const Question *question, const int *faces, int count);
/* Whether faces that it allows call for more and, if so, the next handful. */
bool question_goes_on(const Question *question, const int *faces, int count, Arena *arena, Question *next);
/* The dice of a formula as one term, which counts hits or keeps the highest if that is what is asked of a handful. */
struct Term question_term(const Question *question);
/* The faces added up, with the throw's bonus. */
int question_total(const Question *question, const int *faces);
/* Not for a contest, which has no faces of its own: outside kernel/enumerate.h it is asked as a series of sums. */
int question_answer(const Question *question, const int *faces);

/* Real ten-sided and percentile dice show their highest face as 0 or 00. `index` says which of the dice it is. */
int question_face_meant(const Question *question, int index, int typed);
/* Reads faces, or the name of a card, from folded text. `faces` has room for MOST_DICE. A symbol, or enough of its
 * start, is read as the first face that shows it; a number is always a face. */
bool question_read(const Question *question, const char *text, int *faces, Error *error);
/* What is wanted, in words: "d6 for supply, needing 2 or more". */
void question_write(const Question *question, Text *text);
/* For dice with symbols, which number is which: "1 and 2 are foot, 3 is horse, and 4 is flag". */
void question_write_symbols(const Question *question, Text *text);
