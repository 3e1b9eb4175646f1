/* Threads for the requests that are not quick, in two lanes: a feedback queue of two levels.
 *
 * Nobody knows what a job costs until it has run. While a worker is free, it takes the job. Once
 * all are busy, a job first gets a time slice on a thread of the express lane, which is enough for
 * a cheap one. Only a job that outlasts its slice queues behind the long ones, and starts again. */
#ifndef WORKERS_H
#define WORKERS_H

#include "telemetry/metrics.h"

#include <pthread.h>
#include <sys/queue.h>
#include <time.h>

#define MILLISECOND UINT64_C(1000000)
#define SECOND (1000 * MILLISECOND)

/* In nanoseconds. */
static inline uint64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec;
}

static inline uint64_t clock_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

/* Starts a thread with a stack of known size. Complains on failure. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument);

struct job {
    /* False if the job needs more than a slice, and must be run again. */
    bool (*run)(struct job *job, bool is_slice);
    /* Called when it has run, or has found no room to wait in after its slice. */
    void (*done)(struct job *job);
    atomic_bool cancelled;
    uint64_t slice_ends;       /* on its thread's CPU clock; 0 outside a slice */
    struct job_lane *waits_in; /* null unless it is queued */
    TAILQ_ENTRY(job) siblings; /* in the queue; free for the owner's use once it is done */
};

TAILQ_HEAD(jobs, job);

struct job_lane {
    struct workers *workers;
    pthread_cond_t has_work;
    struct jobs queue;
    size_t queued, running;
    bool takes_newest; /* as its last job, and not the oldest */
    pthread_t *threads;
    size_t thread_count;
};

struct workers {
    struct metrics *metrics;
    size_t capacity; /* of each queue */
    pthread_mutex_t lock;
    struct job_lane express, full;
    bool stopping;
};

/* Starts that many threads in each lane. Call workers_stop() even if this fails, and only when no
 * job is left. */
bool workers_start(struct workers *workers, size_t count, size_t capacity, struct metrics *metrics);
void workers_stop(struct workers *workers);

/* False if the queue is full. */
bool workers_submit(struct workers *workers, struct job *job);

/* For run() to ask now and then about its job: whether that is cancelled, or its slice is over. */
bool job_must_stop(void *user);

/* Interrupts a job that is running. True if it was only waiting: it is then taken back, and its
 * done() is not called. */
bool workers_cancel(struct workers *workers, struct job *job);

#endif
