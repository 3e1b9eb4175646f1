/* A request in, a reply out. */
#ifndef DISPATCH_H
#define DISPATCH_H

#include "dispatch/request_solver.h"
#include "dispatch/service.h"

/* Handing work to another thread costs about as much as this, so less is done on the spot. */
#define QUICK_STEPS UINT64_C(20000)

/* For a request that service_screen() has let through. The reply is undecided only if the
 * allowance is partial and its steps ran out; nothing has changed then, so the request
 * can be dispatched again. No reply points into the request. */
struct reply dispatch(const struct service *service, const struct request *request,
                      struct allowance allowance);

#endif
