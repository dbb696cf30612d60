/* "Did you mean" hints for error messages. Offer every valid name, and the one closest to what was
 * typed is suggested. */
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

/* Text to end an error message with: the closest name; failing that, all the names if they are few;
 * failing that, nothing. */
const char *suggest_text(Suggestion *suggestion);
