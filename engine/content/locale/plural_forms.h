/* The Plural-Forms header of a PO file, such as "nplurals=2; plural=(n != 1);". It says how many
 * forms a language has, and gives a C expression that picks the form for a count. */
#pragma once

#include "base/error.h"

enum { PLURAL_FORM_LIMIT = 16, PLURAL_RULE_LIMIT = 1000 /* bytes of the expression */ };

typedef struct {
    size_t count;
    const char *rule;
} PluralForms;

#define ENGLISH_PLURALS ((PluralForms){2, "n != 1"})

/* `header` is what follows the colon. The rule is copied to `arena`. */
bool plural_forms_parse(const char *header, PluralForms *forms, Arena *arena, Error *why);

/* The index of the form for `n`, which is always below `forms.count`. */
size_t plural_form(PluralForms forms, uint64_t n);
