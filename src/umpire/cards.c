/* House-rule cards at the table: playing one, and changing them and their tallies. */
#include "cards/card.h"
#include "cards/words.h"
#include "scenario/fold.h"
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

static const char *throw_line(const Run *run, const HouseCard *card, int total)
{
    const Thrown *thrown = &run->now.tape.throws.at[0];
    Text line = text_new(run->arena);
    text_format(&line, "Threw %s", thrown_sum_text(run->arena, thrown));
    if (card->add_tally)
        text_format(&line, ", and %+d for %s makes %d", total - thrown->total, card->tally.text, total);
    text_add(&line, ".");
    return line.data;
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
    Differences found = scenario_differences(run->arena, given, changed);
    run->now.battle.changes = (Strings){0};
    for (int i = 0; i < found.count; i++)
        vector_add(run->arena, &run->now.battle.changes, found.at[i].change);
    arena_adopt(run->arena, &changed->arena);
    run->now.battle.scenario = arena_copy(run->arena, changed, sizeof *changed);
    run_focus(run);
}

void run_attempt_card(Run *run)
{
    Moment *now = &run->now;
    Text cue = text_new(run->arena);
    Play play = moment_play(run->whole, now);
    CardThrow thrown = card_throw(&play, &now->tape.dice, &cue, run->arena);
    run->cue = (Cue){cue.data};
    if (now->tape.stopped)
        return;

    const HouseCard *card = cards_at(run->scenario, thrown.card);
    ShownCard shown = {arena_string(run->arena, card->name.text), arena_string(run->arena, card->text.text)};
    bool throws = card->throws;
    if (throws)
        vector_add(run->arena, &shown.said, throw_line(run, card, thrown.total));
    card_apply(&play, &thrown, &shown.said);
    if (throws && shown.said.count == 1)
        vector_add(run->arena, &shown.said, "Nothing happens.");
    *moment_house(now) = play.house;
    if (play.own.rules)
        keep_settings(run, &play.own);
    Text told = text_new(run->arena);
    text_format(&told, "House rule, %s: %s", shown.name, shown.text);
    for (int i = 0; i < shown.said.count; i++)
        text_format(&told, " %s", shown.said.at[i]);
    Told event = {&card_rule, {.side = NO_SIDE}, .text = told.data, .row = "", .throw_count = now->tape.played};
    json_array_append_new(run->events, format_event(run->scenario, &event, &now->tape));
    if (is_attended(run))
        now->shown = shown;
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
    if (!house->due)
        return NULL;
    const char *name = cards_at(scenario, house_next_card(house, scenario))->name.text;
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

static bool set_card(Run *run, const char *typed, Error *error)
{
    size_t length = strcspn(typed, ":=");
    const char *name = arena_copy(run->arena, typed, length);
    Strings changes = {0};
    if (typed[length] != ':' || strchr(name, '.'))
        return fail(error, "Give the card's name, with no full stop in it, and a colon. \"cards\" shows how.");
    if (!typed_changes(run->arena, typed + length + 1, &changes, error))
        return false;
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

json_t *game_tallies(const Game *game)
{
    json_t *tallies = format_tallies(&game->whole, &game->now.house);
    if (game->now.battle.outer)
        json_object_update_new(tallies, format_tallies(&game->scenario, &game->now.battle.house));
    return tallies;
}
