/* Why a piece has no order for what a player has pointed it at. */
#pragma once

#include "view/view.h"

/* The refusal of each order that could name the piece and then the aim, which is another piece or a place, both as they
 * are typed. There are none if one such order is legal. */
Strings hindrances_of(const View *view, const char *piece, const char *aim);
