#include "sim/map_text.h"

#include "base/utf8.h"

#include <ctype.h>

bool grid_next(GridRow *row, char character[static 5]) {
    const char *start = row->start;
    if (start >= row->end)
        return false;
    utf8_next(&row->start);
    size_t length = (size_t)(row->start - start);
    memcpy(character, start, length);
    character[length] = 0;
    return true;
}

static GridRow trimmed(const char *start, const char *end) {
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (start < end && isspace((unsigned char)end[-1]))
        end--;
    return (GridRow){start, end};
}

Grid grid_read(const char *text, size_t length) {
    Grid grid = {0};
    GridRow rest = trimmed(text, text + length);
    while (rest.start < rest.end) {
        const char *newline = memchr(rest.start, '\n', (size_t)(rest.end - rest.start));
        GridRow row = trimmed(rest.start, newline ? newline : rest.end);
        array_push(&grid.rows, row);
        size_t width = 0;
        for (char character[5]; grid_next(&row, character);)
            width++;
        grid.width = width > grid.width ? width : grid.width;
        rest.start = newline ? newline + 1 : rest.end;
    }
    return grid;
}
