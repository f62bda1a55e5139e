#include "view/prompt.h"

Offer prompt_offer(const View *view, const SceneOrder *one)
{
    Play play = view_play(view);
    return (Offer){order_text(view->arena, play.rules->verbs, play.settings, one->order), one->hint, one->shortcut,
                   odds_of_order(view->arena, &play, one->order)};
}
