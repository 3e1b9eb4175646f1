#include "base/buffer.h"
#include "server/ask.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    MIB = 1 << 20
};

Test(resources, large_requests_leave_room_for_small_ones) {
    struct budget budget = {.limit = 8 * MIB};
    struct account large = {.budget = &budget};
    struct account other = {.budget = &budget};
    struct account small = {.budget = &budget};
    cr_assert(account_charge(&large, 7 * MIB));
    cr_assert_not(account_has_room(&other, MIB / 2));
    cr_assert(account_has_room(&other, MIB / 8));
    cr_assert_not(account_charge(&other, MIB / 2));
    cr_assert_not(other.outgrew_budget, "it would fit on an idle server");
    cr_assert(account_charge(&small, MIB / 8));
    cr_assert_not(account_charge(&large, 1));
    cr_assert(large.outgrew_budget);
    cr_assert_not(account_charge(&small, SIZE_MAX));
    account_refund(&large, 7 * MIB);
    account_refund(&small, MIB / 8);
    cr_assert_eq(budget.used, 0);
}

enum {
    RACE_ROUNDS = 1000000
};

static void *keep_asking_for_room(void *budget) {
    struct account account = {.budget = budget};
    for (int i = 0; i < RACE_ROUNDS; i++) {
        account_has_room(&account, 6 * MIB);
    }
    return NULL;
}

Test(resources, asking_for_room_takes_none_from_another_thread) {
    struct budget budget = {.limit = 8 * MIB};
    struct account account = {.budget = &budget};
    pthread_t asker;
    cr_assert_eq(pthread_create(&asker, NULL, keep_asking_for_room, &budget), 0);
    int refusals = 0;
    for (int i = 0; i < RACE_ROUNDS; i++) {
        refusals += !account_charge(&account, 6 * MIB);
        account_refund(&account, account.used);
    }
    pthread_join(asker, NULL);
    cr_expect_eq(refusals, 0, "%d charges were refused", refusals);
}

Test(resources, a_buffer_remembers_that_it_failed) {
    struct budget budget = {.limit = MIB};
    struct account account = {.budget = &budget};
    struct buffer buffer = {.account = &account};
    buffer_printf(&buffer, "%s", repeated("x", 1000));
    buffer_add_number(&buffer, INT64_MIN);
    cr_assert(span_is(span_after(buffer_span(&buffer), 1000), "-9223372036854775808"));
    cr_assert_null(buffer_room(&buffer, MIB));
    cr_assert_null(buffer_room(&buffer, SIZE_MAX));
    buffer_add_char(&buffer, 'x');
    cr_assert(buffer.failed);
    buffer_free(&buffer);
    cr_assert_eq(account.used, 0);
}

Test(resources, a_batch_that_lacks_memory_says_so_instead_of_running_out_of_steps) {
    const char *target = "/knight/distance?board=280&blocked=9,9&format=value";
    const char *body =
        text_of("%s%s", repeated("1,1 2,3\n", 1100), repeated("1,1 280,280\n280,1 1,280\n", 5000));
    cr_expect_eq(ask(target, body).status, 200);
    the_service()->budget.limit = MIB;
    expect_problem(target, body, "over-limit", "--max-memory");
}

Test(resources, only_small_work_is_done_on_the_spot) {
    cr_expect_not(ask("/square/color?format=json", repeated("a1\n", 10)).needed_worker);
    cr_expect(ask("/square/color?format=json", repeated("a1\n", 600)).needed_worker);
    const char *target = "/knight/moves?from=a1&blocked=h8%s";
    cr_expect_not(ask(text_of(target, ""), NULL).needed_worker);
    cr_expect(ask(text_of(target, repeated("+", 3000)), NULL).needed_worker);
}
