#include "umpire/save/parts.h"

#include "scenario/fold.h"
#include "scenario/record.h"
#include "store/rows.h"
#include "umpire/save/format.h"

enum { MOST_BATTLES = 1000000 };

static json_t *write_armies(const Scenario *whole, const Handover *battle)
{
    json_t *armies = json_object();
    for (int side = 0; side < SIDES; side++) {
        const Contingents *army = &battle->armies[side];
        json_t *troops = json_object();
        for (int i = 0; i < army->count; i++)
            json_object_set_new(troops, army->at[i].troops, json_integer(army->at[i].units));
        json_object_set_new(armies, scenario_side(whole, side).id, troops);
    }
    return armies;
}

json_t *format_casualties(const Scenario *whole, const Handover *battle)
{
    const char *const *words = battle->casualties;
    return words[0] || words[1]
               ? json_pack("{s:s*, s:s*}", scenario_side(whole, 0).id, words[0], scenario_side(whole, 1).id, words[1])
               : NULL;
}

/* Null if there is nothing to say. */
static json_t *write_cards(const Scenario *scenario, const House *house, const ShownCard *shown)
{
    if (cards_count(scenario) == 0 && !shown->name && house->timers.count == 0 && !house_is_busy(house))
        return NULL;
    json_t *json = house_to_json(house, scenario);
    if (shown->name)
        json_object_set_new(json, "shown", format_shown_card(shown));
    return json;
}

/* Null if there are none. */
static json_t *write_secrets(const Scenario *scenario, const State *state)
{
    const Field *secrets = scenario->rules->secrets;
    return secrets ? record_to_json(secrets->fields, scenario->settings, (const char *)state + secrets->offset) : NULL;
}

static json_t *write_battle(const Scenario *whole, const Moment *moment)
{
    const Handover *battle = &moment->battle;
    const Scenario *inner = moment_scenario(whole, moment);
    const Streams *streams = &moment->streams;
    json_t *screen = NULL;
    if (battle->outer)
        screen = json_pack("{s:o, s:o*, s:o, s:[o, o], s:b, s:o*, s:o*, s:o*}", "position",
                           record_to_json(inner->rules->state_fields, inner->settings, moment->state), "secrets",
                           write_secrets(inner, moment->state), "random", format_random(streams->dice), "players",
                           format_random(streams->players[0]), format_random(streams->players[1]), "joined",
                           battle->joined, "cards", write_cards(inner, &battle->house, &(ShownCard){0}), "changes",
                           battle->changes.count ? json_strings(battle->changes.at, battle->changes.count) : NULL,
                           "book", battle->book ? json_loads(battle->book, 0, NULL) : NULL);
    return json_pack("{s:i, s:s, s:o, s:i, s:o*, s:o*}", "first", battle->first, "how", battles_names[battle->how],
                     "armies", write_armies(whole, battle), "field", battle->field, "screen", screen, "casualties",
                     format_casualties(whole, battle));
}

json_t *format_shown_card(const ShownCard *shown)
{
    return json_pack("{s:s, s:s, s:o}", "name", shown->name, "text", shown->text, "outcome",
                     json_strings(shown->said.at, shown->said.count));
}

void parts_write(const Scenario *whole, const Moment *moment, json_t *step)
{
    const House *house = &moment->house;
    const Streams *streams = moment->battle.outer ? &moment->battle.outer_streams : &moment->streams;
    if (whole->rules->campaign)
        json_object_set_new(step, "war",
                            json_pack("{s:o, s:i, s:o, s:i, s:o, s:i}", "random", format_random(streams->battles),
                                      "battles", house->battles, "victories", format_integers(house->victories, SIDES),
                                      "victor", house->victor, "engaged",
                                      format_integers(house->engaged.at, house->engaged.count), "last_battle",
                                      moment->last_battle));
    if (whole->rules->secrets)
        json_object_set_new(step, "secrets", write_secrets(whole, moment_whole_state(moment)));
    if (moment->battle.first)
        json_object_set_new(step, "battle", write_battle(whole, moment));
    json_t *cards = write_cards(whole, house, &moment->shown);
    if (cards)
        json_object_set_new(step, "cards", cards);
}

static bool is_within(json_int_t number, int least, int most)
{
    return number >= least && number <= most;
}

static bool read_war(json_t *war, Moment *moment, Error *error)
{
    House *house = &moment->house;
    const char *random;
    json_t *engaged;
    if (!format_unpack(war, error, "{s:s, s:i, s:[i, i], s:i, s:o, s:i}", "random", &random, "battles", &house->battles,
                       "victories", &house->victories[0], &house->victories[1], "victor", &house->victor, "engaged",
                       &engaged, "last_battle", &moment->last_battle))
        return false;
    if (!is_within(house->battles, 0, MOST_BATTLES) || !is_within(house->victories[0], 0, house->battles) ||
        !is_within(house->victories[1], 0, house->battles) || !is_within(house->victor, NO_SIDE, SIDES - 1) ||
        !is_within(moment->last_battle, 0, moment->revision) || json_array_size(engaged) > COUNT_OF(house->engaged.at))
        return fail(error, "The count of battles does not add up.");
    EACH_ROW (number, engaged)
        house->engaged.at[house->engaged.count++] = (int)json_integer_value(number);
    return format_read_random(random, &moment->streams.battles, error);
}

static bool read_lines(const json_t *list, Arena *arena, Strings *lines, Error *error)
{
    EACH_ROW (line, list) {
        if (!json_is_string(line))
            return fail(error, "What a card has done is a list of lines of text.");
        vector_add(arena, lines, arena_string(arena, json_string_value(line)));
    }
    return true;
}

static bool read_shown(json_t *json, Arena *arena, ShownCard *shown, Error *error)
{
    const char *name, *text;
    json_t *outcome;
    if (!format_unpack(json, error, "{s:s, s:s, s:o}", "name", &name, "text", &text, "outcome", &outcome))
        return false;
    *shown = (ShownCard){arena_string(arena, name), arena_string(arena, text)};
    return read_lines(outcome, arena, &shown->said, error);
}

static bool read_cards(const Scenario *scenario, json_t *json, House *house, Error *error)
{
    json_t *due, *tallies;
    return !json || (format_unpack(json, error, "{s:o, s:o}", "due", &due, "tallies", &tallies) &&
                     house_from_json(json, scenario, house, error));
}

bool parts_read_secrets(const Scenario *scenario, const json_t *holder, State *state, Error *error)
{
    const Field *secrets = scenario->rules->secrets;
    const json_t *json = json_object_get(holder, "secrets");
    return !secrets || !json ||
           record_from_json(secrets->fields, scenario->settings, json, (char *)state + secrets->offset, error);
}

static bool read_screen(const Scenario *whole, json_t *screen, Arena *arena, Moment *moment, Error *error)
{
    BattleRules by = scenario_battle_rules(whole);
    const char *random, *players[SIDES];
    json_t *position;
    int joined;
    if (!format_unpack(screen, error, "{s:o, s:s, s:[s, s], s:b}", "position", &position, "random", &random, "players",
                       &players[0], &players[1], "joined", &joined))
        return false;
    if (!by.rules)
        return fail(error, "A battle is on the screen, and there are no rules for it.");
    if (house_is_busy(&moment->house))
        return fail(error, "A card is due that cannot be.");
    Strings changes = {0};
    const json_t *book = json_object_get(screen, "book");
    if (book ? !moment_take_book(whole, moment, book, arena, error)
             : !read_lines(json_object_get(screen, "changes"), arena, &changes, error) ||
                   !moment_change_battle(whole, moment, changes, arena, error))
        return false;
    if (book)
        by = (BattleRules){moment->battle.scenario->rules, .scenario = moment->battle.scenario};
    moment->battle.house = house_new(by.scenario, NULL);
    moment->battle.outer = moment->state;
    moment->battle.outer_streams = moment->streams;
    moment->battle.joined = joined;
    moment->state = arena_alloc(arena, by.rules->state_size);
    const Settings *settings = moment_scenario(whole, moment)->settings;
    return format_read_random(random, &moment->streams.dice, error) &&
           format_read_random(players[0], &moment->streams.players[0], error) &&
           format_read_random(players[1], &moment->streams.players[1], error) &&
           read_cards(by.scenario, json_object_get(screen, "cards"), &moment->battle.house, error) &&
           record_from_json(by.rules->state_fields, settings, position, moment->state, error) &&
           parts_read_secrets(moment_scenario(whole, moment), screen, moment->state, error) &&
           by.rules->invariants(settings, moment->state, error);
}

static bool read_army(json_t *army, Arena *arena, Contingents *read, Error *error)
{
    const char *troops;
    json_t *units;
    json_object_foreach (army, troops, units) {
        if (!is_within(json_integer_value(units), 1, MOST_UNITS))
            return fail(error, "An army has from 1 to %d units of each type.", MOST_UNITS);
        vector_add(arena, read, (Contingent){arena_string(arena, troops), (int)json_integer_value(units)});
    }
    return true;
}

static bool read_battle(const Scenario *whole, json_t *json, Arena *arena, Moment *moment, Error *error)
{
    Handover *battle = &moment->battle;
    const char *how;
    json_t *armies, *screen = NULL;
    int way;
    if (!format_unpack(json, error, "{s:i, s:s, s:o, s:i, s?o}", "first", &battle->first, "how", &how, "armies",
                       &armies, "field", &battle->field, "screen", &screen))
        return false;
    if (whole->rules->pending(whole->settings, moment->state) != DECIDER_BATTLE ||
        !is_within(battle->first, 1, moment->revision) || !is_within(battle->field, 0, moment->revision))
        return fail(error, "The battle does not fit the campaign's position.");
    if (!name_choose(battles_names, how, "a way to fight battles", &way, error))
        return false;
    battle->how = way;
    for (int side = 0; side < SIDES; side++) {
        const char *lost =
            json_string_value(json_object_get(json_object_get(json, "casualties"), scenario_side(whole, side).id));
        battle->casualties[side] = lost ? arena_string(arena, lost) : NULL;
        if (!read_army(json_object_get(armies, scenario_side(whole, side).id), arena, &battle->armies[side], error))
            return false;
    }
    return !screen || read_screen(whole, screen, arena, moment, error);
}

bool parts_read(const Scenario *whole, json_t *step, Arena *arena, Moment *moment, Error *error)
{
    json_t *war = json_object_get(step, "war"), *battle = json_object_get(step, "battle"),
           *cards = json_object_get(step, "cards"), *shown = json_object_get(cards, "shown");
    moment->house = house_new(whole, NULL);
    moment->streams.battles = streams_of(moment->streams.dice.state).battles;
    return (!war || read_war(war, moment, error)) && read_cards(whole, cards, &moment->house, error) &&
           (!shown || read_shown(shown, arena, &moment->shown, error)) &&
           (!battle || read_battle(whole, battle, arena, moment, error));
}
