#include "base/fatal.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static _Atomic(const char *const *) discarded;

void fatal_exit(const char *message) {
    for (const char *const *path = atomic_load(&discarded); path && *path; path++)
        unlink(*path);
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    _exit(1);
}

void fatal_exit_removes(const char *const *paths) {
    atomic_store(&discarded, paths);
}

void fatal_exit_keeps(const char *const *paths) {
    atomic_compare_exchange_strong(&discarded, &paths, NULL);
}
