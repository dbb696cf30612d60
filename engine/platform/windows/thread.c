#include "platform/thread.h"

#include "platform/windows/win32.h"

#include <stdlib.h>

struct OsThread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

static DWORD WINAPI run_thread(void *argument) {
    const OsThread *thread = argument;
    thread->run(thread->context);
    return 0;
}

OsThread *os_thread_start(void (*run)(void *context), void *context) {
    OsThread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (OsThread){.run = run, .context = context};
    thread->handle = CreateThread(NULL, 0, run_thread, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

struct OsMonitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

OsMonitor *os_monitor_new(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor)
        *monitor = (OsMonitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    return monitor;
}

void os_monitor_free(OsMonitor *monitor) {
    free(monitor);
}

void os_monitor_lock(OsMonitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

bool os_monitor_try_lock(OsMonitor *monitor) {
    return TryAcquireSRWLockExclusive(&monitor->lock);
}

void os_monitor_unlock(OsMonitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void os_monitor_wait(OsMonitor *monitor) {
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

void os_monitor_wake_all(OsMonitor *monitor) {
    WakeAllConditionVariable(&monitor->condition);
}
