#include "view/advice.h"

#include "cards/words.h"
#include "players/advice.h"
#include "players/reason.h"
#include "store/rows.h"
#include "umpire/battle.h"
#include "view/scene.h"

#include <inttypes.h>
#include <math.h>

static const char *why_none(const Game *game)
{
    switch (game_waiting(game)) {
    case WAITING_ORDER:
        return NULL;
    case WAITING_THROW:
        return "There is nothing to decide until you have answered for the dice or the tape measure. Ask again at your "
               "next order.";
    case WAITING_CARD:
        return "A house-rule card is waiting to be read. Play on, and ask again at your next order.";
    case WAITING_BATTLE:
        return scenario_battle_rules(&game->whole).rules
                   ? "A battle is waiting, and how to settle it is up to you. If you fight it on the screen, you can "
                     "ask for advice at each order."
                   : "A battle is waiting, and how to settle it is up to you. Ask again once it has its result.";
    default:
        if (game->whole.rules->pending(game->whole.settings, moment_whole_state(&game->now)) != DECIDER_OVER)
            return "From this step the rules went on by themselves, so there was nothing to decide.";
        return "The game is over. To learn what might have been, undo an order or branch from an earlier step, and ask "
               "there.";
    }
}

static const char *summary_of_advice(Arena *arena, const Game *game, const Advice *advice)
{
    const Suggestion *all = advice->suggestions.at;
    const char *first = order_text(arena, game->scenario.rules->verbs, game->scenario.settings, all[0].order);
    int count = advice->suggestions.count, close = 0, wins = 0, draws = 0;
    for (int i = 0; i < count; i++) {
        close += all[i].close;
        wins += all[i].wins;
        draws += all[i].draws;
    }
    if (count == 1)
        return arena_format(
            arena, advice->forced ? "There is only one order on offer: %s." : "Nothing else looks worth trying: %s.",
            first);
    if (advice->games < ENOUGH_TRIAL_GAMES && close > 0 && all[0].searched)
        return "The first is the strong opponent's choice. There were too few trial games to tell these apart.";
    if (wins == count * advice->games)
        return "Every trial game was won, whichever of these was given.";
    if (wins == 0 && draws == 0)
        return "No trial game was won, whichever of these was given. The first is the strong opponent's choice.";
    if (close == 0)
        return arena_format(arena, "The best of these is %s, by more than luck would explain.", first);
    return arena_format(arena, "%s too close to call.%s",
                        count == 2           ? "These two are"
                        : close == count - 1 ? "These are all"
                        : all[1].close       ? "The first two are"
                                             : "The first and the last are",
                        all[0].searched ? " The first is the strong opponent's choice." : "");
}

static const char *assumptions(Arena *arena, const Game *game, const Advice *advice)
{
    if (advice->games == 0)
        return "This game is so long that there was no time to play it out.";
    Text text = text_new(arena);
    text_format(&text,
                "Each chance is of winning %s, from %s trial game%s in which both sides play on without looking ahead.",
                game_is_in_battle(game) ? "this battle" : "the game", text_counted(arena, advice->games),
                plural(advice->games));
    text_add(&text, " Better play will shift it.");
    if (game->scenario.rules->campaign)
        text_add(&text, " Battles are settled quickly.");
    if (cards_words_alone(arena, &game->scenario).count > 0)
        text_add(&text, " What a house-rule card leaves to you, in words alone, is left out.");
    return text.data;
}

static const char *reason_for(const View *view, Order order)
{
    Arena *arena = view->arena;
    const Game *game = view->game;
    const RuleSet *rules = game->scenario.rules;
    const Settings *settings = game->scenario.settings;
    const char *purpose = reason_of_purpose(arena, rules, settings, view->state, order);
    const char *drills = reason_of_drill(arena, rules, settings, view->state, order);
    if (drills)
        return arena_format(arena, "%s%s rule of thumb: %s", purpose, *purpose ? ". By" : "by", drills);
    return *purpose ? purpose : rules->verbs[order.verb].help;
}

static json_t *estimate_json(Estimate estimate)
{
    return json_pack("{s:f, s:f, s:f}", "rate", estimate.value, "low", estimate.low, "high", estimate.high);
}

static json_t *suggestion_json(const View *view, const Advice *advice, const Suggestion *one)
{
    Scene scene = view_offering(view, one->order);
    json_t *json = scene_order_json(&view->game->scenario, &scene, &scene.orders.at[0]);
    json_object_update_new(json, json_pack("{s:s, s:o, s:f, s:o, s:b, s:b}", "reason", reason_for(view, one->order),
                                           "win", estimate_json(one->chance), "draw",
                                           (double)one->draws / greater(advice->games, 1), "behind",
                                           estimate_json(one->behind), "close", one->close, "searched", one->searched));
    return json;
}

json_t *advice_json(const View *view, int playouts)
{
    const Game *game = view->game;
    const char *none = why_none(game);
    json_t *suggestions = json_array();
    json_t *json = json_pack("{s:o, s:i, s:n, s:s, s:s, s:i, s:o}", "game", json_sprintf("%" PRId64, game->id),
                             "revision", game->now.revision, "side", "summary", none ? none : "", "assumes", "",
                             "games", 0, "suggestions", suggestions);
    if (none)
        return json;
    if (game->thinking)
        game->thinking->tell(game->thinking, "Playing trial games");
    Play play = view_play(view);
    Advice advice = advice_for(&play, playouts ? playouts : game->now.seating.playouts);
    if (game->thinking)
        game->thinking->tell(game->thinking, NULL);
    EACH (const Suggestion, one, advice.suggestions)
        json_array_append_new(suggestions, suggestion_json(view, &advice, one));
    json_object_update_new(json,
                           json_pack("{s:o, s:s, s:s, s:i, s:b}", "side", format_side(&game->scenario, advice.side),
                                     "summary", summary_of_advice(view->arena, game, &advice), "assumes",
                                     assumptions(view->arena, game, &advice), "games", advice.games, "rough",
                                     advice.games < ENOUGH_TRIAL_GAMES));
    return json;
}

void advice_words(Page *page, const json_t *advice)
{
    Arena *arena = page->text.arena;
    page_wrap(page, INK_STRONG, "", text_in(advice, "summary"));
    bool rough = json_is_true(json_object_get(advice, "rough"));
    EACH_ROW (one, json_object_get(advice, "suggestions")) {
        const json_t *win = json_object_get(one, "win");
        Text line = text_new(arena);
        const char *range = arena_format(arena, "%.0f%% to %.0f%%", floor(number_in(win, "low") * 100),
                                         ceil(number_in(win, "high") * 100));
        if (rough)
            text_format(&line, "%s: wins anything from %s", text_in(one, "order"), range);
        else
            text_format(&line, "%s: wins %s (%s)", text_in(one, "order"), page_percent(arena, number_in(win, "rate")),
                        range);
        if (!rough && number_in(one, "draw") > 0)
            text_format(&line, ", draws %s", page_percent(arena, number_in(one, "draw")));
        page_wrap(page, INK_PLAIN, arena_format(arena, "  %zu. ", one_index + 1), line.data);
        page_wrap(page, INK_FAINT, "     ", text_in(one, "reason"));
    }
    if (*text_in(advice, "assumes"))
        page_wrap(page, INK_FAINT, "", text_in(advice, "assumes"));
}
