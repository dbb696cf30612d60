/* The part of platform/file.h that makes temporary files and folders. */
#include "platform/file.h"
#include "platform/path.h"
#include "platform/windows/win32.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FOLDER_SIZE = 3 * (MAX_PATH + 1) };

static BOOL CALLBACK find_folder(INIT_ONCE *once, void *result, void **unused) {
    (void)once, (void)unused;
    char *folder = result;
    GetTempPathA(FOLDER_SIZE, folder);
    size_t length = strlen(os_path_normalise(folder));
    if (length)
        folder[length - 1] = '\0'; /* it always ends with a slash */
    return TRUE;
}

const char *os_temporary_folder(void) {
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    static char folder[FOLDER_SIZE];
    InitOnceExecuteOnce(&once, find_folder, folder, NULL);
    return folder;
}

/* The folder is the user's own, so a name need not be hard to guess. */
char *unique_temporary_path(void) {
    static atomic_uint count;
    char path[FOLDER_SIZE + 64];
    snprintf(path, sizeof path, "%s/loam-%lx-%llx-%x", os_temporary_folder(), GetCurrentProcessId(),
             (unsigned long long)os_file_clock(), atomic_fetch_add(&count, 1));
    return _strdup(path);
}

char *os_folder_make_temporary(void) {
    char *path = unique_temporary_path();
    if (!path || CreateDirectoryW(wide_path(path).text, NULL) || fail_with_last_error())
        return path;
    free(path);
    return NULL;
}

HANDLE open_temporary_file(void) {
    char *path = unique_temporary_path();
    HANDLE file =
        CreateFileW(wide_path(path ? path : "").text, GENERIC_READ | GENERIC_WRITE, 0, NULL,
                    CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    bool opened = file != INVALID_HANDLE_VALUE || fail_with_last_error();
    free(path);
    return opened ? file : NULL;
}

/* An OsScratchFile is the file's handle. */
OsScratchFile *os_scratch_open(void) {
    return open_temporary_file();
}

void os_scratch_close(OsScratchFile *file) {
    if (file)
        CloseHandle(file);
}

bool os_scratch_write(OsScratchFile *file, uint64_t offset, const void *data, size_t size) {
    return file && write_file_at(file, offset, data, size);
}

bool os_scratch_read(const OsScratchFile *file, uint64_t offset, void *data, size_t size) {
    return file && read_file_at((HANDLE)file, offset, data, size);
}
