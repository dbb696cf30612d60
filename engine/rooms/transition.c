/* One change of world: the carried entities and the root's kept components are taken out as
 * records, the world is rebuilt or restored, and they are put back. */
#include "rooms/module.h"

#include "sim/collision.h"
#include "sim/entities.h"
#include "sim/entity_changes.h"
#include "sim/events.h"
#include "sim/players.h"
#include "sim/world_file.h"

typedef struct {
    const Journey *journey;
    BlobStore room_blobs; /* which building a world would discard */
} Luggage;

static void arrive_in_new_world(World *world, void *context) {
    Luggage *luggage = context;
    blob_store_move(&world->blobs, ROOM_BLOBS, &luggage->room_blobs, ROOM_BLOBS);
    journey_arrive(world, luggage->journey, false);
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

/* False if the room was damaged, and the world has been built anew instead. */
static bool come_back(World *world, Journey *journey, const Reference *file, Value keep) {
    Room *room = room_named(world, file->name);
    array_each (entity, &room->entities)
        int_map_put(&journey->residents, *entity, true);
    SharedValue *went = shared_value_retain(room->kept);
    Departures departures = room->departures;
    room->departures = (Departures){0};
    Entities spared = spared_entities(world, journey, room);
    Bytes root = {0};
    Arena arena = {0};
    world_drop_unkept(world, keep);
    entity_suspend(world, ROOT_ENTITY, &root);
    Reader reader = reader_over(&root);
    EntityRecord kept = entity_record_read(&reader, &arena);
    bool restored = room_restore(world, room, &spared);
    if (restored) {
        replace_kept(world, &kept, keep, shared_value_get(went), &arena);
        refill_root(world, shared_value_get(went));
        journey->departures = departures;
        journey_arrive(world, journey, true);
    } else {
        entity_resume(world, &kept);
        build_anew(world, journey, file, keep);
    }
    arena_free(&arena);
    shared_value_release(went);
    array_free(&departures);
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

static void leave(World *world, Journey *journey, bool remember, SharedValue *keep) {
    Departures departures = {0};
    array_each (entity, &journey->travellers) {
        int player = player_of_entity(world, *entity);
        Box box;
        if (remember && player >= 0 && world_box(world, *entity, &box))
            array_push(&departures, (Departure){*entity, player, box.low});
        entity_suspend(world, *entity, &journey->records);
    }
    if (!remember)
        return;
    Room *room = room_store(world, &journey->travellers);
    room->departures = departures;
    room->kept = shared_value_retain(keep);
}

void travel_now(World *world) {
    Entities leaving = list_travellers(world);
    collisions_end_touches(world, &leaving);
    array_free(&leaving);

    const Reference *file = world->load.file, *here = world->source.file;
    SharedValue *keep = world->load.keep;
    bool remember = travel_of(world)->remember, remembered = true;
    Journey journey = begin_journey(world);
    if (remember && (!file || file == here)) {
        journey_go_to_door(world, &journey);
    } else if (remember && travel_of(world)->rooms.count >= ROOM_LIMIT) {
        Error error;
        error_set(&error, "world.load: more than %d worlds are remembered; forget some",
                  ROOM_LIMIT);
        world->host.fail(world->host.context, error.text);
    } else {
        leave(world, &journey, remember && here, keep);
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
