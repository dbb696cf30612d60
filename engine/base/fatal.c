#include "base/fatal.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static _Atomic(const char *const *) discarded;

void halt(const char *message) {
    for (const char *const *path = atomic_load(&discarded); path && *path; path++)
        unlink(*path);
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    _exit(1);
}

void halt_discard(const char *const *paths) {
    atomic_store(&discarded, paths);
}

void halt_keep(const char *const *paths) {
    atomic_compare_exchange_strong(&discarded, &paths, NULL);
}
