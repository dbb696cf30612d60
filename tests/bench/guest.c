#include "guest.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

Guest guest_start(const char *const *words) {
    int input[2], output[2];
    pid_t id = pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0 ? fork() : -1;
    if (id < 0) {
        perror(words[0]);
        exit(EXIT_FAILURE);
    }
    if (id == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(output[1], STDERR_FILENO);
        execvp(words[0], (char *const *)words);
        perror(words[0]);
        _exit(EXIT_FAILURE);
    }
    signal(SIGPIPE, SIG_IGN);
    close(input[0]);
    close(output[1]);
    return (Guest){id, fdopen(input[1], "w"), fdopen(output[0], "r")};
}

const char *guest_await(Guest *guest, const char *prefix) {
    static char line[256];
    while (fgets(line, sizeof line, guest->output)) {
        if (prefix && strncmp(line, prefix, strlen(prefix)) == 0)
            return line + strlen(prefix);
        fputs(line, stderr);
    }
    return NULL;
}

bool guest_finish(Guest *guest) {
    int status = 1;
    fclose(guest->input);
    guest_await(guest, NULL);
    fclose(guest->output);
    waitpid(guest->id, &status, 0);
    return status == 0;
}

bool guest_stop(Guest *guest) {
    kill(guest->id, SIGTERM);
    return guest_finish(guest);
}

Guest guest_start_display(void) {
    Guest server = guest_start((const char *[]){
        "sh", "-c", "exec Xvfb -displayfd 1 -noreset -screen 0 1280x720x24 2>/dev/null", NULL});
    const char *number = guest_await(&server, "");
    if (!number) {
        fputs("Xvfb did not start\n", stderr);
        exit(EXIT_FAILURE);
    }
    char name[32];
    snprintf(name, sizeof name, ":%ld", strtol(number, NULL, 10));
    setenv("DISPLAY", name, true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    return server;
}
