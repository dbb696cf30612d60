/* "Did you mean": offer it every name that would have been right, and it picks the likeliest. */
#pragma once

#include <stddef.h>

enum { SUGGEST_LISTED = 12 };

typedef struct {
    const char *typed;
    const char *best; /* NULL until a close name is offered */
    size_t distance;
    const char *first[SUGGEST_LISTED];
    size_t offered;
    char text[400];
} Suggestion;

Suggestion suggest_for(const char *typed);
void suggest_offer(Suggestion *suggestion, const char *name);

/* The end of an error message: the closest name, or all of them if they are few, or nothing. */
const char *suggest_text(Suggestion *suggestion);
