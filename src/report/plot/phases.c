/* Cutting the chosen beats into phases. */
#include "report/plot/plot.h"

#include <string.h>

/* In beats. A story with no more than the last is one phase. */
enum { BATTLE_PHASE = 5, CAMPAIGN_PHASE = 6, QUIET_TURNS = 4, BRIEF = 6 };

/* In facts. */
enum { FEWEST_IN_OPENING = 10 };

typedef struct {
    Arena *arena;
    const Chronicle *chronicle;
    Beats told;
    bool *cuts; /* by beat: a phase begins with it */
    Plot plot;
} Cutting;

/* Not within a step, nor between a thing and what came of it, nor while a delay is going on. */
static bool may_cut(const Cutting *cutting, int at)
{
    const Fact *next = beat_first(&cutting->told.at[at]);
    for (int i = at - 1; i >= greater(at - 2 * CAMPAIGN_PHASE, 0); i--)
        if (beat_last(&cutting->told.at[i])->step >= next->step || beat_first(&cutting->told.at[i]) == next->cause)
            return false;
    return true;
}

static bool begins_turn(const Cutting *cutting, int at)
{
    return beat_first(&cutting->told.at[at])->turn > beat_last(&cutting->told.at[at - 1])->turn;
}

/* Into even parts, as nearly as the turns and the turning point allow. */
static void cut_evenly(Cutting *cutting, int from, int to, int size)
{
    for (int parts = (to - from + size / 2) / size; parts > 1; parts--) {
        int ideal = from + (to - from) / parts, best = 0, best_worth = -BATTLE_PHASE - 1;
        for (int at = from + 2; at < to - 1; at++) {
            int worth = 5 * begins_turn(cutting, at) + 2 * (cutting->told.at[at].moment == MOMENT_TURNING) -
                        2 * abs(at - ideal);
            if (worth > best_worth && may_cut(cutting, at)) {
                best = at;
                best_worth = worth;
            }
        }
        if (!best)
            continue;
        cutting->cuts[best] = true;
        from = best;
    }
}

static void cut_by_turns(Cutting *cutting, int from, int to)
{
    bool quiet = chronicle_is_campaign(cutting->chronicle) || !cutting->chronicle->has_board;
    for (int at = from + 1; at < to; at++)
        if (at - from >= (quiet ? QUIET_TURNS : 1) && begins_turn(cutting, at) && may_cut(cutting, at)) {
            cutting->cuts[at] = true;
            from = at;
        }
}

/* The opening of a battle lasts until the first unit is lost. Returns the first beat after it. */
static int cut_opening(Cutting *cutting)
{
    int at = 0;
    while (at < cutting->told.count && !beat_find(&cutting->told.at[at], FACT_END, NULL))
        at++;
    if (at == cutting->told.count || at > BATTLE_PHASE + 3 ||
        beat_first(&cutting->told.at[at])->order < FEWEST_IN_OPENING)
        return 0;
    while (at > 0 && !may_cut(cutting, at))
        at--;
    int earlier = at;
    while (earlier > 0 && at - earlier < 2 && !begins_turn(cutting, earlier))
        earlier--;
    at = earlier > 0 && begins_turn(cutting, earlier) && may_cut(cutting, earlier) ? earlier : at;
    cutting->cuts[at] = true;
    return at;
}

static Engagement *section_of(const Beat *beat)
{
    Engagement *battle = beat->kind == BEAT_BATTLE ? beat_first(beat)->battle : NULL;
    return battle && battle->sectioned ? battle : NULL;
}

/* A battle's section runs to the last of its sequels. */
static int end_of_section(const Cutting *cutting, int at)
{
    const Fact *battle = beat_first(&cutting->told.at[at]);
    int end = at + 1;
    for (int i = end; i < cutting->told.count && cutting->told.at[i].kind != BEAT_BATTLE; i++)
        if (beat_first(&cutting->told.at[i])->cause == battle ||
            beat_first(&cutting->told.at[i])->step == beat_last(&cutting->told.at[end - 1])->step)
            end = i + 1;
    return end;
}

static void cut(Cutting *cutting, Account account, int room)
{
    const Chronicle *chronicle = cutting->chronicle;
    bool battle = chronicle->has_board && !chronicle_is_campaign(chronicle);
    if (account == ACCOUNT_STORY && room <= BRIEF && battle)
        return;
    int from = account == ACCOUNT_STORY && battle && !chronicle->resumed ? cut_opening(cutting) : 0;
    while (from < cutting->told.count) {
        int to = from;
        while (to < cutting->told.count && !section_of(&cutting->told.at[to]))
            to++;
        if (account == ACCOUNT_TURNS)
            cut_by_turns(cutting, from, to);
        else
            cut_evenly(cutting, from, to, chronicle_is_campaign(chronicle) ? CAMPAIGN_PHASE : BATTLE_PHASE);
        if (to == cutting->told.count)
            return;
        from = end_of_section(cutting, to);
        cutting->cuts[to] = to > 0;
        cutting->cuts[from] = true;
    }
}

/* The first fact of the phase that a beat begins: that of its turn, if no earlier beat is in that, or else of its step.
 */
static int beginning_of(const Cutting *cutting, int at)
{
    const Fact *first = beat_first(&cutting->told.at[at]), *previous = at ? beat_last(&cutting->told.at[at - 1]) : NULL;
    Fact *const *facts = cutting->chronicle->facts.at;
    int begin = first->order;
    if (section_of(&cutting->told.at[at]))
        return begin;
    const Engagement *ended = cutting->plot.phases.at[cutting->plot.phases.count - 1].battle;
    bool whole_turn = previous ? previous->turn < first->turn : first->turn > cutting->chronicle->first_turn;
    while (begin > 0 &&
           (facts[begin - 1]->step == facts[begin]->step || (whole_turn && facts[begin - 1]->turn == first->turn) ||
            (ended && previous && facts[begin - 1]->step > previous->step)))
        begin--;
    return begin;
}

static void begin_phase(Cutting *cutting, int begin)
{
    const Chronicle *chronicle = cutting->chronicle;
    Phase phase = {begin,           chronicle->facts.count, chronicle->first + 1,
                   chronicle->last, chronicle->first_turn,  chronicle->last_turn,
                   .wing = NO_WING};
    if (cutting->plot.phases.count > 0) {
        Phase *previous = &cutting->plot.phases.at[cutting->plot.phases.count - 1];
        previous->end = begin;
        previous->last = chronicle->facts.at[begin - 1]->step;
        previous->last_turn = chronicle->facts.at[begin - 1]->turn;
        phase.first = previous->last + 1;
        phase.first_turn = chronicle->facts.at[begin]->turn;
    }
    vector_add(cutting->arena, &cutting->plot.phases, phase);
}

/* The landmark or the wing that at least half of its fighting was at. */
static void find_subject(Phase *phase)
{
    int fights = 0, most = 0, wings[WINGS] = {0};
    EACH (const Beat, beat, phase->beats) {
        const Fact *fact = beat_first(beat);
        if (beat->kind != BEAT_CLASH && beat->kind != BEAT_BATTLE && beat->kind != BEAT_CAPTURE)
            continue;
        fights++;
        if (fact->wing != NO_WING)
            wings[fact->wing]++;
        int there = 0;
        EACH (const Beat, other, phase->beats)
            there += fact->place && beat_first(other)->place && other->kind != BEAT_SEQUEL &&
                     other->kind != BEAT_MARCH && other->kind != BEAT_ARRIVAL &&
                     strcmp(fact->place->name, beat_first(other)->place->name) == 0;
        if (there > most && (fact->place->at || there > 1)) {
            most = there;
            phase->landmark = fact->place->name;
            phase->contested = false;
        }
        phase->contested |=
            phase->landmark && fact->place && fact->place->at && strcmp(fact->place->name, phase->landmark) == 0;
    }
    phase->landmark = most * 2 >= fights ? phase->landmark : NULL;
    for (int wing = 0; wing < WINGS; wing++)
        if (wings[wing] > 1 && wings[wing] * 3 >= fights * 2)
            phase->wing = wing;
}

static PhasePart part_of(const Plot *plot, const Phase *phase)
{
    if (phase == &plot->phases.at[plot->phases.count - 1])
        return PART_LAST;
    EACH (const Beat, beat, phase->beats)
        if (beat->moment == MOMENT_TURNING)
            return PART_TURNING;
    return phase == plot->phases.at ? PART_OPENING : PART_MIDDLE;
}

Plot plot_make(Arena *arena, const Chronicle *chronicle, Account account, int room)
{
    Beats beats = beats_find(arena, chronicle);
    beats_choose(beats, chronicle, account, room);
    Cutting cutting = {arena, chronicle, .cuts = arena_alloc(arena, (size_t)beats.count + 1)};
    EACH (const Beat, beat, beats)
        if (beat->told)
            vector_add(arena, &cutting.told, *beat);
    cut(&cutting, account, room);
    Plot *plot = &cutting.plot;
    begin_phase(&cutting, 0);
    for (int at = 0; at < cutting.told.count; at++) {
        const Beat *beat = &cutting.told.at[at];
        int begin = cutting.cuts[at] || section_of(beat) ? beginning_of(&cutting, at) : 0;
        if (begin > 0)
            begin_phase(&cutting, begin);
        Phase *phase = &plot->phases.at[plot->phases.count - 1];
        phase->battle = phase->beats.count ? phase->battle : section_of(beat);
        vector_add(arena, &phase->beats, *beat);
    }
    EACH (Phase, phase, plot->phases) {
        find_subject(phase);
        phase->part = part_of(plot, phase);
    }
    plot_sum_up(arena, chronicle, account, plot);
    return *plot;
}
