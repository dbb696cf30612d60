#include "content/locale/locale.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>

enum { CODE_SIZE = 32, PLACEHOLDER_LIMIT = 256 /* in one string */ };

typedef struct Translation {
    const char *pack;
    const char *const *forms;
    size_t form_count;
    PluralForms plurals;
    const struct Translation *earlier; /* of the same text, by another catalogue */
} Translation;

void locale_free(Locale *locale) {
    array_each (language, &locale->languages)
        string_map_free(&(*language)->messages);
    array_free(&locale->languages);
    arena_free(&locale->arena);
    free(locale->wanted);
}

static Language *find_language(const Locale *locale, const char *code) {
    array_each (language, &locale->languages)
        if (strcmp((*language)->code, code) == 0)
            return *language;
    return NULL;
}

const Language *locale_language(const Locale *locale, const char *code) {
    return find_language(locale, code);
}

static Language *language_for(Locale *locale, const char *code) {
    Language *language = find_language(locale, code);
    if (language)
        return language;
    language = arena_alloc(&locale->arena, 1, sizeof *language);
    language->code = arena_format(&locale->arena, "%s", code);
    array_push(&locale->languages, language);
    return language;
}

/* As in gettext, a context and its text are joined by the character EOT. */
static const char *key_of(const char *context, const char *text, Arena *arena) {
    return context ? arena_format(arena, "%s\4%s", context, text) : text;
}

const char *placeholder_next(const char *text, size_t *length) {
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        const char *end = brace + 1;
        while (isalnum((unsigned char)*end) || *end == '_')
            end++;
        *length = (size_t)(end - brace - 1);
        if (*length && *end == '}')
            return brace;
    }
    return NULL;
}

static size_t count_placeholders(const char *text) {
    size_t count = 0;
    for (size_t length; (text = placeholder_next(text, &length)); text += length)
        count++;
    return count;
}

/* The first placeholder in `text` that is in neither of `others`, with its braces; or NULL. */
static const char *placeholder_missing(const char *text, const char *const others[2],
                                       Arena *arena) {
    for (size_t length; (text = placeholder_next(text, &length)); text += length) {
        const char *placeholder = arena_string(arena, text, length + 2);
        if (!strstr(others[0], placeholder) && !strstr(others[1], placeholder))
            return placeholder;
    }
    return NULL;
}

/* A plural form may spell its count out, or show one that the English singular does not. */
static bool check_placeholders(const PoEntry *entry, const char *form, Arena *arena, Error *why) {
    if (count_placeholders(entry->text) > PLACEHOLDER_LIMIT ||
        count_placeholders(form) > PLACEHOLDER_LIMIT)
        return error_set(why, "more than %d placeholders", PLACEHOLDER_LIMIT);
    const char *count = entry->plural ? "{count}" : "";
    const char *source =
        arena_format(arena, "%s %s", entry->text, entry->plural ? entry->plural : "");
    const char *unknown = placeholder_missing(form, (const char *[]){source, count}, arena);
    if (unknown)
        return error_set(why,
                         "the translation has the placeholder %s, which \"%.200s\" has not; keep "
                         "the names in braces as they are",
                         unknown, entry->text);
    const char *lost = placeholder_missing(entry->text, (const char *[]){form, count}, arena);
    return !lost || error_set(why, "the translation lacks the placeholder %s of \"%.200s\"", lost,
                              entry->text);
}

static bool check_entry(const PoEntry *entry, PluralForms plurals, Error *why) {
    if (entry->plural && entry->form_count != plurals.count)
        return error_set(why, "this entry has %zu plural forms, and the header's Plural-Forms %zu",
                         entry->form_count, plurals.count);
    Arena arena = {0};
    bool valid = true;
    for (size_t i = 0; valid && i < entry->form_count; i++)
        valid = !(strchr(entry->text, '{') || strchr(entry->forms[i], '{')) ||
                check_placeholders(entry, entry->forms[i], &arena, why);
    arena_free(&arena);
    return valid;
}

static bool is_translated(const PoEntry *entry) {
    for (size_t i = 0; i < entry->form_count; i++)
        if (!*entry->forms[i])
            return false;
    return *entry->text && !entry->fuzzy;
}

static void add_entries(Locale *locale, Catalogue catalogue, const PoEntries *entries,
                        PluralForms plurals, Report *report) {
    Arena *arena = &locale->arena;
    StringMap *messages = &language_for(locale, catalogue.language)->messages, seen = {0};
    const char *pack = arena_format(arena, "%s", catalogue.pack);
    array_each (entry, entries) {
        if (entry->obsolete)
            continue;
        const char *key = key_of(entry->context, entry->text, arena);
        const PoEntry *first = string_map_get(&seen, key);
        string_map_put(&seen, key, entry);
        Error why;
        if (first) {
            report_add(report, "%s:%d: \"%.200s\" is already on line %d; give one a msgctxt",
                       catalogue.file, entry->line, entry->text, first->line);
        } else if (is_translated(entry) && !check_entry(entry, plurals, &why)) {
            report_add(report, "%s:%d: %s", catalogue.file, entry->line, why.text);
        } else if (is_translated(entry)) {
            Translation translation = {pack, entry->forms, entry->form_count, plurals,
                                       string_map_get(messages, key)};
            string_map_put(messages, key, arena_copy(arena, &translation, sizeof translation));
        }
    }
    string_map_free(&seen);
}

static bool read_header(Locale *locale, Catalogue catalogue, const PoEntries *entries,
                        PluralForms *plurals, Error *error) {
    Arena *arena = &locale->arena;
    const char *name = po_header_field(entries, "X-Language-Name", arena);
    const char *model = po_header_field(entries, "X-Model-Translated", arena);
    const char *forms = po_header_field(entries, "Plural-Forms", arena);
    if (forms && !plural_forms_parse(forms, plurals, arena, error))
        return error_set(error, "%s:%d: Plural-Forms: %s", catalogue.file, entries->items[0].line,
                         error->text);
    Language *language = language_for(locale, catalogue.language);
    language->name = name && *name ? name : language->name;
    language->model_translated |= model && strcmp(model, "yes") == 0;
    return true;
}

void locale_add(Locale *locale, Catalogue catalogue, Report *report) {
    PoEntries entries = {0};
    PluralForms plurals = ENGLISH_PLURALS;
    Error error;
    if (po_parse(catalogue.file, catalogue.data, catalogue.size, &entries, &locale->arena,
                 &error) &&
        read_header(locale, catalogue, &entries, &plurals, &error))
        add_entries(locale, catalogue, &entries, plurals, report);
    else
        report_add(report, "%s", error.text);
    array_free(&entries);

    /* The new language may be a better choice. */
    free(locale->wanted);
    locale->wanted = NULL;
}

/* A language of any region whose code starts with `base`, as "pt_BR" does with "pt". */
static const Language *find_regional(const Locale *locale, const char *base) {
    size_t length = strlen(base);
    array_each (language, &locale->languages)
        if (strncmp((*language)->code, base, length) == 0 && (*language)->code[length] == '_')
            return *language;
    return NULL;
}

/* Whether there is text in the language whose code starts `list`. */
static bool choose_first(Locale *locale, const char *list) {
    char code[CODE_SIZE];
    snprintf(code, sizeof code, "%.*s", (int)strcspn(list, ","), list);
    const Language *exact = find_language(locale, code);
    code[strcspn(code, "_@")] = '\0';
    const Language *parent = find_language(locale, code);
    bool is_source = strcmp(code, SOURCE_LANGUAGE) == 0;
    locale->chosen = exact ? exact : parent || is_source ? parent : find_regional(locale, code);
    locale->parent = parent == locale->chosen ? NULL : parent;
    return locale->chosen || is_source;
}

void locale_choose(Locale *locale, const char *wanted) {
    if (locale->wanted && strcmp(locale->wanted, wanted) == 0)
        return;
    free(locale->wanted);
    locale->wanted = memory_string(wanted);
    while (!choose_first(locale, wanted) && strchr(wanted, ','))
        wanted = strchr(wanted, ',') + 1;
}

/* The latest translation for the pack, or else the latest for any. */
static const Translation *find_translation(const Language *language, const char *key,
                                           const char *pack) {
    const Translation *latest = language ? string_map_get(&language->messages, key) : NULL;
    for (const Translation *each = latest; each && pack; each = each->earlier)
        if (strcmp(each->pack, pack) == 0)
            return each;
    return latest;
}

/* Plural rules know only whole numbers. Most languages treat a fraction as they do 2. */
static uint64_t whole_count(double count) {
    return count == floor(count) && fabs(count) < 0x1p63 ? (uint64_t)fabs(count) : 2;
}

const char *locale_look_up(const Locale *locale, const Message *message) {
    Arena arena = {0};
    const char *key = locale->chosen ? key_of(message->context, message->text, &arena) : "";
    const Translation *found = find_translation(locale->chosen, key, message->pack);
    found = found ? found : find_translation(locale->parent, key, message->pack);
    arena_free(&arena);
    uint64_t count = whole_count(message->count);
    if (!found)
        return message->plural && count != 1 ? message->plural : message->text;
    bool varies = message->plural && found->form_count > 1;
    return found->forms[varies ? plural_form(found->plurals, count) : 0];
}
