/* Files and folders, beyond what <stdio.h> offers. Paths are UTF-8. A function that fails sets
 * errno. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { OS_NO_FILE, OS_REGULAR_FILE, OS_FOLDER, OS_SPECIAL_FILE } OsFileType;

typedef struct {
    OsFileType type;
    uint64_t size;
    uint64_t device, number; /* together they tell this file from any other */
    int64_t changed;         /* when its contents or its name last did, by `os_file_clock` */
    bool marked_read_only;
} OsFileInfo;

/* The errno for the system's own number of an error, such as SQLite passes on. */
int os_errno_from_system(int code);

/* Follows links. All zeroes if there is nothing at the path. */
OsFileInfo os_file_info(const char *path);

static inline bool os_file_exists(const char *path) {
    return os_file_info(path).type != OS_NO_FILE;
}

/* Also true of a link that leads nowhere. */
bool os_name_is_taken(const char *path);

/* Whether this user may write the file, or make files in the folder. */
bool os_may_write(const char *path);

/* The clock that files are stamped by, in nanoseconds. */
int64_t os_file_clock(void);

/* The absolute path with no links in it, which the caller frees; or NULL. */
char *os_real_path(const char *path);

/* Makes a file that does not exist yet, and waits until the disk has its contents. It takes the
 * permissions of the file `like`, if there is one; on Windows it inherits its folder's. */
bool os_file_create(const char *path, const char *like, const void *data, size_t size);

/* Replaces any file at `to`, atomically, and waits until the disk has the new name. */
bool os_file_rename(const char *from, const char *to);

/* Calls `visit` for each name in a folder but "." and "..", in no order. */
bool os_folder_list(const char *path, void (*visit)(void *context, const char *name),
                    void *context);

/* Waits until the disk has the folder. True as well if something of that name is there already. */
bool os_folder_make(const char *path);

/* Where temporary files go. */
const char *os_temporary_folder(void);

/* Makes a new, empty folder there, and gives its path, which the caller frees; or NULL. */
char *os_folder_make_temporary(void);

/* With all that is in it. Links are not followed. */
void os_folder_remove(const char *path);

/* A temporary file with no name, which goes when the program does, however that ends. Any thread
 * may read it. Reading and writing fail if it is NULL, which is what `open` gives if none can be
 * made. */
typedef struct OsScratchFile OsScratchFile;
OsScratchFile *os_scratch_open(void);
void os_scratch_close(OsScratchFile *file);
bool os_scratch_write(OsScratchFile *file, uint64_t offset, const void *data, size_t size);
bool os_scratch_read(const OsScratchFile *file, uint64_t offset, void *data, size_t size);
