/* Where rules get every throw and card.
 *
 * Ask the real question ("at least 4?"), not for faces: the odds are worked out by running the rule once for each
 * possible answer. Make one throw a statement, since C does not fix the order within one, and put a bound on every
 * loop of throws. Each call names the side that throws, and has a label: a string constant that a player will see.
 *
 * A Dice is one of three kinds. Seeded dice are made here, and answer inline. The others are kernel/tape.h, for
 * throws that are recorded or typed in, and kernel/enumerate.h, for odds. Seeded dice and a tape that start from the
 * same Random throw the same faces. */
#pragma once

#include "kernel/question.h"

typedef struct Dice Dice;

struct Dice {
    Random random;
    int (*answer)(Dice *dice, const Question *question); /* null for seeded dice */
    bool needs_no_faces;                                 /* answers a contest whole, not throw by throw */
    bool measures; /* a player with a tape measure settles what is too close to call */
};

static inline Dice dice_seeded(Random random)
{
    return (Dice){.random = random};
}

static inline int dice_ask(Dice *dice, const Question *question)
{
    return dice->answer ? dice->answer(dice, question) : question_sample(question, &dice->random);
}

static inline int dice_sum(Dice *dice, int side, const char *label, const Throw *what)
{
    if (!dice->answer)
        return throw_total(what, &dice->random);
    return dice->answer(dice, &(Question){ASK_SUM, side, label, *what});
}

static inline bool dice_at_least(Dice *dice, int side, const char *label, const Throw *what, int need)
{
    if (!dice->answer)
        return throw_total(what, &dice->random) >= need;
    return dice->answer(dice, &(Question){ASK_AT_LEAST, side, label, *what, need});
}

/* The same, where only `side` is to see the throw if it is `secret`. So is the event that owns it. */
static inline bool dice_privately(Dice *dice, int side, const char *label, const Throw *what, int need, bool secret)
{
    if (!dice->answer)
        return throw_total(what, &dice->random) >= need;
    return dice->answer(dice, &(Question){ASK_AT_LEAST, side, label, *what, need, .secret = secret});
}

static inline bool dice_at_most(Dice *dice, int side, const char *label, const Throw *what, int need)
{
    if (!dice->answer)
        return throw_total(what, &dice->random) <= need;
    return dice->answer(dice, &(Question){ASK_AT_MOST, side, label, *what, need});
}

/* One of `count` things, from 0, on a die with that many faces. Nothing is thrown for a choice of one. */
static inline int dice_pick(Dice *dice, int side, const char *label, int count)
{
    return count > 1 ? dice_sum(dice, side, label, PLAIN_DICE(1, (int16_t)count)) - 1 : 0;
}

/* The band of a table: 0 for a total up to tops[0], 1 for one up to tops[1], and `count` for one above them all. */
static inline int dice_band(Dice *dice, int side, const char *label, const Throw *what, const int *tops, int count)
{
    return dice_ask(dice, &(Question){ASK_BAND, side, label, *what, .table = tops, .table_size = count});
}

/* The highest face. The throw's bonus plays no part. */
static inline int dice_highest(Dice *dice, int side, const char *label, const Throw *what)
{
    return dice_ask(dice, &(Question){ASK_HIGHEST, side, label, *what});
}

/* How many dice show `need` or more. The throw's bonus plays no part. */
static inline int dice_hits(Dice *dice, int side, const char *label, const Throw *what, int need)
{
    return dice_ask(dice, &(Question){ASK_HITS, side, label, *what, need});
}

/* How many dice show `need` or less. The throw's bonus plays no part. */
static inline int dice_lows(Dice *dice, int side, const char *label, const Throw *what, int need)
{
    return dice_ask(dice, &(Question){ASK_LOWS, side, label, *what, need});
}

static inline void dice_ask_piles(Dice *dice, const Question *question, int counts[MOST_PILES])
{
    int answer = dice_ask(dice, question);
    for (int pile = 0; pile < MOST_PILES; pile++, answer /= PILE_BASE)
        counts[pile] = answer % PILE_BASE;
}

/* Sorts up to MOST_SORTED dice into MOST_PILES piles, and counts each. A 1 goes to piles[0], a 2 to piles[1], and
 * anything beyond the `faces` that are listed goes with the last. */
static inline void dice_sort(Dice *dice, int side, const char *label, const Throw *what, const int *piles, int faces,
                             int counts[MOST_PILES])
{
    dice_ask_piles(dice, &(Question){ASK_SORT, side, label, *what, .table = piles, .table_size = faces}, counts);
}

/* The same for plain dice with up to MOST_SYMBOLS faces, on which a 1 shows symbols[0] and so on. Both arrays have an
 * entry for each of what->faces, and faces that show the same symbol go to the same pile. The arrays may be on the
 * stack, but the names' text must last as long as the settings. */
static inline void dice_sort_symbols(Dice *dice, int side, const char *label, const Throw *what, const int *piles,
                                     const Name *symbols, int counts[MOST_PILES])
{
    dice_ask_piles(
        dice, &(Question){ASK_SORT, side, label, *what, .table = piles, .table_size = what->faces, .symbols = symbols},
        counts);
}

/* The faces of up to MOST_READ dice, lowest first, for a rule that turns on doubles. The bonus plays no part. */
static inline void dice_faces(Dice *dice, int side, const char *label, const Throw *what, int *faces)
{
    int answer = dice_ask(dice, &(Question){ASK_FACES, side, label, *what});
    for (int i = 0; i < what->count; i++, answer /= FACE_BASE)
        faces[i] = answer % FACE_BASE;
}

/* Whether a range or an angle is at most `limit`. Figures are never quite where the screen has them, so at a real table
 * the player is asked when the screen's `value` is within `doubt` of it. The step's cue gives the question its words.
 */
static inline bool dice_within(Dice *dice, const char *label, int value, int limit, int doubt)
{
    if (!dice->measures || value < limit - doubt || value > limit + doubt)
        return value <= limit;
    return dice->answer(dice, &(Question){ASK_MEASURE, NO_SIDE, label, .need = value <= limit});
}

/* Draws from a deck that has left[kind] of each kind of card, and at least one card. A deck has no order, so nobody
 * can read ahead. The caller takes the card out. */
static inline int dice_card(Dice *dice, int side, const char *label, const int *left, const Name *names, int kinds)
{
    return dice_ask(dice, &(Question){ASK_CARD, side, label, .table = left, .table_size = kinds, .cards = names});
}

/* The same, where only `side` is to see the card. The event that owns it is kept from the other side too. */
static inline int dice_secret_card(Dice *dice, int side, const char *label, const int *left, const Name *names,
                                   int kinds)
{
    return dice_ask(
        dice, &(Question){ASK_CARD, side, label, .table = left, .table_size = kinds, .cards = names, .secret = true});
}

/* Whether `side` beats the other when each throws and multiplies by its weight, `side` first. Ties are thrown again.
 * Where nothing but a tie is possible, `side` has not won. */
bool dice_contest(Dice *dice, int side, const char *label, const Throw *what, int weight, int rival_weight);
