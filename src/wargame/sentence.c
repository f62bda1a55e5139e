#include "wargame/sentence.h"

#include <string.h>

static const char *filling(const Telling *tell, const char *blank, const Blank *blanks)
{
    const Event *event = tell->event;
    const char *bar = strchr(blank, '|');
    if (bar)
        return event->success ? arena_format(tell->arena, "%.*s", (int)(bar - blank), blank) : bar + 1;
    if (strcmp(blank, "amount") == 0)
        return arena_format(tell->arena, "%d", event->amount);
    if (strcmp(blank, "need") == 0)
        return arena_format(tell->arena, "%d", event->need);
    if (strcmp(blank, "s") == 0)
        return plural(event->amount);
    if (strcmp(blank, "throw") == 0)
        return thrown(tell, 0);
    while (blanks->name && strcmp(blanks->name, blank) != 0)
        blanks++;
    return blanks->name ? blanks->words(tell) : arena_format(tell->arena, "{%s}", blank);
}

void sentence_tell(const Telling *tell, const Blank *blanks)
{
    const char *rest = tell->words;
    for (const char *open; (open = strchr(rest, '{')); rest = strchr(open, '}') + 1) {
        text_add_bytes(tell->text, rest, (size_t)(open - rest));
        text_add(tell->text,
                 filling(tell, arena_format(tell->arena, "%.*s", (int)strcspn(open + 1, "}"), open + 1), blanks));
    }
    text_add(tell->text, rest);
}
