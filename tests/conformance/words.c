/* Every field and every order of every rule set can be told to a player in words. */
#include "scenario/cards/cards.h"
#include "support/walk.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LABEL = 48 };

static bool reads_as_words(const char *text)
{
    static const char *const jargon[] = {"id", "at", "need", "min", "max", NULL};
    size_t length = strlen(text);
    bool ends_in_need = length > 5 && strcmp(text + length - 5, " need") == 0;
    return length > 0 && length <= LONGEST_LABEL && !strpbrk(text, "_.{}#=") && name_find(jargon, text) < 0 &&
           !ends_in_need;
}

static void check_table(const char *name, Subject whole, const Field *fields);

static void check_field(const char *name, Subject subject, const Field *field, const char *label)
{
    check(reads_as_words(label), "%s: \"%s\" needs a label in words.", name, label);
    subject.field = field;
    for (int i = 0; field->type == FIELD_CHOICE && field->choices[i]; i++)
        check(reads_as_words(subject_number(subject, i)), "%s: the choice %s needs words.", name, field->choices[i]);
    if (field->fields)
        check_table(name, subject, field->fields);
    if (field->item) {
        check(field->noun && strchr(field->noun, 's'), "%s: the list \"%s\" needs a noun in the plural.", name, label);
        check_field(name, subject, field->item, subject_item_label(subject.arena, field));
    }
}

static void check_table(const char *name, Subject whole, const Field *fields)
{
    for (const Field *field = fields; field->name; field++) {
        const char *label = subject_label(whole.arena, field);
        check_field(name, whole, field, label);
        for (const Field *other = fields; other < field; other++)
            check(strcmp(label, subject_label(whole.arena, other)) != 0, "%s: two fields are called \"%s\".", name,
                  label);
    }
}

static void check_verbs(const char *name, const Verb *verbs)
{
    for (const Verb *verb = verbs; verb->name; verb++) {
        int blanks = 0;
        for (const char *at = verb->words; at && *at; at++)
            blanks += *at == '#';
        check(blanks == 0 || (blanks <= MOST_ARGUMENTS && verb->arguments[blanks - 1].field.name &&
                              !verb->arguments[blanks - 1].optional),
              "%s: the words of \"%s\" have a blank that may have no argument.", name, verb->name);
    }
}

TEST(every_field_order_and_ending_has_words)
{
    Arena arena = {0};
    Listing listing = scenario_list(&arena, NULL);
    EACH (const Listed, listed, listing) {
        Scenario scenario;
        Error error;
        check(scenario_load(&(ScenarioRequest){.name = listed->name}, &scenario, &error), "%s", error.message);
        const RuleSet *rules = scenario.rules;
        Subject whole = scenario_subject(&arena, &scenario, NULL);
        check_table(rules->name, whole, rules->settings_fields);
        check_table(rules->name, whole, rules->state_fields);
        check_table("cards", whole, cards_fields);
        check_verbs(rules->name, rules->verbs);
        for (int i = 0; rules->reasons[i] && strcmp(rules->reasons[i], "conceded") != 0; i++) {
            const char *ending = rule_set_ending(rules, i);
            check(ending && isupper((unsigned char)*ending), "%s: the ending %s needs words.", rules->name,
                  rules->reasons[i]);
        }
        scenario_free(&scenario);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_order_and_ending_has_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
