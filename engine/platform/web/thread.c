/* A page has threads only if its host sends special headers, so Loam uses none. With one thread, a
 * monitor has nothing to do. */
#include "platform/thread.h"

#include <stdlib.h>

OsThread *os_thread_start(void (*run)(void *context), void *context) {
    (void)run, (void)context;
    return NULL;
}

void os_thread_join(OsThread *thread) {
    (void)thread;
}

OsMonitor *os_monitor_new(void) {
    return malloc(1);
}

void os_monitor_free(OsMonitor *monitor) {
    free(monitor);
}

void os_monitor_lock(OsMonitor *monitor) {
    (void)monitor;
}

bool os_monitor_try_lock(OsMonitor *monitor) {
    (void)monitor;
    return true;
}

void os_monitor_unlock(OsMonitor *monitor) {
    (void)monitor;
}

/* Nothing could wake it. */
void os_monitor_wait(OsMonitor *monitor) {
    (void)monitor;
    abort();
}

void os_monitor_wake_all(OsMonitor *monitor) {
    (void)monitor;
}
