#include "players/reason.h"

#include "players/odds.h"
#include "scenario/order_words.h"

#include <math.h>

/* Drill may choose at random between orders that it likes equally, so it is asked several times. */
enum { DRILL_ASKINGS = 6 };

const char *reason_of_drill(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state,
                            Order order)
{
    Random random = {0};
    Text reason = text_new(arena);
    for (int i = 0; i < DRILL_ASKINGS; i++) {
        text_cut(&reason, 0);
        if (order_equal(rules->drill(settings, state, &random, &reason), order))
            return reason.data;
    }
    return NULL;
}

const char *reason_of_purpose(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state,
                              Order order)
{
    Text text = text_new(arena);
    text_add(&text, rule_set_scene_offering(rules, settings, state, &order, 1, arena).orders.at[0].hint);
    Odds odds = odds_of_order(arena, &(Play){rules, settings, (State *)state}, order);
    long percent = lround(odds.success * 100);
    if (percent > 0 && percent < 100)
        text_format(&text, "%s%s%ld%% to succeed", text.length ? "; " : "", odds.exact ? "" : "about ", percent);
    else if (text.length == 0 && odds.prospects.count == 1)
        text_add(&text, odds.prospects.at[0].text);
    return text.data;
}

/* Whether an order that was not given would give something away, such as a card that is still in the hand. */
static bool would_tell(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state, Order order)
{
    return rule_set_has_fog(rules, settings) ||
           !rules->check_order(settings, rule_set_known_to(rules, settings, state, 0, arena), order, NULL);
}

const char *reason_of_search(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state,
                             const Candidate *ranked, int count)
{
    const char *drills = reason_of_drill(arena, rules, settings, state, ranked[0].order);
    if (drills)
        return drills;
    Order usual = rules->drill(settings, state, &(Random){0}, NULL);
    const Candidate *rival = count > 1 && ranked[1].playouts > 0 ? &ranked[1] : NULL;
    for (int i = 1; i < count; i++)
        if (ranked[i].playouts > 0 && order_equal(ranked[i].order, usual))
            rival = &ranked[i];
    if (rival && would_tell(arena, rules, settings, state, rival->order))
        rival = NULL;
    Text text = text_new(arena);
    text_add(&text, reason_of_purpose(arena, rules, settings, state, ranked[0].order));
    text_add(&text, text.length ? "; " : "");
    if (rival)
        text_format(&text, "after looking ahead, preferred to %s\"%s\"",
                    order_equal(rival->order, usual) ? "the usual " : "",
                    order_words(arena, rules, settings, rival->order));
    else
        text_add(&text, ranked[0].playouts > 0 ? "chosen after looking ahead" : "chosen at a glance");
    return text.data;
}
