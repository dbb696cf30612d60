#include "platform/process.h"

#include <SDL.h>
#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The rest of the page keeps its keys. */
void os_process_init(void) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
}

void os_set_environment(const char *name, const char *value) {
    if (value)
        setenv(name, value, true);
    else
        unsetenv(name);
}

bool os_stderr_is_terminal(void) {
    return false;
}

/* WebAssembly's memory never shrinks. */
void os_release_free_memory(void) {}

/* The top of the heap is free to read, but also counts what has been freed. `mallinfo` is exact,
 * but visits every block, so it is kept for a heap that is large enough to matter. */
size_t os_resident_megabytes(void) {
    enum { LARGE_MB = 768 };
    size_t top = (uintptr_t)sbrk(0) >> 20;
    return top < LARGE_MB ? top : (size_t)mallinfo().uordblks >> 20;
}

void os_write_stderr(const char *text) {
    write(STDERR_FILENO, text, strlen(text));
}

void os_remove_file_now(const char *path) {
    unlink(path);
}

void os_exit_now(int status) {
    _exit(status);
}

/* A page cannot start a program, so there is never a child to ask about. */

const char OS_CHILD_EXTRA_PATH[] = "/dev/null";

OsChild *os_child_start(const char *const *arguments) {
    (void)arguments;
    errno = ENOSYS;
    return NULL;
}

bool os_child_has_ended(OsChild *child, int *status) {
    (void)child, (void)status;
    abort();
}

char *os_child_output(const OsChild *child, OsChildOutput output, size_t *size) {
    (void)child, (void)output, (void)size;
    abort();
}

void os_child_free(OsChild *child) {
    (void)child;
}
