/* How it ended, and why; or how it stands. */
#include "report/words/voice.h"

#include <string.h>

static const char *prizes_of(const Voice *voice, int side, bool all)
{
    Strings names = {0};
    EACH (const Prize, prize, voice->chronicle->prizes)
        if (all || prize->holder == side)
            vector_add(voice->arena, &names, prize->name);
    return text_listed(voice->arena, names, " and ");
}

static const char *score_of(const Voice *voice, int winner)
{
    const int *points = voice->chronicle->close.standing.points;
    int most = points[winner], least = points[other_side(winner)];
    return most == least ? arena_format(voice->arena, "on the tie-break, at %d point%s each", most, plural(most))
                         : arena_format(voice->arena, "by %d point%s to %d", most, plural(most), least);
}

/* Fills the blanks that only a verdict has. A name that is put in may hold anything, so it is never read as words. */
static void tell_verdict(Voice *voice, const Fact *result, const char *words)
{
    const Chronicle *chronicle = voice->chronicle;
    const char *const blanks[][2] = {
        {"{prizes}", prizes_of(voice, result->side, false)},
        {"{goal}", prizes_of(voice, result->side, true)},
        {"{score}", score_of(voice, result->side)},
        {"{when}", mention_turn(voice, result->turn)},
        {"{turn}", naming_turns(voice->arena, chronicle->turn_name, result->turn, result->turn)},
    };
    for (const char *at = words; *at; at++)
        for (int i = 0; i < COUNT_OF(blanks); i++) {
            if (strncmp(at, blanks[i][0], strlen(blanks[i][0])) != 0)
                continue;
            voice_say(voice, result, arena_copy(voice->arena, words, (size_t)(at - words)));
            text_add(&voice->text, blanks[i][1]);
            words = at + strlen(blanks[i][0]);
        }
    voice_say(voice, result, words);
}

static void tell_result(Voice *voice)
{
    const Chronicle *chronicle = voice->chronicle;
    const Close *close = &chronicle->close;
    Fact *result = plot_sum(voice->arena, chronicle, FACT_RESULT, chronicle->facts.count, close->standing.points);
    result->side = close->outcome.winner;
    result->step = result->until = chronicle->last;
    result->turn = chronicle->last_turn;
    voice_claim(voice, result);
    if (result->side == NO_SIDE)
        text_format(&voice->text, "when it ended %s neither side had the better of it, and it went down as a draw",
                    mention_turn(voice, result->turn));
    else
        tell_verdict(voice, result,
                     close->outcome.conceded ? "{loser} conceded {when}, and so victory went to {winner}"
                     : close->verdict        ? close->verdict
                                             : "it ended in victory for {winner}");
    voice_stop(voice);
}

static void tell_clincher(Voice *voice, const Fact *capture)
{
    voice->timing = TIMING_BEFORE;
    voice->plural = voice->chronicle->sides[capture->side].plural;
    voice_tell(voice, capture, "{place} had been in {its} hands since ");
    text_add(&voice->text, voice_claim(voice, capture)->when =
                               naming_turns(voice->arena, voice->chronicle->turn_name, capture->turn, capture->turn));
    voice_stop(voice);
}

static void tell_grounds(Voice *voice)
{
    const Close *close = &voice->chronicle->close;
    for (int i = 0; i < SIDES; i++) {
        int side = i != (close->outcome.winner == 1);
        if (close->grounds[side].count == 0)
            continue;
        bool first = voice->text.length == 0;
        text_format(&voice->text, "%s%s %s", first ? "" : "; ",
                    side == close->outcome.winner && voice->chronicle->sides[side].plural ? "they"
                                                                                          : mention_side(voice, side),
                    first ? "scored " : "");
        for (int j = 0; j < close->grounds[side].count; j++) {
            text_separate(&voice->text, j, close->grounds[side].count,
                          close->grounds[side].count > 1 && strstr(close->grounds[side].at[0], " and ") ? ", and "
                                                                                                        : " and ");
            text_format(&voice->text, "for %s", close->grounds[side].at[j]);
        }
    }
    voice_stop(voice);
}

static void tell_victories(Voice *voice, const Fact *victories)
{
    Fact *sum = arena_copy(voice->arena, victories, sizeof *sum);
    sum->side = sum->counts[1] > sum->counts[0];
    int most = sum->counts[sum->side], least = sum->counts[other_side(sum->side)];
    voice->timing = TIMING_DURING;
    voice_say(voice, sum,
              voice->chronicle->resumed || !voice->chronicle->close.over ? "of these {amount} battles, "
                                                                         : "of {amount} battles in all, ");
    if (most == least) {
        voice_say_count(voice, sum, most, most ? "each side won {amount}" : "neither side won any");
    } else {
        voice_say_count(voice, sum, most, "{side} won {amount}");
        voice_say_count(voice, sum, least, least ? " and {enemy} {amount}" : " and {enemy} none");
    }
    voice_stop(voice);
}

static void tell_remarks(Voice *voice, const Plot *plot)
{
    if (plot->captures) {
        voice->timing = TIMING_DURING;
        voice_say(voice, plot->captures, "{place} had changed hands {amount} times");
        voice_stop(voice);
    }
    if (plot->victories)
        tell_victories(voice, plot->victories);
    if (plot->delays.count > 0) {
        voice->timing = TIMING_DURING;
        text_add(&voice->text, "all told, ");
        voice_say_count(voice, plot->delays.at[0], plot->delays.count, plot->delays.at[0]->deed->words);
        for (int i = 1; i < plot->delays.count; i++)
            voice_claim(voice, plot->delays.at[i]);
        voice_stop(voice);
    }
    if (plot->kills) {
        voice->timing = TIMING_DURING;
        voice_say(voice, plot->kills,
                  "the honours went to {who}, {which} accounted for {amount} of the enemy|a special mention goes to "
                  "{who}, {which} accounted for {amount} of the enemy");
        text_add(&voice->text, voice->chronicle->at_sea ? "'s ships" : "'s units");
        voice_stop(voice);
    }
}

static void tell_prospect(Voice *voice)
{
    text_format(&voice->text, "this part of the story ends %s, with the game still to be decided",
                mention_turn(voice, voice->chronicle->last_turn));
    voice_stop(voice);
    for (int side = 0; side < SIDES; side++) {
        const char *held = prizes_of(voice, side, false);
        if (*held)
            text_format(&voice->text, "%s%s held %s", voice->text.length ? "; " : "", mention_side(voice, side), held);
    }
    voice_stop(voice);
}

void word_ending(Voice *voice, const Plot *plot)
{
    const Chronicle *chronicle = voice->chronicle;
    const Close *close = &chronicle->close;
    const int *points = close->standing.points;
    if (close->over) {
        tell_result(voice);
        if (!close->outcome.conceded)
            tell_grounds(voice);
        if (plot->clincher)
            tell_clincher(voice, plot->clincher);
    } else {
        tell_prospect(voice);
    }
    bool by_points = !chronicle->guide->harm && points[0] + points[1] > 0 && close->outcome.winner == NO_SIDE;
    if (by_points || chronicle->guide->harm) {
        Fact *sum = plot_sum(voice->arena, chronicle, by_points ? FACT_POINTS : FACT_STANDING, chronicle->facts.count,
                             by_points ? points : close->standing.units);
        sum->step = sum->until = chronicle->last;
        int winner = close->outcome.winner;
        bool dearly = winner != NO_SIDE && sum->counts[winner] < sum->counts[other_side(winner)] &&
                      sum->counts[winner] * 2 <= chronicle->outset.standing.units[winner];
        word_standing(voice, sum, dearly ? "it was dearly bought: at the end " : close->over ? "at the end " : "");
    }
    tell_remarks(voice, plot);
}
