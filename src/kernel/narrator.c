#include "kernel/narrator.h"

static Told tell(const Narrator *narrator, const Event *event)
{
    const Tape *tape = narrator->tape;
    Text text = text_new(tape->arena), row = text_new(tape->arena);
    const Rule *rule = &narrator->rules->rules[event->rule];
    int first = narrator->throws_told, count = tape->played - first;
    rule->narrate(&(Telling){narrator->settings, narrator->state, event, count ? &tape->throws.at[first] : NULL, count,
                             tape->arena, &text, &row});
    return (Told){rule,         event->side, event->piece, event->target, event->from,
                  event->place, text.data,   row.data,     first,         count};
}

static void on_event(Log *log, const Event *event)
{
    Narrator *narrator = (Narrator *)log;
    if (narrator->tape->stopped)
        return;
    Told told = tell(narrator, event);
    vector_add(narrator->tape->arena, &narrator->told, told);
    narrator->throws_told = narrator->tape->played;
}

static void on_cue(Log *log, const Event *event)
{
    Narrator *narrator = (Narrator *)log;
    if (!narrator->tape->stopped)
        narrator->cue = tell(narrator, event).text;
}

Narrator narrator_new(const RuleSet *rules, const Settings *settings, const State *state, const Tape *tape)
{
    return (Narrator){{on_event, on_cue}, rules, settings, state, tape, .cue = ""};
}
