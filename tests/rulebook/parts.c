/* "New rules", swapping a part in a draft or in play, and the odds between two units. */
#include "scenario/rulebook/parts/parts.h"

#include "scenario/document.h"
#include "scenario/record.h"
#include "scenario/rulebook/rulebook.h"
#include "support/conform.h"
#include "workshop/parts/odds.h"
#include "workshop/parts/swap.h"

#include <math.h>

enum { LONGEST_GAME = 20000, TRIALS = 20000 };

typedef struct {
    Scenario scenario;
    State *state;
    Dice dice;
    Random random;
} Match;

static Source draft_of(const char *text)
{
    return (Source){"draft", "draft", NULL, text, strlen(text)};
}

static Match begin(Arena *arena, const char *text, uint64_t seed)
{
    Match match = {.dice = dice_seeded(random_stream(seed, 0)), .random = random_stream(seed, 1)};
    Error error;
    check(scenario_load_source(&(ScenarioRequest){0}, draft_of(text), &match.scenario, &error), "%s\n%s", error.message,
          text);
    match.state = rule_set_opening(match.scenario.rules, match.scenario.settings, arena);
    return match;
}

static int pending(const Match *match)
{
    return match->scenario.rules->pending(match->scenario.settings, match->state);
}

static void step(Match *match)
{
    const RuleSet *rules = match->scenario.rules;
    const Settings *settings = match->scenario.settings;
    Order order = pending(match) < 0 ? NO_ORDER : rules->drill(settings, match->state, &match->random, NULL);
    rules->apply(settings, match->state, order, &match->dice, NULL);
}

/* Frees the scenario. `blows` may be null. */
static Outcome fight_on(Match *match, const char *what, int *blows)
{
    for (int steps = 0; pending(match) != DECIDER_OVER; steps++) {
        check(steps < LONGEST_GAME, "%s does not end.", what);
        step(match);
    }
    Error error;
    Reading readings[MOST_MEASURES];
    const RuleSet *rules = match->scenario.rules;
    check(rules->invariants(match->scenario.settings, match->state, &error), "%s: %s", what, error.message);
    Outcome outcome = rules->outcome(match->scenario.settings, match->state, readings);
    if (blows)
        *blows += readings[0].total;
    scenario_free(&match->scenario);
    return outcome;
}

static void assert_present(Arena *arena, const Match *match, const RulePart *part, const RuleAnswer *answer)
{
    bool altered;
    check(parts_present(arena, part, rulebook_tree(match->scenario.rules), &altered) == answer && !altered,
          "\"%s\" is not known for the present answer.", answer->name);
}

/* The sanitizers have time for only a sample, which still has every answer. */
TEST(every_combination_of_answers_loads_and_is_fought_to_an_end)
{
    Arena kept = {0};
    RuleParts parts = parts_all(&kept);
    int combinations = 1, games = 0, blows = 0, wins[SIDES + 1] = {0};
    EACH (const RulePart, part, parts)
        combinations *= part->answers.count;
    for (int number = 0; number < combinations; number += walk_share(5) < 5 ? 13 : 1, games++) {
        Arena arena = {0};
        json_t *answers = json_object();
        int rest = number;
        EACH (const RulePart, part, parts) {
            json_object_set_new(answers, part->name, json_string(part->answers.at[rest % part->answers.count].name));
            rest /= part->answers.count;
        }
        const char *text = swap_new_rules(&arena, answers, NULL);
        Match match = begin(&arena, text, (uint64_t)number);
        EACH (const RulePart, part, parts)
            assert_present(
                &arena, &match, part,
                parts_find_answer(&arena, part, json_string_value(json_object_get(answers, part->name)), NULL));
        wins[fight_on(&match, text, &blows).winner + 1]++;
        json_decref(answers);
        arena_free(&arena);
    }
    assert_int_equal(blows, games);
    assert_in_range(100 * wins[1], 35 * games, 65 * games);
    assert_in_range(100 * wins[0], 0, 5 * games);
    arena_free(&kept);
}

/* Swapping */

static json_t *position_of(const Match *match)
{
    return record_to_json(match->scenario.rules->state_fields, match->scenario.settings, match->state);
}

static int turn_of(const Match *match)
{
    return match->scenario.rules->turn(match->scenario.settings, match->state);
}

static bool swap_in_play(Match *match, const RulePart *part, const RuleAnswer *answer, Error *error)
{
    Scenario swapped;
    if (!parts_swap_in_play(&match->scenario, part, answer, &swapped, match->state, error))
        return false;
    scenario_free(&match->scenario);
    match->scenario = swapped;
    return true;
}

static bool is_choosing(const Match *match)
{
    json_t *position = position_of(match);
    bool choosing = json_integer_value(json_object_get(json_object_get(position, "choice"), "question")) > 0;
    json_decref(position);
    return choosing;
}

static void play_until(Match *match, int turn, int side)
{
    while (pending(match) != DECIDER_OVER && (turn_of(match) < turn || pending(match) != side || is_choosing(match)))
        step(match);
}

static void assert_same_places(const json_t *before, const json_t *after)
{
    const json_t *were = json_object_get(before, "units"), *are = json_object_get(after, "units");
    assert_int_equal(json_array_size(were), json_array_size(are));
    for (size_t i = 0; i < json_array_size(were); i++)
        for (const char *const *key = NAMES("square", "hex", "facing", "hits", "figures", "strength"); *key; key++) {
            const json_t *was = json_object_get(json_array_get(were, i), *key);
            assert_true(!was || json_equal(was, json_object_get(json_array_get(are, i), *key)));
        }
}

static void swap_in_mid_game(Arena *arena, const char *text, const RulePart *part, const RuleAnswer *answer, int seed)
{
    Error error;
    Match match = begin(arena, text, (uint64_t)seed);
    play_until(&match, 2, seed % SIDES);
    json_t *before = position_of(&match);
    check(swap_in_play(&match, part, answer, &error), "%s: %s", answer->name, error.message);
    json_t *after = position_of(&match);
    assert_same_places(before, after);
    json_decref(before);
    json_decref(after);
    assert_present(arena, &match, part, answer);
    Pause pause = {answer->name, match.scenario.rules, match.scenario.settings,
                   match.state,  pending(&match),      .arena = arena};
    check_scene(&pause);
    fight_on(&match, answer->name, NULL);
}

static void try_every_swap(const char *text, bool all_fit)
{
    static int seed;
    Arena arena = {0};
    RuleParts parts = parts_all(&arena);
    EACH (const RulePart, part, parts) {
        EACH (const RuleAnswer, answer, part->answers) {
            Error error;
            const char *swapped = swap_in_draft(&arena, draft_of(text), NULL, part->name, answer->name, &error);
            check(swapped || (!all_fit && name_find(NAMES("activation", "victory"), part->name) < 0), "%s: %s\n%s",
                  answer->name, error.message, text);
            if (!swapped)
                continue;
            Match match = begin(&arena, swapped, (uint64_t)++seed);
            assert_present(&arena, &match, part, answer);
            fight_on(&match, swapped, NULL);
            if (!name_matches(part->name, "board"))
                swap_in_mid_game(&arena, text, part, answer, seed);
        }
    }
    arena_free(&arena);
}

TEST(every_swap_that_is_offered_plays_from_the_start_and_from_mid_game)
{
    Arena arena = {0};
    Strings seen = {0};
    for (const Embedded *file = built_in_scenarios; file->name; file++) {
        Match match = begin(&arena, file->data, 0);
        bool on_rulebook = rulebook_tree(match.scenario.rules);
        bool first = on_rulebook && strings_add_once(&arena, &seen, match.scenario.rules->name);
        scenario_free(&match.scenario);
        if (first || (on_rulebook && walk_share(5) == 5))
            try_every_swap(file->data, false);
    }
    assert_int_not_equal(seen.count, 0);
    try_every_swap(swap_new_rules(&arena, NULL, NULL), true);
    arena_free(&arena);
}

static int points_of(const Match *match, int side)
{
    json_t *position = position_of(match);
    int points = (int)json_integer_value(
        json_object_get(json_array_get(json_object_get(position, "sides"), (size_t)side), "points"));
    json_decref(position);
    return points;
}

/* Every step goes through the saved form, as it does in a game. */
static void keep_and_reload(Arena *arena, Match *match)
{
    const RuleSet *rules = match->scenario.rules;
    json_t *position = position_of(match);
    match->state = arena_alloc(arena, rules->state_size);
    assert_true(record_from_json(rules->state_fields, match->scenario.settings, position, match->state, NULL));
    json_decref(position);
}

/* Holds with each unit that can, to the end of turn 1 or until so many have. */
static int hold_all(Arena *arena, Match *match, int most)
{
    int held = 0;
    while (turn_of(match) < 2 && (held < most || pending(match) < 0)) {
        const RuleSet *rules = match->scenario.rules;
        Order orders[MOST_ORDERS], order = NO_ORDER;
        for (int i = pending(match) < 0 ? 0 : rules->list_orders(match->scenario.settings, match->state, orders);
             i-- > 0;)
            if (order.verb == NO_VERB || name_matches(rules->verbs[orders[i].verb].name, "hold"))
                order = orders[i];
        held += order.verb != NO_VERB && name_matches(rules->verbs[order.verb].name, "hold");
        keep_and_reload(arena, match);
        rules->apply(match->scenario.settings, match->state, order, &match->dice, NULL);
    }
    return held;
}

TEST(however_activation_is_swapped_each_unit_has_one_order_and_each_turn_opens_and_closes_once)
{
    static const char text[] = "rulebook: Counting\ntypes: {a: {}, b: {}, c: {}}\nterrain: {open: {symbol: .}}\n"
                               "orders: {move: {moves: 1}}\nturn: {opens: {score: 10}, closes: {score: 1}}\n"
                               "victory: {results: {points: side.points > enemy.points}}\n";
    const char *const *ways = NAMES("every unit", "in turn", "bag", "deck");
    enum { WAYS = 4, UNITS = 6 };
    Arena arena = {0};
    const RulePart *part = parts_find(&arena, parts_all(&arena), "activation", NULL);
    for (int i = 0; i < WAYS * WAYS * WAYS * (UNITS - 1); i += walk_share(5) < 5 ? 3 : 1) {
        Match match = begin(&arena, swap_in_draft(&arena, draft_of(text), NULL, part->name, ways[i % WAYS], NULL), 1);
        int held = hold_all(&arena, &match, i / (WAYS * WAYS * WAYS));
        for (int way = i / WAYS, swaps = 0; swaps < 2; way /= WAYS, swaps++) {
            assert_true(swap_in_play(&match, part, parts_find_answer(&arena, part, ways[way % WAYS], NULL), NULL));
            held += hold_all(&arena, &match, swaps ? 2 * UNITS : 1);
        }
        check(held == UNITS && points_of(&match, 0) == 11 && points_of(&match, 1) == 11,
              "%d: %d orders, %d to %d points", i, held, points_of(&match, 0), points_of(&match, 1));
        scenario_free(&match.scenario);
    }
    arena_free(&arena);
}

TEST(nothing_is_swapped_while_a_choice_is_half_made)
{
    Arena arena = {0};
    Error error;
    const RulePart *part = parts_find(&arena, parts_all(&arena), "activation", NULL);
    Match match = begin(&arena, "extends: mountain-pass\n", 1);
    while (!is_choosing(&match) && pending(&match) != DECIDER_OVER)
        step(&match);
    assert_false(swap_in_play(&match, part, &part->answers.at[1], &error));
    assert_contains(error.message, "A choice is waiting");
    scenario_free(&match.scenario);
    arena_free(&arena);
}

/* Odds */

static double chance_of(const json_t *answer, const char *outcome)
{
    size_t index;
    const json_t *one;
    json_array_foreach (json_object_get(json_object_get(answer, "odds"), "outcomes"), index, one)
        if (strcmp(json_string_value(json_object_get(one, "text")), outcome) == 0)
            return json_real_value(json_object_get(one, "probability"));
    return 0;
}

static json_t *odds_for(Arena *arena, const char *text, const char *picks)
{
    json_t *picked = json_loads(picks, 0, NULL), *answer = draft_odds(arena, draft_of(text), NULL, picked, NULL);
    json_decref(picked);
    assert_non_null(answer);
    return answer;
}

/* d6 + 1 for cavalry, doubled for the flank: 4, 6, 8, 10, 12 or 14 hits on a unit that can take 9 more. */
TEST(the_odds_of_a_flank_charge_are_those_worked_out_by_hand)
{
    Arena arena = {0};
    json_t *answer = odds_for(&arena, "extends: crossroads\n",
                              "{\"order\": \"charge\", \"unit.troops\": \"cavalry\", \"from\": \"flank\","
                              " \"target.strength left\": \"9\"}");
    assert_float_equal(chance_of(answer, "The target is destroyed"), 1 / 2.0, 1e-6);
    for (int hits = 4; hits <= 8; hits += 2)
        assert_float_equal(chance_of(answer, arena_format(&arena, "The target takes %d hits", hits)), 1 / 6.0, 1e-6);
    json_decref(answer);
    arena_free(&arena);
}

TEST(the_odds_agree_with_the_same_attack_made_many_times_in_a_battle)
{
    static const char text[] =
        "rules: warbands\nrulebook: {turn: {activation: every unit}}\nsettings:\n"
        "  map: [......., ......., ......., ...w..., ......., ......., ......., ......., .......]\n"
        "  defender: Blues\n  edge: north\n  armies:\n    Reds: {units: {A: {type: bowmen, square: 0407}}}\n"
        "    Blues: {units: {B: {type: levy, square: 0404}}}\n";
    Arena arena = {0};
    json_t *answer = odds_for(&arena, "extends: cattle-raid\n",
                              "{\"order\": \"shoot\", \"unit.troops\": \"bowmen\", \"target.troops\": \"levy\","
                              " \"distance\": \"3\", \"target.ground\": \"woods\"}");
    Match match = begin(&arena, text, 1);
    play_until(&match, 1, 0);
    const RuleSet *rules = match.scenario.rules;
    Order order;
    assert_true(order_read(rules->verbs, match.scenario.settings, "shoot r1 b1", &order, NULL));
    json_t *counts = json_object(), *count;
    State *after = arena_alloc(&arena, rules->state_size);
    for (int i = 0; i < TRIALS; i++) {
        Text told = text_new(&arena);
        memcpy(after, match.state, rules->state_size);
        rules->apply(match.scenario.settings, after, order, &match.dice, NULL);
        rules->describe(match.scenario.settings, match.state, order, after, &told);
        json_object_set_new(counts, told.data,
                            json_integer(json_integer_value(json_object_get(counts, told.data)) + 1));
    }
    const char *outcome;
    assert_in_range(json_object_size(counts), 5, 20);
    json_object_foreach (counts, outcome, count) {
        double chance = chance_of(answer, arena_format(&arena, "The target%s", outcome + strlen("B1")));
        double seen = (double)json_integer_value(count) / TRIALS;
        check(chance > 0 && fabs(seen - chance) < 4 * sqrt(chance / TRIALS), "%s: %f, not %f", outcome, seen, chance);
    }
    json_decref(counts);
    json_decref(answer);
    scenario_free(&match.scenario);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_combination_of_answers_loads_and_is_fought_to_an_end),
        cmocka_unit_test(every_swap_that_is_offered_plays_from_the_start_and_from_mid_game),
        cmocka_unit_test(however_activation_is_swapped_each_unit_has_one_order_and_each_turn_opens_and_closes_once),
        cmocka_unit_test(nothing_is_swapped_while_a_choice_is_half_made),
        cmocka_unit_test(the_odds_of_a_flank_charge_are_those_worked_out_by_hand),
        cmocka_unit_test(the_odds_agree_with_the_same_attack_made_many_times_in_a_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
