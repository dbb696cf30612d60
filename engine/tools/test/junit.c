#include "tools/test/junit.h"

#include "base/utf8.h"

#include <errno.h>
#include <stdio.h>

static bool is_allowed(uint32_t character) {
    return character == '\n' || character == '\t' || (character >= ' ' && character < 0xd800) ||
           (character >= 0xe000 && character < 0xfffe) ||
           (character >= 0x10000 && character <= 0x10ffff);
}

/* Writes escaped text, up to the first of the characters in `ends`. Characters that XML does not
 * allow are replaced. */
static void put_text(FILE *file, const char *text, const char *ends) {
    while (!strchr(ends, *text)) {
        uint32_t character = utf8_next(&text);
        if (character < 0x7f && is_allowed(character) && !strchr("<>&\"", (int)character))
            fputc((int)character, file);
        else
            fprintf(file, "&#%u;", is_allowed(character) ? character : 0xfffd);
    }
}

static void put_attribute(FILE *file, const char *name, const char *text) {
    fprintf(file, " %s=\"", name);
    put_text(file, text, "\n");
    fputc('"', file);
}

static void put_counts(FILE *file, const Outcome *first, size_t count) {
    size_t failures = 0;
    double seconds = 0;
    for (size_t i = 0; i < count; i++) {
        failures += first[i].failure != NULL;
        seconds += first[i].seconds;
    }
    fprintf(file, " tests=\"%zu\" failures=\"%zu\" errors=\"0\" time=\"%.3f\">\n", count, failures,
            seconds);
}

static void put_case(FILE *file, const Outcome *outcome) {
    fputs("    <testcase", file);
    put_attribute(file, "name", outcome->name);
    put_attribute(file, "classname", outcome->file);
    fprintf(file, " time=\"%.3f\"%s>\n", outcome->seconds, outcome->failure ? "" : "/");
    if (!outcome->failure)
        return;
    fputs("      <failure", file);
    put_attribute(file, "message", outcome->failure);
    fputc('>', file);
    put_text(file, outcome->failure, "");
    fputs("</failure>\n    </testcase>\n", file);
}

static void put_suites(FILE *file, const Outcomes *outcomes) {
    const Outcome *all = outcomes->items;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", file);
    put_counts(file, all, outcomes->count);
    for (size_t first = 0, end = 0; first < outcomes->count; first = end) {
        while (end < outcomes->count && strcmp(all[end].suite, all[first].suite) == 0)
            end++;
        fputs("  <testsuite", file);
        put_attribute(file, "name", all[first].suite);
        put_counts(file, all + first, end - first);
        for (size_t i = first; i < end; i++)
            put_case(file, &all[i]);
        fputs("  </testsuite>\n", file);
    }
    fputs("</testsuites>\n", file);
}

bool junit_write(const Outcomes *outcomes, const char *path, Error *error) {
    FILE *file = fopen(path, "w");
    if (file)
        put_suites(file, outcomes);
    bool written = file && !ferror(file);
    if (file && fclose(file) != 0)
        written = false;
    return written || error_set(error, "%s: cannot write the results: %s", path, strerror(errno));
}
