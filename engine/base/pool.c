#include "base/pool.h"

#include "base/memory.h"

#include <pthread.h>

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    ARRAY(pthread_t) threads;
    Job *waiting;
    bool closing;
};

static void *work(void *argument) {
    Pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        Job *job = pool->waiting;
        if (!job) {
            pthread_cond_wait(&pool->changed, &pool->lock);
            continue;
        }
        pool->waiting = job->next;
        job->state = JOB_RUNNING;
        pthread_mutex_unlock(&pool->lock);
        job->run(job);
        pthread_mutex_lock(&pool->lock);
        job->state = JOB_DONE;
        pthread_cond_broadcast(&pool->changed);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_new(size_t threads) {
    Pool *pool = memory_zeroed(1, sizeof *pool);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    for (pthread_t thread;
         pool->threads.count < threads && pthread_create(&thread, NULL, work, pool) == 0;)
        array_push(&pool->threads, thread);
    return pool;
}

void pool_free(Pool *pool) {
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    array_each (thread, &pool->threads)
        pthread_join(*thread, NULL);
    array_free(&pool->threads);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

/* The link that leads to the job, or the last of them. */
static Job **link_to(Pool *pool, const Job *job) {
    Job **link = &pool->waiting;
    while (*link && *link != job)
        link = &(*link)->next;
    return link;
}

void pool_start(Pool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    job->state = JOB_WAITING;
    job->next = NULL;
    *link_to(pool, NULL) = job;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

void pool_wait(Pool *pool, Job *job, bool withdraw) {
    pthread_mutex_lock(&pool->lock);
    bool unbegun = job->state == JOB_WAITING;
    if (unbegun)
        *link_to(pool, job) = job->next;
    while (!unbegun && job->state != JOB_DONE)
        pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    if (unbegun && !withdraw)
        job->run(job);
}
