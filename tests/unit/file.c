/* Replacing a file, by a program that is killed part of the way through. */
#include "base/file.h"
#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATH "file-test.txt"

static const char OLD[] = "what was there", NEW[] = "what takes its place, and is longer";

static void expect_contents(const char *wanted) {
    char text[2 * sizeof NEW] = {0};
    FILE *file = fopen(PATH, "rb");
    expect(file, "there is no " PATH);
    size_t size = fread(text, 1, sizeof text - 1, file);
    fclose(file);
    assert_int_equal(size, strlen(wanted));
    assert_string_equal(text, wanted);
}

/* A limit on the size of files kills it at exactly that byte. */
static void replace_until_killed(rlim_t bytes) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        _exit(file_replace(PATH, NEW, strlen(NEW), &(Error){0}));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
}

TEST(a_kill_at_any_byte_leaves_the_old_file_and_the_next_try_works) {
    Error error;
    expect(file_replace(PATH, OLD, strlen(OLD), &error), "%s", error.text);
    for (rlim_t bytes = 0; bytes < strlen(NEW); bytes++) {
        replace_until_killed(bytes);
        expect_contents(OLD);
    }
    expect(file_replace(PATH, NEW, strlen(NEW), &error), "%s", error.text);
    expect_contents(NEW);
    unlink(PATH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_byte_leaves_the_old_file_and_the_next_try_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
