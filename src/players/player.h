/* The automatic players, and playing a game out with them. They see only the contract, and the cards. */
#pragma once

#include "players/search.h"

typedef enum { PLAYER_YOU, PLAYER_RANDOM, PLAYER_NOVICE, PLAYER_DRILL, PLAYER_SEARCH } Player;

/* Indexed by Player; ends with null. */
extern const char *const player_names[];
/* The same, to follow "played by". */
extern const char *const player_titles[];

typedef struct {
    Player at[SIDES];
    Effort effort; /* of any that search */
} Players;

#define BOTH_PLAYERS(player) (&(const Players){{player, player}})

/* A game's random numbers. Each player has its own, so that what one does cannot change the dice. */
typedef struct {
    Random dice, players[SIDES];
    Random battles; /* see players/battle.h */
} Streams;

Streams streams_of(uint64_t seed);

/* The order that an automatic player gives for `side`, which decides. Its general may first change his mind, in the
 * position. `reason` may be null. */
Order player_choose(const Players *players, int side, const Play *play, Random *random, Text *reason);

/* Before a step: lets each side make up its secrets. True once there is no more of that to do. */
bool players_conceal(const Player players[SIDES], const RuleSet *rules, const Settings *settings, State *state,
                     Random streams[SIDES]);

/* The order for the next step of a game that plays by itself, whoever decides. `log` may be null. */
Order player_next_order(const Play *play, int decider, const Players *players, Streams *streams, Log *log);

enum { MOST_STEPS = 1000000 };

/* Plays to the end with quick battles. False if the game has not ended in MOST_STEPS. `log` may be null. */
bool play_out(Play *play, const Players *players, Streams streams, Log *log);
/* The opening position or, if that is an empty board, the first at which anybody decides. It has no secrets. */
const State *player_first_sight(const RuleSet *rules, const Settings *settings, uint64_t seed, Arena *arena);
