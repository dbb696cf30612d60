#include "sim/players.h"

#include "sim/events.h"
#include "sim/game.h"

static PlayerInput next_input(const PlayerInput *last, const PlayerInput *given) {
    PlayerInput next = *given;
    for (size_t i = 0; i < COUNT(next.held.bits); i++) {
        uint64_t before = last->held.bits[i], now = given->held.bits[i];
        next.pressed.bits[i] |= now & ~before;
        next.released.bits[i] |= (before | given->pressed.bits[i]) & ~now;
    }
    return next;
}

static void announce(World *world, const char *name, int player) {
    Entry number = {value_string("player"), value_integer(player + 1), NULL};
    event_emit(world, registry_data(world->registry, "event", name), value_table(&number, 1));
}

void players_take_input(World *world, const Input *input) {
    world->players[0] = next_input(&world->players[0], &input->players[0]);
    for (int i = 1; i < PLAYER_LIMIT; i++) {
        bool was_in = world->players[i].joined, is_in = input->players[i].joined;
        world->players[i] =
            is_in ? next_input(&world->players[i], &input->players[i]) : (PlayerInput){0};
        if (is_in != was_in)
            announce(world, is_in ? "core:player_joined" : "core:player_left", i);
    }
}

void players_mute(World *world) {
    for (int i = 0; !world->muted && i < PLAYER_LIMIT; i++) {
        PlayerInput *player = &world->players[i];
        world->held_while_muted[i] = player->held;
        *player = (PlayerInput){.joined = player->joined, .aim = player->aim};
    }
    world->muted = true;
}

void players_unmute(World *world) {
    for (int i = 0; world->muted && i < PLAYER_LIMIT; i++)
        world->players[i].held = world->held_while_muted[i];
    world->muted = false;
}

int players_most(const Registry *registry) {
    const Game *game = game_of(registry);
    return game ? (int)game->players : 1;
}

int player_of_entity(const World *world, Entity entity) {
    const Component *marker = game_player_component(world->registry);
    const Component *sources[] = {marker, component_named(world->registry, "controller")};
    const Slot *slot = ecs_slot(&world->ecs, entity);
    if (!slot)
        return -1;
    for (size_t i = 0; i < COUNT(sources); i++) {
        const Field *field = schema_field(&sources[i]->schema, "player");
        if (!field || field->type != FIELD_INTEGER || !table_has(slot->table, sources[i]->id))
            continue;
        int64_t number =
            field_load(field, ecs_get(&world->ecs, entity, sources[i]->id), NULL).integer;
        return number >= 1 && number <= PLAYER_LIMIT ? (int)number - 1 : -1;
    }
    return table_has(slot->table, marker->id) ? 0 : -1;
}

Entity player_entity(const World *world, int player) {
    ComponentId marker = game_player_component(world->registry)->id;
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; table_has(*table, marker) && row < (*table)->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            if (player_of_entity(world, entity) == player)
                return entity;
        }
    return 0;
}
