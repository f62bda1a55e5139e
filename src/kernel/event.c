#include "kernel/event.h"

#include <stdlib.h>

const char *modifiers_text(Arena *arena, const Modifiers *modifiers)
{
    Text text = text_new(arena);
    for (int i = 0; modifiers && i < modifiers->count; i++) {
        const Modifier *one = &modifiers->at[i];
        text_format(&text, " %c %d %s", one->amount < 0 ? '-' : '+', abs(one->amount), one->reason);
    }
    return text.data;
}

const char *thrown_sum_text(Arena *arena, const Thrown *thrown)
{
    const char *faces = thrown_text(arena, thrown);
    bool adds = !thrown->dice.formula && (thrown->count > 1 || thrown->dice.bonus);
    return adds ? arena_format(arena, "%s = %s", faces, thrown_total_text(arena, thrown, 0)) : faces;
}
