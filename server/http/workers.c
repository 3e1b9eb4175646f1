/* The worker threads and their two queues, all under one lock. workers.h gives the method. */
#include "http/workers.h"

#include "base/text.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* On a shared CPU, an I/O thread goes before a slice, and a slice before a long job. */
    EXPRESS_NICENESS = 2,
    FULL_NICENESS = 10,
    SLICE_LENGTH = 15 * MILLISECOND, /* of CPU time: for 10 ms of work, and a margin */
    STACK_SIZE = 1 << 20
};

bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error == 0) {
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
        error = pthread_create(thread, &attributes, run, argument);
        pthread_attr_destroy(&attributes);
    }
    if (error != 0) {
        return complain("cannot start a thread: %s", strerror(error));
    }
    pthread_setname_np(*thread, name);
    return true;
}

/* Ends every change to the queues, so that the metrics follow them. */
static void publish_and_unlock(struct workers *workers) {
    atomic_store(&workers->metrics->queued_jobs, workers->full.queued);
    atomic_store(&workers->metrics->running_jobs, workers->full.running);
    pthread_mutex_unlock(&workers->lock);
}

/* False if the lane has no room. */
static bool enqueue(struct job_lane *lane, struct job *job) {
    const size_t idle_threads = lane->thread_count - lane->running;
    if (lane->queued >= lane->workers->capacity + idle_threads) {
        return false;
    }
    TAILQ_INSERT_TAIL(&lane->queue, job, siblings);
    job->waits_in = lane;
    lane->queued++;
    pthread_cond_signal(&lane->has_work);
    return true;
}

static void dequeue(struct job *job) {
    TAILQ_REMOVE(&job->waits_in->queue, job, siblings);
    job->waits_in->queued--;
    job->waits_in = NULL;
}

/* A worker's life: it runs the lane's jobs, until there are none and it is time to stop. */
static void *work(void *argument) {
    struct job_lane *lane = argument;
    struct workers *workers = lane->workers;
    const bool is_express = lane == &workers->express;
    /* Linux sets this thread by thread. */
    setpriority(PRIO_PROCESS, (id_t)gettid(),
                getpriority(PRIO_PROCESS, 0) + (is_express ? EXPRESS_NICENESS : FULL_NICENESS));
    for (;;) {
        pthread_mutex_lock(&workers->lock);
        while (lane->queued == 0 && !workers->stopping) {
            pthread_cond_wait(&lane->has_work, &workers->lock);
        }
        if (lane->queued == 0) {
            pthread_mutex_unlock(&workers->lock);
            return NULL;
        }
        /* Slices go to the newest and the oldest job by turns. A cheap request then does not wait
         * for the slices of a burst that came just before it, and nobody waits for ever. */
        lane->takes_newest = is_express && !lane->takes_newest;
        struct job *job =
            lane->takes_newest ? TAILQ_LAST(&lane->queue, jobs) : TAILQ_FIRST(&lane->queue);
        dequeue(job);
        lane->running++;
        publish_and_unlock(workers);

        job->slice_ends = is_express ? read_clock(CLOCK_THREAD_CPUTIME_ID) + SLICE_LENGTH : 0;
        const bool needs_more = !job->run(job, is_express);

        pthread_mutex_lock(&workers->lock);
        lane->running--;
        const bool goes_on =
            needs_more && !atomic_load(&job->cancelled) && enqueue(&workers->full, job);
        publish_and_unlock(workers);
        if (!goes_on) {
            job->done(job);
        }
    }
}

static void lane_init(struct job_lane *lane, struct workers *workers) {
    *lane = (struct job_lane){.workers = workers,
                              .has_work = PTHREAD_COND_INITIALIZER,
                              .queue = TAILQ_HEAD_INITIALIZER(lane->queue)};
}

/* Complains unless all its threads have started. */
static bool lane_start(struct job_lane *lane, const char *name, size_t count) {
    lane->threads = calloc(count, sizeof *lane->threads);
    if (lane->threads == NULL) {
        return complain("out of memory");
    }
    while (lane->thread_count < count &&
           thread_start(&lane->threads[lane->thread_count], name, work, lane)) {
        lane->thread_count++;
    }
    return lane->thread_count == count;
}

/* Waits for its threads to end, once the workers are stopping. */
static void lane_finish(struct job_lane *lane) {
    pthread_cond_broadcast(&lane->has_work);
    for (size_t i = 0; i < lane->thread_count; i++) {
        pthread_join(lane->threads[i], NULL);
    }
    free(lane->threads);
}

bool workers_start(struct workers *workers, size_t count, size_t capacity,
                   struct metrics *metrics) {
    *workers = (struct workers){
        .metrics = metrics, .capacity = capacity, .lock = PTHREAD_MUTEX_INITIALIZER};
    lane_init(&workers->express, workers);
    lane_init(&workers->full, workers);
    return lane_start(&workers->express, "keima-express", count) &&
           lane_start(&workers->full, "keima-worker", count);
}

void workers_stop(struct workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_mutex_unlock(&workers->lock);
    lane_finish(&workers->express);
    lane_finish(&workers->full);
}

bool workers_submit(struct workers *workers, struct job *job) {
    pthread_mutex_lock(&workers->lock);
    struct job_lane *lane = &workers->full;
    if (lane->queued + lane->running >= lane->thread_count) {
        lane = &workers->express;
    }
    const bool had_room = enqueue(lane, job);
    publish_and_unlock(workers);
    return had_room;
}

bool job_must_stop(void *user) {
    const struct job *job = user;
    return atomic_load(&job->cancelled) ||
           (job->slice_ends != 0 && read_clock(CLOCK_THREAD_CPUTIME_ID) > job->slice_ends);
}

bool workers_cancel(struct workers *workers, struct job *job) {
    pthread_mutex_lock(&workers->lock);
    atomic_store(&job->cancelled, true);
    const bool was_waiting = job->waits_in != NULL;
    if (was_waiting) {
        dequeue(job);
    }
    publish_and_unlock(workers);
    return was_waiting;
}
