#include "base/thread_pool.h"

#include "base/memory.h"
#include "platform/thread.h"

#include <stdatomic.h>

/* Waking a thread takes about as long as a stage of a tick. So after a stage, a thread spins this
 * many times (a fraction of a millisecond) waiting for the next, before it sleeps. */
enum { SPIN_COUNT = 1000000 };

struct ThreadPool {
    OsMonitor *monitor;
    OsThread *threads[THREAD_LIMIT];
    size_t wanted, started;
    Job *waiting;
    atomic_uint changes;
    bool spins; /* set by the first parallel loop */
    bool closing;
};

static void notify_change(ThreadPool *pool) {
    pool->changes++;
    os_monitor_wake_all(pool->monitor);
}

static void await_change(ThreadPool *pool) {
    unsigned seen = pool->changes;
    if (pool->spins) {
        os_monitor_unlock(pool->monitor);
        int spin = 0;
        while (spin < SPIN_COUNT && (pool->changes == seen || !os_monitor_try_lock(pool->monitor)))
            spin++;
        if (spin == SPIN_COUNT)
            os_monitor_lock(pool->monitor);
    }
    if (pool->changes == seen)
        os_monitor_wait(pool->monitor);
}

static void work(void *argument) {
    ThreadPool *pool = argument;
    os_monitor_lock(pool->monitor);
    while (!pool->closing) {
        Job *job = pool->waiting;
        if (!job) {
            await_change(pool);
            continue;
        }
        pool->waiting = job->next;
        job->state = JOB_RUNNING;
        os_monitor_unlock(pool->monitor);
        job->run(job);
        os_monitor_lock(pool->monitor);
        job->state = JOB_DONE;
        notify_change(pool);
    }
    os_monitor_unlock(pool->monitor);
}

ThreadPool *thread_pool_new(size_t threads) {
    ThreadPool *pool = memory_zeroed(1, sizeof *pool);
    pool->monitor = memory_checked(os_monitor_new());
    pool->wanted = threads < THREAD_LIMIT ? threads : THREAD_LIMIT - 1;
    return pool;
}

void thread_pool_free(ThreadPool *pool) {
    if (!pool)
        return;
    os_monitor_lock(pool->monitor);
    pool->closing = true;
    notify_change(pool);
    os_monitor_unlock(pool->monitor);
    for (size_t i = 0; i < pool->started; i++)
        os_thread_join(pool->threads[i]);
    os_monitor_free(pool->monitor);
    free(pool);
}

/* The link in the queue that points to the job, or the last link if the job is not queued. */
static Job **link_to(ThreadPool *pool, const Job *job) {
    Job **link = &pool->waiting;
    while (*link && *link != job)
        link = &(*link)->next;
    return link;
}

static void enqueue(ThreadPool *pool, Job *job) {
    while (pool->started < pool->wanted &&
           (pool->threads[pool->started] = os_thread_start(work, pool)) != NULL)
        pool->started++;
    job->state = JOB_WAITING;
    job->next = NULL;
    *link_to(pool, NULL) = job;
}

void thread_pool_start(ThreadPool *pool, Job *job) {
    os_monitor_lock(pool->monitor);
    enqueue(pool, job);
    notify_change(pool);
    bool refused = pool->wanted && !pool->started;
    os_monitor_unlock(pool->monitor);
    if (refused) {
        thread_pool_wait(pool, job, false);
        job->state = JOB_DONE;
    }
}

void thread_pool_wait(ThreadPool *pool, Job *job, bool withdraw) {
    os_monitor_lock(pool->monitor);
    bool unstarted = job->state == JOB_WAITING;
    if (unstarted)
        *link_to(pool, job) = job->next;
    while (!unstarted && job->state != JOB_DONE)
        await_change(pool);
    os_monitor_unlock(pool->monitor);
    if (unstarted && !withdraw)
        job->run(job);
}

/* A worker's own range of the tasks. It gets the same range in every loop, so the data is still in
 * its core's cache, and only when that is done does it steal from the other ranges. */
typedef struct TaskRange {
    _Alignas(64) Job job; /* first, so that its pointer casts to this struct */
    Task task;
    void *context;
    struct TaskRange *all;
    size_t worker, workers;
    atomic_size_t next;
    size_t end;
} TaskRange;

static void take_tasks(Job *job) {
    const TaskRange *own = (const TaskRange *)job;
    for (size_t i = 0; i < own->workers; i++) {
        TaskRange *range = &own->all[(own->worker + i) % own->workers];
        for (size_t index; (index = range->next++) < range->end;)
            own->task(own->context, index, own->worker);
    }
}

void thread_pool_each(ThreadPool *pool, size_t count, Task task, void *context) {
    if (!pool || !pool->wanted || count < 2) {
        for (size_t index = 0; index < count; index++)
            task(context, index, 0);
        return;
    }
    TaskRange ranges[THREAD_LIMIT];
    size_t workers = count <= pool->wanted ? count : 1 + pool->wanted;
    os_monitor_lock(pool->monitor);
    pool->spins = true;
    for (size_t i = 0; i < workers; i++) {
        ranges[i] = (TaskRange){
            {take_tasks, .next = NULL}, task, context, ranges, i, workers, count * i / workers,
            count * (i + 1) / workers};
        if (i > 0)
            enqueue(pool, &ranges[i].job);
    }
    notify_change(pool);
    os_monitor_unlock(pool->monitor);
    take_tasks(&ranges[0].job);
    for (size_t i = 1; i < workers; i++)
        thread_pool_wait(pool, &ranges[i].job, true);
}

size_t thread_pool_workers(const ThreadPool *pool) {
    return pool ? 1 + pool->wanted : 1;
}
