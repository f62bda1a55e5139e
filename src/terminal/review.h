/* A game's past as text. Each is false, with the page unchanged, if its steps cannot be read. */
#pragma once

#include "draw/page.h"
#include "view/view.h"

bool review_log(Page *page, const View *view, Error *error);
/* A numbered line for each step in which something happened. */
bool review_steps(Page *page, const View *view, Error *error);
bool review_battles(Page *page, const View *view, Error *error);
/* How the settings differ from those that the game began with. */
bool review_settings(Page *page, const Game *game, Error *error);
bool review_dice(Page *page, const View *view, Error *error);
