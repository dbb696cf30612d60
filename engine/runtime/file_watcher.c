#include "runtime/file_watcher.h"

#include "base/geometry.h"
#include "base/hash.h"
#include "content/assets.h"
#include "runtime/clock.h"

#include <dirent.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>

enum { DEPTH_LIMIT = 32, ENTRY_LIMIT = 200000 };

#define LOOK_SECONDS 0.03

/* An editor may take a file away, or empty it, before it writes the new one. */
#define VANISHED_SECONDS 1.0

void file_watcher_free(FileWatcher *watch) {
    array_each (root, &watch->roots)
        free(*root);
    array_free(&watch->roots);
}

static int64_t nanoseconds(struct timespec time) {
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

/* The clock that files are stamped by. */
static int64_t file_time_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return nanoseconds(now);
}

static bool is_content(const char *path) {
    const char *dot = strrchr(path, '.');
    return asset_kind(path) || (dot && strcasecmp(dot, ".lua") == 0);
}

/* Both limits are for links that lead round in circles, which the loader reports. */
static void look_at(const char *path, int depth, size_t *entries, FileSummary *survey) {
    struct stat file;
    if (depth > DEPTH_LIMIT || ++*entries > ENTRY_LIMIT || stat(path, &file) != 0)
        return;
    bool counts = S_ISREG(file.st_mode) && (depth == 0 || is_content(path));
    if (counts) {
        uint64_t facts[] = {file.st_ino, (uint64_t)file.st_size,
                            (uint64_t)nanoseconds(file.st_ctim)};
        survey->hash += hash_bytes(hash_name(path), facts, sizeof facts);
        survey->filled += file.st_size > 0;
    }

    /* A folder's time is all that shows when a file was taken out of it. */
    if ((counts || S_ISDIR(file.st_mode)) && nanoseconds(file.st_ctim) > survey->newest)
        survey->newest = nanoseconds(file.st_ctim);
    DIR *folder = S_ISDIR(file.st_mode) ? opendir(path) : NULL;
    if (!folder)
        return;
    Arena arena = {0};
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (!strchr(".#~", entry->d_name[0]))
            look_at(arena_format(&arena, "%s/%s", path, entry->d_name), depth + 1, entries, survey);
    arena_free(&arena);
    closedir(folder);
}

static FileSummary look(const FileWatcher *watch) {
    FileSummary survey = {0};
    size_t entries = 0;
    array_each (root, &watch->roots)
        look_at(*root, 0, &entries, &survey);
    return survey;
}

void file_watcher_begin(FileWatcher *watch) {
    watch->began = file_time_now();
}

static bool is_watched(const FileWatcher *watch, const char *path) {
    array_each (root, &watch->roots)
        if (strcmp(*root, path) == 0)
            return true;
    return false;
}

void file_watcher_settle(FileWatcher *watch, Value roots) {
    value_each (root, roots)
        if (!is_watched(watch, root->value.string))
            array_push(&watch->roots, memory_string(root->value.string));
    watch->loaded = watch->seen = look(watch);

    /* A file that changed during the load may have been read before it did. */
    if (watch->seen.newest > watch->began && watch->seen.newest <= file_time_now())
        watch->loaded.hash++;
}

bool file_watcher_changed(FileWatcher *watch) {
    double now = seconds_now();
    if (now < watch->next_look)
        return false;
    FileSummary survey = look(watch);
    watch->next_look = now + max_double(LOOK_SECONDS, 20 * (seconds_now() - now));
    if (survey.hash != watch->seen.hash) {
        watch->seen = survey;
        watch->seen_since = now;
        watch->next_look = now + LOOK_SECONDS;
        return false;
    }
    return survey.hash != watch->loaded.hash &&
           (survey.filled >= watch->loaded.filled || now - watch->seen_since > VANISHED_SECONDS);
}
