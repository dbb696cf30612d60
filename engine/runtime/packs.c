#include "runtime/packs.h"

#include "content/name_translation.h"
#include "platform/file.h"
#include "platform/process.h"
#include "render/font.h"
#include "runtime/exported_game.h"
#include "runtime/modules.h"
#include "runtime/paths.h"
#include "schema/suggest.h"
#include "sim/world_file.h"

#include <stdio.h>

static Packs *packs_new(Report *report) {
    Packs *packs = memory_zeroed(1, sizeof *packs);
    packs->registry = registry_new();
    modules_register(packs->registry);
    Error error;
    if (font_open(data_path(&packs->arena, "font.otf"), &error))
        packs->script = script_new(data_path(&packs->arena, "engine"), packs->registry, &error);
    if (packs->script)
        return packs;
    report_add(report, "%s", error.text);
    packs_free(packs);
    return NULL;
}

void packs_free(Packs *packs) {
    if (!packs)
        return;
    array_free(&packs->bindings);
    bank_free(packs->sounds);
    images_free(&packs->images);
    script_free(packs->script);
    registry_free(packs->registry);
    arena_free(&packs->arena);
    free(packs);

    /* A reload briefly holds two copies of everything, and the C library would never return that
     * memory to the system. */
    os_release_free_memory();
}

static void set_text(TableBuilder *table, const char *key, const char *text) {
    if (text)
        builder_set(table, key, value_string(text));
}

static Value list_of(Words words, Arena *arena) {
    TableBuilder list = {0};
    array_each (word, &words)
        builder_append(&list, value_string(*word));
    return builder_finish(&list, arena);
}

static Value list_mods(Packs *packs, PackRequest request, Report *report) {
    Arena *arena = &packs->arena;
    TableBuilder list = {0};
    if (exported_game())
        array_each (mod, &exported_game()->mods)
            builder_append(&list, value_string(*mod));
    array_each (mod, &request.mods)
        builder_append(&list, value_string(*mod));
    if (request.player_mods) {
        TableBuilder folders = {0};
        set_text(&folders, "data", data_path(arena, ""));
        set_text(&folders, "user", user_path(arena, ""));
        Value chosen = script_call_module(packs->script, "user.mods.paths",
                                          builder_finish(&folders, arena), arena, report);
        value_each (path, chosen)
            builder_append(&list, path->value);
    }
    return builder_finish(&list, arena);
}

static Value describe_request(Packs *packs, PackRequest request, Value translations,
                              Report *report) {
    Arena *arena = &packs->arena;
    TableBuilder table = {0};
    builder_set(&table, "translations", translations);
    set_text(&table, "data", data_path(arena, ""));
    set_text(&table, "user_mods", user_path(arena, "mods"));
    set_text(&table, "target", request.target);
    set_text(&table, "game", request.game);
    builder_set(&table, "mods", list_mods(packs, request, report));
    builder_set(&table, "blank_worlds", value_boolean(request.blank_worlds));
    builder_set(&table, "tests", value_boolean(request.tests));
    return builder_finish(&table, arena);
}

void packs_check_game(const Packs *packs, const Definition *world, const char *lead,
                      Report *report) {
    Value game = value_get(world->resolved, "game");
    if (game.type != VALUE_STRING || !game.count ||
        registry_find(packs->registry, "game", game.string, NULL, NULL))
        return;
    Suggestion suggestion = suggest_for(game.string);
    value_each (pack, packs->loaded) {
        const char *name = value_get(pack->value, "name").string;
        if (strcmp(name, game.string) == 0)
            return;
        suggest_offer(&suggestion, name);
    }
    report_add(report, "%s:1: game: %sno game \"%s\" is loaded%s", world->origin->file, lead,
               game.string, suggestion.best ? suggest_text(&suggestion) : "; give --game DIR");
}

/* The list of loaded packs as a save records it, without the fields that are tables. */
static Value list_for_saves(Value loaded, Arena *arena) {
    TableBuilder list = {0};
    value_each (pack, loaded) {
        TableBuilder fields = {0};
        value_each (field, pack->value)
            if (field->value.type != VALUE_TABLE)
                array_push(&fields, *field);
        builder_append(&list, builder_finish(&fields, arena));
    }
    return builder_finish(&list, arena);
}

static void find_world(Packs *packs, PackRequest request, Value answer, Report *report) {
    Value name = value_get(answer, "world"), world_file = value_get(answer, "plan");
    Error error;
    if (name.type == VALUE_STRING) {
        packs->world =
            (const Reference *)registry_find(packs->registry, "world", name.string, NULL, &error);
        if (!packs->world)
            report_add(report, "%s", error.text);
        else if (!request.game)
            packs_check_game(packs, definition_of(packs->world), "", report);
    } else if (world_file.type == VALUE_TABLE) {
        Origin origin = {.file = value_get(answer, "plan_file").string,
                         .line = 1,
                         .pack = packs->registry->game_pack,
                         .prefers_mods = world_file_has_no_owners(world_file)};
        Validator validator = registry_validator(packs->registry, &packs->arena, report,
                                                 arena_copy(&packs->arena, &origin, sizeof origin));
        packs->world_file = world_file_check(packs->registry, &validator, world_file);
    }
}

/* Runs the packs' files, and gives the loader's answer. */
static Value run_files(Packs *packs, PackRequest request, Value translations, Report *report) {
    Registry *registry = packs->registry;
    registry->blank_worlds = request.blank_worlds;
    registry->threads = (size_t)min_double(
        (double)(request.threads ? request.threads : (size_t)SDL_GetCPUCount()), THREAD_LIMIT);
    Value answer = script_call_module(packs->script, "packs.loader.load",
                                      describe_request(packs, request, translations, report),
                                      &packs->arena, report);
    images_define_animations(registry, report);
    names_assign(registry, report);
    if (registry->has_contests)
        registry->first_release = script_call_module(packs->script, "packs.first_release.names",
                                                     value_nil(), &packs->arena, report);
    return answer;
}

/* Which names are contested is known only once every file has run, but a file may use a library as
 * it loads. So if any pack turns out to need its text translated, the files are run again. */
static Packs *run_files_translated(PackRequest request, Value *answer, Report *report) {
    Packs *first = packs_new(report);
    if (!first)
        return NULL;
    Report problems = {0};
    *answer = run_files(first, request, value_nil(), &problems);
    Value translations = translation_describe(first->registry, &first->arena);
    if (!translations.count) {
        report_append(report, &problems);
        report_free(&problems);
        return first;
    }
    report_free(&problems);
    Packs *second = packs_new(report);
    if (second)
        *answer = run_files(second, request, translations, report);
    packs_free(first);
    return second;
}

Packs *packs_load(PackRequest request, const Mixer *mixer, Report *report) {
    const ExportedGame *exported = exported_game();
    if (exported && !exported->allow_mods && request.mods.count) {
        report_add(report, "%s takes no mods", exported->title);
        return NULL;
    }
    size_t problems = report->total;
    if (request.watch)
        file_watcher_begin_load(request.watch);
    Value answer;
    Packs *packs = run_files_translated(request, &answer, report);
    if (!packs)
        return NULL;
    packs->loaded = value_get(answer, "packs");
    packs->layout_warnings = value_get(answer, "warnings");
    if (packs->loaded.type == VALUE_TABLE) {
        packs->registry->packs = list_for_saves(packs->loaded, &packs->arena);
        registry_resolve(packs->registry, report);
        find_world(packs, request, answer, report);
        packs->images = images_load(packs->registry, request.earlier, report);
        fonts_load(packs->registry, &packs->images, report);
        packs->sounds = bank_load(mixer, packs->registry, report);
        packs->bindings = bindings_read(packs->registry, report);
    }
    if (request.watch)
        file_watcher_end_load(request.watch, value_get(answer, "roots"));
    if (report->total > problems &&
        !(request.despite_errors && packs->loaded.type == VALUE_TABLE)) {
        Value advice = value_get(answer, "advice");
        value_each (warning, packs->layout_warnings)
            report_note(report, warning->value.string);
        if (advice.type == VALUE_STRING && !registry_kind(packs->registry, "game")->all.count)
            report_note(report, advice.string);
        packs_free(packs);
        return NULL;
    }
    script_ready(packs->script);
    return packs;
}

Value packs_targets(const Options *options, Arena *arena, Report *report) {
    const char *named = options->target ? options->target : options->game;
    if (!options->target && options->mods.count)
        return list_of(options->mods, arena);
    if (named)
        return list_of((Words){.items = &named, .count = 1}, arena);
    if (os_file_exists("pack.lua"))
        fputs("These are the bundled packs. For the one in this folder, add a dot.\n", stderr);
    Packs *bare = packs_new(report);
    Value names = bare ? script_call_module(bare->script, "packs.discover.bundled_names",
                                            value_string(data_path(arena, "")), arena, report)
                       : value_nil();
    packs_free(bare);
    return names;
}

int packs_use(const Options *options, PackUse *use) {
    Report report = {0};
    Error error;
    Mixer *mixer = mixer_open(true);
    Packs *packs = packs_load(pack_request(options, options->target), mixer, &report);
    if (packs && !use(packs, options, &error))
        report_add(&report, "%s", error.text);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    packs_free(packs);
    mixer_close(mixer);
    return status;
}
