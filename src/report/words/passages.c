/* Each beat to its wording, with those that need only a line or two; and the titles of phases. */
#include "report/words/voice.h"

#include <string.h>

static void word_news(Voice *voice, const Beat *beat)
{
    link_beat(voice, beat);
    voice_tell(voice, beat_first(beat), beat_first(beat)->deed->words);
}

static void word_delay(Voice *voice, const Beat *beat)
{
    link_beat(voice, beat);
    size_t start = voice->text.length;
    voice_say_count(voice, beat_first(beat), beat->facts.count, beat_first(beat)->deed->words);
    voice_claim(voice, beat_first(beat))->did = arena_string(voice->arena, voice->text.data + start);
    voice->timing = TIMING_DURING;
    for (int i = 1; i < beat->facts.count; i++)
        voice_claim(voice, beat->facts.at[i]);
    voice->timing = TIMING_NEXT;
}

/* The rule itself is in the list of house rules, and each thing that it can bring is told once. */
static void word_card(Voice *voice, const Beat *beat)
{
    const Fact *card = beat_first(beat);
    link_beat(voice, beat);
    text_format(&voice->text, "the house rule \"%s\" came into play", voice_claim(voice, card)->did = card->card);
    if (*card->text && voice_count(voice, card->text) == 0) {
        text_format(&voice->text, ": %s", card->text);
    } else if (beat->earlier) {
        voice->timing = TIMING_BEFORE;
        text_format(&voice->text, " again, as it had %s",
                    voice_claim(voice, beat->earlier)->when = mention_turn(voice, beat->earlier->turn));
    }
    voice_stop(voice);
}

void word_standing(Voice *voice, const Fact *sum, const char *lead)
{
    Fact *ahead = arena_copy(voice->arena, sum, sizeof *sum);
    ahead->side = sum->counts[1] > sum->counts[0];
    int most = sum->counts[ahead->side], least = sum->counts[other_side(ahead->side)];
    const char *noun = sum->kind == FACT_POINTS   ? "point{s}"
                       : voice->chronicle->at_sea ? "ship{s} in action"
                                                  : "unit{s} on the field";
    voice_stop(voice);
    voice->timing = TIMING_DURING;
    text_add(&voice->text, lead);
    if (most == least) {
        voice_say_count(voice, ahead, most, arena_format(voice->arena, "each side had {amount} %s", noun));
    } else {
        voice_say_count(voice, ahead, most, arena_format(voice->arena, "{side} had {amount} %s", noun));
        voice_say_count(voice, ahead, least, least ? ", and {enemy} {amount}" : ", and {enemy} none");
    }
    voice_stop(voice);
}

static void word_position(Voice *voice, const Beat *beat)
{
    word_standing(voice, beat_first(beat), voice_pick(voice, "at this point |now "));
}

void word_beat(Voice *voice, const Beat *beat)
{
    static void (*const wordings[BEAT_KINDS])(Voice *, const Beat *) = {
        [BEAT_CLASH] = word_clash,     [BEAT_FATE] = word_fate,       [BEAT_MARCH] = word_march,
        [BEAT_ARRIVAL] = word_arrival, [BEAT_CAPTURE] = word_capture, [BEAT_NEWS] = word_news,
        [BEAT_DELAY] = word_delay,     [BEAT_CARD] = word_card,       [BEAT_BATTLE] = word_battle,
        [BEAT_SEQUEL] = word_sequel,   [BEAT_ADVANCE] = word_advance, [BEAT_EXCHANGE] = word_exchange,
        [BEAT_TREND] = word_trend,     [BEAT_TOLL] = word_toll,       [BEAT_STANDING] = word_position};
    wordings[beat->kind](voice, beat);
}

static bool has_beat(const Phase *phase, BeatKind kind)
{
    EACH (const Beat, beat, phase->beats)
        if (beat->kind == kind)
            return true;
    return false;
}

/* Null if it has no one subject, or that has had its titles. */
static const char *title_of_subject(Voice *voice, const Phase *phase)
{
    Arena *arena = voice->arena;
    bool fought = has_beat(phase, BEAT_CLASH) || has_beat(phase, BEAT_BATTLE);
    if (phase->landmark && fought) {
        int uses = voice_count(voice, arena_format(arena, "title %s", phase->landmark));
        if (uses == 0)
            return arena_format(arena, "%s %s",
                                voice->chronicle->at_sea ? "the action off"
                                : phase->contested       ? voice_pick(voice, "the fight for|the struggle for")
                                                         : "the fighting near",
                                phase->landmark);
        if (uses == 1 && phase->part == PART_MIDDLE)
            return arena_format(arena, "%s again", phase->landmark);
    }
    if (phase->wing != NO_WING && voice_count(voice, arena_format(arena, "title %d", phase->wing)) == 0)
        return arena_format(arena, "the fighting %s", mention_wing(voice, phase->wing));
    return NULL;
}

static const char *title_of(Voice *voice, const Phase *phase)
{
    const Chronicle *chronicle = voice->chronicle;
    bool campaign = chronicle_is_campaign(chronicle), opening = phase->part == PART_OPENING && !chronicle->resumed;
    const char *subject = opening && !campaign ? NULL : title_of_subject(voice, phase);
    if (subject)
        return subject;
    if (phase->part == PART_LAST && phase->begin == 0)
        return campaign ? "the campaign" : chronicle->has_board ? "the battle" : "the game";
    if (opening)
        return campaign               ? (has_beat(phase, BEAT_BATTLE) ? "the first clashes" : "the first marches")
               : chronicle->at_sea    ? "closing the range"
               : chronicle->has_board ? voice_pick(voice, "the opening moves|the advance to contact")
                                      : "the opening";
    if (phase->part == PART_TURNING)
        return "the tide turns";
    if (phase->part == PART_LAST && chronicle->close.over)
        return voice_pick(voice, "the last act|the closing stages");
    if (!chronicle->has_board)
        return voice_count(voice, "middle") == 0 ? "the middle game" : NULL;
    if (!has_beat(phase, BEAT_CLASH) && !has_beat(phase, BEAT_BATTLE) &&
        (has_beat(phase, BEAT_FATE) || has_beat(phase, BEAT_TOLL)))
        return voice_count(voice, "toll title") == 0 ? "the strain tells" : NULL;
    if (!has_beat(phase, BEAT_CLASH) && !has_beat(phase, BEAT_BATTLE))
        return voice_count(voice, "march") == 0 ? (campaign ? "on the march" : "a lull") : NULL;
    int uses = voice_count(voice, "middle");
    return uses > 1   ? NULL
           : campaign ? (uses ? "the campaign wears on" : "the armies meet")
           : uses     ? "hard pounding"
                      : "battle is joined";
}

const char *word_title(Voice *voice, const Phase *phase)
{
    Arena *arena = voice->arena;
    const char *turns = naming_turns(arena, voice->chronicle->turn_name, phase->first_turn, phase->last_turn);
    const char *title = voice->account == ACCOUNT_STORY ? title_of(voice, phase) : NULL;
    if (title && voice_count(voice, turns) > 0)
        return text_capitalised(arena, title);
    return text_capitalised(arena, title ? arena_format(arena, "%s (%s)", title, turns) : turns);
}
