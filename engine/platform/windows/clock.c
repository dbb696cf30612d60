#include "platform/clock.h"

#include "platform/windows/win32.h"

double os_seconds(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

double thread_seconds(HANDLE thread) {
    FILETIME created, ended, kernel = {0}, user = {0};
    GetThreadTimes(thread, &created, &ended, &kernel, &user);
    return (double)(file_time_steps(kernel) + file_time_steps(user)) / 1e7;
}

double os_thread_seconds(void) {
    return thread_seconds(GetCurrentThread());
}

/* SDL has asked Windows for a timer of one millisecond. */
void os_sleep(double seconds) {
    if (seconds > 0)
        Sleep((DWORD)(seconds * 1000));
}

/* In this C library, each thread has its own result for these two. */
struct tm os_local_time(time_t time) {
    const struct tm *local = localtime(&time);
    return local ? *local : (struct tm){.tm_mday = 1};
}

struct tm os_utc_time(time_t time) {
    const struct tm *utc = gmtime(&time);
    return utc ? *utc : (struct tm){.tm_mday = 1};
}

time_t os_time_from_utc(struct tm utc) {
    return _mkgmtime(&utc);
}
