/* Work that is sent to a crew comes out as it does on threads. A browser's crews are workers; this one is in the same
 * process, so that the sanitizers can follow the parcels. It takes the place of platform/posix/crew.c. */
#include "platform/crew.h"

#include "lab/playtest/report.h"
#include "lab/study/compare.h"
#include "platform/threads.h"
#include "players/advice.h"
#include "players/search.h"
#include "support/table.h"

#include <stdlib.h>
#include <unistd.h>

enum { MEMBERS = 3 };

struct Crew {
    const Trade *trade;
    int members;
    void *desks[MOST_THREADS];
};

static bool needed, asleep;
static int tasks;

bool crew_is_needed(void)
{
    return needed;
}

Crew *crew_hire(const Trade *trade, const Parcel *brief, int members)
{
    Crew *crew = malloc(sizeof *crew);
    *crew = (Crew){trade, members};
    for (int i = 0; i < members; i++) {
        Parcel copy = *brief;
        crew->desks[i] = trade->begin(&copy);
    }
    return crew;
}

/* Every member has a task before any answers, and the last answers first. */
void crew_run(Crew *crew, Foreman foreman)
{
    if (asleep)
        sleep(2);
    asleep = false;
    for (int given = 1; given > 0;) {
        Arena arena = {0};
        Parcel each[MOST_THREADS];
        for (given = 0; given < crew->members; given++) {
            each[given] = parcel_new(&arena);
            if (!foreman.next(foreman.context, given, &each[given]))
                break;
        }
        for (int i = given - 1; i >= 0; i--, tasks++) {
            Parcel answer = parcel_new(&arena);
            crew->trade->work(crew->desks[i], &each[i], &answer);
            foreman.done(foreman.context, &answer);
        }
        arena_free(&arena);
    }
}

void crew_dismiss(Crew *crew)
{
    for (int i = 0; crew && i < crew->members; i++)
        crew->trade->end(crew->desks[i]);
    free(crew);
}

static void assert_same_by_crew(json_t *(*work)(void))
{
    needed = false;
    json_t *on_threads = work();
    needed = true;
    tasks = 0;
    json_t *by_crew = work();
    assert_true(tasks > 1);
    assert_true(json_equal(on_threads, by_crew));
    json_decref(on_threads);
    json_decref(by_crew);
}

static json_t *playtest(void)
{
    static Playtest seen;
    seen = (Playtest){0};
    SimPlan plan = {&table.scenario, {{PLAYER_DRILL, PLAYER_NOVICE}}, 7, 1, MEMBERS};
    playtest_run(&plan, &seen);
    return playtest_json(&plan, &seen);
}

TEST(a_playtest_with_a_card_is_the_same)
{
    table_open("the-town", "card.Rain={text: x, when: each turn, table: [{on: 1-3, setting: turns, subtract: 1}]}");
    assert_same_by_crew(playtest);
}

static json_t *compare(void)
{
    Scenario changed;
    assert_true(scenario_with_changes(&table.scenario, (const char *[]){"days=20"}, 1, &changed, NULL));
    static Comparison comparison;
    comparison = (Comparison){&(SimPlan){&table.scenario, {{PLAYER_DRILL, PLAYER_DRILL}}, 500, 1, MEMBERS}, &changed};
    compare_run(&comparison, (Onlooker){0});
    scenario_free(&changed);
    const PairedTotals *totals = &comparison.totals;
    assert_true(totals->unlike > 0);
    return json_pack("[III]", totals->each[0].wins[0], totals->each[1].wins[0], totals->unlike);
}

TEST(a_comparison_is_the_same)
{
    table_open("agincourt");
    assert_same_by_crew(compare);
}

/* With enough playouts for the tree to change what is played. */
static json_t *search(void)
{
    Candidate ranked[4];
    Play play = play_new(&table.scenario, table.state, NULL);
    json_t *json = json_array();
    int count = search_rank(&play, (Effort){6000, 0, MEMBERS}, &(Random){1}, ranked, COUNT_OF(ranked));
    for (int i = 0; i < count; i++)
        json_array_append_new(json, json_pack("[iif]", ranked[i].order.verb, ranked[i].playouts, ranked[i].worth));
    return json;
}

static json_t *advise(void)
{
    Play play = play_new(&table.scenario, table.state, NULL);
    Advice advice = advice_for(&play, 200);
    return json_pack("[iii]", advice.games, advice.suggestions.at[0].wins, advice.suggestions.at[1].wins);
}

TEST(search_and_advice_are_the_same)
{
    table_open("pig");
    table_step("roll", "roll: 6");
    table_step("roll", "roll: 6");
    table_step("roll", "roll: 6");
    assert_same_by_crew(search);
    assert_same_by_crew(advise);
}

TEST(a_search_that_is_hurried_sends_for_nobody)
{
    table_open("agincourt");
    Candidate best;
    Play play = play_new(&table.scenario, table.state, NULL);
    needed = true;
    tasks = 0;
    atomic_bool hurried = true;
    assert_int_equal(search_rank(&play, (Effort){MOST_PLAYOUTS, 0, 1, &hurried}, &(Random){1}, &best, 1), 1);
    assert_int_equal(tasks, 0);
    assert_int_equal(best.playouts, 0);
}

TEST(a_crew_that_is_slow_to_start_leaves_advice_its_time)
{
    table_open("pig");
    Play play = play_new(&table.scenario, table.state, NULL);
    needed = asleep = true;
    assert_true(advice_for(&play, 0).games > 0);
    assert_false(asleep);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_playtest_with_a_card_is_the_same),
        cmocka_unit_test(a_comparison_is_the_same),
        cmocka_unit_test(search_and_advice_are_the_same),
        cmocka_unit_test(a_search_that_is_hurried_sends_for_nobody),
        cmocka_unit_test(a_crew_that_is_slow_to_start_leaves_advice_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
