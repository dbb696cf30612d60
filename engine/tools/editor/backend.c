#include "tools/editor/backend.h"

#include "content/name_description.h"
#include "content/name_translation.h"
#include "platform/file.h"
#include "rooms/module.h"
#include "runtime/paths.h"
#include "sim/world_file.h"

enum { DESCRIBED_ENTITY_LIMIT = 500 };

static const char *text_in(Value table, const char *key, Arena *arena) {
    Value value = value_get(table, key);
    return value.type == VALUE_STRING ? arena_format(arena, "%s", value.string) : NULL;
}

static void replace_packs(EditorBackend *editor, Packs *packs) {
    Session *session = &editor->play.session;
    Packs *old = session->packs;
    site_preview_close(&editor->site);
    preview_reset(&editor->preview, packs->registry, &packs->images);
    (old ? session_clear : session_init)(session, packs);
    packs_free(old);
    site_preview_free(&editor->site);
    editor->images_changed = true;
    if (editor->canvas)
        editor->canvas->images = &packs->images;
}

/* Leaves out the world's maps, and also its entities if there are many. */
static Value describe_world(Value world_file, Arena *arena) {
    TableBuilder table = {0};
    builder_set(&table, "root", value_get(world_file, "root"));
    builder_set(&table, "legend", value_get(world_file, "legend"));
    if (value_get(world_file, "entities").count <= DESCRIBED_ENTITY_LIMIT)
        builder_set(&table, "entities", value_get(world_file, "entities"));
    return builder_finish(&table, arena);
}

/* `scope` is that of the world's pack, or NULL if its names are the canonical ones. */
static Value describe_definition(const Registry *registry, const NameScope *scope,
                                 const Definition *definition, Arena *arena) {
    static const Schema COMPONENTS = {.with_components = true};
    Field record = {.type = FIELD_RECORD, .schema = &definition->kind->schema};
    Value values = value_nil();
    TableBuilder table = {0};
    const char *kind = definition->kind->spec.name;
    builder_set(&table, "name", value_string(names_spell(registry, definition, scope)));
    builder_set(&table, "short_name", value_string(definition->short_name));
    builder_set(&table, "pack", value_string(definition->origin->pack));
    builder_set(&table, "doc", value_get(definition->resolved, "doc"));
    builder_set(&table, "category", value_get(definition->resolved, "category"));
    if (strcmp(kind, "assemblage") == 0 || strcmp(kind, "tile") == 0 ||
        strcmp(kind, "structure") == 0 || strcmp(kind, "terrain") == 0)
        values = definition->resolved;
    if (strcmp(kind, "world") == 0)
        values = describe_world(definition->resolved, arena);
    if (strcmp(kind, "game") == 0) {
        const Game *game = definition->reference.data;
        values = game->root;
        record.schema = &COMPONENTS;
        builder_set(&table, "title", value_string(shared_value_text(game->title)));
        builder_set(&table, "gravity", value_number(game->gravity));
    }
    builder_set(&table, "values", translate_inward(registry, scope, &record, values, arena));
    return builder_finish(&table, arena);
}

static Value describe_packs(Packs *packs, const char *home, Validator *validator) {
    const Registry *registry = packs->registry;
    const NameScope *scope = translation_scope(registry, home);
    TableBuilder kinds = {0}, all = {0};
    array_each (kind, &registry->kinds) {
        TableBuilder list = {0};
        array_each (definition, &(*kind)->enabled)
            builder_append(&list,
                           describe_definition(registry, scope, *definition, validator->arena));
        builder_set(&kinds, (*kind)->spec.name, builder_finish(&list, validator->arena));
    }
    builder_set(&all, "definitions", builder_finish(&kinds, validator->arena));
    builder_set(&all, "packs", packs->loaded);
    builder_set(&all, "player_component",
                value_string(names_spell(
                    registry, game_player_component(registry)->common.definition, scope)));
    builder_set(&all, "game_pack", value_string(registry->game_pack));
    builder_set(&all, "schemas",
                script_call_module(packs->script, "native.describe", value_string(home),
                                   validator->arena, validator->report));
    return builder_finish(&all, validator->arena);
}

/* An error in a world file must not stop the editor from opening to fix it, so a failed load is
 * retried without the world files. */
static Value load(void *context, Value wanted, Validator *validator) {
    EditorBackend *editor = context;
    Arena arena = {0};
    PackRequest request = {text_in(wanted, "target", &arena), text_in(wanted, "game", &arena),
                           .watch = &editor->watch};
    Value mods = value_get(wanted, "mods");
    request.mods.items = arena_alloc(&arena, mods.count, sizeof(char *));
    value_each (mod, mods)
        request.mods.items[request.mods.count++] = arena_format(&arena, "%s", mod->value.string);
    Report report = {0};
    Packs *packs = packs_load(request, editor->play.mixer, &report);
    request.blank_worlds = !packs;
    if (!packs) {
        report_free(&report);
        packs = packs_load(request, editor->play.mixer, &report);
    }
    array_each (line, &report.lines)
        report_add(validator->report, "%s", *line);
    report_free(&report);
    if (!packs) {
        arena_free(&arena);
        return value_nil();
    }
    replace_packs(editor, packs);
    arena_free(&editor->request);
    const char *home = text_in(wanted, "home", &arena);
    editor->origin =
        (Origin){.pack = home ? home : arena_format(&arena, "%s", packs->registry->game_pack)};
    editor->request = arena;
    editor->play.request = request;
    return describe_packs(packs, editor->origin.pack, validator);
}

static Value identify(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    Origin origin = editor->origin;
    origin.prefers_mods = value_get(argument, "prefers_mods").boolean;
    return names_describe(editor->play.session.packs->registry, value_get(argument, "kind").string,
                          value_get(argument, "name").string, &origin, validator->arena);
}

/* Loads the game separately from the packs in use. Returns nil if the game has an error. */
static Value game_title(void *context, Value name, Validator *validator) {
    EditorBackend *editor = context;
    Report report = {0};
    PackRequest request = {.game = name.string, .blank_worlds = true};
    Packs *packs = packs_load(request, editor->play.mixer, &report);
    const Game *game = packs ? game_of(packs->registry) : NULL;
    Value title =
        game ? value_string(arena_format(validator->arena, "%s", shared_value_text(game->title)))
             : value_nil();
    packs_free(packs);
    report_free(&report);
    return title;
}

static Value play(void *context, Value draft, Validator *validator) {
    EditorBackend *editor = context;
    Validator inner = registry_validator(editor->play.session.packs->registry, validator->arena,
                                         validator->report, &editor->origin);
    Value world_file = world_file_check(editor->play.session.packs->registry, &inner,
                                        value_get(draft, "world_file"));
    if (validator->report->total || editor->world_to_play)
        return value_nil();
    editor->world_to_play = shared_value_new(world_file);
    shared_value_release(editor->name_to_play);
    editor->name_to_play = shared_value_new(value_get(draft, "name"));
    return value_nil();
}

/* Simulates a world for some ticks to capture thumbnails, and returns whether it has a player. A
 * script error only cuts the simulation short. */
static Value simulate_preview(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    Session *session = &editor->play.session;
    const Registry *registry = session->packs->registry;
    Validator inner =
        registry_validator(registry, validator->arena, validator->report, &editor->origin);
    Value world_file = world_file_check(registry, &inner, value_get(argument, "plan"));
    if (validator->report->total)
        return value_nil();
    session_start(session, NULL, world_file, NULL);
    for (int32_t tick = 0; tick < cell_in(argument, "ticks"); tick++)
        world_tick(session->world, &session->input);
    preview_capture_thumbnails(&editor->preview, session->world);
    bool has_player = false;
    array_each (table, &session->world->ecs.tables)
        has_player |= (*table)->count && table_has(*table, game_player_component(registry)->id);
    session_clear(session, session->packs);
    script_clear_failure(session->packs->script);
    return value_boolean(has_player);
}

static Value set_title(void *context, Value title, Validator *validator) {
    EditorBackend *editor = context;
    (void)validator;
    shared_value_release(editor->title);
    editor->title = shared_value_new(title);
    return value_nil();
}

static Value is_writable(void *context, Value path, Validator *validator) {
    (void)context, (void)validator;
    return value_boolean(os_may_write(path.string));
}

static Value describe_run(void *context, Value nothing, Validator *validator) {
    EditorBackend *editor = context;
    (void)nothing;
    const Options *options = editor->play.options;
    const char *texts[][2] = {{"data", data_path(validator->arena, "")},
                              {"user", user_path(validator->arena, "")},
                              {"target", options->target},
                              {"game", options->game}};
    TableBuilder table = {0}, mods = {0};
    for (size_t i = 0; i < COUNT(texts); i++)
        if (texts[i][1])
            builder_set(&table, texts[i][0], value_string(texts[i][1]));
    array_each (mod, &options->mods)
        builder_append(&mods, value_string(*mod));
    builder_set(&table, "mods", builder_finish(&mods, validator->arena));
    return builder_finish(&table, validator->arena);
}

static const Verb VERBS[] = {
    {"load", load},        {"identify", identify},         {"game_title", game_title},
    {"play", play},        {"title", set_title},           {"writable", is_writable},
    {"run", describe_run}, {"rehearse", simulate_preview}, {0},
};

static const Verb *const VERB_TABLES[] = {VERBS, CELL_VERBS, PREVIEW_VERBS, SITE_VERBS, NULL};

bool editor_backend_open(EditorBackend *editor, const Options *options, Mixer *mixer,
                         Report *report) {
    *editor = (EditorBackend){.play = {.options = options, .mixer = mixer, .tick = play_tick}};
    editor->tool = packs_load((PackRequest){.target = "editor"}, mixer, report);
    Packs *bare = editor->tool ? packs_load((PackRequest){0}, mixer, report) : NULL;
    if (!bare)
        return false;
    replace_packs(editor, bare);
    script_set_driver(editor->tool->script, (Driver){editor, VERB_TABLES});
    Arena arena = {0};
    script_call_module(editor->tool->script, "tools.editor.start", value_nil(), &arena, report);
    arena_free(&arena);
    return report->total == 0;
}

void editor_backend_start_playtest(EditorBackend *editor) {
    Session *session = &editor->play.session;
    preview_free(&editor->preview);
    site_preview_close(&editor->site);
    if (editor->plays_site) {
        session_start(session, editor->site.land, value_nil(), &editor->site.seed);
        site_preview_bring_player(&editor->site, session->world);
    } else {
        session_start(session, NULL, shared_value_get(editor->world_to_play), NULL);
        travel_of(session->world)->draft_of = shared_value_retain(editor->name_to_play);
    }
    shared_value_release(editor->world_to_play);
    editor->world_to_play = NULL;
    editor->plays_site = false;
}

void editor_backend_close(EditorBackend *editor) {
    Packs *packs = editor->play.session.packs;
    shared_value_release(editor->title);
    shared_value_release(editor->world_to_play);
    shared_value_release(editor->name_to_play);
    preview_free(&editor->preview);
    site_preview_close(&editor->site);
    cell_grid_free(&editor->cell_grid);
    session_free(&editor->play.session);
    packs_free(packs);
    site_preview_free(&editor->site);
    packs_free(editor->tool);
    file_watcher_free(&editor->watch);
    arena_free(&editor->request);
}
