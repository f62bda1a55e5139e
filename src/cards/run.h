/* One play of a card: the host of its phrases and steps. For cards/ alone. */
#pragma once

#include "cards/card.h"
#include "scenario/cards/script.h"

typedef LIST(int16_t, MOST_LISTED_PIECES) PieceNumbers;

typedef struct {
    Scope scope; /* first, so that it stands for the whole */
    Play *play;
    const HouseCards *cards; /* these two stay as they were, though a change of setting brings others */
    const HouseCard *card;
    Due due;
    PieceFacts held[MOST_ROLES]; /* one that is lost, or is not in play, has no record and no strength */

    /* The rest is not needed for a condition. */
    StepRun steps;
    Arena scratch;
    Scene scene; /* the position's pieces; with no arena until they are needed, or once they are stale */
    struct {
        PieceNumbers pieces;
        int next;
    } loops[MOST_ROLES];
    struct {
        int16_t piece, row; /* the rows before that one found none */
    } picks[MOST_SHARED_PICKS + 1];
    CardCount *count;
    CardStory *story;    /* may be null */
    const Scene *titles; /* the pieces as they were, if there is a story */
    Text line;           /* what is being said of one step */
    bool muted;          /* in an outline, its own words have said it */
    int throws_told;
    bool changed; /* the position has, */
    bool by_kit;  /* and by the rules' own hand, so that a turn may have ended */
} CardRun;

/* facts.c */

/* Enough for working out phrases. */
void run_begin(CardRun *run, Play *play, Due due);
void run_take_up(CardRun *run, int role, int number);
/* After any change to the position. */
void run_refresh(CardRun *run);
/* The piece that a phrase names, or null if it is left out. */
const PieceFacts *run_piece(const CardRun *run, PhraseId piece);
const Scene *run_scene(CardRun *run);
/* Whose an entry's pieces or reinforcements are; NO_SIDE for either's. */
int run_side_for(const CardRun *run, const CardEntry *entry);

static inline const CardEntry *run_entry(const CardRun *run, const Step *step)
{
    return &run->cards->entries.at[step->rule];
}

static inline void run_refresh_by_kit(CardRun *run)
{
    run->by_kit = true;
    run_refresh(run);
}

/* story.c */

static inline bool run_is_told_in_full(const CardRun *run)
{
    return run->story && run->story->tape;
}

void story_begin(CardRun *run);
void story_end(CardRun *run);
/* Ends the line, and begins another with these words of the player's. */
void story_open_step(CardRun *run, const char *text);
/* Adds a sentence about what has happened. */
#define run_say(run, ...) ((run)->story ? story_add(run, arena_format(&(run)->scratch, __VA_ARGS__)) : (void)0)
void story_add(CardRun *run, const char *sentence);
const char *story_title(CardRun *run, const PieceFacts *piece);
/* Says what the next throw is for. Null if nobody will ask. */
Text *story_cue(CardRun *run, Text *cue, int piece);
void story_tell_throw(CardRun *run, const Step *step, const Toss *toss);
/* Counts a change that cannot be made, and says why. */
void run_refuse(CardRun *run, const char *why);

/* picks.c */
bool run_next_piece(CardRun *run, const Step *loop, bool again);

/* units.c: what is done to a piece through its rule set's PieceKit, and the cards' own markers */
void run_harm(CardRun *run, const PieceFacts *piece, int amount);
/* Returns whether it went the whole way. */
bool run_retreat(CardRun *run, const Step *step);
void run_rest(CardRun *run, const Step *step);
void run_mark(CardRun *run, const Step *step);
void run_arrive(CardRun *run, const Step *step);

/* changes.c */

/* To a setting or, with or without a piece, to the position. */
typedef struct {
    Effect effect;
    Name what;
    int piece;
    const char *set; /* or else empty, to add */
    int tenths;
} Alteration;

/* The value that it is to, as it stands. */
Found run_find(CardRun *run, const Alteration *change);
/* A number that the rules will not have goes as far towards it as they allow. False if it is refused. */
bool run_alter(CardRun *run, const Alteration *change);

/* timers.c */

/* A step that changes a setting, a field or a tally, perhaps for a time. */
void run_change(CardRun *run, const Step *step);
/* The timer of this kind that the card has, which is added if it is new; or null if there is no room. A marker's or a
 * missed turn's may be any card's. */
Timer *run_timer(CardRun *run, TimerKind kind, int piece, const char *what);
/* Sets it to the step's time, and says so. */
void run_wind(CardRun *run, Timer *timer, const Step *step);
void run_drop_timer(CardRun *run, TimerKind kind, int piece, const char *what);
/* Ends whatever has run out. */
void run_upkeep(CardRun *run);
