#include "terminal/sitting.h"

#include "cards/words.h"
#include "terminal/display.h"
#include "umpire/battle.h"

/* The map comes first and the orders last, so that on a short screen the log and the choice stay in sight. */
void sitting_pause(Page *page, const View *view, json_t *events)
{
    const Game *game = view->game;
    Waiting waiting = game_waiting(game);
    if (waiting != WAITING_THROW) {
        page_blank(page);
        display_position(page, view, false);
        page_blank(page);
    }
    display_news(page, view, events);
    if (waiting == WAITING_BATTLE && game_battle_way(game) == BATTLES_TABLE) {
        page_blank(page);
        display_briefing(page, view);
    }
    if (waiting != WAITING_THROW)
        page_blank(page);
    display_waiting(page, view);
}

void sitting_welcome(Page *page, const View *view, const json_t *recap)
{
    const Game *game = view->game;
    const Scenario *scenario = &game->whole;
    bool resumed = recap != NULL;
    page_wrap(page, INK_STRONG, "", game_title(game));
    if (!resumed && *scenario->about)
        page_wrap(page, INK_PLAIN, "", scenario->about);
    if (!resumed && *scenario->credit)
        page_wrap(page, INK_FAINT, "", scenario->credit);
    for (size_t i = 0; i < json_array_size(recap); i++)
        page_wrap(page, INK_PLAIN, "", json_string_value(json_array_get(recap, i)));
    page_blank(page);
    Strings changes = scenario_changes_told(page->text.arena, scenario);
    for (int i = 0; i < changes.count; i++)
        page_wrap(page, INK_PLAIN, "House rule: ", changes.at[i]);
    for (int i = 0; i < cards_count_all(scenario); i++)
        page_wrap(page, INK_PLAIN, "House-rule card: ", card_label(page->text.arena, scenario, i));
    for (int i = 0; !resumed && scenario->changes.count == 0 && i < scenario->variants.count; i++)
        page_say(page, INK_PLAIN, "To play another way, start with --variant %s. %s", scenario->variants.at[i].name.key,
                 scenario->variants.at[i].about);
    page_say(page, INK_PLAIN, "This is game %lld, saved at every step. You can type \"help\", \"rules\" or \"advise\".",
             (long long)game->id);
    if (game->now.seating.own_dice[0] || game->now.seating.own_dice[1])
        page_say(page, INK_PLAIN, "For each throw, type what your dice show, or just Enter to have it thrown.");
    if (game_waiting(game) != WAITING_THROW)
        return;
    page_blank(page);
    display_position(page, view, false);
    page_blank(page);
}

const char *sitting_how_to_resume(Arena *arena, const Game *game)
{
    return arena_format(arena, "Saved. Carry on with: sandtable resume %lld", (long long)game->id);
}

void sitting_farewell(Page *page, const Game *game)
{
    page_blank(page);
    if (game_waiting(game) != WAITING_NOTHING)
        page_wrap(page, INK_PLAIN, "", sitting_how_to_resume(page->text.arena, game));
    else
        page_say(page, INK_FAINT, "To read the log or take back an order: sandtable resume %lld", (long long)game->id);
}
