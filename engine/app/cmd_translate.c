/* `loam translate`: extracts a pack's text for translators. The Lua side is
 * script/lua/language/command.lua. */
#include "app/command_line.h"
#include "content/locale/po_file.h"
#include "content/pack_files.h"
#include "runtime/packs.h"
#include "runtime/paths.h"
#include "tools/translate/definition_texts.h"

#include <stdio.h>

static void set_text(TableBuilder *table, const char *key, const char *text) {
    if (text)
        builder_set(table, key, value_string(text));
}

static Value describe_entry(const PoEntry *entry, Arena *arena) {
    TableBuilder table = {0}, forms = {0};
    set_text(&table, "context", entry->context);
    set_text(&table, "text", entry->text);
    set_text(&table, "plural", entry->plural);
    set_text(&table, "comments", entry->comments);
    builder_set(&table, "fuzzy", value_boolean(entry->fuzzy));
    builder_set(&table, "obsolete", value_boolean(entry->obsolete));
    for (size_t i = 0; i < entry->form_count; i++)
        builder_append(&forms, value_string(entry->forms[i]));
    builder_set(&table, "forms", builder_finish(&forms, arena));
    return builder_finish(&table, arena);
}

/* Takes a File, and gives its entries. */
static Value read_po(void *context, Value file, Validator *validator) {
    (void)context;
    const char *shown = value_text(value_get(file, "shown"));
    Bytes bytes = {0};
    PoEntries entries = {0};
    TableBuilder list = {0};
    Error error;
    if (!pack_file_read(value_text(value_get(file, "path")), PO_FILE_LIMIT_MB, &bytes, &error))
        report_add(validator->report, "%s: %s", shown, error.text);
    else if (!po_parse(shown, bytes.count ? (char *)bytes.items : "", bytes.count, &entries,
                       validator->arena, &error))
        report_add(validator->report, "%s", error.text);
    array_each (entry, &entries)
        builder_append(&list, describe_entry(entry, validator->arena));
    array_free(&entries);
    array_free(&bytes);
    return builder_finish(&list, validator->arena);
}

static Value list_definition_texts(void *registry, Value pack, Validator *validator) {
    return definition_texts(registry, value_text(pack), validator->arena);
}

static const Verb VERBS[] = {
    {"read_po", read_po}, {"definition_texts", list_definition_texts}, {0}};
static const Verb *const VERB_TABLES[] = {VERBS, NULL};

static int run_translate(const Options *options) {
    if ((options->output != NULL) + (options->update != NULL) + options->verify > 1)
        return command_line_refuse(&TRANSLATE_COMMAND, "give only one of -o, --update and --check");
    Report report = {0};
    Mixer *mixer = mixer_open(true);
    Packs *packs = packs_load(pack_request(options, options->target), mixer, &report);
    if (packs) {
        TableBuilder request = {0};
        set_text(&request, "engine", data_path(&packs->arena, "engine"));
        set_text(&request, "output", options->output);
        set_text(&request, "update", options->update);
        builder_set(&request, "check", value_boolean(options->verify));
        script_set_driver(packs->script, (Driver){packs->registry, VERB_TABLES});
        Value printed =
            script_call_module(packs->script, "language.command.run",
                               builder_finish(&request, &packs->arena), &packs->arena, &report);
        fputs(value_text(printed), stdout);
    }
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    fflush(stdout);
    report_print(&report);
    report_free(&report);
    packs_free(packs);
    mixer_close(mixer);
    return status;
}

static const Flag FLAGS[] = {
    {"-o", "POT", FLAG_OUTPUT_PATH, OPTION(output), "writes the template there"},
    {"--update", "PO", FLAG_OUTPUT_PATH, OPTION(update),
     "starts a catalogue such as es.po, or brings it up to date"},
    {"--check", NULL, FLAG_SWITCH, OPTION(verify), "fails if a catalogue of the pack lacks a text"},
    PACK_FLAGS,
};

const Subcommand TRANSLATE_COMMAND = {
    "translate", "DIR",        "Prints a pack's text as a gettext template, for translators",
    FLAGS,       COUNT(FLAGS), run_translate};
