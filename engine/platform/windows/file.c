#include "platform/file.h"

#include "platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* From 1601, where Windows starts counting, to 1970. */
#define UNIX_EPOCH_STEPS 116444736000000000

enum { RENAME_TRIES = 100, RENAME_PAUSE_MS = 20 };

static int64_t nanoseconds(uint64_t steps) {
    return (int64_t)((steps - UNIX_EPOCH_STEPS) * 100);
}

/* Opens a file or a folder without keeping any other program from it. */
static HANDLE open_existing(const char *path, DWORD access) {
    return CreateFileW(wide_path(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Such as "NUL", or before Windows 11 "saves/con.lua". Even opening one may wait or have effects.
 */
static bool is_device(const char *path) {
    WidePath full;
    DWORD length = GetFullPathNameW(wide_path(path).text, WIDE_PATH_LIMIT, full.text, NULL);
    return length && length < WIDE_PATH_LIMIT && wcsncmp(full.text, L"\\\\.\\", 4) == 0;
}

OsFileInfo os_file_info(const char *path) {
    if (is_device(path))
        return (OsFileInfo){.type = OS_SPECIAL_FILE};
    HANDLE handle = open_existing(path, FILE_READ_ATTRIBUTES);
    if (handle == INVALID_HANDLE_VALUE) {
        fail_with_last_error();
        return (OsFileInfo){0};
    }
    BY_HANDLE_FILE_INFORMATION file = {0};
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandle(handle, &file);
    GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
    CloseHandle(handle);

    /* FAT keeps no time of change. On a folder, "read-only" only means that it has its own icon. */
    LARGE_INTEGER changed = times.ChangeTime.QuadPart ? times.ChangeTime : times.LastWriteTime;
    bool is_folder = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (OsFileInfo){
        .type = is_folder ? OS_FOLDER : OS_REGULAR_FILE,
        .size = (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
        .device = file.dwVolumeSerialNumber,
        .number = (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow,
        .changed = nanoseconds((uint64_t)changed.QuadPart),
        .marked_read_only = !is_folder && file.dwFileAttributes & FILE_ATTRIBUTE_READONLY,
    };
}

bool os_name_is_taken(const char *path) {
    return is_device(path) || GetFileAttributesW(wide_path(path).text) != INVALID_FILE_ATTRIBUTES;
}

/* For a folder, the right to write data is the right to add a file. Rights are checked before
 * sharing is, so a file that is only in use has passed. */
bool os_may_write(const char *path) {
    HANDLE handle = open_existing(path, FILE_WRITE_DATA);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION || fail_with_last_error();
    CloseHandle(handle);
    return true;
}

int64_t os_file_clock(void) {
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return nanoseconds(file_time_steps(now));
}

/* This also resolves junctions and short names, and gives each name the case that it has on disk.
 */
char *os_real_path(const char *path) {
    if (is_device(path)) {
        errno = EINVAL;
        return NULL;
    }
    HANDLE handle = open_existing(path, FILE_READ_ATTRIBUTES);
    if (handle == INVALID_HANDLE_VALUE) {
        fail_with_last_error();
        return NULL;
    }
    WidePath real;
    DWORD length = GetFinalPathNameByHandleW(handle, real.text, WIDE_PATH_LIMIT, 0);
    bool found = (length && length < WIDE_PATH_LIMIT) || fail_with_last_error();
    CloseHandle(handle);
    if (found && real.text[length - 1] == L'\\')
        real.text[length - 1] = L'\0';
    return found ? narrow_path(real.text) : NULL;
}

static OVERLAPPED position(uint64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

bool read_file_at(HANDLE file, uint64_t offset, void *data, size_t size) {
    OVERLAPPED at = position(offset);
    DWORD count = 0;
    return !size || (ReadFile(file, data, (DWORD)size, &count, &at) && count == size) ||
           fail_with_last_error();
}

bool write_file_at(HANDLE file, uint64_t offset, const void *data, size_t size) {
    OVERLAPPED at = position(offset);
    DWORD count = 0;
    return !size || (WriteFile(file, data, (DWORD)size, &count, &at) && count == size) ||
           fail_with_last_error();
}

bool os_file_create(const char *path, const char *like, const void *data, size_t size) {
    (void)like;
    HANDLE file = CreateFileW(wide_path(path).text, GENERIC_WRITE, 0, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return fail_with_last_error();
    bool written =
        write_file_at(file, 0, data, size) && (FlushFileBuffers(file) || fail_with_last_error());
    CloseHandle(file);
    return written;
}

/* Windows refuses while any program has either file open, as virus scanners and indexers briefly
 * do with each new file. */
bool os_file_rename(const char *from, const char *to) {
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_path(from).text, wide_path(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        fail_with_last_error();
        if (errno != EACCES || tries == RENAME_TRIES)
            return false;
        Sleep(RENAME_PAUSE_MS);
    }
}

/* The caller frees it. NULL if memory has run out. */
static char *join(const char *folder, const char *name) {
    size_t length = strlen(folder), rest = strlen(name) + 1;
    char *path = malloc(length + 1 + rest);
    if (path) {
        memcpy(path, folder, length + 1);
        path[length] = '/';
        memcpy(path + length + 1, name, rest);
    }
    return path;
}

static HANDLE find_first(const char *folder, WIN32_FIND_DATAW *entry) {
    char *pattern = *folder ? join(folder, "*") : NULL;
    HANDLE search = FindFirstFileExW(wide_path(pattern ? pattern : "").text, FindExInfoBasic, entry,
                                     FindExSearchNameMatch, NULL, 0);
    if (search == INVALID_HANDLE_VALUE)
        fail_with_last_error();
    free(pattern);
    return search;
}

bool os_folder_list(const char *path, void (*visit)(void *context, const char *name),
                    void *context) {
    WIN32_FIND_DATAW entry;
    HANDLE search = find_first(path, &entry);

    /* A drive's root has no "." or "..", so nothing at all is found in an empty one. */
    if (search == INVALID_HANDLE_VALUE)
        return errno == ENOENT && os_file_info(path).type == OS_FOLDER;
    do {
        char name[3 * MAX_PATH];
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL) &&
            strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(context, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

/* NTFS journals a new folder before any file that is later flushed in it. */
bool os_folder_make(const char *path) {
    return CreateDirectoryW(wide_path(path).text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
           fail_with_last_error();
}

static void remove_entry(void *folder, const char *name) {
    char *path = join(folder, name);
    if (path)
        os_folder_remove(path);
    free(path);
}

void os_folder_remove(const char *path) {
    DWORD attributes = GetFileAttributesW(wide_path(path).text);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return;
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) {
        DeleteFileW(wide_path(path).text);
        return;
    }
    if (!(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        os_folder_list(path, remove_entry, (void *)path);
    RemoveDirectoryW(wide_path(path).text);
}
