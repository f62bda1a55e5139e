/* What a player is told when a game waits for them, whether it goes out as JSON or as text. */
#pragma once

#include "players/odds.h"
#include "view/view.h"

typedef struct {
    const char *order, *hint;
    const char *shortcut; /* may be null */
    Odds odds;
} Offer;

typedef VECTOR(Offer) Offers;

/* One of a scene's orders, with its odds. */
Offer prompt_offer(const View *view, const SceneOrder *one);
