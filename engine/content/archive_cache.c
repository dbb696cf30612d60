#include "content/archive_cache.h"

#include "platform/file.h"
#include "platform/thread.h"

#include <stdatomic.h>

typedef struct {
    char *path;
    OsFileInfo file;  /* as it was when it was opened */
    Archive *archive; /* NULL if it was refused */
    Error refusal;
} CachedArchive;

/* One cache serves the process, as a pack's files are asked for by path alone. */
static ARRAY(CachedArchive) cache;
static _Atomic(OsMonitor *) shared_monitor;

static OsMonitor *monitor(void) {
    if (!atomic_load(&shared_monitor)) {
        OsMonitor *none = NULL, *fresh = memory_checked(os_monitor_new());
        if (!atomic_compare_exchange_strong(&shared_monitor, &none, fresh))
            os_monitor_free(fresh);
    }
    return atomic_load(&shared_monitor);
}

static CachedArchive *slot_for(const char *path) {
    array_each (cached, &cache)
        if (strcmp(cached->path, path) == 0)
            return cached;
    array_push(&cache, (CachedArchive){.path = memory_string(path)});
    return &cache.items[cache.count - 1];
}

static bool is_current(const CachedArchive *cached, OsFileInfo file) {
    return cached->file.type == OS_REGULAR_FILE && cached->file.device == file.device &&
           cached->file.number == file.number && cached->file.size == file.size &&
           cached->file.changed == file.changed;
}

Archive *archive_cache_acquire(const char *path, Error *why) {
    os_monitor_lock(monitor());
    CachedArchive *cached = slot_for(path);
    OsFileInfo file = os_file_info(path);
    if (!is_current(cached, file)) {
        archive_close(cached->archive);
        cached->file = file;
        cached->archive = archive_open(path, &cached->refusal);
    }
    if (cached->archive)
        return cached->archive;
    error_set(why, "%s", cached->refusal.text);
    archive_cache_release();
    return NULL;
}

void archive_cache_release(void) {
    os_monitor_unlock(monitor());
}
