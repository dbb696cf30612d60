/* loam.exe is a windowed program, so that Windows opens no console for it. One that it is run from
 * has to be asked for.
 *
 * A console takes UTF-16, and the C library writes UTF-8 a byte at a time. So the streams that are
 * meant for the console go into a pipe, and a thread converts what comes out of that. */
#include "platform/process.h"
#include "platform/thread.h"
#include "platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STDOUT, STDERR, STREAMS, BLOCK = 4096 };

static struct {
    HANDLE screen, pipe;
    OsThread *thread;
    bool shows[STREAMS];
    atomic_bool ending;
} console;

static FILE *stream_at(int index) {
    return index == STDOUT ? stdout : stderr;
}

static HANDLE handle_of(int descriptor) {
    intptr_t handle = descriptor < 0 ? 0 : _get_osfhandle(descriptor);
    return handle > 0 ? (HANDLE)handle : NULL; // NOLINT(performance-no-int-to-ptr)
}

/* Leaves out a last character whose other bytes are yet to come. */
static size_t whole_characters(const char *text, size_t size) {
    for (size_t back = 1; back <= 3 && back <= size; back++) {
        unsigned char byte = (unsigned char)text[size - back];
        size_t length = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : byte >= 0xc0 ? 2 : 1;
        if (length > back)
            return size - back;
    }
    return size;
}

/* At most a BLOCK. */
static void write_to_screen(const char *text, size_t size) {
    wchar_t wide[BLOCK];
    DWORD count = (DWORD)MultiByteToWideChar(CP_UTF8, 0, text, (int)size, wide, BLOCK);
    WriteConsoleW(console.screen, wide, count, &count, NULL);
}

static void forward(void *unused) {
    (void)unused;
    char text[BLOCK];
    size_t size = 0;
    for (DWORD count; ReadFile(console.pipe, text + size, (DWORD)(BLOCK - size), &count, NULL);) {
        size += count;
        if (atomic_load(&console.ending) && size && text[size - 1] == '\0') {
            write_to_screen(text, size - 1);
            return;
        }
        size_t whole = whole_characters(text, size);
        write_to_screen(text, whole);
        size -= whole;
        memmove(text, text + whole, size);
    }
}

/* A zero byte marks the end. Closing the pipe would not, if another program has inherited it. */
static void finish_forwarding(void) {
    atomic_store(&console.ending, true);
    fputc('\0', console.shows[STDOUT] ? stdout : stderr);
    os_thread_join(console.thread);
}

static void start_forwarding(void) {
    int ends[2];
    if (_pipe(ends, BLOCK, _O_BINARY | _O_NOINHERIT) != 0)
        return;
    console.pipe = handle_of(ends[0]);
    console.screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    console.thread = os_thread_start(forward, NULL);
    for (int i = 0; console.thread && i < STREAMS; i++)
        if (console.shows[i])
            _dup2(ends[1], _fileno(stream_at(i)));
    _close(ends[1]);
    if (console.thread)
        atexit(finish_forwarding);
}

void console_attach(void) {
    bool unconnected[STREAMS];
    for (int i = 0; i < STREAMS; i++)
        unconnected[i] = GetFileType(handle_of(_fileno(stream_at(i)))) == FILE_TYPE_UNKNOWN;
    bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (int i = 0; i < STREAMS; i++) {
        FILE *stream = stream_at(i);
        if (unconnected[i] && !freopen("NUL", "wb", stream))
            continue;
        DWORD mode;
        console.shows[i] =
            unconnected[i] ? attached : GetConsoleMode(handle_of(_fileno(stream)), &mode);
        _setmode(_fileno(stream), _O_BINARY);
        if (i == STDERR || console.shows[i])
            setvbuf(stream, NULL, _IONBF, 0); /* this C library cannot buffer by lines */
    }
    if (console.shows[STDOUT] || console.shows[STDERR])
        start_forwarding();
}

bool os_stderr_is_terminal(void) {
    return console.shows[STDERR];
}

/* Not by way of the pipe, as the program may be about to end with no time to empty that. */
void os_write_stderr(const char *text) {
    DWORD written;
    size_t size = strlen(text);
    if (console.shows[STDERR])
        write_to_screen(text, min(size, BLOCK));
    else
        WriteFile(handle_of(_fileno(stderr)), text, (DWORD)size, &written, NULL);
}
