/* Whole files, replaced whole or not at all. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

/* Replaces what `bytes` holds. */
bool file_read(const char *path, Bytes *bytes, Error *error);

/* The new contents reach the disk beside the old file, and then take its name and its permissions.
 * A link is followed, and a file that is marked read-only is refused. */
bool file_replace(const char *path, const void *data, size_t size, Error *error);

/* Renames, and waits until the disk has the new name, so that a power cut cannot undo it. False
 * with errno set. */
bool file_rename(const char *from, const char *to);

/* Waits until the disk has the entry that the file or folder has in its folder. */
void file_sync_name(const char *path);

/* Whether it is marked read-only, or this user may not write it or make files beside it. */
bool file_is_read_only(const char *path);

/* A new, empty folder among the temporary files. Free its path. */
char *folder_make_scratch(Error *error);

/* With all that is in it. Links are not followed. */
void folder_remove(const char *path);
