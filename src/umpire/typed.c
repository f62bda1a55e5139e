#include "umpire/typed.h"

#include <string.h>

enum { MOST_NAMED = 10 };

/* "ne", or with its verb, "march ne". */
static bool find_shortcut(const Verb *verbs, const Scene *scene, const char *text, Order *order)
{
    EACH (const SceneOrder, one, scene->orders) {
        if (one->shortcut &&
            (strcmp(one->shortcut, text) == 0 ||
             strcmp(arena_format(scene->arena, "%s %s", verbs[one->order.verb].name, one->shortcut), text) == 0)) {
            *order = one->order;
            return true;
        }
    }
    return false;
}

static bool is_number(const char *text)
{
    text += *text == '+' || *text == '-';
    return *text && !text[strspn(text, "0123456789")];
}

static bool begins_like_a_verb(const Verb *verbs, const char *text, Arena *arena)
{
    Guess guess = {.typed = arena_copy(arena, text, strcspn(text, " +-0123456789"))};
    for (const Verb *verb = verbs; verb->name; verb++)
        guess_offer(&guess, verb->name);
    return *guess.typed && guess_is_close(&guess);
}

/* What can be done now is more help than the rule set's whole list of verbs. */
static bool name_the_offers(const Scenario *scenario, const Scene *scene, const char *text, Error *error)
{
    Text offers = text_new(scene->arena);
    for (int i = 0; i < scene->orders.count; i++) {
        const SceneOrder *one = &scene->orders.at[i];
        text_separate(&offers, i, scene->orders.count, " or ");
        text_add(&offers, order_text(scene->arena, scenario->rules->verbs, scenario->settings, one->order));
        if (one->shortcut)
            text_format(&offers, " (%s)", one->shortcut);
    }
    return fail_typing(error, "\"help\" says more.", "\"%.60s\" is not an order here. Type %s.", text, offers.data);
}

bool typed_order(const Scenario *scenario, const State *state, const char *text, bool real_table, Arena *arena,
                 Order *order, Error *error)
{
    const RuleSet *rules = scenario->rules;
    const Settings *settings = scenario->settings;
    if (!*text)
        return fail_typing(error, "\"help\" lists them.", "Type an order.");
    /* An order in its full form, as a client sends it, needs no scene. */
    if (!real_table && order_read(rules->verbs, settings, text, order, NULL) &&
        name_matches(order_text(arena, rules->verbs, settings, *order), text))
        return rules->check_order(settings, state, *order, error);
    Scene scene = rule_set_scene(rules, settings, state, arena);
    bool listed = find_shortcut(rules->verbs, &scene, text, order);
    if (rules->pending(settings, state) == DECIDER_BATTLE && is_number(text))
        text = arena_format(arena, "result %s", text);
    if (listed || order_read(rules->verbs, settings, text, order, error)) {
        order->rough |= real_table && scene.board == BOARD_TABLE;
        return rules->check_order(settings, state, *order, error);
    }
    if (scene.orders.count > MOST_NAMED || begins_like_a_verb(rules->verbs, text, arena))
        return false;
    return name_the_offers(scenario, &scene, text, error);
}

/* Up to the next ';' that is not between brackets, or in a quoted value. A quote elsewhere may mean inches. */
static size_t change_length(const char *text)
{
    size_t length = strcspn(text, "=;");
    if (text[length] == '=')
        length += 1 + strspn(text + length + 1, " ");
    const char *closing = text[length] == '"' ? strchr(text + length + 1, '"') : NULL;
    if (closing)
        length = (size_t)(closing - text);
    for (int depth = 0; text[length] && (text[length] != ';' || depth > 0); length++)
        depth += (strchr("[{", text[length]) != NULL) - (strchr("]}", text[length]) != NULL);
    return length;
}

bool typed_changes(Arena *arena, const char *text, Strings *changes, Error *error)
{
    if (!text_is_printable(text))
        return fail(error, "That has characters in it that cannot be read.");
    while (*(text += strspn(text, "; "))) {
        size_t length = change_length(text);
        vector_add(arena, changes, arena_copy(arena, text, length));
        text += length;
    }
    return true;
}

const char *typed_words(Arena *arena, const char *typed, const char *what, int longest, Error *error)
{
    const char *line = text_on_one_line(arena, typed);
    if (strlen(line) > (size_t)longest)
        error_set(error, ERROR_INPUT, NULL, "That is too long for a %s: the limit is %d bytes.", what, longest);
    else if (!text_is_printable(line))
        error_set(error, ERROR_INPUT, NULL, "That has characters in it that cannot be read.");
    else
        return line;
    return NULL;
}
