#include "umpire/handover.h"

#include "players/battle.h"
#include "umpire/battle.h"
#include "umpire/own_book.h"
#include "umpire/seating.h"

static Battle pending_battle(const Run *run)
{
    return moment_battle(run->whole, &run->now, run->arena);
}

Battles handover_way(const Moment *moment)
{
    return moment->battle.how != BATTLES_ASK ? moment->battle.how : moment->seating.battles;
}

void handover_notice(Run *run)
{
    Moment *now = &run->now;
    if (now->battle.outer || now->unfinished)
        return;
    if (run->whole->rules->pending(run->whole->settings, now->state) != DECIDER_BATTLE) {
        now->battle = (Handover){0};
    } else if (!now->battle.first && !house_is_busy(&now->house) && !now->shown.name) {
        now->battle.first = now->revision;
        house_before_battle(&now->house, run->whole, now->state);
    }
}

void handover_settled(Run *run, const State *before)
{
    const Scenario *whole = run->whole;
    const RuleSet *rules = whole->rules;
    Moment *now = &run->now;
    Battle battle = {0};
    rules->campaign->battle(whole->settings, before, run->arena, &battle);
    Text result = text_new(run->arena);
    rules->describe(whole->settings, before, now->order, now->state, &result);
    house_after_battle(&now->house, whole, rules->campaign->victor(whole->settings, now->order, now->state));
    int revision = now->revision + 1;
    json_decref(run->settled);
    run->settled = json_pack(
        "{s:i, s:s, s:o, s:s, s:s, s:o, s:s, s:i, s:i, s:o, s:i, s:o*}", "number", now->house.battles, "place",
        battle.place, "hex", json_sprintf("%04d", cell_number(battle.cell)), "order",
        order_text(run->arena, rules->verbs, whole->settings, now->order), "result", result.data, "winner",
        format_side(whole, now->house.victor), "how", battles_names[now->battle.how ? now->battle.how : BATTLES_TABLE],
        "first", now->battle.first ? now->battle.first : now->revision, "last", revision, "field",
        now->battle.field ? json_integer(now->battle.field) : json_null(), "previous", now->last_battle, "casualties",
        format_casualties(whole, &now->battle));
    if (now->battle.fought_by)
        json_object_set_new(run->settled, "book", json_string(now->battle.fought_by));
    now->last_battle = revision;
    now->battle = (Handover){0};
    battle_move_on(&now->streams);
}

static void leave_screen(Run *run)
{
    Moment *now = &run->now;
    now->state = now->battle.outer;
    now->streams = now->battle.outer_streams;
    now->battle.outer = NULL;
    now->battle.joined = false;
    now->battle.changes = (Strings){0};
    now->battle.scenario = now->battle.book ? now->battle.scenario : NULL;
    run_focus(run);
}

static void give_report(Run *run, BattleReport report, const char *how)
{
    const Scenario *whole = run->whole;
    Moment *now = &run->now;
    now->battle.field = now->revision;
    if (now->battle.book)
        own_book_close(run);
    leave_screen(run);
    now->seating = seating_for(whole, now->seating);
    Battle battle = pending_battle(run);
    now->state = arena_copy(run->arena, now->state, whole->rules->state_size);
    Order order = whole->rules->campaign->result(whole->settings, now->state, &battle, &report);
    run_heading(run, "battle", arena_format(run->arena, "The battle at %s %s.", battle.place, how));
    run_order(run, order);
}

void handover_return(Run *run)
{
    give_report(run, battle_report(run->scenario->rules, run->scenario->settings, run->now.state), "is over");
}

void handover_quick(Run *run)
{
    const Scenario *whole = run->whole;
    Moment *now = &run->now;
    Order order;
    if (now->battle.outer) {
        now->undo.thrown = true;
        give_report(run, battle_fight_unseen(moment_play(whole, now), now->streams, NULL), "is finished unseen");
        return;
    }
    now->battle.how = BATTLES_QUICK;
    if (!battle_own_quick(whole->rules, whole->settings, now->state, &order)) {
        Battle battle = pending_battle(run);
        now->state = arena_copy(run->arena, now->state, whole->rules->state_size);
        Play campaign = moment_play(whole, now);
        order = battle_quick(&campaign, &now->streams, &battle, NULL);
        now->undo.thrown = true;
        run_note(run, "battle", "The battle at %s is fought unseen.", battle.place);
    }
    run_order(run, order);
}

void handover_to_screen(Run *run)
{
    Moment *now = &run->now;
    if (now->battle.outer)
        leave_screen(run);
    Battle battle = pending_battle(run);
    now->battle.first = now->battle.first ? now->battle.first : now->revision;
    now->battle.how = BATTLES_SCREEN;
    const Scenario *inner = now->battle.scenario = scenario_stage(
        now->battle.book ? scenario_unstaged(now->battle.scenario) : scenario_battle_rules(run->whole).scenario,
        &battle, run->arena);
    State *staged = rule_set_opening(inner->rules, inner->settings, run->arena);
    if (now->battle.book && !battle.mission)
        own_book_take_terrain(run, staged);
    now->battle.outer = now->state;
    now->battle.outer_streams = now->streams;
    now->state = staged;
    now->streams = battle_streams(&now->streams);
    run_focus(run);
    now->battle.house = house_new(run->scenario, now->state);
    run_heading(run, "battle", arena_format(run->arena, "Battle %d, at %s", now->house.battles + 1, battle.place));
    run_record(run, "battle", NULL);
    /* The terrain is never left to a player's own dice, so that it is the one in the briefing. */
    run->hands_off = true;
    for (int step = 0; step < MOST_STAGING_STEPS && !now->unfinished && !house_is_busy(&now->battle.house) &&
                       battle_is_dicing(run->scenario, now->state);
         step++)
        run_order(run, NO_ORDER);
    run->hands_off = false;
}

bool handover_choose(Run *run, const char *folded, bool *taken, Error *error)
{
    Moment *now = &run->now;
    int way = name_find(battles_names, folded);
    bool pending = run->scenario->rules->pending(run->scenario->settings, now->state) == DECIDER_BATTLE;
    if (pending && name_matches(folded, "book")) {
        *taken = true;
        return own_book_open(run, NULL, error);
    }
    *taken = pending ? way > BATTLES_ASK : now->battle.outer && way == BATTLES_QUICK;
    if (!*taken || (way == BATTLES_TABLE && now->battle.how == BATTLES_TABLE))
        return true;
    if (way == BATTLES_SCREEN && !scenario_battle_rules(run->whole).rules)
        return fail_typing(error, "Type quick, table or a result.",
                           "This campaign names no rules for battles on the screen.");
    run_mark_for_undo(run, arena_format(run->arena, "the choice to have the battle %s", battles_titles[way]));
    now->undo.order = battles_names[way];
    if (way == BATTLES_QUICK) {
        handover_quick(run);
    } else if (way == BATTLES_SCREEN) {
        handover_to_screen(run);
    } else {
        now->battle.how = BATTLES_TABLE;
        run_note(run, "battle", "The battle at %s goes to your table.", pending_battle(run).place);
        run_record(run, "battle", NULL);
    }
    return true;
}
