/* A page may not keep the browser's thread, so the browser runs the loop and asks for each frame.
 */
#include "platform/main_loop.h"

#include "platform/interrupt.h"

#include <emscripten.h>
#include <emscripten/eventloop.h>
#include <stddef.h>

static struct {
    bool (*frame)(void *context);
    void *context;
    bool interrupted;
} loop;

static struct {
    void (*run)(void *context);
    void *context;
} exit_handler;

/* This leaves `main` by a JavaScript exception, which does not move the stack pointer back. So the
 * callers' variables stay where they are, and each frame's calls go on top of them. */
void os_main_loop(bool (*frame)(void *context), void *context) {
    loop.frame = frame;
    loop.context = context;
    emscripten_unwind_to_js_event_loop();
}

/* Returns whether there are more frames. `interrupt` is the page's Ctrl+C. */
EMSCRIPTEN_KEEPALIVE bool web_frame(bool interrupt) {
    loop.interrupted |= interrupt;
    if (loop.frame(loop.context))
        return true;
    if (exit_handler.run)
        exit_handler.run(exit_handler.context);
    return false;
}

void os_interrupts_catch(void) {}

bool os_interrupted(void) {
    return loop.interrupted;
}

void os_on_sudden_exit(void (*run)(void *context), void *context) {
    exit_handler.run = run;
    exit_handler.context = context;
}
