/* Parses XML into a Value tree. An element is a table of its attributes by name and its children by
 * number. It also has "#tag", "#line" and any "#text", which are not valid attribute names. */
#pragma once

#include "base/error.h"
#include "schema/value.h"

enum { XML_DEPTH_LIMIT = 100, XML_ELEMENT_LIMIT = 2000000 };

/* Sets `root` to the root element. An error message starts with its line number. */
bool xml_read(const char *text, size_t length, Arena *arena, Value *root, Error *error);
