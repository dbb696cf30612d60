/* XML as a Value tree. An element is a table of its attributes by name and its children by number,
 * with "#tag", "#line" and any "#text", which no attribute can be called. */
#pragma once

#include "base/error.h"
#include "schema/value.h"

enum { XML_DEPTH_LIMIT = 100, XML_ELEMENT_LIMIT = 2000000 };

/* Gives the root element. An error starts with the number of its line. */
bool xml_read(const char *text, size_t length, Arena *arena, Value *root, Error *error);
