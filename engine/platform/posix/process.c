#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

void os_process_init(void) {
    signal(SIGXFSZ, SIG_IGN);
}

void os_set_environment(const char *name, const char *value) {
    if (value)
        setenv(name, value, true);
    else
        unsetenv(name);
}

bool os_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

void os_release_free_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/* The second number in this file counts the resident pages. */
size_t os_resident_megabytes(void) {
    char text[64] = {0};
    int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    const char *digit = read(file, text, sizeof text - 1) > 0 ? strchr(text, ' ') : NULL;
    close(file);
    size_t pages = 0;
    while (digit && *++digit >= '0')
        pages = pages * 10 + (size_t)(*digit - '0');
    return pages * (size_t)getpagesize() >> 20;
}

void os_write_stderr(const char *text) {
    ssize_t written = write(STDERR_FILENO, text, strlen(text));
    (void)written;
}

void os_remove_file_now(const char *path) {
    unlink(path);
}

void os_exit_now(int status) {
    _exit(status);
}

struct OsChild {
    pid_t id; /* 0 once it has ended */
    int status;
    FILE *outputs[OS_CHILD_OUTPUTS]; /* its descriptors 1, 2 and 3 */
};

const char OS_CHILD_EXTRA_PATH[] = "/dev/fd/3";

OsChild *os_child_start(const char *const *arguments) {
    OsChild *child = calloc(1, sizeof *child);
    if (!child)
        return NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int fault = 0;
    for (int i = 0; i < OS_CHILD_OUTPUTS && !fault; i++) {
        child->outputs[i] = tmpfile();
        fault = child->outputs[i]
                    ? posix_spawn_file_actions_adddup2(&actions, fileno(child->outputs[i]), i + 1)
                    : errno;
    }
    if (!fault)
        fault = posix_spawn(&child->id, "/proc/self/exe", &actions, NULL, (char *const *)arguments,
                            environ);
    posix_spawn_file_actions_destroy(&actions);
    if (!fault)
        return child;
    os_child_free(child);
    errno = fault;
    return NULL;
}

bool os_child_has_ended(OsChild *child, int *status) {
    int raw;
    if (child->id && waitpid(child->id, &raw, WNOHANG) == child->id) {
        child->status = WIFEXITED(raw) ? WEXITSTATUS(raw) : -1;
        child->id = 0;
    }
    *status = child->status;
    return child->id == 0;
}

char *os_child_output(const OsChild *child, OsChildOutput output, size_t *size) {
    int descriptor = fileno(child->outputs[output]);
    struct stat file = {0};
    fstat(descriptor, &file);
    char *bytes = calloc((size_t)file.st_size + 1, 1);
    ssize_t count = bytes ? pread(descriptor, bytes, (size_t)file.st_size, 0) : 0;
    *size = count > 0 ? (size_t)count : 0;
    return bytes;
}

void os_child_free(OsChild *child) {
    for (int i = 0; child && i < OS_CHILD_OUTPUTS; i++)
        if (child->outputs[i])
            fclose(child->outputs[i]);
    free(child);
}
