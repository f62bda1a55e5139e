/* What the cards add to a scene. */
#pragma once

#include "cards/house.h"

/* Names their markers, and puts them on its pieces. `house` may be null, for the names alone. */
void house_mark_pieces(const House *house, const Scenario *scenario, Scene *scene);
/* A panel for what is in force for a time, and what is left of each deck. */
void house_add_panel(const House *house, const Scenario *scenario, Scene *scene);
