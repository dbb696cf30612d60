/* The world module for going from one world to another, which is what `world.load` asks for. It
 * fades, carries entities across to a portal, and remembers the worlds that are left.
 *
 * A remembered world is a "room": a snapshot in the blob store. Its entities' slots stay reserved,
 * so all the rooms share one space of handles, and a carried entity keeps its own. Coming back is a
 * restore, so a room is merged with changed packs as a save is, when it is next entered. */
#pragma once

#include "snapshot/snapshot.h"

enum { ROOM_LIMIT = 10000 };

/* Each is what `world.load` calls it. */
typedef struct {
    Value keep, carry;
    SharedValue *door;
    double fade;
    bool remember;
    bool party; /* the players and the travellers go, in place of `carry` */
} LoadOptions;

extern const Schema LOAD_OPTIONS;

/* A player who was carried out of a room. */
typedef struct {
    Entity entity;
    int player;
    Vec2 at;
} Departure;

typedef ARRAY(Departure) Departures;

typedef struct {
    char *name;        /* of its world file */
    uint32_t number;   /* its blobs' names start with "room/NUMBER/" */
    uint64_t left_at;  /* the tick */
    uint64_t hash;     /* of the world as it was left, which stands for the blobs in the hash */
    Entities entities; /* those whose slots are reserved */
    Departures departures;
    SharedValue *kept; /* the names of the root's components that went along by the option `keep` */
} Room;

typedef struct {
    ARRAY(Room) rooms; /* by ascending number */

    /* The world file that the first world, which has none, is an edited copy of; or NULL. */
    SharedValue *draft_of;

    /* The rest of the request in `world->load`. */
    Entities carried;
    SharedValue *door;
    bool remember, party;

    /* In ticks: how long each half of a fade takes, and how far it has darkened. */
    uint64_t fade_length, darkness;
} Travel;

extern const WorldModule TRAVEL_MODULE;

static inline Travel *travel_of(const World *world) {
    return world_module_state(world, &TRAVEL_MODULE);
}

/* module.c: asks for a world, or with NULL for a restart, when the tick ends. */
void travel_request(World *world, const Reference *file, const LoadOptions *options);

/* transition.c: does what was asked. */
void travel_now(World *world);

/* room_store.c */

/* NULL unless that world is remembered. */
Room *room_named(const World *world, const char *name);

/* Remembers the world, and suspends its entities. `travellers`, which are already suspended, are
 * not among them. The caller fills in the room's `departures` and `kept`. */
Room *room_store(World *world, const char *name, const Entities *travellers);

void room_free(Room *room);

/* Empties the world and restores the room into it, which is then no longer remembered. `spared`
 * are the suspended entities that must keep their slots. If the room is damaged this gives false,
 * and leaves the world empty, with no root. */
bool room_restore(World *world, Room *room, const Entities *spared, const RestoreHooks *hooks);

/* Forgets a room, and frees its entities' slots. */
void room_forget(World *world, Room *room);

/* arrival.c */

/* The entities that go from one world to another, while they are in neither. */
typedef struct {
    Entities travellers;
    Bytes records; /* of the travellers */
    SharedValue *door;
    Box exit; /* the portal that they leave by, if `has_exit` */
    bool has_exit;

    /* Of the room that they come back to, if they do. */
    IntMap residents;
    Departures departures;
} Journey;

/* Puts the travellers in the world, before its new entities have had their on_add. */
void journey_arrive(World *world, const Journey *journey);

/* Moves the travellers, who are in the world, to their door, if they have one. */
void journey_go_to_door(World *world, const Journey *journey);

/* portal.c */

typedef struct {
    SharedValue *name, *to;
    const Reference *world;
    double arrive_x, arrive_y, fade;
    bool open, remember, occupied;
} Portal;

void portals_register(Registry *registry);

/* The box of the first portal that leads to `door`, and that one of these entities overlaps. */
bool portal_under(const World *world, const char *door, const Entities *entities, Box *box);

/* Moves entities to the portal of that name, or fails as a script would if there is none. They keep
 * their places within `exit`, the portal that they left by, unless that is NULL. */
void portal_deliver(World *world, const char *name, const Entities *entities, const Box *exit);

/* Stops the portals that players stand in from working, until they have stepped out. */
void portals_note_occupants(World *world);

/* portal_check.c: warns of each placed portal that leads to none. */
void portals_check(const Registry *registry, Report *warnings);
