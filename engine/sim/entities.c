#include "sim/entities.h"

#include "sim/deferred_callbacks.h"

const Schema OVERRIDES = {.with_components = true};

/* Lua allows 200 nested C calls, and a callback takes two, or several more by way of events, `wrap`
 * and `pcall`. So callbacks nest this deep, and the deepest queues those that it causes. */
enum { NESTING_LIMIT = 20 };

/* An on_remove that is running. These form a linked list on the C stack, so that none is entered
 * twice. */
typedef struct Removal {
    Entity entity;
    const Component *component; /* NULL while the whole entity is going */
    const struct Removal *outer;
} Removal;

static bool is_removing(const World *world, Entity entity, const Component *component) {
    for (const Removal *removal = world->removals; removal; removal = removal->outer)
        if (removal->entity == entity && removal->component == component)
            return true;
    return !component && deferred_is_dying(world->deferred_callbacks, entity);
}

/* A new entity whose on_add callbacks are running. These form a list on the C stack too. */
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

/* The on_remove to call for a component, or NULL. A component that is removed before its on_add has
 * run gets neither callback. */
static const Callback *on_remove_to_call(World *world, Entity entity, const Component *component) {
    for (Arrival *arrival = world->arrivals; arrival; arrival = arrival->outer)
        if (arrival->entity == entity && component->on_add && is_due(arrival, component)) {
            array_push(&arrival->dropped, component);
            return NULL;
        }
    return component->on_remove;
}

static void drain_deferred(World *world);

static void notify(World *world, const Callback *callback, Entity entity) {
    if (!callback)
        return;
    Value argument = value_entity(entity);
    if (++world->callback_depth == NESTING_LIMIT) {
        DeferredCallbacks deferred_callbacks = {0};
        world->deferred_callbacks = &deferred_callbacks;
        world_call(world, callback, &argument, 1);
        drain_deferred(world);
        world->deferred_callbacks = NULL;
    } else {
        world_call(world, callback, &argument, 1);
    }
    world->callback_depth--;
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
static void run_on_adds(World *world, Entity entity, const Table *table, const Table *known) {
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

void world_run_on_add_except(World *world, Entity entity, const Table *known) {
    const Table *table = ecs_slot(&world->ecs, entity)->table;
    if (table->has_on_add && world->deferred_callbacks)
        array_push(&world->deferred_callbacks->queue,
                   (Deferred){DEFERRED_ON_ADD_ALL, entity, table, .known = known});
    else if (table->has_on_add)
        run_on_adds(world, entity, table, known);
}

void world_run_on_add(World *world, Entity entity) {
    world_run_on_add_except(world, entity, NULL);
}

static void run_on_removes(World *world, Entity entity, const Table *table) {
    Removal removal = {entity, NULL, world->removals};
    world->removals = &removal;
    for (size_t i = 0; i < table->column_count; i++)
        if (!is_removing(world, entity, table->columns[i].component))
            notify(world, on_remove_to_call(world, entity, table->columns[i].component), entity);
    world->removals = removal.outer;
}

void world_destroy(World *world, Entity entity) {
    const Slot *slot = ecs_slot(&world->ecs, entity);
    if (!slot || is_removing(world, entity, NULL))
        return;
    const Table *table = slot->table;
    if (world->deferred_callbacks && (table->has_on_add || table->has_on_remove)) {
        deferred_mark_dying(world->deferred_callbacks, entity);
        array_push(&world->deferred_callbacks->queue,
                   (Deferred){DEFERRED_DESTROY, entity, .table = table});
        return;
    }
    if (table->has_on_remove)
        run_on_removes(world, entity, table);
    ecs_destroy(&world->ecs, entity);
}

void world_run_on_remove(World *world, Entity entity, const Component *component) {
    Removal removal = {entity, component, world->removals};
    world->removals = &removal;
    notify(world, on_remove_to_call(world, entity, component), entity);
    world->removals = removal.outer;
}

static void remove_component(World *world, Entity entity, const Component *component) {
    if (is_removing(world, entity, NULL) || is_removing(world, entity, component))
        return;
    world_run_on_remove(world, entity, component);
    if (ecs_slot(&world->ecs, entity))
        ecs_remove(&world->ecs, entity, component);
}

/* Returns whether the component is new, and so is owed its on_add. */
static bool set_component(World *world, Entity entity, const Component *component, Value fields) {
    bool had = ecs_get(&world->ecs, entity, component->id) != NULL;
    if (fields.type == VALUE_NIL) {
        if (had)
            remove_component(world, entity, component);
        return false;
    }
    schema_assign(&component->schema, fields, ecs_add(&world->ecs, entity, component));
    return !had;
}

/* A removal is deferred if the component has callbacks, and so does any assignment after it. */
static bool must_wait(const World *world, Entity entity, const Component *component, Value fields) {
    const DeferredCallbacks *deferred_callbacks = world->deferred_callbacks;
    if (!deferred_callbacks || !(component->on_add || component->on_remove))
        return false;
    if (fields.type == VALUE_NIL)
        return !is_removing(world, entity, component);
    for (size_t i = deferred_callbacks->next;
         deferred_callbacks->sets && i < deferred_callbacks->queue.count; i++) {
        const Deferred *item = &deferred_callbacks->queue.items[i];
        if (item->type == DEFERRED_SET && item->entity == entity && item->component == component)
            return true;
    }
    return false;
}

void world_set_component(World *world, Entity entity, const Component *component, Value fields) {
    DeferredCallbacks *deferred_callbacks = world->deferred_callbacks;
    if (must_wait(world, entity, component, fields)) {
        SharedValue *held = fields.type == VALUE_NIL ? NULL : shared_value_new(fields);
        array_push(&deferred_callbacks->queue,
                   (Deferred){DEFERRED_SET, entity, .component = component, .fields = held});
        deferred_callbacks->sets++;
    } else if (set_component(world, entity, component, fields) && component->on_add) {
        if (!deferred_callbacks)
            notify(world, component->on_add, entity);
        else if (!deferred_is_dying(deferred_callbacks, entity))
            array_push(&deferred_callbacks->queue,
                       (Deferred){DEFERRED_ON_ADD, entity, .component = component});
    }
}

static void run_deferred(World *world, Deferred item) {
    if (item.type == DEFERRED_ON_ADD_ALL)
        run_on_adds(world, item.entity, item.table, item.known);
    else if (item.type == DEFERRED_DESTROY)
        run_on_removes(world, item.entity, item.table);
    else if (item.type == DEFERRED_ON_ADD ||
             set_component(world, item.entity, item.component, shared_value_get(item.fields)))
        notify(world, item.component->on_add, item.entity);
}

static void drain_deferred(World *world) {
    DeferredCallbacks *deferred_callbacks = world->deferred_callbacks;
    while (deferred_callbacks->next < deferred_callbacks->queue.count) {
        Deferred item = deferred_callbacks->queue.items[deferred_callbacks->next++];
        if (deferred_callbacks->next == deferred_callbacks->queue.count)
            deferred_callbacks->next = deferred_callbacks->queue.count = 0;
        deferred_callbacks->sets -= item.type == DEFERRED_SET;
        if (ecs_slot(&world->ecs, item.entity))
            run_deferred(world, item);
        shared_value_release(item.fields);
    }
    while (deferred_callbacks->dying.count)
        ecs_destroy(&world->ecs,
                    deferred_callbacks->dying.items[--deferred_callbacks->dying.count]);
    array_free(&deferred_callbacks->queue);
    array_free(&deferred_callbacks->dying);
    array_free(&deferred_callbacks->dying_bits);
}

bool world_box(const World *world, Entity entity, Box *box) {
    const Position *position = ecs_get(&world->ecs, entity, world->ids.position);
    if (position)
        *box = box_at(vec2(position->x, position->y),
                      size_or_default(ecs_get(&world->ecs, entity, world->ids.size)));
    return position != NULL;
}
