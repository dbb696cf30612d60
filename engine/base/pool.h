/* Threads that run pure jobs in the background. When a job ends must never matter to the caller,
 * which waits for the result if it needs it sooner. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Job {
    void (*run)(struct Job *job);
    struct Job *next;
    enum { JOB_WAITING, JOB_RUNNING, JOB_DONE } state;
} Job;

typedef struct Pool Pool;

/* With no threads, each job is run when it is waited for. */
Pool *pool_new(size_t threads);

/* Every job must have been waited for, or withdrawn. */
void pool_free(Pool *pool);

void pool_start(Pool *pool, Job *job);

/* One that no thread has begun is run here, or with `withdraw` not at all. */
void pool_wait(Pool *pool, Job *job, bool withdraw);
