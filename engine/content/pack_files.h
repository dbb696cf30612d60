/* The one way to read a pack's files, for the loader, the decoders of images and sounds, and the
 * file watcher. Any thread may call these. */
#pragma once

#include "base/file.h"

enum { PACK_FILE_LIMIT_MB = 1024 };

OsFileInfo pack_file_info(const char *path);

/* A number that changes whenever the file does. 0 if there is no such file. */
uint64_t pack_file_stamp(const char *path);

/* Replaces what `bytes` holds. `why` is given only the cause, as the caller knows how to name the
 * file. */
bool pack_file_read(const char *path, size_t limit_mb, Bytes *bytes, Error *why);

/* Calls `visit` for each name in a folder, in no order. */
bool pack_folder_list(const char *path, void (*visit)(void *context, const char *name),
                      void *context, Error *why);

/* The absolute path with no links in it, which the caller frees; or NULL if there is nothing there.
 */
char *pack_real_path(const char *path);
