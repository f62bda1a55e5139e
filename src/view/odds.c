#include "view/odds.h"

#include "draw/csv.h"
#include "scenario/fold.h"
#include "umpire/typed.h"
#include "view/pending_battle.h"
#include "view/scene.h"

#include <string.h>

enum { BAR_WIDTH = 12 };

static bool is_deciding(const Game *game, Error *error)
{
    Waiting waiting = game_waiting(game);
    return waiting == WAITING_ORDER || waiting == WAITING_BATTLE ||
           fail(error, "%s, so there is no order to give the odds of.",
                waiting == WAITING_NOTHING ? "The game is over"
                : waiting == WAITING_THROW ? "The game is waiting for a throw"
                                           : "The game is waiting for you to read a card");
}

bool odds_of_typed(const View *view, const char *typed, Offers *offers, Error *error)
{
    Arena *arena = view->arena;
    const Game *game = view->game;
    if (!is_deciding(game, error))
        return false;
    const char *text = fold(arena, typed);
    Order order;
    *offers = (Offers){0};
    if (game_waiting(game) == WAITING_BATTLE && (!*text || strcmp(text, "quick") == 0)) {
        vector_add(arena, offers, pending_battle_quick(view));
    } else if (!*text) {
        EACH (const SceneOrder, one, view_scene(view)->orders) {
            Offer offer = prompt_offer(view, one);
            if (offer.odds.prospects.count > 1)
                vector_add(arena, offers, offer);
        }
    } else if (typed_order(&game->scenario, view->state, text, game->now.seating.real_table, arena, &order, error)) {
        vector_add(arena, offers, prompt_offer(view, view_offering(view, order).orders.at));
    } else {
        return false;
    }
    return true;
}

static void add_offer(Page *page, const Offer *offer)
{
    Arena *arena = page->text.arena;
    const Odds *odds = &offer->odds;
    page_say(page, INK_STRONG, "%s%s%s", offer->order, *offer->hint ? ": " : "", offer->hint);
    EACH (const Prospect, prospect, odds->prospects) {
        const char *bar = page_bar(arena, prospect->chance, BAR_WIDTH);
        page_wrap(page, INK_PLAIN,
                  arena_format(arena, "  %s%6s  %s%*s  ", odds->exact ? "" : "about ",
                               page_percent(arena, prospect->chance), bar, BAR_WIDTH - page_width_of(bar), ""),
                  prospect->text);
    }
    if (odds->prospects.count == 0)
        page_wrap(page, INK_PLAIN, "  ", "There are no rules here to work out its odds by.");
    if (odds->replied)
        page_wrap(page, INK_FAINT, "  ", "This takes the enemy to answer as the sensible opponent would.");
    if (odds->samples > 0)
        page_wrap(page, INK_FAINT, "  ",
                  arena_format(arena, "An estimate, from %s trials.", text_counted(arena, odds->samples)));
}

void odds_orders_words(Page *page, const Offers *offers)
{
    if (offers->count == 0)
        page_say(page, INK_PLAIN, "None of the listed orders is left to chance.");
    for (int i = 0; i < offers->count; i++) {
        if (i > 0)
            page_blank(page);
        add_offer(page, &offers->at[i]);
    }
}

Sheet odds_orders_figures(Arena *arena, const Offers *offers)
{
    Sheet sheet = {arena};
    sheet_headings(&sheet, NAMES("order", "outcome", "probability", "success", "exact"));
    EACH (const Offer, offer, *offers) {
        EACH (const Prospect, prospect, offer->odds.prospects) {
            sheet_row(&sheet, offer->order);
            sheet_add_cell(&sheet, prospect->text);
            csv_numbers(&sheet, &prospect->chance, 1);
            sheet_add_cell(&sheet, prospect->success ? "yes" : "no");
            sheet_add_cell(&sheet, offer->odds.exact ? "yes" : "no");
        }
    }
    return sheet;
}

static json_t *odds_json(const Odds *odds)
{
    json_t *prospects = json_array();
    EACH (const Prospect, one, odds->prospects) {
        json_array_append_new(prospects, json_pack("{s:s, s:f, s:b}", "text", one->text, "probability", one->chance,
                                                   "success", one->success));
    }
    return json_pack("{s:f, s:b, s:o*, s:o*, s:o}", "probability", odds->success, "exact", odds->exact, "samples",
                     odds->samples ? json_integer(odds->samples) : NULL, "replied", odds->replied ? json_true() : NULL,
                     "outcomes", prospects);
}

json_t *offer_json(const Offer *offer)
{
    json_t *json =
        json_pack("{s:s, s:s, s:s*}", "order", offer->order, "hint", offer->hint, "shortcut", offer->shortcut);
    json_object_update_new(json, odds_json(&offer->odds));
    return json;
}

json_t *offers_json(const Offers *offers)
{
    json_t *list = json_array();
    EACH (const Offer, offer, *offers)
        json_array_append_new(list, offer_json(offer));
    return list;
}

json_t *odds_preview(const View *view, const char *typed)
{
    const Game *game = view->game;
    const RuleSet *rules = game->scenario.rules;
    const Settings *settings = game->scenario.settings;
    Order order;
    Error refusal = {.message = "The game is not waiting for an order."};
    if (!is_deciding(game, NULL) || !order_read(rules->verbs, settings, fold(view->arena, typed), &order, &refusal) ||
        !rules->check_order(settings, view->state, order, &refusal))
        return json_pack("{s:b, s:s}", "legal", false, "reason", refusal.message);
    Scene scene = view_offering(view, order);
    json_t *json = scene_order_json(&game->scenario, &scene, &scene.orders.at[0]);
    Play play = view_play(view);
    Odds odds = odds_of_order(view->arena, &play, order);
    json_object_set_new(json, "legal", json_true());
    json_object_update_new(json, odds_json(&odds));
    return json;
}
