/* A game with its house-rule cards, as the automatic players and the lab play it. The umpire makes each step through
 * the same code. A game that has none goes straight to its rules. */
#pragma once

#include "base/parcel.h"
#include "cards/house.h"

/* How one card has fared. */
typedef struct {
    int64_t plays;
    int64_t limited; /* its changes that stopped at a limit */
    int64_t refused; /* those that could not be made at all */
    char why[160];   /* of the first that was refused */
} CardCount;

/* One with no cards needs only its first three members. */
typedef struct {
    const RuleSet *rules;
    const Settings *settings; /* in force: a card may change them */
    State *state;
    const Scenario *scenario; /* likewise; null if there are no cards */
    CardCount *counts;        /* added to, by card, with those of its battles after its own; may be null */
    Scenario own;             /* what `scenario` points at, if a card has made one that nothing else keeps */
    bool listed;              /* `pieces` is up to date */
    House house;
    PieceList pieces;
} Play;

/* `house` is null for a game at its opening. The state is played on where it is. */
Play play_new(const Scenario *scenario, State *state, const House *house);
/* Readies one for play_reset, with room for a state. */
void play_begin(Play *play, State *room);
/* Takes a game back to where another stands, which must outlast it. Each keeps its own room for a state. */
void play_reset(Play *play, const Play *from);
void play_end(Play *play);
/* The same game as the side that decides knows it, to be reset from and never played on or ended. It lasts as long as
 * the other and the arena. */
Play play_known_to_decider(const Play *play, Arena *arena);

/* To a member of a crew, and there. The scenario that comes with it is to be given back: see scenario/sending.h. */
void play_send(Parcel *parcel, const Play *play);
const Scenario *play_receive(Parcel *parcel, Arena *arena, Play *play);

/* moments.c. The parts of play_order, for whoever must see each card. */

/* Adds the cards that come just before a legal order, which it then holds. False if there are none. */
bool play_hold(Play *play, Order order);
/* Whether the order that is held could still be carried out. */
bool play_may_go_on(const Play *play);
/* Once the cards have been played: lets go of it, and says the same. */
bool play_release(Play *play);
/* Makes the order's step, and adds the cards that it brings on. Returns who decides. */
int play_apply(Play *play, Order order, Dice *dice, Log *log);
/* The same, with the cards for any battle that it settles. */
int play_carry_out(Play *play, Order order, Dice *dice, Log *log);

/* The pieces as they stand; and one of them, or null. */
const PieceList *play_pieces(Play *play);
const PieceFacts *play_piece(Play *play, int number);
/* Adds the cards for those pieces that a card has destroyed. */
void play_notice_losses(Play *play, const PieceList *before);

/* For the two below. */
int play_order_with_cards(Play *play, Order order, Dice *dice, Log *log);
int play_due_cards(Play *play, Dice *dice, Log *log);

/* Makes one step with a legal order, unless a card forestalls it. Cards may fall due, so play_cards comes next. Returns
 * who decides. */
static inline int play_order(Play *play, Order order, Dice *dice, Log *log)
{
    return play->scenario ? play_order_with_cards(play, order, dice, log)
                          : play->rules->apply(play->settings, play->state, order, dice, log);
}

/* Plays whatever is due after a step, or at the opening. `decider` is who decided before, and it returns who does now.
 */
static inline int play_cards(Play *play, int decider, Dice *dice, Log *log)
{
    return play->scenario && (play->house.due.count > 0 || decider == DECIDER_BATTLE) ? play_due_cards(play, dice, log)
                                                                                      : decider;
}
