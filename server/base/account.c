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

static bool draw(struct account *account, size_t total) {
    struct budget *budget = account->budget;
    size_t ceiling = total <= SMALL_REQUEST ? budget->limit : budget->limit - budget->limit / 8;
    if (total > ceiling) {
        account->outgrew_budget = true;
        return false;
    }
    size_t more = past_allowance(total) - past_allowance(account->used);
    size_t used = atomic_load(&budget->used);
    do {
        if (used + more > ceiling) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + more));
    return true;
}

bool account_charge(struct account *account, size_t bytes) {
    size_t total = bytes > SIZE_MAX - account->used ? SIZE_MAX : account->used + bytes;
    if (total > ALLOWANCE && account->budget != NULL && !draw(account, total)) {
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
    const bool fits = account_charge(account, bytes);
    account_refund(account, fits ? bytes : 0);
    return fits;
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
