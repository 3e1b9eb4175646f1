/* Threads for the requests that are not quick, in two lanes.
 *
 * Nobody knows what a job costs until it has run. While a worker is free, it takes the job. Once
 * all are busy, a job first gets a short trial on a thread of the other lane, which is enough for
 * a cheap one. Only a job that fails its trial queues behind the long ones. */
#ifndef WORKERS_H
#define WORKERS_H

#include "telemetry/metrics.h"

#include <pthread.h>
#include <sys/queue.h>

struct job {
    /* False if the job needs more than a trial, and must be run again. */
    bool (*run)(struct job *job, bool is_trial);
    /* Called when it has run, or has found no room to wait in after its trial. */
    void (*done)(struct job *job);
    atomic_bool cancelled;
    uint64_t trial_ends;       /* on its thread's CPU clock; 0 outside a trial */
    struct lane *waits_in;     /* null unless it is queued */
    TAILQ_ENTRY(job) siblings; /* in the queue; free for the owner's use once it is done */
};

TAILQ_HEAD(jobs, job);

struct lane {
    struct workers *workers;
    pthread_cond_t has_work;
    struct jobs queue;
    size_t queued, running;
    pthread_t *threads;
    size_t thread_count;
};

struct workers {
    struct metrics *metrics;
    size_t capacity; /* of each queue */
    pthread_mutex_t lock;
    struct lane trial, full;
    bool newest_is_next; /* for a trial */
    bool stopping;
};

/* Starts that many threads in each lane. Call workers_stop() even if this fails, and only when no
 * job is left. */
bool workers_start(struct workers *workers, size_t count, size_t capacity, struct metrics *metrics);
void workers_stop(struct workers *workers);

/* False if the queue is full. */
bool workers_submit(struct workers *workers, struct job *job);

/* For run() to ask now and then about its job: whether that is cancelled, or its trial is over. */
bool job_must_stop(void *user);

/* Interrupts a job that is running. True if it was only waiting: it is then taken back, and its
 * done() is not called. */
bool workers_cancel(struct workers *workers, struct job *job);

#endif
