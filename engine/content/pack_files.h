/* The one way to read a pack's files, for the loader, the decoders of images and sounds, and the
 * file watcher. Any thread may call these.
 *
 * A path may go through a zip, as mods/gems.zip/scripts/a.lua does, and then leaves out any wrapper
 * folder. The zip itself is a file, which can also be listed like a folder. */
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

/* The start of `path` that names a zip file, which may be all of it; or NULL. */
const char *pack_zip_of(const char *path, Arena *arena);

/* Whether a zip's directory is sound and within the limits. `wrapper` is given the name of the
 * folder that holds the pack, or NULL. */
bool pack_zip_open(const char *zip, const char **wrapper, Arena *arena, Error *why);
