#include "http/thread.h"

#include "base/text.h"

#include <string.h>

enum {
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
