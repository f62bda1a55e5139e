/* What sums up the facts that are not told one at a time. */
#include "report/plot/plot.h"

#include <math.h>
#include <string.h>

enum { FEWEST_SHOTS = 3, LULL = 3, FEWEST_KILLS = 3, FEWEST_CAPTURES = 3, FEWEST_DELAYS = 4 };

typedef struct {
    Arena *arena;
    const Chronicle *chronicle;
    bool *told; /* by fact */
    const Phase *first;
} Summing;

Fact *plot_sum(Arena *arena, const Chronicle *chronicle, FactKind kind, int end, const int counts[SIDES])
{
    const Fact *last = end > 0 ? chronicle->facts.at[end - 1] : NULL;
    int step = last ? last->step : chronicle->first;
    Fact sum = {kind,
                end,
                step,
                NO_EVENT,
                last ? last->turn : chronicle->first_turn,
                NO_SIDE,
                .wing = NO_WING,
                .counts = {counts[0], counts[1]},
                .until = step};
    return arena_copy(arena, &sum, sizeof sum);
}

static Beat beat_of(const Summing *summing, BeatKind kind, const Fact *fact)
{
    Beat beat = {kind, .told = true};
    vector_add(summing->arena, &beat.facts, fact);
    return beat;
}

/* What sums up a whole phase introduces it. */
static bool comes_before(const Beat *a, const Beat *b)
{
    bool a_leads = a->kind == BEAT_TREND || a->kind == BEAT_ADVANCE,
         b_leads = b->kind == BEAT_TREND || b->kind == BEAT_ADVANCE;
    return a_leads != b_leads ? a_leads : beat_first(a)->order <= beat_first(b)->order;
}

static void insert(const Summing *summing, Phase *phase, Beat beat)
{
    vector_add(summing->arena, &phase->beats, beat);
    int at = phase->beats.count - 1;
    for (; at > 0 && comes_before(&beat, &phase->beats.at[at - 1]); at--)
        phase->beats.at[at] = phase->beats.at[at - 1];
    phase->beats.at[at] = beat;
}

static void add_advance(const Summing *summing, Phase *phase, int side)
{
    const Chronicle *chronicle = summing->chronicle;
    double gains[MOST_HEADS] = {0};
    const Fact *firsts[MOST_HEADS] = {0}, *leader = NULL;
    int movers = 0;
    for (int i = phase->begin; i < phase->end; i++) {
        const Fact *fact = chronicle->facts.at[i];
        if (fact->kind == FACT_CHARGE || fact->kind == FACT_END)
            break;
        if (fact->kind == FACT_ARRIVAL)
            gains[fact->who->piece] = -INFINITY;
        if (fact->kind != FACT_MOVE || fact->side != side || fact->cause || !fact->who->fights)
            continue;
        gains[fact->who->piece] += fact->gain;
        if (!firsts[fact->who->piece] && fact->gain > 0)
            firsts[fact->who->piece] = fact;
    }
    for (int piece = 0; piece < MOST_HEADS; piece++) {
        if (!firsts[piece] || gains[piece] < 0.5)
            continue;
        movers++;
        leader = !leader || gains[piece] > gains[leader->who->piece] ? firsts[piece] : leader;
    }
    if (!leader)
        return;
    Beat beat = beat_of(summing, BEAT_ADVANCE, leader);
    beat.general = movers > 1 && movers * 2 >= leader->standing.units[side];
    insert(summing, phase, beat);
}

/* The shooting from one fact up to another, if there was enough of it. */
static void add_exchange(const Summing *summing, Phase *phase, int begin, int end, bool opening)
{
    const Fact *first = NULL, *last = NULL;
    int shots = 0, harm[SIDES] = {0};
    for (int i = begin; i < end; i++) {
        const Fact *fact = summing->chronicle->facts.at[i];
        if (fact->kind != FACT_SHOT)
            continue;
        first = first ? first : fact;
        last = fact;
        shots++;
        harm[fact->whom->side] += fact->amount;
    }
    bool again = false;
    EACH (const Beat, beat, phase->beats)
        again |= beat->kind == BEAT_EXCHANGE;
    if (shots < FEWEST_SHOTS || again || harm[0] + harm[1] == 0 || (!opening && last->turn - first->turn < LULL))
        return;
    Beat beat = beat_of(summing, BEAT_EXCHANGE, first);
    Fact *sum = plot_sum(summing->arena, summing->chronicle, FACT_EXCHANGE, first->order + 1, harm);
    sum->until = last->step;
    vector_add(summing->arena, &beat.facts, sum);
    beat.first = opening;
    insert(summing, phase, beat);
}

/* A stretch of shooting ends at anything more decisive. `shot` is whether there has been any before. */
static void add_exchanges(const Summing *summing, Phase *phase, bool *shot)
{
    bool opening = !*shot;
    for (int i = phase->begin, begin = i; i <= phase->end; i++) {
        const Fact *fact = i < phase->end ? summing->chronicle->facts.at[i] : NULL;
        const Fact *next = i + 2 < summing->chronicle->facts.count ? summing->chronicle->facts.at[i + 2] : NULL;
        *shot |= fact && fact->kind == FACT_SHOT;
        if (fact &&
            !(fact_is_blow(fact) && (summing->told[i] || (next && next->kind == FACT_END && next->cause == fact))))
            continue;
        add_exchange(summing, phase, begin, i, opening);
        opening = !*shot;
        begin = i + 1;
    }
}

/* Where both sides lost heavily, or one clearly more, and the telling begins with a loss of its own. */
static void add_trend(const Summing *summing, Phase *phase)
{
    int lost[SIDES] = {0};
    if (phase->beats.count == 0)
        return;
    for (int i = phase->begin; i < phase->end; i++)
        if (summing->chronicle->facts.at[i]->kind == FACT_END)
            lost[summing->chronicle->facts.at[i]->side]++;
    const Beat *first = phase->beats.at, *end = first + phase->beats.count;
    while (first < end && !beat_find(first, FACT_END, NULL))
        first++;
    int worse = abs(lost[0] - lost[1]) < 2 ? NO_SIDE : lost[1] > lost[0];
    if (phase == summing->first || first == end || first->first ||
        (worse == NO_SIDE ? lesser(lost[0], lost[1]) < 2 : beat_find(first, FACT_END, NULL)->side != worse))
        return;
    Fact *sum = plot_sum(summing->arena, summing->chronicle, FACT_LOSSES, phase->begin + 1, lost);
    sum->until = phase->last;
    sum->side = worse;
    insert(summing, phase, beat_of(summing, BEAT_TREND, sum));
}

static bool comes_back(const Summing *summing, const Fact *end, int before)
{
    for (int i = end->order; i < before; i++)
        if (summing->chronicle->facts.at[i]->kind == FACT_ARRIVAL &&
            actors_match(summing->chronicle->facts.at[i]->who, end->who))
            return true;
    return false;
}

static void add_toll(const Summing *summing, Phase *phase)
{
    Beat beat = {BEAT_TOLL, .told = true};
    for (int i = phase->begin; i < phase->end; i++) {
        const Fact *fact = summing->chronicle->facts.at[i];
        if (fact->kind == FACT_END && !summing->told[i] && !comes_back(summing, fact, phase->end))
            vector_add(summing->arena, &beat.facts, fact);
    }
    if (beat.facts.count > 0)
        vector_add(summing->arena, &phase->beats, beat);
}

/* Only if it has changed since it was last `said`. */
static void add_standing(const Summing *summing, Phase *phase, Standing *said)
{
    const Chronicle *chronicle = summing->chronicle;
    const Standing *now = &chronicle->facts.at[phase->end - 1]->standing;
    bool by_points = !chronicle->guide->harm;
    const int *counts = by_points ? now->points : now->units, *before = by_points ? said->points : said->units;
    int change = by_points ? abs(counts[0] - before[0]) + abs(counts[1] - before[1])
                           : (before[0] + before[1] - counts[0] - counts[1]) / 3;
    if (change <= 0 || chronicle->at_sea)
        return;
    *said = *now;
    vector_add(
        summing->arena, &phase->beats,
        beat_of(summing, BEAT_STANDING,
                plot_sum(summing->arena, chronicle, by_points ? FACT_POINTS : FACT_STANDING, phase->end, counts)));
}

static Fact *closing_sum(const Summing *summing, FactKind kind, int first, int second)
{
    return plot_sum(summing->arena, summing->chronicle, kind, summing->chronicle->facts.count, (int[]){first, second});
}

/* The unit that put out the most, if one stands out. */
static const Fact *most_kills(const Summing *summing)
{
    int kills[MOST_HEADS] = {0}, most = 0;
    const Actor *best = NULL;
    for (int i = 0; i < summing->chronicle->facts.count; i++) {
        const Fact *end = summing->chronicle->facts.at[i], *blow = end->cause;
        if (end->kind != FACT_END || !blow || !fact_is_blow(blow) || !actors_match(blow->whom, end->who))
            continue;
        int count = ++kills[blow->who->piece];
        best = count > most ? blow->who : count == most ? NULL : best;
        most = greater(most, count);
    }
    if (!best || most < FEWEST_KILLS - summing->chronicle->at_sea)
        return NULL;
    Fact *sum = closing_sum(summing, FACT_KILLS, 0, 0);
    sum->who = best;
    sum->side = best->side;
    sum->amount = most;
    return sum;
}

static const Fact *most_captures(const Summing *summing)
{
    Fact *sum = closing_sum(summing, FACT_CAPTURES, 0, 0);
    EACH (const Prize, prize, summing->chronicle->prizes) {
        const Fact *last = NULL;
        int count = 0;
        for (int i = 0; i < summing->chronicle->facts.count; i++) {
            const Fact *fact = summing->chronicle->facts.at[i];
            if (fact->kind == FACT_CAPTURE && fact->spot == prize->spot && fact->wrested) {
                last = fact;
                count++;
            }
        }
        if (last && count > sum->amount) {
            sum->amount = count;
            sum->spot = last->spot;
            sum->place = last->place;
        }
    }
    return sum->amount >= FEWEST_CAPTURES ? sum : NULL;
}

static const Fact *victories(const Summing *summing)
{
    Fact *sum = closing_sum(summing, FACT_VICTORIES, 0, 0);
    for (int i = 0; i < summing->chronicle->facts.count; i++) {
        const Engagement *battle = summing->chronicle->facts.at[i]->battle;
        sum->amount += battle && battle->last;
        if (battle && battle->last && battle->winner != NO_SIDE)
            sum->counts[battle->winner]++;
    }
    return sum->amount > 1 ? sum : NULL;
}

/* All the turns lost to the commonest hindrance that belongs to no one place. */
static Facts worst_delay(const Summing *summing)
{
    Facts worst = {0};
    for (const Deed *deed = summing->chronicle->guide->deeds; deed && deed->words; deed++) {
        Facts delays = {0};
        bool placed = strstr(deed->words, "{where}") || strstr(deed->words, "{river}");
        for (int i = 0; deed->kind == DEED_DELAY && !placed && i < summing->chronicle->facts.count; i++)
            if (summing->chronicle->facts.at[i]->deed == deed)
                vector_add(summing->arena, &delays, summing->chronicle->facts.at[i]);
        worst = delays.count >= greater(worst.count + 1, FEWEST_DELAYS) ? delays : worst;
    }
    return worst;
}

static const Fact *clincher(const Chronicle *chronicle, const Plot *plot)
{
    const Fact *last = NULL;
    if (chronicle->prizes.count != 1 || !chronicle->close.verdict || !strstr(chronicle->close.verdict, "{prizes}"))
        return NULL;
    for (int i = 0; i < chronicle->facts.count; i++)
        last = chronicle->facts.at[i]->kind == FACT_CAPTURE ? chronicle->facts.at[i] : last;
    return last && last->order < plot->phases.at[plot->phases.count - 1].begin && last->turn < chronicle->last_turn
               ? last
               : NULL;
}

void plot_sum_up(Arena *arena, const Chronicle *chronicle, Account account, Plot *plot)
{
    Summing summing = {arena, chronicle, arena_alloc(arena, (size_t)chronicle->facts.count + 1), plot->phases.at};
    EACH (const Phase, phase, plot->phases)
        EACH (const Beat, beat, phase->beats)
            for (int i = 0; i < beat->facts.count; i++)
                summing.told[beat->facts.at[i]->order] = true;
    bool battle = chronicle->has_board && !chronicle_is_campaign(chronicle), shot = chronicle->resumed;
    Standing said = chronicle->outset.standing;
    EACH (Phase, phase, plot->phases) {
        for (int side = 0; battle && phase == plot->phases.at && side < SIDES; side++)
            add_advance(&summing, phase, side);
        if (battle && account == ACCOUNT_STORY) {
            add_exchanges(&summing, phase, &shot);
            add_trend(&summing, phase);
            if (phase->part != PART_LAST)
                add_toll(&summing, phase);
        }
        if (phase->part != PART_LAST && !phase->battle && phase->beats.count > 0)
            add_standing(&summing, phase, &said);
    }
    plot->clincher = clincher(chronicle, plot);
    plot->kills = most_kills(&summing);
    plot->captures = most_captures(&summing);
    plot->victories = victories(&summing);
    plot->delays = worst_delay(&summing);
}
