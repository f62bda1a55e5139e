#include "kernel/narrator.h"

static Told tell(const Narrator *narrator, const Event *event)
{
    const Tape *tape = narrator->tape;
    Text text = text_new(tape->arena), row = text_new(tape->arena);
    const Rule *rule = &narrator->rules->rules[event->rule];
    int first = narrator->throws_told, count = tape->played - first;
    /* A rule's narrator cannot know whether a measurement was asked for, so it is shown only dice and cards. */
    VECTOR(Thrown) throws = {0};
    Text measured = text_new(tape->arena);
    for (int i = first; i < first + count; i++) {
        const Thrown *thrown = &tape->throws.at[i];
        if (thrown->kind == ASK_MEASURE)
            text_format(&measured, "%s%s: %s", measured.length ? ", " : "", thrown->label,
                        thrown->faces[0] ? "yes" : "no");
        else
            vector_add(tape->arena, &throws, *thrown);
    }
    StoryLines story = {0};
    rule->narrate(&(Telling){narrator->settings, narrator->state, event, throws.at, throws.count, tape->arena, &text,
                             &row, rule->words, &story});
    if (measured.length)
        text_format(&row, "%sBy your measure, %s.", row.length ? " " : "", measured.data);
    Told told = {rule, *event, text.data, row.data, first, count, event->modifiers ? *event->modifiers : (Modifiers){0},
                 story};
    told.event.detail = told.event.modifiers = NULL;
    return told;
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
        narrator->cue = (Cue){tell(narrator, event).text, event->piece, event->target};
}

Narrator narrator_new(const RuleSet *rules, const Settings *settings, const State *state, const Tape *tape)
{
    return (Narrator){{on_event, on_cue}, rules, settings, state, tape, .cue.text = ""};
}
