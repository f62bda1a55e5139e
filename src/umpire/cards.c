/* House-rule cards at the table: playing one, and changing them and their tallies. */
#include "cards/card.h"
#include "cards/words.h"
#include "scenario/cards/ready.h"
#include "scenario/fold.h"
#include "scenario/json.h"
#include "scenario/order_words.h"
#include "umpire/move.h"
#include "umpire/typed.h"

#include <string.h>

static const Rule card_rule = {"house_rule"};

/* Whether anybody is there to read a card. */
static bool is_attended(const Run *run)
{
    const Seating *seating = &run->now.seating;
    return seating->players[0] == PLAYER_YOU || seating->players[1] == PLAYER_YOU ||
           (run->whole->rules->campaign && (seating->battles == BATTLES_ASK || seating->battles == BATTLES_TABLE));
}

/* Takes over the scenario. A card of a campaign's battle changes the settings of that battle alone. */
static void keep_settings(Run *run, Scenario *changed)
{
    if (!run->now.battle.outer) {
        run_revise(run, changed);
        run->now.settings_from = run->now.revision + 1;
        return;
    }
    const Scenario *given = scenario_battle_rules(run->whole).scenario;
    Differences found = scenario_differences(run->arena, given, scenario_unstaged(changed));
    run->now.battle.changes = (Strings){0};
    for (int i = 0; i < found.count; i++)
        vector_add(run->arena, &run->now.battle.changes, found.at[i].change);
    arena_adopt(run->arena, &changed->arena);
    run->now.battle.scenario = arena_copy(run->arena, changed, sizeof *changed);
    run_focus(run);
}

static void tell_card(Run *run, const CardStory *story)
{
    const Tape *tape = &run->now.tape;
    Text told = text_new(run->arena);
    if (story->name)
        text_format(&told, "House rule, %s: %s", story->name, story->text);
    for (int i = 0; i < story->said.count; i++)
        text_format(&told, "%s%s", told.length && told.data[told.length - 1] != ' ' ? " " : "", story->said.at[i]);
    Told event = {&card_rule,
                  {.side = NO_SIDE, .piece = story->due.piece},
                  .text = told.data,
                  .row = "",
                  .throw_count = tape->played};
    json_t *json = format_event(run->scenario, &event, tape);
    if (story->name && story->happened)
        json_object_set_new(json, "own_words", json_strings(story->own_words.at, story->own_words.count));
    json_array_append_new(run->events, json);
}

/* A card that is about a unit comes round too often to stop for, unless something has come of it. */
void run_attempt_card(Run *run)
{
    Moment *now = &run->now;
    Play play = moment_play(run->whole, now);
    play.state = arena_copy(run->arena, now->state, play.rules->state_size);
    Due due = play.house.due.at[0];
    const HouseCard *card = due.card == UPKEEP ? NULL : cards_at(run->scenario, due.card);
    bool always_told = card && !card->steps, always_shown = !when_has_unit((When)due.when);
    CardStory story = {&now->tape, .arena = run->arena};
    card_play(&play, &now->tape.dice, &story);
    run->cue = story.cue;
    if (now->tape.stopped) {
        play_end(&play);
        return;
    }
    now->state = play.state;
    *moment_house(now) = play.house;
    if (play.own.rules)
        keep_settings(run, &play.own);
    bool silent = story.said.count == 0;
    if (silent && !always_told)
        return;
    tell_card(run, &story);
    if (story.name && is_attended(run) && (always_shown || story.happened || silent))
        now->shown = (ShownCard){story.name, story.text, story.said};
}

void run_sift_cards(Run *run)
{
    House *house = moment_house(&run->now);
    if (!house_is_busy(house))
        return;
    Play play = moment_play(run->whole, &run->now);
    if (play.rules->pending(play.settings, play.state) == DECIDER_OVER) {
        house->due.count = house->holding = false;
        return;
    }
    card_is_ready(&play);
    *house = play.house;
}

bool run_hold_order(Run *run, Order order)
{
    Play play = moment_play(run->whole, &run->now);
    if (!play.scenario || house_is_busy(&play.house))
        return false;
    bool held = play_hold(&play, order);
    *moment_house(&run->now) = play.house;
    return held;
}

bool run_release_order(Run *run)
{
    Play play = moment_play(run->whole, &run->now);
    bool goes_on = play_release(&play);
    *moment_house(&run->now) = play.house;
    if (!goes_on && play.house.held.verb != NO_VERB)
        run_note(run, "house_rule", "So the order \"%s\" is not carried out.",
                 order_words(run->arena, play.rules, play.settings, play.house.held));
    return goes_on;
}

/* One line for each card that is new, changed or gone. */
static Strings card_changes(Arena *arena, const Scenario *before, const Scenario *after)
{
    json_t *old = cards_to_json(before), *new = cards_to_json(after);
    Strings lines = {0};
    bool reordered = false;
    for (int i = 0; i < cards_count(before); i++)
        if (cards_find(after, cards_at(before, i)->name.text) < 0)
            vector_add(arena, &lines, arena_format(arena, "Card torn up: %s.", cards_at(before, i)->name.text));
    for (int i = 0, last = -1; i < cards_count(after); i++) {
        const char *name = cards_at(after, i)->name.text;
        int place = cards_find(before, name);
        reordered |= place >= 0 && place < last;
        last = place >= 0 ? place : cards_count(before);
        if (!json_equal(json_object_get(old, name), json_object_get(new, name)))
            vector_add(arena, &lines,
                       arena_format(arena, "%s, %s: %s", place < 0 ? "New card" : "Card rewritten", name,
                                    card_text(arena, after, cards_at(after, i))));
    }
    if (reordered)
        vector_add(arena, &lines, "The cards are now played in another order.");
    json_decref(old);
    json_decref(new);
    return lines;
}

/* What changes is noted for the next step. */
static bool change_tallies(Run *run, const json_t *tallies, Error *error)
{
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)tallies, name, value) {
        const char *folded = fold(run->arena, name);
        bool inner = cards_find_tally(run->scenario, folded) >= 0;
        const Scenario *scenario = inner ? run->scenario : run->whole;
        int owner = cards_find_tally(scenario, folded);
        json_int_t after = json_integer_value(value);
        if (owner < 0)
            return fail(error, "No card has a tally called \"%.60s\".", name);
        if (!json_is_integer(value) || after < -MOST_CARD_AMOUNT || after > MOST_CARD_AMOUNT)
            return fail(error, "A tally is a whole number, within a million of 0.");
        int *tally = &(inner ? moment_house(&run->now) : &run->now.house)->tallies[owner];
        if (after != *tally)
            run_note(run, "edit", "Changed by hand: %s now %d (was %d).", cards_at(scenario, owner)->tally.text,
                     (int)after, *tally);
        *tally = (int)after;
    }
    return true;
}

/* The card that is to be played next, under its name; or null. */
static json_t *next_card(const House *house, const Scenario *scenario)
{
    if (house->due.count == 0 || house->due.at[0].card == UPKEEP)
        return NULL;
    const char *name = cards_at(scenario, house->due.at[0].card)->name.text;
    json_t *cards = cards_to_json(scenario), *card = json_pack("{s:O}", name, json_object_get(cards, name));
    json_decref(cards);
    return card;
}

/* Cards that were due stay so. One whose throws were being made begins again if it is no longer the same. */
static void carry_due(Run *run, const Scenario *revised)
{
    House *house = &run->now.house;
    json_t *before = next_card(house, run->whole);
    house_carry(house, run->whole, revised);
    json_t *after = next_card(house, revised);
    run->now.unfinished &= !before || json_equal(before, after);
    json_decref(before);
    json_decref(after);
}

static bool replace_cards(Run *run, const json_t *cards, Strings changes, Error *error)
{
    Scenario revised;
    if (!scenario_with_changes(run->whole, NULL, 0, &revised, error))
        return false;
    bool sound = cards_rewrite(&revised, moment_whole_state(&run->now), cards, changes, error);
    Strings found = sound ? card_changes(run->arena, run->whole, &revised) : (Strings){0};
    if (found.count == 0) {
        scenario_free(&revised);
        return sound;
    }
    carry_due(run, &revised);
    run_mark_for_undo(run, "the change of cards");
    for (int i = 0; i < found.count; i++)
        run_note(run, "set", "%s", found.at[i]);
    run_revise(run, &revised);
    run->now.settings_from = run->now.revision + 1;
    run_record(run, "set", NULL);
    return true;
}

bool game_set_all_cards(Game *game, const json_t *cards, const json_t *tallies, Error *error)
{
    Run run;
    bool sound = move_begin(game, &run, error) && change_tallies(&run, tallies, error) &&
                 (!cards || replace_cards(&run, cards, (Strings){0}, error));
    if (!sound)
        subject_explain(subject_whole(run.arena, cards_fields, NULL, NULL), error);
    if (sound && json_array_size(run.events) > 0) {
        run_mark_for_undo(&run, "the change of tally");
        run_record(&run, "edit", NULL);
    }
    return move_finish(game, &run, sound, error);
}

bool game_set_tallies(Game *game, const json_t *tallies, Error *error)
{
    return game_set_all_cards(game, NULL, tallies, error);
}

/* One that is for neither side is drawn for the side whose turn it is. */
static bool draw_card(Run *run, const char *name, Error *error)
{
    Guess guess = {.typed = fold(run->arena, name)};
    House *house = moment_house(&run->now);
    int decider = run->scenario->rules->pending(run->scenario->settings, run->now.state);
    if (run->now.unfinished || run->now.shown.name || !decider_gives_orders(decider))
        return fail(error, decider == DECIDER_OVER ? "The game is over." : "Answer what the game is asking first.");
    for (int i = 0; i < cards_count(run->scenario); i++) {
        const HouseCard *card = cards_at(run->scenario, i);
        guess_offer(&guess, card->name.text);
        if (!name_matches(card->name.key, guess.typed))
            continue;
        if (when_has_unit(card->when))
            return fail(error, "\"%s\" is about a unit, so it is played only when its moment comes.", card->name.text);
        Due due = house_due(house, run->scenario, i);
        due.side = (int8_t)(due.side == NO_SIDE && card_has_side(card) ? greater(decider, 0) : due.side);
        house_put_first(house, (Due){due.card, WHEN_BY_HAND, due.side, true});
        run_mark_for_undo(run, arena_format(run->arena, "the card \"%s\"", card->name.text));
        run_order(run, NO_ORDER);
        return true;
    }
    return fail_guessing(error, &guess, "There is no card called \"%.60s\" in play.", name);
}

bool game_draw_card(Game *game, const char *name, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && draw_card(&run, name, error), error);
}

static bool set_card(Run *run, const char *typed, Error *error)
{
    size_t length = strcspn(typed, ":=");
    const char *name = arena_copy(run->arena, typed, length);
    Strings changes = {0};
    if (typed[length] != ':' || strchr(name, '.'))
        return fail(error, "Give the card's name, with no full stop in it, and a colon. \"cards\" shows how.");
    if (!typed_changes(run->arena, typed + length + 1, &changes, error))
        return false;
    if (changes.count == 1 && name_matches(changes.at[0], "draw"))
        return draw_card(run, name, error);
    for (int i = 0; i < changes.count; i++)
        changes.at[i] = name_matches(changes.at[i], "remove") ? arena_format(run->arena, "%s=remove", name)
                                                              : arena_format(run->arena, "%s.%s", name, changes.at[i]);
    json_t *cards = cards_to_json(run->whole);
    bool done = replace_cards(run, cards, changes, error);
    json_decref(cards);
    return done;
}

bool game_set_card(Game *game, const char *typed, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && set_card(&run, typed, error), error);
}

static bool add_ready_rule(Run *run, const char *name, Error *error)
{
    ReadyRule rule;
    if (!ready_rule_find(run->arena, run->whole, name, &rule, error))
        return false;
    json_t *cards = cards_to_json(run->whole);
    json_object_update_new(cards, json_from_node(rule.cards));
    bool done = replace_cards(run, cards, (Strings){0}, error);
    json_decref(cards);
    return done;
}

bool game_add_ready_rule(Game *game, const char *name, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && add_ready_rule(&run, name, error), error);
}

json_t *game_tallies(const Game *game)
{
    json_t *tallies = house_tallies_json(&game->now.house, &game->whole);
    if (game->now.battle.outer)
        json_object_update_new(tallies, house_tallies_json(&game->now.battle.house, &game->scenario));
    return tallies;
}
