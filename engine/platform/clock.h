/* Real time. The simulation never reads it. */
#pragma once

#include <time.h>

/* Since some moment in the past. It never goes back. */
double os_seconds(void);

/* The processor time that the calling thread has used. */
double os_thread_seconds(void);

void os_sleep(double seconds);

/* Calendar time. Unlike the C library's functions, these may be called on any thread. */
struct tm os_local_time(time_t time);
struct tm os_utc_time(time_t time);
time_t os_time_from_utc(struct tm utc);
