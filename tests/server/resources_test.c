#include "base/buffer.h"
#include "server/ask.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    MIB = 1 << 20
};

Test(resources, large_requests_leave_room_for_small_ones) {
    struct memory_budget budget = {.limit = 8 * MIB};
    struct memory_quota large = {.budget = &budget};
    struct memory_quota other = {.budget = &budget};
    struct memory_quota small = {.budget = &budget};
    cr_assert(quota_charge(&large, 7 * MIB));
    cr_assert_not(quota_has_room(&other, MIB / 2));
    cr_assert(quota_has_room(&other, MIB / 8));
    cr_assert_not(quota_charge(&other, MIB / 2));
    cr_assert_not(other.outgrew_budget, "it would fit on an idle server");
    cr_assert(quota_charge(&small, MIB / 8));
    cr_assert_not(quota_charge(&large, 1));
    cr_assert(large.outgrew_budget);
    cr_assert_not(quota_charge(&small, SIZE_MAX));
    quota_refund(&large, 7 * MIB);
    quota_refund(&small, MIB / 8);
    cr_assert_eq(budget.used, 0);
}

enum {
    RACE_ROUNDS = 1000000
};

static void *keep_asking_for_room(void *budget) {
    struct memory_quota quota = {.budget = budget};
    for (int i = 0; i < RACE_ROUNDS; i++) {
        quota_has_room(&quota, 6 * MIB);
    }
    return NULL;
}

Test(resources, asking_for_room_takes_none_from_another_thread) {
    struct memory_budget budget = {.limit = 8 * MIB};
    struct memory_quota quota = {.budget = &budget};
    pthread_t asker;
    cr_assert_eq(pthread_create(&asker, NULL, keep_asking_for_room, &budget), 0);
    int refusals = 0;
    for (int i = 0; i < RACE_ROUNDS; i++) {
        refusals += !quota_charge(&quota, 6 * MIB);
        quota_refund(&quota, quota.used);
    }
    pthread_join(asker, NULL);
    cr_expect_eq(refusals, 0, "%d charges were refused", refusals);
}

Test(resources, a_buffer_remembers_that_it_failed) {
    struct memory_budget budget = {.limit = MIB};
    struct memory_quota quota = {.budget = &budget};
    struct buffer buffer = {.quota = &quota};
    buffer_printf(&buffer, "%s", repeated("x", 1000));
    buffer_add_number(&buffer, INT64_MIN);
    cr_assert(span_is(span_after(buffer_span(&buffer), 1000), "-9223372036854775808"));
    cr_assert_null(buffer_room(&buffer, MIB));
    cr_assert_null(buffer_room(&buffer, SIZE_MAX));
    buffer_add_char(&buffer, 'x');
    cr_assert(buffer.failed);
    buffer_free(&buffer);
    cr_assert_eq(quota.used, 0);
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
