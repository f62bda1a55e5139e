#include "lab/playtest/watcher.h"

#include <stdio.h>
#include <string.h>

/* Null for one that has not been fielded. */
static Tracked *tracked(Watcher *watcher, int piece)
{
    return piece > 0 && piece < MOST_HEADS && watcher->pieces[piece].kind ? &watcher->pieces[piece] : NULL;
}

void watcher_event(Log *log, const Event *event)
{
    Watcher *watcher = (Watcher *)log;
    watcher->usage.log.event(&watcher->usage.log, event);
    Tracked *piece = tracked(watcher, event->piece), *target = tracked(watcher, event->target);
    if (piece && watcher->rules->rules[event->rule].blow)
        piece->kind->attacks++;
    if (piece && target && piece->side != target->side) {
        piece->rival = event->target;
        target->rival = event->piece;
    }
}

static void on_order(Log *log, int verb)
{
    Log *usage = &((Watcher *)log)->usage.log;
    usage->order(usage, verb);
}

static void weaken(Watcher *watcher, Tracked *piece, int strength)
{
    int harm = greater(piece->strength - strength, 0);
    Tracked *rival = tracked(watcher, piece->rival);
    piece->kind->harm_taken += harm;
    if (rival)
        rival->kind->harm_done += harm;
    piece->strength = strength;
    piece->rival = 0;
}

static void lose(Watcher *watcher, Tracked *piece)
{
    weaken(watcher, piece, 0);
    piece->kind->lost++;
    piece->seen = 0;
    watcher->lost[piece->side]++;
}

/* The name is copied, since it may belong to settings that a card is about to replace. */
static void note_fielded(Watcher *watcher, const Head *head)
{
    UnitTotals *kind = &watcher->observations->units[head->side][head->kind];
    if (kind->fielded++ == 0) {
        snprintf(kind->name, sizeof kind->name, "%s", head->name);
        text_make_printable(kind->name);
    }
    watcher->pieces[head->piece] = (Tracked){kind, head->side, head->strength, head->strength > 0};
}

/* At the end, a unit with none of its strength on the board is as good as lost. */
static void count_heads(Watcher *watcher, const Settings *settings, const State *state, bool over)
{
    Census census;
    census.count = 0;
    watcher->rules->guide->census(settings, state, &census);
    int now = ++watcher->counts;
    EACH (const Head, head, census) {
        Tracked *piece = &watcher->pieces[head->piece];
        if (!piece->seen)
            note_fielded(watcher, head);
        weaken(watcher, piece, head->strength);
        piece->seen = now;
        if (over && piece->had_strength && piece->strength == 0)
            lose(watcher, piece);
    }
    for (int i = 0; i < watcher->in_play.count; i++) {
        Tracked *piece = &watcher->pieces[watcher->in_play.at[i]];
        if (piece->seen && piece->seen != now)
            lose(watcher, piece);
    }
    watcher->in_play.count = census.count;
    for (int i = 0; i < census.count; i++)
        watcher->in_play.at[i] = census.at[i].piece;
}

static void note_offers(Watcher *watcher, const Settings *settings, const State *state)
{
    Order orders[MOST_ORDERS];
    int count = watcher->rules->list_orders(settings, state, orders);
    for (int i = 0; i < count; i++)
        watcher->observations->offered[orders[i].verb] = true;
}

void watcher_position(Log *log, const Settings *settings, const State *state, int decider)
{
    Watcher *watcher = (Watcher *)log;
    if (!watcher->playing) {
        memset(watcher->pieces, 0, sizeof watcher->pieces);
        watcher->counts = watcher->in_play.count = 0;
        watcher->observations->games++;
    }
    watcher->playing = decider != DECIDER_OVER;
    if (watcher->rules->guide && watcher->rules->guide->census)
        count_heads(watcher, settings, state, decider == DECIDER_OVER);
    if (watcher->lists_orders && decider >= 0)
        note_offers(watcher, settings, state);
}

void watcher_init(Watcher *watcher, const RuleSet *rules, Observations *observations)
{
    *watcher = (Watcher){{.event = watcher_event, .order = on_order, .position = watcher_position},
                         rules,
                         observations,
                         usage_log(&observations->usage)};
}

void watcher_begin(Watcher *watcher, bool lists_orders)
{
    watcher->lists_orders = lists_orders;
    watcher->playing = false;
    memset(watcher->lost, 0, sizeof watcher->lost);
}

static void add_units(UnitTotals *sum, const UnitTotals *more)
{
    if (sum->fielded == 0)
        memcpy(sum->name, more->name, sizeof sum->name);
    sum->fielded += more->fielded;
    sum->lost += more->lost;
    sum->attacks += more->attacks;
    sum->harm_done += more->harm_done;
    sum->harm_taken += more->harm_taken;
}

void observations_add(Observations *sum, const Observations *more)
{
    sum->games += more->games;
    usage_add(&sum->usage, &more->usage);
    for (int i = 0; i < MOST_COUNTED; i++)
        sum->offered[i] |= more->offered[i];
    for (int side = 0; side < SIDES; side++)
        for (int kind = 0; kind < MOST_KINDS; kind++)
            add_units(&sum->units[side][kind], &more->units[side][kind]);
}
