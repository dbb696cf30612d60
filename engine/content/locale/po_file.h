/* Reads the syntax of gettext's PO files. What the entries mean is left to locale.h. */
#pragma once

#include "content/locale/plural_forms.h"

enum { PO_FILE_LIMIT_MB = 32, PO_ENTRY_LIMIT = 200000, PO_STRING_LIMIT = 65536 };

typedef struct {
    const char *context;  /* msgctxt, or NULL */
    const char *text;     /* msgid; empty for the header */
    const char *plural;   /* msgid_plural, or NULL */
    const char **forms;   /* msgstr, or msgstr[0] and on */
    size_t form_count;    /* 1 or more */
    const char *comments; /* the translator's own lines, each with its # and its line break */
    bool fuzzy;
    bool obsolete; /* its lines start with #~ */
    int line;      /* of the msgid */
} PoEntry;

typedef ARRAY(PoEntry) PoEntries;

/* Appends the file's entries, whose strings go in `arena`. It stops at the first mistake, which it
 * describes as "NAME:LINE: cause". */
bool po_parse(const char *name, const char *data, size_t size, PoEntries *entries, Arena *arena,
              Error *error);

/* The value of a field in the header entry's translation, such as "Plural-Forms"; or NULL. */
const char *po_header_field(const PoEntries *entries, const char *field, Arena *arena);
