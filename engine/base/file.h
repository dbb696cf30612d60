/* Reads whole files and replaces them atomically. Also has helpers for paths. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "platform/file.h"

/* Replaces what `bytes` holds. A failure also sets errno. */
bool file_read(const char *path, Bytes *bytes, Error *error);

/* Writes the new contents to a temporary file beside the old one, which then takes the old file's
 * name and its permissions. A link is followed, and a file that is marked read-only is refused. */
bool file_replace(const char *path, const void *data, size_t size, Error *error);

/* Whether the file is marked read-only, or this user may not write it or make files beside it. */
bool file_is_read_only(const char *path);

/* The part of a path after its last slash. */
const char *path_name(const char *path);

/* `extension` is in lower case and has its dot. The path's may be in either case. */
bool path_has_extension(const char *path, const char *extension);
