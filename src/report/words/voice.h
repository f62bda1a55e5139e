/* The third stage of a report: words. A Voice writes sentences, remembers what it has said so as to vary it, and notes
 * beside each sentence the facts that it tells, and in which words. */
#pragma once

#include "report/plot/plot.h"

/* How a fact stands to the run of the story. */
typedef enum {
    TIMING_NEXT,   /* it came after all that has been told so far */
    TIMING_BEFORE, /* the sentence looks back to it */
    TIMING_DURING, /* the sentence sums up a stretch of play, in which it fell */
} Timing;

/* The phrases that tell a fact. Each is null unless the sentence has it. */
typedef struct {
    const Fact *fact;
    Timing timing;
    const char *who, *whom, *side, *did, *where, *when;
} Claim;

typedef struct Sentence {
    const char *text;
    const Chronicle *chronicle;
    VECTOR(Claim) claims;
} Sentence;

typedef VECTOR(Sentence) Sentences;

typedef struct {
    int paragraph, sentence; /* in which it was last named, from 1 */
    bool plural;             /* as it was then worded */
    bool lost;               /* it was then counted as a whole unit, as one that is lost is */
    const char *phrase;
} Mention;

typedef struct {
    Arena *arena;
    const Chronicle *chronicle;
    Account account;
    int lean; /* which of several wordings it begins with, so that games differ */
    VECTOR(NamedCount) uses;
    Mention *mentions; /* by actor */
    int paragraph, sentence;
    Sentences done; /* in this paragraph */

    /* The sentence in hand. */
    Text text;
    Sentence open;
    Timing timing;
    bool plural, feminine; /* of its subject */
    bool sided;            /* it has said whose somebody is */
    int side;              /* that the clause has named, or NO_SIDE */
    const Actor *opposed;  /* the last piece that it has named, whose enemy needs no side; or null */
    bool elided;           /* the next subject is that of the clause before, and goes unsaid */
    bool counting;         /* a whole unit is lost, so it is "a unit of archers", and not just "archers" */
    bool further;          /* units that are only counted are besides some that have been named */
    const Actor *struck;   /* the target of its clash, if it was the last to be named; else null */
    int clauses;

    /* The run of the story. */
    const Beat *last;  /* in this paragraph; may be null */
    int turn;          /* of the last thing told */
    bool linked;       /* the last sentence was set against the one before */
    bool one_turn;     /* the heading names the only turn that there is */
    bool dated;        /* the reader knows which turn it is */
    const char *where; /* the last place named in this paragraph; may be null */
    int placed;        /* the sentence that last named it, or went by it */
    int wing;
} Voice;

Voice voice_new(Arena *arena, const Chronicle *chronicle, Account account);
/* Each of "this|that|the other" in turn. */
const char *voice_pick(Voice *voice, const char *choices);
/* How often this has been asked of a phrase before. */
int voice_count(Voice *voice, const char *phrase);
/* The note of how a fact is told in the sentence in hand. It lasts until the next is asked for. */
Claim *voice_claim(Voice *voice, const Fact *fact);
/* Ends the sentence in hand, if there is one. */
void voice_stop(Voice *voice);
/* Ends the paragraph, and gives its sentences. */
Sentences voice_paragraph(Voice *voice);

/* blanks.c: adds to the sentence one of these wordings, with its blanks filled in from a fact. */
void voice_say(Voice *voice, const Fact *fact, const char *choices);
/* The same, for the words that say what was done. */
void voice_tell(Voice *voice, const Fact *fact, const char *choices);
/* The same as voice_say, with a count in place of its amount. */
void voice_say_count(Voice *voice, const Fact *fact, int count, const char *choices);

/* mentions.c */

/* What to call a piece just here. If it is `counted`, it is "a unit of English archers", and not "English archers". */
const char *mention_actor(Voice *voice, const Actor *actor, bool counted);
const char *mention_side(Voice *voice, int side);
/* Names the `who` of each, and adds that to the sentence. */
void mention_all(Voice *voice, Facts facts);
/* "on the English left" */
const char *mention_wing(const Voice *voice, int wing);
/* "on day 4" */
const char *mention_turn(const Voice *voice, int turn);

/* times.c. Once a turn has been named, whatever falls in another must say so. Null if nothing need be said. */
const char *time_of_beat(Voice *voice, const Beat *beat);

/* links.c: how a sentence follows from the one before. */

/* Begins the sentence, or the clause, for a beat. Returns whether it has said where. */
bool link_beat(Voice *voice, const Beat *beat);
/* Goes on from a clash to what then befell its target, if the sentence can. */
bool link_onto_clash(Voice *voice, const Beat *beat);
/* Whether the reader is there already. Either way, they are after this. */
bool link_is_there(Voice *voice, const char *where);
/* Adds where a fact happened, unless that would be wearisome. */
void link_place(Voice *voice, const Fact *fact);

/* clashes.c */
void word_clash(Voice *voice, const Beat *beat);
void word_fate(Voice *voice, const Beat *beat);
void word_exchange(Voice *voice, const Beat *beat);
void word_trend(Voice *voice, const Beat *beat);
void word_toll(Voice *voice, const Beat *beat);

/* marches.c */
void word_advance(Voice *voice, const Beat *beat);
void word_march(Voice *voice, const Beat *beat);
void word_arrival(Voice *voice, const Beat *beat);
void word_capture(Voice *voice, const Beat *beat);

/* engagements.c */
void word_battle(Voice *voice, const Beat *beat);
void word_sequel(Voice *voice, const Beat *beat);
/* The beginning and the end of a battle's own section. */
void word_meeting(Voice *voice, const Fact *fact);
void word_outcome(Voice *voice, const Fact *fact);

/* passages.c */
void word_beat(Voice *voice, const Beat *beat);
void word_standing(Voice *voice, const Fact *sum, const char *lead);
const char *word_title(Voice *voice, const Phase *phase);

/* opening.c and ending.c */
void word_opening(Voice *voice);
void word_ending(Voice *voice, const Plot *plot);
