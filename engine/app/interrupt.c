#include "app/interrupt.h"

#include <signal.h>
#include <stddef.h>

/* A signal's handler can reach nothing but a global. */
static volatile sig_atomic_t caught;

static void note_signal(int signal) {
    caught = signal;
}

void interrupts_catch(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool interrupted(void) {
    return caught != 0;
}
