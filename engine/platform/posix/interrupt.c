#include "platform/interrupt.h"

#include <signal.h>
#include <stdlib.h>

/* A signal's handler can reach nothing but a global. */
static volatile sig_atomic_t caught;

static void note_signal(int signal) {
    caught = signal;
}

void os_interrupts_catch(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        sigaction(ENDINGS[i], &action, NULL);
}

bool os_interrupted(void) {
    return caught != 0;
}

static struct {
    void (*run)(void *context);
    void *context;
    bool registered;
} exit_handler;

static void run_exit_handler(void) {
    if (exit_handler.run)
        exit_handler.run(exit_handler.context);
}

void os_on_sudden_exit(void (*run)(void *context), void *context) {
    exit_handler.run = run;
    exit_handler.context = context;
    exit_handler.registered = exit_handler.registered || atexit(run_exit_handler) == 0;
}
