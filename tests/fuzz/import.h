/* What the harnesses of `loam import` share. */
#pragma once

#include "harness.h"

/* Imports the input as a file of that name, which may use the files in beside/. */
bool import_input(const char *file, const uint8_t *data, size_t size);
