/* What a player needs to fight a campaign's battle on their own table. Each takes a game that has a battle pending or
 * on the screen. */
#pragma once

#include "draw/svg/svg.h"
#include "umpire/battle.h"
#include "view/view.h"

/* The table with its terrain, and the armies beside it. It has no board if there are no rules for battles. */
Scene briefing_scene(const View *view);
/* The armies unit by unit, the terrain with its measurements, the order of deployment, and how the battle is won. */
Sheet briefing_sheet(const View *view);
/* Both together, on a page to print. */
SvgFile briefing_picture(const View *view);
/* "4 archers, 2 foot sergeants", or empty if the troops are not known. */
const char *briefing_army_text(BattleRules by, const BattleForce *force, Arena *arena);
