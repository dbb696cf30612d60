/* One change of world: the carried entities and the root's kept components are taken out as
 * records, the world is rebuilt or restored, and they are put back. */
#include "rooms/module.h"

#include "behaviours/dialogue.h"
#include "sim/collision.h"
#include "sim/entities.h"
#include "sim/entity_changes.h"
#include "sim/events.h"
#include "sim/migrations.h"
#include "sim/players.h"
#include "sim/world_file.h"

typedef struct {
    const Journey *journey;
    BlobStore room_blobs; /* which building a world would discard */
} Luggage;

static void arrive_in_new_world(World *world, void *context) {
    Luggage *luggage = context;
    blob_store_move(&world->blobs, ROOM_BLOBS, &luggage->room_blobs, ROOM_BLOBS);
    journey_arrive(world, luggage->journey);
}

/* Every entity that belongs to no world that is about to be emptied. */
static Entities spared_entities(const World *world, const Journey *journey, const Room *except) {
    Entities spared = {0};
    array_push(&spared, ROOT_ENTITY);
    array_each (entity, &journey->travellers)
        array_push(&spared, *entity);
    array_each (room, &travel_of(world)->rooms)
        for (size_t i = 0; room != except && i < room->entities.count; i++)
            array_push(&spared, room->entities.items[i]);
    return spared;
}

static void build_anew(World *world, Journey *journey, const Reference *file, Value keep) {
    Entities spared = spared_entities(world, journey, NULL);
    Luggage luggage = {.journey = journey};
    blob_store_move(&luggage.room_blobs, ROOM_BLOBS, &world->blobs, ROOM_BLOBS);
    world_rebuild(world, file, keep, &(Handover){&spared, arrive_in_new_world, &luggage});
    blob_store_free(&luggage.room_blobs);
    array_free(&spared);
}

/* The root of a room has old copies of the components that went along as it was left, and perhaps
 * of those that come along now. Today's take their place, with what is set aside of them for
 * missing mods. */
static void replace_kept(World *world, EntityRecord *kept, Value keep, Value went, Arena *arena) {
    const Table *old = ecs_slot(&world->ecs, ROOT_ENTITY)->table;
    for (size_t i = 0; i < old->column_count; i++)
        if (world_keeps(world, keep, old->columns[i].component) ||
            world_keeps(world, went, old->columns[i].component))
            ecs_remove(&world->ecs, ROOT_ENTITY, old->columns[i].component);
    provenance_keep_overrides(&world->provenances, ROOT_ENTITY,
                              ecs_slot(&world->ecs, ROOT_ENTITY)->table);
    Changes changes = {0};
    Bytes set_aside = {0};
    changes_set_aside(world, ROOT_ENTITY, arena, &changes);
    array_each (change, &changes)
        if (change->remainder ? world_root(world, change->component) != NULL : !change->lasting)
            change_encode(change, &set_aside);
    bytes_append(&set_aside, kept->provenance.set_aside.next, kept->provenance.set_aside.left);
    entity_record_apply(world, kept);
    provenance_set_aside(&world->provenances, ROOT_ENTITY, reader_over(&set_aside));
    array_free(&set_aside);
    array_free(&changes);
}

/* Gives the root those of the components that went along, and that the game has in every world. */
static void refill_root(World *world, Value went) {
    const Game *game = game_of(world->registry);
    value_each (entry, game ? game->root : value_nil()) {
        const Component *component = component_named(world->registry, entry->key.string);
        if (world_keeps(world, went, component) && !world_root(world, entry->key.string))
            world_set_component(world, ROOT_ENTITY, component, entry->value);
    }
}

/* A return to a room. */
typedef struct {
    const Journey *journey;
    Value keep, went;  /* the root's components that come along now, and that went as it was left */
    EntityRecord root; /* with those that come along */
    Arena arena;
} Homecoming;

static void arrive_in_room(World *world, void *context) {
    Homecoming *homecoming = context;
    replace_kept(world, &homecoming->root, homecoming->keep, homecoming->went, &homecoming->arena);
    refill_root(world, homecoming->went);
    journey_arrive(world, homecoming->journey);
}

/* Gives an entity back the components that came along with it, as `before` has them. */
static void undo_changes(World *world, Entity entity, Value before, Value keep, Arena *arena) {
    const Slot *slot = ecs_slot(&world->ecs, entity);
    const Table *table = slot ? slot->table : NULL;
    if (!table)
        return;
    for (size_t i = 0; i < table->column_count; i++)
        if (entity != ROOT_ENTITY || world_keeps(world, keep, table->columns[i].component))
            ecs_remove(&world->ecs, entity, table->columns[i].component);
    TableBuilder components = {0};
    value_each (entry, before)
        if (entity != ROOT_ENTITY ||
            world_keeps(world, keep, component_named(world->registry, entry->key.string)))
            array_push(&components, *entry);
    entity_record_apply(world,
                        &(EntityRecord){entity, .components = builder_finish(&components, arena)});
}

/* What came along was migrated as the save opened. It is there for the migrations to find, but must
 * not be changed twice. */
static void migrate_room(World *world, void *context) {
    Homecoming *homecoming = context;
    const Entities *travellers = &homecoming->journey->travellers;
    Arena *arena = &homecoming->arena;
    Value *before = arena_alloc(arena, travellers->count + 1, sizeof *before);
    for (size_t i = 0; i <= travellers->count; i++) {
        Entity entity = i < travellers->count ? travellers->items[i] : ROOT_ENTITY;
        if (ecs_slot(&world->ecs, entity))
            before[i] = value_copy(arena, entity_components(world, entity, arena));
    }
    migrations_run(world);
    for (size_t i = 0; i <= travellers->count; i++)
        undo_changes(world, i < travellers->count ? travellers->items[i] : ROOT_ENTITY, before[i],
                     homecoming->keep, arena);
}

/* False if the room was damaged, and the world has been built anew instead. */
static bool come_back(World *world, Journey *journey, const Reference *file, Value keep) {
    Room *room = room_named(world, file->name);
    array_each (entity, &room->entities)
        int_map_put(&journey->residents, *entity, true);
    SharedValue *went = shared_value_retain(room->kept);
    journey->departures = room->departures;
    room->departures = (Departures){0};
    Entities spared = spared_entities(world, journey, room);
    Bytes root = {0};
    world_drop_unkept(world, keep);
    entity_suspend(world, ROOT_ENTITY, &root);
    Reader reader = reader_over(&root);
    Homecoming homecoming = {journey, keep, .went = shared_value_get(went)};
    homecoming.root = entity_record_read(&reader, &homecoming.arena);
    bool restored = room_restore(world, room, &spared,
                                 &(RestoreHooks){arrive_in_room, migrate_room, &homecoming});
    array_free(&journey->departures);
    if (!restored) {
        entity_resume(world, &homecoming.root);
        build_anew(world, journey, file, keep);
    }
    arena_free(&homecoming.arena);
    shared_value_release(went);
    array_free(&root);
    array_free(&spared);
    return restored;
}

static void announce(World *world, const Journey *journey, bool remembered) {
    Entry data[] = {{value_string("door"), value_string(shared_value_text(journey->door)), NULL},
                    {value_string("remembered"), value_boolean(remembered), NULL}};
    event_emit(world, registry_data(world->registry, "event", "core:world_entered"),
               value_table(data, COUNT(data)));
}

static Entities list_travellers(const World *world) {
    const Travel *travel = travel_of(world);
    const Component *traveller = component_named(world->registry, "traveller");
    Entities listed = {0}, travellers = {0};
    array_each (entity, &travel->carried)
        array_push(&listed, *entity);
    if (travel->party)
        ecs_list_with(&world->ecs, game_player_component(world->registry), &listed);
    if (travel->party && traveller)
        ecs_list_with(&world->ecs, traveller, &listed);
    entities_sort(&listed);
    array_each (entity, &listed)
        if (*entity != ROOT_ENTITY && ecs_slot(&world->ecs, *entity) &&
            !(travellers.count && travellers.items[travellers.count - 1] == *entity))
            array_push(&travellers, *entity);
    array_free(&listed);
    return travellers;
}

/* Takes the request out of the world, so that a room does not hold it. */
static Journey begin_journey(World *world) {
    Travel *travel = travel_of(world);
    Journey journey = {list_travellers(world), .door = travel->door};
    journey.has_exit =
        portal_under(world, shared_value_text(journey.door), &journey.travellers, &journey.exit);
    memset(&world->load, 0, sizeof world->load);
    travel->carried.count = 0;
    travel->door = NULL;
    travel->remember = travel->party = false;
    return journey;
}

/* Empty if the world is from no file, and so cannot be come back to. */
static const char *name_of(const World *world) {
    const WorldSource *source = &world->source;
    return source->file ? source->file->name
                        : shared_value_text(source->missing_file ? source->missing_file
                                                                 : travel_of(world)->draft_of);
}

static void leave(World *world, Journey *journey, bool remember, SharedValue *keep) {
    Departures departures = {0};
    array_each (entity, &journey->travellers) {
        int player = player_of_entity(world, *entity);
        Box box;
        if (remember && player >= 0 && world_box(world, *entity, &box))
            array_push(&departures, (Departure){*entity, player, box.low});
        modules_call(world, entity_leaving, world, *entity);
        entity_suspend(world, *entity, &journey->records);
    }
    if (!remember)
        return;

    /* A sequence says its line again, wherever it then is. */
    const Dialogue *dialogue = world_root(world, "dialogue");
    if (dialogue && dialogue->owner)
        ecs_remove(&world->ecs, ROOT_ENTITY, component_named(world->registry, "dialogue"));
    Room *room = room_store(world, name_of(world), &journey->travellers);
    room->departures = departures;
    room->kept = shared_value_retain(keep);
}

void travel_now(World *world) {
    Entities leaving = list_travellers(world);
    collisions_end_touches(world, &leaving);
    array_free(&leaving);

    const Reference *file = world->load.file;
    SharedValue *keep = world->load.keep;
    bool remember = travel_of(world)->remember, remembered = true;
    Journey journey = begin_journey(world);
    if (remember && (!file || strcmp(file->name, name_of(world)) == 0)) {
        journey_go_to_door(world, &journey);
    } else if (remember && travel_of(world)->rooms.count >= ROOM_LIMIT) {
        Error error;
        error_set(&error, "world.load: more than %d worlds are remembered; forget some",
                  ROOM_LIMIT);
        world->host.fail(world->host.context, error.text);
    } else {
        leave(world, &journey, remember && *name_of(world), keep);
        remembered = file && room_named(world, file->name);
        if (remembered)
            remembered = come_back(world, &journey, file, shared_value_get(keep));
        else
            build_anew(world, &journey, file, shared_value_get(keep));
    }
    announce(world, &journey, remembered);
    shared_value_release(keep);
    shared_value_release(journey.door);
    array_free(&journey.travellers);
    array_free(&journey.records);
    int_map_free(&journey.residents);
}
