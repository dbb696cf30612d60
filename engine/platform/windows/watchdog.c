/* Windows has no signals. Instead a second thread reads the watched one's processor time, and
 * suspends it for the length of each beat. */
#include "platform/watchdog.h"

#include "platform/thread.h"
#include "platform/windows/win32.h"

#include <stdlib.h>

enum { SHORTEST_WAIT_MS = 15 }; /* a thread's time is not counted more finely */

struct OsWatchdog {
    HANDLE watched, stop;
    OsThread *thread;
    double period;
    void (*beat)(void *context);
    void *context;
};

/* Some system calls that a beat makes take memory from the process's heap, so the thread must not
 * be stopped while it holds that heap's lock. SuspendThread only asks; reading the registers waits
 * until the thread has stopped. */
static void interrupt(const OsWatchdog *watchdog) {
    HeapLock(GetProcessHeap());
    if (SuspendThread(watchdog->watched) != (DWORD)-1) {
        CONTEXT registers = {.ContextFlags = CONTEXT_CONTROL};
        if (GetThreadContext(watchdog->watched, &registers))
            watchdog->beat(watchdog->context);
        ResumeThread(watchdog->watched);
    }
    HeapUnlock(GetProcessHeap());
}

static void watch(void *context) {
    const OsWatchdog *watchdog = context;
    double due = thread_seconds(watchdog->watched) + watchdog->period, left = watchdog->period;
    while (WaitForSingleObject(watchdog->stop, max((DWORD)(left * 1000), SHORTEST_WAIT_MS)) ==
           WAIT_TIMEOUT) {
        double used = thread_seconds(watchdog->watched);
        if (used >= due) {
            interrupt(watchdog);
            due = used + watchdog->period;
        }
        left = due - used;
    }
}

OsWatchdog *os_watchdog_start(int beats_per_second, void (*beat)(void *context), void *context) {
    OsWatchdog *watchdog = malloc(sizeof *watchdog);
    if (!watchdog)
        return NULL;
    *watchdog = (OsWatchdog){
        .watched = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT | THREAD_QUERY_INFORMATION,
                              FALSE, GetCurrentThreadId()),
        .stop = CreateEventW(NULL, TRUE, FALSE, NULL),
        .period = 1.0 / beats_per_second,
        .beat = beat,
        .context = context,
    };
    if (watchdog->watched && watchdog->stop)
        watchdog->thread = os_thread_start(watch, watchdog);
    if (watchdog->thread)
        return watchdog;
    os_watchdog_stop(watchdog);
    return NULL;
}

void os_watchdog_stop(OsWatchdog *watchdog) {
    if (!watchdog)
        return;
    if (watchdog->thread) {
        SetEvent(watchdog->stop);
        os_thread_join(watchdog->thread);
    }
    CloseHandle(watchdog->stop);
    CloseHandle(watchdog->watched);
    free(watchdog);
}
