/* Who stood where at the start, and for what. */
#include "report/words/voice.h"

#include <ctype.h>
#include <string.h>

enum { MOST_LISTED = 8 };

/* Side by side, a sum of what each has on the field. */
static const Fact *strength_of(Voice *voice, int side)
{
    Fact *sum = plot_sum(voice->arena, voice->chronicle, FACT_STANDING, 0, voice->chronicle->outset.standing.units);
    sum->side = side;
    return sum;
}

static void say_awaited(Voice *voice, int side)
{
    int awaited = voice->chronicle->resumed ? 0 : voice->chronicle->outset.awaited[side];
    if (awaited > 0)
        text_format(&voice->text, voice->chronicle->outset.present[side].count ? " and %s more %s" : ", but %s %s",
                    naming_number(voice->arena, awaited), voice_pick(voice, "on the way|to come"));
}

static void say_names(Voice *voice, Actors actors)
{
    for (int i = 0; i < actors.count; i++) {
        text_separate(&voice->text, i, actors.count, " and ");
        text_add(&voice->text, mention_actor(voice, actors.at[i], false));
    }
}

static bool is_prize(const Chronicle *chronicle, const char *name)
{
    EACH (const Prize, prize, chronicle->outset.prizes)
        if (strcmp(prize->name, name) == 0)
            return true;
    return false;
}

/* Crossings that are objectives will be named as those. */
static void say_river(Voice *voice)
{
    Strings crossings = voice->chronicle->outset.crossings;
    int prizes = 0;
    for (int i = 0; i < crossings.count; i++)
        prizes += is_prize(voice->chronicle, crossings.at[i]);
    if (crossings.count > 0)
        text_add(&voice->text, "a river ran across the field");
    if (prizes < crossings.count && crossings.count <= MOST_LISTED)
        text_format(&voice->text, ", to be crossed at %s", text_listed(voice->arena, crossings, " or "));
}

static void open_battle(Voice *voice)
{
    const Chronicle *chronicle = voice->chronicle;
    for (int side = 0; side < SIDES; side++) {
        const Fact *sum = strength_of(voice, side);
        Actors present = chronicle->outset.present[side];
        if (present.count == 0) {
            voice_say(voice, sum, "{side} had no unit on the field yet");
        } else if (chronicle->front < 0) {
            voice_say(voice, sum, side ? "against them, {side} had " : "{side} began with ");
        } else {
            voice_say(voice, sum,
                      chronicle->at_sea ? (side ? "{side} came from the " : "{side} lay to the ")
                      : side            ? "facing them from the "
                                        : "{side} drew up in the |{side} formed up in the |{side} deployed in the ");
            text_add(&voice->text, bearing_name(chronicle->front + (side ? 0 : 180)));
            voice_say(voice, sum, side && !chronicle->at_sea ? ", {side} had " : " with ");
        }
        if (present.count > 0)
            voice_say_count(voice, sum, sum->counts[side], chronicle->at_sea ? "{amount} ship{s}" : "{amount} unit{s}");
        if (chronicle->at_sea && present.count > 0 && present.count <= MOST_LISTED && !present.at[0]->namesakes) {
            text_add(&voice->text, ": ");
            say_names(voice, present);
        }
        say_awaited(voice, side);
        voice_stop(voice);
    }
    if (chronicle->outset.foggy && !chronicle->resumed) {
        text_add(&voice->text, "neither side knew just where the other stood");
        voice_stop(voice);
    }
    if (chronicle->outset.wind)
        text_format(&voice->text, "the wind was from the %s", chronicle->outset.wind);
    else
        say_river(voice);
    voice_stop(voice);
}

static void open_campaign(Voice *voice)
{
    const Chronicle *chronicle = voice->chronicle;
    const Outset *outset = &chronicle->outset;
    for (int side = 0; side < SIDES; side++) {
        const Fact *sum = strength_of(voice, side);
        Actors present = outset->present[side];
        Strings posts = outset->posts[side];
        bool lone = present.count == 1 && present.at[0]->named == NAMED_PERSON;
        if (lone) {
            say_names(voice, present);
            voice_say(voice, sum, " led {side}");
        } else {
            voice_say_count(voice, sum, sum->counts[side],
                            side ? "against them {side} had {amount} force{s}" : "{side} began with {amount} force{s}");
        }
        if (posts.count > 0 && posts.count <= MOST_LISTED)
            text_format(&voice->text, "%s %s%s", lone ? " out of" : " at", text_listed(voice->arena, posts, " and "),
                        outset->awaited[side] && !lone && posts.count > 1 ? "," : "");
        say_awaited(voice, side);
        voice_stop(voice);
    }
    if (outset->rivers.count > 0 && outset->rivers.count <= MOST_LISTED)
        text_format(&voice->text, "%s ran across the country", text_listed(voice->arena, outset->rivers, " and "));
    voice_stop(voice);
}

static void say_prizes(Voice *voice)
{
    const Prizes *prizes = &voice->chronicle->outset.prizes;
    Strings names = {0};
    int holder = prizes->count ? prizes->at[0].holder : NO_SIDE;
    EACH (const Prize, prize, *prizes) {
        vector_add(voice->arena, &names, prize->name);
        holder = prize->holder == holder ? holder : NO_SIDE;
    }
    if (names.count == 0)
        return;
    const char *listed = names.count > MOST_LISTED ? naming_count(voice->arena, names.count, "place")
                                                   : text_listed(voice->arena, names, " and ");
    if (names.count == 1)
        text_format(&voice->text, "%s %s", chronicle_is_campaign(voice->chronicle) ? "the goal was" : "the prize was",
                    listed);
    else
        text_format(&voice->text, "at stake were %s", listed);
    if (holder != NO_SIDE)
        text_format(&voice->text, ", %sheld by %s",
                    names.count == 1   ? ""
                    : names.count == 2 ? "both "
                                       : "all ",
                    mention_side(voice, holder));
    voice_stop(voice);
}

void word_opening(Voice *voice)
{
    const Chronicle *chronicle = voice->chronicle;
    voice->timing = TIMING_DURING;
    if (chronicle->resumed) {
        bool by_points = !chronicle->guide->harm && chronicle->guide->points;
        const Standing *standing = &chronicle->outset.standing;
        text_format(&voice->text, "the story takes up %s", mention_turn(voice, chronicle->first_turn));
        if (chronicle->guide->harm || (by_points && standing->points[0] + standing->points[1] > 0))
            word_standing(voice,
                          plot_sum(voice->arena, chronicle, by_points ? FACT_POINTS : FACT_STANDING, 0,
                                   by_points ? standing->points : standing->units),
                          "");
        voice_stop(voice);
    } else if (!chronicle->has_board) {
        text_format(&voice->text, "%s sat down against %s, %c%s", chronicle->sides[0].name, chronicle->sides[1].name,
                    tolower((unsigned char)*chronicle->outset.status),
                    chronicle->outset.status + (*chronicle->outset.status != 0));
        voice_stop(voice);
    } else if (chronicle_is_campaign(chronicle)) {
        open_campaign(voice);
    } else {
        open_battle(voice);
    }
    say_prizes(voice);
}
