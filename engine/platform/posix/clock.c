#include "platform/clock.h"

#include <errno.h>

static double read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double os_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double os_thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void os_sleep(double seconds) {
    if (seconds <= 0)
        return;
    struct timespec left = {.tv_sec = (time_t)seconds};
    left.tv_nsec = (long)((seconds - (double)left.tv_sec) * 1e9);
    while (nanosleep(&left, &left) != 0 && errno == EINTR)
        continue; /* a signal cut it short */
}

struct tm os_local_time(time_t time) {
    struct tm local = {0};
    localtime_r(&time, &local);
    return local;
}

struct tm os_utc_time(time_t time) {
    struct tm utc = {0};
    gmtime_r(&time, &utc);
    return utc;
}

time_t os_time_from_utc(struct tm utc) {
    return timegm(&utc);
}
