#include "support/conform.h"

#include "draw/scene_text.h"
#include "lab/usage.h"
#include "scenario/fold.h"
#include "scenario/record.h"

static void check_features(const Pause *pause)
{
    FeatureList list;
    list.count = 0;
    pause->rules->search.features(pause->settings, pause->state, &list);
    int count = features_count(pause->rules->search.feature_runs);
    conform(pause, list.count > 0 && list.count < MOST_PRESENT, "%d features are listed", list.count);
    for (int i = 0; i < list.count; i++)
        conform(pause,
                list.at[i].number >= 0 && list.at[i].number < count && list.at[i].amount > 0 &&
                    list.at[i].amount <= FEATURE_WHOLE,
                "there is %d of feature %d", list.at[i].amount, list.at[i].number);
}

void check_sound(const Pause *pause)
{
    const RuleSet *rules = pause->rules;
    Error error;
    conform(pause, rules->invariants(pause->settings, pause->state, &error), "%s", error.message);
    int pending = rules->pending(pause->settings, pause->state);
    conform(pause, pending == pause->decider, "apply gave decider %d, and pending gives %d", pause->decider, pending);
    if (pending >= 0)
        conform(pause, !rules->side(pause->settings, pending).automatic, "automatic side %d decides", pending);
    if (decider_gives_orders(pending))
        conform(pause, rules->check_order(pause->settings, pause->state, pause->order, &error),
                "a player's order is refused: %s", error.message);
    if (pending != DECIDER_OVER && rules->search.features)
        check_features(pause);
    if (pending != DECIDER_OVER)
        return;
    Reading readings[MOST_MEASURES] = {{0}};
    Outcome outcome = rules->outcome(pause->settings, pause->state, readings);
    int reasons = 0;
    while (rules->reasons[reasons])
        reasons++;
    conform(pause, outcome.winner >= NO_SIDE && outcome.winner < SIDES, "the winner is %d", outcome.winner);
    conform(pause, outcome.reason >= 0 && outcome.reason < reasons, "the reason is %d", outcome.reason);
}

void check_listed_orders(const Pause *pause)
{
    const RuleSet *rules = pause->rules;
    Order orders[MOST_ORDERS], read;
    Error error;
    int count = rules->list_orders(pause->settings, pause->state, orders);
    conform(pause, count >= 1 && count <= MOST_ORDERS, "%d orders are listed", count);
    for (int i = 0; i < count; i++) {
        const char *text = order_text(pause->arena, rules->verbs, pause->settings, orders[i]);
        conform(pause, rules->check_order(pause->settings, pause->state, orders[i], &error),
                "\"%s\" is listed, and refused: %s", text, error.message);
        conform(pause, order_read(rules->verbs, pause->settings, fold(pause->arena, text), &read, &error),
                "\"%s\" cannot be read: %s", text, error.message);
        conform(pause, order_equal(read, orders[i]), "\"%s\" reads as another order", text);
        for (int j = 0; j < i; j++)
            conform(pause, !order_equal(orders[j], orders[i]), "\"%s\" is listed twice", text);
    }
}

void check_scene(const Pause *pause)
{
    Scene scene = rule_set_scene(pause->rules, pause->settings, pause->state, pause->arena);
    conform(pause, scene.status && *scene.status && scene.prompt && *scene.prompt, "%s", "no status or no prompt");
    for (int i = 0; i < scene.orders.count; i++)
        conform(pause, scene.orders.at[i].hint, "order %d has no hint", i);
    for (int i = 0; i < scene.extras.count; i++)
        conform(pause,
                scene.extras.at[i].hint &&
                    pause->rules->check_order(pause->settings, pause->state, scene.extras.at[i].order, NULL),
                "extra order %d has no hint, or is refused", i);
    for (int i = 0; i < scene.pieces.count; i++)
        for (int j = 0; j < i; j++)
            conform(pause, scene.pieces.at[i].number != scene.pieces.at[j].number, "two pieces are number %d",
                    scene.pieces.at[i].number);
    Page page = page_new(pause->arena, 80, false);
    scene_as_text(&page, &scene, true);
    conform(pause, !strstr(page.text.data, "(null)"), "the scene reads %s", page.text.data);
    if (pause->decider < 0)
        return;
    Text reason = text_new(pause->arena);
    Random told = pause->random, untold = pause->random;
    Order order = pause->rules->drill(pause->settings, pause->state, &told, &reason);
    conform(pause, reason.length > 0, "%s", "drill gives no reason");
    conform(pause, order_equal(order, pause->rules->drill(pause->settings, pause->state, &untold, NULL)), "%s",
            "asking for drill's reason changes its order");
}

/* Whatever is left out of the field table would be lost here, and the next steps would differ. */
void check_reload(const Pause *pause)
{
    const RuleSet *rules = pause->rules;
    const Settings *settings = pause->settings;
    State *kept = pause_copy(pause), *reloaded = arena_alloc(pause->arena, rules->state_size);
    json_t *json = record_to_json(rules->state_fields, settings, kept);
    Error error;
    conform(pause, record_from_json(rules->state_fields, settings, json, reloaded, &error), "%s", error.message);
    json_decref(json);
    const Field *secrets = rules->secrets;
    json = secrets ? record_to_json(secrets->fields, settings, (char *)kept + secrets->offset) : NULL;
    conform(pause,
            !json || record_from_json(secrets->fields, settings, json, (char *)reloaded + secrets->offset, &error),
            "%s", error.message);
    json_decref(json);
    State *states[] = {kept, reloaded};
    for (int i = 0; i < COUNT_OF(states); i++) {
        Dice dice = dice_seeded(pause->random);
        for (int step = 0, decider; step < 3 && (decider = rules->pending(settings, states[i])) != DECIDER_OVER;
             step++) {
            Order order = NO_ORDER;
            if (decider_gives_orders(decider))
                order = player_choose(BOTH_PLAYERS(decider >= 0 && step != 1 ? PLAYER_DRILL : PLAYER_RANDOM), 0,
                                      &(Play){rules, settings, states[i]}, &dice.random, NULL);
            rules->apply(settings, states[i], order, &dice, NULL);
        }
    }
    conform(pause, strcmp(pause_text(pause, kept), pause_text(pause, reloaded)) == 0,
            "reloaded, it goes on to %s, not %s", pause_text(pause, reloaded), pause_text(pause, kept));
}

void check_sheet(const Setup *setup)
{
    for (int i = 0; setup->scenario->rules->rules[i].name; i++)
        assert_true(i < MOST_COUNTED);
    Arena arena = {0};
    Sheet sheet = {&arena};
    Page page = page_new(&arena, 80, false);
    setup->scenario->rules->sheet(setup->scenario->settings, &sheet);
    page_sheet(&page, &sheet);
    check(page.text.length > 0 && !strstr(page.text.data, "(null)"), "%s has the rules %s", setup->name,
          page.text.data);
    arena_free(&arena);
}
