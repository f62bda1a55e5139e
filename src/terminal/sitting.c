#include "terminal/sitting.h"

#include "cards/words.h"
#include "terminal/display.h"
#include "umpire/battle.h"
#include "view/rounds.h"

/* The enemy may have moved since, so it is the table as it was before the news. */
static void set_out(Page *page, const View *view, int revision)
{
    Error error;
    page_blank(page);
    page_say(page, INK_STRONG, "Set out your table like this. Later, \"layout\" says where everything then stands.");
    page_blank(page);
    if (!display_setting_out(page, view->game, revision, &error))
        page_wrap(page, INK_WARNING, "", error.message);
}

/* The map comes first and the orders last, so that on a short screen the log and the choice stay in sight. */
void sitting_pause(Page *page, const View *view, json_t *events)
{
    const Game *game = view->game;
    Waiting waiting = game_waiting(game);
    TableNews news = round_of_news(view);
    if (news.set_out)
        set_out(page, view, news.set_out);
    if (waiting != WAITING_THROW) {
        page_blank(page);
        display_position(page, view, false);
        page_blank(page);
    }
    display_news(page, view, events);
    display_chores(page, news.chores);
    if (waiting == WAITING_BATTLE && game_battle_way(game) == BATTLES_TABLE) {
        page_blank(page);
        display_briefing(page, view);
    }
    display_generals(page, view);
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
    display_recap(page, recap);
    if (resumed && game->now.seating.real_table)
        page_say(page, INK_PLAIN, "To set out your table again, type \"layout\".");
    page_blank(page);
    Strings changes = scenario_changes_told(page->text.arena, scenario);
    for (int i = 0; i < changes.count; i++)
        page_wrap(page, INK_PLAIN, "House rule: ", changes.at[i]);
    for (int i = 0; i < cards_count_all(scenario); i++)
        page_wrap(page, INK_PLAIN, "House-rule card: ", card_label(page->text.arena, scenario, i));
    Variants variants = !resumed && scenario->changes.count == 0 ? scenario_offered_variants(page->text.arena, scenario)
                                                                 : (Variants){0};
    EACH (const Variant, variant, variants)
        page_say(page, INK_PLAIN, "To play another way, start with --variant %s. %s", variant->name.key,
                 variant->about);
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
