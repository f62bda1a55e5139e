#include "view/hindrances.h"

#include "scenario/fold.h"

Strings hindrances_of(const View *view, const char *piece, const char *aim)
{
    Arena *arena = view->arena;
    const Game *game = view->game;
    const RuleSet *rules = game->scenario.rules;
    const Settings *settings = game->scenario.settings;
    Strings reasons = {0};
    if (game_waiting(game) != WAITING_ORDER || view_scene(view)->orders.count == 0)
        return reasons;
    for (const Verb *verb = rules->verbs; verb->name; verb++) {
        const char *text = fold(arena, arena_format(arena, "%s %.60s %.60s", verb->name, piece, aim));
        Order order;
        Error refusal;
        if (!order_read(rules->verbs, settings, text, &order, NULL))
            continue;
        order.rough = game->now.seating.real_table && view_scene(view)->board == BOARD_TABLE;
        if (rules->check_order(settings, view->state, order, &refusal))
            return (Strings){0};
        strings_add_once(arena, &reasons, arena_string(arena, refusal.message));
    }
    return reasons;
}
