/* What is thrown. As a rule it is a handful of like dice, as a rulebook writes it: d6, 2d6, d6+1, d%, 2d{2,3,3,4,4,5}.
 * A player may put any other dice notation in its place, such as 4d6kh3, and that is a *formula*. A formula has only a
 * total, so rules that look at each die must refuse one, with throw_check_single. But where they only count hits or
 * take the highest, one die that is thrown again will do: throw_check_repeatable lets it through. */
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "base/text.h"

enum { MOST_DICE = 200, MOST_FACES = 100, MOST_MARKED_FACES = 20 };

typedef struct Formula Formula;

typedef struct {
    int16_t count; /* 0 for a formula, which keeps it off the quick ways of throwing; but see throw_of */
    int16_t faces; /* 0 for a formula whose dice are not all alike */
    int16_t bonus; /* added to the total */
    bool marked;   /* the faces are not simply 1, 2, 3... */
    int8_t marks[MOST_MARKED_FACES]; /* ...but these */
    const Formula *formula;          /* null for plain dice */
} Throw;

#define PLAIN_DICE(how_many, sides) (&(const Throw){.count = (how_many), .faces = (sides)})

/* Two d6, read as tens and units, are one die of 36 faces. That is too many to list, and throw_face knows them. */
#define D66 ((Throw){.count = 1, .faces = 36, .marked = true})

static inline bool throw_is_d66(const Throw *dice)
{
    return dice->marked && dice->faces > MOST_MARKED_FACES;
}

/* The same die, but so many of them. If it is a formula, they are only for dice_hits and dice_highest. */
static inline Throw throw_of(const Throw *die, int count)
{
    Throw dice = *die;
    dice.count = (int16_t)count;
    return dice;
}

/* What is written on a face. Faces count from 0. */
static inline int throw_face(const Throw *dice, int index)
{
    return !dice->marked ? index + 1 : throw_is_d66(dice) ? 10 * (index / 6 + 1) + index % 6 + 1 : dice->marks[index];
}

static inline int throw_one(const Throw *dice, Random *random)
{
    return throw_face(dice, random_below(random, dice->faces));
}

/* The same as throw_total, which keeps only the commonest case inline. */
int throw_handful(const Throw *dice, Random *random);

static inline int throw_total(const Throw *dice, Random *random)
{
    if (dice->count == 1)
        return dice->bonus + throw_one(dice, random);
    /* A copy, so that the caller's can stay in a register. */
    Random copy = *random;
    int total = throw_handful(dice, &copy);
    *random = copy;
    return total;
}

bool throw_has_face(const Throw *dice, int face);

static inline int throw_lowest_face(const Throw *dice)
{
    int lowest = throw_face(dice, 0);
    for (int i = 1; dice->marked && i < dice->faces; i++)
        lowest = lesser(lowest, throw_face(dice, i));
    return lowest;
}

static inline int throw_highest_face(const Throw *dice)
{
    int highest = throw_face(dice, dice->faces - 1);
    for (int i = 0; dice->marked && i < dice->faces; i++)
        highest = greater(highest, throw_face(dice, i));
    return highest;
}

/* How many dice are picked up at first, and what each is, from 0. Only the faces of that are of any use. */
int throw_dice_count(const Throw *dice);
const Throw *throw_die(const Throw *dice, int index);

/* The least and the most that a formula can come to. */
int formula_least(const Formula *formula);
int formula_most(const Formula *formula);

/* The least and the greatest total. */
static inline int throw_least(const Throw *dice)
{
    return dice->formula ? formula_least(dice->formula) : dice->count * throw_lowest_face(dice) + dice->bonus;
}

static inline int throw_most(const Throw *dice)
{
    return dice->formula ? formula_most(dice->formula) : dice->count * throw_highest_face(dice) + dice->bonus;
}

/* The mean total, times 100. */
int throw_mean_hundredths(const Throw *dice);

/* For a setting that names one die, of which the rules throw many. */
bool throw_check_single(const Throw *die, Error *error);
/* The same, but it may be thrown again, or explode. */
bool throw_check_repeatable(const Throw *die, Error *error);

/* Reads folded text. A formula goes into the arena. */
bool throw_read(Arena *arena, const char *text, Throw *dice, Error *error);
/* The same for a die that is thrown for hits, and so may be "d6 reroll misses". */
bool throw_read_hitting(Arena *arena, const char *text, Throw *die, Error *error);
const char *throw_text(Arena *arena, const Throw *dice);
/* That text for a sentence: as it is, but for one marked die, which is "a die marked 2, 3, 3, 4, 4, 5". */
const char *throw_in_prose(Arena *arena, const char *text);
