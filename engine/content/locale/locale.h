/* The translations that the loaded packs have for the text that players read, and the language that
 * is chosen among them. Only drawing may use these: the simulation is the same in every language.
 */
#pragma once

#include "base/string_map.h"
#include "content/locale/po_file.h"

/* The language that untranslated text is taken to be in. */
#define SOURCE_LANGUAGE "en"

typedef struct {
    const char *code;      /* such as "es" or "pt_BR" */
    const char *name;      /* in the language itself; NULL if no catalogue gives one */
    bool model_translated; /* one of its catalogues says so */
    StringMap messages;    /* by context and text: the latest translation */
} Language;

/* A zeroed Locale has no translations. */
typedef struct Locale {
    ARRAY(Language *) languages;
    char *wanted;           /* what `locale_choose` was last given */
    const Language *chosen; /* NULL if the text is shown as it was written */
    const Language *parent; /* "pt", if "pt_BR" is chosen; or NULL */
    bool deferring; /* scripts get deferred messages for now, as a library does while it runs */
    Arena arena;
} Locale;

/* One PO file. */
typedef struct {
    const char *file; /* for messages */
    const char *language;
    const char *pack; /* the pack that it translates, which need not be the one that holds it */
    const char *data;
    size_t size;
} Catalogue;

typedef struct {
    const char *name, *text;
} Placeholder;

typedef struct {
    const char *text;
    const char *plural;  /* NULL unless the text depends on `count` */
    const char *context; /* tells equal texts apart; may be NULL */
    const char *pack;    /* whose translation is preferred, if several packs have the text */
    double count;
    const Placeholder *values;
    size_t value_count;
} Message;

void locale_free(Locale *locale);

/* Checks a catalogue, and adds its translations over the earlier ones. */
void locale_add(Locale *locale, Catalogue catalogue, Report *report);

/* The language with exactly this code, or NULL. */
const Language *locale_language(const Locale *locale, const char *code);

/* Chooses the first of `wanted`, such as "gl_ES,es", that there is text in. It is cheap to repeat.
 */
void locale_choose(Locale *locale, const char *wanted);

/* The message's text in the chosen language, or else as written, with its placeholders unfilled. */
const char *locale_look_up(const Locale *locale, const Message *message);

/* Finds the next "{name}" in `text`. Returns its brace and sets the name's length; or NULL. */
const char *placeholder_next(const char *text, size_t *length);

/* message.c: filling placeholders, now or later. Results are in `arena`, or are an argument. */

/* The message in the chosen language, with its placeholders filled. */
const char *message_format(const Locale *locale, const Message *message, Arena *arena);

/* A deferred message is a whole Message packed into a string, between control characters. It is the
 * same in every language, so the simulation can store it. It can be joined to other text, and be
 * the value of another message's placeholder. */
const char *message_defer(const Message *message, Arena *arena);
bool text_has_deferred(const char *text);

/* The text with a capital first letter. If it starts with a deferred message, that gets it later.
 */
const char *text_capitalize(const char *text, Arena *arena);

/* Formats the deferred messages in `text`, and leaves the rest of it as it is. */
const char *locale_resolve(const Locale *locale, const char *text, Arena *arena);

/* The same if it has any. Otherwise the translation of all of `text`. */
const char *locale_translate(const Locale *locale, const char *text, Arena *arena);
