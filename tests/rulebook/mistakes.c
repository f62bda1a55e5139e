/* A mistake is found on loading, and its message has the file, line and column, the cause and the likely fix. */
#include "rulebook/book.h"

/* A ^ stands just before the mistake. */
static void assert_mistake_in(const char *marked, const char *cause, const char *fix)
{
    const char *mark = strchr(marked, '^'), *start = marked;
    int line = 1;
    for (const char *at = marked; at < mark; at++) {
        line += *at == '\n';
        start = *at == '\n' ? at + 1 : start;
    }
    const char *message = refusal_of(text_of("%.*s%s", (int)(mark - marked), marked, mark + 1));
    const char *place = text_of("ours.yaml:%d:%d: ", line, (int)(mark - start) + 1);
    check(strncmp(message, place, strlen(place)) == 0, "This is not at %s\n%s", place, message);
    assert_contains(message, cause);
    assert_contains(message, fix);
}

#define assert_mistake(parts, cause, fix) assert_mistake_in(book_with(parts), cause, fix)
#define assert_bad_steps(steps, cause, fix) assert_mistake(orders_with(steps), cause, fix)

/* The text is `before`, so many items, and `after`. One more item, which is `extra`, is too many. */
static void assert_limit(const char *before, const char *item, int most, const char *extra, const char *after,
                         const char *cause)
{
    const char *full = text_of("%s%s", before, repeated(item, most)), *mark = strchr(full, '^');
    const char *plain = mark ? text_of("%.*s%s", (int)(mark - full), full, mark + 1) : full;
    assert_string_equal(refusal_of(book_with(text_of("%s%s", plain, after))), "It loads.");
    assert_mistake(text_of("%s%s%s", full, extra, after), cause, "");
}

TEST(an_unknown_name_in_a_phrase_gets_the_nearest_that_is_known)
{
    assert_bad_steps("{lose: 1 + ^taget.move}", "\"taget\" is not", "\"target\"");
    assert_bad_steps("{lose: unit.^figurs}", "something that a unit has", "\"figures\"");
    assert_bad_steps("{lose: type.^rnge}", "types_have", "\"range\"");
    assert_bad_steps("{if: ground.^covr, lose: 1}", "ground_has", "\"cover\"");
    assert_bad_steps("{lose: side.^pionts}", "something that a side has", "\"points\"");
    assert_bad_steps("{if: type.arm is ^monted, lose: 1}", "one of the names for the arm", "\"mounted\"");
    assert_bad_steps("{if: unit is ^hors, lose: 1}", "can follow \"is\"", "\"horse\"");
    assert_bad_steps("{if: unit is in ^wods, lose: 1}", "\"wods\"", "\"woods\"");
    assert_bad_steps("{text: \"It is <unit.^typ>.\"}", "\"typ\"", "\"type\"");
    assert_mistake("terms:\n  clout: {by: type, foot: 1, ^hrose: 2}", "\"hrose\"", "\"horse\"");
}

TEST(so_does_an_unknown_name_anywhere_else)
{
    assert_mistake("^bord: {cells: hexes}", "a part of a rulebook", "\"board\"");
    assert_mistake("board:\n  cells: ^hexs", "a kind of board", "\"hexes\"");
    assert_mistake("turn: {activation: ^a bga}", "a way of activation", "\"a bag\"");
    assert_mistake("orders: {move: {moves: 1, then: [^mvoe]}}", "one of the orders", "\"move\"");
    assert_mistake("types: {foot: {^mov: 2}}", "\"mov\"", "\"move\"");
    assert_bad_steps("{^loose: 1}", "a part of a step", "\"lose\"");
    assert_bad_steps("{lose: 1, piece: ^enemy}", "a unit that a step can name", "target");
    assert_bad_steps("{field: ^figurs, add: 1}", "units_keep", "\"figures\"");
    assert_bad_steps("{mark: ^shaken}", "\"shaken\"", "markers");
    assert_bad_steps("[^folow_up]", "\"folow_up\"", "\"follow_up\"");
    assert_mistake(text_of("procedures: {rally: nothing}\n%s", orders_with("{do: ^raly}")), "procedures", "\"rally\"");
    assert_mistake(text_of("dice: {battle: [hit, miss]}\n%s", orders_with("{dice: ^batle}")), "\"batle\"",
                   "\"battle\"");
}

TEST(a_thing_of_the_wrong_kind_says_what_it_is_and_what_to_do)
{
    assert_bad_steps("{lose: ^type.brave}", "\"brave\" is yes or no, and here it must be a number", "under \"if\"");
    assert_bad_steps("{lose: 1 + ^type.brave}", "\"brave\" is yes or no", "under \"if\"");
    assert_bad_steps("{lose: ^type.brave * 2}", "\"brave\" is yes or no", "under \"if\"");
    assert_bad_steps("{if: ^type.move, lose: 1}", "must be yes or no", "\"> 0\"");
    assert_bad_steps("{if: type.brave and ^type.move, lose: 1}", "must be yes or no", "\"> 0\"");
    assert_bad_steps("{if: ^type.arm, lose: 1}", "is a name", "\"is\"");
    assert_bad_steps("{lose: ^target}", "is a unit", "a dot");
    assert_bad_steps("{dice: ^6}", "must be dice", "d6");
    assert_mistake("terms: {odd: [^{if: type.brave, is: 1}, {is: yes}]}", "a number and another is yes or no", "alike");
}

TEST(a_phrase_that_is_badly_put_together_is_pointed_into)
{
    assert_bad_steps("{lose: (1 + 2^}", "\")\" is missing", "");
    assert_bad_steps("{lose: 1 + 2^)}", "has no \"(\"", "");
    assert_bad_steps("{lose: 1 *^}", "stops short", "should come next");
    assert_bad_steps("{lose: 1 ^2}", "cannot follow", "with a sign");
    assert_bad_steps("{lose: 1^.5}", "whole numbers", "divide by 2");
    assert_bad_steps("{text: ^<unit runs}", "has no \">\"", "<unit>");
}

TEST(a_name_is_refused_where_it_would_stand_for_nothing)
{
    assert_mistake("orders: {move: {moves: ^target.move}}", "no target here", "\"at\"");
    assert_mistake("victory: {ends: ^unit is horse}", "no unit here", "\"side\"");
    assert_mistake("turn: {opens: ^{lose: 1}}", "no unit here", "each: unit");
    assert_mistake("turn: {opens: {text: <^unit> waits}}", "no unit here", "\"side\"");
    assert_mistake("turn: {opens: {each: unit, steps: {lose: ^start.gap}}}", "no \"start\" here", "");
    assert_mistake("terms: {prey: ^target.move}\norders: {move: {moves: prey}}", "no target here", "This term is used");
    assert_mistake("orders: {rest: {steps: [^follow_up]}}", "no target here", "");
    assert_mistake("orders: {move: {moves: ^d6}}", "Dice cannot be thrown here", "in a step");
    assert_mistake("units: {strength: {full: ^turn, has: figures}}", "can depend only on", "type");
    assert_bad_steps("{lose: ^other.move}", "being counted", "\"where\"");
    assert_bad_steps("{if: unit is ^behind target, lose: 1}", "no front", "facing: yes");
}

TEST(a_term_or_a_procedure_cannot_use_itself)
{
    assert_mistake("terms:\n  ^pace: 1 + pace", "\"pace\" uses \"pace\"", "A term cannot use itself");
    assert_mistake("terms:\n  ^a: b\n  b: target.a", "\"a\" uses \"b\" uses \"a\"", "A term cannot use itself");
    assert_mistake("procedures:\n  flee: {do: rout}\n  rout: {do: ^flee}", "\"flee\" uses \"rout\" uses \"flee\"",
                   "A procedure cannot use itself");
}

TEST(a_comma_between_braces_is_named_as_the_cause)
{
    assert_bad_steps("{lose: 1, text: It falls back, ^shaken.}", "a comma ends a value", "\"quotes\"");
    assert_bad_steps("{lose: max(1, ^2)}", "a comma ends a value", "\"quotes\"");
    assert_bad_steps("{let: {most: max(1, ^2)}}", "a comma ends a value", "\"quotes\"");
    assert_mistake("terms: {most: max(1, ^type.move)}", "a comma ends a value", "\"quotes\"");
    assert_mistake("settings: {luck: {is: 1, help: Good, ^or bad.}}", "a comma ends a value", "\"quotes\"");
    assert_mistake("tallies: {shots: Shots, ^near or far.}", "a comma ends a value", "\"quotes\"");
}

TEST(a_step_that_is_badly_put_together_says_what_it_lacks)
{
    assert_bad_steps("^{need: 4}", "\"need\" goes with \"dice\"", "");
    assert_bad_steps("^{dice: d6, pass: remove}", "cannot pass or fail", "need: 4+");
    assert_bad_steps("{dice: d6, need: 4, lose: ^1}", "\"against\"", "\"pass\" or \"fail\"");
    assert_bad_steps("{dice: ^2d6, how_many: 2, need: 4}", "one die", "how_many");
    assert_bad_steps("{dice: d6, modifiers: [^{if: yes}]}", "just one of", "add");
    assert_bad_steps("{dice: d6, table: [{on: ^high, lose: 1}]}", "not a score", "5+");
    assert_bad_steps("[^{else: remove}]", "straight after", "\"if\"");
    assert_bad_steps("[^lose]", "needs a colon", "{lose: 1}");
    assert_bad_steps("{choose: ^{run: remove}}", "two or more options", "");
    assert_mistake(
        text_of("procedures: {hit: {takes: {blows: a number}, steps: remove}}\n%s", orders_with("{do: ^hit}")),
        "takes \"blows\"", "with: {blows:");
}

TEST(a_value_that_a_rulebook_forbids_is_refused_in_its_words)
{
    assert_mistake("types_have: {move: {is: 1, must: {be: type.move > 0, or: <type> must move.}}, range: 1}\n"
                   "types: {foot: {move: ^0}}",
                   "foot must move.", "");
}

TEST(a_mistake_in_a_scenarios_changes_is_placed_in_the_scenario)
{
    assert_mistake_in("extends: meeting-columns\nrulebook:\n  orders: {^shot: remove}", "no \"shot\" to remove",
                      "\"shoot\"");
    assert_mistake_in("extends: meeting-columns\nrulebook:\n  orders: {shoot: {steps: {^2: remove}}}", "the list has 1",
                      "\"after:\"");
    assert_mistake_in("extends: meeting-columns\nrulebook:\n  orders: {shoot: {range: type.^rang}}", "\"rang\"",
                      "\"range\"");
    assert_mistake_in("extends: pig\nrulebook: ^{settings: {luck: 1}}", "not a rulebook", "");
    assert_mistake_in("rulebook: Ours\nextends: ^gunpowdr", "not a rule set", "\"gunpowder\"");
}

#define RULES_OF_TWO "\ntypes: {foot: {}}\norders: {move: {moves: 1}}"
#define ORDER_TO "orders: {act: {at: an enemy, steps: "

TEST(each_list_takes_as_many_as_its_limit_and_no_more)
{
    assert_limit("settings: {", "s@: 1, ", 64, "^more: 1", "}", "at most 64");
    assert_limit("settings: {", "s@: d6, ", 16, "^more: d6", "}", "at most 16 dice");
    assert_limit("types_have: {", "t@: 1, ", 32, "^more: 1", "}" RULES_OF_TWO, "at most 32");
    assert_limit("types_have: {", "t@: d6, ", 4, "^more: d6", "}" RULES_OF_TWO, "at most 4 dice");
    assert_limit("ground_has: {cover: no, cost: 1, ", "g@: 1, ", 14, "^more: 1", "}", "at most 16");
    assert_limit("markers: {", "m@: {}, ", 15, "^more: {}", "}", "at most 15");
    assert_limit("units_keep: {", "k@: {is: 1, in_army_list: yes}, ", 4, "^more: {is: 1, in_army_list: yes}", "}",
                 "up to 4");
    assert_limit("sides_keep: {", "k@: 1, ", 16, "^more: 1", "}", "at most 16");
    assert_limit("settings: {s: {is: n1, one_of: ^[", "n@, ", 30, "more", "]}}", "2 to 30");
    assert_limit("types: {", "t@: {}, ", 24, "^more: {}", "}", "at most 24");
    assert_limit("formations: {^", "f@: {}, ", 6, "more: {}", "}", "2 to 6");
    assert_limit("terms: {", "t@: 1, ", 100, "^more: 1", "}", "at most 100");
    assert_limit("orders: ^{", "o@: {moves: 1}, ", 15, "more: {}", "}", "at most 15");
    assert_limit("orders: {rest: {}}\ntallies: {", "t@: So many., ", 12, "^more: More.", "}", "at most 12");
    assert_limit("victory: {results: {", "r@: yes, ", 7, "^more: yes", "}}", "at most 7");
    assert_limit("turn: {activation: {by: a deck, cards: ^{", "c@: {}, ", 24, "more: {}", "}}}", "at most 24");
    assert_limit("turn: {activation: {by: a deck, cards: {", "c@: {copies: 60}, ", 2, "more: ^{}", "}}}",
                 "at most 120");
    assert_limit("turn: {activation: {by: a pool of dice, dice: d6, how_many: 1, buys: ^{",
                 "b@: {on: 1, orders: move}, ", 6, "more: {}", "}}}", "at most 6");
    assert_limit(ORDER_TO "{dice: d6, modifiers: ^[", "{add: 1}, ", 24, "{add: 1}", "]}}}", "at most 24");
    assert_limit(ORDER_TO "{choose: {", "o@: nothing, ", 32, "^more: nothing", "}}}}", "at most 32");
    assert_limit(ORDER_TO "{let: {", "v@: 1, ", 43, "^more: 1", "}}}}", "43");
    assert_limit(ORDER_TO "{dice: ours, count_faces: {hits: yes}}}}\ndice: {ours: ^[", "f@, ", 20, "more", "]}",
                 "2 to 20");
    assert_limit("dice: {ours: [a, b]}\n" ORDER_TO "{dice: ours, count_faces: ^{", "c@: yes, ", 6, "more: yes", "}}}}",
                 "Up to 6");
    assert_limit("orders: {act: {at: an enemy, moves: 1, prefer: ^[", "yes, ", 4, "yes", "]}}", "up to 4");
    assert_limit(ORDER_TO "{do: p, with: {a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, a8: 1}}}}\n"
                          "procedures: {p: {steps: nothing, takes: {",
                 "a@: a number, ", 8, "^more: a number", "}}}", "at most 8");
}

/* Each of `depth` things uses the next so many times. */
static const char *chain(const char *part, int depth, const char *link, int times, const char *last)
{
    Text text = text_new(&table.arena);
    bool listed = strcmp(part, "procedures") == 0;
    text_format(&text, "%s:\n", part);
    for (int i = 1; i < depth; i++)
        text_format(&text, "  p%d: %s%s%s\n", i, listed ? "[" : "", repeated(text_of("p%d%s", i + 1, link), times),
                    listed ? "]" : "0");
    text_format(&text, "  p%d: %s", depth, last);
    return text.data;
}

static void assert_too_much(const char *parts, const char *cause, const char *fix)
{
    const char *message = refusal_of(book_with(parts));
    check(strncmp(message, "ours.yaml:", strlen("ours.yaml:")) == 0, "%s", message);
    assert_contains(message, cause);
    assert_contains(message, fix);
}

TEST(rules_that_are_too_deep_too_large_or_too_slow_are_refused)
{
    assert_string_equal(refusal_of(book_with(chain("procedures", 12, ", ", 1, "remove"))), "It loads.");
    assert_too_much(chain("procedures", 13, ", ", 1, "remove"), "More than 12", "");
    assert_too_much(chain("terms", 13, " + ", 1, "1"), "More than 12", "");
    assert_too_much(chain("procedures", 12, ", ", 9, "nothing"), "5,000 steps", "");
    assert_too_much(chain("terms", 12, " + ", 9, "1"), "20,000 names", "simpler");
    assert_too_much(text_of("terms: {deep: %s1%s}", repeated("(", 101), repeated(")", 101)), "100 parts deep", "");
    assert_too_much(text_of("terms: {long: %s1}", repeated("1+", 101)), "100 parts deep", "");
    assert_too_much(text_of("terms: {long: %s1}", repeated("100 + ", 90)), "500", "");
    assert_too_much(text_of("terms: {%s: 1}", repeated("a", 41)), "up to 40", "");
    assert_too_much("terms: {big: 1000001}", "too large", "1,000,000");
    assert_too_much(text_of("terms: {slow: %syes%s}", repeated("(friends where ", 4), repeated(") > 0", 4)), "too long",
                    "");
    assert_too_much(text_of("terms: {deep: %syes%s}", repeated("(friends where ", 7), repeated(") > 0", 7)),
                    "Too many loops and counts", "");
    assert_too_much(orders_with("{each: unit, steps: {each: enemy, steps: {each: friend, steps: remove}}}"),
                    "two loops", "");
    assert_too_much(orders_with(text_of("[%s]", repeated("{dice: d6, label: l@}, ", 60))), "too many different", "");
}

TEST(what_would_be_passed_over_in_silence_is_refused)
{
    assert_bad_steps("{field: acted, set: ^no}", "can only be made to miss", "\"then\"");
    assert_bad_steps("[{if: yes, lose: 1}, {if: no, else_if: ^yes, lose: 2}]", "a step of its own", "");
    assert_mistake(
        "turn: {activation: {by: a pool of dice, dice: d100, how_many: 1, buys: {a: {on: ^51+, orders: move}}}}",
        "from 1 to 20", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_name_in_a_phrase_gets_the_nearest_that_is_known),
        cmocka_unit_test(so_does_an_unknown_name_anywhere_else),
        cmocka_unit_test(a_thing_of_the_wrong_kind_says_what_it_is_and_what_to_do),
        cmocka_unit_test(a_phrase_that_is_badly_put_together_is_pointed_into),
        cmocka_unit_test(a_name_is_refused_where_it_would_stand_for_nothing),
        cmocka_unit_test(a_term_or_a_procedure_cannot_use_itself),
        cmocka_unit_test(a_comma_between_braces_is_named_as_the_cause),
        cmocka_unit_test(a_step_that_is_badly_put_together_says_what_it_lacks),
        cmocka_unit_test(a_value_that_a_rulebook_forbids_is_refused_in_its_words),
        cmocka_unit_test(a_mistake_in_a_scenarios_changes_is_placed_in_the_scenario),
        cmocka_unit_test(each_list_takes_as_many_as_its_limit_and_no_more),
        cmocka_unit_test(rules_that_are_too_deep_too_large_or_too_slow_are_refused),
        cmocka_unit_test(what_would_be_passed_over_in_silence_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
