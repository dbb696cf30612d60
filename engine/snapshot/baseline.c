#include "snapshot/baseline.h"

#include "base/hash.h"
#include "schema/value_codec.h"
#include "sim/world_file.h"

World *baseline_model(const World *world) {
    World *model = world_new(world->registry, NO_SCRIPTS);
    world_lay_out(model, world->source.file, shared_value_get(world->source.table));
    return model;
}

Value baseline_differences(const Component *component, const void *data, const void *base,
                           Arena *arena) {
    TableBuilder fields = {0};
    for (size_t i = 0; i < component->schema.count; i++) {
        const Field *field = &component->schema.fields[i];
        if (field->type != FIELD_ENTITY && !field_same(field, data, base))
            builder_set(&fields, field->name, field_load(field, data, arena));
    }
    return builder_finish(&fields, arena);
}

static Value describe_defaults(const Registry *registry, Arena *arena) {
    TableBuilder all = {0};
    for (size_t id = 0; id < component_count(registry); id++) {
        const Component *component = component_at(registry, id);
        builder_set(&all, common_name(&component->common),
                    schema_load(&component->schema, component->defaults, arena));
    }
    return builder_finish(&all, arena);
}

static Value describe_assemblages(const Registry *registry, Arena *arena) {
    TableBuilder all = {0};
    array_each (definition, &registry_kind(registry, "assemblage")->enabled) {
        const Assemblage *assemblage = (*definition)->reference.data;
        TableBuilder components = {0};
        for (size_t i = 0; i < assemblage->count; i++) {
            const Component *component = component_at(registry, assemblage->ids[i]);
            builder_set(
                &components, common_name(&component->common),
                baseline_differences(component, assemblage->rows[i], component->defaults, arena));
        }
        builder_set(&all, (*definition)->reference.name, builder_finish(&components, arena));
    }
    return builder_finish(&all, arena);
}

static Value describe_links(const World *model, const Component *component, const void *data,
                            Arena *arena) {
    TableBuilder links = {0};
    for (size_t i = 0; i < component->schema.count; i++) {
        const Field *field = &component->schema.fields[i];
        Entity target = field->type == FIELD_ENTITY ? field_load(field, data, NULL).entity : 0;
        const Provenance *provenance = target ? provenance_find(&model->provenances, target) : NULL;
        if (provenance)
            builder_set(&links, field->name, value_integer((int64_t)provenance->placement));
    }
    return builder_finish(&links, arena);
}

static Value describe_entity(const World *model, Entity entity, Arena *arena) {
    const Slot *slot = ecs_slot(&model->ecs, entity);
    const Assemblage *assemblage = ecs_assemblage(&model->ecs, entity);
    TableBuilder components = {0}, links = {0}, described = {0};
    for (size_t i = 0; i < slot->table->column_count; i++) {
        const Component *component = slot->table->columns[i].component;
        const char *name = common_name(&component->common);
        const void *data = slot_get(slot, component->id),
                   *row = assemblage_row(assemblage, component);
        Value own = baseline_differences(component, data, row ? row : component->defaults, arena);
        Value linked = describe_links(model, component, data, arena);
        if (own.count || !row)
            builder_set(&components, name, own);
        if (linked.count)
            builder_set(&links, name, linked);
    }
    for (size_t i = 0; assemblage && i < assemblage->count; i++)
        if (!table_has(slot->table, assemblage->ids[i]))
            builder_set(&components,
                        common_name(&component_at(model->registry, assemblage->ids[i])->common),
                        value_boolean(false));
    builder_set(&described, "assemblage",
                value_string(assemblage ? common_name(&assemblage->common) : ""));
    builder_set(&described, "components", builder_finish(&components, arena));
    builder_set(&described, "links", builder_finish(&links, arena));
    return builder_finish(&described, arena);
}

static Value describe_placed(const World *model, Arena *arena) {
    TableBuilder all = {0};
    array_each (provenance, &model->provenances)
        if (provenance->placement)
            array_push(&all, (Entry){.key = value_integer((int64_t)provenance->placement),
                                     .value = describe_entity(model, provenance->entity, arena)});
    return builder_finish(&all, arena);
}

static Value describe_map(const TileMap *map, Arena *arena) {
    TableBuilder described = {0}, chunks = {0};
    Bytes bytes = {0};
    array_each (chunk, &map->chunks) {
        bytes.count = 0;
        chunk_encode(map->registry, map->height, chunk, &bytes);
        builder_append(&chunks,
                       (Value){VALUE_STRING, (uint32_t)bytes.count,
                               .string = arena_string(arena, (char *)bytes.items, bytes.count)});
    }
    array_free(&bytes);
    builder_set(&described, "left", value_integer(map->bounds.low[AXIS_X]));
    builder_set(&described, "bottom", value_integer(map->bounds.low[AXIS_Y]));
    builder_set(&described, "width", value_integer(map->width));
    builder_set(&described, "height", value_integer(map->height));
    builder_set(&described, "chunks", builder_finish(&chunks, arena));
    return builder_finish(&described, arena);
}

static Value hash_of(Bytes *bytes) {
    Value hash = value_integer((int64_t)hash_bytes(0, bytes->items, bytes->count));
    array_free(bytes);
    return hash;
}

static void put_limits(const Field *field, Bytes *bytes) {
    bytes_put_name(bytes, field_type_name(field));
    bytes_put_name(bytes, field->renamed_from ? field->renamed_from : "");
    value_encode(bytes, field->has_min ? value_number(field->min) : value_nil());
    value_encode(bytes, field->has_max ? value_number(field->max) : value_nil());
    for (const char *const *name = field->values; name && *name; name++)
        bytes_put_name(bytes, *name);
}

static Value hash_names(const Registry *registry) {
    Bytes bytes = {0};
    array_each (each, &registry->kinds) {
        const Kind *kind = *each;
        bytes_put_name(&bytes, kind->spec.name);
        for (size_t i = 0; i < kind->enabled.count - kind->placeholders.count; i++) {
            bytes_put_name(&bytes, kind->enabled.items[i]->reference.name);
            value_encode(&bytes, value_get(kind->enabled.items[i]->resolved, "renamed_from"));
        }
    }
    for (size_t id = 0; id < component_count(registry); id++)
        for (size_t i = 0; i < component_at(registry, id)->schema.count; i++)
            put_limits(&component_at(registry, id)->schema.fields[i], &bytes);
    return hash_of(&bytes);
}

/* With the world file missing, there is no telling which of the root's components came from the
 * file and which from the game. So all of them stay, and the root only gains new ones. */
static Value carry_root(Value earlier, Value today, Arena *arena) {
    Value had = value_if_table(value_get(earlier, "components"));
    TableBuilder components = {0}, root = {0};
    value_each (component, had)
        array_push(&components, *component);
    value_each (component, value_get(today, "components"))
        if (!value_find(had, component->key))
            array_push(&components, *component);
    builder_set(&root, "components", builder_finish(&components, arena));
    builder_set(&root, "links", value_get(earlier, "links"));
    return builder_finish(&root, arena);
}

Bytes baseline_encode(const World *model, Value earlier) {
    const Registry *registry = model->registry;
    const Game *game = game_of(registry);

    Arena arena = {0};
    TableBuilder baseline = {0};
    builder_set(&baseline, "defaults", describe_defaults(registry, &arena));
    builder_set(&baseline, "assemblages", describe_assemblages(registry, &arena));
    Value root = describe_entity(model, ROOT_ENTITY, &arena);
    builder_set(&baseline, "keep", game ? game->keep : value_nil());
    builder_set(&baseline, "names", hash_names(registry));
    if (earlier.type == VALUE_TABLE) {
        builder_set(&baseline, "root", carry_root(value_get(earlier, "root"), root, &arena));
        static const char *const FROM_THE_FILE[] = {"placed", "gravity", "map"};
        for (size_t i = 0; i < COUNT(FROM_THE_FILE); i++)
            builder_set(&baseline, FROM_THE_FILE[i], value_get(earlier, FROM_THE_FILE[i]));
    } else {
        builder_set(&baseline, "root", root);
        builder_set(&baseline, "placed", describe_placed(model, &arena));
        builder_set(&baseline, "gravity", value_number(model->gravity));

        builder_set(&baseline, "map",
                    model->map.stream ? value_nil() : describe_map(&model->map, &arena));
    }
    array_each (instance, &model->modules) {
        const WorldModule *module = instance->module;
        if (module->baseline)
            builder_set(&baseline, module->name,
                        earlier.type == VALUE_TABLE ? value_get(earlier, module->name)
                                                    : module->baseline(model, &arena));
    }
    Bytes bytes = {0};
    value_encode(&bytes, builder_finish(&baseline, &arena));
    arena_free(&arena);
    return bytes;
}

const Bytes *baseline_of(World *world) {
    if (!world->baseline.count) {
        World *model = baseline_model(world);
        world->baseline = baseline_encode(model, value_nil());
        world_free(model);
    }
    return &world->baseline;
}

Template template_of(Value baseline, const char *assemblage, Value placed) {
    return (Template){value_if_table(value_get(placed, "components")),
                      value_if_table(value_get(value_get(baseline, "assemblages"), assemblage)),
                      value_get(baseline, "defaults"), value_if_table(value_get(placed, "links"))};
}

Value baseline_placed(Value baseline, uint64_t placement) {
    const Entry *entry =
        value_find(value_get(baseline, "placed"), value_integer((int64_t)placement));
    return entry ? value_if_table(entry->value) : value_nil();
}

bool template_has(const Template *template, const char *component) {
    Value placed = value_get(template->placed, component);
    return (placed.type != VALUE_NIL ? placed : value_get(template->assemblage, component)).type ==
           VALUE_TABLE;
}

TemplateFields template_fields(const Template *template, const char *component) {
    Value placed = value_get(template->placed, component);
    Value inherited =
        value_is_false(placed) ? value_nil() : value_get(template->assemblage, component);
    return (TemplateFields){{placed, inherited, value_get(template->defaults, component)}};
}

const Value *template_value(const TemplateFields *fields, const char *field) {
    for (size_t i = 0; i < COUNT(fields->layers); i++) {
        const Entry *entry = value_find(fields->layers[i], value_string(field));
        if (entry)
            return &entry->value;
    }
    return NULL;
}

void template_components(const Template *template, ComponentNames *names) {
    names->count = 0;
    value_each (entry, template->placed)
        if (entry->value.type == VALUE_TABLE)
            array_push(names, value_text(entry->key));
    value_each (entry, template->assemblage)
        if (!value_find(template->placed, entry->key))
            array_push(names, value_text(entry->key));
}
