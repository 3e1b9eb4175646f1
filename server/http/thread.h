#ifndef THREAD_H
#define THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread with a stack of known size; complains on failure. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument);

#endif
