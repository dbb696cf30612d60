#include "base/file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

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
    bool done = write_draft(draft, exists ? &old : NULL, data, size) && rename(draft, real) == 0;
    if (!done) {
        error_set(error, "%s: cannot write it: %s", path, strerror(errno));
        unlink(draft);
    }
    arena_free(&arena);
    return done;
}
