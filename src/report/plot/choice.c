/* Which beats mattered: the turning point, and the weightiest of the rest, spread over the whole game. */
#include "report/plot/plot.h"

#include <string.h>

/* A story would rather be short than tell anything lighter than the first. The second is as grave as a general's fall.
 */
enum { STORY_WEIGHT = 3, GRAVE = 15 };

/* What a fact did for the first side. Where objectives decided the game, nothing else counts. */
static int swing_of(const Chronicle *chronicle, const Fact *fact, bool by_prizes)
{
    int sign = fact->side == 0 ? 1 : -1;
    if (by_prizes)
        return fact->kind == FACT_CAPTURE ? sign * (1 + fact->wrested) : 0;
    if (fact->kind == FACT_BATTLE)
        return !fact->battle->last || fact->battle->winner == NO_SIDE ? 0 : fact->battle->winner == 0 ? 1 : -1;
    if (chronicle_is_campaign(chronicle))
        return 0;
    if (fact->kind == FACT_ARRIVAL && fact->again)
        return sign;
    return fact->kind == FACT_END || (fact->kind == FACT_NEWS && fact->deed->weight >= GRAVE) ? -sign : 0;
}

static int lead_after(const Chronicle *chronicle, const Beat *beat, int lead, bool by_prizes)
{
    if (!chronicle->has_board)
        return beat_last(beat)->standing.points[0] - beat_last(beat)->standing.points[1];
    for (int i = 0; i < beat->facts.count; i++)
        lead += swing_of(chronicle, beat->facts.at[i], by_prizes);
    return lead;
}

/* The beat that put the winner ahead for good, in a game in which the loser had been ahead. */
static Beat *turning_point(Beats beats, const Chronicle *chronicle)
{
    const Close *close = &chronicle->close;
    if (close->outcome.winner == NO_SIDE || close->outcome.conceded || chronicle->resumed)
        return NULL;
    bool by_prizes = close->verdict && strstr(close->verdict, "{prizes}"), behind = false;
    int sign = close->outcome.winner == 0 ? 1 : -1, lead = 0;
    EACH (const Prize, prize, chronicle->outset.prizes)
        lead += !by_prizes || prize->holder == NO_SIDE ? 0 : prize->holder == 0 ? 1 : -1;
    Beat *turning = NULL;
    EACH (Beat, beat, beats) {
        bool ahead = lead * sign > 0;
        behind |= lead * sign < 0;
        lead = lead_after(chronicle, beat, lead, by_prizes);
        turning = lead * sign <= 0 ? NULL : ahead ? turning : behind ? beat : NULL;
    }
    return turning;
}

/* A loss is the end only if the game stopped at it, and was not decided by objectives. */
static Milestone milestone_of(const Beat *beat, const Chronicle *chronicle)
{
    const Fact *first = beat_first(beat), *loss = beat_find(beat, FACT_END, NULL);
    const char *verdict = chronicle->close.verdict;
    if (loss && loss->step == chronicle->last && verdict && !strstr(verdict, "{prizes}") &&
        loss->side != chronicle->close.outcome.winner)
        return MOMENT_END;
    bool struck_down = loss && loss == beat_last(beat) && actors_match(loss->who, first->whom);
    return beat->first && struck_down && !chronicle->resumed ? MOMENT_FIRST_LOSS : MOMENT_NONE;
}

static bool are_near(const Beat *a, const Beat *b, int facts)
{
    return abs(beat_first(a)->order - beat_first(b)->order) * 12 < facts;
}

/* How much less a beat is worth once another has been chosen. */
static int dulling(const Beat *chosen, const Beat *other, int facts)
{
    const Fact *a = beat_first(chosen), *b = beat_first(other);
    if (b->cause == a && other->weight > LEAST_WEIGHT)
        return -2;
    if (chosen->kind != other->kind)
        return 0;
    bool same_place = a->place && b->place && strcmp(a->place->name, b->place->name) == 0;
    if (chosen->kind == BEAT_CLASH)
        return are_near(chosen, other, facts) + 2 * actors_match(a->who, b->who) +
               3 * (actors_match(a->whom, b->whom) && !beat_find(other, FACT_END, NULL)) +
               (a->side == b->side && a->kind == b->kind);
    if (chosen->kind == BEAT_BATTLE || chosen->kind == BEAT_CAPTURE)
        return 3 * same_place;
    if (chosen->kind == BEAT_NEWS && (a->deed->weight >= GRAVE - 3 || !a->who))
        return a->deed == b->deed;
    if (chosen->kind == BEAT_MARCH && !a->passage.river && !(a->place && a->place->crossing))
        return 2;
    return 1 + 2 * (a->deed && a->deed == b->deed && a->side == b->side) +
           (chosen->kind == BEAT_SEQUEL ? 6 : 3) * same_place;
}

/* The beat that begins with what this one came of, or null. */
static Beat *cause_of(Beats beats, const Beat *beat)
{
    const Fact *cause = beat_first(beat)->cause;
    for (int i = (int)(beat - beats.at) - 1; cause && i >= 0 && beat_first(&beats.at[i])->order >= cause->order; i--)
        if (beat_first(&beats.at[i]) == cause)
            return &beats.at[i];
    return NULL;
}

/* What it came of is told with it. Returns how many beats that makes. */
static int tell(Beats beats, Beat *beat, int facts)
{
    int count = 0;
    for (; beat && !beat->told; beat = cause_of(beats, beat), count++) {
        beat->told = true;
        EACH (Beat, other, beats)
            other->dulled += other->told ? 0 : dulling(beat, other, facts);
    }
    return count;
}

static bool is_in_section(const Beat *beat)
{
    const Fact *fact = beat->kind == BEAT_SEQUEL ? beat_first(beat)->cause : beat_first(beat);
    return fact && fact->battle && fact->battle->sectioned;
}

static void choose_all(Beats beats)
{
    EACH (Beat, beat, beats)
        for (Beat *told = beat->weight >= LEAST_WEIGHT ? beat : NULL; told && !told->told; told = cause_of(beats, told))
            told->told = true;
}

/* A unit is not said to come back, unless it has been said to go. */
static bool is_puzzling(Beats beats, const Beat *beat)
{
    if (beat->kind != BEAT_ARRIVAL || !beat_first(beat)->again)
        return false;
    for (const Beat *earlier = beats.at; earlier < beat; earlier++)
        if (earlier->told && beat_find(earlier, FACT_END, beat_first(beat)->who))
            return false;
    return true;
}

static int worth_of(const Beat *beat)
{
    return beat->weight - beat->dulled;
}

void beats_choose(Beats beats, const Chronicle *chronicle, Account account, int room)
{
    EACH (Beat, beat, beats)
        beat->told = is_in_section(beat);
    if (account == ACCOUNT_TURNS) {
        choose_all(beats);
        return;
    }
    EACH (Beat, beat, beats)
        beat->moment = milestone_of(beat, chronicle);
    Beat *turning = turning_point(beats, chronicle);
    if (turning) {
        turning->moment = beat_first(turning)->turn == chronicle->last_turn ? MOMENT_DECISIVE : MOMENT_TURNING;
        room -= tell(beats, turning, chronicle->facts.count);
    }
    /* A short stretch of play is told in full. */
    int least = beats.count <= room * 2 ? LEAST_WEIGHT : STORY_WEIGHT;
    while (room > 0) {
        Beat *best = NULL;
        EACH (Beat, beat, beats)
            if (!beat->told && beat->weight >= least && worth_of(beat) > (best ? worth_of(best) : -1) &&
                !is_puzzling(beats, beat))
                best = beat;
        if (!best)
            return;
        room -= tell(beats, best, chronicle->facts.count);
    }
}
