/* Gathering facts into beats, and weighing them. A weight of 10 is that of a unit's loss. */
#include "report/plot/plot.h"

#include <string.h>

enum {
    WEIGHT_OF_BATTLE = 13,
    WEIGHT_OF_CAPTURE = 8,
    WEIGHT_OF_CARD = 12,
    WEIGHT_OF_CROSSING = 11,
    WEIGHT_OF_LANDMARK = 5,
    FOR_A_FIRST = 6,
};

typedef struct {
    Arena *arena;
    const Chronicle *chronicle;
    Beats beats;
    bool *taken; /* by fact */
} Finding;

const Fact *beat_find(const Beat *beat, FactKind kind, const Actor *who)
{
    for (int i = 0; i < beat->facts.count; i++)
        if (beat->facts.at[i]->kind == kind && (!who || actors_match(beat->facts.at[i]->who, who)))
            return beat->facts.at[i];
    return NULL;
}

static const Fact *fact_at(const Finding *finding, int order)
{
    return order >= 0 && order < finding->chronicle->facts.count ? finding->chronicle->facts.at[order] : NULL;
}

static void take(Finding *finding, Beat *beat, const Fact *fact)
{
    vector_add(finding->arena, &beat->facts, fact);
    finding->taken[fact->order] = true;
}

static bool same_text(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

/* The heaviest blow that a unit had had since it came on, from any but the one that finished it. */
static const Fact *softening_of(const Finding *finding, const Fact *from, const Actor *victim, const Actor *victor)
{
    const Fact *heaviest = NULL;
    for (const Fact *fact = from; (fact = fact_at(finding, fact->order - 1));) {
        if (fact->kind == FACT_ARRIVAL && actors_match(fact->who, victim))
            break;
        if (fact_is_blow(fact) && actors_match(fact->whom, victim) && !actors_match(fact->who, victor) &&
            fact->amount > (heaviest ? heaviest->amount : 0))
            heaviest = fact;
    }
    return heaviest;
}

static bool is_trifle(const Fact *fact)
{
    return fact->kind == FACT_NEWS && fact->deed->weight < LEAST_WEIGHT && fact->cause;
}

static void gather_clash(Finding *finding, Beat *beat, const Fact *blow)
{
    const Fact *next = fact_at(finding, blow->order + 1);
    beat->fruitless = !next || next->step != blow->step;
    beat->weight = blow->deed->weight + (blow->place && blow->place->at);
    for (; next && next->cause == blow; next = fact_at(finding, next->order + 1)) {
        if (is_trifle(next))
            continue;
        if (next->kind != FACT_HARM && next->kind != FACT_UPSHOT && next->kind != FACT_END)
            break;
        take(finding, beat, next);
        beat->weight +=
            next->kind == FACT_HARM ? actors_match(next->who, blow->whom) + (next->amount > 3) : next->deed->weight;
    }
    if (beat->facts.count == 1)
        beat->weight = blow->kind == FACT_SHOT ? 0 : LEAST_WEIGHT;
    if (beat_find(beat, FACT_END, blow->whom))
        beat->earlier = softening_of(finding, blow, blow->whom, blow->who);
}

static bool go_together(const Fact *a, const Fact *b)
{
    return b && a->kind == b->kind && a->step == b->step && a->side == b->side && a->deed == b->deed &&
           a->cause == b->cause && (a->kind == FACT_ARRIVAL ? a->again == b->again : a->spot == b->spot);
}

/* Whether its side is the first to come to that river or landmark. */
static bool is_first_there(const Finding *finding, const Fact *move)
{
    for (const Fact *fact = move; (fact = fact_at(finding, fact->order - 1));)
        if (fact->kind == FACT_MOVE && fact->side == move->side &&
            (move->passage.river ? same_text(fact->passage.river, move->passage.river)
                                 : fact->place && fact->place->at && same_text(fact->place->name, move->place->name)))
            return false;
    return true;
}

/* A capture, an attack or news at the place that it led to makes the move itself not worth telling. */
static bool is_eclipsed(const Finding *finding, const Fact *move)
{
    for (const Fact *next = move; (next = fact_at(finding, next->order + 1)) && next->turn == move->turn;) {
        bool told_there = next->kind == FACT_BATTLE ||
                          (next->step == move->step && (next->kind == FACT_CAPTURE || next->kind == FACT_NEWS));
        if (told_there && next->side == move->side && next->place && move->place &&
            same_text(next->place->where, move->place->where))
            return true;
    }
    return false;
}

static int weight_of_march(const Finding *finding, const Fact *move)
{
    const Chronicle *chronicle = finding->chronicle;
    bool campaign = chronicle_is_campaign(chronicle), landmark = move->place && move->place->at && !move->again;
    int lone = move->who->named == NAMED_PERSON ? 3 : move->who->named == NAMED_SIZE ? -9 : 0;
    if (move->passage.river)
        return is_first_there(finding, move) ? WEIGHT_OF_CROSSING + lone : LEAST_WEIGHT + (lone >= 0) * 2;
    if (is_eclipsed(finding, move) || (move->cause && move->cause->kind != FACT_CARD) || chronicle->at_sea)
        return 0;
    const int *units = move->standing.units, *at_first = chronicle->outset.standing.units;
    if (!campaign && landmark && !move->place->crossing && units[0] + units[1] < at_first[0] + at_first[1])
        return is_first_there(finding, move) ? LEAST_WEIGHT : 0;
    /* On a campaign's map, to come to a bridge is not yet to cross it. */
    if (landmark && !(campaign && move->place->crossing) && is_first_there(finding, move))
        return move->place->crossing ? WEIGHT_OF_CROSSING
                                     : greater(WEIGHT_OF_LANDMARK + lone - (campaign ? 0 : 2), LEAST_WEIGHT);
    return !campaign || (lone < 0 && !landmark) ? 0 : landmark && lone > 0 ? WEIGHT_OF_LANDMARK : LEAST_WEIGHT;
}

/* It goes on until the piece moves, or has to fight. */
static void gather_delay(Finding *finding, Beat *beat, const Fact *delay)
{
    for (const Fact *next = delay; (next = fact_at(finding, next->order + 1)) && next->kind != FACT_BATTLE;) {
        if (!actors_match(next->who, delay->who))
            continue;
        if (next->kind != FACT_DELAY)
            break;
        if (next->deed == delay->deed &&
            (next->passage.river == delay->passage.river || same_text(next->passage.river, delay->passage.river)))
            take(finding, beat, next);
    }
    beat->weight = delay->deed->weight * beat->facts.count;
}

/* A retreat of several steps is told by its last. */
static void gather_sequel(Finding *finding, Beat *beat, const Fact *first)
{
    for (const Fact *next = first; (next = fact_at(finding, next->order + 1)) && next->kind == FACT_SEQUEL &&
                                   next->side == first->side && next->cause == first->cause;) {
        beat->facts.count -= next->deed == beat_last(beat)->deed;
        take(finding, beat, next);
    }
    for (int i = 0; i < beat->facts.count; i++) {
        const Fact *fact = beat->facts.at[i];
        bool aimless = strstr(fact->deed->words, "{to}") && !(fact->place && fact->place->at);
        beat->weight = greater(beat->weight, aimless ? LEAST_WEIGHT : fact->deed->weight);
    }
}

static int weight_of_card(const Finding *finding, Beat *beat, const Fact *card)
{
    for (const Fact *fact = card; !beat->earlier && (fact = fact_at(finding, fact->order - 1));)
        if (fact->kind == FACT_CARD && same_text(fact->card, card->card) && same_text(fact->text, card->text))
            beat->earlier = fact;
    return !beat->earlier ? WEIGHT_OF_CARD : *card->text ? WEIGHT_OF_CARD / 2 : 0;
}

static int weight_of_capture(const Finding *finding, const Fact *capture)
{
    for (const Fact *next = capture; (next = fact_at(finding, next->order + 1));)
        if (next->kind == FACT_CAPTURE && next->spot == capture->spot)
            return WEIGHT_OF_CAPTURE + (capture->wrested ? 0 : FOR_A_FIRST);
    return WEIGHT_OF_CAPTURE + 2 * FOR_A_FIRST;
}

/* What is nobody's doing is told once in a turn. Where there are no units to lose, an amount has weight. */
static int weight_of_news(const Finding *finding, const Fact *news)
{
    for (const Fact *fact = news;
         news->side == NO_SIDE && (fact = fact_at(finding, fact->order - 1)) && fact->turn == news->turn;)
        if (fact->deed == news->deed)
            return 0;
    bool counted = !finding->chronicle->guide->harm && strstr(news->deed->words, "{amount}");
    return news->deed->weight + (counted ? news->amount / 2 : 0);
}

static void gather_fate(Finding *finding, Beat *beat, const Fact *first)
{
    for (const Fact *next = first; (next = fact_at(finding, next->order + 1)) && next->step == first->step &&
                                   (next->kind == FACT_UPSHOT || next->kind == FACT_END) &&
                                   actors_match(next->who, first->who);)
        take(finding, beat, next);
    if (beat_last(beat)->kind == FACT_END && !first->cause)
        beat->earlier = softening_of(finding, first, first->who, NULL);
    beat->weight = first->cause && first->cause->kind == FACT_CARD ? LEAST_WEIGHT : 0;
    for (int i = 0; i < beat->facts.count; i++)
        beat->weight = greater(beat->weight, beat->facts.at[i]->deed ? beat->facts.at[i]->deed->weight : 0);
}

static Beat gather(Finding *finding, const Fact *fact)
{
    Beat beat = {0};
    take(finding, &beat, fact);
    switch (fact->kind) {
    case FACT_SHOT:
    case FACT_CHARGE:
        gather_clash(finding, &beat, fact);
        break;
    case FACT_MOVE:
    case FACT_ARRIVAL:
        while (go_together(fact, fact_at(finding, beat_last(&beat)->order + 1)))
            take(finding, &beat, fact_at(finding, beat_last(&beat)->order + 1));
        beat.kind = fact->kind == FACT_MOVE ? BEAT_MARCH : BEAT_ARRIVAL;
        beat.weight =
            fact->kind == FACT_MOVE ? weight_of_march(finding, fact) : fact->deed->weight + 2 * beat.facts.count;
        break;
    case FACT_DELAY:
        beat.kind = BEAT_DELAY;
        gather_delay(finding, &beat, fact);
        break;
    case FACT_SEQUEL:
        beat.kind = BEAT_SEQUEL;
        gather_sequel(finding, &beat, fact);
        break;
    case FACT_CARD:
        beat.kind = BEAT_CARD;
        beat.weight = weight_of_card(finding, &beat, fact);
        break;
    case FACT_CAPTURE:
        return (Beat){BEAT_CAPTURE, beat.facts, .weight = weight_of_capture(finding, fact)};
    case FACT_BATTLE:
        return (Beat){BEAT_BATTLE, beat.facts, .weight = WEIGHT_OF_BATTLE + (fact->place && fact->place->at ? 3 : 0)};
    case FACT_NEWS:
        return (Beat){BEAT_NEWS, beat.facts, .weight = weight_of_news(finding, fact)};
    default:
        beat.kind = BEAT_FATE;
        gather_fate(finding, &beat, fact);
    }
    return beat;
}

/* The first and last of a kind matter more than those between. */
static void weigh_ends(Beats beats)
{
    Beat *first_loss = NULL, *last_loss = NULL, *first_charge = NULL, *first_battle = NULL, *last_battle = NULL;
    EACH (Beat, beat, beats) {
        last_loss = beat_find(beat, FACT_END, NULL) ? beat : last_loss;
        last_battle = beat->kind == BEAT_BATTLE ? beat : last_battle;
        first_loss = first_loss ? first_loss : last_loss;
        first_battle = first_battle ? first_battle : last_battle;
        first_charge = !first_charge && beat_first(beat)->kind == FACT_CHARGE && !beat->fruitless ? beat : first_charge;
    }
    Beat *const marked[] = {first_loss, first_loss, last_loss, last_loss, first_charge, first_battle, last_battle};
    for (int i = 0; i < COUNT_OF(marked); i++)
        if (marked[i])
            marked[i]->weight += FOR_A_FIRST;
    if (first_loss)
        first_loss->first = true;
}

Beats beats_find(Arena *arena, const Chronicle *chronicle)
{
    Finding finding = {arena, chronicle, .taken = arena_alloc(arena, (size_t)chronicle->facts.count + 1)};
    for (int i = 0; i < chronicle->facts.count; i++) {
        if (finding.taken[i])
            continue;
        Beat beat = gather(&finding, chronicle->facts.at[i]);
        vector_add(arena, &finding.beats, beat);
    }
    weigh_ends(finding.beats);
    return finding.beats;
}
