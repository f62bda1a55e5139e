/* The gate through which a live game reaches a player. Whatever is in view/ starts from a View, which knows who is
 * looking. The layers above may not read a game's position, scene or log in any other way: scripts/check-layers sees to
 * that. */
#pragma once

#include "umpire/game.h"

/* Who is looking: a bit for each side that they play. */
typedef unsigned Viewer;

enum { VIEWER_UMPIRE = ALL_SIDES };

/* It holds until the game moves, and lives in its arena. */
typedef struct {
    const Game *game;
    Viewer viewer;
    Arena *arena;
    Scene *scene;       /* view_scene builds it, once */
    const State *state; /* the position that is being played, less what the viewer may not know */
} View;

const View *view_for(const Game *game, Viewer viewer, Arena *arena);
/* For the people who play it. Where nobody does, or once it is over, they look on as its umpire. */
const View *view_at_table(const Game *game, Arena *arena);

/* Any other position of the game, less what the viewer may not know. */
const State *view_known(const View *view, const Scenario *scenario, const State *state);
/* The game that is being played, on the view's own state. */
Play view_play(const View *view);

/* The position that is being played, with the cards' tallies. It offers orders only to a viewer who may give them.
 * While a throw is awaited, its pieces stand where the order has so far brought them. */
const Scene *view_scene(const View *view);
/* The game's own, even while one of its battles is on the screen. It offers no orders. */
Scene view_whole_scene(const View *view);
/* Either of those, to be told without a picture. */
Scene view_scene_in_words(const View *view, bool whole);
/* The position that is being played, by field name. */
json_t *view_position(const View *view);
/* A scene that offers just this order, which must be legal. */
Scene view_offering(const View *view, Order order);
/* The campaign's battle that is pending or on the screen, which there must be. */
Battle view_battle_in_hand(const View *view);
/* The throw that is awaited, or the card that is; null if there is none. */
const Question *view_question(const View *view);
const ShownCard *view_card(const View *view);

/* log.c. Each that returns JSON returns a new array, or null if the steps cannot be read. */

/* A saved step, or a list of events, without any event that is a secret from the viewer. It is a new reference. */
json_t *viewer_step(Viewer viewer, json_t *step);
json_t *viewer_events(Viewer viewer, json_t *events);

/* The events that the last call on the game brought about; and those of its latest step. */
json_t *view_news(const View *view);
json_t *view_step_events(const View *view);
/* The events of so many steps, up to the latest. */
json_t *view_history(const View *view, int steps, Error *error);
/* Steps `first` to `last`, as {revision, back_to, events, order, upshot, unfinished}. */
json_t *view_log(const View *view, int first, int last, Error *error);
/* Shows `visit` each of those steps, without its position. */
bool view_each_step(const View *view, int first, int last, StepVisitor *visit, void *context, Error *error);
/* The battles that have been settled, with their photos. */
json_t *view_battles(const View *view, Error *error);
/* What game_dice_thrown gives, with a `remark` on whether each row is unusual. */
json_t *view_dice(const View *view, Error *error);
/* recap.c: a few sentences on the score, where the armies are and what happened last. A player who is `returning` is
 * told when they last played. */
json_t *view_recap(const View *view, bool returning, Error *error);
