#include "terminal/display.h"

#include "draw/scene_text.h"
#include "store/rows.h"
#include "view/briefing.h"
#include "view/pending_battle.h"
#include "view/setting_out.h"
#include "view/throws.h"

#include <string.h>

enum { LONG_LIST = 14 };

static const char *text_of(const json_t *event, const char *key)
{
    return json_string_value(json_object_get(event, key));
}

/* An automatic player's order is left out where the next event tells it, and only its reason is kept. */
void display_events(Page *page, const json_t *events)
{
    const char *reason = NULL;
    EACH_ROW (event, events) {
        const json_t *next = json_array_get(events, event_index + 1);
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

void display_news(Page *page, const View *view, json_t *news)
{
    Waiting waiting = game_waiting(view->game);
    size_t last = json_array_size(news) - 1;
    const char *text = text_of(json_array_get(news, last), "text");
    const char *prompt = view_scene(view)->prompt;
    if (text && (waiting == WAITING_CARD ? strncmp(text, prompt, strlen(prompt)) == 0
                                         : waiting == WAITING_NOTHING && strcmp(text, prompt) == 0))
        json_array_remove(news, last);
    display_events(page, news);
    json_decref(news);
}

void display_chores(Page *page, Chores chores)
{
    Arena *arena = page->text.arena;
    if (chores.count > 0) {
        page_blank(page);
        page_say(page, INK_STRONG, "On your table:");
    }
    EACH (const Chore, chore, chores)
        page_wrap(page, INK_PLAIN, chore->piece ? arena_format(arena, "  %-3s ", chore->piece->label) : "  ",
                  arena_format(arena, "%s.%s%s", chore->text, *chore->detail ? " " : "", chore->detail));
}

void display_position(Page *page, const View *view, bool full_key)
{
    scene_as_text(page, view_scene(view), full_key);
}

/* Those of one piece and of the side as a whole or, for piece 0, all of them. */
static void add_orders(Page *page, const View *view, int piece)
{
    Offers offers = {0};
    EACH (const SceneOrder, one, view_scene(view)->orders)
        if (!piece || !one->piece || one->piece == piece)
            vector_add(view->arena, &offers, prompt_offer(view, one));
    Sheet sheet = {page->text.arena};
    bool shortcuts = false;
    EACH (const Offer, offer, offers)
        shortcuts |= offer->shortcut != NULL;
    sheet_headings(&sheet, shortcuts ? NAMES("Order", "or", "Chance") : NAMES("Order", "Chance"));
    EACH (const Offer, offer, offers) {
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
    EACH (const SceneOrder, one, scene->orders)
        if (one->piece == piece)
            return true;
    return false;
}

/* A long list is cut down to the first piece's orders. */
static void add_first_orders(Page *page, const View *view)
{
    const Scenario *played = &view->game->scenario;
    const Scene *scene = view_scene(view);
    int shown = 0;
    for (int i = 0; scene->orders.count > LONG_LIST && !shown && i < scene->orders.count; i++)
        shown = scene->orders.at[i].piece;
    add_orders(page, view, shown);
    EACH (const SceneOrder, extra, scene->extras)
        if (extra->timely)
            page_say(page, INK_FAINT, "  Or \"%s\": %s.",
                     order_text(view->arena, played->rules->verbs, played->settings, extra->order), extra->hint);
    Text others = text_new(view->arena);
    EACH (const ScenePiece, piece, scene->pieces)
        if (shown && piece->number != shown && has_orders(scene, piece->number))
            text_format(&others, "%s%s", others.length ? ", " : "", piece->label);
    if (others.length)
        page_say(page, INK_FAINT, "For another unit's orders, type its tag: %s.", others.data);
}

bool display_piece(Page *page, const View *view, const char *typed)
{
    const Scene *scene = view_scene(view);
    const ScenePiece *piece = scene_piece_labelled(scene, typed);
    if (!piece || piece->details.count == 0 || view_question(view))
        return false;
    EACH (const SceneOrder, one, scene->orders)
        if (one->shortcut && name_matches(one->shortcut, typed))
            return false;
    Text details = text_new(view->arena);
    for (int i = 0; i < piece->details.count; i++)
        text_format(&details, "%s%s: %s", i ? "; " : "", piece->details.at[i].label, piece->details.at[i].value);
    page_say(page, INK_STRONG, "%s (%s)", piece->name, piece->label);
    page_wrap(page, INK_PLAIN, "  ", details.data);
    if (has_orders(scene, piece->number))
        add_orders(page, view, piece->number);
    return true;
}

void display_recap(Page *page, const json_t *recap)
{
    EACH_ROW (sentence, recap)
        page_wrap(page, INK_PLAIN, "", json_string_value(sentence));
}

bool display_setting_out(Page *page, const Game *game, int revision, Error *error)
{
    Game then;
    if (!game_open_at(&then, game->store, game->id, revision, error))
        return false;
    Sheet sheet = setting_out_sheet(view_at_table(&then, page->text.arena));
    page_sheet(page, &sheet);
    game_close(&then);
    return true;
}

void display_briefing(Page *page, const View *view)
{
    Scene scene = briefing_scene(view);
    Sheet sheet = briefing_sheet(view);
    if (!view_battle_in_hand(view).mission)
        scene.pieces.count = 0;
    scene_as_text(page, &scene, true);
    page_sheet(page, &sheet);
}

void display_waiting(Page *page, const View *view)
{
    Waiting waiting = game_waiting(view->game);
    if (waiting == WAITING_THROW) {
        page_wrap(page, INK_STRONG, "", throws_prompt(view));
        SummaryKind summary = summary_of(view_question(view)).kind;
        if (summary != SUMMARY_NONE)
            page_say(page, INK_FAINT, "Type each die, or just \"%s N\".", summary_words[summary]);
        if (view_question(view)->symbols)
            page_wrap(page, INK_FAINT, "", "Type each die's symbol, its first letters, or its number.");
        return;
    }
    page_wrap(page, INK_STRONG, "", view_scene(view)->prompt);
    if (waiting == WAITING_ORDER) {
        add_first_orders(page, view);
    } else if (waiting == WAITING_BATTLE) {
        pending_battle_words(page, view);
    } else if (waiting == WAITING_CARD) {
        for (int i = 0; i < view_card(view)->said.count; i++)
            page_wrap(page, INK_PLAIN, "  ", view_card(view)->said.at[i]);
        page_say(page, INK_FAINT, "Type ok to go on.");
    }
}
