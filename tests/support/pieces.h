/* What kernel/piece_kit.h promises, for the conformance suite and for rules that no built-in scenario has. */
#pragma once

#include "kernel/piece_kit.h"
#include "support/walk.h"

/* The list agrees with the scene, and the intent with the events of the step. */
void check_pieces(const Pause *pause);
/* Plays a game to its end, with up to so many changes at random moments, and checks the position after each. */
void play_meddling(const Setup *setup, int changes);
