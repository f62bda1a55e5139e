#include "wargame/telling.h"

static void fill_in(const Telling *tell, const char *blank)
{
    static const struct {
        const char *blank;
        const char *(*words)(const Telling *);
    } names[] = {{"who", who}, {"whom", whom}, {"tag", tag}, {"target", target_tag}, {"army", army}};
    const Event *event = tell->event;
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcmp(blank, names[i].blank) == 0)
            text_add(tell->text, names[i].words(tell));
    if (strcmp(blank, "square") == 0)
        text_format(tell->text, "%04d", square_number(event->place));
    else if (strcmp(blank, "point") == 0)
        text_add(tell->text, point_in_prose(tell->arena, spot_position(event->place)));
    else if (strcmp(blank, "amount") == 0 || strcmp(blank, "need") == 0)
        text_format(tell->text, "%d", blank[0] == 'a' ? event->amount : event->need);
    else if (strcmp(blank, "s") == 0)
        text_add(tell->text, plural(event->amount));
    else if (strcmp(blank, "throw") == 0)
        text_add(tell->text, thrown(tell, 0));
}

void tell_words(const Telling *tell)
{
    const char *rest = tell->words;
    for (const char *open; (open = strchr(rest, '{')); rest = strchr(open, '}') + 1) {
        text_add_bytes(tell->text, rest, (size_t)(open - rest));
        fill_in(tell, arena_format(tell->arena, "%.*s", (int)strcspn(open + 1, "}"), open + 1));
    }
    text_add(tell->text, rest);
}

void tell_ending(const Telling *tell)
{
    text_add(tell->text, kit_of(tell->settings)->ending(tell->arena, tell->settings, tell->state));
}
