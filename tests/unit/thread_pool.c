/* Sharing out a loop. */
#include "base/thread_pool.h"
#include "support.h"

#include <sched.h>
#include <stdatomic.h>

enum { MOST_TASKS = 300 };

typedef struct {
    int runs[MOST_TASKS];
    atomic_int inside[THREAD_LIMIT];
    atomic_bool clashed;
} Tally;

static void count_run(void *context, size_t index, size_t worker) {
    Tally *tally = context;
    if (tally->inside[worker]++ != 0)
        tally->clashed = true;
    tally->runs[index]++;
    if (index % 100 == 1)
        sched_yield();
    tally->inside[worker]--;
}

static void check_each(Pool *pool, size_t count) {
    Tally tally = {0};
    pool_each(pool, count, count_run, &tally);
    for (size_t i = 0; i < MOST_TASKS; i++)
        expect(tally.runs[i] == (i < count), "task %zu of %zu", i, count);
    assert_false(tally.clashed);
}

TEST(each_task_runs_once_and_no_two_at_once_as_one_worker) {
    Random random = random_seeded(1);
    check_each(NULL, MOST_TASKS);
    for (size_t threads = 0; threads <= THREAD_LIMIT + 1; threads++) {
        Pool *pool = pool_new(threads);
        for (size_t count = 0; count < 20; count++)
            check_each(pool, count < 10 ? count : (size_t)roll(&random, 10, MOST_TASKS));
        pool_free(pool);
    }
}

static void meet(void *arrived, size_t index, size_t worker) {
    (void)index, (void)worker;
    ++*(atomic_int *)arrived;
    await_count(arrived, THREAD_LIMIT);
}

TEST(all_the_threads_work_at_once) {
    Pool *pool = pool_new(THREAD_LIMIT - 1);
    atomic_int arrived = 0;
    pool_each(pool, THREAD_LIMIT, meet, &arrived);
    pool_free(pool);
}

static atomic_int begun, released;

static void linger(Job *job) {
    (void)job;
    begun++;
    await_count(&released, 1);
}

TEST(a_loop_does_not_wait_for_a_thread_that_is_busy) {
    Pool *pool = pool_new(1);
    Job job = {.run = linger};
    pool_start(pool, &job);
    await_count(&begun, 1);
    check_each(pool, MOST_TASKS);
    released++;
    pool_wait(pool, &job, false);
    pool_free(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_runs_once_and_no_two_at_once_as_one_worker),
        cmocka_unit_test(all_the_threads_work_at_once),
        cmocka_unit_test(a_loop_does_not_wait_for_a_thread_that_is_busy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
