/* The plainest job: what `sandtable sim` does. */
#include "api/answer.h"
#include "api/jobs/job.h"

static void run(Job *job)
{
    Tally tally = {0};
    for (SimPlan round; sim_next_round(&job->plan, tally.games, &round);) {
        Tally more = sim_run(&round);
        sim_add(&tally, &more);
        if (tally.games)
            job_publish(job, tally.games, job->plan.games, answer_sim(&job->scenario, &job->plan, &tally));
    }
}

const JobKind sim_job = {"sim", .run = run};
