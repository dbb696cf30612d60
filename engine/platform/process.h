/* This process, and other runs of the same program as its children. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Call it first in `main`. A file that outgrows its quota is then an error, like a full disk. */
void os_process_init(void);

/* NULL removes the variable. Children inherit it. */
void os_set_environment(const char *name, const char *value);

bool os_stderr_is_terminal(void);

/* Hands the memory that has been freed back to the system. */
void os_release_free_memory(void);

/* These four may be called from a watchdog's callback, which may interrupt any other function. */
size_t os_resident_megabytes(void);
void os_write_stderr(const char *text);
void os_remove_file_now(const char *path);
_Noreturn void os_exit_now(int status);

typedef struct OsChild OsChild;

/* What a child writes to standard output, to standard error, and to the path OS_CHILD_EXTRA_PATH.
 */
typedef enum { OS_CHILD_STDOUT, OS_CHILD_STDERR, OS_CHILD_EXTRA, OS_CHILD_OUTPUTS } OsChildOutput;
extern const char OS_CHILD_EXTRA_PATH[];

/* Runs this program again, in the background. `arguments` starts with the program's name and ends
 * with NULL. Gives NULL, with errno set, if it cannot. */
OsChild *os_child_start(const char *const *arguments);

/* Never waits. The exit status is -1 if the child was killed. */
bool os_child_has_ended(OsChild *child, int *status);

/* All that the child has written there, and then a zero byte. The caller frees it. NULL if memory
 * has run out. */
char *os_child_output(const OsChild *child, OsChildOutput output, size_t *size);

/* A child that is still running is left to run, unless it was given OS_CHILD_EXTRA_PATH and the
 * system has to remove a file for that. */
void os_child_free(OsChild *child);
