/* One request's way over its connection: head, body, perhaps a worker, and the response. */
#ifndef EXCHANGE_H
#define EXCHANGE_H

#include "http/server.h"

/* The library's callbacks: at the request line, as the request arrives, and when it is over. */
void *exchange_begin(void *unused, const char *target, struct MHD_Connection *connection);
enum MHD_Result exchange_proceed(void *unused, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **context);
void exchange_completed(void *unused, struct MHD_Connection *connection, void **context,
                        enum MHD_RequestTerminationCode reason);

/* Frees the client's exchange, if it has one. */
void exchange_end(struct client *client);

/* Whether it is suspended for a worker. The exchange may be null. */
bool exchange_is_at_work(const struct exchange *exchange);

/* Ends its job soon. Unless that is done by then, the reply is "busy", with the given sentence. */
void exchange_cancel(struct exchange *exchange, const char *reason);

/* Lets the exchanges of the loop's finished jobs go on. */
void exchanges_resume(struct loop *loop);

#endif
