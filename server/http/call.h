/* One request's way over its connection: head, body, perhaps a worker, and the response. */
#ifndef CALL_H
#define CALL_H

#include "http/loop.h"

/* The library's callbacks: at the request line, as the request arrives, and when it is over. */
void *call_begin(void *unused, const char *target, struct MHD_Connection *connection);
enum MHD_Result call_proceed(void *unused, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **context);
void call_completed(void *unused, struct MHD_Connection *connection, void **context,
                    enum MHD_RequestTerminationCode reason);

/* Frees the client's call, if it has one. */
void call_end(struct client *client);

/* Whether it is suspended for a worker. The call may be null. */
bool call_is_at_work(const struct call *call);

/* Answers "busy" if the call is still waiting for a worker. */
void call_withdraw(struct call *call);

/* The same, and interrupts a worker that has begun. */
void call_cancel(struct call *call);

/* Lets the call of a finished job go on. */
void call_resume(struct job *job);

#endif
