/* Threads that run pure jobs in the background, or share out a loop. When a job ends must never
 * matter to the caller, which waits for the result if it needs it sooner. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { THREAD_LIMIT = 8 }; /* with the caller */

typedef struct Job {
    void (*run)(struct Job *job);
    struct Job *next;
    enum { JOB_WAITING, JOB_RUNNING, JOB_DONE } state;
} Job;

typedef struct ThreadPool ThreadPool;

/* They start with the first job. With no threads, each job is run when it is waited for. */
ThreadPool *thread_pool_new(size_t threads);

/* Every job must have been waited for, or withdrawn. */
void thread_pool_free(ThreadPool *pool);

void thread_pool_start(ThreadPool *pool, Job *job);

/* One that no thread has begun is run here, or with `withdraw` not at all. */
void thread_pool_wait(ThreadPool *pool, Job *job, bool withdraw);

/* `worker` is below THREAD_LIMIT, and no two tasks run at once with the same. It picks working
 * space, and nothing else may depend on it. */
typedef void (*Task)(void *context, size_t index, size_t worker);

/* Runs a task for each index below `count`, in any order, here and on the pool's threads. A task
 * must not call this again. With a NULL pool they all run here. */
void thread_pool_each(ThreadPool *pool, size_t count, Task task, void *context);

/* How many tasks can run at once: 1 for a NULL pool. */
size_t thread_pool_workers(const ThreadPool *pool);
