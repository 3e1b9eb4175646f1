#include "http/workers.h"

#include "base/text.h"
#include "http/clock.h"
#include "http/thread.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* On a shared CPU, an I/O thread goes before a trial, and a trial before a long job. */
enum {
    TRIAL_NICENESS = 2,
    FULL_NICENESS = 10
};

#define TRIAL_LENGTH (15 * MILLISECOND)

static bool is_trial(const struct lane *lane) {
    return lane == &lane->workers->trial;
}

static void publish_and_unlock(struct workers *workers) {
    atomic_store(&workers->metrics->queued_jobs, workers->full.queued);
    atomic_store(&workers->metrics->running_jobs, workers->full.running);
    pthread_mutex_unlock(&workers->lock);
}

static bool enqueue(struct lane *lane, struct job *job) {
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

/* Trials go to the newest and the oldest job by turns. A cheap request then does not wait for the
 * trials of a burst that came just before it, and nobody waits for ever. */
static struct job *next_job(struct lane *lane) {
    if (is_trial(lane)) {
        lane->workers->newest_is_next = !lane->workers->newest_is_next;
        if (lane->workers->newest_is_next) {
            return TAILQ_LAST(&lane->queue, jobs);
        }
    }
    return TAILQ_FIRST(&lane->queue);
}

/* Null when it is time to stop. */
static struct job *begin_job(struct lane *lane) {
    struct workers *workers = lane->workers;
    struct job *job = NULL;
    pthread_mutex_lock(&workers->lock);
    while (lane->queued == 0 && !workers->stopping) {
        pthread_cond_wait(&lane->has_work, &workers->lock);
    }
    if (lane->queued > 0) {
        job = next_job(lane);
        dequeue(job);
        lane->running++;
    }
    publish_and_unlock(workers);
    return job;
}

static void end_job(struct lane *lane, struct job *job, bool needs_more) {
    struct workers *workers = lane->workers;
    pthread_mutex_lock(&workers->lock);
    lane->running--;
    const bool goes_on =
        needs_more && !atomic_load(&job->cancelled) && enqueue(&workers->full, job);
    publish_and_unlock(workers);
    if (!goes_on) {
        job->done(job);
    }
}

static void *work(void *argument) {
    struct lane *lane = argument;
    const int niceness = is_trial(lane) ? TRIAL_NICENESS : FULL_NICENESS;
    /* Linux sets this thread by thread. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + niceness);
    for (struct job *job; (job = begin_job(lane)) != NULL;) {
        job->trial_ends = is_trial(lane) ? thread_cpu_time() + TRIAL_LENGTH : 0;
        end_job(lane, job, !job->run(job, is_trial(lane)));
    }
    return NULL;
}

static void lane_init(struct lane *lane, struct workers *workers) {
    *lane = (struct lane){.workers = workers,
                          .has_work = PTHREAD_COND_INITIALIZER,
                          .queue = TAILQ_HEAD_INITIALIZER(lane->queue)};
}

static bool lane_start(struct lane *lane, const char *name, size_t count) {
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

static void lane_finish(struct lane *lane) {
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
    lane_init(&workers->trial, workers);
    lane_init(&workers->full, workers);
    return lane_start(&workers->trial, "keima-trial", count) &&
           lane_start(&workers->full, "keima-worker", count);
}

void workers_stop(struct workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_mutex_unlock(&workers->lock);
    lane_finish(&workers->trial);
    lane_finish(&workers->full);
}

bool workers_submit(struct workers *workers, struct job *job) {
    pthread_mutex_lock(&workers->lock);
    struct lane *lane = &workers->full;
    if (lane->queued + lane->running >= lane->thread_count) {
        lane = &workers->trial;
    }
    const bool had_room = enqueue(lane, job);
    publish_and_unlock(workers);
    return had_room;
}

bool job_must_stop(void *user) {
    const struct job *job = user;
    return atomic_load(&job->cancelled) ||
           (job->trial_ends != 0 && thread_cpu_time() > job->trial_ends);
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
