/* Giving up. A person may, whenever their side is asked for an order; it is never listed, so no automatic player does.
 */
#pragma once

#include "wargame/armies.h"

#define CONCESSION_VERB "concede", "Give up the battle."

/* Offers it as an extra, if the scene has orders. `verb` is its place in the rule set's table. */
static inline void concession_offer(Scene *scene, int verb)
{
    SceneOrder offer = {{verb}, .hint = "your side gives up the battle, and the enemy wins"};
    EACH (SceneOrder, listed, scene->orders)
        if (listed->order.verb == verb)
            listed->hint = offer.hint;
    if (scene->orders.count > 0)
        vector_add(scene->arena, &scene->extras, offer);
}

static inline const char *concession_text(Arena *arena, const Settings *settings, int winner)
{
    return arena_format(arena, "%s conceded. Victory to %s.",
                        text_capitalised(arena, armies_in_prose(arena, settings, other_side(winner))),
                        armies_in_prose(arena, settings, winner));
}
