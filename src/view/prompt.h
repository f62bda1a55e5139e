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

/* The scene's orders, with their odds. In the scene's arena. */
Offers prompt_offers(const View *view, const Scene *scene);
/* "2 divisions at Corbie: throw d6 for action." */
const char *prompt_for_throw(const View *view);
