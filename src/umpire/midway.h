/* A look inside the step that is waiting for a throw. Nothing here changes the game or uses its dice. */
#pragma once

#include "kernel/narrator.h"
#include "umpire/moment.h"

/* The position as the figures should stand when the throw is asked for: a unit that has charged is in contact. Where
 * the rules are in the middle of a change, it is the last sound position before that. With no step waiting, it is the
 * moment's own. */
const State *midway_position(const Scenario *whole, const Moment *moment, Arena *arena);

typedef struct {
    Question question;
    Cue cue;
} AskedThrow;

enum { MOST_THROWS_AHEAD = 4 };

typedef LIST(AskedThrow, MOST_THROWS_AHEAD) ThrowsAhead;

/* One way that the step might go on: the throws that a person would be asked for, starting with the one that is
 * awaited, if all fell as trial number `trial` has them. It ends at a card or a measurement. */
ThrowsAhead midway_throws_ahead(const Scenario *whole, const Moment *moment, int trial, Arena *arena);
