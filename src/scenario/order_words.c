#include "scenario/order_words.h"

#include "scenario/subject.h"

#include <string.h>

/* An order is a remark in passing, so a piece goes by its tag alone and a place by its name. */
static void write_argument(Text *text, const Field *field, const Settings *settings, int number)
{
    const Place *place;
    for (int i = 0; field->places && (place = field->places(settings, i)); i++) {
        if (place->cell == number) {
            text_add(text, place->name.text);
            return;
        }
    }
    if (field->type == FIELD_REFERENCE)
        field_write(field, settings, number, text);
    else
        text_add(text, subject_number((Subject){text->arena, settings, .field = field}, number));
}

/* Returns how many of the arguments it has used. */
static int fill_in(Text *text, const Verb *verb, const Settings *settings, Order order)
{
    int used = 0;
    for (const char *at = verb->words ? verb->words : verb->name; *at; at++) {
        if (*at == '#') {
            write_argument(text, &verb->arguments[used].field, settings, order.arguments[used]);
            used++;
        } else if (*at == '{' && used > 0) {
            const char *word = order.arguments[used - 1] == 1 ? at + 1 : strchr(at, '|') + 1;
            text_add_bytes(text, word, strcspn(word, "|}"));
            at = strchr(at, '}');
        } else {
            text_add_bytes(text, at, 1);
        }
    }
    return used;
}

const char *order_words(Arena *arena, const RuleSet *rules, const Settings *settings, Order order)
{
    const Verb *verb = &rules->verbs[order.verb];
    Text text = text_new(arena);
    for (int i = fill_in(&text, verb, settings, order); i < MOST_ARGUMENTS && verb->arguments[i].field.name; i++) {
        const Argument *argument = &verb->arguments[i];
        if (argument->optional && order.arguments[i] == FIELD_WORD)
            continue;
        text_format(&text, " %s%s", argument->lead ? argument->lead : "", argument->lead ? " " : "");
        write_argument(&text, &argument->field, settings, order.arguments[i]);
    }
    return text.data;
}
