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
} DayStats;

static void count_run(void *context, size_t index, size_t worker) {
    DayStats *tally = context;
    if (tally->inside[worker]++ != 0)
        tally->clashed = true;
    tally->runs[index]++;
    if (index % 100 == 1)
        sched_yield();
    tally->inside[worker]--;
}

static void check_each(ThreadPool *pool, size_t count) {
    DayStats tally = {0};
    thread_pool_each(pool, count, count_run, &tally);
    for (size_t i = 0; i < MOST_TASKS; i++)
        expect(tally.runs[i] == (i < count), "task %zu of %zu", i, count);
    assert_false(tally.clashed);
}

TEST(each_task_runs_once_and_no_two_at_once_as_one_worker) {
    Random random = random_seeded(1);
    check_each(NULL, MOST_TASKS);
    for (size_t threads = 0; threads <= THREAD_LIMIT + 1; threads++) {
        ThreadPool *pool = thread_pool_new(threads);
        for (size_t count = 0; count < 20; count++)
            check_each(pool, count < 10 ? count : (size_t)roll(&random, 10, MOST_TASKS));
        thread_pool_free(pool);
    }
}

static void meet(void *arrived, size_t index, size_t worker) {
    (void)index, (void)worker;
    ++*(atomic_int *)arrived;
    await_count(arrived, THREAD_LIMIT);
}

TEST(all_the_threads_work_at_once) {
    ThreadPool *pool = thread_pool_new(THREAD_LIMIT - 1);
    atomic_int arrived = 0;
    thread_pool_each(pool, THREAD_LIMIT, meet, &arrived);
    thread_pool_free(pool);
}

static atomic_int begun, released;

static void linger(Job *job) {
    (void)job;
    begun++;
    await_count(&released, 1);
}

TEST(a_loop_does_not_wait_for_a_thread_that_is_busy) {
    ThreadPool *pool = thread_pool_new(1);
    Job job = {.run = linger};
    thread_pool_start(pool, &job);
    await_count(&begun, 1);
    check_each(pool, MOST_TASKS);
    released++;
    thread_pool_wait(pool, &job, false);
    thread_pool_free(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_runs_once_and_no_two_at_once_as_one_worker),
        cmocka_unit_test(all_the_threads_work_at_once),
        cmocka_unit_test(a_loop_does_not_wait_for_a_thread_that_is_busy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
