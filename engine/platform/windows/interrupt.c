#include "platform/interrupt.h"

#include "platform/windows/win32.h"

#include <stdatomic.h>
#include <stdlib.h>

static atomic_bool caught;

/* When a console closes or the session ends, Windows ends the program as soon as it has answered.
 * So this never answers, and the program has some five seconds to save and to end by itself. */
static void note_and_wait(void) {
    atomic_store(&caught, true);
    Sleep(INFINITE);
}

/* Windows starts a thread for each call. */
static BOOL WINAPI handle_console_event(DWORD event) {
    (void)event;
    note_and_wait();
    return TRUE;
}

void os_interrupts_catch(void) {
    SetConsoleCtrlHandler(handle_console_event, TRUE);
}

bool os_interrupted(void) {
    return atomic_load(&caught);
}

static LRESULT CALLBACK handle_message(HWND window, UINT message, WPARAM ending, LPARAM reason) {
    if (message == WM_ENDSESSION && ending)
        note_and_wait();
    return DefWindowProcW(window, message, ending, reason);
}

/* Only windows are told that the session ends, and SDL's ignore it. This one is never shown. */
static DWORD WINAPI await_session_end(void *unused) {
    (void)unused;
    WNDCLASSW class = {.lpfnWndProc = handle_message,
                       .hInstance = GetModuleHandleW(NULL),
                       .lpszClassName = L"LoamSessionEnd"};
    RegisterClassW(&class);
    CreateWindowW(class.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, class.hInstance, NULL);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
        DispatchMessageW(&message);
    return 0;
}

void session_end_catch(void) {
    static HANDLE thread;
    if (!thread)
        thread = CreateThread(NULL, 0, await_session_end, NULL, 0, NULL);
}

/* On Windows, no library ends the program. */
void os_on_sudden_exit(void (*run)(void *context), void *context) {
    (void)run, (void)context;
}
