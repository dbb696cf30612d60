/* What the files of this folder share: the Windows API, and conversions to and from its forms. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>
#include <stdint.h>

enum { WIDE_PATH_LIMIT = 4096 };

/* A path as the API takes it. It is kept on the stack, as a watchdog's beat may not allocate. */
typedef struct {
    wchar_t text[WIDE_PATH_LIMIT];
} WidePath;

/* Empty if the path is too long or is not UTF-8, so that it names no file. */
WidePath wide_path(const char *path);

/* In the engine's form, which the caller frees; or NULL. */
char *narrow_path(const wchar_t *path);

/* Sets errno from GetLastError, and gives false. */
bool fail_with_last_error(void);

/* Makes a file in the temporary folder, which goes when its last handle is closed. */
HANDLE open_temporary_file(void);

/* A path in the temporary folder that is not in use, which the caller frees; or NULL. */
char *unique_temporary_path(void);

bool read_file_at(HANDLE file, uint64_t offset, void *data, size_t size);
bool write_file_at(HANDLE file, uint64_t offset, const void *data, size_t size);

/* A FILETIME counts steps of 100 nanoseconds. */
static inline uint64_t file_time_steps(FILETIME time) {
    return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

/* The processor time that a thread has used. */
double thread_seconds(HANDLE thread);

/* Gives the standard streams that lead nowhere to the console that the program was run from. */
void console_attach(void);

/* From now on, signing out or shutting down is an interrupt, and waits for the program to end. */
void session_end_catch(void);
