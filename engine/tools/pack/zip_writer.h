/* Writes a reproducible zip: its bytes depend only on the files' names, order and contents. */
#pragma once

#include "base/error.h"
#include "schema/value.h"

/* `files` is a list of ZipFile, which script/lua/tools/pack.lua describes. Any file at `path` is
 * replaced, whole or not at all. */
bool zip_writer_write(const char *path, Value files, Error *error);
