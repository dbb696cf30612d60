/* A desktop has no page. */
#include "platform/page.h"

bool os_page_exists(void) {
    return false;
}

OsPageCanvas os_page_canvas(void) {
    return (OsPageCanvas){0};
}

void os_page_draw(const OsPagePicture *picture) {
    (void)picture;
}

void os_page_serve(char *(*answer)(void *context, const char *request), void *context) {
    (void)answer, (void)context;
}
