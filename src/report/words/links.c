/* How a sentence follows from the one before: when and where it was, and whether it answered or turned anything. */
#include "report/words/voice.h"

#include <string.h>

/* A clause no longer than the first may have another joined to it. The second is how often a story gives a place that
 * it could leave out. */
enum { SHORT_CLAUSE = 80, MOST_PLACINGS = 2 };

static bool is_brief(const Beat *beat)
{
    return beat->kind == BEAT_MARCH || beat->kind == BEAT_CAPTURE || beat->kind == BEAT_NEWS ||
           beat->kind == BEAT_ARRIVAL || beat->kind == BEAT_DELAY || beat->kind == BEAT_FATE;
}

static bool is_about_its_piece(const Fact *fact)
{
    return fact->kind == FACT_NEWS ? strncmp(fact->deed->words, "{who} ", strlen("{who} ")) == 0
                                   : fact->kind != FACT_DELAY;
}

/* The piece that was the subject of the last clause can be that of this one. */
static bool has_same_subject(const Voice *voice, const Beat *beat)
{
    const Fact *fact = beat_first(beat), *last = beat_first(voice->last);
    return fact->who && fact->who == last->who && voice->open.claims.at[0].who && is_about_its_piece(fact) &&
           is_about_its_piece(last) && (beat->facts.count == 1 || beat->kind == BEAT_FATE) &&
           voice->last->facts.count == 1;
}

static bool joins(const Voice *voice, const Beat *beat)
{
    const Beat *last = voice->last;
    if (!last || voice->clauses != 1 || voice->text.length > SHORT_CLAUSE || !is_brief(last) || !is_brief(beat) ||
        beat->moment || last->moment || beat->weight < LEAST_WEIGHT || strstr(voice->text.data, " and "))
        return false;
    return has_same_subject(voice, beat) ||
           (beat->kind == last->kind && beat->kind != BEAT_FATE && beat->facts.count == 1 &&
            !actors_match(beat_first(last)->who, beat_first(beat)->who) &&
            (beat_first(beat)->who || beat_first(beat)->side != beat_first(last)->side) && !beat_first(beat)->cause);
}

typedef enum { LINK_NONE, LINK_REPLY, LINK_REVENGE, LINK_UNDOING, LINK_SECOND_TRY } Link;

/* The attacker was lost, with nothing to show for it. */
static bool is_a_disaster(const Beat *clash)
{
    const Fact *blow = beat_first(clash);
    return beat_find(clash, FACT_END, blow->who) && !beat_find(clash, FACT_END, blow->whom);
}

/* What one clash was to the clash before it. */
static Link link_between(const Voice *voice, const Beat *last, const Beat *beat)
{
    if (!last || last->kind != BEAT_CLASH || beat->kind != BEAT_CLASH ||
        beat_first(beat)->turn - beat_first(last)->turn > 1)
        return LINK_NONE;
    const Fact *blow = beat_first(beat), *before = beat_first(last);
    bool won = beat_find(beat, FACT_END, blow->whom) && !beat_find(beat, FACT_END, blow->who);
    if (actors_match(blow->who, before->whom) && actors_match(blow->whom, before->who) &&
        !beat_find(last, FACT_END, NULL))
        return LINK_REPLY;
    if (voice->account == ACCOUNT_TURNS)
        return LINK_NONE;
    if (won && beat_find(last, FACT_END, before->whom) && before->side != blow->side)
        return actors_match(blow->whom, before->who) ? LINK_UNDOING : LINK_REVENGE;
    return is_a_disaster(beat) && is_a_disaster(last) && blow->side == before->side ? LINK_SECOND_TRY : LINK_NONE;
}

bool link_is_there(Voice *voice, const char *where)
{
    bool there = voice->where && strcmp(voice->where, where) == 0 && voice->placed >= voice->sentence - 2;
    voice->where = where;
    voice->placed = voice->sentence;
    return there;
}

static bool is_fresh(Voice *voice, const char *where)
{
    return (!voice->where || strcmp(voice->where, where) != 0) &&
           (voice_count(voice, where) < MOST_PLACINGS || voice->account == ACCOUNT_TURNS);
}

void link_place(Voice *voice, const Fact *fact)
{
    if (!fact->place || !is_fresh(voice, fact->place->where))
        return;
    link_is_there(voice, fact->place->where);
    voice->wing = fact->wing;
    text_format(&voice->text, " %s", voice_claim(voice, fact)->where = fact->place->where);
}

/* Where the story moves to another part of the field, and there is no landmark to go by. */
static bool lead_with_wing(Voice *voice, const Fact *fact)
{
    if (fact->wing == NO_WING || fact->wing == voice->wing || (fact->place && (fact->place->at || fact->wing == 1)) ||
        (voice->account == ACCOUNT_TURNS && voice->done.count % 3 != 0) ||
        !is_fresh(voice, mention_wing(voice, fact->wing)))
        return false;
    voice->wing = fact->wing;
    voice->sided |= fact->wing != 1 && fact->side == 0;
    link_is_there(voice, mention_wing(voice, fact->wing));
    text_format(&voice->text, "%s, ", voice_claim(voice, fact)->where = voice->where);
    return true;
}

static void lead_with_moment(Voice *voice, const Beat *beat, const char *when)
{
    static const char *const leads[] = {[MOMENT_FIRST_LOSS] = "the first loss came|the first real blow fell",
                                        [MOMENT_TURNING] = "the turning point came|the tide turned",
                                        [MOMENT_DECISIVE] = "the decisive moment came",
                                        [MOMENT_END] = "the end came"};
    text_add(&voice->text, voice_pick(voice, leads[beat->moment]));
    if (when && voice->dated)
        text_format(&voice->text, " %s,", when);
    else
        voice_claim(voice, beat_first(beat))->when = NULL;
    text_add(&voice->text, " when ");
}

/* Returns whether it has. None of them bears repeating. */
static bool lead_with_link(Voice *voice, const Fact *fact, Link link)
{
    static const char *const words[] = {
        [LINK_REVENGE] = "{side} hit back: |{side} had {its} revenge: ",
        [LINK_UNDOING] = "the victors soon paid for it: |it was a short-lived success: ",
        [LINK_SECOND_TRY] = "the next attack fared no better: |another attempt went the same way: "};
    if (!words[link] || voice_count(voice, arena_format(voice->arena, "link %d", link)) >= 2)
        return false;
    voice_say(voice, fact, words[link]);
    return true;
}

bool link_beat(Voice *voice, const Beat *beat)
{
    const Fact *fact = beat_first(beat);
    Link link = link_between(voice, voice->last, beat);
    bool follows = voice->last && fact->cause == beat_first(voice->last) && fact->step == fact->cause->step;
    /* A side is named as the story passes to it. */
    bool same_side = voice->last && voice->last->kind != BEAT_FATE && voice->last->kind != BEAT_ADVANCE &&
                     voice->last->kind != BEAT_EXCHANGE && beat->kind != BEAT_FATE && beat->kind != BEAT_BATTLE &&
                     beat_first(voice->last)->side == fact->side;
    if (joins(voice, beat)) {
        voice->elided = has_same_subject(voice, beat);
        text_add(&voice->text, voice->elided && fact->turn == voice->turn ? " and " : ", and ");
        voice->side = NO_SIDE;
        voice->opposed = NULL;
    } else {
        voice_stop(voice);
    }
    voice->clauses++;
    voice->sided = same_side || voice->elided;
    voice->struck = NULL;
    bool was_dated = voice->dated;
    const char *when = time_of_beat(voice, beat);
    voice->last = beat;
    if (beat->moment) {
        lead_with_moment(voice, beat, when);
        return false;
    }
    bool linked = voice->linked;
    voice->linked = !linked && lead_with_link(voice, fact, link);
    if (voice->linked) {
        voice_claim(voice, fact)->when = when = voice->dated || was_dated ? when : NULL;
        text_format(&voice->text, "%s%s", when ? when : "", when ? " " : "");
        return false;
    }
    if (when)
        text_format(&voice->text, "%s ", when);
    else if (follows && fact_is_blow(fact->cause) && beat->kind == BEAT_NEWS)
        text_add(&voice->text, fact->cause->kind == FACT_SHOT ? "under that fire, " : "in that fight, ");
    else if (link == LINK_REPLY)
        text_add(&voice->text, "in reply, ");
    else if (beat->kind == BEAT_CLASH)
        return lead_with_wing(voice, fact);
    return false;
}

bool link_onto_clash(Voice *voice, const Beat *beat)
{
    if (!actors_match(voice->struck, beat_first(beat)->who) || voice->clauses != 1 || beat->moment ||
        beat_first(beat)->turn - voice->turn > 1 || strstr(voice->text.data, ", and "))
        return false;
    voice->clauses++;
    voice->struck = NULL;
    voice->last = beat;
    voice->turn = beat_first(beat)->turn;
    text_format(&voice->text, ", and %s ", voice_claim(voice, beat_first(beat))->when = "after that");
    voice->dated = false;
    return true;
}
