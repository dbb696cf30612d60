/* Reads the text of a map as rows of characters. Indentation, trailing spaces and blank lines
 * around the map don't count. */
#pragma once

#include "base/memory.h"

typedef struct {
    const char *start, *end;
} MapTextRow;

typedef struct {
    ARRAY(MapTextRow) rows; /* from the top */
    size_t width;           /* of the longest, in characters */
} MapText;

MapText map_text_read(const char *text, size_t length);

/* Takes the row's next character, as a string. False at its end. */
bool map_text_next(MapTextRow *row, char character[static 5]);
