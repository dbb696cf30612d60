/* Threads, and a monitor (a mutex with one condition variable) for them to meet at. */
#pragma once

#include <stdbool.h>

typedef struct OsThread OsThread;

/* NULL if the system will not start another. */
OsThread *os_thread_start(void (*run)(void *context), void *context);

/* Waits for the thread to end, and frees it. */
void os_thread_join(OsThread *thread);

typedef struct OsMonitor OsMonitor;

/* NULL if memory has run out. */
OsMonitor *os_monitor_new(void);
void os_monitor_free(OsMonitor *monitor);

void os_monitor_lock(OsMonitor *monitor);
bool os_monitor_try_lock(OsMonitor *monitor);
void os_monitor_unlock(OsMonitor *monitor);

/* Unlocks, sleeps until woken (or for no reason), and locks again. */
void os_monitor_wait(OsMonitor *monitor);
void os_monitor_wake_all(OsMonitor *monitor);
