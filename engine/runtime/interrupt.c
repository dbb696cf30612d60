#include "runtime/interrupt.h"

#include <signal.h>
#include <stdlib.h>

/* A signal's handler can reach nothing but a global. */
static volatile sig_atomic_t caught;

static void note_signal(int signal) {
    caught = signal;
}

void interrupts_catch(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        sigaction(ENDINGS[i], &action, NULL);
}

bool interrupted(void) {
    return caught != 0;
}

static struct {
    void (*run)(void *context);
    void *context;
    bool registered;
} last_act;

static void run_last_act(void) {
    if (last_act.run)
        last_act.run(last_act.context);
}

void on_sudden_exit(void (*run)(void *context), void *context) {
    last_act.run = run;
    last_act.context = context;
    last_act.registered = last_act.registered || atexit(run_last_act) == 0;
}
