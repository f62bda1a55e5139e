/* A game in progress. Each call that moves it plays on until a person is needed, and saves those steps together
 * before it returns. If it fails, the game is as it was, in memory and on disk. */
#pragma once

#include "store/store.h"
#include "umpire/save/format.h"

enum { LONGEST_GAME_NAME = 200 }; /* in bytes */

typedef enum { WAITING_ORDER, WAITING_BATTLE, WAITING_THROW, WAITING_CARD, WAITING_NOTHING } Waiting;

typedef struct {
    Store *store;
    GameId id;
    Scenario whole; /* with the settings in force; any call that moves the game may replace it */
    Scenario
        scenario;   /* what now.state is played under: the same or, while one is on the screen, that for its battles */
    json_t *step;   /* the latest, as saved */
    Arena *arena;   /* holds `now` and `cue` */
    Moment now;     /* when waiting for a throw, now.tape.wanted is the question */
    Cue cue;        /* what that throw is for */
    json_t *events; /* what the last call brought about */
    json_t *steps;  /* the records that it saved */
    bool read_only;
    Thinking *thinking; /* may be null, and may be set at any time */
} Game;

/* Takes over the scenario, even if it fails. On failure there is nothing to close. `note` is the umpire's words for the
 * head of the log; it and `thinking` may be null. */
bool game_start(Game *game, Store *store, Scenario *scenario, Seating seating, uint64_t seed, const char *note,
                Thinking *thinking, Error *error);
bool game_open(Game *game, Store *store, GameId id, Error *error);
/* Opens any step, for a look: `events` are that step's, and nothing is played or saved, then or later. */
bool game_open_at(Game *game, Store *store, GameId id, int revision, Error *error);
void game_close(Game *game);

/* The player's name for the game, or else the scenario's title. */
const char *game_title(const Game *game);
/* The kind of step that the last call saved: "note", "order". Null if it saved none, and empty if several. */
const char *game_last_change(const Game *game);
/* WAITING_NOTHING once it is over, and at an earlier step from which the rules went on by themselves. */
Waiting game_waiting(const Game *game);

/* Answers what the game is waiting for, as typed: an order; the faces of a throw, or nothing to have it thrown;
 * "ok" to a card; or a way to settle a battle. */
bool game_answer(Game *game, const char *typed, Error *error);
/* Goes back to before a person's last order, edit or change of settings. The dice go back too, so the same order meets
 * the same throws. */
bool game_undo(Game *game, Error *error);
/* Goes back to the last throw that a person was asked for. */
bool game_undo_throw(Game *game, Error *error);
/* Changes the position by hand: "english.hex=Eu". Several changes, which are checked together, have ';' between. */
bool game_edit(Game *game, const char *changes, Error *error);
/* The same, given the whole position by field name. Here and below, a change of nothing makes no step. */
bool game_edit_all(Game *game, const json_t *position, Error *error);
/* Changes settings from here on: "days=30; week_penalty=0". */
bool game_set(Game *game, const char *changes, Error *error);
/* The same, given the whole settings object. */
bool game_set_all(Game *game, const json_t *settings, Error *error);
/* Adds, changes or removes a house-rule card: "Desertion: every=2; side=english", or "Desertion: remove". */
bool game_set_card(Game *game, const char *typed, Error *error);
/* Adds the cards of one from the shelf. */
bool game_add_ready_rule(Game *game, const char *name, Error *error);
/* Plays a card now, whatever its moment. So does "Desertion: draw". */
bool game_draw_card(Game *game, const char *name, Error *error);
/* Replaces the cards, given all of them by name, or null to leave them, and any tallies to set with them. Either may be
 * done in the middle of a throw. */
bool game_set_all_cards(Game *game, const json_t *cards, const json_t *tallies, Error *error);
/* The cards' tallies by name. Setting them changes those that are mentioned. */
json_t *game_tallies(const Game *game);
bool game_set_tallies(Game *game, const json_t *tallies, Error *error);
/* These four may be done at any time, and undo passes over them. A peek only owns up to a look at the enemy's plan:
 * view/generals.h gives the look. An empty name restores the title. */
bool game_peek(Game *game, Error *error);
bool game_note(Game *game, const char *text, Error *error);
bool game_rename(Game *game, const char *name, Error *error);
bool game_reseat(Game *game, Seating seating, Error *error);
/* Leaves it as if it had just been opened, with no `events` or `steps`. */
void game_forget_news(Game *game);
/* Catches up with steps that another process has saved. */
bool game_refresh(Game *game, Error *error);

/* What the game began with. The scenario is for the caller to free. */
bool game_first_scenario(const Game *game, Scenario *first, Error *error);
/* Only those that its rules still have. Any that came with a swapped part are as they are now. */
json_t *game_first_settings(const Game *game, Error *error);
/* Saves a new game that has this one's steps up to `revision`, and goes on from there. */
bool game_branch(const Game *game, int revision, GameId *branch, Error *error);
/* A list of {side, name, die, typed, count, mean, expected, faces}, for plain dice whose faces are known. A die that
 * was taken back and met again counts once. */
json_t *game_dice_thrown(const Game *game, unsigned sides, Error *error);
