/* A campaign's battle as settings of its own: those of the rules for battles, with its armies and its table in place of
 * the scenario's. From there on it is an ordinary battle. These make up a land rule set's BattlePart. */
#pragma once

#include "wargame/staging/layout.h"

/* BattlePart.worth, from the kit's `rate`. Strength in a fight goes as the root of what a unit can give times what it
 * can take. */
int staging_worth(const Settings *settings, int type);
/* BattlePart.fit, for rules that keep a Battlefield in their position. With no mission, its terrain is diced and its
 * armies deploy in the first steps. */
void staging_fit_squares(Settings *settings, const Battle *battle, Arena *arena);

/* For other rules. This gives the armies their units and generals, and does all of the Layout. They are then to be
 * finished and enlisted. `north` is as for layout_ground. */
const Layout *staging_lay_out(Settings *settings, const Battle *battle, const Scenery *scenery, int north, int turns,
                              Arena *arena);
