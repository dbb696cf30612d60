/* loam.com, which runs loam.exe and waits for it.
 *
 * A shell does not wait for a windowed program, and so loses its exit status and mixes its output
 * with the prompt. But given "loam", a shell prefers loam.com to loam.exe, and this is a console
 * program. */
#include "platform/windows/win32.h"

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

/* loam.exe gets the same event, and may have a world to save first. */
static BOOL WINAPI keep_waiting(DWORD event) {
    (void)event;
    Sleep(INFINITE);
    return TRUE;
}

/* If this program is killed, so is loam.exe; but not a game that the launcher has started. */
static void end_together(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

int main(void) {
    WidePath program;
    DWORD length = GetModuleFileNameW(NULL, program.text, WIDE_PATH_LIMIT);
    wmemcpy(program.text + length - wcslen(L"com"), L"exe", wcslen(L"exe"));
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(program.text, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup,
                        &child)) {
        fprintf(stderr, "loam.com: cannot run the loam.exe beside it (error %lu)\n",
                GetLastError());
        return EXIT_FAILURE;
    }
    end_together(child.hProcess);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
