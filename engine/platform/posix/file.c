#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int64_t nanoseconds(struct timespec time) {
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

int os_errno_from_system(int code) {
    return code;
}

OsFileInfo os_file_info(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        return (OsFileInfo){0};
    return (OsFileInfo){.type = S_ISREG(file.st_mode)   ? OS_REGULAR_FILE
                                : S_ISDIR(file.st_mode) ? OS_FOLDER
                                                        : OS_SPECIAL_FILE,
                        .size = (uint64_t)file.st_size,
                        .device = file.st_dev,
                        .number = file.st_ino,
                        .changed = nanoseconds(file.st_ctim),
                        .marked_read_only = !(file.st_mode & 0222)};
}

bool os_name_is_taken(const char *path) {
    return lstat(path, &(struct stat){0}) == 0;
}

bool os_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

int64_t os_file_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return nanoseconds(now);
}

char *os_real_path(const char *path) {
    return realpath(path, NULL);
}

bool os_file_create(const char *path, const char *like, const void *data, size_t size) {
    FILE *file = fopen(path, "wbx");
    if (!file)
        return false;
    struct stat model;
    if (stat(like, &model) == 0)
        fchmod(fileno(file), model.st_mode);
    bool written =
        fwrite(data, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int fault = errno;
    if (fclose(file) != 0)
        return false;
    errno = fault;
    return written;
}

/* Some file systems cannot sync a folder. What is in it is whole all the same, so that is no
 * failure. */
static void sync_parent_folder(const char *path) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool os_file_rename(const char *from, const char *to) {
    if (rename(from, to) != 0)
        return false;
    sync_parent_folder(to);
    return true;
}

bool os_folder_list(const char *path, void (*visit)(void *context, const char *name),
                    void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(context, entry->d_name);
    closedir(folder);
    return true;
}

bool os_folder_make(const char *path) {
    if (mkdir(path, 0777) != 0)
        return errno == EEXIST;
    sync_parent_folder(path);
    return true;
}

const char *os_temporary_folder(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

char *os_folder_make_temporary(void) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/loam-XXXXXX", os_temporary_folder());
    return mkdtemp(path) ? strdup(path) : NULL;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

void os_folder_remove(const char *path) {
    enum { OPEN_FOLDERS = 8 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

struct OsScratchFile {
    int descriptor;
};

static int open_nameless(const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/loam-XXXXXX", folder);
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor >= 0)
        unlink(path);
    return descriptor;
}

/* /tmp comes last, as it is often in memory. */
OsScratchFile *os_scratch_open(void) {
    const char *folders[] = {getenv("TMPDIR"), "/var/tmp", "/tmp"};
    OsScratchFile *file = malloc(sizeof *file);
    for (size_t i = 0; file && i < sizeof folders / sizeof *folders; i++) {
        file->descriptor = folders[i] && *folders[i] ? open_nameless(folders[i]) : -1;
        if (file->descriptor >= 0)
            return file;
    }
    free(file);
    return NULL;
}

void os_scratch_close(OsScratchFile *file) {
    if (file)
        close(file->descriptor);
    free(file);
}

bool os_scratch_write(OsScratchFile *file, uint64_t offset, const void *data, size_t size) {
    return file && pwrite(file->descriptor, data, size, (off_t)offset) == (ssize_t)size;
}

bool os_scratch_read(const OsScratchFile *file, uint64_t offset, void *data, size_t size) {
    return file && pread(file->descriptor, data, size, (off_t)offset) == (ssize_t)size;
}
