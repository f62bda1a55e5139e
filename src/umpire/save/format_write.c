/* Writing the records of a saved game. */
#include "platform/clock.h"
#include "scenario/record.h"
#include "umpire/save/format.h"
#include "umpire/save/parts.h"

#include <inttypes.h>

/* As a string, since JSON readers lose the low digits of a large number. */
static json_t *large_number(uint64_t number)
{
    return json_sprintf("%" PRIu64, number);
}

json_t *format_random(Random random)
{
    return large_number(random.state);
}

json_t *format_header(const Scenario *scenario, uint64_t seed)
{
    return json_pack("{s:s, s:i, s:s, s:o, s:o, s:o}", "sandtable", "game", "format", SAVE_FORMAT, "version",
                     SANDTABLE_VERSION, "started", json_string(clock_now().text), "seed", large_number(seed),
                     "scenario", scenario_to_json(scenario));
}

json_t *format_side(const Scenario *scenario, int side)
{
    return side < 0 ? json_null() : json_string(scenario_side(scenario, side).id);
}

json_t *format_integers(const int *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_integer(numbers[i]));
    return list;
}

json_t *format_result(const Scenario *scenario, const State *state)
{
    const RuleSet *rules = scenario->rules;
    if (rules->pending(scenario->settings, state) != DECIDER_OVER)
        return json_null();
    Reading readings[MOST_MEASURES];
    Outcome outcome = rules->outcome(scenario->settings, state, readings);
    return json_pack("{s:o, s:s}", "winner", format_side(scenario, outcome.winner), "reason",
                     outcome.conceded ? "conceded" : rules->reasons[outcome.reason]);
}

json_t *format_marks(const Throw *dice)
{
    int marks[MOST_FACES];
    for (int i = 0; dice->marked && i < dice->faces; i++)
        marks[i] = throw_face(dice, i);
    return dice->marked ? format_integers(marks, dice->faces) : NULL;
}

/* What each die showed, or null if the dice have no symbols. */
static json_t *write_symbols(const Thrown *thrown)
{
    json_t *symbols = thrown->symbols ? json_array() : NULL;
    for (int i = 0; symbols && i < thrown->count; i++)
        json_array_append_new(symbols, json_string(thrown->symbols[thrown->faces[i] - 1].text));
    return symbols;
}

/* Until a throw has been played, nothing is known of it but what was thrown. */
static json_t *write_throw(const Scenario *scenario, const Thrown *thrown, bool played)
{
    const char *kind = thrown->summary               ? summary_words[thrown->summary]
                       : thrown->kind == ASK_MEASURE ? question_kind_names[ASK_MEASURE]
                                                     : NULL;
    const Throw *dice = &thrown->dice;
    return json_pack(
        "{s:s, s:o, s:o*, s:b, s:s*, s:s*, s:o*, s:o*, s:o*, s:o*}", "label", thrown->label, "faces",
        thrown->summary ? format_integers((int[]){thrown->figure, thrown->top}, thrown->summary == SUMMARY_SPAN ? 2 : 1)
                        : format_integers(thrown->faces, thrown->count),
        "side", played ? format_side(scenario, thrown->side) : NULL, "typed", thrown->typed, "card", thrown->card,
        "kind", kind, "die", dice->faces ? json_integer(dice->faces) : NULL, "dice",
        thrown->summary && played ? json_integer(thrown->dice_count) : NULL, "marks", format_marks(dice), "symbols",
        write_symbols(thrown));
}

static json_t *write_throws(const Scenario *scenario, const Tape *tape, int first, int count)
{
    json_t *throws = json_array();
    for (int i = first; i < first + count; i++)
        json_array_append_new(throws, write_throw(scenario, &tape->throws.at[i], i < tape->played));
    return throws;
}

json_t *format_note(const char *rule, const char *text)
{
    return json_pack("{s:s, s:[], s:s}", "text", text, "throws", "rule", rule);
}

static json_t *write_modifiers(const Modifiers *modifiers)
{
    json_t *list = json_array();
    for (int i = 0; i < modifiers->count; i++)
        json_array_append_new(
            list, json_pack("{s:s, s:i}", "reason", modifiers->at[i].reason, "amount", modifiers->at[i].amount));
    return list;
}

static json_t *write_story(const StoryLines *story)
{
    json_t *list = json_array();
    EACH (const StoryLine, line, *story)
        json_array_append_new(list, json_pack("[s, s]", line->who, line->text));
    return list;
}

bool format_is_secret(const json_t *event, unsigned sides)
{
    json_int_t side = json_integer_value(json_object_get(event, "secret")) - 1;
    return side >= 0 && side < SIDES && !(sides >> side & 1);
}

json_t *format_event(const Scenario *scenario, const Told *told, const Tape *tape)
{
    const Event *what = &told->event;
    json_t *event = format_note(told->rule->name, told->text);
    json_object_set_new(event, "throws", write_throws(scenario, tape, told->first_throw, told->throw_count));
    json_object_set_new(event, "side", format_side(scenario, what->side));
    for (int i = 0; i < told->throw_count; i++)
        if (tape->throws.at[told->first_throw + i].secret)
            json_object_set_new(event, "secret", json_integer(tape->throws.at[told->first_throw + i].side + 1));
    if (what->secret)
        json_object_set_new(event, "secret", json_integer(what->side + 1));
    if (told->story.count > 0)
        json_object_set_new(event, "story", write_story(&told->story));
    if (told->rule->heading)
        json_object_set_new(event, "heading", json_true());
    if (what->need)
        json_object_set_new(event, "success", json_boolean(what->success));
    if (*told->row)
        json_object_set_new(event, "row", json_string(told->row));
    if (told->modifiers.count > 0)
        json_object_set_new(event, "modifiers", write_modifiers(&told->modifiers));
    const struct {
        const char *key;
        int value;
    } numbers[] = {{"piece", what->piece},
                   {"target", what->target},
                   {"from", what->from},
                   {"place", what->place},
                   {"amount", what->amount}};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (numbers[i].value)
            json_object_set_new(event, numbers[i].key, json_integer(numbers[i].value));
    return event;
}

static json_t *write_sides(const Scenario *scenario, const Moment *moment, const Streams *streams)
{
    json_t *sides = json_object();
    for (int side = 0; side < SIDES; side++)
        json_object_set_new(sides, scenario_side(scenario, side).id,
                            json_pack("{s:s, s:s, s:o}", "player", player_names[moment->seating.players[side]], "dice",
                                      dice_names[moment->seating.own_dice[side]], "random",
                                      format_random(streams->players[side])));
    return sides;
}

json_t *format_step(const Scenario *scenario, const char *kind, const char *order, json_t *events, const Moment *moment)
{
    const RuleSet *rules = scenario->rules;
    const Undo *undo = &moment->undo;
    const Scenario *played = moment_scenario(scenario, moment);
    const State *state = moment_whole_state(moment);
    const Streams *streams = moment->battle.outer ? &moment->battle.outer_streams : &moment->streams;
    Arena arena = {0};
    Scene scene = rule_set_scene_offering(rules, scenario->settings, state, NULL, 0, &arena);
    const char *status = scene.status;
    if (moment->battle.outer)
        status = arena_format(&arena, "%s; in battle at %s", status, moment_battle(scenario, moment, &arena).place);
    json_t *unfinished = NULL;
    if (moment->unfinished)
        unfinished = json_pack("{s:s, s:o, s:i}", "order",
                               order_text(&arena, played->rules->verbs, played->settings, moment->order), "throws",
                               write_throws(played, &moment->tape, 0, moment->tape.throws.count), "told", moment->told);
    json_t *step =
        json_pack("{s:i, s:o, s:s, s:s*, s:o, s:o, s:o*, s:s, s:o, s:o, s:o, s:s, s:{s:i, s:s, s:b, s:i}}", "revision",
                  moment->revision, "at", json_string(clock_now().text), "kind", kind, "order", order, "events", events,
                  "position", record_to_json(rules->state_fields, scenario->settings, state), "unfinished", unfinished,
                  "status", status, "result", format_result(scenario, state), "random", format_random(streams->dice),
                  "sides", write_sides(scenario, moment, streams), "battles", battles_names[moment->seating.battles],
                  "undo", "before_order", undo->before_order, "what", undo->what, "thrown", undo->thrown,
                  "before_throw", undo->before_throw);
    if (rules->pending(scenario->settings, state) == DECIDER_OVER)
        json_object_set_new(step, "ending", json_string(scene.prompt));
    if (undo->order)
        json_object_set_new(json_object_get(step, "undo"), "order", json_string(undo->order));
    if (moment->unfinished && moment->measures)
        json_object_set_new(unfinished, "measures", json_true());
    if (moment->seating.real_table)
        json_object_set_new(step, "real_table", json_true());
    if (moment->seating.playouts)
        json_object_set_new(step, "playouts", json_integer(moment->seating.playouts));
    if (*moment->name)
        json_object_set_new(step, "name", json_string(moment->name));
    if (moment->settings_from)
        json_object_set_new(step, "settings_from", json_integer(moment->settings_from));
    if (moment->settings_from == moment->revision)
        json_object_set_new(step, "scenario", scenario_to_json(scenario));
    parts_write(scenario, moment, step);
    arena_free(&arena);
    return step;
}
