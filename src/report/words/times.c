/* Saying when: outright, from the last turn to be named, or only vaguely. */
#include "report/words/voice.h"

#include <string.h>

/* In turns: no more than the first is "soon", and more than the second is not counted from the last date. */
enum { SOON = 2, LONGEST_COUNT = 3 };

static bool needs_date(const Voice *voice, const Beat *beat)
{
    const Fact *fact = beat_first(beat);
    if (beat->moment == MOMENT_END || (beat->moment && voice->dated))
        return voice->dated && fact->turn != voice->turn;
    if (beat->kind == BEAT_BATTLE || beat->kind == BEAT_CARD || beat->moment >= MOMENT_TURNING)
        return !voice->one_turn;
    if (fact->turn == voice->turn || beat->kind == BEAT_DELAY || !voice->chronicle->has_board)
        return false;
    return voice->account == ACCOUNT_TURNS || beat->moment || beat->kind == BEAT_ARRIVAL ||
           fact->turn - voice->turn > SOON;
}

static const char *time_after(Voice *voice, int gap)
{
    const char *name = voice->chronicle->turn_name;
    if (gap == 0)
        return arena_format(voice->arena, "%s same %s", voice_pick(voice, "the|that"), name);
    if (gap == 1 && (voice_count(voice, "next") + voice->lean) % 2)
        return arena_format(voice->arena, "%sthe next %s", strcmp(name, "day") == 0 ? "" : "in ", name);
    return arena_format(voice->arena, "%s later", naming_count(voice->arena, gap, name));
}

/* Now and then, a story shows that time is passing even where nothing hangs on it. */
static bool is_drifting(Voice *voice, const Beat *beat)
{
    return voice->account == ACCOUNT_STORY && voice->chronicle->has_board && voice->last &&
           voice->last->kind != BEAT_ADVANCE && beat->kind != BEAT_DELAY && !beat->moment &&
           voice_count(voice, "drift") % 2 == 0 && voice->clauses == 1;
}

const char *time_of_beat(Voice *voice, const Beat *beat)
{
    const Fact *fact = beat_first(beat);
    int gap = fact->turn - voice->turn;
    bool known = voice->dated, exact = needs_date(voice, beat);
    bool countable = known && gap >= 0 && gap <= LONGEST_COUNT && !beat->moment && beat->kind != BEAT_CARD &&
                     beat->kind != BEAT_DELAY;
    const char *when = NULL;
    if (countable && (exact || gap == 1) && (gap == 0 || voice_count(voice, "later") % 3 != 2))
        when = time_after(voice, gap);
    else if (exact)
        when = mention_turn(voice, fact->turn);
    voice->dated = (when || (known && gap == 0)) && beat_last(beat)->turn == fact->turn;
    if (!when && (known ? gap != 0 : gap > 0 && is_drifting(voice, beat)))
        when = gap > SOON ? "later" : voice_pick(voice, "then|soon afterwards|before long");
    voice->turn = beat_last(beat)->turn;
    return voice_claim(voice, fact)->when = when;
}
