#include "players/search.h"

int search_rank(const RuleSet *rules, const Settings *settings, const State *state, Effort effort, Random *random,
                Candidate *best, int most)
{
    (void)effort, (void)most;
    *best = (Candidate){rules->drill(settings, state, random, NULL)};
    return 1;
}
