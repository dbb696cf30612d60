#include "schema/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_NAME_LENGTH = 96, QUALIFIED_NAME_DISTANCE = 2 /* see `is_qualified_name` */ };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The number of letters inserted, removed, replaced or swapped with a neighbour, ignoring case. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t rows[3][MAX_NAME_LENGTH + 1] = {0};
    for (size_t i = 0; i <= a_length; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *higher = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] = min_size(min_size(above[j], row[j - 1]) + 1,
                              above[j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                row[j] = min_size(row[j], higher[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

Suggestion suggest_for(const char *typed) {
    return (Suggestion){.typed = typed};
}

/* Whether `typed` is `name` with a pack or a folder in front, or with an extension after. */
static bool is_qualified_name(const char *typed, const char *name, size_t length) {
    for (const char *at = typed; *at; at++)
        if ((at == typed || strchr(":/\\", at[-1])) && strncmp(at, name, length) == 0 &&
            (at[length] == 0 || (at[length] == '.' && at[length + 1])))
            return length > 0;
    return false;
}

void suggest_offer(Suggestion *suggestion, const char *name) {
    if (suggestion->offered < SUGGEST_LISTED)
        suggestion->first[suggestion->offered] = name;
    suggestion->offered++;
    size_t typed_length = strlen(suggestion->typed), length = strlen(name);
    if (typed_length > MAX_NAME_LENGTH || length > MAX_NAME_LENGTH)
        return;
    size_t distance = edit_distance(suggestion->typed, typed_length, name, length);
    if (distance > QUALIFIED_NAME_DISTANCE && is_qualified_name(suggestion->typed, name, length))
        distance = QUALIFIED_NAME_DISTANCE;
    size_t shorter = min_size(typed_length, length);
    bool close = distance <= min_size((typed_length + 1) / 3, 4) ||
                 (shorter >= 4 && strncmp(suggestion->typed, name, shorter) == 0);
    if (close && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

const char *suggest_text(Suggestion *suggestion) {
    char *text = suggestion->text;
    size_t size = sizeof suggestion->text, count = suggestion->offered;
    text[0] = 0;
    if (suggestion->best) {
        snprintf(text, size, "; did you mean \"%s\"?", suggestion->best);
    } else if (count <= SUGGEST_LISTED) {
        for (size_t i = 0; i < count; i++) {
            const char *lead = i == 0 ? "; expected " : i + 1 < count ? ", " : " or ";
            size_t used = strlen(text);
            snprintf(text + used, size - used, "%s\"%s\"", lead, suggestion->first[i]);
        }
    }
    return text;
}
