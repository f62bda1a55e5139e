/* The plainest job: what `sandtable sim` does. */
#include "api/jobs/job.h"

static void run(Job *job)
{
    Totals totals = {0};
    for (SimPlan round; sim_next_round(&job->plan, totals.games, &round);) {
        Totals more = sim_run(&round);
        sim_add(&totals, &more);
        if (totals.games)
            job_publish(job, totals.games, job->plan.games, sim_json(&job->scenario, &job->plan, &totals));
    }
}

const JobKind sim_job = {"sim", .run = run};
