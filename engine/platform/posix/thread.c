#include "platform/thread.h"

#include <pthread.h>
#include <stdlib.h>

struct OsThread {
    pthread_t id;
    void (*run)(void *context);
    void *context;
};

static void *run_thread(void *argument) {
    const OsThread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

OsThread *os_thread_start(void (*run)(void *context), void *context) {
    OsThread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (OsThread){.run = run, .context = context};
    if (pthread_create(&thread->id, NULL, run_thread, thread) == 0)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}

struct OsMonitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

OsMonitor *os_monitor_new(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        pthread_mutex_init(&monitor->mutex, NULL);
        pthread_cond_init(&monitor->condition, NULL);
    }
    return monitor;
}

void os_monitor_free(OsMonitor *monitor) {
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void os_monitor_lock(OsMonitor *monitor) {
    pthread_mutex_lock(&monitor->mutex);
}

bool os_monitor_try_lock(OsMonitor *monitor) {
    return pthread_mutex_trylock(&monitor->mutex) == 0;
}

void os_monitor_unlock(OsMonitor *monitor) {
    pthread_mutex_unlock(&monitor->mutex);
}

void os_monitor_wait(OsMonitor *monitor) {
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void os_monitor_wake_all(OsMonitor *monitor) {
    pthread_cond_broadcast(&monitor->condition);
}
