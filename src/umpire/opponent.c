/* The automatic players in a game that is being played: how long they think, and what they say. */
#include "platform/clock.h"

#include "platform/threads.h"
#include "players/reason.h"
#include "scenario/order_words.h"
#include "umpire/run.h"

/* Each decision of a run has a share of what is left of one allowance. So the first has most, and however many there
 * are, together they pass it only by the least that search needs for each. */
enum { ALLOWANCE = 2500 /* milliseconds */, SHARES = 5, MOST_RIVALS = 64 };

static Effort effort_for(const Run *run)
{
    const Seating *seating = &run->now.seating;
    const atomic_bool *hurry = run->thinking ? &run->thinking->hurry : NULL;
    if (seating->playouts)
        return (Effort){seating->playouts, 0, threads_cores(), hurry};
    /* With nobody at the table, one run is the whole game, and its first moves deserve no more than its last. */
    bool attended = seating->players[0] == PLAYER_YOU || seating->players[1] == PLAYER_YOU;
    int left = attended ? ALLOWANCE - (int)(run->seconds_of_thought * 1000) : 0;
    return (Effort){USUAL_PLAYOUTS, greater(left / SHARES, 1), threads_cores(), hurry};
}

static Order searched_order(Run *run, const Play *play, int side, Text *reason)
{
    const RuleSet *rules = run->scenario->rules;
    const Settings *settings = run->scenario->settings;
    Moment *now = &run->now;
    Arena scratch = {0};
    if (run->thinking)
        run->thinking->tell(
            run->thinking,
            arena_format(&scratch, "Thinking for %s (%s)", rules->side(settings, side).name,
                         rule_set_scene_offering(rules, settings, now->state, NULL, 0, &scratch).status));
    Candidate ranked[MOST_RIVALS];
    rule_set_think(rules, settings, now->state, side, &now->streams.players[side]);
    double started = clock_seconds();
    int count = search_rank(play, effort_for(run), &now->streams.players[side], ranked, MOST_RIVALS);
    text_add(reason, reason_of_search(&scratch, rules, settings, now->state, ranked, count));
    run->seconds_of_thought += clock_seconds() - started;
    if (run->thinking)
        run->thinking->tell(run->thinking, NULL);
    arena_free(&scratch);
    return ranked[0].order;
}

Order opponent_order(Run *run, int side)
{
    const RuleSet *rules = run->scenario->rules;
    const Settings *settings = run->scenario->settings;
    Moment *now = &run->now;
    Player player = now->seating.players[side];
    Text reason = text_new(run->arena);
    Play play = moment_play(run->whole, now);
    Order order = player == PLAYER_SEARCH
                      ? searched_order(run, &play, side, &reason)
                      : player_choose(BOTH_PLAYERS(player), side, &play, &now->streams.players[side], &reason);
    json_t *event = format_note("choice", arena_format(run->arena, "%s: %s (%s).", rules->side(settings, side).name,
                                                       order_words(run->arena, rules, settings, order), reason.data));
    json_object_set_new(event, "order", json_string(order_text(run->arena, rules->verbs, settings, order)));
    json_object_set_new(event, "reason", json_string(reason.data));
    json_object_set_new(event, "side", format_side(run->scenario, side));
    json_array_append_new(run->events, event);
    return order;
}
