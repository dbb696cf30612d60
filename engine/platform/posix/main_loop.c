#include "platform/main_loop.h"

void os_main_loop(bool (*frame)(void *context), void *context) {
    while (frame(context))
        continue;
}
