#include "tiles/map_text.h"

#include "base/utf8.h"

#include <ctype.h>

bool map_text_next(MapTextRow *row, char character[static 5]) {
    const char *start = row->start;
    if (start >= row->end)
        return false;
    utf8_next(&row->start);
    size_t length = (size_t)(row->start - start);
    memcpy(character, start, length);
    character[length] = 0;
    return true;
}

static MapTextRow trimmed(const char *start, const char *end) {
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (start < end && isspace((unsigned char)end[-1]))
        end--;
    return (MapTextRow){start, end};
}

MapText map_text_read(const char *text, size_t length) {
    MapText grid = {0};
    MapTextRow rest = trimmed(text, text + length);
    while (rest.start < rest.end) {
        const char *newline = memchr(rest.start, '\n', (size_t)(rest.end - rest.start));
        MapTextRow row = trimmed(rest.start, newline ? newline : rest.end);
        array_push(&grid.rows, row);
        size_t width = 0;
        for (char character[5]; map_text_next(&row, character);)
            width++;
        grid.width = width > grid.width ? width : grid.width;
        rest.start = newline ? newline + 1 : rest.end;
    }
    return grid;
}
