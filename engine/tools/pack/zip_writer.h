/* Writes a reproducible zip: its bytes depend only on the files' names, order and contents. */
#pragma once

#include "base/error.h"
#include "schema/value.h"

/* `files` is a list of { path, name }: where each file is on the disk, and its name in the zip. */
bool zip_writer_write(const char *path, Value files, Error *error);
