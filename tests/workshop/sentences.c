/* Rulebooks as sentences: that they show all, lose nothing, and offer only what loads. */
#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/rulebook/rulebook.h"
#include "support/test.h"
#include "workshop/sentences/book/draft.h"
#include "workshop/sentences/steps.h"
#include "workshop/sentences/walk.h"

#include <stdlib.h>

typedef VECTOR(json_t *) Jsons;

static Arena arena;

static void let_go(const void *json)
{
    json_decref((json_t *)json);
}

static json_t *kept(json_t *json)
{
    arena_on_free(&arena, let_go, json);
    return json;
}

static const char *string_in(const json_t *json, const char *key)
{
    const char *string = json_string_value(json_object_get(json, key));
    return string ? string : "";
}

static Source source_of(const char *text)
{
    return (Source){"draft", "draft", NULL, text, strlen(text)};
}

static BookDraft opened(const char *text)
{
    BookDraft draft;
    Error error;
    check(book_draft_open(&arena, source_of(text), NULL, &draft, &error), "%s", error.message);
    book_draft_study(&draft);
    return draft;
}

static void assert_loads(const char *text, const char *after)
{
    Scenario scenario;
    Error error;
    check(scenario_load_source(&(ScenarioRequest){0}, source_of(text), &scenario, &error), "%s: %s", after,
          error.message);
    scenario_free(&scenario);
}

static const char *edited_by(const BookDraft *draft, const json_t *edits)
{
    Error error;
    const char *text = book_draft_edit(draft, edits, &error);
    check(text, "%s", error.message);
    return text;
}

/* The edits are written with ' for ". */
static json_t *edits_of(const char *edits)
{
    char *json = arena_format(&arena, "[%s]", edits);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return kept(json_loads(json, 0, NULL));
}

static const char *edited(const char *text, const char *edits)
{
    BookDraft draft = opened(text);
    return edited_by(&draft, edits_of(edits));
}

static void gather(json_t *json, const char *key, Jsons *found)
{
    const char *name;
    size_t index;
    json_t *part;
    if (json_object_get(json, key))
        vector_add(&arena, found, json);
    json_object_foreach (json, name, part)
        if (strcmp(name, "value") != 0 && strcmp(name, "edits") != 0)
            gather(part, key, found);
    json_array_foreach (json, index, part)
        gather(part, key, found);
}

/* Every object in the sentences that has this key. */
static Jsons all_with(const BookDraft *draft, const char *key)
{
    Jsons found = {0};
    gather(kept(sentences_json(&draft->sentences)), key, &found);
    return found;
}

static const char *read_aloud(const json_t *runs)
{
    Text text = text_new(&arena);
    for (size_t i = 0; i < json_array_size(runs); i++) {
        const json_t *run = json_array_get(runs, i);
        text_format(&text, json_is_string(run) ? "%s" : "[%s]",
                    json_is_string(run) ? json_string_value(run) : string_in(run, "words"));
    }
    return text.data;
}

static const char *all_aloud(const char *text)
{
    BookDraft draft = opened(text);
    Jsons sentences = all_with(&draft, "runs");
    Text all = text_new(&arena);
    for (int i = 0; i < sentences.count; i++)
        text_format(&all, "%s %s\n", read_aloud(json_object_get(sentences.at[i], "runs")),
                    read_aloud(json_object_get(sentences.at[i], "aside")));
    return all.data;
}

static json_t *chooser_at(const BookDraft *draft, const char *id)
{
    json_t *chooser = sentences_chooser(&draft->sentences, id);
    check(chooser, "There is no chooser at %s.", id);
    return kept(chooser);
}

static json_t *offer_of(const json_t *chooser, const char *words)
{
    const json_t *offers = json_object_get(chooser, "offers");
    for (size_t i = 0; i < json_array_size(offers); i++)
        if (strcmp(string_in(json_array_get(offers, i), "words"), words) == 0)
            return json_array_get(offers, i);
    return NULL;
}

static const char *taking(const char *text, const char *id, const char *words)
{
    BookDraft draft = opened(text);
    const json_t *offer = offer_of(chooser_at(&draft, id), words);
    check(offer, "\"%s\" is not offered at %s.", words, id);
    return edited_by(&draft, json_object_get(offer, "edits"));
}

static const char *built_in(const char *name)
{
    return rulebook_built_in(name)->data;
}

/* What no built-in rulebook has, and each short way of writing something. */
static const char odds_and_ends[] =
    "rulebook: Odds and ends\n"
    "board: {facing: yes, table: {columns: 12, rows: 8, square: 4}}\n"
    "settings: {night: no, luck: {is: 2, must: {be: luck < 9, or: Too lucky.}}}\n"
    "types_have: {move: 1, range: 3, punch: d6}\n"
    "types: {foot: , horse: {move: 2, punch: d8}}\n"
    "terrain: {grass: {symbol: ., look: open}}\n"
    "units_keep: {shots: {is: type.range, until: its next turn}, mood: {is: calm, one_of: [calm, wild]}, blooded: no}\n"
    "sides_keep: {fate: 3}\n"
    "markers: {stunned: {lasts: 2}, hidden: }\n"
    "units: {strength: {full: 4, takes: hits}, moves_over_units: unit is horse, individual: no}\n"
    "terms: {effect: {by: distance, 1: 4, 2-3: 2, 4+: 1}}\n"
    "turn:\n"
    "  first: defender\n"
    "  activation: {by: a pool of dice, dice: d6, how_many: 4, buys: {all: {on: odd, orders: [move, zap], again: "
    "yes}}}\n"
    "  opens: {each: unit, that: unit is stunned, steps: {regain: d3}}\n"
    "orders:\n"
    "  move: {moves: type.move, needs: unit is not stunned, then: zap}\n"
    "  zap:\n"
    "    at: an enemy\n"
    "    range: type.range\n"
    "    steps:\n"
    "      - {dice: type.punch, how_many: 2, keep: highest, thrown_by: target, name: best}\n"
    "      - {if: best > effect and not night, piece: target, mark: stunned, for: 1, else: [stop]}\n"
    "      - {dice: 2d6, need: 7 or less, pass: recover, fail: nothing}\n"
    "      - {field: shots, subtract: 1}\n"
    "      - {field: mood, set: wild}\n"
    "      - {field: blooded, set: yes}\n"
    "      - {side: enemy, field: fate, add: 1}\n"
    "      - {piece: target, turn_to_face: yes}\n"
    "      - end turn\n"
    "procedures: {recover: {regain: 1}}\n"
    "victory: {results: {fated: side.fate > enemy.fate}}\n";

/* Ends with null. */
static const char *const *all_rulebooks(void)
{
    Strings texts = {0};
    vector_add(&arena, &texts, odds_and_ends);
    for (const Embedded *file = built_in_rulebooks; file->name; file++)
        vector_add(&arena, &texts, file->data);
    vector_add(&arena, &texts, NULL);
    return texts.at;
}

/* Reading */

TEST(a_rule_reads_as_a_wargamer_would_say_it)
{
    const char *aloud = all_aloud(built_in("frontier"));
    assert_contains(aloud, "[It] throws [d6], as many of them as [its shots], needing [the throw to hit with fire].");
    assert_contains(aloud, "[If] [the target is in cover], [subtract] [1].");
    assert_contains(aloud, "[The target] must [take a hit].");
}

TEST(no_notation_is_left_in_the_words)
{
    for (const char *const *text = all_rulebooks(); *text; text++) {
        const char *aloud = all_aloud(*text);
        for (const char *at = aloud; *at; at++) {
            bool dotted = at[0] == '.' && at > aloud && at[-1] >= 'a' && at[1] >= 'a';
            bool signed_sum = at[0] == ' ' && at[1] && strchr("*=+-", at[1]) && at[2] == ' ';
            check(!dotted && !signed_sum && !strchr("_{}<>|", *at), "%.80s", at - lesser(40, (int)(at - aloud)));
        }
        check(!strstr(aloud, "Not understood"), "%.80s", strstr(aloud, "Not understood"));
    }
}

static void assert_shown(const Node *node, Trail trail, Jsons boxes)
{
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        assert_shown(entry->value,
                     entry->key ? trail_to(&arena, trail, entry->key->text) : trail_to_item(&arena, trail, i), boxes);
    }
    bool shown = node->entries.count > 0 || !*node->text || name_matches(node->text, "nothing");
    for (int i = 0; !shown && i < boxes.count; i++) {
        Trail box;
        if (!trail_read(&arena, json_object_get(boxes.at[i], "path"), &box, NULL) ||
            strncmp(string_in(boxes.at[i], "id"), "box/", strlen("box/")) != 0)
            continue;
        /* A step of one word has its box where it would be if it were written in full. */
        shown = trail_within(box, trail) && box.count <= trail.count + 1;
    }
    check(shown, "%s has no box of its own.", text_listed(&arena, trail, ", "));
}

TEST(every_value_has_a_box_and_setting_it_to_what_it_is_changes_nothing)
{
    for (const char *const *text = all_rulebooks(); *text; text++) {
        BookDraft draft = opened(*text);
        check(!draft.sentences.fault.words, "%s", draft.sentences.fault.words);
        Jsons boxes = all_with(&draft, "kind");
        assert_shown(draft.sentences.tree, (Trail){0}, boxes);
        for (int i = 0; i < boxes.count; i++) {
            json_t *value = json_object_get(boxes.at[i], "value"), *path = json_object_get(boxes.at[i], "path");
            if (value)
                assert_string_equal(edited_by(&draft, kept(json_pack("[{s:O, s:O}]", "path", path, "value", value))),
                                    *text);
        }
    }
}

/* Offers */

static void try_phrases(const BookDraft *draft, const json_t *chooser, const char *id, int *count)
{
    const json_t *ready = json_object_get(json_object_get(chooser, "phrase"), "ready");
    const json_t *typing = json_object_get(chooser, "typing");
    for (size_t i = 0; i < json_array_size(ready); i++) {
        json_t *edits = kept(json_deep_copy(json_object_get(typing, "edits")));
        json_object_set(json_array_get(edits, json_array_size(edits) - 1), "value",
                        json_object_get(json_array_get(ready, i), "text"));
        assert_loads(edited_by(draft, edits),
                     arena_format(&arena, "%s at %s", string_in(json_array_get(ready, i), "text"), id));
        ++*count;
    }
}

/* One that goes on to another chooser must find it there. */
static void try_offers(const BookDraft *draft, const char *id, int *count)
{
    const json_t *offers = json_object_get(chooser_at(draft, id), "offers");
    for (size_t i = 0; i < json_array_size(offers); i++) {
        const json_t *offer = json_array_get(offers, i);
        if (json_object_get(offer, "warning"))
            continue;
        const char *text = edited_by(draft, json_object_get(offer, "edits"));
        if (text != draft->layout.raw)
            assert_loads(text, arena_format(&arena, "%s at %s", string_in(offer, "words"), id));
        if (json_object_get(offer, "opens")) {
            BookDraft after = text == draft->layout.raw ? *draft : opened(text);
            json_t *next = chooser_at(&after, string_in(offer, "opens"));
            check(json_array_size(json_object_get(next, "offers")) || json_object_get(next, "typing"), "%s is empty.",
                  string_in(offer, "opens"));
        }
        ++*count;
    }
}

/* One chooser in so many is tried, unless THOROUGH is set. */
static int try_choosers(const char *text, int every)
{
    BookDraft all = opened(text);
    Jsons things = all_with(&all, "id");
    Arena outer = arena;
    int count = 0;
    for (int i = 0; i < things.count; i += getenv("THOROUGH") ? 1 : every) {
        bool asks = json_is_true(json_object_get(things.at[i], "menu")) || json_object_get(things.at[i], "words");
        arena = (Arena){0};
        BookDraft draft = opened(text);
        if (asks)
            try_offers(&draft, string_in(things.at[i], "id"), &count);
        arena_free(&arena);
    }
    arena = outer;
    return count;
}

TEST(every_offer_leads_to_a_rulebook_that_loads)
{
    assert_true(try_choosers(odds_and_ends, 3) > 100);
    for (const Embedded *file = built_in_rulebooks; file->name; file++)
        assert_true(try_choosers(file->data, 59) > 10);
}

TEST(every_offer_can_be_written_as_a_change_to_another_rulebook)
{
    assert_true(try_choosers("extends: frontier\nrulebook: Mine\n", 31) > 10);
}

TEST(every_ready_phrase_fits_where_it_is_offered)
{
    BookDraft draft = opened(built_in("frontier"));
    for (const char *const *id = NAMES("box/orders/fire/steps/1/modifiers/1/if", "box/orders/fire/steps/1/how_many",
                                       "box/units/enters_restricted", "box/victory/ends", "box/orders/move/moves");
         *id; id++) {
        int count = 0;
        try_phrases(&draft, chooser_at(&draft, *id), *id, &count);
        assert_true(count > 3);
    }
}

TEST(only_what_makes_sense_is_offered)
{
    BookDraft draft = opened(built_in("frontier"));
    const json_t *aimed = chooser_at(&draft, "add/orders/fire/steps"),
                 *move = chooser_at(&draft, "add/orders/move/steps");
    assert_non_null(offer_of(aimed, "The target falls back"));
    assert_null(offer_of(move, "The target falls back"));
    assert_null(offer_of(aimed, "The target turns to face it"));
    assert_null(offer_of(chooser_at(&draft, "menu/orders/move"), "A range"));
}

TEST(every_way_of_activation_can_be_picked)
{
    BookDraft draft = opened(built_in("frontier"));
    int count = 0;
    try_offers(&draft, "box/turn/activation", &count);
    assert_int_equal(count, 8);
}

TEST(a_special_ability_is_declared_given_and_used_under_the_players_name)
{
    BookDraft draft = opened(built_in("frontier"));
    json_t *edits =
        json_object_get(offer_of(chooser_at(&draft, "button/types/sepoys"), "It adds 1 to its throw"), "edits");
    json_array_extend(edits, edits_of("{'path': ['types_have', 'elite'], 'rename': 'dead shots', 'carry': true}"));
    const char *text = edited_by(&draft, edits);
    assert_contains(text, "  dead shots: no\n");
    assert_contains(text, "icon: turban, dead shots: yes}");
    assert_contains(text, "title: Firing at long range}\n          - {if: type.dead shots, add: 1}\n");
    assert_loads(text, "the ability");
}

/* Writing */

static const char commented[] = "# My game\n"
                                "rulebook: Mine   # its title\n"
                                "types_have: {move: 1}\n"
                                "types:\n"
                                "  foot:  {move: 1}  # slow\n"
                                "terrain: {grass: {symbol: ., look: open}}\n"
                                "orders:\n"
                                "  # The only attack\n"
                                "  hit:\n"
                                "    at: an enemy\n"
                                "    steps:\n"
                                "      # first the throw\n"
                                "      - {dice: d6,  need: 4+}  # tried 5+\n"
                                "      - retreat: 1 # then away\n";

static const char *with_swapped(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    check(at, "There is no \"%s\".", old);
    return arena_format(&arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

TEST(an_edit_changes_nothing_but_its_own_place)
{
    assert_string_equal(edited(commented, "{'path': ['orders', 'hit', 'steps', '1', 'need'], 'value': '3+'}"),
                        with_swapped(commented, "need: 4+", "need: 3+"));
    assert_string_equal(taking(commented, "add/orders/hit/steps", "It follows up"),
                        arena_format(&arena, "%s      - {follow_up: yes}\n", commented));
    assert_string_equal(edited(commented, "{'path': ['types', 'foot'], 'rename': 'pikes', 'carry': true}"),
                        with_swapped(commented, "foot:", "pikes:"));
}

TEST(a_step_that_is_moved_takes_its_comments_with_it_and_one_that_is_removed_leaves_them)
{
    assert_contains(taking(commented, "menu/orders/hit/steps/2", "Move up"),
                    "    steps:\n      - retreat: 1 # then away\n      # first the throw\n"
                    "      - {dice: d6,  need: 4+}  # tried 5+\n");
    const char *text = taking(commented, "menu/orders/hit/steps/1", "Remove");
    assert_null(strstr(text, "dice"));
    assert_contains(text, "# tried 5+\n      - retreat: 1 # then away\n");
}

TEST(a_players_text_stays_text)
{
    const char *text = edited(commented, "{'path': ['about'], 'value': 'One: {two}, #3 & [4]'}");
    assert_string_equal(node_get(opened(text).sentences.tree, "about")->text, "One: {two}, #3 & [4]");
}

TEST(a_new_name_is_carried_to_its_uses_and_to_nothing_else_of_that_name)
{
    const char *text =
        edited(built_in("gunpowder"), "{'path': ['formations', 'column'], 'rename': 'file', 'carry': true}");
    assert_contains(text, "if: unit is in file or not type.column\n");
    assert_contains(text, "charges: in column");
    text = edited(text, "{'path': ['types_have', 'move'], 'rename': 'speed', 'carry': true}");
    assert_contains(text, "is: type.speed + column_move");
    assert_contains(text, "infantry:    {speed: 1, range");
    assert_contains(text, "orders:\n  move:\n");
    text = edited(text, "{'path': ['types_have', 'arm', 'one_of', '3'], 'value': 'riders', 'carry': true}");
    assert_contains(text, "riders: mounted");
    assert_contains(text, "icon: horse");
    assert_loads(text, "renaming");
}

TEST(every_name_in_the_built_in_rulebooks_can_be_changed)
{
    for (const char *const *text = all_rulebooks(); *text; text++) {
        BookDraft draft = opened(*text);
        Jsons boxes = all_with(&draft, "kind");
        for (int i = 0; i < boxes.count; i += getenv("THOROUGH") ? 1 : 7) {
            const char *id = string_in(boxes.at[i], "id");
            json_t *typing = strcmp(string_in(boxes.at[i], "kind"), "name") == 0
                                 ? json_object_get(chooser_at(&draft, id), "typing")
                                 : NULL;
            if (!typing || strncmp(id, "name/terms/effect/", strlen("name/terms/effect/")) == 0)
                continue;
            json_t *edits = json_object_get(typing, "edits");
            json_object_set_new(json_array_get(edits, json_array_size(edits) - 1), string_in(typing, "field"),
                                json_string("quux"));
            Error error;
            const char *renamed = book_draft_edit(&draft, edits, &error);
            check(renamed, "%s: %s", id, error.message);
            assert_loads(renamed, id);
        }
    }
}

TEST(a_name_that_cannot_be_had_is_refused)
{
    BookDraft draft = opened(built_in("frontier"));
    Error error;
    assert_null(
        book_draft_edit(&draft, edits_of("{'path': ['terms', 'grit'], 'rename': 'target', 'carry': true}"), &error));
    assert_contains(error.message, "already means something");
    assert_null(
        book_draft_edit(&draft, edits_of("{'path': ['orders', 'fire'], 'rename': 'Move', 'carry': true}"), &error));
    assert_contains(error.message, "Another is already called Move");
}

TEST(an_edit_that_makes_no_sense_is_refused)
{
    BookDraft draft = opened(commented);
    for (const char *const *edit = NAMES(
             "7", "{'path': []}", "{'path': [1]}", "{'path': ['rulebook', 'x'], 'value': 1}",
             "{'path': ['orders', 'hit', 'steps', '9'], 'value': 'stop'}", "{'path': ['types', 'foot'], 'move': 1}",
             "{'path': ['types', 'foot'], 'rename': ''}", "{'path': ['about'], 'value': null}");
         *edit; edit++)
        check(!book_draft_edit(&draft, edits_of(*edit), &(Error){0}), "%s", *edit);
}

/* Rules that start from others */

TEST(a_scenario_says_only_what_differs_and_nothing_once_nothing_does)
{
    const char *plain = "extends: crossroads # mine\n";
    const char *text =
        edited(plain, "{'path': ['orders', 'shoot', 'steps', '1', 'modifiers', '2', 'add'], 'value': '3'}");
    text = taking(text, "add/orders/shoot/steps", "The target falls back");
    assert_string_equal(text, "extends: crossroads # mine\nrulebook:\n  orders:\n    shoot:\n      steps:\n        1:\n"
                              "          modifiers:\n            2: {add: 3}\n        after:\n"
                              "          - {piece: target, retreat: 1}\n");
    assert_contains(all_aloud(text), "[The target] falls back [1].");
    text = edited(text, "{'path': ['orders', 'shoot', 'steps', '1', 'modifiers', '2', 'add'], 'value': 'square_fire'},"
                        "{'path': ['orders', 'shoot', 'steps', '2']}");
    assert_string_equal(text, plain);
}

TEST(a_rulebook_that_extends_another_keeps_its_own_words)
{
    const char *own = "rulebook: Far\nextends: gunpowder\norders:\n  shoot: {range: type.range + 1} # further\n";
    assert_string_equal(taking(own, "menu/orders/charge", "Remove"), arena_format(&arena, "%s  charge: remove\n", own));
}

TEST(an_order_that_changes_cannot_say_is_said_as_a_whole_rulebook)
{
    const char *text = taking("extends: crossroads\n", "menu/victory/results/units", "Move up");
    assert_contains(text, "everything else: remove");
    const Node *results = node_get(node_get(opened(text).sentences.tree, "victory"), "results");
    assert_string_equal(results->entries.at[1].key->text, "units");
    assert_loads(text, "moving");
}

/* Mistakes */

static void assert_mistake(const char *text, const char *id, const char *words)
{
    BookDraft draft = opened(text);
    Jsons found = all_with(&draft, "mistake");
    assert_int_equal(found.count, 2);
    assert_string_equal(string_in(found.at[1], "id"), id);
    assert_contains(string_in(found.at[1], "mistake"), words);
    check(!strpbrk(string_in(found.at[1], "mistake"), "_{["), "%s", string_in(found.at[1], "mistake"));
}

TEST(a_mistake_is_at_its_own_box_in_a_players_words)
{
    const char *text = built_in("frontier");
    assert_mistake(with_swapped(text, "range: type.range", "range: type.rnage"), "box/orders/fire/range",
                   "\"rnage\" is not something that a type has. Did you mean \"range\"?");
    assert_mistake(with_swapped(text, "points: 3, move: 3", "points: 3, move: 30"), "box/types/lancers/move", "6");
    assert_mistake(with_swapped(text, "{symbol: r,", "{symbol: o,"), "box/terrain/rocks/symbol", "o");
    assert_mistake(with_swapped(text, "[{mark: moved}]", "[{lose: 1, piece: target}]"), "box/orders/move/steps/1/piece",
                   "Only an order that is aimed at another unit has one.");
    assert_mistake(with_swapped(text, "title: Firing\n", "tilte: Firing\n"), "box/orders/fire/tilte", "title");
}

TEST(the_rest_is_still_in_english_while_a_declaration_is_wrong)
{
    const char *text = with_swapped(built_in("frontier"), "shots: {is: 1,", "shots: {is: lots,");
    assert_mistake(text, "box/types_have/shots/is", "usual value");
    assert_contains(all_aloud(text), "[If] [the target is in cover], [subtract] [1].");
}

static void open_choosers_near(const BookDraft *draft, json_t *sentences, Trail trail)
{
    Jsons things = {0};
    gather(sentences, "id", &things);
    const char *own = text_listed(&arena, trail, ", "), *above = text_listed(&arena, trail_above(trail), ", ");
    for (int i = 0; i < things.count; i++) {
        const char *id = string_in(things.at[i], "id"), *slash = strchr(id, '/');
        const char *path = prose_filled(&arena, slash ? slash + 1 : "?", '/', ", ");
        bool asks = json_is_true(json_object_get(things.at[i], "menu")) || json_object_get(things.at[i], "words");
        if (asks && (strcmp(path, own) == 0 || strcmp(path, above) == 0))
            chooser_at(draft, id);
    }
}

/* Each value in turn is made into something of another shape. */
static void spoil_each(const BookDraft *draft, const Node *node, Trail trail, int *turn)
{
    static const char *const shapes[] = {"\"\"", "\"x\"", "[[], \"1\"]", "{\"by\": {}, \"if\": [], \"dice\": {}}"};
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.at[i];
        Trail inner = entry->key ? trail_to(&arena, trail, entry->key->text) : trail_to_item(&arena, trail, i);
        for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
            if (++*turn % 3 && !getenv("THOROUGH"))
                continue;
            BookDraft spoilt = *draft;
            json_t *edit = kept(edit_set(inner, json_loads(shapes[shape], JSON_DECODE_ANY, NULL)));
            spoilt.sentences.tree = tree_edited(&arena, draft->sentences.tree, edit, NULL);
            book_draft_study(&spoilt);
            json_t *json = kept(sentences_json(&spoilt.sentences));
            assert_int_equal(json_array_size(json_object_get(json, "sections")), 7);
            if (*turn % 5 == 0 || getenv("THOROUGH"))
                open_choosers_near(&spoilt, json, inner);
        }
        spoil_each(draft, entry->value, inner, turn);
    }
}

TEST(whatever_is_written_can_be_shown)
{
    BookDraft draft = opened(odds_and_ends);
    spoil_each(&draft, draft.sentences.tree, (Trail){0}, &(int){0});
}

/* Another grammar */

static const Situation of_a_unit = {true};
static const Form omen_action = {SLOTS({"omen", SLOT_NUMBER, " an omen lasts % turns", "How long"}), "omen"};
static const Form card_form = {SLOTS({"steps", SLOT_STEPS, .needed = true, .situation = &of_a_unit})};
static const Grammar card_grammar = {
    (const Section[]){{"card", "Card", (const Block[]){{"Card", NULL, &card_form}, {0}}}, {0}}, &step_form,
    (const Form *const[]){&omen_action, STEP_ACTIONS, NULL},
    (const Ready *const[]){READY({"A short omen", "{omen: 1}"}, {"A long omen", "{omen: 9}"}), NULL},
    (const ReadyPhrase *const[]){ready_conditions, NULL}};

static bool has_short_omens(void *context, Arena *holder, const Node *tree, Error *error)
{
    (void)context, (void)holder;
    EACH (const Entry, step, node_get(tree, "steps")->entries) {
        const Node *omen = node_get(step->value, "omen");
        if (omen && strcmp(omen->text, "9") == 0)
            return fail_in(omen->origin, error, "That is too long.");
    }
    return true;
}

TEST(a_tree_from_json_can_have_steps_and_a_judge_of_its_own)
{
    const json_t *card = json_array_get(edits_of("{'steps': [{'if': 'type.hillmen', 'omen': 2, 'retreat': 1}]}"), 0);
    BookDraft draft = opened(built_in("frontier"));
    draft.sentences = (Sentences){
        &arena, json_to_node(&arena, card, NULL), &card_grammar, draft.sentences.glossary, {has_short_omens}};
    Jsons sentences = all_with(&draft, "runs");
    check(sentences.count == 2, "There are %d sentences.", sentences.count);
    assert_string_equal(read_aloud(json_object_get(sentences.at[1], "runs")),
                        "[If] [it is at home in the hills], an omen lasts [2] turns, and it falls back [1].");
    assert_non_null(offer_of(chooser_at(&draft, "add/steps"), "A short omen"));
    assert_null(offer_of(chooser_at(&draft, "add/steps"), "A long omen"));
    const Node *tree = sentences_edit(&draft.sentences, edits_of("{'path': ['steps', '1', 'omen'], 'value': 9}"), NULL);
    Fault fault = fault_find(&arena, draft.sentences.judge, tree, NULL);
    assert_string_equal(fault.words, "That is too long.");
    assert_string_equal(text_listed(&arena, fault.trail, ", "), "steps, 1, omen");
}

static int clear_up(void **unused)
{
    (void)unused;
    arena_free(&arena);
    return 0;
}

#define CASE(name) cmocka_unit_test_teardown(name, clear_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_rule_reads_as_a_wargamer_would_say_it),
        CASE(no_notation_is_left_in_the_words),
        CASE(every_value_has_a_box_and_setting_it_to_what_it_is_changes_nothing),
        CASE(every_offer_leads_to_a_rulebook_that_loads),
        CASE(every_offer_can_be_written_as_a_change_to_another_rulebook),
        CASE(every_ready_phrase_fits_where_it_is_offered),
        CASE(only_what_makes_sense_is_offered),
        CASE(every_way_of_activation_can_be_picked),
        CASE(a_special_ability_is_declared_given_and_used_under_the_players_name),
        CASE(an_edit_changes_nothing_but_its_own_place),
        CASE(a_step_that_is_moved_takes_its_comments_with_it_and_one_that_is_removed_leaves_them),
        CASE(a_players_text_stays_text),
        CASE(a_new_name_is_carried_to_its_uses_and_to_nothing_else_of_that_name),
        CASE(every_name_in_the_built_in_rulebooks_can_be_changed),
        CASE(a_name_that_cannot_be_had_is_refused),
        CASE(an_edit_that_makes_no_sense_is_refused),
        CASE(a_scenario_says_only_what_differs_and_nothing_once_nothing_does),
        CASE(a_rulebook_that_extends_another_keeps_its_own_words),
        CASE(an_order_that_changes_cannot_say_is_said_as_a_whole_rulebook),
        CASE(a_mistake_is_at_its_own_box_in_a_players_words),
        CASE(the_rest_is_still_in_english_while_a_declaration_is_wrong),
        CASE(whatever_is_written_can_be_shown),
        CASE(a_tree_from_json_can_have_steps_and_a_judge_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
