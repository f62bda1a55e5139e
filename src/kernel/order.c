#include "kernel/order.h"

#include <string.h>

enum { LONGEST_ORDER = 400 };

bool order_equal(Order a, Order b)
{
    return a.verb == b.verb && a.rough == b.rough && memcmp(a.arguments, b.arguments, sizeof a.arguments) == 0;
}

static int argument_count(const Verb *verb)
{
    int count = 0;
    while (count < MOST_ARGUMENTS && verb->arguments[count].field.name)
        count++;
    return count;
}

/* Moves past a word if it comes next. A digit may follow it with no space, as in "march0311". */
static bool take_word(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0 || !strchr(" +-0123456789", (*text)[length]))
        return false;
    *text += length + strspn(*text + length, " ");
    return true;
}

/* An argument may be several words ("saint omer"), so it takes the most that make sense. If none do, the complaint is
 * about all that is left for the last argument, and about the first word for any other. */
static bool take_argument(const Field *field, bool last, const Settings *settings, const char **text, int *value,
                          Error *error)
{
    char words[LONGEST_ORDER + 1];
    strcpy(words, *text);
    for (bool whole = true;; whole = false) {
        if (field_read(field, settings, words, value, whole || !last ? error : NULL)) {
            *text += strlen(words);
            *text += strspn(*text, " ");
            return true;
        }
        char *space = strrchr(words, ' ');
        if (!space)
            return false;
        *space = '\0';
    }
}

static bool misused(const Verb *verb, const char *how, Error *error)
{
    Arena arena = {0};
    error_set(error, ERROR_INPUT, NULL, "That order has %s. Write it as: %s", how, verb_usage(&arena, verb));
    arena_free(&arena);
    return false;
}

static bool read_arguments(const Verb *verb, const Settings *settings, const char *text, Order *order, Error *error)
{
    int count = argument_count(verb);
    for (int i = 0; i < count; i++) {
        const Argument *argument = &verb->arguments[i];
        if (!(argument->lead && take_word(&text, argument->lead)) && !take_word(&text, "to"))
            take_word(&text, "at");
        order->arguments[i] = FIELD_WORD;
        if (!*text && argument->optional)
            continue;
        if (!*text)
            return misused(verb, "something missing", error);
        if (take_argument(&argument->field, i == count - 1, settings, &text, &order->arguments[i], error))
            continue;
        /* What is not an optional argument may be the next one, unless it is a number that is out of range. */
        if (!argument->optional || i == count - 1 || strchr("+-.0123456789", *text))
            return false;
        order->arguments[i] = FIELD_WORD;
    }
    return !*text || misused(verb, "more in it than it needs", error);
}

bool order_read(const Verb *verbs, const Settings *settings, const char *text, Order *order, Error *error)
{
    if (strlen(text) > LONGEST_ORDER)
        return fail(error, "That is too long to be an order.");
    bool rough = take_word(&text, "roughly");
    for (int i = 0; verbs[i].name; i++) {
        *order = (Order){.verb = i, .rough = rough};
        if (take_word(&text, verbs[i].name))
            return read_arguments(&verbs[i], settings, text, order, error);
    }
    char first_word[LONGEST_ORDER + 1] = "";
    strncat(first_word, text, strcspn(text, " "));
    Guess guess = {.typed = first_word};
    for (int i = 0; verbs[i].name; i++) {
        *order = (Order){.verb = i, .rough = rough};
        if (verbs[i].implied && read_arguments(&verbs[i], settings, text, order, NULL))
            return true;
        guess_offer(&guess, verbs[i].name);
    }
    return fail_guessing(error, &guess, "\"%.60s\" is not an order.", text);
}

const char *order_text(Arena *arena, const Verb *verbs, const Settings *settings, Order order)
{
    if (order.verb == NO_VERB)
        return "";
    const Verb *verb = &verbs[order.verb];
    Text text = text_new(arena);
    text_format(&text, "%s%s", order.rough ? "roughly " : "", verb->name);
    for (int i = 0; i < argument_count(verb); i++) {
        const Argument *argument = &verb->arguments[i];
        if (argument->optional && order.arguments[i] == FIELD_WORD)
            continue;
        if (argument->lead)
            text_format(&text, " %s", argument->lead);
        text_add(&text, " ");
        field_write(&argument->field, settings, order.arguments[i], &text);
    }
    return text.data;
}

const char *verb_usage(Arena *arena, const Verb *verb)
{
    Text text = text_new(arena);
    text_add(&text, verb->name);
    for (int i = 0; i < argument_count(verb); i++) {
        const Argument *argument = &verb->arguments[i];
        text_add(&text, argument->optional ? " [" : " ");
        if (argument->lead)
            text_format(&text, "%s ", argument->lead);
        text_format(&text, "%s%s", argument->field.name, argument->optional ? "]" : "");
    }
    return text.data;
}

const char *order_verb_called(const Verb *verbs, const Settings *settings, Order order)
{
    const Verb *verb = &verbs[order.verb];
    const char *called = verb->called ? verb->called(settings, order) : NULL;
    return called ? called : verb->name;
}
