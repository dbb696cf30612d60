#include "platform/watchdog.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

struct OsWatchdog {
    timer_t timer;
    void (*beat)(void *context);
    void *context;
};

static void handle_signal(int signal, siginfo_t *info, void *unused) {
    (void)signal, (void)unused;
    if (info->si_code != SI_TIMER)
        return;
    const OsWatchdog *watchdog = info->si_value.sival_ptr;
    int saved = errno;
    watchdog->beat(watchdog->context);
    errno = saved;
}

OsWatchdog *os_watchdog_start(int beats_per_second, void (*beat)(void *context), void *context) {
    OsWatchdog *watchdog = malloc(sizeof *watchdog);
    if (!watchdog)
        return NULL;
    *watchdog = (OsWatchdog){.beat = beat, .context = context};
    struct sigaction action = {.sa_sigaction = handle_signal, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(SIGVTALRM, &action, NULL);
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID,
                             .sigev_signo = SIGVTALRM,
                             .sigev_value.sival_ptr = watchdog};
    event._sigev_un._tid = gettid();
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &watchdog->timer) != 0) {
        free(watchdog);
        return NULL;
    }
    long nanoseconds = 1000000000L / beats_per_second;
    struct timespec period = {nanoseconds / 1000000000L, nanoseconds % 1000000000L};
    timer_settime(watchdog->timer, 0, &(struct itimerspec){period, period}, NULL);
    return watchdog;
}

void os_watchdog_stop(OsWatchdog *watchdog) {
    if (watchdog)
        timer_delete(watchdog->timer);
    free(watchdog);
}
