/* What kernel/piece_kit.h promises, for the conformance suite and for rules that no built-in scenario has. */
#pragma once

#include "kernel/piece_kit.h"
#include "support/walk.h"

/* The list agrees with the scene, and the intent with the events of the step. */
void check_pieces(const Pause *pause);
/* Plays a game to its end, with up to so many changes at random moments, and checks the position after each. */
void play_meddling(const Setup *setup, int changes);

/* For worked examples, on the game of support/table.h. A piece goes by its label in the scene. */

/* It must be listed. */
PieceFacts table_piece(const char *label);
bool table_lists(int number);
int table_harm(const char *label, int amount);
bool table_rest(const char *label);
/* `from` is another piece, or null for its own edge. */
int table_retreat(const char *label, const char *from, int paces);
/* The new piece's label, or null. */
const char *table_arrive(int side, const char *type, Compass edge);
/* `order` is "" for a step that nobody decides. */
Intent table_intent(const char *order);
