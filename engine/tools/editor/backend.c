#include "tools/editor/backend.h"

#include "runtime/paths.h"
#include "sim/world_file.h"

#include <unistd.h>

enum { MOST_DESCRIBED = 500 };

static const char *text_in(Value table, const char *key, Arena *arena) {
    Value value = value_get(table, key);
    return value.type == VALUE_STRING ? arena_format(arena, "%s", value.string) : NULL;
}

static void replace_packs(Studio *studio, Packs *packs) {
    Session *session = &studio->play.session;
    Packs *old = session->packs;
    scene_reset(&studio->scene, packs->registry, &packs->pictures);
    (old ? session_clear : session_init)(session, packs);
    packs_free(old);
    studio->pictures_changed = true;
    if (studio->canvas)
        studio->canvas->pictures = &packs->pictures;
}

/* Without its maps, and without its entities if they are many. */
static Value describe_world(Value plan, Arena *arena) {
    TableBuilder table = {0};
    builder_set(&table, "root", value_get(plan, "root"));
    builder_set(&table, "legend", value_get(plan, "legend"));
    if (value_get(plan, "entities").count <= MOST_DESCRIBED)
        builder_set(&table, "entities", value_get(plan, "entities"));
    return builder_finish(&table, arena);
}

static Value describe_definition(const Definition *definition, Arena *arena) {
    TableBuilder table = {0};
    const char *kind = definition->kind->spec.name;
    builder_set(&table, "name", value_string(definition->reference.name));
    builder_set(&table, "pack", value_string(definition->origin->pack));
    builder_set(&table, "doc", value_get(definition->resolved, "doc"));
    builder_set(&table, "category", value_get(definition->resolved, "category"));
    if (strcmp(kind, "assemblage") == 0 || strcmp(kind, "tile") == 0)
        builder_set(&table, "values", definition->resolved);
    if (strcmp(kind, "world") == 0)
        builder_set(&table, "values", describe_world(definition->resolved, arena));
    if (strcmp(kind, "game") == 0) {
        const Game *game = definition->reference.data;
        builder_set(&table, "values", game->root);
        builder_set(&table, "title", value_string(held_text(game->title)));
        builder_set(&table, "gravity", value_number(game->gravity));
    }
    return builder_finish(&table, arena);
}

static Value describe_packs(Packs *packs, Checker *checker) {
    TableBuilder kinds = {0}, all = {0};
    array_each (kind, &packs->registry->kinds) {
        TableBuilder list = {0};
        array_each (definition, &(*kind)->enabled)
            builder_append(&list, describe_definition(*definition, checker->arena));
        builder_set(&kinds, (*kind)->spec.name, builder_finish(&list, checker->arena));
    }
    builder_set(&all, "definitions", builder_finish(&kinds, checker->arena));
    builder_set(&all, "packs", packs->loaded);
    builder_set(
        &all, "schemas",
        script_ask(packs->script, "native.describe", value_nil(), checker->arena, checker->report));
    return builder_finish(&all, checker->arena);
}

/* A mistake in a world must not keep it from being mended here, so they are left out if need be. */
static Value load(Studio *studio, Value wanted, Checker *checker) {
    Arena arena = {0};
    PackRequest request = {text_in(wanted, "target", &arena), text_in(wanted, "game", &arena),
                           .watch = &studio->watch};
    Value mods = value_get(wanted, "mods");
    request.mods.items = arena_alloc(&arena, mods.count, sizeof(char *));
    value_each (mod, mods)
        request.mods.items[request.mods.count++] = arena_format(&arena, "%s", mod->value.string);
    Report report = {0};
    Packs *packs = packs_load(request, studio->play.mixer, &report);
    request.blank_worlds = !packs;
    if (!packs) {
        report_free(&report);
        packs = packs_load(request, studio->play.mixer, &report);
    }
    array_each (line, &report.lines)
        report_add(checker->report, "%s", *line);
    report_free(&report);
    if (!packs) {
        arena_free(&arena);
        return value_nil();
    }
    replace_packs(studio, packs);
    arena_free(&studio->request);
    const char *home = text_in(wanted, "home", &arena);
    studio->origin =
        (Origin){.pack = home ? home : arena_format(&arena, "%s", packs->registry->game_pack)};
    studio->request = arena;
    studio->play.request = request;
    return describe_packs(packs, checker);
}

/* Loads it apart from the packs in use. Nil if it has a mistake. */
static Value game_title(Studio *studio, Value name, Checker *checker) {
    Report report = {0};
    PackRequest request = {.game = name.string, .blank_worlds = true};
    Packs *packs = packs_load(request, studio->play.mixer, &report);
    const Game *game = packs ? game_of(packs->registry) : NULL;
    Value title = game ? value_string(arena_format(checker->arena, "%s", held_text(game->title)))
                       : value_nil();
    packs_free(packs);
    report_free(&report);
    return title;
}

static Value play(Studio *studio, Value plan, Checker *checker) {
    Checker inner = registry_checker(studio->play.session.packs->registry, checker->arena,
                                     checker->report, &studio->origin);
    plan = plan_check(studio->play.session.packs->registry, &inner, plan);
    if (!checker->report->total && !studio->plan_to_play)
        studio->plan_to_play = held_new(plan);
    return value_nil();
}

/* Plays a world unseen for some ticks. A script that fails only cuts that short. */
static Value rehearse(Studio *studio, Value argument, Checker *checker) {
    Session *session = &studio->play.session;
    const Registry *registry = session->packs->registry;
    Checker inner = registry_checker(registry, checker->arena, checker->report, &studio->origin);
    Value plan = plan_check(registry, &inner, value_get(argument, "plan"));
    if (checker->report->total)
        return value_nil();
    session_start(session, NULL, plan, NULL);
    for (int32_t tick = 0; tick < cell_in(argument, "ticks"); tick++)
        world_tick(session->world, &session->ui.input);
    scene_take_likenesses(&studio->scene, session->world);
    bool steered = false;
    array_each (table, &session->world->ecs.tables)
        steered |=
            (*table)->count && table_has(*table, component_named(registry, "controller")->id);
    session_clear(session, session->packs);
    script_clear_failure(session->packs->script);
    return value_boolean(steered);
}

static Value set_title(Studio *studio, Value title, Checker *checker) {
    (void)checker;
    held_release(studio->title);
    studio->title = held_new(title);
    return value_nil();
}

static Value is_writable(Studio *studio, Value path, Checker *checker) {
    (void)studio, (void)checker;
    return value_boolean(access(path.string, W_OK) == 0);
}

static Value describe_run(Studio *studio, Value nothing, Checker *checker) {
    (void)nothing;
    const Options *options = studio->play.options;
    const char *texts[][2] = {{"data", data_path(checker->arena, "")},
                              {"user", user_path(checker->arena, "")},
                              {"target", options->target},
                              {"game", options->game}};
    TableBuilder table = {0}, mods = {0};
    for (size_t i = 0; i < COUNT(texts); i++)
        if (texts[i][1])
            builder_set(&table, texts[i][0], value_string(texts[i][1]));
    array_each (mod, &options->mods)
        builder_append(&mods, value_string(*mod));
    builder_set(&table, "mods", builder_finish(&mods, checker->arena));
    return builder_finish(&table, checker->arena);
}

static Value act(void *studio, const char *verb, Value argument, Checker *checker) {
    static const StudioVerb OWN[] = {{"load", load},
                                     {"game_title", game_title},
                                     {"play", play},
                                     {"title", set_title},
                                     {"writable", is_writable},
                                     {"run", describe_run},
                                     {"rehearse", rehearse},
                                     {0}};
    const StudioVerb *const lists[] = {OWN, CELL_VERBS, SCENE_VERBS};
    for (size_t i = 0; i < COUNT(lists); i++)
        for (const StudioVerb *each = lists[i]; each->name; each++)
            if (strcmp(each->name, verb) == 0)
                return each->act(studio, argument, checker);
    checker_fail(checker, "the studio cannot %s", verb);
    return value_nil();
}

bool studio_open(Studio *studio, const Options *options, Mixer *mixer, Report *report) {
    *studio = (Studio){.play = {.options = options, .mixer = mixer, .tick = play_tick}};
    studio->tool = packs_load((PackRequest){.target = "editor"}, mixer, report);
    Packs *bare = studio->tool ? packs_load((PackRequest){0}, mixer, report) : NULL;
    if (!bare)
        return false;
    replace_packs(studio, bare);
    script_set_driver(studio->tool->script, (Driver){studio, act});
    Arena arena = {0};
    script_ask(studio->tool->script, "tools.editor.start", value_nil(), &arena, report);
    arena_free(&arena);
    return report->total == 0;
}

void studio_close(Studio *studio) {
    Packs *packs = studio->play.session.packs;
    held_release(studio->title);
    held_release(studio->plan_to_play);
    scene_free(&studio->scene);
    board_free(&studio->board);
    session_free(&studio->play.session);
    packs_free(packs);
    packs_free(studio->tool);
    watch_free(&studio->watch);
    arena_free(&studio->request);
}
