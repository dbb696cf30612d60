/* The editor's verbs that update, query and draw the preview. */
#include "sim/entities.h"
#include "sim/world_file.h"
#include "tools/editor/backend.h"

/* Returns the record without its invalid fields, and puts the first error in `problem`. */
static Value validate_leniently(EditorBackend *editor, const Schema *schema, Value record,
                                Arena *arena, Value *problem) {
    Report report = {0};
    Validator validator =
        registry_validator(editor->preview.world->registry, arena, &report, &editor->origin);
    record = merge_record(&validator, schema, value_nil(), record);
    if (!schema->with_components)
        record = complete_record(&validator, schema, record);
    *problem =
        report.total ? value_string(arena_format(arena, "%s", report.lines.items[0])) : value_nil();
    report_free(&report);
    return record;
}

static Value check(void *context, Value entry, Validator *validator) {
    EditorBackend *editor = context;
    Value problem;
    validate_leniently(editor, &PLACEMENT_SCHEMA, entry, validator->arena, &problem);
    return problem;
}

static Value check_settings(void *context, Value settings, Validator *validator) {
    EditorBackend *editor = context;
    Value problem;
    validate_leniently(editor, &registry_kind(editor->preview.world->registry, "world")->schema,
                       settings, validator->arena, &problem);
    return problem;
}

static Value lay(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    TableBuilder layers = {0};
    Value problem, given = value_get(argument, "layers");
    value_each (layer, given)
        builder_append(&layers, validate_leniently(editor, &DECOR_SCHEMA, layer->value,
                                                   validator->arena, &problem));
    preview_set_cells(&editor->preview, &editor->cell_grid, value_get(argument, "contents"),
                      editor->origin.pack, builder_finish(&layers, validator->arena));
    return value_nil();
}

static Value set_root(void *context, Value components, Validator *validator) {
    EditorBackend *editor = context;
    World *world = editor->preview.world;
    const Game *game = game_of(world->registry);
    Value problem;
    for (size_t id = 0; id < component_count(world->registry); id++)
        ecs_remove(&world->ecs, ROOT_ENTITY, component_at(world->registry, id));
    world_store_components(world, ROOT_ENTITY, game ? game->root : value_nil());
    world_store_components(
        world, ROOT_ENTITY,
        validate_leniently(editor, &PLACEMENT_SCHEMA, components, validator->arena, &problem));
    return value_nil();
}

static Value show(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    Value entry = value_get(argument, "entry"), problem = value_nil();
    if (entry.type == VALUE_TABLE)
        entry = validate_leniently(editor, &PLACEMENT_SCHEMA, entry, validator->arena, &problem);
    Box box = preview_set_entity(&editor->preview, (size_t)cell_in(argument, "number"), entry,
                                 problem.type != VALUE_NIL);
    TableBuilder result = {0};
    builder_set(&result, "x", value_number(box.low.x));
    builder_set(&result, "y", value_number(box.low.y));
    builder_set(&result, "w", value_number(box.high.x - box.low.x));
    builder_set(&result, "h", value_number(box.high.y - box.low.y));
    builder_set(&result, "problem", problem);
    return builder_finish(&result, validator->arena);
}

static Value listed(EntityNumbers numbers, Arena *arena) {
    TableBuilder list = {0};
    array_each (number, &numbers)
        builder_append(&list, value_integer(*number));
    array_free(&numbers);
    return builder_finish(&list, arena);
}

static Rect rect_in(Value table) {
    return rect_of(number_in(table, "x"), number_in(table, "y"), number_in(table, "w"),
                   number_in(table, "h"));
}

static Value pick(void *context, Value at, Validator *validator) {
    EditorBackend *editor = context;
    (void)validator;
    int64_t number = preview_pick(&editor->preview, box_in(at).low);
    return number ? value_integer(number) : value_nil();
}

static Value within(void *context, Value box, Validator *validator) {
    EditorBackend *editor = context;
    return listed(preview_entities_within(&editor->preview, box_in(box)), validator->arena);
}

static Value stuck(void *context, Value nothing, Validator *validator) {
    EditorBackend *editor = context;
    (void)nothing;
    return listed(preview_entities_in_walls(&editor->preview), validator->arena);
}

static Value hide(void *context, Value hidden, Validator *validator) {
    EditorBackend *editor = context;
    (void)validator;
    Preview *preview = &editor->preview;
    preview->view.hides_sprites = value_get(hidden, "entities").boolean;
    for (size_t layer = 0; layer < LAYER_COUNT + preview->world->decor.count; layer++) {
        bool off = value_find(hidden, value_integer((int64_t)layer + 1)) != NULL;
        if (layer < LAYER_COUNT)
            preview->view.hides_layer[layer] = off;
        else
            preview->world->decor.items[layer - LAYER_COUNT].visible = !off;
    }
    return value_nil();
}

static Value draw(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    (void)validator;
    editor->preview.view.visible = box_in(value_get(argument, "part"));
    editor->preview.view.units = number_in(argument, "tile");
    preview_draw(&editor->preview, &editor->cell_grid, editor->canvas);
    return value_nil();
}

static Value overview(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    (void)validator;
    preview_overview(&editor->preview, &editor->cell_grid, box_in(value_get(argument, "part")),
                     rect_in(argument), cell_in(argument, "grain"), editor->canvas);
    return value_nil();
}

static Value thumbnail(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    (void)validator;
    const Definition *definition =
        registry_find(editor->preview.world->registry, value_get(argument, "kind").string,
                      value_get(argument, "name").string, editor->origin.pack, NULL);
    return value_boolean(definition && preview_draw_thumbnail(&editor->preview, definition,
                                                              rect_in(argument), editor->canvas));
}

const Verb PREVIEW_VERBS[] = {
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
