/* In every land battle the generals are hard to foresee, and their reasons give nothing away. */
#include "support/walk.h"

enum { SEEDS = 20, FEWEST_PLANS = 4, FEWEST_OPENINGS = 10 };

typedef struct {
    const char *plans[SIDES];
    const char *opening; /* every order of the first turn */
} Start;

static void check_reason(const Setup *setup, const GeneralTold *general, const char *reason)
{
    check(!strstr(reason, general->character), "%s: \"%s\" tells his character.", setup->name, reason);
    EACH (const PlanTold, plan, general->plans) {
        check(!strstr(reason, plan->name), "%s: \"%s\" tells his plan.", setup->name, reason);
        EACH (const WingTold, wing, plan->wings)
            check(!strstr(reason, wing->name) || strcmp(wing->name, "the line") == 0, "%s: \"%s\" tells of a wing.",
                  setup->name, reason);
    }
}

/* Under the player's own book, all that a side says is "orders". What those were shows in where its units go. */
static void add_places(const Play *play, Text *opening)
{
    PieceList pieces = {0};
    play->rules->piece_kit->list(play->settings, play->state, &pieces);
    EACH (const PieceFacts, piece, pieces)
        text_format(opening, "%d ", (int)piece->spot);
}

/* The first game is played to its end, for its reasons, and the rest until both generals have begun. */
static Start play_start(const Setup *setup, uint64_t seed, Arena *arena)
{
    const RuleSet *rules = setup->scenario->rules;
    const Settings *settings = setup->scenario->settings;
    Play play = {rules, settings, rule_set_opening(rules, settings, arena)};
    const Players *players = BOTH_PLAYERS(PLAYER_DRILL);
    Streams streams = streams_of(seed);
    Dice dice = dice_seeded(streams.dice);
    Text opening = text_new(arena);
    Start start = {0};
    for (int side = rules->pending(settings, play.state); side != DECIDER_OVER;) {
        bool is_opening = rules->turn(settings, play.state) <= 1;
        if (seed > 1 && !is_opening && start.plans[0] && start.plans[1])
            break;
        players_conceal(players->at, rules, settings, play.state, streams.players);
        Text reason = text_new(arena);
        Order order = side < 0 ? NO_ORDER : player_choose(players, side, &play, &streams.players[side], &reason);
        GeneralTold general;
        if (side >= 0 && rules->general->tell(settings, play.state, side, arena, &general)) {
            start.plans[side] = general.plans.at[0].name;
            check_reason(setup, &general, reason.data);
        }
        if (side >= 0 && is_opening)
            text_format(&opening, "%s; ", order_text(arena, rules->verbs, settings, order));
        side = play_order(&play, order, &dice, NULL);
        if (rules->clerk && is_opening)
            add_places(&play, &opening);
    }
    check(start.plans[0] && start.plans[1], "%s: a side had no general.", setup->name);
    start.opening = opening.data;
    return start;
}

static void check_variety(const Setup *setup, const char *what, const char *const *each, int fewest)
{
    int different = 0;
    for (int i = 0; i < SEEDS; i++) {
        int before = 0;
        for (int j = 0; j < i; j++)
            before += strcmp(each[i], each[j]) == 0;
        different += before == 0;
        check(before < SEEDS / 2, "%s: over half of the %s are \"%s\".", setup->name, what, each[i]);
    }
    check(different >= fewest, "%s: there are only %d %s.", setup->name, different, what);
}

static void check_battle(const Setup *setup)
{
    if (!setup->scenario->rules->general || strstr(setup->name, "--variant"))
        return;
    Arena arena = {0};
    const char *plans[SIDES][SEEDS], *openings[SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        Start start = play_start(setup, (uint64_t)i + 1, &arena);
        openings[i] = start.opening;
        for (int side = 0; side < SIDES; side++)
            plans[side][i] = start.plans[side];
    }
    check_variety(setup, "first side's plans", plans[0], FEWEST_PLANS);
    check_variety(setup, "second side's plans", plans[1], FEWEST_PLANS);
    check_variety(setup, "openings", openings, FEWEST_OPENINGS);
    arena_free(&arena);
}

TEST(twenty_seeds_give_four_plans_a_side_and_ten_openings)
{
    walk_setups((Breadth){false, 0}, check_battle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(twenty_seeds_give_four_plans_a_side_and_ten_openings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
