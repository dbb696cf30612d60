#include "platform/path.h"

char *os_path_normalise(char *path) {
    return path;
}

size_t os_path_root_length(const char *path) {
    return *path == '/';
}

bool os_path_may_be_remote(const char *path) {
    (void)path;
    return false;
}
