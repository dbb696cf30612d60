#include "sim/entities.h"

const Schema OVERRIDES = {.with_components = true};

/* An on_remove that is running. These chain up the C stack, so that none is entered twice. */
typedef struct Removal {
    Entity entity;
    const Component *component; /* NULL while the whole entity is going */
    const struct Removal *outer;
} Removal;

static bool is_removing(const World *world, Entity entity, const Component *component) {
    for (const Removal *removal = world->removals; removal; removal = removal->outer)
        if (removal->entity == entity && removal->component == component)
            return true;
    return false;
}

/* A new entity whose on_add callbacks are running. These chain up the C stack too. */
typedef struct Arrival {
    Entity entity;
    const Table *table; /* the components that it came with */
    const Table *known; /* those of them that need no on_add; may be NULL */
    size_t next;        /* the column whose turn comes next */
    ARRAY(const Component *) dropped;
    struct Arrival *outer;
} Arrival;

static bool is_due(const Arrival *arrival, const Component *component) {
    const Column *column = arrival->table->by_component[component->id];
    array_each (dropped, &arrival->dropped)
        if (*dropped == component)
            return false;
    return column && column >= arrival->table->columns + arrival->next &&
           !(arrival->known && table_has(arrival->known, component->id));
}

/* A component that goes before its on_add has run gets neither callback. */
static const Callback *farewell(World *world, Entity entity, const Component *component) {
    for (Arrival *arrival = world->arrivals; arrival; arrival = arrival->outer)
        if (arrival->entity == entity && component->on_add && is_due(arrival, component)) {
            array_push(&arrival->dropped, component);
            return NULL;
        }
    return component->on_remove;
}

static void notify(World *world, const Callback *callback, Entity entity) {
    Value argument = value_entity(entity);
    if (callback)
        world_call(world, callback, &argument, 1);
}

void world_store_components(World *world, Entity entity, Value components) {
    value_each (entry, components) {
        const Component *component = component_named(world->registry, entry->key.string);
        if (component && entry->value.type == VALUE_TABLE)
            schema_store(&component->schema, entry->value, ecs_add(&world->ecs, entity, component),
                         NULL);
        else if (component && entry->value.type == VALUE_NIL)
            ecs_remove(&world->ecs, entity, component);
    }
}

Entity world_create(World *world, const Assemblage *assemblage, Vec2 at, Value overrides) {
    Entity entity = ecs_spawn(&world->ecs, assemblage);
    if (!entity)
        return 0;
    Position *position =
        ecs_add(&world->ecs, entity, component_at(world->registry, world->ids.position));
    *position = (Position){at.x, at.y};
    world_store_components(world, entity, overrides);
    return entity;
}

/* A table's columns stay put, so these loops are safe while callbacks move the entity about. */
void world_announce_except(World *world, Entity entity, const Table *known) {
    const Table *table = ecs_slot(&world->ecs, entity)->table;
    if (!table->has_on_add)
        return;
    Arrival arrival = {entity, table, known, .outer = world->arrivals};
    world->arrivals = &arrival;
    while (arrival.next < table->column_count && ecs_slot(&world->ecs, entity)) {
        const Component *component = table->columns[arrival.next].component;
        bool due = is_due(&arrival, component);
        arrival.next++;
        if (due)
            notify(world, component->on_add, entity);
    }
    world->arrivals = arrival.outer;
    array_free(&arrival.dropped);
}

void world_announce(World *world, Entity entity) {
    world_announce_except(world, entity, NULL);
}

void world_destroy(World *world, Entity entity) {
    const Slot *slot = ecs_slot(&world->ecs, entity);
    if (!slot || is_removing(world, entity, NULL))
        return;
    const Table *table = slot->table;
    if (table->has_on_remove) {
        Removal removal = {entity, NULL, world->removals};
        world->removals = &removal;
        for (size_t i = 0; i < table->column_count; i++)
            if (!is_removing(world, entity, table->columns[i].component))
                notify(world, farewell(world, entity, table->columns[i].component), entity);
        world->removals = removal.outer;
    }
    ecs_destroy(&world->ecs, entity);
}

void world_announce_removal(World *world, Entity entity, const Component *component) {
    Removal removal = {entity, component, world->removals};
    world->removals = &removal;
    notify(world, farewell(world, entity, component), entity);
    world->removals = removal.outer;
}

static void remove_component(World *world, Entity entity, const Component *component) {
    if (is_removing(world, entity, NULL) || is_removing(world, entity, component))
        return;
    world_announce_removal(world, entity, component);
    if (ecs_slot(&world->ecs, entity))
        ecs_remove(&world->ecs, entity, component);
}

void world_set_component(World *world, Entity entity, const Component *component, Value fields) {
    bool had = ecs_get(&world->ecs, entity, component->id) != NULL;
    if (fields.type == VALUE_NIL) {
        if (had)
            remove_component(world, entity, component);
        return;
    }
    schema_store(&component->schema, fields, ecs_add(&world->ecs, entity, component), NULL);
    if (!had)
        notify(world, component->on_add, entity);
}

bool world_box(const World *world, Entity entity, Box *box) {
    const Position *position = ecs_get(&world->ecs, entity, world->ids.position);
    if (position)
        *box = box_at(vec2(position->x, position->y),
                      size_or_default(ecs_get(&world->ecs, entity, world->ids.size)));
    return position != NULL;
}
