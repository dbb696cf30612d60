#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, Bytes *bytes, Error *error) {
    FILE *file = fopen(path, "rb");
    uint8_t block[1 << 16];
    bytes->count = 0;
    for (size_t size = sizeof block; file && size == sizeof block;) {
        size = fread(block, 1, sizeof block, file);
        bytes_append(bytes, block, size);
    }
    bool read = (file && !ferror(file)) ||
                error_set(error, "%s: cannot read it: %s", path, strerror(errno));
    if (file)
        fclose(file);
    return read;
}

/* Some file systems cannot sync a folder. The file is whole all the same, so that is no failure. */
void file_sync_name(const char *path) {
    char *copy = memory_string(path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(copy);
}

bool file_rename(const char *from, const char *to) {
    if (rename(from, to) != 0)
        return false;
    file_sync_name(to);
    return true;
}

bool file_is_read_only(const char *path) {
    char real[PATH_MAX];
    struct stat file;
    return realpath(path, real) && stat(real, &file) == 0 &&
           (!(file.st_mode & 0222) || access(real, W_OK) != 0 || access(dirname(real), W_OK) != 0);
}

static bool write_draft(const char *draft, const struct stat *old, const void *data, size_t size) {
    unlink(draft); /* a crash may have left one */
    FILE *file = fopen(draft, "wbx");
    if (!file)
        return false;
    if (old)
        fchmod(fileno(file), old->st_mode);
    bool written =
        fwrite(data, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int fault = errno;
    if (fclose(file) != 0)
        return false;
    errno = fault;
    return written;
}

bool file_replace(const char *path, const void *data, size_t size, Error *error) {
    char resolved[PATH_MAX];
    struct stat old;
    bool exists = realpath(path, resolved) && stat(resolved, &old) == 0;
    if (exists && (!S_ISREG(old.st_mode) || !(old.st_mode & 0222)))
        return error_set(error, "%s: cannot write it: it is read-only, or is not a file", path);
    const char *real = exists ? resolved : path, *slash = strrchr(real, '/');
    int folder = slash ? (int)(slash + 1 - real) : 0;
    Arena arena = {0};
    const char *draft = arena_format(&arena, "%.*s.%s.new", folder, real, real + folder);
    bool done = write_draft(draft, exists ? &old : NULL, data, size) && file_rename(draft, real);
    if (!done) {
        error_set(error, "%s: cannot write it: %s", path, strerror(errno));
        unlink(draft);
    }
    arena_free(&arena);
    return done;
}

char *folder_make_scratch(Error *error) {
    const char *parent = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/loam-XXXXXX", parent && *parent ? parent : "/tmp");
    if (mkdtemp(path))
        return memory_string(path);
    error_set(error, "%s: cannot make this folder: %s", path, strerror(errno));
    return NULL;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

void folder_remove(const char *path) {
    enum { OPEN_FOLDERS = 8 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
