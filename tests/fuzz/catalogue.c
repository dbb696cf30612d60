/* The input is a PO file. Its texts are then looked up, and shown as deferred messages, as a
 * damaged save could hold any. */
#include "content/locale/locale.h"
#include "harness.h"

static void look_up(const Locale *locale, const PoEntry *entry, Arena *arena) {
    static const double COUNTS[] = {0, 1, 2, 111, -1.5, 1e300};
    Placeholder value = {"count", entry->forms[0]};
    for (size_t i = 0; i < COUNT(COUNTS); i++) {
        Message message = {
            entry->text, entry->plural, entry->context, "pack", COUNTS[i], &value, 1};
        promise(!*entry->text || entry->plural || *locale_look_up(locale, &message),
                "a text is never shown as nothing");
        message_format(locale, &message, arena);
        locale_resolve(locale, text_capitalize(message_defer(&message, arena), arena), arena);
    }
}

static bool run(const uint8_t *data, size_t size) {
    Locale locale = {0};
    Report report = {0};
    Arena arena = {0};
    PoEntries entries = {0};
    const char *text = size ? (const char *)data : "";
    locale_add(&locale, (Catalogue){"xx.po", "xx", "pack", text, size}, &report);
    locale_choose(&locale, "xx");
    po_parse("xx.po", text, size, &entries, &arena, &(Error){0});
    array_each (entry, &entries)
        look_up(&locale, entry, &arena);
    array_free(&entries);
    arena_free(&arena);
    locale_free(&locale);
    return report_finish(&report, &refusal);
}

static void sow(Inputs *seeds) {
    inputs_read(seeds, "seeds/catalogue");
}

const Harness CATALOGUE_HARNESS = {"catalogue", true, run, sow};
