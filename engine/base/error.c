#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...) {
    if (!error)
        return false;
    Error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    *error = fresh;
    return false;
}

void report_add(Report *report, const char *format, ...) {
    if (report->total++ >= REPORT_LIMIT)
        return;
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    array_push(&report->lines, memory_string(line));
}

void report_note(Report *report, const char *note) {
    Arena arena = {0};
    char **last = &report->lines.items[report->lines.count - 1];
    char *joined = memory_string(arena_format(&arena, "%s\n%s", *last, note));
    free(*last);
    *last = joined;
    arena_free(&arena);
}

void report_print(const Report *report) {
    array_each (line, &report->lines)
        fprintf(stderr, "%s\n", *line);
    if (report->total > report->lines.count)
        fprintf(stderr, "and %zu more problems\n", report->total - report->lines.count);
}

bool report_finish(Report *report, Error *error) {
    bool clean = report->total == 0 || error_set(error, "%s", report->lines.items[0]);
    report_free(report);
    return clean;
}

void report_free(Report *report) {
    array_each (line, &report->lines)
        free(*line);
    array_free(&report->lines);
    report->total = 0;
}

void report_append(Report *report, const Report *other) {
    array_each (line, &other->lines)
        report_add(report, "%s", *line);
    report->total += other->total - other->lines.count;
}
