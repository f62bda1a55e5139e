#include "report/words/voice.h"

#include <string.h>

Voice voice_new(Arena *arena, const Chronicle *chronicle, Account account)
{
    /* Something early in the game, so that the wording stays put as it goes on. */
    int lean = 0;
    for (int i = 0; i < lesser(chronicle->facts.count, 12); i++)
        lean = (lean * 7 + chronicle->facts.at[i]->step + chronicle->facts.at[i]->amount) % 1009;
    return (Voice){arena,
                   chronicle,
                   account,
                   lean,
                   .mentions = arena_alloc(arena, ((size_t)chronicle->cast.count + 1) * sizeof(Mention)),
                   .paragraph = 1,
                   .sentence = 1,
                   .text = text_new(arena),
                   .turn = chronicle->first_turn,
                   .side = NO_SIDE,

                   .wing = NO_WING};
}

int voice_count(Voice *voice, const char *phrase)
{
    EACH (NamedCount, use, voice->uses)
        if (strcmp(use->name, phrase) == 0)
            return use->count++;
    vector_add(voice->arena, &voice->uses, (NamedCount){phrase, 1});
    return 0;
}

const char *voice_pick(Voice *voice, const char *choices)
{
    int count = 1;
    for (const char *at = choices; (at = strchr(at, '|')); at++)
        count++;
    if (count == 1)
        return choices;
    for (int skip = (voice_count(voice, choices) + voice->lean + (int)strlen(choices)) % count; skip > 0; skip--)
        choices += strcspn(choices, "|") + 1;
    return arena_copy(voice->arena, choices, strcspn(choices, "|"));
}

Claim *voice_claim(Voice *voice, const Fact *fact)
{
    EACH (Claim, claim, voice->open.claims)
        if (claim->fact == fact)
            return claim;
    vector_add(voice->arena, &voice->open.claims, (Claim){fact, voice->timing});
    return &voice->open.claims.at[voice->open.claims.count - 1];
}

void voice_stop(Voice *voice)
{
    Text *text = &voice->text;
    if (text->length == 0)
        return;
    if (!strchr(".!?", text->data[text->length - 1]))
        text_add(text, ".");
    voice->open.text = text_capitalised(voice->arena, text->data);
    voice->open.chronicle = voice->chronicle;
    vector_add(voice->arena, &voice->done, voice->open);
    text_cut(text, 0);
    voice->open = (Sentence){0};
    voice->sentence++;
    voice->timing = TIMING_NEXT;
    voice->sided = voice->elided = voice->counting = voice->further = false;
    voice->side = NO_SIDE;
    voice->opposed = NULL;
    voice->clauses = 0;
    voice->struck = NULL;
}

Sentences voice_paragraph(Voice *voice)
{
    voice_stop(voice);
    Sentences done = voice->done;
    voice->done = (Sentences){0};
    voice->paragraph++;
    voice->last = NULL;
    voice->where = NULL;
    voice->wing = NO_WING;
    voice->dated = false;
    return done;
}
