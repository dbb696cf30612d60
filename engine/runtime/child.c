#include "runtime/child.h"

#include <errno.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

bool child_start(Child *child, Value arguments, Error *error) {
    *child = (Child){0};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int fault = 0;
    for (int i = 0; i < CHILD_FILES && !fault; i++) {
        child->files[i] = tmpfile();
        fault = child->files[i]
                    ? posix_spawn_file_actions_adddup2(&actions, fileno(child->files[i]), i + 1)
                    : errno;
    }
    const char **words = memory_zeroed(arguments.count + 2, sizeof *words);
    words[0] = "loam";
    for (uint32_t i = 0; i < arguments.count; i++)
        words[i + 1] = arguments.entries[i].value.string;
    if (!fault)
        fault = posix_spawn(&child->id, "/proc/self/exe", &actions, NULL, (char **)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    free(words);
    if (fault)
        child_free(child);
    return !fault || error_set(error, "cannot start Loam again: %s", strerror(fault));
}

bool child_has_ended(Child *child) {
    int status;
    if (child->id && waitpid(child->id, &status, WNOHANG) == child->id) {
        child->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        child->id = 0;
    }
    return child->id == 0;
}

const char *child_read(const Child *child, int file, Arena *arena) {
    struct stat facts = {0};
    fstat(fileno(child->files[file]), &facts);
    char *text = arena_alloc(arena, (size_t)facts.st_size + 1, 1);
    return pread(fileno(child->files[file]), text, (size_t)facts.st_size, 0) < 0 ? "" : text;
}

void child_free(Child *child) {
    for (int i = 0; i < CHILD_FILES; i++)
        if (child->files[i])
            fclose(child->files[i]);
    *child = (Child){0};
}
