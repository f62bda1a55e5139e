/* What the PieceKits of battles on a measured table share. A pace is an inch. */
#pragma once

#include "wargame/pieces.h"
#include "wargame/tabletop.h"

/* PieceKit.ground_at. Where features overlap, it is the one that lies on top. */
int table_pieces_ground_at(const Settings *settings, const State *state, Spot spot);
/* With every intent, and no leaders or objectives. */
PieceTerms table_pieces_terms(const Settings *settings, const char *piece, const char *types);
/* Slides a unit's box straight away from a spot or, given 0, towards an edge, for as many of `paces` as it has room.
 * Returns how many that is. */
int table_pieces_retreat(const Settings *settings, const State *state, const Unit *unit, HasRoom *has_room, Box *box,
                         Spot from, Compass home, int paces);
Point table_pieces_middle(const Settings *settings, Compass edge);

/* Rounded up, so that a range is within so many paces only if the tape would say so. */
static inline int table_pieces_paces(int length)
{
    return (length + INCH - 1) / INCH;
}

/* PieceKit.distance, from centre to centre. */
int table_pieces_distance(const Settings *settings, const State *state, const PieceFacts *a, const PieceFacts *b);
