/* What the PieceKits of battles on a grid share. */
#pragma once

#include "wargame/pieces.h"
#include "wargame/turns.h"

/* The hooks that are the same for all of them. */
#define SQUARE_PIECES_HOOKS \
    .type = armies_type, .ground = pieces_ground, .ground_at = square_pieces_ground_at, \
    .distance = square_pieces_distance, .objectives = square_pieces_objectives, .home = square_pieces_home

int square_pieces_ground_at(const Settings *settings, const State *state, Spot spot);
int square_pieces_distance(const Settings *settings, const State *state, const PieceFacts *a, const PieceFacts *b);
void square_pieces_objectives(const Settings *settings, const State *state, HeldPlaces *places);
Compass square_pieces_home(const Settings *settings, const State *state, int side);

/* With every intent, and no leaders. */
PieceTerms square_pieces_terms(const Settings *settings);
/* Null unless it is on the table. */
Unit *square_pieces_unit(const Settings *settings, const State *state, int piece);
/* Marks it as having had its action, until its side's turn closes. False if it is marked already. */
bool square_pieces_rest(const Settings *settings, Unit *unit);

/* Whether a unit may enter the ground in a cell. */
typedef bool Enters(const Settings *settings, const State *state, const Unit *unit, Cell cell);

/* As the hooks do, and any objective is claimed. `enters` may be null, to go by the unit's footing. */
int square_pieces_retreat(const Settings *settings, State *state, Unit *unit, Spot from, int paces, Enters *enters);
/* Null if there is no room, or no id. `gone` is as for pieces_new_id. */
Unit *square_pieces_arrive(const Settings *settings, State *state, int side, Muster muster, Compass edge, int gone);
