/* The memory budget that all requests share, and one request's part of it. */
#ifndef ACCOUNT_H
#define ACCOUNT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

struct budget {
    size_t limit;
    atomic_size_t used;
};

/* Used by one thread at a time. */
struct account {
    struct budget *budget; /* null for no limit */
    size_t used;
    bool outgrew_budget; /* it was refused something that an idle server would refuse too */
};

bool account_charge(struct account *account, size_t bytes);
void account_refund(struct account *account, size_t bytes);

/* Whether a charge would succeed at this moment. It takes nothing, even briefly. */
bool account_has_room(struct account *account, size_t bytes);

/* realloc and free on an account, in the form that keima_options takes. */
void *account_reallocate(struct account *account, void *block, size_t old_size, size_t new_size);

#endif
