/* Threads for the requests that are not quick, behind a bounded queue. */
#ifndef WORKERS_H
#define WORKERS_H

#include "dispatch/dispatch.h"

#include <pthread.h>
#include <sys/queue.h>

struct job {
    const struct service *service;
    const struct request *request;
    struct reply reply;
    void (*done)(struct job *job); /* called by the worker, which then leaves the job alone */
    atomic_bool cancelled;
    bool queued;
    TAILQ_ENTRY(job) siblings; /* in the queue; free for the owner's use once it is done */
};

TAILQ_HEAD(jobs, job);

struct workers {
    struct metrics *metrics; /* holds the queue's length */
    size_t capacity;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    struct jobs queue;
    bool stopping;
    pthread_t *threads;
    size_t thread_count;
};

/* Call workers_stop() even if this fails, and only when no job is left. */
bool workers_start(struct workers *workers, size_t count, size_t capacity, struct metrics *metrics);
void workers_stop(struct workers *workers);

/* False if the queue is full. */
bool workers_submit(struct workers *workers, struct job *job);

/* Takes a job back; false if a worker has begun it. */
bool workers_withdraw(struct workers *workers, struct job *job);

#endif
