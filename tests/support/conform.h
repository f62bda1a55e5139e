/* What the contract promises of any position, for the conformance suite and for rules that no built-in scenario has. */
#pragma once

#include "support/walk.h"

/* It meets the invariants, its decider is right, and the order that is about to be given is legal. */
void check_sound(const Pause *pause);
/* Where there is an order to give: each that is listed is legal, reads back, and is listed once. */
void check_listed_orders(const Pause *pause);
/* It can be shown, and drill explains itself. */
void check_scene(const Pause *pause);
/* Saved and read back, it plays on alike. */
void check_reload(const Pause *pause);
void check_sheet(const Setup *setup);
