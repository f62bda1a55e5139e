/* What the contract promises of every position: it is sound, it can be shown, and there is a way on from it. */
#include "scenario/fold.h"
#include "support/conform.h"
#include "support/vary.h"

/* Settings at the ends of their ranges can make a game that is very long, though it has no dead end. */
static void play_soundly(const Setup *setup)
{
    for (int game = 0; game < walk_share(setup->shipped ? 12 : 1); game++) {
        bool ended = walk_game(setup, setup->seed + (uint64_t)game, 1, setup->shipped ? MOST_STEPS : 400, check_sound);
        check(ended || !setup->shipped, "%s does not end.", setup->name);
    }
}

TEST(every_position_is_sound_and_games_end)
{
    walk_setups((Breadth){true, 40}, play_soundly);
}

static Order any_order(const Pause *pause, Random *random)
{
    const Verb *verbs = pause->rules->verbs;
    int count = 0;
    while (verbs[count].name)
        count++;
    bool kept = random_below(random, 2);
    Order order = kept ? pause->order : (Order){.verb = random_below(random, count)};
    /* Nobody can type an order about a regiment where there are none. */
    const Field *subject = &verbs[order.verb].arguments[0].field;
    order = subject->type == FIELD_REFERENCE && !field_name(subject, pause->settings, 0) ? pause->order : order;
    order.rough = random_below(random, 3) == 0;
    for (int i = 0; i < MOST_ARGUMENTS && verbs[order.verb].arguments[i].field.name; i++) {
        Field field = verbs[order.verb].arguments[i].field;
        field.size = sizeof order.arguments[i];
        if (!kept || random_below(random, 2))
            vary_slot(pause->arena, (Slot){&field, &order.arguments[i], ""}, VARY_ANY, pause->settings, random);
    }
    return order;
}

/* A person can type any order: each is either refused with a reason, or safe to play. */
static void check_unlisted_orders(const Pause *pause)
{
    const RuleSet *rules = pause->rules;
    Dice dice = dice_seeded(pause->random);
    for (int i = 0; i < 12; i++) {
        Order order = any_order(pause, &dice.random);
        const char *text = order_text(pause->arena, rules->verbs, pause->settings, order);
        State *state = pause_copy(pause);
        Error error = {0};
        if (!rules->check_order(pause->settings, state, order, &error)) {
            conform(pause, error.message[0], "\"%s\" is refused without a reason", text);
            conform(pause, memcmp(state, pause->state, rules->state_size) == 0, "refusing \"%s\" changed things", text);
            continue;
        }
        Scene scene = rule_set_scene_offering(rules, pause->settings, state, &order, 1, pause->arena);
        conform(pause, scene.orders.at[0].hint, "\"%s\" has no hint", text);
        Order read;
        conform(pause,
                order_read(rules->verbs, pause->settings, fold(pause->arena, text), &read, NULL) &&
                    order_equal(read, order),
                "\"%s\" does not read back", text);
        rules->apply(pause->settings, state, order, &dice, NULL);
        conform(pause, rules->invariants(pause->settings, state, &error), "after \"%s\": %s", text, error.message);
    }
}

static void check_orders(const Pause *pause)
{
    if (!decider_gives_orders(pause->decider))
        return;
    check_listed_orders(pause);
    check_unlisted_orders(pause);
}

static void play_checking_orders(const Setup *setup)
{
    for (int game = 0; game < walk_share(setup->shipped ? 4 : 1); game++)
        walk_game(setup, setup->seed + (uint64_t)game, setup->shipped ? 1 : 5, 400, check_orders);
}

TEST(listed_orders_are_legal_and_any_other_is_refused_or_safe)
{
    walk_setups((Breadth){false, 12}, play_checking_orders);
}

static void play_showing(const Setup *setup)
{
    check_sheet(setup);
    walk_game(setup, setup->seed, setup->shipped ? 1 : 13, walk_share(setup->shipped ? 2000 : 100), check_scene);
}

TEST(every_position_can_be_shown_and_drill_explains_itself)
{
    walk_setups((Breadth){true, 12}, play_showing);
}

static void play_on_from(Pause pause, State *state)
{
    Dice dice = dice_seeded(pause.random);
    pause.state = state;
    pause.decider = pause.rules->pending(pause.settings, state);
    for (int step = 0; step < 12; step++) {
        Player player = pause.decider >= 0 && step % 2 ? PLAYER_DRILL : PLAYER_RANDOM;
        pause.order = decider_gives_orders(pause.decider)
                          ? player_choose(BOTH_PLAYERS(player), 0, &(Play){pause.rules, pause.settings, (State *)state},
                                          &dice.random, NULL)
                          : NO_ORDER;
        check_sound(&pause);
        if (step == 0)
            check_scene(&pause);
        if (pause.decider == DECIDER_OVER)
            return;
        pause.decider = pause.rules->apply(pause.settings, state, pause.order, &dice, NULL);
    }
}

static int edits_played;

static void check_edits(const Pause *pause)
{
    const RuleSet *rules = pause->rules;
    State *state = pause_copy(pause);
    if (rules->edit)
        rules->edit(pause->settings, state);
    conform(pause, strcmp(pause_text(pause, state), pause_text(pause, pause->state)) == 0,
            "an edit of nothing gives %s", pause_text(pause, state));
    Random random = pause->random;
    for (int i = 0; i < 6; i++) {
        state = pause_copy(pause);
        Slots slots = vary_slots(pause->arena, rules->state_fields, state);
        Pause edited = *pause;
        for (int changes = 0; changes <= i % 2; changes++) {
            Slot slot = slots.at[random_below(&random, slots.count)];
            edited.where = arena_format(pause->arena, "%s, edit %s", edited.where,
                                        vary_slot(pause->arena, slot, VARY_ANY, pause->settings, &random));
        }
        /* An imported position meets the invariants without the rule set's edit. */
        if (rules->edit && i % 3)
            rules->edit(pause->settings, state);
        if (rules->invariants(pause->settings, state, NULL)) {
            edits_played++;
            play_on_from(edited, state);
        }
    }
}

static void play_editing(const Setup *setup)
{
    walk_game(setup, setup->seed, setup->shipped ? 3 : 23, 400, check_edits);
}

TEST(an_edited_position_is_refused_or_safe_to_play_from)
{
    walk_setups((Breadth){false, 4}, play_editing);
    assert_true(edits_played > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_is_sound_and_games_end),
        cmocka_unit_test(listed_orders_are_legal_and_any_other_is_refused_or_safe),
        cmocka_unit_test(every_position_can_be_shown_and_drill_explains_itself),
        cmocka_unit_test(an_edited_position_is_refused_or_safe_to_play_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
