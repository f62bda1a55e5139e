#include "wargame/telling.h"

static const char *square(const Telling *tell)
{
    return arena_format(tell->arena, "%04d", square_number(tell->event->place));
}

void tell_words(const Telling *tell)
{
    static const Blank blanks[] = {{"who", who},
                                   {"whom", whom},
                                   {"tag", tag},
                                   {"target", target_tag},
                                   {"army", army},
                                   {"square", square},
                                   {"point", place_in_prose},
                                   {0}};
    sentence_tell(tell, blanks, false);
}

void tell_ending(const Telling *tell)
{
    text_add(tell->text, kit_of(tell->settings)->ending(tell->arena, tell->settings, tell->state));
}
