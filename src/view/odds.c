#include "view/odds.h"

#include "draw/csv.h"
#include "scenario/fold.h"
#include "umpire/typed.h"
#include "view/pending_battle.h"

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

bool odds_of_typed(const Game *game, const char *typed, Arena *arena, Offers *offers, Error *error)
{
    if (!is_deciding(game, error))
        return false;
    const Scenario *scenario = &game->scenario;
    const char *text = fold(arena, typed);
    Scene scene = game_scene(game, arena);
    Order order;
    *offers = (Offers){0};
    if (game_waiting(game) == WAITING_BATTLE && (!*text || strcmp(text, "quick") == 0)) {
        vector_add(arena, offers, pending_battle_quick(game, &scene));
    } else if (!*text) {
        Offers listed = prompt_offers(game, &scene);
        for (int i = 0; i < listed.count; i++)
            if (listed.at[i].odds.prospects.count > 1)
                vector_add(arena, offers, listed.at[i]);
    } else if (typed_order(scenario, game->now.state, text, game->now.seating.real_table, arena, &order, error)) {
        scene = rule_set_scene_offering(scenario->rules, scenario->settings, game->now.state, &order, 1, arena);
        *offers = prompt_offers(game, &scene);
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
    for (int i = 0; i < odds->prospects.count; i++) {
        const Prospect *prospect = &odds->prospects.at[i];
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
    for (const Offer *offer = offers->at; offers->count > 0 && offer < offers->at + offers->count; offer++) {
        for (int i = 0; i < offer->odds.prospects.count; i++) {
            const Prospect *prospect = &offer->odds.prospects.at[i];
            sheet_row(&sheet, offer->order);
            sheet_add_cell(&sheet, prospect->text);
            csv_numbers(&sheet, &prospect->chance, 1);
            sheet_add_cell(&sheet, prospect->success ? "yes" : "no");
            sheet_add_cell(&sheet, offer->odds.exact ? "yes" : "no");
        }
    }
    return sheet;
}
