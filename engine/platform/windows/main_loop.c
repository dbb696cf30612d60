#include "platform/main_loop.h"

#include "platform/windows/win32.h"

void os_main_loop(bool (*frame)(void *context), void *context) {
    session_end_catch();
    while (frame(context))
        continue;
}
