#include "platform/path.h"

#include "platform/windows/win32.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void remove_bytes(char *first, size_t count) {
    memmove(first, first + count, strlen(first + count) + 1);
}

static bool has_drive(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':';
}

/* No name has a quote in it. One gets there by Explorer's "Copy as path", or as a shell passes
 * "my mod\", whose last backslash escapes the quote. */
char *os_path_normalise(char *path) {
    if (!path)
        return NULL;
    char *end = path;
    for (const char *next = path; *next; next++)
        if (*next != '"')
            *end++ = (char)(*next == '\\' ? '/' : *next);
    *end = '\0';
    if (strncmp(path, "//?/UNC/", strlen("//?/UNC/")) == 0)
        remove_bytes(path + strlen("//"), strlen("?/UNC/"));
    else if (strncmp(path, "//?/", strlen("//?/")) == 0 && has_drive(path + strlen("//?/")))
        remove_bytes(path, strlen("//?/"));
    return path;
}

size_t os_path_root_length(const char *path) {
    if (has_drive(path))
        return strlen("C:");
    if (path[0] != '/' || path[1] != '/')
        return path[0] == '/';
    size_t server = strlen("//") + strcspn(path + strlen("//"), "/");
    return path[server] ? server + 1 + strcspn(path + server + 1, "/") : server;
}

/* As in \\server\share, or \??\UNC\server\share. */
bool os_path_may_be_remote(const char *path) {
    return strspn(path, "/\\?") >= 2;
}

WidePath wide_path(const char *path) {
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text, WIDE_PATH_LIMIT))
        wide.text[0] = L'\0';
    for (wchar_t *slash = wcschr(wide.text, L'/'); slash; slash = wcschr(slash, L'/'))
        *slash = L'\\';

    /* To Windows, "C:" is the current folder of that drive. Here it is the parent of "C:/games". */
    if (has_drive(path) && !path[2])
        wide.text[2] = L'\\', wide.text[3] = L'\0';
    return wide;
}

char *narrow_path(const wchar_t *path) {
    int size = WideCharToMultiByte(CP_UTF8, 0, path, -1, NULL, 0, NULL, NULL);
    char *narrow = calloc((size_t)size + 1, 1);
    if (narrow)
        WideCharToMultiByte(CP_UTF8, 0, path, -1, narrow, size, NULL, NULL);
    return os_path_normalise(narrow);
}
