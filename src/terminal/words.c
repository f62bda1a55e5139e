#include "terminal/words.h"

#include "cards/words.h"
#include "draw/scene_text.h"
#include "umpire/battle.h"
#include "view/briefing.h"
#include "view/pending_battle.h"

#include <string.h>

enum { LONG_LIST = 14 };

static const char *text_of(const json_t *event, const char *key)
{
    return json_string_value(json_object_get(event, key));
}

/* An automatic player's order is left out where the next event tells it, and only its reason is kept. */
void words_events(Page *page, const json_t *events)
{
    size_t index;
    json_t *event;
    const char *reason = NULL;
    json_array_foreach (events, index, event) {
        const json_t *next = json_array_get(events, index + 1);
        if (text_of(event, "reason") && !text_of(next, "reason") && !json_object_get(next, "heading") &&
            json_equal(json_object_get(event, "side"), json_object_get(next, "side"))) {
            reason = text_of(event, "reason");
            continue;
        }
        const char *text = text_of(event, "text");
        bool heading = json_is_true(json_object_get(event, "heading"));
        if (text && reason)
            text = arena_format(page->text.arena, "%s (Why: %s.)", text, reason);
        if (text && *text)
            page_wrap(page, heading ? INK_STRONG : INK_PLAIN, heading ? "" : "- ", text);
        if (text_of(event, "row"))
            page_wrap(page, INK_FAINT, "    ", text_of(event, "row"));
        reason = NULL;
    }
}

void words_news(Page *page, const View *view, json_t *news)
{
    const Game *game = view->game;
    size_t last = json_array_size(news) - 1;
    const char *text = json_string_value(json_object_get(json_array_get(news, last), "text"));
    const char *prompt = view_scene(view)->prompt;
    if (text &&
        (game_waiting(game) == WAITING_CARD ? strncmp(text, prompt, strlen(prompt)) == 0
                                            : game_waiting(game) == WAITING_NOTHING && strcmp(text, prompt) == 0))
        json_array_remove(news, last);
    words_events(page, news);
    json_decref(news);
}

void words_position(Page *page, const View *view, bool full_key)
{
    scene_as_text(page, view_scene(view), full_key);
}

/* Those of one piece and of the side as a whole or, for piece 0, all of them. */
static void add_orders(Page *page, const View *view, Scene scene, int piece)
{
    Scene chosen = scene;
    chosen.orders.count = 0;
    chosen.orders.at = NULL;
    for (int i = 0; i < scene.orders.count; i++)
        if (!piece || !scene.orders.at[i].piece || scene.orders.at[i].piece == piece)
            vector_add(scene.arena, &chosen.orders, scene.orders.at[i]);
    Offers offers = prompt_offers(view, &chosen);
    Sheet sheet = {page->text.arena};
    bool shortcuts = false;
    for (int i = 0; i < offers.count; i++)
        shortcuts |= offers.at[i].shortcut != NULL;
    sheet_table(&sheet, "Order");
    if (shortcuts)
        sheet_add_cell(&sheet, "or");
    sheet_add_cell(&sheet, "Chance");
    for (int i = 0; i < offers.count; i++) {
        const Offer *offer = &offers.at[i];
        sheet_row(&sheet, offer->order);
        if (shortcuts)
            sheet_add_cell(&sheet, offer->shortcut ? offer->shortcut : "");
        sheet_cell(&sheet, "%s%s", offer->odds.samples ? "about " : "", page_percent(sheet.arena, offer->odds.success));
        sheet_add_cell(&sheet, offer->hint);
    }
    page_table(page, &sheet.parts.at[0]);
}

static bool has_orders(const Scene *scene, int piece)
{
    for (int i = 0; i < scene->orders.count; i++)
        if (scene->orders.at[i].piece == piece)
            return true;
    return false;
}

/* A long list is cut down to the first piece's orders. */
static void add_first_orders(Page *page, const View *view, Scene scene)
{
    const Game *game = view->game;
    int shown = scene.orders.count > LONG_LIST ? scene.orders.at[0].piece : 0;
    add_orders(page, view, scene, shown);
    for (int i = 0; i < scene.extras.count; i++)
        if (scene.extras.at[i].timely)
            page_say(
                page, INK_FAINT, "  Or \"%s\": %s.",
                order_text(scene.arena, game->scenario.rules->verbs, game->scenario.settings, scene.extras.at[i].order),
                scene.extras.at[i].hint);
    Text others = text_new(scene.arena);
    for (int i = 0; shown && i < scene.pieces.count; i++)
        if (scene.pieces.at[i].number != shown && has_orders(&scene, scene.pieces.at[i].number))
            text_format(&others, "%s%s", others.length ? ", " : "", scene.pieces.at[i].label);
    if (others.length)
        page_say(page, INK_FAINT, "For another unit's orders, type its tag: %s.", others.data);
}

bool words_piece(Page *page, const View *view, const char *typed)
{
    const Game *game = view->game;
    Scene scene = *view_scene(view);
    const ScenePiece *piece = scene_piece_labelled(&scene, typed);
    if (!piece || game_waiting(game) == WAITING_THROW)
        return false;
    for (int i = 0; i < scene.orders.count; i++)
        if (scene.orders.at[i].shortcut && name_matches(scene.orders.at[i].shortcut, typed))
            return false;
    if (piece->details.count == 0)
        return false;
    Text details = text_new(scene.arena);
    for (int i = 0; i < piece->details.count; i++)
        text_format(&details, "%s%s: %s", i ? "; " : "", piece->details.at[i].label, piece->details.at[i].value);
    page_say(page, INK_STRONG, "%s (%s)", piece->name, piece->label);
    page_wrap(page, INK_PLAIN, "  ", details.data);
    if (has_orders(&scene, piece->number))
        add_orders(page, view, scene, piece->number);
    return true;
}

void words_briefing(Page *page, const View *view)
{
    Scene scene = briefing_scene(view);
    Sheet sheet = briefing_sheet(view);
    scene.pieces.count = 0;
    scene_as_text(page, &scene, true);
    page_sheet(page, &sheet);
}

void words_waiting(Page *page, const View *view)
{
    const Game *game = view->game;
    Waiting waiting = game_waiting(game);
    if (waiting == WAITING_THROW) {
        page_wrap(page, INK_STRONG, "", prompt_for_throw(view));
        SummaryKind summary = summary_of(view_question(view)).kind;
        if (summary != SUMMARY_NONE)
            page_say(page, INK_FAINT, "Type each die, or just \"%s N\".", summary_words[summary]);
        return;
    }
    Scene scene = *view_scene(view);
    page_wrap(page, INK_STRONG, "", scene.prompt);
    if (waiting == WAITING_ORDER) {
        add_first_orders(page, view, scene);
    } else if (waiting == WAITING_BATTLE) {
        pending_battle_words(page, view);
    } else if (waiting == WAITING_CARD) {
        for (int i = 0; i < view_card(view)->said.count; i++)
            page_wrap(page, INK_PLAIN, "  ", view_card(view)->said.at[i]);
        page_say(page, INK_FAINT, "Type ok to go on.");
    }
}

void words_seating(Page *page, const Game *game)
{
    const Scenario *scenario = &game->scenario;
    const Seating *seating = &game->now.seating;
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(scenario, i);
        page_say(page, INK_PLAIN, "%s: played by %s, on %s dice.", side.name,
                 side.automatic ? "the rules' own tables" : player_names[seating->players[i]],
                 seating->own_dice[i] ? "your own" : "automatic");
        if (side.automatic && game_battle_rules(game).rules)
            page_say(page, INK_PLAIN, "%s, in a battle on the screen: played by %s.", side.name,
                     player_names[seating->players[i]]);
    }
    page_say(page, INK_PLAIN, "Table: %s.", seating->real_table ? "real" : "screen");
    if (game->whole.rules->campaign)
        page_say(page, INK_PLAIN, "Battles: %s.", battles_names[seating->battles]);
}

void words_rules(Page *page, const Game *game)
{
    const Scenario *scenario = &game->scenario;
    Sheet sheet = {page->text.arena, .staged = game_is_in_battle(game)};
    sheet_add(&sheet, SHEET_HEADING, game->whole.title);
    if (*scenario->about && !sheet.staged)
        sheet_add(&sheet, SHEET_PARAGRAPH, scenario->about);
    scenario_sheet(scenario, &sheet);
    if (*scenario->credit)
        sheet_add(&sheet, SHEET_PARAGRAPH, scenario->credit);
    page_sheet(page, &sheet);
}
