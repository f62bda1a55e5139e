/* Orders, and their one text form: a verb and its arguments, as in "march 0311". The terminal, saved games and tests
 * all use it. A rule set lists its verbs; reading and writing them is done here. */
#pragma once

#include "kernel/field.h"

enum { MOST_ARGUMENTS = 3, MOST_ORDERS = 1024, NO_VERB = -1 };

typedef struct {
    int verb;                      /* its place in the rule set's table */
    int arguments[MOST_ARGUMENTS]; /* 0 where unused */
    /* Written "roughly move ...": the player is going by their own table. A rule set that measures then refuses no move
     * for its length, and lets a doubtful range or arc through to dice_within. Others take no notice. */
    bool rough;
} Order;

/* Given to `apply` for a step that nobody decides. Its text form is empty. */
#define NO_ORDER ((Order){.verb = NO_VERB})

typedef struct {
    Field field;      /* of an integer type; its name ("HEX") is shown in help */
    const char *lead; /* a word written before it, which may be left out when typing: "at" */
    bool optional;    /* left out altogether when it is FIELD_WORD; a number that follows it needs a lead */
} Argument;

/* A table of these ends with {0}. */
typedef struct {
    const char *name;
    const char *help;
    Argument arguments[MOST_ARGUMENTS];
    bool implied; /* its arguments may be typed without it */
    /* How the log tells it, where its text form will not do: "turn # by # {point|points} to port". Each # is the next
     * argument, and any others follow after their leads. A choice of words agrees with the number before it. */
    const char *words;
    /* What its button says in place of its name. It, or what it returns, may be null. */
    const char *(*called)(const Settings *settings, Order order);
    bool automatic;   /* the rules give it, and no player can */
    bool foggy;       /* it is only for games in which RuleSet.has_fog */
    bool preliminary; /* it is given while a campaign's battle is pending, and does not settle it */
    /* Whether these settings have any use for it. May be null. */
    bool (*is_in_use)(const Settings *settings);
} Verb;

bool order_equal(Order a, Order b);
/* Reads folded text. This checks the form alone: whether the order is legal is for the rule set to say. */
bool order_read(const Verb *verbs, const Settings *settings, const char *text, Order *order, Error *error);
const char *order_text(Arena *arena, const Verb *verbs, const Settings *settings, Order order);
/* The first word on an order's button. */
const char *order_verb_called(const Verb *verbs, const Settings *settings, Order order);
/* How a verb is used: "march HEX". */
const char *verb_usage(Arena *arena, const Verb *verb);
