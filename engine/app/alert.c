#include "app/alert.h"

#include "platform/process.h"

#include <SDL.h>

/* A message box under X11 does not wrap its lines. */
enum { COLUMNS = 80, TEXT_SIZE = 1024 };

void alert_show(const char *title, const char *text) {
    if (os_stderr_is_terminal())
        return;
    char wrapped[TEXT_SIZE];
    SDL_utf8strlcpy(wrapped, text, sizeof wrapped);
    char *line = wrapped, *space = NULL;
    for (char *next = wrapped; *next; next++) {
        space = *next == ' ' ? next : space;
        if (*next == '\n' || (space && next - line >= COLUMNS)) {
            line = *next == '\n' ? next : space;
            *line++ = '\n';
            space = NULL;
        }
    }
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, wrapped, NULL);
}
