/* How to lay out a position with a tape measure and no picture: at the start, or after the table has been knocked. */
#pragma once

#include "view/view.h"

/* A piece's figures and its place, or why it has none, for a scene that is `in_words`. */
const char *setting_out_piece(Arena *arena, const Scene *scene, const ScenePiece *piece);
/* The table and its ground, and each side's pieces with their figures, places and facings. */
Sheet setting_out_sheet(const View *view);
