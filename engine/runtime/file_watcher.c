#include "runtime/file_watcher.h"

#include "base/geometry.h"
#include "base/hash.h"
#include "content/assets.h"
#include "content/pack_files.h"
#include "platform/clock.h"

enum { DEPTH_LIMIT = 32, ENTRY_LIMIT = 200000 };

#define LOOK_SECONDS 0.03

/* An editor may take a file away, or empty it, before it writes the new one. */
#define VANISHED_SECONDS 1.0

void file_watcher_free(FileWatcher *watch) {
    array_each (root, &watch->roots)
        free(*root);
    array_free(&watch->roots);
}

/* A walk over the watched files. Its limits are for links that lead round in circles, which the
 * loader reports. */
typedef struct {
    FileSummary summary;
    const char *folder; /* that is being listed */
    int depth;
    size_t entries;
} Walk;

static void visit_name(void *context, const char *name);

static void visit_path(Walk *walk, const char *path) {
    if (walk->depth > DEPTH_LIMIT || ++walk->entries > ENTRY_LIMIT)
        return;
    OsFileInfo file = pack_file_info(path);
    bool counts = file.type == OS_REGULAR_FILE &&
                  (walk->depth == 0 || asset_kind(path) || path_has_extension(path, ".lua"));
    if (counts) {
        uint64_t facts[] = {file.number, file.size, (uint64_t)file.changed};
        walk->summary.hash += hash_bytes(hash_name(path), facts, sizeof facts);
        walk->summary.filled += file.size > 0;
    }

    /* A folder's time is all that shows when a file was taken out of it. */
    if ((counts || file.type == OS_FOLDER) && file.changed > walk->summary.newest)
        walk->summary.newest = file.changed;
    if (file.type != OS_FOLDER)
        return;
    const char *parent = walk->folder;
    walk->folder = path;
    walk->depth++;
    pack_folder_list(path, visit_name, walk, NULL);
    walk->depth--;
    walk->folder = parent;
}

static void visit_name(void *context, const char *name) {
    Walk *walk = context;
    if (strchr(".#~", *name))
        return;
    Arena arena = {0};
    visit_path(walk, arena_format(&arena, "%s/%s", walk->folder, name));
    arena_free(&arena);
}

static FileSummary look(const FileWatcher *watch) {
    Walk walk = {0};
    array_each (root, &watch->roots)
        visit_path(&walk, *root);
    return walk.summary;
}

void file_watcher_begin(FileWatcher *watch) {
    watch->began = os_file_clock();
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
    if (watch->seen.newest > watch->began && watch->seen.newest <= os_file_clock())
        watch->loaded.hash++;
}

bool file_watcher_changed(FileWatcher *watch) {
    double now = os_seconds();
    if (now < watch->next_look)
        return false;
    FileSummary survey = look(watch);
    watch->next_look = now + max_double(LOOK_SECONDS, 20 * (os_seconds() - now));
    if (survey.hash != watch->seen.hash) {
        watch->seen = survey;
        watch->seen_since = now;
        watch->next_look = now + LOOK_SECONDS;
        return false;
    }
    return survey.hash != watch->loaded.hash &&
           (survey.filled >= watch->loaded.filled || now - watch->seen_since > VANISHED_SECONDS);
}
