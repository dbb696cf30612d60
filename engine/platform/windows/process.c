#include "platform/process.h"

#include "platform/windows/win32.h"

#include <fcntl.h>
#include <malloc.h>
#include <psapi.h>
#include <stdlib.h>

/* No file is in text mode, so that Loam writes the same bytes on every system. Asking about a drive
 * with no disk in it is an error, and not a dialog. */
void os_process_init(void) {
    _fmode = _O_BINARY;
    SetErrorMode(SEM_FAILCRITICALERRORS);
    console_attach();
}

void os_set_environment(const char *name, const char *value) {
    _putenv_s(name, value ? value : "");
}

void os_release_free_memory(void) {
    _heapmin();
}

/* Windows shrinks a process's working set when memory is short, just when the limit matters. So
 * this counts what has been paged out too. */
size_t os_resident_megabytes(void) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PagefileUsage >> 20;
}

void os_remove_file_now(const char *path) {
    DeleteFileW(wide_path(path).text);
}

/* ExitProcess would run libraries' code, which may need a lock that a suspended thread holds. */
void os_exit_now(int status) {
    for (;;)
        TerminateProcess(GetCurrentProcess(), (UINT)status);
}
