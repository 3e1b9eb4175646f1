#include "base/account.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    /* Counted as part of the connection, so that ordinary requests never touch the shared counter
     * and an error can be written however full the budget is. */
    ALLOWANCE = 4 << 10,
    /* Only requests up to this size may use the last eighth of the budget. */
    SMALL_REQUEST = 256 << 10
};

static size_t past_allowance(size_t used) {
    return used > ALLOWANCE ? used - ALLOWANCE : 0;
}

static size_t total_with(const struct account *account, size_t bytes) {
    return bytes > SIZE_MAX - account->used ? SIZE_MAX : account->used + bytes;
}

static bool needs_budget(const struct account *account, size_t total) {
    return total > ALLOWANCE && account->budget != NULL;
}

static size_t extra_draw(const struct account *account, size_t total) {
    return past_allowance(total) - past_allowance(account->used);
}

/* Whether the account may grow to the total while that much of the budget is used. */
static bool fits(struct account *account, size_t total, size_t used) {
    const size_t limit = account->budget->limit;
    const size_t ceiling = total <= SMALL_REQUEST ? limit : limit - limit / 8;
    if (total > ceiling) {
        account->outgrew_budget = true;
        return false;
    }
    return used + extra_draw(account, total) <= ceiling;
}

static bool draw(struct account *account, size_t total) {
    atomic_size_t *shared = &account->budget->used;
    size_t used = atomic_load(shared);
    while (fits(account, total, used)) {
        if (atomic_compare_exchange_weak(shared, &used, used + extra_draw(account, total))) {
            return true;
        }
    }
    return false;
}

bool account_charge(struct account *account, size_t bytes) {
    const size_t total = total_with(account, bytes);
    if (needs_budget(account, total) && !draw(account, total)) {
        return false;
    }
    account->used = total;
    return true;
}

void account_refund(struct account *account, size_t bytes) {
    size_t drawn = past_allowance(account->used) - past_allowance(account->used - bytes);
    if (drawn > 0 && account->budget != NULL) {
        atomic_fetch_sub(&account->budget->used, drawn);
    }
    account->used -= bytes;
}

bool account_has_room(struct account *account, size_t bytes) {
    const size_t total = total_with(account, bytes);
    return !needs_budget(account, total) ||
           fits(account, total, atomic_load(&account->budget->used));
}

void *account_reallocate(struct account *account, void *block, size_t old_size, size_t new_size) {
    if (new_size == 0) {
        free(block);
        account_refund(account, old_size);
        return NULL;
    }
    size_t growth = new_size > old_size ? new_size - old_size : 0;
    if (!account_charge(account, growth)) {
        return NULL;
    }
    void *moved = realloc(block, new_size);
    account_refund(account, moved == NULL ? growth : old_size + growth - new_size);
    return moved;
}
