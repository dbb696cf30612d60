#include "rooms/module.h"

#include "behaviours/fade.h"
#include "schema/value_codec.h"
#include "sim/entities.h"
#include "sim/hit_stop.h"
#include "sim/timers.h"

#include <float.h>

static Fade *root_fade(World *world) {
    const Component *component = component_named(world->registry, "fade");
    return component ? ecs_add(&world->ecs, ROOT_ENTITY, component) : NULL;
}

static void show_darkness(World *world, double amount) {
    Fade *fade = root_fade(world);
    if (fade)
        fade->amount = amount;
}

void travel_request(World *world, const Reference *file, const LoadOptions *options) {
    Travel *travel = travel_of(world);
    shared_value_release(world->load.keep);
    world->load.asked = true;
    world->load.file = file;
    world->load.keep = shared_value_new(options->keep);
    travel->carried.count = 0;
    value_each (entity, options->carry)
        array_push(&travel->carried, entity->value.entity);
    shared_value_release(travel->door);
    travel->door = shared_value_new(value_string(shared_value_text(options->door)));
    travel->remember = options->remember;
    travel->party = options->party || (!options->carry.count && *shared_value_text(options->door));

    /* A fade that is under way goes on from the same darkness. */
    uint64_t length = ticks_in(options->fade);
    if (!length && travel->darkness)
        show_darkness(world, 0);
    travel->darkness = travel->fade_length ? travel->darkness * length / travel->fade_length : 0;
    travel->fade_length = length;
}

/* The world is frozen as it darkens, and the next one runs as it clears. */
static void after_tick(World *world) {
    Travel *travel = travel_of(world);
    if (!world->load.asked && !travel->darkness)
        return;
    if (world->load.asked && travel->darkness >= travel->fade_length) {
        const Fade *shown = travel->fade_length ? root_fade(world) : NULL;
        Color color = shown ? shown->color : 0;
        if (shown)
            show_darkness(world, 0);
        travel_now(world);
        if (shown)
            *root_fade(world) =
                (Fade){travel->darkness ? 1 : 0, color}; /* a script may have cut it short */
        return;
    }
    travel->darkness = world->load.asked ? travel->darkness + 1 : travel->darkness - 1;
    hit_stop_start(world, world->load.asked ? 1 : 0);
    show_darkness(world, (double)travel->darkness / (double)travel->fade_length);
    if (!travel->darkness)
        travel->fade_length = 0;
}

static void *create(World *world) {
    (void)world;
    return memory_zeroed(1, sizeof(Travel));
}

static void destroy(void *state) {
    Travel *travel = state;
    array_each (room, &travel->rooms)
        room_free(room);
    array_free(&travel->rooms);
    array_free(&travel->carried);
    shared_value_release(travel->door);
    shared_value_release(travel->draft_of);
    free(travel);
}

static void put_entities(Bytes *bytes, const Entities *entities) {
    bytes_put_unsigned(bytes, entities->count);
    array_each (entity, entities)
        bytes_put_unsigned(bytes, *entity);
}

static void read_entities(Reader *reader, Entities *entities) {
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        array_push(entities, reader_unsigned(reader));
}

static void put_room(Bytes *bytes, const Room *room) {
    bytes_put_name(bytes, room->name);
    bytes_put_unsigned(bytes, room->number);
    bytes_put_unsigned(bytes, room->left_at);
    bytes_put_unsigned(bytes, room->hash);
    put_entities(bytes, &room->entities);
    value_encode(bytes, shared_value_get(room->kept));
    bytes_put_unsigned(bytes, room->departures.count);
    array_each (departure, &room->departures) {
        bytes_put_unsigned(bytes, departure->entity);
        bytes_put_unsigned(bytes, (uint64_t)departure->player);
        bytes_put_double(bytes, departure->at.x);
        bytes_put_double(bytes, departure->at.y);
    }
}

static Room read_room(Reader *reader) {
    Room room = {.name = memory_string(reader_text(reader, NULL))};
    room.number = reader_below(reader, ROOM_LIMIT);
    room.left_at = reader_unsigned(reader);
    room.hash = reader_unsigned(reader);
    read_entities(reader, &room.entities);
    Arena arena = {0};
    room.kept = shared_value_new(value_if_table(value_decode(reader, &arena)));
    arena_free(&arena);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        Departure departure = {.entity = reader_unsigned(reader)};
        departure.player = (int)reader_below(reader, PLAYER_LIMIT);
        departure.at.x = clamp(reader_double(reader), -DBL_MAX, DBL_MAX);
        departure.at.y = clamp(reader_double(reader), -DBL_MAX, DBL_MAX);
        array_push(&room.departures, departure);
    }
    return room;
}

static void encode(const World *world, Bytes *bytes) {
    const Travel *travel = travel_of(world);
    const char *door = shared_value_text(travel->door);
    if (!travel->rooms.count && !travel->draft_of && !travel->carried.count && !*door &&
        !travel->remember && !travel->party && !travel->fade_length)
        return;
    value_encode(bytes, shared_value_get(travel->draft_of));
    value_encode(bytes, shared_value_get(world->room_names));
    put_entities(bytes, &travel->carried);
    bytes_put_name(bytes, door);
    bytes_put_unsigned(bytes, travel->remember);
    bytes_put_unsigned(bytes, travel->party);
    bytes_put_unsigned(bytes, travel->fade_length);
    bytes_put_unsigned(bytes, travel->darkness);
    bytes_put_unsigned(bytes, travel->rooms.count);
    array_each (room, &travel->rooms)
        put_room(bytes, room);
}

static void decode(World *world, Reader *reader, Finder finder) {
    (void)finder;
    Travel *travel = travel_of(world);
    Arena arena = {0};
    Value draft_of = value_decode(reader, &arena);
    travel->draft_of = draft_of.type == VALUE_STRING ? shared_value_new(draft_of) : NULL;
    shared_value_release(world->room_names);
    world->room_names = shared_value_new(value_if_table(value_decode(reader, &arena)));
    arena_free(&arena);
    read_entities(reader, &travel->carried);
    travel->door = shared_value_new(value_string(reader_text(reader, NULL)));
    travel->remember = reader_below(reader, 2);
    travel->party = reader_below(reader, 2);
    travel->fade_length = reader_below(reader, HIT_STOP_SECONDS_LIMIT * TICKS_PER_SECOND + 1);
    travel->darkness = reader_below(reader, travel->fade_length + 1);
    uint32_t least = 0;
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        Room room = read_room(reader);
        array_push(&travel->rooms, room);
        reader->failed |= room.number < least;
        least = room.number + 1;
    }
}

const WorldModule TRAVEL_MODULE = {
    .name = "travel",
    .part = "travel",
    .survives_load = true,
    .create = create,
    .destroy = destroy,
    .after_tick = after_tick,
    .encode = encode,
    .decode = decode,
};

static const Field ENTITY = {.name = "", .type = FIELD_ENTITY};

static const Field OPTIONS[] = {
    {FIELD(LoadOptions, keep, FIELD_LIST), .element = &COMPONENT_NAME,
     .doc = "Components of `world.root` that carry over, besides those that the game keeps."},
    {FIELD(LoadOptions, carry, FIELD_LIST), .element = &ENTITY,
     .doc =
         "Entities that go along. With a `door` and none listed, the players and travellers do."},
    {FIELD(LoadOptions, door, FIELD_STRING),
     .doc = "The name of the portal at which the carried entities arrive."},
    {FIELD(LoadOptions, remember, FIELD_BOOLEAN),
     .doc = "Whether this world is as it was left when it is next loaded."},
    {FIELD(LoadOptions, fade, FIELD_NUMBER), BETWEEN(0, HIT_STOP_SECONDS_LIMIT), .unit = "s",
     .doc = "How long this world takes to fade out, and the next to fade in."},
};

const Schema LOAD_OPTIONS = {SCHEMA(LoadOptions, OPTIONS)};
