/* One change of world: the carried entities and the root's kept components are taken out as
 * records, the world is rebuilt or restored, and they are put back. */
#include "rooms/module.h"

#include "behaviours/camera.h"
#include "sim/entities.h"
#include "sim/entity_changes.h"
#include "sim/events.h"
#include "sim/players.h"
#include "sim/world_file.h"

typedef struct {
    Entities travellers;
    Bytes records; /* of the travellers */
    SharedValue *door;
    Box exit; /* the portal that they leave by, if `has_exit` */
    bool has_exit;
    IntMap residents; /* the entities that a room had when it was left */
    BlobStore room_blobs;
} Journey;

static void replace_links(World *world, Entity old, Entity heir) {
    array_each (table, &world->ecs.tables)
        for (size_t i = 0; i < (*table)->column_count; i++) {
            const Column *column = &(*table)->columns[i];
            for (size_t j = 0; j < column->component->schema.count; j++) {
                const Field *field = &column->component->schema.fields[j];
                for (uint32_t row = 0; field->type == FIELD_ENTITY && row < (*table)->count; row++)
                    if (field_load(field, column_at(column, row), NULL).entity == old)
                        field_store(field, value_entity(heir), column_at(column, row), NULL);
            }
        }
}

static Entities players_in(const World *world) {
    ComponentId marker = game_player_component(world->registry)->id;
    Entities players = {0};
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; table_has(*table, marker) && row < (*table)->count; row++)
            array_push(&players, ecs_entity_at(&world->ecs, *table, row));
    entities_sort(&players);
    return players;
}

/* The carried player of the same number as `player`, or else the first; 0 if none is carried. */
static Entity carried_player(const World *world, const Journey *journey, int player) {
    Entity first = 0;
    array_each (entity, &journey->travellers) {
        int number = player_of_entity(world, *entity);
        if (number >= 0 && number == player)
            return *entity;
        first = first || number < 0 ? first : *entity;
    }
    return first;
}

static void move_all(World *world, const Entities *entities, Vec2 by) {
    array_each (entity, entities) {
        Position *position = ecs_get(&world->ecs, *entity, world->ids.position);
        if (position)
            *position = (Position){position->x + by.x, position->y + by.y};
    }
}

/* The players that the new world places only stand in for those that are carried. Where there is no
 * door, the travellers arrive at the first of them. */
static void replace_stand_ins(World *world, Journey *journey, const Entities *stand_ins,
                              bool announced) {
    bool placed = *shared_value_text(journey->door);
    array_each (stand_in, stand_ins) {
        Entity heir = carried_player(world, journey, player_of_entity(world, *stand_in));
        if (!heir || !ecs_slot(&world->ecs, *stand_in) ||
            int_map_get(&journey->residents, *stand_in))
            continue;
        Box from, to;
        if (!placed && world_box(world, heir, &from) && world_box(world, *stand_in, &to))
            move_all(world, &journey->travellers,
                     vec2(to.low.x - from.low.x, to.low.y - from.low.y));
        placed = true;
        replace_links(world, *stand_in, heir);
        if (announced)
            world_destroy(world, *stand_in);
        else
            ecs_destroy(&world->ecs, *stand_in);
    }
}

static void go_to_door(World *world, const Journey *journey) {
    if (*shared_value_text(journey->door))
        portal_deliver(world, shared_value_text(journey->door), &journey->travellers,
                       journey->has_exit ? &journey->exit : NULL);
    portals_note_occupants(world);
    ComponentId id = component_named(world->registry, "camera")->id;
    array_each (table, &world->ecs.tables) {
        Camera *cameras = table_column(*table, id);
        for (uint32_t row = 0; cameras && journey->travellers.count && row < (*table)->count; row++)
            cameras[row].settled = false;
    }
}

/* `announced` is whether the world's own entities have had their on_add. */
static void arrive(World *world, Journey *journey, bool announced) {
    Entities stand_ins = players_in(world);
    Arena arena = {0};
    for (Reader reader = reader_over(&journey->records); reader_has_more(&reader);) {
        EntityRecord record = entity_record_read(&reader, &arena);
        record.provenance.placement = 0; /* it was of another world file */
        entity_resume(world, &record);
    }
    arena_free(&arena);
    replace_stand_ins(world, journey, &stand_ins, announced);
    array_free(&stand_ins);
    go_to_door(world, journey);
}

static void arrive_in_new_world(World *world, void *context) {
    Journey *journey = context;
    blob_store_move(&world->blobs, ROOM_BLOBS, &journey->room_blobs, ROOM_BLOBS);
    arrive(world, journey, false);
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
    blob_store_move(&journey->room_blobs, ROOM_BLOBS, &world->blobs, ROOM_BLOBS);
    world_rebuild(world, file, keep, &(Handover){&spared, arrive_in_new_world, journey});
    array_free(&spared);
}

/* The root of a room has old copies of the kept components. Today's take their place, along with
 * what is set aside of them for missing mods. */
static void replace_kept(World *world, EntityRecord *kept, Value keep, Arena *arena) {
    const Table *old = ecs_slot(&world->ecs, ROOT_ENTITY)->table;
    for (size_t i = 0; i < old->column_count; i++)
        if (world_keeps(world, keep, old->columns[i].component))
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

/* False if the room was damaged, and the world has been built anew instead. */
static bool come_back(World *world, Journey *journey, const Reference *file, Value keep) {
    Room *room = room_named(world, file->name);
    array_each (entity, &room->entities)
        int_map_put(&journey->residents, *entity, true);
    Entities spared = spared_entities(world, journey, room);
    Bytes root = {0};
    Arena arena = {0};
    world_drop_unkept(world, keep);
    entity_suspend(world, ROOT_ENTITY, &root);
    Reader reader = reader_over(&root);
    EntityRecord kept = entity_record_read(&reader, &arena);
    bool restored = room_restore(world, room, &spared);
    if (restored) {
        replace_kept(world, &kept, keep, &arena);
        arrive(world, journey, true);
    } else {
        entity_resume(world, &kept);
        build_anew(world, journey, file, keep);
    }
    arena_free(&arena);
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

/* Takes the request out of the world, so that a room does not hold it. */
static Journey begin_journey(World *world) {
    Travel *travel = travel_of(world);
    Journey journey = {.door = travel->door};
    entities_sort(&travel->carried);
    array_each (entity, &travel->carried)
        if (*entity != ROOT_ENTITY && ecs_slot(&world->ecs, *entity) &&
            (entity == travel->carried.items || entity[-1] != *entity))
            array_push(&journey.travellers, *entity);
    journey.has_exit =
        portal_under(world, shared_value_text(journey.door), &journey.travellers, &journey.exit);
    memset(&world->load, 0, sizeof world->load);
    travel->carried.count = 0;
    travel->door = NULL;
    travel->remember = false;
    return journey;
}

void travel_now(World *world) {
    const Reference *file = world->load.file, *here = world->source.file;
    SharedValue *keep = world->load.keep;
    bool remember = travel_of(world)->remember, remembered = true;
    Journey journey = begin_journey(world);
    if (remember && (!file || file == here)) {
        go_to_door(world, &journey);
    } else if (remember && travel_of(world)->rooms.count >= ROOM_LIMIT) {
        Error error;
        error_set(&error, "world.load: more than %d worlds are remembered; forget some",
                  ROOM_LIMIT);
        world->host.fail(world->host.context, error.text);
    } else {
        array_each (entity, &journey.travellers)
            entity_suspend(world, *entity, &journey.records);
        if (remember && here)
            room_store(world, &journey.travellers);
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
    blob_store_free(&journey.room_blobs);
}
