#include "content/pack_files.h"

#include "base/hash.h"

#include <errno.h>

OsFileInfo pack_file_info(const char *path) {
    return os_file_info(path);
}

uint64_t pack_file_stamp(const char *path) {
    OsFileInfo file = pack_file_info(path);
    uint64_t facts[] = {file.device, file.number, file.size, (uint64_t)file.changed};
    return file.type == OS_NO_FILE ? 0 : hash_bytes(0, facts, sizeof facts) | 1;
}

bool pack_file_read(const char *path, size_t limit_mb, Bytes *bytes, Error *why) {
    bytes->count = 0;
    if (pack_file_info(path).size > (uint64_t)limit_mb << 20)
        return error_set(why, "the file is larger than the limit of %zu MB", limit_mb);
    return file_read(path, bytes, NULL) || error_set(why, "cannot read it: %s", strerror(errno));
}

bool pack_folder_list(const char *path, void (*visit)(void *context, const char *name),
                      void *context, Error *why) {
    return os_folder_list(path, visit, context) ||
           error_set(why, "cannot open this folder: %s", strerror(errno));
}

char *pack_real_path(const char *path) {
    return os_real_path(path);
}
