#include "base/file.h"

#include "platform/path.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>

bool file_read(const char *path, Bytes *bytes, Error *error) {
    FILE *file = fopen(path, "rb");
    uint8_t block[1 << 16];
    bytes->count = 0;
    for (size_t size = sizeof block; file && size == sizeof block;) {
        size = fread(block, 1, sizeof block, file);
        bytes_append(bytes, block, size);
    }
    int fault = errno;
    bool read = (file && !ferror(file)) ||
                error_set(error, "%s: cannot read it: %s", path, strerror(fault));
    if (file)
        fclose(file);
    errno = fault;
    return read;
}

bool file_is_read_only(const char *path) {
    char *real = os_real_path(path);
    if (!real)
        return false;
    bool writable = !os_file_info(real).marked_read_only && os_may_write(real);
    real[path_name(real) - real] = '\0';
    writable = writable && os_may_write(real);
    free(real);
    return !writable;
}

bool file_replace(const char *path, const void *data, size_t size, Error *error) {
    OsFileInfo old = os_file_info(path);
    if (old.type != OS_NO_FILE && (old.type != OS_REGULAR_FILE || old.marked_read_only))
        return error_set(error, "%s: cannot write it: it is read-only, or is not a file", path);
    char *resolved = os_real_path(path);
    const char *real = resolved ? resolved : path, *name = path_name(real);
    Arena arena = {0};
    const char *draft = arena_format(&arena, "%.*s.%s.new", (int)(name - real), real, name);
    remove(draft); /* a crash may have left one */
    bool done = os_file_create(draft, real, data, size) && os_file_rename(draft, real);
    if (!done) {
        error_set(error, "%s: cannot write it: %s", path, strerror(errno));
        remove(draft);
    }
    arena_free(&arena);
    free(resolved);
    return done;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path + os_path_root_length(path);
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    while (dot && *dot && tolower((unsigned char)*dot) == *extension)
        dot++, extension++;
    return dot && !*dot && !*extension;
}
