#include "base/fatal.h"

#include "platform/process.h"

#include <stdatomic.h>

static _Atomic(const char *const *) discarded;

void fatal_exit(const char *message) {
    for (const char *const *path = atomic_load(&discarded); path && *path; path++)
        os_remove_file_now(*path);
    os_write_stderr(message);
    os_exit_now(1);
}

void fatal_exit_removes(const char *const *paths) {
    atomic_store(&discarded, paths);
}

void fatal_exit_cancel_removal(const char *const *paths) {
    atomic_compare_exchange_strong(&discarded, &paths, NULL);
}
