/* Evening a game up. The terms are the rungs of a ladder, from those that most favour one side to those that most
 * favour the other: each adds a third of a unit or takes one away, and every few change the length of the battle. The
 * lab strides along it until the other side wins, and then closes in. */
#include "tonight/evening.h"

#include <math.h>

enum {
    REACH = 45, /* rungs to each side of the first guess */
    RUNGS = 2 * REACH + 1,
    ROUND = 40,
    ENOUGH = 480,     /* games to settle on a rung by */
    MOST_REDICED = 3, /* times that the armies are set out afresh, where no rung will do */
};

static const double near_enough = 0.065;

typedef struct {
    Evening *evening;
    SimPlan plan;
    Terms terms[RUNGS];
    Evenness found[RUNGS];
    int lowest, highest; /* the ends of the ladder */
    int played, budget;
} Ladder;

/* One rung in favour of a side. False if there is none. */
static bool climb(const Evening *evening, const Terms *start, int favoured, int step, Terms *terms)
{
    bool fixed_units = is_kept(evening, PART_FORCES), fixed_arrivals = is_kept(evening, PART_ARRIVALS);
    int other = other_side(favoured);
    Terms before = *terms;
    bool can_add = terms->late[favoured] > start->late[favoured] ||
                   (!fixed_units && terms->units[favoured] < forces_most(evening, favoured));
    bool can_cut = fixed_units ? !fixed_arrivals && terms->late[other] < THIRDS * (terms->units[other] / 2)
                               : terms->units[other] > FEWEST_LEFT;
    bool midway = !fixed_units && terms->late[other] > start->late[other];
    bool adds = can_add && !midway &&
                (terms->late[favoured] > start->late[favoured] || !can_cut ||
                 terms->units[favoured] - start->units[favoured] < start->units[other] - terms->units[other]);
    if (adds && terms->late[favoured] > start->late[favoured]) {
        terms->late[favoured]--;
    } else if (adds) {
        terms->units[favoured]++;
        terms->late[favoured] += fixed_arrivals ? 0 : THIRDS - 1;
    } else if (can_cut && (fixed_units || (!fixed_arrivals && terms->late[other] < THIRDS - 1))) {
        terms->late[other]++;
    } else if (can_cut) {
        terms->units[other]--;
        terms->late[other] = start->late[other];
    }
    /* Time is on the attacker's side only where he has something to take. */
    bool stuck = memcmp(&before, terms, sizeof before) == 0;
    if (evening->mission->holds && (stuck || step % 4 == 0))
        terms->turns = clamp(terms->turns + (favoured == evening->recipe.attacker ? 1 : -1) * (1 + start->turns / 20),
                             lesser(greater(start->turns * 2 / 3, 6), start->turns), start->turns * 3 / 2);
    return memcmp(&before, terms, sizeof before) != 0;
}

/* Higher rungs favour the first side. */
static void build(Ladder *ladder, const Terms *start)
{
    memset(ladder->found, 0, sizeof ladder->found);
    ladder->terms[REACH] = *start;
    for (int side = 0; side < SIDES; side++) {
        Terms terms = *start;
        int step = 0;
        while (step < REACH && climb(ladder->evening, start, side, step + 1, &terms))
            ladder->terms[REACH + (side ? -++step : ++step)] = terms;
        *(side ? &ladder->lowest : &ladder->highest) = REACH + (side ? -step : step);
    }
}

/* How far the first side's share of the decided games is above a half. */
static double lead_of(const Evenness *found)
{
    int decided = found->wins[0] + found->wins[1];
    return decided ? (double)found->wins[0] / decided - 0.5 : 0.5;
}

static double doubt_of(const Evenness *found)
{
    return 0.5 / sqrt(greater(found->wins[0] + found->wins[1], 1));
}

static bool is_stopped(const Ladder *ladder)
{
    return ladder->played >= ladder->budget || (ladder->plan.stop && *ladder->plan.stop);
}

/* Plays until it is plain that the rung will not do or, with `in_full`, whatever it shows. */
static bool try_rung(Ladder *ladder, int rung, bool in_full, Error *error)
{
    Evenness *found = &ladder->found[rung];
    Arena arena = {0};
    Scenario scenario;
    bool loaded = text_load(text_of_evening(&arena, ladder->evening, &ladder->terms[rung]), &scenario, error);
    arena_free(&arena);
    if (!loaded)
        return false;
    while (found->games < ENOUGH && !is_stopped(ladder) &&
           (in_full || found->games == 0 || fabs(lead_of(found)) < near_enough + 1.3 * doubt_of(found) - 0.02)) {
        SimPlan round = {&scenario,
                         *BOTH_PLAYERS(PLAYER_DRILL),
                         lesser(ROUND, ladder->budget - ladder->played),
                         ladder->evening->wishes.seed,
                         ladder->plan.threads,
                         .first = ladder->played};
        Totals totals = sim_run(&round);
        found->games += (int)totals.games;
        found->wins[0] += (int)totals.wins[0];
        found->wins[1] += (int)totals.wins[1];
        ladder->played += (int)totals.games;
        if (ladder->plan.progress)
            ladder->plan.progress(ladder->plan.context, ladder->played, ladder->budget);
    }
    scenario_free(&scenario);
    return true;
}

static bool will_do(const Evenness *found)
{
    return found->games >= ENOUGH && fabs(lead_of(found)) <= near_enough;
}

/* The next rung to try after one that would not do, or -1. A unit is worth some 18% of the games. */
static int next_rung(const Ladder *ladder, int rung)
{
    int way = lead_of(&ladder->found[rung]) > 0 ? -1 : 1, end = way < 0 ? ladder->lowest : ladder->highest;
    int stride = 1 + (int)(fabs(lead_of(&ladder->found[rung])) * fabs(lead_of(&ladder->found[rung])) * 20 +
                           fabs(lead_of(&ladder->found[rung])) * 6);
    int free = 0;
    while (rung + way * free != end && ladder->found[rung + way * (free + 1)].games == 0)
        free++;
    if (free == 0)
        return -1;
    bool bracketed = rung + way * free != end;
    return rung + way * lesser(stride, bracketed ? (free + 1) / 2 : free);
}

/* A figure that rests on few games may be further out than it looks. */
static double risk_of(const Evenness *found)
{
    return found->games ? fabs(lead_of(found)) + doubt_of(found) : 2;
}

static void settle_on(Ladder *ladder, int rung)
{
    Evening *evening = ladder->evening;
    evening->terms = ladder->terms[rung];
    evening->evenness = ladder->found[rung];
}

bool levelling_run(Evening *evening, const SimPlan *plan, Error *error)
{
    Ladder *ladder = arena_alloc(evening->arena, sizeof *ladder);
    int usual = 2 * (int)sim_usual_games(&(SimPlan){&evening->pattern, *BOTH_PLAYERS(PLAYER_DRILL)});
    *ladder = (Ladder){evening, *plan, .budget = plan->games ? (int)plan->games : usual};
    Terms start = evening->terms;
    int *seed = &evening->recipe.seeds[PART_ARRIVALS], best_seed = *seed, rung = REACH;
    for (int rediced = 0; rediced <= MOST_REDICED && !will_do(&evening->evenness) && !is_stopped(ladder); rediced++) {
        build(ladder, &start);
        for (int next = rung; next >= 0 && !will_do(&evening->evenness) && !is_stopped(ladder);
             next = next_rung(ladder, next)) {
            if (!try_rung(ladder, next, false, error))
                return false;
            if (risk_of(&ladder->found[next]) < risk_of(&evening->evenness) || will_do(&ladder->found[next])) {
                settle_on(ladder, rung = next);
                best_seed = *seed;
            }
        }
        if (is_kept(evening, PART_ARRIVALS))
            break;
        *seed = seed_from((uint64_t)*seed, 1);
    }
    /* The figure that the player is given should rest on more than a glance. */
    *seed = best_seed;
    ladder->found[rung] = evening->evenness;
    ladder->budget = greater(ladder->budget, ladder->played + (plan->games ? 0 : ENOUGH / 2 - evening->evenness.games));
    if (!try_rung(ladder, rung, true, error))
        return false;
    settle_on(ladder, rung);
    evening->evenness.trials = ladder->played;
    return true;
}
