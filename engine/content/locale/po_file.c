#include "content/locale/po_file.h"

#include "base/bytes.h"

#include <ctype.h>
#include <stdio.h>
#include <utf8proc.h>

typedef struct {
    const char *name;
    const char *next; /* in a zero-terminated copy of the file */
    int line;
    int obsolete_line; /* the last that started with #~ */
    Bytes buffer;
    Arena *arena;
    Error *error;
} Parser;

static bool fail(const Parser *parser, const char *cause) {
    return error_set(parser->error, "%s:%d: %s", parser->name, parser->line, cause);
}

static bool fail_expecting(const Parser *parser, const char *wanted) {
    if (!*parser->next)
        return fail(parser, "the file ends in the middle of an entry; it may be truncated");
    int length = (int)strcspn(parser->next, " \t\r\n");
    return error_set(parser->error, "%s:%d: expected %s, but found %.*s", parser->name,
                     parser->line, wanted, length < 40 ? length : 40, parser->next);
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Also skips the #~ before a line of an obsolete entry, which is read like any other. */
static void skip_space(Parser *parser) {
    for (;; parser->next++) {
        if (starts_with(parser->next, "#~ msg") || starts_with(parser->next, "#~ \"")) {
            parser->obsolete_line = parser->line;
            parser->next += 2;
        }
        if (!isspace((unsigned char)*parser->next))
            return;
        parser->line += *parser->next == '\n' && parser->next[1];
    }
}

static bool accept(Parser *parser, const char *keyword) {
    size_t length = strlen(keyword);
    if (strncmp(parser->next, keyword, length) != 0 ||
        isalnum((unsigned char)parser->next[length]) || parser->next[length] == '_' ||
        parser->next[length] == '[')
        return false;
    parser->next += length;
    return true;
}

static const char *take_buffer(Parser *parser) {
    size_t size = parser->buffer.count;
    parser->buffer.count = 0;
    return size ? arena_string(parser->arena, (const char *)parser->buffer.items, size) : "";
}

/* The number of bytes at the start that are UTF-8, with no zero among them. */
static size_t valid_length(const char *text, size_t size) {
    size_t length = 0;
    while (length < size && text[length]) {
        utf8proc_int32_t code;
        utf8proc_ssize_t step = utf8proc_iterate((const utf8proc_uint8_t *)text + length,
                                                 (utf8proc_ssize_t)(size - length), &code);
        if (step < 0)
            break;
        length += (size_t)step;
    }
    return length;
}

/* Reads what follows a backslash. Gives 0 if it is no escape of C's. */
static uint8_t read_escape(Parser *parser) {
    static const char LETTERS[] = "ntr\"\\abfv'?", MEANINGS[] = "\n\t\r\"\\\a\b\f\v'?";
    const char *letter = strchr(LETTERS, *parser->next);
    if (letter) {
        parser->next += *letter != '\0';
        return (uint8_t)MEANINGS[letter - LETTERS];
    }
    bool hexadecimal = *parser->next == 'x';
    parser->next += hexadecimal;
    char digits[4] = {0};
    const char *allowed = hexadecimal ? "0123456789abcdefABCDEF" : "01234567";
    for (int i = 0; i < 3 - hexadecimal && *parser->next && strchr(allowed, *parser->next); i++)
        digits[i] = *parser->next++;
    return (uint8_t)strtoul(digits, NULL, hexadecimal ? 16 : 8);
}

static bool read_quoted(Parser *parser) {
    for (parser->next++; *parser->next != '"';) {
        uint8_t byte = (uint8_t)*parser->next;
        if (!byte)
            return fail(parser, "the file ends in the middle of a string; it may be truncated");
        if (byte == '\n')
            return fail(parser, "this string has no closing quote");
        parser->next++;
        byte = byte == '\\' ? read_escape(parser) : byte;
        if (!byte && *parser->next)
            return fail(parser, "unknown escape after a backslash; write \\\\ for a backslash");
        if (parser->buffer.count == PO_STRING_LIMIT)
            return error_set(parser->error, "%s:%d: this string is over %d bytes long",
                             parser->name, parser->line, PO_STRING_LIMIT);
        array_push(&parser->buffer, byte);
    }
    parser->next++;
    return true;
}

/* Reads one or more quoted strings, and joins them. */
static bool read_string(Parser *parser, const char **text) {
    skip_space(parser);
    if (*parser->next != '"')
        return fail_expecting(parser, "a string in double quotes");
    int line = parser->line;
    for (; *parser->next == '"'; skip_space(parser))
        if (!read_quoted(parser))
            return false;
    size_t size = parser->buffer.count;
    *text = take_buffer(parser);
    return valid_length(*text, size) == size ||
           error_set(parser->error, "%s:%d: the escapes in this string do not make UTF-8",
                     parser->name, line);
}

static void read_comments(Parser *parser, PoEntry *entry) {
    for (skip_space(parser); *parser->next == '#'; skip_space(parser)) {
        const char *line = parser->next;
        size_t length = strcspn(line, "\r\n");
        parser->next += length;
        if (line[1] == ',') {
            entry->fuzzy |= strstr(arena_string(parser->arena, line, length), "fuzzy") != NULL;
        } else if (length == 1 || !strchr(".:|~", line[1])) {
            bytes_append(&parser->buffer, line, length);
            bytes_append(&parser->buffer, "\n", 1);
        }
    }
    entry->comments = take_buffer(parser);
}

static bool read_forms(Parser *parser, PoEntry *entry) {
    const char *forms[PLURAL_FORM_LIMIT];
    for (size_t most = entry->plural ? PLURAL_FORM_LIMIT : 1; entry->form_count < most;) {
        char keyword[32] = "msgstr";
        if (entry->plural)
            snprintf(keyword, sizeof keyword, "msgstr[%zu]", entry->form_count);
        if (!accept(parser, keyword)) {
            if (entry->form_count && !starts_with(parser->next, "msgstr"))
                break;
            return fail_expecting(parser, keyword);
        }
        if (!read_string(parser, &forms[entry->form_count++]))
            return false;
    }
    entry->forms = arena_copy(parser->arena, forms, entry->form_count * sizeof *forms);
    return true;
}

static bool read_entry(Parser *parser, PoEntry *entry) {
    if (accept(parser, "msgctxt") && !read_string(parser, &entry->context))
        return false;
    entry->line = parser->line;
    entry->obsolete = parser->obsolete_line == parser->line;
    if (!accept(parser, "msgid"))
        return fail_expecting(parser, "msgid");
    return read_string(parser, &entry->text) &&
           (!accept(parser, "msgid_plural") || read_string(parser, &entry->plural)) &&
           read_forms(parser, entry);
}

static bool read_entries(Parser *parser, PoEntries *entries) {
    for (;;) {
        PoEntry entry = {0};
        read_comments(parser, &entry);
        if (!*parser->next)
            return true;
        if (entries->count == PO_ENTRY_LIMIT)
            return error_set(parser->error, "%s:%d: more than %d entries", parser->name,
                             parser->line, PO_ENTRY_LIMIT);
        if (!read_entry(parser, &entry))
            return false;
        array_push(entries, entry);
    }
}

static bool check_encoding(Parser *parser, size_t size) {
    const char *text = parser->next;
    if (starts_with(text, "\xde\x12\x04\x95") || starts_with(text, "\x95\x04\x12\xde"))
        return fail(parser, "this is a compiled MO file; Loam reads the PO file that it came from");
    if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff") ||
        (size >= 4 && strlen(text) < 2))
        return fail(parser, "this looks like UTF-16; save the file as UTF-8");
    size_t valid = valid_length(text, size);
    if (valid == size)
        return true;
    for (size_t i = 0; i < valid; i++)
        parser->line += text[i] == '\n';
    bool cut = (uint8_t)text[valid] >= 0xc0 && size - valid < 4 && !strpbrk(text + valid, "\"\n");
    return fail(parser, cut ? "the file ends in the middle of a character; it may be truncated"
                            : "this is not UTF-8; save the file as UTF-8");
}

bool po_parse(const char *name, const char *data, size_t size, PoEntries *entries, Arena *arena,
              Error *error) {
    Arena copy = {0};
    Parser parser = {name, arena_string(&copy, data, size), 1, .arena = arena, .error = error};
    bool parsed = check_encoding(&parser, size);
    parser.next += starts_with(parser.next, "\xef\xbb\xbf") ? 3 : 0;
    parsed = parsed && read_entries(&parser, entries);
    array_free(&parser.buffer);
    arena_free(&copy);
    return parsed;
}

const char *po_header_field(const PoEntries *entries, const char *field, Arena *arena) {
    const char *line = "";
    array_each (entry, entries)
        line =
            !*line && !*entry->text && !entry->context && !entry->obsolete ? entry->forms[0] : line;
    for (; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        if (!starts_with(line, field) || line[strlen(field)] != ':')
            continue;
        line += strlen(field) + 1;
        line += strspn(line, " \t");
        return arena_string(arena, line, strcspn(line, "\r\n"));
    }
    return NULL;
}
