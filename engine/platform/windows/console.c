/* loam.exe is a windowed program, so that Windows opens no console for it. One that it is run from
 * has to be asked for. */
#include "platform/process.h"
#include "platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static UINT shell_code_page;

static HANDLE handle_of(FILE *stream) {
    int descriptor = _fileno(stream);
    return descriptor < 0 ? NULL
                          : (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)
}

static bool is_console(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

static bool leads_nowhere(FILE *stream) {
    return (intptr_t)handle_of(stream) <= 0 || GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN;
}

static void restore_code_page(void) {
    fflush(stdout);
    SetConsoleOutputCP(shell_code_page);
}

void console_attach(void) {
    FILE *streams[] = {stdout, stderr};
    bool unconnected[] = {leads_nowhere(stdout), leads_nowhere(stderr)};
    const char *device = AttachConsole(ATTACH_PARENT_PROCESS) ? "CONOUT$" : "NUL";
    for (size_t i = 0; i < ARRAYSIZE(streams); i++)
        if (!unconnected[i] || freopen(device, "w+b", streams[i]))
            _setmode(_fileno(streams[i]), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    if (is_console(stdout))
        setvbuf(stdout, NULL, _IONBF, 0); /* this C library cannot buffer by lines */
    if (is_console(stdout) || is_console(stderr)) {
        shell_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
}

bool os_stderr_is_terminal(void) {
    return is_console(stderr);
}

void os_write_stderr(const char *text) {
    DWORD written;
    WriteFile(handle_of(stderr), text, (DWORD)strlen(text), &written, NULL);
}
