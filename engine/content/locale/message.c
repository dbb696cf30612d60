/* Fills the placeholders of messages, and packs and unpacks deferred ones. */
#include "base/bytes.h"
#include "content/locale/locale.h"

#include <utf8proc.h>

/* A deferred message is OPEN, its fields with a SEPARATOR between them, and CLOSE. The fields are
 * those below, and then a name and a text for each placeholder. Saves hold these. */
#define OPEN "\2"
#define SEPARATOR "\37"
#define CLOSE "\3"
#define CAPITAL "\16" /* before OPEN: the message starts with a capital letter */
enum { TEXT, PLURAL, COUNTED, CONTEXT, PACK, FIXED_FIELDS };

/* Past any of these, the rest of a text's placeholders are left unfilled. */
enum { NESTING_LIMIT = 16, FILL_LIMIT = 1000, LENGTH_LIMIT = 65536 };

typedef struct {
    const Locale *locale;
    Bytes bytes;
    int depth, filled;
} Formatter;

static void put(Bytes *bytes, const char *text) {
    bytes_append(bytes, text, strlen(text));
}

static const char *finish(Bytes *bytes, Arena *arena) {
    const char *text = arena_string(arena, bytes->count ? (char *)bytes->items : "", bytes->count);
    array_free(bytes);
    return text;
}

bool text_has_deferred(const char *text) {
    return strchr(text, *OPEN) != NULL;
}

const char *message_defer(const Message *message, Arena *arena) {
    Bytes bytes = {0};
    const char *fields[FIXED_FIELDS] = {
        [TEXT] = message->text,
        [PLURAL] = message->plural,
        [COUNTED] = message->plural ? arena_format(arena, "%.17g", message->count) : NULL,
        [CONTEXT] = message->context,
        [PACK] = message->pack};
    for (size_t i = 0; i < FIXED_FIELDS; i++) {
        put(&bytes, i ? SEPARATOR : OPEN);
        put(&bytes, fields[i] ? fields[i] : "");
    }
    for (size_t i = 0; i < message->value_count; i++) {
        put(&bytes, SEPARATOR);
        put(&bytes, message->values[i].name);
        put(&bytes, SEPARATOR);
        put(&bytes, message->values[i].text);
    }
    put(&bytes, CLOSE);
    return finish(&bytes, arena);
}

/* Copies the field after the separator at `*at`, and moves to the separator that ends it. Gives ""
 * if the message has ended. */
static const char *read_field(const char **at, bool first, Arena *arena) {
    if (!first && **at != *SEPARATOR)
        return "";
    const char *start = ++*at;
    for (size_t depth = 0; **at && (depth || (**at != *SEPARATOR && **at != *CLOSE)); ++*at)
        depth = depth + (**at == *OPEN) - (**at == *CLOSE);
    return arena_string(arena, start, (size_t)(*at - start));
}

static const char *or_null(const char *text) {
    return *text ? text : NULL;
}

static const char *value_of(const Message *message, const char *name, size_t length) {
    for (size_t i = 0; i < message->value_count; i++)
        if (strncmp(message->values[i].name, name, length) == 0 && !message->values[i].name[length])
            return message->values[i].text;
    return NULL;
}

static bool is_within_limits(const Formatter *out) {
    return out->depth < NESTING_LIMIT && out->filled < FILL_LIMIT &&
           out->bytes.count < LENGTH_LIMIT;
}

static void put_resolved(Formatter *out, const char *text);

static void put_formatted(Formatter *out, const Message *message) {
    const char *text = locale_look_up(out->locale, message), *brace;
    for (size_t length; is_within_limits(out) && (brace = placeholder_next(text, &length));) {
        const char *value = value_of(message, brace + 1, length);
        bytes_append(&out->bytes, text, (size_t)(brace - text) + (value ? 0 : length + 2));
        text = brace + length + 2;
        out->filled++;
        out->depth++;
        put_resolved(out, value ? value : "");
        out->depth--;
    }
    put(&out->bytes, text);
}

/* Formats the deferred message at `text`, and returns what follows it. */
static const char *put_deferred(Formatter *out, const char *text) {
    Arena arena = {0};
    const char *fields[FIXED_FIELDS];
    for (size_t i = 0; i < FIXED_FIELDS; i++)
        fields[i] = read_field(&text, i == 0, &arena);
    ARRAY(Placeholder) values = {0};
    while (*text == *SEPARATOR) {
        const char *name = read_field(&text, false, &arena);
        array_push(&values, (Placeholder){name, read_field(&text, false, &arena)});
    }
    Message message = {
        fields[TEXT],          or_null(fields[PLURAL]),       or_null(fields[CONTEXT]),
        or_null(fields[PACK]), strtod(fields[COUNTED], NULL), values.items,
        values.count};
    put_formatted(out, &message);
    array_free(&values);
    arena_free(&arena);
    return text + (*text == *CLOSE);
}

/* Puts the text from `start` on back with its first letter in title case. */
static void capitalize_from(Bytes *bytes, size_t start) {
    utf8proc_int32_t code;
    utf8proc_ssize_t size = (utf8proc_ssize_t)(bytes->count - start);
    utf8proc_ssize_t length = size ? utf8proc_iterate(bytes->items + start, size, &code) : 0;
    if (length <= 0)
        return;
    Arena arena = {0};
    const char *rest =
        arena_string(&arena, (char *)bytes->items + start + length, (size_t)(size - length));
    utf8proc_uint8_t letter[4];
    bytes->count = start;
    bytes_append(bytes, letter, (size_t)utf8proc_encode_char(utf8proc_totitle(code), letter));
    put(bytes, rest);
    arena_free(&arena);
}

const char *text_capitalize(const char *text, Arena *arena) {
    Bytes bytes = {0};
    put(&bytes, *text == *OPEN ? CAPITAL : "");
    put(&bytes, text);
    capitalize_from(&bytes, 0);
    return finish(&bytes, arena);
}

static void put_resolved(Formatter *out, const char *text) {
    for (const char *open; (open = strchr(text, *OPEN));) {
        bool capital = open > text && open[-1] == *CAPITAL;
        bytes_append(&out->bytes, text, (size_t)(open - text) - capital);
        size_t start = out->bytes.count;
        text = put_deferred(out, open);
        if (capital)
            capitalize_from(&out->bytes, start);
    }
    put(&out->bytes, text);
}

const char *message_format(const Locale *locale, const Message *message, Arena *arena) {
    if (!message->value_count)
        return locale_look_up(locale, message);
    Formatter out = {.locale = locale};
    put_formatted(&out, message);
    return finish(&out.bytes, arena);
}

const char *locale_resolve(const Locale *locale, const char *text, Arena *arena) {
    if (!text_has_deferred(text))
        return text;
    Formatter out = {.locale = locale};
    put_resolved(&out, text);
    return finish(&out.bytes, arena);
}

const char *locale_translate(const Locale *locale, const char *text, Arena *arena) {
    return text_has_deferred(text) ? locale_resolve(locale, text, arena)
                                   : locale_look_up(locale, &(Message){.text = text});
}
