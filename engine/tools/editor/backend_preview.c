/* The editor's requests about what it shows. */
#include "sim/entities.h"
#include "sim/world_file.h"
#include "tools/editor/backend.h"

/* What is wrong with a record is left out of it, and the first of that is put in `problem`. */
static Value leniently(Studio *studio, const Schema *schema, Value record, Arena *arena,
                       Value *problem) {
    Report report = {0};
    Checker checker =
        registry_checker(studio->scene.world->registry, arena, &report, &studio->origin);
    record = merge_record(&checker, schema, value_nil(), record);
    if (!schema->with_components)
        record = complete_record(&checker, schema, record);
    *problem =
        report.total ? value_string(arena_format(arena, "%s", report.lines.items[0])) : value_nil();
    report_free(&report);
    return record;
}

static Value check(Studio *studio, Value entry, Checker *checker) {
    Value problem;
    leniently(studio, &PLACEMENT_SCHEMA, entry, checker->arena, &problem);
    return problem;
}

static Value check_settings(Studio *studio, Value settings, Checker *checker) {
    Value problem;
    leniently(studio, &registry_kind(studio->scene.world->registry, "world")->schema, settings,
              checker->arena, &problem);
    return problem;
}

static Value lay(Studio *studio, Value argument, Checker *checker) {
    TableBuilder layers = {0};
    Value problem, given = value_get(argument, "layers");
    value_each (layer, given)
        builder_append(&layers,
                       leniently(studio, &DECOR_SCHEMA, layer->value, checker->arena, &problem));
    scene_lay(&studio->scene, &studio->board, value_get(argument, "contents"),
              builder_finish(&layers, checker->arena));
    return value_nil();
}

static Value set_root(Studio *studio, Value components, Checker *checker) {
    World *world = studio->scene.world;
    const Game *game = game_of(world->registry);
    Value problem;
    for (size_t id = 0; id < component_count(world->registry); id++)
        ecs_remove(&world->ecs, ROOT_ENTITY, component_at(world->registry, id));
    world_store_components(world, ROOT_ENTITY, game ? game->root : value_nil());
    world_store_components(
        world, ROOT_ENTITY,
        leniently(studio, &PLACEMENT_SCHEMA, components, checker->arena, &problem));
    return value_nil();
}

static Value show(Studio *studio, Value argument, Checker *checker) {
    Value entry = value_get(argument, "entry"), problem = value_nil();
    if (entry.type == VALUE_TABLE)
        entry = leniently(studio, &PLACEMENT_SCHEMA, entry, checker->arena, &problem);
    Box box = scene_show(&studio->scene, (size_t)cell_in(argument, "number"), entry,
                         problem.type != VALUE_NIL);
    TableBuilder result = {0};
    builder_set(&result, "x", value_number(box.low.x));
    builder_set(&result, "y", value_number(box.low.y));
    builder_set(&result, "w", value_number(box.high.x - box.low.x));
    builder_set(&result, "h", value_number(box.high.y - box.low.y));
    builder_set(&result, "problem", problem);
    return builder_finish(&result, checker->arena);
}

static Value listed(Numbers numbers, Arena *arena) {
    TableBuilder list = {0};
    array_each (number, &numbers)
        builder_append(&list, value_integer(*number));
    array_free(&numbers);
    return builder_finish(&list, arena);
}

static Box box_in(Value table) {
    return box_at(vec2(number_in(table, "x"), number_in(table, "y")),
                  vec2(number_in(table, "w"), number_in(table, "h")));
}

static Rect rect_in(Value table) {
    return rect_of(number_in(table, "x"), number_in(table, "y"), number_in(table, "w"),
                   number_in(table, "h"));
}

static Value pick(Studio *studio, Value at, Checker *checker) {
    (void)checker;
    int64_t number = scene_pick(&studio->scene, box_in(at).low);
    return number ? value_integer(number) : value_nil();
}

static Value within(Studio *studio, Value box, Checker *checker) {
    return listed(scene_within(&studio->scene, box_in(box)), checker->arena);
}

static Value stuck(Studio *studio, Value nothing, Checker *checker) {
    (void)nothing;
    return listed(scene_stuck(&studio->scene), checker->arena);
}

static Value hide(Studio *studio, Value hidden, Checker *checker) {
    (void)checker;
    Scene *scene = &studio->scene;
    scene->view.hides_sprites = value_get(hidden, "entities").boolean;
    for (size_t layer = 0; layer < LAYER_COUNT + scene->world->decor.count; layer++) {
        bool off = value_find(hidden, value_integer((int64_t)layer + 1)) != NULL;
        if (layer < LAYER_COUNT)
            scene->view.hides_layer[layer] = off;
        else
            scene->world->decor.items[layer - LAYER_COUNT].visible = !off;
    }
    return value_nil();
}

static Value draw(Studio *studio, Value argument, Checker *checker) {
    (void)checker;
    studio->scene.view.visible = box_in(value_get(argument, "part"));
    studio->scene.view.units = number_in(argument, "tile");
    scene_draw(&studio->scene, &studio->board, studio->canvas);
    return value_nil();
}

static Value overview(Studio *studio, Value argument, Checker *checker) {
    (void)checker;
    scene_overview(&studio->scene, &studio->board, box_in(value_get(argument, "part")),
                   rect_in(argument), cell_in(argument, "grain"), studio->canvas);
    return value_nil();
}

static Value thumbnail(Studio *studio, Value argument, Checker *checker) {
    (void)checker;
    const Definition *definition =
        registry_find(studio->scene.world->registry, value_get(argument, "kind").string,
                      value_get(argument, "name").string, NULL, NULL);
    return value_boolean(definition && scene_thumbnail(&studio->scene, definition,
                                                       rect_in(argument), studio->canvas));
}

const StudioVerb SCENE_VERBS[] = {
    {"check", check},
    {"check_settings", check_settings},
    {"lay", lay},
    {"root", set_root},
    {"show", show},
    {"pick", pick},
    {"within", within},
    {"stuck", stuck},
    {"hide", hide},
    {"draw", draw},
    {"overview", overview},
    {"thumbnail", thumbnail},
    {0},
};
