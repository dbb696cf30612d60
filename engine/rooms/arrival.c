/* Puts carried entities into the world that they have come to, and settles who its players are. */
#include "rooms/module.h"

#include "behaviours/camera.h"
#include "sim/entities.h"
#include "sim/entity_record.h"
#include "sim/players.h"
#include "sim/world_file.h"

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

/* The entity of that player among some, or else the first player's among them; or 0. */
static Entity player_among(const World *world, const Entities *entities, int player) {
    Entity first = 0;
    array_each (entity, entities) {
        int number = player_of_entity(world, *entity);
        if (number >= 0 && number == player)
            return *entity;
        first = first || number < 0 ? first : *entity;
    }
    return first;
}

/* Moves the travellers together, so that `leader` is at a place. */
static void gather_at(World *world, const Entities *travellers, Entity leader, Vec2 at) {
    Box from;
    if (!world_box(world, leader, &from))
        return;
    array_each (entity, travellers) {
        Position *position = ecs_get(&world->ecs, *entity, world->ids.position);
        if (position)
            *position =
                (Position){at.x + (position->x - from.low.x), at.y + (position->y - from.low.y)};
    }
}

/* The players that a world's file places only stand in for those that are carried. */
static void replace_stand_ins(World *world, const Journey *journey, const Entities *players) {
    bool gathered = journey->departures.count || *shared_value_text(journey->door);
    array_each (player, players) {
        Entity heir = player_among(world, &journey->travellers, player_of_entity(world, *player));
        Box box;
        if (!heir || int_map_get(&journey->residents, *player) || !world_box(world, *player, &box))
            continue;
        if (!gathered)
            gather_at(world, &journey->travellers, heir, box.low);
        gathered = true;
        replace_links(world, *player, heir);
        ecs_destroy(&world->ecs, *player);
    }
}

/* Whatever referred to a player who left a room refers to the one who comes back, who may be
 * another entity by now. If nobody comes, the world's file places its players again. */
static void succeed_departed(World *world, const Journey *journey) {
    const Component *marker = game_player_component(world->registry);
    Entities players = {0}, placed = {0};
    ecs_list_with(&world->ecs, marker, &players);
    if (!players.count && journey->departures.count)
        world_place_again(world, marker, &placed);
    array_each (departure, &journey->departures) {
        Entity heir = player_among(world, players.count ? &players : &placed, departure->player);
        if (heir && !ecs_slot(&world->ecs, departure->entity))
            replace_links(world, departure->entity, heir);
        Entity carried = player_among(world, &journey->travellers, departure->player);
        if (departure == journey->departures.items && !*shared_value_text(journey->door))
            gather_at(world, &journey->travellers, carried, departure->at);
    }
    array_each (player, &placed)
        if (ecs_slot(&world->ecs, *player))
            world_run_on_add(world, *player);
    array_free(&players);
    array_free(&placed);
}

void journey_go_to_door(World *world, const Journey *journey) {
    if (*shared_value_text(journey->door))
        portal_deliver(world, shared_value_text(journey->door), &journey->travellers,
                       journey->has_exit ? &journey->exit : NULL);
    portals_note_occupants(world);
    if (!journey->travellers.count && !journey->departures.count)
        return;
    ComponentId id = component_named(world->registry, "camera")->id;
    array_each (table, &world->ecs.tables) {
        Camera *cameras = table_column(*table, id);
        for (uint32_t row = 0; cameras && row < (*table)->count; row++)
            cameras[row].settled = false;
    }
}

void journey_arrive(World *world, const Journey *journey) {
    Entities players = {0};
    ecs_list_with(&world->ecs, game_player_component(world->registry), &players);
    Arena arena = {0};
    for (Reader reader = reader_over(&journey->records); reader_has_more(&reader);) {
        EntityRecord record = entity_record_read(&reader, &arena);
        record.provenance.placement = 0; /* it was of another world file */
        entity_resume(world, &record);
    }
    arena_free(&arena);
    replace_stand_ins(world, journey, &players);
    array_free(&players);
    succeed_departed(world, journey);
    journey_go_to_door(world, journey);
}
