/* Search, on a game small enough to be solved by eye, in which drill is wrong on purpose. */
#include "players/search.h"
#include "players/trial_dice.h"
#include "support/test.h"

/* Side 0 may STAY, and win on a 4 or more, or GO. Going, it is through the gate on a 2 or more, and loses otherwise.
 * Then `chooser` picks LEFT or RIGHT, and side 0 wins on a throw of that way's need. Drill says STAY, and LEFT. */
struct Settings {
    int chooser, needs[2];
};

struct State {
    int decider, winner;
    bool through;
};

enum { STAY, GO, LEFT, RIGHT };

#define D6 PLAIN_DICE(1, 6)

static int pending(const Settings *settings, const State *state)
{
    (void)settings;
    return state->decider;
}

static int list_orders(const Settings *settings, const State *state, Order *orders)
{
    (void)settings;
    orders[0] = (Order){state->through ? LEFT : STAY};
    orders[1] = (Order){state->through ? RIGHT : GO};
    return 2;
}

static int apply(const Settings *settings, State *state, Order order, Dice *dice, Log *log)
{
    (void)log;
    if (order.verb == GO) {
        state->through = dice_at_least(dice, 0, "gate", D6, 2);
        state->winner = 1;
        return state->decider = state->through ? settings->chooser : DECIDER_OVER;
    }
    state->winner = !dice_at_least(dice, 0, "luck", D6, order.verb == STAY ? 4 : settings->needs[order.verb - LEFT]);
    return state->decider = DECIDER_OVER;
}

static Outcome outcome(const Settings *settings, const State *state, Reading *readings)
{
    (void)settings, (void)readings;
    return (Outcome){state->winner};
}

static Order drill(const Settings *settings, const State *state, Random *random, Text *reason)
{
    (void)settings, (void)random, (void)reason;
    return (Order){state->through ? LEFT : STAY};
}

static int turn(const Settings *settings, const State *state)
{
    (void)settings, (void)state;
    return 1;
}

static const RuleSet gate = {
    .name = "gate",
    .state_size = sizeof(State),
    .verbs = (const Verb[]){{"stay"}, {"go"}, {"left"}, {"right"}, {0}},
    .pending = pending,
    .list_orders = list_orders,
    .apply = apply,
    .outcome = outcome,
    .drill = drill,
    .turn = turn,
};

enum { SEEDS = 20 };

static int times_it_goes(Settings settings)
{
    int times = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Candidate best;
        search_rank(&(Play){&gate, &settings, &(State){0}}, (Effort){4000}, &(Random){seed}, &best, 1);
        times += best.order.verb == GO;
    }
    return times;
}

TEST(it_finds_an_order_that_is_better_than_drills)
{
    assert_int_equal(times_it_goes((Settings){0, {1, 1}}), SEEDS);
    assert_int_equal(times_it_goes((Settings){0, {6, 6}}), 0);
}

/* Going wins 5 in 6 by RIGHT, but only 15 in 36 by drill's LEFT. */
TEST(it_plans_its_own_next_decision_beyond_a_throw)
{
    assert_int_equal(times_it_goes((Settings){0, {4, 1}}), SEEDS);
}

/* Going would win 5 in 6 if the enemy took drill's LEFT. */
TEST(it_expects_the_best_of_an_enemy_who_interrupts)
{
    assert_int_equal(times_it_goes((Settings){1, {1, 6}}), 0);
}

TEST(its_worths_are_near_the_true_chances)
{
    Candidate best[2];
    Settings settings = {0, {2, 2}};
    assert_int_equal(search_rank(&(Play){&gate, &settings, &(State){0}}, (Effort){20000}, &(Random){1}, best, 2), 2);
    assert_float_equal(best[0].worth, 25.0 / 36, 0.02);
    assert_float_equal(best[1].worth, 0.5, 0.02);
}

static int throw_for(TrialDice *trial, int actor)
{
    trial_dice_step(trial, 1, actor);
    return dice_sum(&trial->dice, 0, "fire", PLAIN_DICE(1, 100));
}

TEST(a_unit_has_the_same_luck_whoever_went_before_it)
{
    int repeats = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        TrialDice one, other;
        trial_dice_start(&one, seed);
        trial_dice_start(&other, seed);
        int first = throw_for(&one, 1), second = throw_for(&one, 2);
        assert_int_equal(throw_for(&other, 2), second);
        assert_int_equal(throw_for(&other, 1), first);
        repeats += first == second;
        repeats += first == throw_for(&one, 1);
    }
    assert_in_range(repeats, 0, 8);
}

TEST(trial_dice_are_fair_however_long_the_turn)
{
    int counts[6] = {0};
    TrialDice trial;
    trial_dice_start(&trial, 1);
    for (int i = 0; i < 60000; i++)
        counts[dice_sum(&trial.dice, 0, "fire", D6) - 1]++;
    for (int face = 0; face < 6; face++)
        assert_in_range(counts[face], 9700, 10300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_an_order_that_is_better_than_drills),
        cmocka_unit_test(it_plans_its_own_next_decision_beyond_a_throw),
        cmocka_unit_test(it_expects_the_best_of_an_enemy_who_interrupts),
        cmocka_unit_test(its_worths_are_near_the_true_chances),
        cmocka_unit_test(a_unit_has_the_same_luck_whoever_went_before_it),
        cmocka_unit_test(trial_dice_are_fair_however_long_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
