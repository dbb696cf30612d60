#include "runtime/file_watcher.h"

#include "base/geometry.h"
#include "base/hash.h"
#include "content/assets.h"
#include "content/pack_files.h"
#include "platform/clock.h"

enum { DEPTH_LIMIT = 32, ENTRY_LIMIT = 200000 };

#define SCAN_SECONDS 0.03

/* A text editor may delete or empty a file before it writes the new contents, so a missing file
 * counts as a change only after this long. */
#define VANISHED_SECONDS 1.0

void file_watcher_free(FileWatcher *watcher) {
    array_each (root, &watcher->roots)
        free(*root);
    array_free(&watcher->roots);
}

/* A traversal of the watched files. The limits stop it in a cycle of symbolic links, which the
 * loader reports. */
typedef struct {
    FileSummary summary;
    const char *folder; /* the folder being listed */
    int depth;
    size_t entries;
    bool counts_zips;
} Walk;

static void visit_name(void *context, const char *name);

static void visit_path(Walk *walk, const char *path) {
    if (walk->depth > DEPTH_LIMIT || ++walk->entries > ENTRY_LIMIT)
        return;
    OsFileInfo file = pack_file_info(path);
    bool counts = file.type == OS_REGULAR_FILE &&
                  (walk->depth == 0 || path_has_extension(path, ".json") || asset_kind(path) ||
                   path_has_extension(path, ".lua") || path_has_extension(path, ".po") ||
                   (walk->counts_zips && walk->depth == 1 && path_has_extension(path, ".zip")));
    if (counts) {
        uint64_t facts[] = {file.number, file.size, (uint64_t)file.changed};
        walk->summary.hash += hash_bytes(hash_name(path), facts, sizeof facts);
        walk->summary.non_empty += file.size > 0;
    }

    /* Only the folder's timestamp shows when a file was removed from it. */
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

static FileSummary scan(const FileWatcher *watcher) {
    Walk walk = {.counts_zips = watcher->roots_hold_packs};
    Arena arena = {0};
    array_each (root, &watcher->roots) {
        /* A zip changes as a whole, so it need not be opened. */
        const char *zip = pack_zip_of(*root, &arena);
        visit_path(&walk, zip ? zip : *root);
    }
    arena_free(&arena);
    return walk.summary;
}

void file_watcher_begin_load(FileWatcher *watcher) {
    watcher->began = os_file_clock();
}

static bool is_watched(const FileWatcher *watcher, const char *path) {
    array_each (root, &watcher->roots)
        if (strcmp(*root, path) == 0)
            return true;
    return false;
}

void file_watcher_end_load(FileWatcher *watcher, Value roots) {
    value_each (root, roots)
        if (!is_watched(watcher, root->value.string))
            array_push(&watcher->roots, memory_string(root->value.string));
    watcher->loaded = watcher->seen = scan(watcher);

    /* A file that changed during the load may have been read before the change, so force a
     * reload. */
    if (watcher->seen.newest > watcher->began && watcher->seen.newest <= os_file_clock())
        watcher->loaded.hash++;
}

bool file_watcher_changed(FileWatcher *watcher) {
    double now = os_seconds();
    if (now < watcher->next_scan)
        return false;
    FileSummary summary = scan(watcher);
    watcher->next_scan = now + max_double(SCAN_SECONDS, 20 * (os_seconds() - now));
    if (summary.hash != watcher->seen.hash) {
        watcher->seen = summary;
        watcher->seen_since = now;
        watcher->next_scan = now + SCAN_SECONDS;
        return false;
    }
    return summary.hash != watcher->loaded.hash &&
           (summary.non_empty >= watcher->loaded.non_empty ||
            now - watcher->seen_since > VANISHED_SECONDS);
}
