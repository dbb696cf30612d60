/* A thread pool, for background jobs and parallel loops. Jobs must be pure: when one finishes must
 * never matter to the caller, which waits for the result if it needs it sooner. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { THREAD_LIMIT = 8 }; /* including the calling thread */

typedef struct Job {
    void (*run)(struct Job *job);
    struct Job *next;
    enum { JOB_WAITING, JOB_RUNNING, JOB_DONE } state;
} Job;

typedef struct ThreadPool ThreadPool;

/* The threads start with the first job. With no threads, each job is run when it is waited for. */
ThreadPool *thread_pool_new(size_t threads);

/* Every job must have been waited for, or cancelled with `withdraw`. */
void thread_pool_free(ThreadPool *pool);

/* If the pool should have threads but the system gives it none, the job is run at once. */
void thread_pool_start(ThreadPool *pool, Job *job);

/* Waits for a job. A job that no thread has started is run on the calling thread, or is cancelled
 * if `withdraw` is set. */
void thread_pool_wait(ThreadPool *pool, Job *job, bool withdraw);

/* `worker` is below THREAD_LIMIT, and no two tasks run at once with the same value. Use it only to
 * pick per-thread scratch space: no result may depend on it. */
typedef void (*Task)(void *context, size_t index, size_t worker);

/* A parallel for: runs a task for each index below `count`, in any order, on the calling thread and
 * the pool's. A task must not call this again. With a NULL pool, all run on the calling thread. */
void thread_pool_each(ThreadPool *pool, size_t count, Task task, void *context);

/* How many tasks can run at once: 1 for a NULL pool. */
size_t thread_pool_workers(const ThreadPool *pool);
