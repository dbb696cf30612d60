/* Writes a world into the blob store as a room, and reads it back. The blob "room/N/parts" holds
 * the snapshot's format and its parts. The world's own blobs are moved under "room/N/own/". */
#include "rooms/module.h"

#include "sim/timers.h"
#include "sim/world_file.h"
#include "snapshot/snapshot.h"

#include <stdio.h>

static PartName blob_name(const Room *room, const char *rest) {
    PartName name;
    snprintf(name.text, sizeof name.text, ROOM_BLOBS "%u/%s", room->number, rest);
    return name;
}

Room *room_named(const World *world, const char *name) {
    array_each (room, &travel_of(world)->rooms)
        if (strcmp(room->name, name) == 0)
            return room;
    return NULL;
}

static void drop_blobs(BlobStore *blobs, const Room *room) {
    BlobStore dropped = {0};
    blob_store_move(&dropped, "", blobs, blob_name(room, "").text);
    blob_store_free(&dropped);
}

void room_free(Room *room) {
    free(room->name);
    array_free(&room->entities);
    array_free(&room->departures);
    shared_value_release(room->kept);
}

/* Gives the caller the room's list of entities. */
static Entities take_out(World *world, Room *room) {
    Travel *travel = travel_of(world);
    Entities entities = room->entities;
    drop_blobs(&world->blobs, room);
    room->entities = (Entities){0};
    room_free(room);
    size_t after = --travel->rooms.count - (size_t)(room - travel->rooms.items);
    memmove(room, room + 1, after * sizeof *room);
    if (!travel->rooms.count) {
        shared_value_release(world->room_names);
        world->room_names = NULL;
    }
    return entities;
}

void room_forget(World *world, Room *room) {
    Entities entities = take_out(world, room);
    array_each (entity, &entities)
        if (ecs_resume(&world->ecs, *entity, NULL))
            ecs_destroy(&world->ecs, *entity);
    array_free(&entities);
}

/* The entities of this world, be they awake, dormant or set aside. */
static Entities own_entities(const World *world, const Entities *travellers) {
    IntMap others = {0};
    int_map_put(&others, ROOT_ENTITY, true);
    array_each (entity, travellers)
        int_map_put(&others, *entity, true);
    array_each (room, &travel_of(world)->rooms)
        array_each (entity, &room->entities)
            int_map_put(&others, *entity, true);
    Entities own = {0};
    for (uint32_t slot = 0; slot < world->ecs.slots.count; slot++) {
        Entity entity = ecs_entity_in(&world->ecs, slot);
        if ((ecs_slot(&world->ecs, entity) || ecs_is_suspended(&world->ecs, entity)) &&
            !int_map_get(&others, entity))
            array_push(&own, entity);
    }
    int_map_free(&others);
    return own;
}

/* A room may hold names that the packs go on to drop, and then needs placeholders for them. */
static void note_names(World *world, const Snapshot *snapshot) {
    Arena arena = {0};
    SharedValue *names = shared_value_new(snapshot_known_names(snapshot, &arena));
    shared_value_release(world->room_names);
    world->room_names = names;
    arena_free(&arena);
}

Room *room_store(World *world, const char *name, const Entities *travellers) {
    Travel *travel = travel_of(world);
    uint32_t number = 0;
    while (number < travel->rooms.count && travel->rooms.items[number].number == number)
        number++;
    Room room = {memory_string(name), number, world->tick, world_hash(world),
                 .entities = own_entities(world, travellers)};
    array_push(&travel->rooms, room);
    memmove(travel->rooms.items + number + 1, travel->rooms.items + number,
            (travel->rooms.count - 1 - number) * sizeof room);
    travel->rooms.items[number] = room;

    Snapshot snapshot = snapshot_take_room(world);
    note_names(world, &snapshot);
    Bytes bytes = {0};
    bytes_put_unsigned(&bytes, (uint64_t)snapshot.format);
    array_each (part, &snapshot) {
        bytes_put_name(&bytes, part->name);
        bytes_put_block(&bytes, &part->bytes);
    }
    drop_blobs(&world->blobs, &room);
    blob_store_put(&world->blobs, blob_name(&room, "parts").text, &bytes);
    blob_store_move(&world->blobs, blob_name(&room, "own/").text, &snapshot.blobs, "");
    array_free(&bytes);
    snapshot_free(&snapshot);
    array_each (entity, &room.entities)
        if (ecs_slot(&world->ecs, *entity))
            ecs_suspend(&world->ecs, *entity);
    return &travel->rooms.items[number];
}

/* A salvaged save may have lost the blob, which gives a snapshot with no parts. */
static Snapshot read_room(World *world, const Room *room) {
    Bytes bytes = {0};
    blob_store_get(&world->blobs, blob_name(room, "parts").text, &bytes);
    Reader reader = reader_over(&bytes);
    Snapshot snapshot = {.format = (int)reader_below(&reader, SNAPSHOT_FORMAT + 1)};
    while (reader_has_more(&reader)) {
        SnapshotPart part = {0};
        snprintf(part.name, sizeof part.name, "%s", reader_text(&reader, NULL));
        Reader block = reader_block(&reader);
        bytes_append(&part.bytes, block.next, block.left);
        array_push(&snapshot, part);
    }
    array_free(&bytes);
    blob_store_move(&snapshot.blobs, "", &world->blobs, blob_name(room, "own/").text);
    return snapshot;
}

/* What belongs to the game as a whole, and so replaces the room's old copies. */
typedef struct {
    uint64_t tick, ticks_away, timers_started;
    PlayerInput players[PLAYER_LIMIT];
    const RestoreHooks *hooks;
} Present;

static void return_to_present(World *world, const Present *present) {
    world->tick = present->tick;
    if (world->timers_started < present->timers_started)
        world->timers_started = present->timers_started;
    timers_delay(world, present->ticks_away);
    memcpy(world->players, present->players, sizeof world->players);
}

static void arrive(World *world, void *context) {
    const Present *present = context;
    return_to_present(world, present);
    present->hooks->arrive(world, present->hooks->context);
}

static void migrate(World *world, void *context) {
    const Present *present = context;
    present->hooks->migrate(world, present->hooks->context);
}

bool room_restore(World *world, Room *room, const Entities *spared, const RestoreHooks *hooks) {
    Snapshot snapshot = read_room(world, room);
    Present present = {world->tick, world->tick - room->left_at, world->timers_started,
                       .hooks = hooks};
    memcpy(present.players, world->players, sizeof present.players);
    Entities entities = take_out(world, room);
    blob_store_move(&snapshot.blobs, ROOM_BLOBS, &world->blobs, ROOM_BLOBS);

    /* The game's records of migrations and of missing names are never shorter than the room's. */
    SharedValue *migrations = shared_value_retain(world->migrations);
    SharedValue *missing_owners = shared_value_retain(world->missing_owners);

    Arena arena = {0};
    Renames renames = snapshot_renames(&snapshot, world->registry, &arena);
    array_each (entity, spared)
        array_push(&entities, *entity);
    world_empty(world, &entities);
    RestoreOptions how = {.hooks = &(RestoreHooks){arrive, migrate, &present},
                          .renames = &renames,
                          .land = LAND_KEPT};
    bool restored = snapshot_restore_into(world, &snapshot, how, &(Error){0});
    if (!restored) {
        world_empty(world, spared);
        return_to_present(world, &present);
        blob_store_move(&world->blobs, ROOM_BLOBS, &snapshot.blobs, ROOM_BLOBS);
    }
    shared_value_release(world->migrations);
    shared_value_release(world->missing_owners);
    world->migrations = migrations;
    world->missing_owners = missing_owners;
    renames_free(&renames);
    arena_free(&arena);
    array_free(&entities);
    snapshot_free(&snapshot);
    return restored;
}
