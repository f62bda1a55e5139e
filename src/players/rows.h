/* A search's trials, on every core, and the tree that grows from them. A *row* is one trial of each order that is still
 * in the running, all with one seed. Rows are played in batches, and the tree changes only between those. */
#pragma once

#include "platform/crew.h"
#include "players/trials.h"

#include <stdatomic.h>

enum { MOST_RUNNERS = 96, BATCH_TRIALS = 2 * MOST_RUNNERS };

typedef struct {
    int first, rows;
    LIST(Order, MOST_RUNNERS) orders;
    double deadline; /* by clock_seconds, after which no trial is begun but for those of row 0; 0 for none */
} Batch;

typedef struct {
    TrialGame game;
    bool made, probed;
    Probe probe;
    double probe_worth;
} RowTrial;

typedef struct {
    Arena arena;
    Trials trials;
    Tree tree;
    uint64_t seed;
    int threads;
    State **scratch; /* for each thread */
    Batch batch;
    RowTrial *made;
    atomic_int taken;
    /* Where there is a crew, each member has a tree of its own, and is sent what it has yet to `hear` of the `news`. */
    Crew *crew;
    Parcel news;
    size_t *heard;
} Rows;

/* The play must outlast it. */
Rows *rows_new(const Play *play, uint64_t seed, int threads);
void rows_free(Rows *rows);
/* Gives its trials, row after row. They last until the next batch. */
const RowTrial *rows_play(Rows *rows, const Batch *batch);
/* One that the clock cut short is left out of the tree, since its trials could not be compared. */
bool row_is_whole(const RowTrial *row, int orders);

static inline double worth_to(int side, double worth)
{
    return side == 0 ? worth : 1 - worth;
}
