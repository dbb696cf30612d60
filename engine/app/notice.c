#include "app/notice.h"

#include "base/utf8.h"

#include <stdio.h>

enum { MARGIN = 8, LINE_BYTES = 2048 };

#define SHADE 0x1a1423e8U
#define TITLE 0xff7a6bffU
#define BODY 0xf4ecdcffU
#define FOOTER 0xa9a3c2ffU

/* Where a line of at most `columns` characters ends: at a space, unless that would waste half. */
static const char *line_end(const char *text, int columns) {
    const char *space = NULL;
    for (int column = 0; *text && *text != '\n'; column++) {
        if (*text == ' ' && column > columns / 2)
            space = text;
        if (column == columns)
            return space ? space : text;
        utf8_next(&text);
    }
    return text;
}

void notice_draw(DrawList *list, const char *title, const char *text, const char *footer) {
    int columns = (list->screen.width - 2 * MARGIN) / GLYPH_WIDTH;
    int bottom = list->screen.height - MARGIN - GLYPH_HEIGHT;
    draw_rect(list, rect_of(0, 0, list->screen.width, list->screen.height), SHADE);
    draw_text(list, vec2(MARGIN, MARGIN), title, 0, 1, TITLE);
    draw_text(list, vec2(MARGIN, bottom), footer, 0, 1, FOOTER);
    for (int y = 2 * MARGIN + GLYPH_HEIGHT; *text && y + GLYPH_HEIGHT <= bottom;
         y += GLYPH_HEIGHT) {
        const char *end = line_end(text, columns > 1 ? columns : 1);
        char line[LINE_BYTES];
        snprintf(line, sizeof line, "%.*s", (int)(end - text), text);
        draw_text(list, vec2(MARGIN, y), line, 0, 1, BODY);
        text = end + (*end == '\n' || *end == ' ');
    }
}
