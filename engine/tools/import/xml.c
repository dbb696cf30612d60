#include "tools/import/xml.h"

#include "base/bytes.h"

#include <expat.h>

typedef struct {
    TableBuilder entries;
    int64_t children;
    Bytes text;
} OpenElement;

typedef struct {
    XML_Parser parser;
    Arena *arena;
    OpenElement open[XML_DEPTH_LIMIT + 1]; /* the first is the document */
    size_t depth, elements;
    const char *refusal;
} Reading;

/* Expat may still call a handler or two after this. */
static void refuse(Reading *reading, const char *why) {
    reading->refusal = reading->refusal ? reading->refusal : why;
    XML_StopParser(reading->parser, XML_FALSE);
}

static const char *kept(Reading *reading, const char *text) {
    return arena_string(reading->arena, text, strlen(text));
}

static void open_element(void *context, const char *tag, const char **attributes) {
    Reading *reading = context;
    if (reading->depth == XML_DEPTH_LIMIT)
        refuse(reading,
               arena_format(reading->arena, "elements are nested over %d deep", XML_DEPTH_LIMIT));
    if (++reading->elements > XML_ELEMENT_LIMIT)
        refuse(reading, arena_format(reading->arena, "it has more than the limit of %d elements",
                                     XML_ELEMENT_LIMIT));
    if (reading->refusal)
        return;
    TableBuilder *entries = &reading->open[++reading->depth].entries;
    builder_set(entries, "#line",
                value_integer((int64_t)XML_GetCurrentLineNumber(reading->parser)));
    builder_set(entries, "#tag", value_string(kept(reading, tag)));
    for (; *attributes; attributes += 2)
        builder_set(entries, kept(reading, attributes[0]),
                    value_string(kept(reading, attributes[1])));
}

static void close_element(void *context, const char *tag) {
    (void)tag;
    Reading *reading = context;
    if (reading->refusal)
        return;
    OpenElement *element = &reading->open[reading->depth--], *parent = element - 1;
    if (element->text.count)
        builder_set(&element->entries, "#text",
                    value_string(arena_string(reading->arena, (const char *)element->text.items,
                                              element->text.count)));
    Entry child = {.key = value_integer(++parent->children),
                   .value = builder_finish(&element->entries, reading->arena)};
    array_push(&parent->entries, child);
    element->text.count = 0;
    element->children = 0;
}

static void add_text(void *context, const char *text, int length) {
    Reading *reading = context;
    bytes_append(&reading->open[reading->depth].text, text, (size_t)length);
}

/* Only declarations can make a document expand beyond its file's size. An external DTD is never
 * fetched. */
static void check_doctype(void *context, const char *name, const char *system_id,
                          const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations)
        refuse(context, "its DOCTYPE declares entities or defaults, which are not read");
}

static void explain(const Reading *reading, Error *error) {
    enum XML_Error code = XML_GetErrorCode(reading->parser);
    unsigned long line = XML_GetCurrentLineNumber(reading->parser);
    if (reading->refusal)
        error_set(error, "%lu: %s", line, reading->refusal);
    else if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
             code == XML_ERROR_PARTIAL_CHAR)
        error_set(error, "%lu: the file ends too soon; was it cut short?", line);
    else
        error_set(error, "%lu: this is not sound XML: %s", line, XML_ErrorString(code));
}

bool xml_read(const char *text, size_t length, Arena *arena, Value *root, Error *error) {
    Reading reading = {.parser = XML_ParserCreate(NULL), .arena = arena};
    XML_SetUserData(reading.parser, &reading);
    XML_SetElementHandler(reading.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reading.parser, add_text);
    XML_SetStartDoctypeDeclHandler(reading.parser, check_doctype);
    bool read = XML_Parse(reading.parser, text, (int)length, XML_TRUE) == XML_STATUS_OK;
    if (read)
        *root = reading.open[0].entries.items[0].value;
    else
        explain(&reading, error);
    for (size_t i = 0; i < COUNT(reading.open); i++) {
        array_free(&reading.open[i].entries);
        array_free(&reading.open[i].text);
    }
    XML_ParserFree(reading.parser);
    return read;
}
