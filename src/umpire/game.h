/* A game in progress. Each call that moves it plays on until a person is needed, and saves those steps together
 * before it returns. If it fails, the game is as it was, in memory and on disk. */
#pragma once

#include "store/format.h"
#include "store/store.h"

typedef enum { WAITING_ORDER, WAITING_BATTLE, WAITING_THROW, WAITING_NOTHING } Waiting;

typedef struct {
    Store *store;
    GameId id;
    Scenario scenario;
    json_t *step;    /* the latest, as saved */
    Arena *arena;    /* holds `now` and `cue` */
    Moment now;      /* when waiting for a throw, now.tape.wanted is the question */
    const char *cue; /* what that throw is for; may be empty */
    json_t *events;  /* what the last call brought about */
} Game;

/* Takes over the scenario, even if it fails. On failure there is nothing to close. */
bool game_start(Game *game, Store *store, Scenario *scenario, Seating seating, uint64_t seed, Error *error);
bool game_open(Game *game, Store *store, GameId id, Error *error);
void game_close(Game *game);

Waiting game_waiting(const Game *game);

/* Answers what the game is waiting for, as typed: an order, the faces of a throw, or nothing to have it thrown. */
bool game_answer(Game *game, const char *typed, Error *error);
/* Goes back to before a person's last order or edit. The dice go back too, so the same order meets the same throws. */
bool game_undo(Game *game, Error *error);
/* Goes back to the last throw that a person was asked for. */
bool game_undo_throw(Game *game, Error *error);
/* Changes the position by hand: "english.hex=Eu". Several changes, which are checked together, have ';' between. */
bool game_edit(Game *game, const char *changes, Error *error);
bool game_reseat(Game *game, Seating seating, Error *error);
/* Catches up with steps that another process has saved. */
bool game_refresh(Game *game, Error *error);

/* The events of the last `steps` steps, as a new array. */
json_t *game_history(const Game *game, int steps, Error *error);
