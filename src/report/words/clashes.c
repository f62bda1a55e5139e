/* Fighting, and what came of it. */
#include "report/words/voice.h"

#include <string.h>

/* In bytes: after more, a sentence has no room to look back as well. */
enum { SHORT_LEAD = 20 };

/* What a clash did to one of its pieces. An end leaves nothing else worth saying. */
static Facts fates_of(const Voice *voice, const Beat *beat, const Actor *actor)
{
    const Fact *end = beat_find(beat, FACT_END, actor);
    Facts fates = {0};
    for (int i = 1; i < beat->facts.count; i++) {
        const Fact *fact = beat->facts.at[i];
        if (end ? fact == end : actors_match(fact->who, actor))
            vector_add(voice->arena, &fates, fact);
    }
    /* In a story, a count of casualties gives way to what they led to. */
    if (voice->account == ACCOUNT_STORY && fates.count > 1 && fates.at[0]->kind == FACT_HARM &&
        fates.at[1]->deed->weight > 0)
        return (Facts){fates.count - 1, fates.at + 1};
    return fates;
}

static bool is_harm_alone(Facts fates)
{
    return fates.count == 1 && fates.at[0]->kind == FACT_HARM;
}

/* "lost two figures, was shaken and fell back" */
static void tell_fates(Voice *voice, Facts fates)
{
    static const char auxiliary[] = "{was} ";
    bool passive = false;
    for (int i = 0; i < fates.count; i++) {
        const char *words = voice_pick(voice, fates.at[i]->deed ? fates.at[i]->deed->words : "{suffered} {harm}");
        bool shared = passive;
        passive = strncmp(words, auxiliary, strlen(auxiliary)) == 0;
        text_separate(&voice->text, i, fates.count, " and ");
        voice_tell(voice, fates.at[i], shared && passive ? words + strlen(auxiliary) : words);
    }
}

static void tell_blow(Voice *voice, const Fact *blow, bool placed)
{
    voice_say(voice, blow, "{who} ");
    voice_tell(voice, blow, blow->deed->words);
    voice_say(voice, blow, " {whom}");
    if (!placed)
        link_place(voice, blow);
}

/* "a volley from the archers" */
static void tell_blow_as_thing(Voice *voice, const Fact *blow)
{
    voice_tell(voice, blow, blow->deed->turned);
    voice_say(voice, blow, " {who}");
}

static void tell_softening(Voice *voice, const Fact *blow, const Actor *victim)
{
    voice->timing = TIMING_BEFORE;
    voice_say(voice, blow, ", already weakened by {who},|, already mauled by {who},|, already battered by {who},");
    voice_claim(voice, blow)->whom = voice->mentions[victim->index].phrase;
    voice->timing = TIMING_NEXT;
}

/* "The Chasseurs, already mauled by the Hussars, were destroyed by fire from the Grenadiers" */
static void tell_from_the_victim(Voice *voice, const Beat *beat, const Fact *end)
{
    const Fact *blow = beat_first(beat);
    voice_say(voice, blow, "{whom}");
    tell_softening(voice, beat->earlier, blow->whom);
    const char *words = voice_pick(voice, end->deed->words);
    text_add(&voice->text, " ");
    voice_tell(voice, end, words);
    bool passive = strncmp(words, "{was}", strlen("{was}")) == 0;
    text_add(&voice->text, strstr(blow->deed->turned, " by") ? (passive ? " in " : " before ")
                           : passive                         ? " by "
                                                             : " under ");
    tell_blow_as_thing(voice, blow);
}

/* One "wipes them out", but "wipes out the Pathfinders". */
static const char *before_a_name(Arena *arena, const char *words)
{
    const char *blank = strstr(words, "{who} "), *rest = blank ? blank + strlen("{who} ") : "";
    return name_find(NAMES("out", "off", "down", "away", "back"), rest) < 0
               ? words
               : arena_format(arena, "%.*s%s {who}", (int)(blank - words), words, rest);
}

/* The target's fate as the attacker's doing. Unless the sentence `goes_on`, it may take either as its subject. */
static void tell_as_done(Voice *voice, const Beat *beat, const Fact *fate, bool placed, bool goes_on)
{
    const Fact *blow = beat_first(beat), *earlier = voice->account == ACCOUNT_STORY ? beat->earlier : NULL;
    int turn = voice_count(voice, "done") + voice->lean;
    bool free = blow->deed->turned && !goes_on, led = voice->text.length > SHORT_LEAD;
    if (free && earlier && strcmp(earlier->who->name, blow->who->name) != 0 && !led && turn % 3 == 0) {
        tell_from_the_victim(voice, beat, fate);
    } else if (free && (blow->kind == FACT_SHOT ? turn % 3 != 2 : turn % 3 == 1)) {
        tell_blow_as_thing(voice, blow);
        text_add(&voice->text, " ");
        voice_tell(voice, fate, before_a_name(voice->arena, voice_pick(voice, fate->deed->turned)));
        voice_claim(voice, blow)->whom = voice->mentions[blow->whom->index].phrase;
        if (!placed)
            link_place(voice, blow);
    } else {
        tell_blow(voice, blow, placed);
        text_add(&voice->text, " and ");
        voice_tell(voice, fate, fate->deed->turned);
    }
}

static void tell_as_suffered(Voice *voice, const Fact *blow, Facts given, bool placed)
{
    bool harm_alone = is_harm_alone(given);
    tell_blow(voice, blow, placed || (given.count > 0 && !harm_alone));
    if (harm_alone) {
        text_add(&voice->text, ", ");
        voice_tell(voice, given.at[0],
                   voice->chronicle->guide->harm_is_taken ? "inflicting {harm}|scoring {harm}"
                                                          : "costing {them} {harm}");
    } else if (given.count > 0) {
        voice_say(voice, given.at[0], ", {which} ");
        tell_fates(voice, given);
    }
}

void word_clash(Voice *voice, const Beat *beat)
{
    const Fact *blow = beat_first(beat);
    Facts given = fates_of(voice, beat, blow->whom), taken = fates_of(voice, beat, blow->who);
    bool placed = link_beat(voice, beat);
    if (voice->account == ACCOUNT_STORY && is_harm_alone(taken) && given.count > 0)
        taken.count = 0;
    if (voice->account == ACCOUNT_STORY && is_harm_alone(given) && beat_find(beat, FACT_END, blow->who))
        given.count = 0;
    voice->counting = beat_find(beat, FACT_END, blow->whom);
    bool done = given.count == 1 && given.at[0]->deed && given.at[0]->deed->turned;
    if (done)
        tell_as_done(voice, beat, given.at[0], placed, taken.count > 0);
    else
        tell_as_suffered(voice, blow, given, placed);
    if (taken.count == 0) {
        text_add(&voice->text, beat->fruitless ? ", to no effect" : "");
        voice->struck = is_harm_alone(given) && !voice->chronicle->guide->harm_is_taken ? blow->whom : NULL;
        return;
    }
    if (done || given.count == 0 || is_harm_alone(given)) {
        text_add(&voice->text, done && !is_harm_alone(taken) ? ", but in turn " : ", but ");
    } else {
        text_add(&voice->text, "; the attackers ");
        voice->mentions[blow->who->index].plural = true;
    }
    tell_fates(voice, taken);
}

void word_fate(Voice *voice, const Beat *beat)
{
    const Fact *fact = beat_first(beat);
    bool fresh = voice->mentions[fact->who->index].paragraph == voice->paragraph;
    if (link_onto_clash(voice, beat)) {
        voice_say(voice, fact, "{it} ");
        tell_fates(voice, beat->facts);
        return;
    }
    link_beat(voice, beat);
    voice->counting = beat_last(beat)->kind == FACT_END;
    voice_say(voice, fact, "{who}");
    if (beat->earlier && !fresh && voice->account == ACCOUNT_STORY)
        tell_softening(voice, beat->earlier, fact->who);
    text_add(&voice->text, " ");
    tell_fates(voice, beat->facts);
}

void word_exchange(Voice *voice, const Beat *beat)
{
    const Fact *shot = beat_first(beat);
    Fact *sum = arena_copy(voice->arena, beat_last(beat), sizeof *sum);
    link_beat(voice, beat);
    if (beat->first)
        voice_say(voice, shot,
                  voice->chronicle->at_sea ? "{who} fired the first broadside"
                                           : "{who} opened the shooting|the first shots came from {who}");
    else
        voice_claim(voice, shot);
    voice->timing = TIMING_DURING;
    voice->dated = false;
    sum->side = sum->counts[1] > sum->counts[0];
    int most = sum->counts[sum->side], least = sum->counts[other_side(sum->side)];
    text_add(&voice->text, beat->first ? ", and " : "");
    const char *exchange = beat->first ? "the exchange that followed"
                                       : voice_pick(voice, "a long spell of shooting|a drawn-out fire fight");
    text_format(&voice->text, "%s ", exchange);
    if (most == least) {
        voice_say_count(voice, sum, most, "cost each side {harm}");
    } else {
        voice_say_count(voice, sum, most, "cost {side} {harm}");
        voice_say_count(voice, sum, least, least ? " and {enemy} {amount}" : " and {enemy} nothing");
    }
}

void word_trend(Voice *voice, const Beat *beat)
{
    const Fact *sum = beat_first(beat);
    if (voice_count(voice, "trend") >= 2)
        return;
    voice->timing = TIMING_DURING;
    voice_say(voice, sum,
              sum->side == NO_SIDE ? "both sides now lost heavily|what followed was costly for both sides"
                                   : "things now went badly for {side}|{side} had the worse of what followed|this "
                                     "stage of the fight was hardest on {side}");
    voice_stop(voice);
}

static bool has_told_loss(const Voice *voice, int side)
{
    EACH (const Sentence, sentence, voice->done)
        EACH (const Claim, claim, sentence->claims)
            if (claim->fact->kind == FACT_END && claim->fact->side == side)
                return true;
    return false;
}

void word_toll(Voice *voice, const Beat *beat)
{
    voice_stop(voice);
    voice->timing = TIMING_BEFORE;
    for (int i = 0; i < SIDES; i++) {
        int side = i ? other_side(beat_first(beat)->side) : beat_first(beat)->side;
        Facts lost = {0};
        for (int j = 0; j < beat->facts.count; j++)
            if (beat->facts.at[j]->side == side)
                vector_add(voice->arena, &lost, beat->facts.at[j]);
        if (lost.count == 0)
            continue;
        voice_say(voice, lost.at[0],
                  i                            ? ", and {side} "
                  : has_told_loss(voice, side) ? "by then {side} had also lost |the fighting had also cost {side} "
                                               : "by then {side} had lost |the fighting had cost {side} ");
        voice->counting = true;
        voice->opposed = NULL;
        voice->further = has_told_loss(voice, side);
        mention_all(voice, lost);
    }
    voice_stop(voice);
    voice->last = NULL;
}
