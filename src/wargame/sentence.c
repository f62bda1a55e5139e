#include "wargame/sentence.h"

#include <string.h>

static const char *filling(const Telling *tell, const char *blank, const Blank *blanks, bool several)
{
    const Event *event = tell->event;
    const char *bar = strpbrk(blank, "|/");
    if (bar && (*bar == '|' ? event->success : !several))
        return arena_format(tell->arena, "%.*s", (int)(bar - blank), blank);
    if (bar)
        return bar + 1;
    if (strcmp(blank, "amount") == 0)
        return arena_format(tell->arena, "%d", event->amount);
    if (strcmp(blank, "need") == 0)
        return arena_format(tell->arena, "%d", event->need);
    if (strcmp(blank, "s") == 0)
        return plural(event->amount);
    if (strcmp(blank, "throw") == 0)
        return thrown(tell, 0);
    if (strcmp(blank, "modifiers") == 0)
        return modifiers_text(tell->arena, event->modifiers);
    while (blanks->name && strcmp(blanks->name, blank) != 0)
        blanks++;
    return blanks->name ? blanks->words(tell) : arena_format(tell->arena, "{%s}", blank);
}

void sentence_tell(const Telling *tell, const Blank *blanks, bool several)
{
    const char *rest = tell->words;
    for (const char *open; (open = strchr(rest, '{')); rest = strchr(open, '}') + 1) {
        const char *blank = arena_copy(tell->arena, open + 1, strcspn(open + 1, "}"));
        text_add_bytes(tell->text, rest, (size_t)(open - rest));
        text_add(tell->text, filling(tell, blank, blanks, several));
    }
    text_add(tell->text, rest);
}
