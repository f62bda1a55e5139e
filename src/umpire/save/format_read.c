/* Reading the records of a saved game. */
#include "base/number.h"
#include "scenario/fold.h"
#include "scenario/record.h"
#include "store/rows.h"
#include "umpire/save/format.h"
#include "umpire/save/parts.h"

#include <stdarg.h>
#include <string.h>

/* Whether all the text in a record is safe to print. jansson has already bounded the depth. */
static bool all_printable(const json_t *json)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)json, key, value)
        if (!text_is_printable(key) || !all_printable(value))
            return false;
    EACH_ROW (item, json)
        if (!all_printable(item))
            return false;
    return !json_is_string(json) || text_is_printable(json_string_value(json));
}

bool format_unpack(const json_t *json, Error *error, const char *format, ...)
{
    json_error_t problem;
    va_list arguments;
    va_start(arguments, format);
    bool fits = json_vunpack_ex((json_t *)json, &problem, 0, format, arguments) == 0;
    va_end(arguments);
    return fits || fail(error, "A record is not as Sandtable writes it (%s).", problem.text);
}

bool format_read_header(const json_t *header, Scenario *scenario, Error *error)
{
    const char *kind, *started;
    int format;
    if (json_unpack((json_t *)header, "{s:s, s:i}", "sandtable", &kind, "format", &format) ||
        strcmp(kind, "game") != 0 || format < 1)
        return fail_typing(error, "\"sandtable export\" writes one.", "This is not a saved game.");
    if (format > SAVE_FORMAT)
        return fail(error,
                    "This game is in format %d, from a later Sandtable than this one. Update Sandtable to open it.",
                    format);
    json_t *written;
    if (!format_unpack(header, error, "{s:s, s:o}", "started", &started, "scenario", &written))
        return false;
    if (!all_printable(header))
        return fail(error, "The text has control characters in it.");
    return scenario_from_json(written, scenario, error);
}

/* Checks a list of throws, and adds them to a tape if there is one. */
static bool read_throws(json_t *throws, Tape *tape, Error *error)
{
    EACH_ROW (thrown, throws) {
        const char *label, *kind = "";
        json_t *written;
        int typed = false, faces[MOST_DICE];
        if (!format_unpack(thrown, error, "{s:s, s:o, s?b, s?s}", "label", &label, "faces", &written, "typed", &typed,
                           "kind", &kind))
            return false;
        size_t count = json_array_size(written);
        if (!json_is_array(written) || count > MOST_DICE)
            return fail(error, "A throw is a list of at most %d faces.", MOST_DICE);
        for (size_t i = 0; i < count; i++)
            if (json_unpack(json_array_get(written, i), "i", &faces[i]))
                return fail(error, "The face of a die is a whole number.");
        int summary = name_find(summary_words, kind);
        if (summary > SUMMARY_NONE && count != (summary == SUMMARY_SPAN ? 2 : 1))
            return fail(error, "A throw that was given as \"%s\" has %s.", summary_words[summary],
                        summary == SUMMARY_SPAN ? "two figures" : "one figure");
        if (tape && summary == SUMMARY_SPAN)
            tape_add_span(tape, label, (Span){faces[0], faces[1]});
        else if (tape && summary > SUMMARY_NONE)
            tape_add_summary(tape, label, summary, faces[0]);
        else if (tape)
            tape_add(tape, label, faces, (int)count, typed);
    }
    return json_is_array(throws) || fail(error, "\"throws\" is not a list.");
}

static bool check_events(json_t *events, Error *error)
{
    EACH_ROW (event, events) {
        const char *text, *rule, *row;
        json_t *throws;
        if (!format_unpack(event, error, "{s:s, s:s, s?s, s:o}", "text", &text, "rule", &rule, "row", &row, "throws",
                           &throws))
            return false;
        if (!read_throws(throws, NULL, error))
            return false;
    }
    return json_is_array(events) || fail(error, "\"events\" is not a list.");
}

/* Only its shape: a later release may judge the same position differently. */
static bool check_result(json_t *result, Error *error)
{
    const char *reason;
    json_t *winner;
    return json_is_null(result) ||
           (!json_unpack(result, "{s:o, s:s}", "winner", &winner, "reason", &reason) &&
            (json_is_null(winner) || json_is_string(winner))) ||
           fail(error, "\"result\" is neither null nor a winner and a reason.");
}

bool format_read_random(const char *text, Random *random, Error *error)
{
    return number_read_unsigned(text, &random->state) || fail(error, "\"%.60s\" is not a state of the dice.", text);
}

static bool read_side(json_t *sides, const char *id, int side, Moment *moment, Error *error)
{
    const char *player, *dice, *random;
    if (!format_unpack(sides, error, "{s:{s:s, s:s, s:s}}", id, "player", &player, "dice", &dice, "random", &random))
        return false;
    int who, own;
    if (!name_choose(player_names, player, "a player", &who, error) ||
        !name_choose(dice_names, dice, "a kind of dice", &own, error))
        return false;
    moment->seating.players[side] = who;
    moment->seating.own_dice[side] = own;
    return format_read_random(random, &moment->streams.players[side], error);
}

static bool read_unfinished(const Scenario *scenario, json_t *unfinished, Moment *moment, Error *error)
{
    const RuleSet *rules = scenario->rules;
    const char *order;
    json_t *throws;
    int measures = false;
    if (!format_unpack(unfinished, error, "{s:s, s:o, s:i, s?b}", "order", &order, "throws", &throws, "told",
                       &moment->told, "measures", &measures))
        return false;
    moment->measures = measures;
    moment->unfinished = true;
    moment->order = NO_ORDER;
    int decider = rules->pending(scenario->settings, moment->state);
    bool fits = moment_house(moment)->due.count > 0 ? !*order
                : *order                            ? decider_gives_orders(decider)
                                                    : decider == DECIDER_NOBODY;
    if (moment->told < 0 || !fits || moment->shown.name)
        return fail(error, "The step that is waiting for dice does not fit the position.");
    if (*order &&
        !(order_read(rules->verbs, scenario->settings, fold(moment->tape.arena, order), &moment->order, error) &&
          rules->check_order(scenario->settings, moment->state, moment->order, error)))
        return false;
    return read_throws(throws, &moment->tape, error);
}

bool format_read_step(const Scenario *scenario, json_t *step, Arena *arena, Moment *moment, Error *error)
{
    const RuleSet *rules = scenario->rules;
    const char *at, *status, *random, *battles, *what, *name = "";
    json_t *events, *position, *sides, *unfinished = NULL;
    int thrown, how, real_table = false;
    *moment = (Moment){.state = arena_alloc(arena, rules->state_size)};
    Undo *undo = &moment->undo;
    if (!format_unpack(step, error, "{s:i, s:s, s:s, s:o, s:o, s?o, s:s, s:o, s:s, s:{s:i, s:s, s:b, s:i}}", "revision",
                       &moment->revision, "at", &at, "status", &status, "events", &events, "position", &position,
                       "unfinished", &unfinished, "random", &random, "sides", &sides, "battles", &battles, "undo",
                       "before_order", &undo->before_order, "what", &what, "thrown", &thrown, "before_throw",
                       &undo->before_throw) ||
        !format_unpack(step, error, "{s?s, s?b, s?i, s?i}", "name", &name, "real_table", &real_table, "settings_from",
                       &moment->settings_from, "playouts", &moment->seating.playouts))
        return false;
    if (!all_printable(step))
        return fail(error, "The text has control characters in it.");
    if (lesser(undo->before_order, undo->before_throw) < 0 ||
        greater(undo->before_order, undo->before_throw) >= moment->revision)
        return fail(error, "The step that undo would go back to is not an earlier one.");
    if (moment->seating.playouts < 0 || moment->seating.playouts > MOST_PLAYOUTS)
        return fail(error, "\"playouts\" is not from 0 to %d.", MOST_PLAYOUTS);
    undo->what = arena_string(arena, what);
    const char *order = text_in(json_object_get(step, "undo"), "order");
    undo->order = *order ? arena_string(arena, order) : NULL;
    undo->thrown = thrown;
    moment->name = arena_string(arena, name);
    moment->seating.real_table = real_table;
    for (int side = 0; side < SIDES; side++)
        if (!read_side(sides, scenario_side(scenario, side).id, side, moment, error))
            return false;
    if (!check_events(events, error) || !check_result(json_object_get(step, "result"), error) ||
        !format_read_random(random, &moment->streams.dice, error) ||
        !name_choose(battles_names, battles, "a way to fight battles", &how, error) ||
        !record_from_json(rules->state_fields, scenario->settings, position, moment->state, error) ||
        !parts_read_secrets(scenario, step, moment->state, error) ||
        !rules->invariants(scenario->settings, moment->state, error) ||
        !parts_read(scenario, step, arena, moment, error))
        return false;
    moment->seating.battles = how;
    tape_start(&moment->tape, arena, moment->streams.dice);
    return !unfinished || read_unfinished(moment_scenario(scenario, moment), unfinished, moment, error);
}
