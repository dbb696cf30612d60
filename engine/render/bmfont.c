/* Every form of the file is a series of records of the same few types. Each form has a reader,
 * which fills in a Record, and `add_record` checks it. */
#include "render/bmfont.h"

#include <SDL.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

enum { ATTRIBUTE_LIMIT = 9, SIDE = GLYPH_SIDE_LIMIT };

/* The id that BMFont gives to its picture for missing characters. */
enum { INVALID_CHARACTER = -1 };

typedef struct {
    const char *name;
    int low, high;
    int at, size;  /* in a binary record, in bytes. It is signed if `low` is negative */
    bool optional; /* and then 0 */
} Attribute;

typedef enum { COMMON, PAGE, CHARS, CHAR, KERNING, RECORD_TYPES } RecordType;

static const struct {
    const char *tag;
    size_t size; /* of a binary record */
    Attribute attributes[ATTRIBUTE_LIMIT + 1];
} TYPES[RECORD_TYPES] = {
    [COMMON] = {"common",
                15,
                {{"lineHeight", 1, SIDE, 0, 2, false},
                 {"base", -SIDE, SIDE, 2, 2, false},
                 {"packed", 0, 1, 0, 0, true}}},
    [PAGE] = {"page", 0, {{"id", 0, BMFONT_PAGE_LIMIT - 1, 0, 0, false}}},
    [CHARS] = {"chars", 0, {{"count", 0, BMFONT_CHARACTER_LIMIT, 0, 0, true}}},
    [CHAR] = {"char",
              20,
              {{"id", INVALID_CHARACTER, LAST_CHARACTER, 0, 4, false},
               {"x", 0, IMAGE_SIDE_LIMIT, 4, 2, false},
               {"y", 0, IMAGE_SIDE_LIMIT, 6, 2, false},
               {"width", 0, SIDE, 8, 2, false},
               {"height", 0, SIDE, 10, 2, false},
               {"xoffset", -SIDE, SIDE, 12, 2, false},
               {"yoffset", -SIDE, SIDE, 14, 2, false},
               {"xadvance", -SIDE, SIDE, 16, 2, false},
               {"page", 0, BMFONT_PAGE_LIMIT - 1, 18, 1, true}}},
    [KERNING] = {"kerning",
                 10,
                 {{"first", INVALID_CHARACTER, LAST_CHARACTER, 0, 4, false},
                  {"second", INVALID_CHARACTER, LAST_CHARACTER, 4, 4, false},
                  {"amount", -SIDE, SIDE, 8, 2, false}}},
};

typedef struct {
    const char *start;
    size_t length;
} Slice;

typedef struct {
    RecordType type;
    double values[ATTRIBUTE_LIMIT]; /* in the order of the type's attributes */
    bool given[ATTRIBUTE_LIMIT];
    Slice file; /* of a page */
} Record;

typedef struct {
    BmFont *font;
    const char *next, *end;
    const char *name;
    int line; /* 0 where there is none */
    size_t promised_characters;
    Error *error;
} Parser;

static PRINTF(2, 3) bool fail(const Parser *parser, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return parser->line ? error_set(parser->error, "%s:%d: %s", parser->name, parser->line, cause)
                        : error_set(parser->error, "%s: %s", parser->name, cause);
}

static bool fail_truncated(const Parser *parser) {
    return fail(parser, "cannot read this font (the file ends too soon); export it again");
}

static bool add_page(Parser *parser, int id, Slice file) {
    if (!file.length)
        return fail(parser, "this page has no file");
    char **page = &parser->font->pages[id];
    free(*page);
    *page = memcpy(memory_zeroed(file.length + 1, 1), file.start, file.length);
    return true;
}

static bool add_record(Parser *parser, const Record *record) {
    BmFont *font = parser->font;
    const char *tag = TYPES[record->type].tag;
    const Attribute *attributes = TYPES[record->type].attributes;
    int v[ATTRIBUTE_LIMIT] = {0};
    for (size_t i = 0; attributes[i].name; i++) {
        if (!record->given[i] && !attributes[i].optional)
            return fail(parser, "this %s has no %s", tag, attributes[i].name);
        if (!(record->values[i] >= attributes[i].low && record->values[i] <= attributes[i].high))
            return fail(parser, "the %s of a %s must be a number from %d to %d", attributes[i].name,
                        tag, attributes[i].low, attributes[i].high);
        v[i] = (int)lround(record->values[i]);
    }
    if (record->type == PAGE)
        return add_page(parser, v[0], record->file);
    if (record->type == CHARS)
        parser->promised_characters = (size_t)v[0];
    if (record->type == COMMON) {
        font->line_height = v[0];
        font->base = v[1];
        return !v[2] || fail(parser, "characters that are packed into colour channels are not "
                                     "supported; export the font without that option");
    }
    if (record->type == CHAR)
        array_push(&font->characters,
                   (BmCharacter){(uint32_t)v[0], region_of(v[1], v[2], v[3], v[4]), v[5], v[6],
                                 SDL_max(v[7], 0), v[8]});
    if (record->type == KERNING)
        array_push(&font->kernings, (BmKerning){(uint32_t)v[0], (uint32_t)v[1], v[2]});
    if (font->characters.count > BMFONT_CHARACTER_LIMIT ||
        font->kernings.count > BMFONT_KERNING_LIMIT)
        return fail(parser, "the limits are %d characters and %d kerning pairs",
                    BMFONT_CHARACTER_LIMIT, BMFONT_KERNING_LIMIT);
    return true;
}

static bool skip_prefix(Parser *parser, const char *prefix) {
    size_t length = strlen(prefix);
    bool found =
        (size_t)(parser->end - parser->next) >= length && memcmp(parser->next, prefix, length) == 0;
    parser->next += found ? length : 0;
    return found;
}

static bool is_at(const Parser *parser, const char *any_of) {
    return parser->next < parser->end && *parser->next && strchr(any_of, *parser->next);
}

static void skip_any(Parser *parser, const char *any_of) {
    for (; is_at(parser, any_of); parser->next++)
        parser->line += *parser->next == '\n';
}

/* `any_of` must include the line break. */
static Slice read_until(Parser *parser, const char *any_of) {
    const char *start = parser->next;
    while (parser->next < parser->end && !is_at(parser, any_of))
        parser->next++;
    return (Slice){start, (size_t)(parser->next - start)};
}

static bool slice_is(Slice slice, const char *text) {
    return slice.length == strlen(text) && memcmp(slice.start, text, slice.length) == 0;
}

/* NaN if it is not a number. */
static double number_in(Slice slice) {
    char text[32] = "", *end;
    memcpy(text, slice.start, slice.length < sizeof text ? slice.length : 0);
    double number = SDL_strtod(text, &end);
    return *text && !*end ? number : NAN;
}

/* Anything after a closing quote is skipped, since some tools write letter=""" for a quote. */
static Slice read_value(Parser *parser, bool xml) {
    const char *enders = xml ? " \t\r\n>" : " \t\r\n";
    bool double_quoted = skip_prefix(parser, "\"");
    if (!double_quoted && !(xml && skip_prefix(parser, "'")))
        return read_until(parser, enders);
    Slice value = read_until(parser, double_quoted ? "\"\n" : "'\n");
    read_until(parser, enders);
    return value;
}

/* Reads `tag name=value name="value"`, up to the end of the line, or in XML of the element. */
static bool read_text_record(Parser *parser, bool xml) {
    const char *spaces = xml ? " \t\r\n" : " \t\r", *ender = xml ? ">" : "\n";
    Slice tag = read_until(parser, xml ? " \t\r\n>" : " \t\r\n");
    Record record = {0};
    while (record.type < RECORD_TYPES && !slice_is(tag, TYPES[record.type].tag))
        record.type++;
    bool known = record.type < RECORD_TYPES;
    for (skip_any(parser, spaces); parser->next < parser->end && !is_at(parser, ender);
         skip_any(parser, spaces)) {
        Slice name = read_until(parser, xml ? "= \t\r\n>" : "= \t\r\n");
        if (!skip_prefix(parser, "="))
            continue;
        Slice value = read_value(parser, xml);
        if (slice_is(name, "file"))
            record.file = value;
        for (size_t i = 0; known && TYPES[record.type].attributes[i].name; i++)
            if (value.length && slice_is(name, TYPES[record.type].attributes[i].name)) {
                record.values[i] = number_in(value);
                record.given[i] = true;
            }
    }
    if (!known || add_record(parser, &record))
        return true;
    return parser->next == parser->end && fail_truncated(parser);
}

static bool read_text(Parser *parser) {
    parser->line = 1;
    skip_prefix(parser, "\xef\xbb\xbf");
    skip_any(parser, " \t\r\n");
    if (is_at(parser, "{"))
        return fail(parser, "this BMFont is in JSON; export it as text, XML or binary");
    bool xml = is_at(parser, "<"), closed = !xml;
    size_t left = (size_t)(parser->end - parser->next);
    if (!xml && left >= 4 && memcmp(parser->next, "info", 4) != 0 &&
        memcmp(parser->next, "comm", 4) != 0)
        return fail(parser, "this is not a BMFont file, which starts with \"info\" or \"common\"");
    for (const char *gaps = " \t\r\n<>"; skip_any(parser, gaps), parser->next < parser->end;) {
        closed |= skip_prefix(parser, "/font>");
        if (!read_text_record(parser, xml))
            return false;
    }
    parser->line = 0;
    return closed || fail_truncated(parser);
}

static double little_endian(const char *bytes, int size, bool is_signed) {
    double number = 0;
    for (int i = size - 1; i >= 0; i--)
        number = number * 256 + (uint8_t)bytes[i];
    return is_signed && (uint8_t)bytes[size - 1] >= 0x80 ? number - ldexp(1, 8 * size) : number;
}

static bool read_binary_records(Parser *parser, RecordType type, Slice block) {
    enum { FLAGS_AT = 10, PACKED_ATTRIBUTE = 2 };
    size_t size = TYPES[type].size;
    if (block.length % size)
        return fail(parser, "cannot read this font (its block of %s records is damaged)",
                    TYPES[type].tag);
    for (const char *bytes = block.start; bytes < block.start + block.length; bytes += size) {
        Record record = {.type = type};
        const Attribute *attributes = TYPES[type].attributes;
        for (size_t i = 0; attributes[i].size; i++) {
            record.values[i] =
                little_endian(bytes + attributes[i].at, attributes[i].size, attributes[i].low < 0);
            record.given[i] = true;
        }

        /* Its only flag is "packed", and tools number the bits from either end. */
        if (type == COMMON)
            record.values[PACKED_ATTRIBUTE] = bytes[FLAGS_AT] != 0;
        if (!add_record(parser, &record))
            return false;
    }
    return true;
}

/* The names follow one another, each ended by a zero. */
static bool read_binary_pages(Parser *parser, Slice block) {
    const char *next = block.start, *end = next + block.length;
    for (int id = 0; next < end; id++) {
        const char *zero = memchr(next, 0, (size_t)(end - next));
        Record record = {PAGE, {id}, {true}, {next, (size_t)((zero ? zero : end) - next)}};
        if (!add_record(parser, &record))
            return false;
        next = zero ? zero + 1 : end;
    }
    return true;
}

static bool read_binary(Parser *parser) {
    enum { HEADER_SIZE = 5, COMMON_BLOCK = 2, PAGES_BLOCK, CHARS_BLOCK, KERNING_BLOCK };
    if (parser->next < parser->end && !skip_prefix(parser, "\3"))
        return fail(parser, "this binary BMFont is of version %d, and only 3 is supported",
                    (uint8_t)*parser->next);
    while (parser->next < parser->end) {
        double left = (double)(parser->end - parser->next) - HEADER_SIZE;
        if (left < 0 || little_endian(parser->next + 1, 4, false) > left)
            return fail_truncated(parser);
        char type = *parser->next;
        Slice block = {parser->next + HEADER_SIZE,
                       (size_t)little_endian(parser->next + 1, 4, false)};
        if ((type == COMMON_BLOCK && !read_binary_records(parser, COMMON, block)) ||
            (type == PAGES_BLOCK && !read_binary_pages(parser, block)) ||
            (type == CHARS_BLOCK && !read_binary_records(parser, CHAR, block)) ||
            (type == KERNING_BLOCK && !read_binary_records(parser, KERNING, block)))
            return false;
        parser->next = block.start + block.length;
    }
    return parser->font->line_height || fail_truncated(parser);
}

bool bmfont_parse(BmFont *font, const Bytes *file, const char *name, Error *error) {
    *font = (BmFont){0};
    const char *start = file->count ? (const char *)file->items : "";
    Parser parser = {font, start, start + file->count, name, .error = error};
    if (skip_prefix(&parser, "\xff\xfe") || skip_prefix(&parser, "\xfe\xff"))
        return fail(&parser, "this file is in UTF-16; save it as UTF-8");
    if (!(skip_prefix(&parser, "BMF") ? read_binary(&parser) : read_text(&parser)))
        return false;

    /* Some tools' counts are one too high. */
    if (!font->line_height || !font->characters.count ||
        font->characters.count + 1 < parser.promised_characters)
        return fail_truncated(&parser);
    array_each (character, &font->characters)
        if (!font->pages[character->page])
            return fail(&parser, "character %d is on page %d, which the file does not list",
                        (int)character->character, character->page);
    return true;
}

void bmfont_free(BmFont *font) {
    for (size_t i = 0; i < BMFONT_PAGE_LIMIT; i++)
        free(font->pages[i]);
    array_free(&font->characters);
    array_free(&font->kernings);
}
