/* The part of platform/process.h that runs children. Each output is a temporary file. */
#include "platform/process.h"
#include "platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { COMMAND_LINE_LIMIT = 32767, STREAMS = OS_CHILD_STDERR + 1 };

/* Exit codes from here on are exceptions, such as an access violation. */
#define FIRST_EXCEPTION_CODE 0x80000000

struct OsChild {
    HANDLE process;
    HANDLE streams[STREAMS];
    char *extra_path; /* NULL if no argument asked for it */
};

/* No path opens an inherited handle here, so an argument that ends with this gets a real path. */
const char OS_CHILD_EXTRA_PATH[] = "<extra output>";

/* A program gets its arguments as one line, which its C library splits. */
typedef struct {
    char text[COMMAND_LINE_LIMIT + 1];
    size_t length;
    size_t backslashes; /* at the end of the text */
} CommandLine;

static void add_character(CommandLine *line, char character) {
    if (line->length < COMMAND_LINE_LIMIT)
        line->text[line->length++] = character;
    line->backslashes = character == '\\' ? line->backslashes + 1 : 0;
}

/* Backslashes are themselves, except that they come in pairs before a quote. */
static void add_quote(CommandLine *line, bool literal) {
    for (size_t extra = line->backslashes + literal; extra > 0; extra--)
        add_character(line, '\\');
    add_character(line, '"');
}

static void add_text(CommandLine *line, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (text[i] == '"')
            add_quote(line, true);
        else
            add_character(line, text[i]);
}

static void add_argument(CommandLine *line, const char *argument, OsChild *child) {
    const char *extra = strstr(argument, OS_CHILD_EXTRA_PATH);
    if (extra && !child->extra_path)
        child->extra_path = unique_temporary_path();
    add_quote(line, false);
    add_text(line, argument, extra ? (size_t)(extra - argument) : strlen(argument));
    if (extra && child->extra_path)
        add_text(line, child->extra_path, strlen(child->extra_path));
    add_quote(line, false);
    add_character(line, ' ');
}

/* The child inherits its own streams and nothing else, or it would keep other files open. */
static bool create_process(OsChild *child, wchar_t *line) {
    WidePath program;
    GetModuleFileNameW(NULL, program.text, WIDE_PATH_LIMIT);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW startup = {
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                        .hStdOutput = child->streams[OS_CHILD_STDOUT],
                        .hStdError = child->streams[OS_CHILD_STDERR]},
        .lpAttributeList = malloc(size),
    };
    if (!startup.lpAttributeList)
        return false;
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              child->streams, sizeof child->streams, NULL, NULL);
    PROCESS_INFORMATION made = {0};
    bool created =
        CreateProcessW(program.text, line, NULL, NULL, TRUE, EXTENDED_STARTUPINFO_PRESENT, NULL,
                       NULL, &startup.StartupInfo, &made) ||
        fail_with_last_error();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    free(startup.lpAttributeList);
    if (created)
        CloseHandle(made.hThread);
    child->process = made.hProcess;
    return created;
}

static bool start(OsChild *child, const char *const *arguments) {
    for (int i = 0; i < STREAMS; i++) {
        child->streams[i] = open_temporary_file();
        if (!child->streams[i])
            return false;
        SetHandleInformation(child->streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    CommandLine line = {0};
    for (; *arguments; arguments++)
        add_argument(&line, *arguments, child);
    if (line.length == COMMAND_LINE_LIMIT) {
        errno = E2BIG;
        return false;
    }
    wchar_t wide[COMMAND_LINE_LIMIT];
    MultiByteToWideChar(CP_UTF8, 0, line.text, -1, wide, COMMAND_LINE_LIMIT);
    return create_process(child, wide);
}

OsChild *os_child_start(const char *const *arguments) {
    OsChild *child = calloc(1, sizeof *child);
    if (!child || start(child, arguments))
        return child;
    int fault = errno;
    os_child_free(child);
    errno = fault;
    return NULL;
}

bool os_child_has_ended(OsChild *child, int *status) {
    DWORD code = 0;
    bool ended = WaitForSingleObject(child->process, 0) == WAIT_OBJECT_0 &&
                 GetExitCodeProcess(child->process, &code);
    *status = code < FIRST_EXCEPTION_CODE ? (int)code : -1;
    return ended;
}

static char *read_whole(HANDLE file, size_t *size) {
    LARGE_INTEGER length = {0};
    GetFileSizeEx(file, &length);
    char *bytes = calloc((size_t)length.QuadPart + 1, 1);
    bool read = bytes && read_file_at(file, 0, bytes, (size_t)length.QuadPart);
    *size = read ? (size_t)length.QuadPart : 0;
    return bytes;
}

char *os_child_output(const OsChild *child, OsChildOutput output, size_t *size) {
    if (output != OS_CHILD_EXTRA)
        return read_whole(child->streams[output], size);
    HANDLE file = CreateFileW(wide_path(child->extra_path ? child->extra_path : "").text,
                              GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    char *bytes = read_whole(file, size);
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    return bytes;
}

void os_child_free(OsChild *child) {
    if (!child)
        return;

    /* Otherwise it would go on to write a file that nobody removes. */
    if (child->extra_path && child->process && TerminateProcess(child->process, EXIT_FAILURE))
        WaitForSingleObject(child->process, INFINITE);
    if (child->extra_path)
        os_remove_file_now(child->extra_path);
    for (int i = 0; i < STREAMS; i++)
        if (child->streams[i])
            CloseHandle(child->streams[i]);
    if (child->process)
        CloseHandle(child->process);
    free(child->extra_path);
    free(child);
}
