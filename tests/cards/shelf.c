/* Every ready rule, in every scenario that offers it. */
#include "cards/words.h"
#include "scenario/cards/ready.h"
#include "scenario/json.h"
#include "support/walk.h"

static Strings offered, played;
static Arena kept;

typedef struct {
    Log log;
    const RuleSet *rules;
    const char *where;
} Watch;

static void ignore(Log *log, const Event *event)
{
    (void)log;
    (void)event;
}

static void check_position(Log *log, const Settings *settings, const State *state, int decider)
{
    const Watch *watch = (Watch *)log;
    Error error;
    check(watch->rules->invariants(settings, state, &error), "%s: %s", watch->where, error.message);
    check(decider == watch->rules->pending(settings, state), "%s: the wrong side is asked", watch->where);
}

static void play_with(const Setup *setup, const json_t *cards, const char *what, int games)
{
    Arena arena = {0};
    Scenario scenario;
    Error error;
    const char *where = arena_format(&arena, "%s, with %s", setup->name, what);
    check(scenario_with_changes(setup->scenario, NULL, 0, &scenario, &error), "%s", error.message);
    check(cards_replace(&scenario, cards, &error), "%s: %s", where, error.message);
    Sheet sheet = {&arena};
    cards_sheet(&scenario, &sheet);
    EACH (const SheetPart, part, sheet.parts)
        check(!part->text || !strpbrk(part->text, "$_"), "%s: %s", where, part->text);
    check(cards_words_alone(&arena, &scenario).count == 0, "%s: some of it is words alone", where);

    CardCount counts[2 * MOST_HOUSE_CARDS] = {0};
    for (int game = 0; game < games; game++) {
        Play play = play_new(&scenario, rule_set_opening(scenario.rules, scenario.settings, &arena), NULL);
        Watch watch = {{ignore, .position = check_position}, scenario.rules, where};
        play.counts = counts;
        check(play_out(&play, BOTH_PLAYERS(game % 2 ? PLAYER_RANDOM : PLAYER_DRILL), streams_of((uint64_t)game + 1),
                       &watch.log),
              "%s: game %d does not end", where, game);
        play_end(&play);
    }
    for (int i = 0; i < cards_count(&scenario); i++) {
        const char *name = arena_string(&kept, cards_at(&scenario, i)->name.text);
        strings_add_once(&kept, &offered, name);
        if (counts[i].plays > 0)
            strings_add_once(&kept, &played, name);
    }
    scenario_free(&scenario);
    arena_free(&arena);
}

static void try_the_shelf(const Setup *setup)
{
    Arena arena = {0};
    ReadyRules rules = ready_rules(&arena, setup->scenario);
    json_t *all = json_object();
    check(rules.count >= (setup->scenario->rules->campaign ? 3 : 10) || !setup->scenario->rules->piece_kit,
          "%s is offered only %d", setup->name, rules.count);
    EACH (const ReadyRule, rule, rules) {
        json_t *cards = json_from_node(rule->cards);
        if (setup->scenario->changes.count == 0)
            play_with(setup, cards, rule->name, 1);
        json_object_update_new(all, cards);
    }
    play_with(setup, all, "the whole shelf", 2);
    json_decref(all);
    arena_free(&arena);
}

TEST(each_rule_alone_and_all_together_play_to_an_end)
{
    walk_setups((Breadth){false, 0}, try_the_shelf);
    assert_true(offered.count >= 25);
    for (int i = 0; i < offered.count; i++)
        check(!strings_add_once(&kept, &played, offered.at[i]), "\"%s\" is never played", offered.at[i]);
    arena_free(&kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_rule_alone_and_all_together_play_to_an_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
