/* Reports of many seeded games of every rule set, held against those games' logs and positions. REPORT_GAMES sets how
 * many. */
#include "report/report.h"
#include "report/witness.h"
#include "view/view.h"

#include <stdlib.h>

enum { GAMES = 51, LONGEST_BATTLE = 560, LONGEST_CAMPAIGN = 900, RUN = 5, MOST_RUNS = 4 };

static const char desertion[] = "Desertion={text: Men slip away in the night., when: after a battle, tally: "
                                "Deserters, table: [{on: 1-2, text: Some "
                                "pages run off.}, {on: 1-2, add: 1}]}";
static const char storm[] =
    "Storm={text: The sky is watched anxiously., when: each turn, every: 2, dice: 2d6+1, table: [{on: "
    "3-4, text: A gale blows.}, {on: 12-13, text: Hail falls.}]}";
static const char fever[] =
    "Fever={text: There is sickness in the ranks., when: each turn, every: 2, table: [{on: 1, text: A "
    "unit is struck down., piece: any, set: remove}]}";

/* `change` may be null. */
static void play(const char *name, const char *change, int seed, const char *const *cards, Battles battles)
{
    Scenario scenario;
    Error error;
    Store *store = store_open_in_memory(&error);
    record = (Record){0};
    Strings changes = {0};
    for (; *cards; cards++)
        vector_add(&record.arena, &changes, *cards);
    check(store && scenario_load(&(ScenarioRequest){.name = name, .changes = &change, .change_count = change != NULL},
                                 &scenario, &error),
          "%s", error.message);
    json_t *none = json_object();
    check(!changes.count || cards_rewrite(&scenario, rule_set_opening(scenario.rules, scenario.settings, &record.arena),
                                          none, changes, &error),
          "%s", error.message);
    json_decref(none);
    Seating seating = {{PLAYER_DRILL, PLAYER_DRILL}, .battles = battles};
    check(game_start(&record.game, store, &scenario, seating, (uint64_t)seed, NULL, NULL, &error), "%s", error.message);
    record.last = record.game.now.revision;
    assert_int_equal(json_array_size(record.game.steps), record.last);
    record.positions = arena_alloc(&record.arena, ((size_t)record.last + 1) * sizeof *record.positions);
    reading.game = arena_format(&record.arena, "%s, seed %d", name, seed);
}

static void clear_away(void)
{
    Store *store = record.game.store;
    game_close(&record.game);
    store_close(store);
    arena_free(&record.arena);
}

static void read_heading(const json_t *block)
{
    const char *text = lowered(text_in(block, "text")), *turns = strchr(text, '(');
    turns = turns ? turns : find(text, "turn|day|deck") == text ? text : "";
    reading.first_turn = greater(next_number(&turns, false), 0);
    reading.last_turn = greater(next_number(&turns, false), reading.first_turn);
}

/* The battle of a section is told before the steps of its field, which come before the step that settles it. */
static void read_paragraph(const json_t *block)
{
    Text whole = text_new(&record.arena);
    int step = reading.step, event = reading.event;
    reading.dated = reading.named = reading.blow.who = 0;
    reading.previous = NULL;
    EACH_ROW (sentence, json_object_get(block, "sentences")) {
        hold_sentence(sentence);
        text_format(&whole, "%s%s", whole.length ? " " : "", text_in(sentence, "text"));
    }
    assert_string_equal(whole.data, text_in(block, "text"));
    for (const char *const *slip =
             NAMES("{", "}", "|", "(null)", "  ", " ,", " .", ",,", ",.", "..", "the the", "The the", " a a");
         *slip; slip++)
        check(!strstr(whole.data, *slip), "%s has \"%s\": %s", reading.game, *slip, whole.data);
    if (strncmp(text_in(block, "id"), "meeting", strlen("meeting")) == 0) {
        reading.step = step;
        reading.event = event;
    }
}

/* Returns its story's words, in lower case. */
static const char *read_report(const json_t *report)
{
    Text story = text_new(&record.arena);
    reading = (Witness){reading.game, whole_in(report, "first"), .places = json_object(), .facts = reading.facts};
    json_t *ids = json_object();
    EACH_ROW (block, json_object_get(report, "blocks")) {
        check(!json_object_get(ids, text_in(block, "id")), "%s has two blocks called %s.", reading.game,
              text_in(block, "id"));
        json_object_set_new(ids, text_in(block, "id"), json_true());
        if (text_in_is(block, "kind", "heading"))
            read_heading(block);
        if (!json_object_get(block, "sentences"))
            continue;
        read_paragraph(block);
        text_format(&story, "%s ", text_in(block, "text"));
    }
    json_decref(ids);
    json_decref(reading.places);
    return lowered(story.data);
}

/* The account of every turn has every unit's loss, and every blow that did harm. */
static void check_nothing_is_missed(const json_t *report)
{
    bool(*told)[2] = arena_alloc(&record.arena, ((size_t)record.last + 1) * sizeof *told);
    EACH_ROW (block, json_object_get(report, "blocks"))
        EACH_ROW (sentence, json_object_get(block, "sentences"))
            EACH_ROW (fact, json_object_get(sentence, "facts")) {
                told[whole_in(fact, "step")][0] |= text_in_is(fact, "what", "end");
                told[whole_in(fact, "step")][1] |= is_one_of(text_in(fact, "what"), "shot|charge");
            }
    for (int step = 2; step <= record.last; step++) {
        int lost[SIDES] = {0};
        count_steps(&(Statement){.what = "losses"}, step, step, lost);
        check(told[step][0] || lost[0] + lost[1] == 0, "%s leaves out the loss at step %d.", reading.game, step);
        EACH_ROW (event, events_at(step))
            check(told[step][1] || !is_blow(event, vocabulary[0].rules) ||
                      harm_at(step, false, whole_in(event, "target")) == 0,
                  "%s leaves out the shot at step %d.", reading.game, step);
    }
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* No run of words drones on, unless it is only a name. */
static void check_for_repetition(const char *story, int most)
{
    for (const char *start = story; *start; start += strcspn(start, " ") + 1) {
        const char *end = start;
        for (int word = 0; word < RUN && *end; word++)
            end += strcspn(end, " ") + 1;
        const char *run = arena_copy(&record.arena, start, (size_t)(end - start));
        check(!*end || count_of(story, run) <= most, "%s says \"%s\" %d times: %s", reading.game, run,
              count_of(story, run), story);
    }
}

static void check_cards(const json_t *report)
{
    Text all = text_new(&record.arena);
    EACH_ROW (block, json_object_get(report, "blocks"))
        text_format(&all, "%s\n", text_in(block, "text"));
    for (const char *const *text =
             NAMES("Men slip away", "The sky is watched", "There is sickness", "Some pages", "A gale", "Hail falls");
         *text; text++)
        check(count_of(all.data, *text) <= 1, "%s tells \"%s\" more than once.", reading.game, *text);
}

/* Returns the length of the story, in words. */
static int check_game(RangeWanted range, Battles battles)
{
    Report report;
    Error error;
    bool campaign = record.game.whole.rules->campaign, whole = !range.steps;
    check(report_gather(&report, view_for(&record.game, VIEWER_UMPIRE, &record.arena), range, false, &error), "%s",
          error.message);
    int words = 0;
    for (Account account = ACCOUNT_STORY; account <= ACCOUNT_TURNS; account++) {
        check(report_tell(&report, account, &error), "%s", error.message);
        json_t *json = report_to_json(&report);
        const char *story = read_report(json);
        check_cards(json);
        if (account == ACCOUNT_TURNS && whole && !campaign)
            check_nothing_is_missed(json);
        if (account == ACCOUNT_STORY && battles != BATTLES_SCREEN) {
            words = count_of(story, " ");
            check(words <= (campaign ? LONGEST_CAMPAIGN : LONGEST_BATTLE), "%s has %d words: %s", reading.game, words,
                  story);
            check_for_repetition(story, campaign ? MOST_RUNS + 2 : MOST_RUNS);
            check(!strstr(story, lowered(record.game.whole.about)), "%s opens with the menu's words.", reading.game);
        }
        json_decref(json);
    }
    return words;
}

typedef struct {
    const char *const *scenarios;
    int shortest, longest;  /* the mean length of the stories of whole games */
    const char *shortening; /* a change that three games in four have, to save time; may be null */
    bool campaign;
} Series;

static void check_series(Series series)
{
    const char *wanted = getenv("REPORT_GAMES");
    int games = wanted ? (int)strtol(wanted, NULL, 10) : GAMES, count = 0, words = 0, stories = 0;
    while (series.scenarios[count])
        count++;
    reading.facts = 0;
    for (int seed = 1; seed <= games; seed++) {
        const char *name = series.scenarios[seed % count], *change = seed % 4 ? series.shortening : NULL;
        const char *const *cards = series.campaign       ? NAMES(storm, desertion)
                                   : strcmp(name, "pig") ? NAMES(storm, fever)
                                                         : NAMES(storm);
        Battles battles = series.campaign && seed % 50 == 7 ? BATTLES_SCREEN : BATTLES_QUICK;
        play(name, change, seed, seed % 5 == 3 ? cards : NAMES(NULL), battles);
        int length = check_game((RangeWanted){0}, battles);
        words += change ? 0 : length;
        stories += !change && length > 0;
        if (seed % 13 == 0)
            check_game(
                (RangeWanted){.steps = arena_format(&record.arena, "%d..%d", record.last / 3, record.last * 2 / 3)},
                battles);
        clear_away();
    }
    check(stories > 0, "Play at least four games.");
    print_message("%ld facts held; a story has %d words on average.\n", reading.facts, words / stories);
    assert_true(reading.facts > 20L * games);
    assert_in_range(words / stories, series.shortest, series.longest);
}

TEST(agincourt)
{
    check_series((Series){NAMES("agincourt"), 150, 450, .campaign = true});
}

TEST(campaigns)
{
    check_series((Series){NAMES("escape-to-the-ships", "border-war", "carolina-road", "trench-line", "carolina-road",
                                "relief-of-the-garrison", "border-war"),
                          300, 600, "turns=10", true});
}

TEST(english_civil_war)
{
    check_series((Series){NAMES("abbey-puy", "little-pucksey", "little-pucksey"), 300, 450, "decks=1"});
}

TEST(galleons)
{
    check_series((Series){NAMES("the-reef", "open-sea", "the-reef"), 220, 450, "turns=8"});
}

TEST(gunpowder)
{
    check_series((Series){NAMES("meeting-columns", "crossroads", "crossroads"), 300, 450, "turns=7"});
}

TEST(medieval)
{
    check_series((Series){NAMES("two-bridges", "the-town", "the-town"), 300, 450, "turns=9"});
}

TEST(science_fiction)
{
    check_series((Series){NAMES("outpost", "swarm", "swarm"), 300, 450, "turns=3"});
}

TEST(pig)
{
    check_series((Series){NAMES("pig"), 100, 300});
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(agincourt),         cmocka_unit_test(campaigns),
                                       cmocka_unit_test(english_civil_war), cmocka_unit_test(galleons),
                                       cmocka_unit_test(gunpowder),         cmocka_unit_test(medieval),
                                       cmocka_unit_test(science_fiction),   cmocka_unit_test(pig)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
