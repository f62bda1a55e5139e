/* Moving, coming on, and taking ground. */
#include "report/words/voice.h"

#include <string.h>

/* The two sides' advances share a sentence. */
void word_advance(Voice *voice, const Beat *beat)
{
    const Fact *move = beat_first(beat);
    bool second = voice->last && voice->last->kind == BEAT_ADVANCE;
    text_add(&voice->text, second ? ", while " : "");
    voice->timing = TIMING_DURING;
    voice->last = beat;
    if (voice->chronicle->at_sea)
        voice_say(voice, move,
                  beat->general ? "{side} bore down with {who} in the van|{who} led {side} into action"
                                : "{who} stood towards the enemy");
    else if (beat->general)
        voice_say(voice, move,
                  "{side} advanced with {who} setting the pace|{side} came forward with {who} to the fore|{side} moved "
                  "off behind {who}");
    else
        voice_say(voice, move, "{side} sent {who} forward|{side} pushed {who} ahead");
    if (move->wing == NO_WING)
        return;
    /* Each army is said to advance on a wing of its own. */
    int own = move->side == 0 ? move->wing : WINGS - 1 - move->wing;
    voice->plural = voice->chronicle->sides[move->side].plural;
    const char *wing =
        own == 1 ? "in the centre"
                 : arena_format(voice->arena, "on %s %s", voice->plural ? "their" : "its", own ? "right" : "left");
    if (!second || own != 1 || voice->wing != 1)
        text_format(&voice->text, " %s", voice_claim(voice, move)->where = wing);
    voice->wing = own == 1 ? 1 : NO_WING;
}

/* The words for the first of several go for them all. */
static void tell_all(Voice *voice, const Beat *beat, const char *words)
{
    text_add(&voice->text, " ");
    voice_tell(voice, beat_first(beat), words);
}

static void tell_crossing(Voice *voice, const Beat *beat)
{
    const Fact *move = beat_first(beat);
    const char *way = move->passage.way;
    voice->where = NULL;
    if (way && strstr(way, naming_without_article(move->passage.river))) {
        tell_all(voice, beat, "crossed|got over");
        text_format(&voice->text, " %s", voice_claim(voice, move)->where = way);
    } else {
        tell_all(voice, beat, "crossed {river}|got over {river}");
        if (way)
            text_format(&voice->text, " by %s", way);
    }
    if (move->place && move->place->at && !move->place->crossing && !(way && strstr(way, move->place->name)))
        text_format(&voice->text, " %s", move->place->to);
}

void word_march(Voice *voice, const Beat *beat)
{
    const Fact *move = beat_first(beat);
    const Locality *place = move->place;
    bool campaign = chronicle_is_campaign(voice->chronicle);
    link_beat(voice, beat);
    mention_all(voice, beat->facts);
    if (move->passage.river)
        tell_crossing(voice, beat);
    else if (place && place->at && !move->again && place->crossing)
        tell_all(voice, beat, campaign ? "came up {to}" : "pushed onto {place}|reached {place}");
    else if (place && place->at && !move->again)
        tell_all(voice, beat, campaign ? "reached {place}|marched {to}|came {to}" : "moved up {to}|reached {place}");
    else
        tell_all(voice, beat,
                 arena_format(voice->arena, "%s %s", voice_pick(voice, campaign ? "marched|moved|pushed on" : "moved"),
                              move->bearing));
}

void word_arrival(Voice *voice, const Beat *beat)
{
    const Fact *first = beat_first(beat);
    bool campaign = chronicle_is_campaign(voice->chronicle);
    link_beat(voice, beat);
    /* The sentence says itself that they have come back. */
    for (int i = 0; i < beat->facts.count && !voice->elided; i++)
        voice->mentions[beat->facts.at[i]->who->index].phrase = "";
    if (!first->again && !first->revealed && !campaign && !voice->elided && beat->facts.count > 1 &&
        first->standing.units[first->side] > beat->facts.count && voice_count(voice, "help") % 2 == 0) {
        voice_tell(voice, first, "{side} {was} reinforced by ");
        mention_all(voice, beat->facts);
        return;
    }
    mention_all(voice, beat->facts);
    tell_all(voice, beat, first->deed->words);
    if (campaign)
        link_place(voice, first);
}

void word_capture(Voice *voice, const Beat *beat)
{
    const Fact *capture = beat_first(beat);
    bool after_own = voice->last && beat_first(voice->last)->side == capture->side;
    link_beat(voice, beat);
    bool named = voice->elided || (capture->who && (after_own || voice_count(voice, "captor") % 3 != 2));
    if (capture->again)
        voice_tell(voice, capture,
                   named ? "{who} retook {place}|{who} won back {place}"
                         : "{side} had {place} back|{side} regained {place}");
    else if (capture->wrested)
        voice_tell(voice, capture,
                   named ? "{who} took {place} from {enemy}|{who} captured {place}" : "{place} fell to {side}");
    else
        voice_tell(voice, capture,
                   named ? "{who} occupied {place}|{who} secured {place}|{who} took {place}"
                         : "{side} took possession of {place}");
}
