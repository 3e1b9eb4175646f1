#include "http/workers.h"

#include "base/complain.h"
#include "http/thread.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    NICENESS = 10
};

static void dequeue(struct workers *workers, struct job *job) {
    TAILQ_REMOVE(&workers->queue, job, siblings);
    job->queued = false;
    atomic_fetch_sub(&workers->metrics->queued_jobs, 1);
}

/* Null when it is time to stop. */
static struct job *wait_for_job(struct workers *workers) {
    pthread_mutex_lock(&workers->lock);
    while (TAILQ_EMPTY(&workers->queue) && !workers->stopping) {
        pthread_cond_wait(&workers->has_work, &workers->lock);
    }
    struct job *job = TAILQ_FIRST(&workers->queue);
    if (job != NULL) {
        dequeue(workers, job);
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *work(void *argument) {
    struct workers *workers = argument;
    /* So that an I/O thread on the same CPU gets it at once. Linux sets this thread by thread. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + NICENESS);
    for (struct job *job; (job = wait_for_job(workers)) != NULL;) {
        atomic_fetch_add(&workers->metrics->running_jobs, 1);
        job->reply =
            dispatch(job->service, job->request, (struct allowance){FULL_STEPS, &job->cancelled});
        atomic_fetch_sub(&workers->metrics->running_jobs, 1);
        job->done(job);
    }
    return NULL;
}

bool workers_start(struct workers *workers, size_t count, size_t capacity,
                   struct metrics *metrics) {
    *workers = (struct workers){
        .metrics = metrics,
        .capacity = capacity,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .has_work = PTHREAD_COND_INITIALIZER,
        .queue = TAILQ_HEAD_INITIALIZER(workers->queue),
        .threads = calloc(count, sizeof *workers->threads),
    };
    if (workers->threads == NULL) {
        return complain("out of memory");
    }
    while (workers->thread_count < count &&
           thread_start(&workers->threads[workers->thread_count], "keima-worker", work, workers)) {
        workers->thread_count++;
    }
    return workers->thread_count == count;
}

void workers_stop(struct workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->has_work);
    pthread_mutex_unlock(&workers->lock);
    for (size_t i = 0; i < workers->thread_count; i++) {
        pthread_join(workers->threads[i], NULL);
    }
    free(workers->threads);
}

bool workers_submit(struct workers *workers, struct job *job) {
    pthread_mutex_lock(&workers->lock);
    const bool has_room = atomic_load(&workers->metrics->queued_jobs) < workers->capacity;
    if (has_room) {
        TAILQ_INSERT_TAIL(&workers->queue, job, siblings);
        job->queued = true;
        atomic_fetch_add(&workers->metrics->queued_jobs, 1);
        pthread_cond_signal(&workers->has_work);
    }
    pthread_mutex_unlock(&workers->lock);
    return has_room;
}

bool workers_withdraw(struct workers *workers, struct job *job) {
    pthread_mutex_lock(&workers->lock);
    const bool was_queued = job->queued;
    if (was_queued) {
        dequeue(workers, job);
    }
    pthread_mutex_unlock(&workers->lock);
    return was_queued;
}
