/* The components "portal" and "traveller", and the processor that sends players through portals. */
#include "rooms/module.h"

#include "schema/suggest.h"
#include "sim/entities.h"
#include "sim/entity_changes.h"
#include "sim/game.h"
#include "sim/hit_stop.h"
#include "sim/processor.h"

static Entities all_portals(const World *world) {
    Entities portals = {0};
    const Component *component = component_named(world->registry, "portal");
    if (component)
        ecs_list_with(&world->ecs, component, &portals);
    return portals;
}

static Portal *portal_of(const World *world, Entity entity) {
    return ecs_get(&world->ecs, entity, component_named(world->registry, "portal")->id);
}

static bool is_entered(const World *world, Entity portal, const Entities *entities, Box *box) {
    Box other;
    array_each (entity, entities)
        if (world_box(world, portal, box) && world_box(world, *entity, &other) &&
            box_overlaps(*box, other, TOLERANCE))
            return true;
    return false;
}

bool portal_under(const World *world, const char *door, const Entities *entities, Box *box) {
    Entities portals = all_portals(world);
    bool found = false;
    for (size_t i = 0; !found && i < portals.count; i++)
        found = strcmp(shared_value_text(portal_of(world, portals.items[i])->to), door) == 0 &&
                is_entered(world, portals.items[i], entities, box);
    array_free(&portals);
    return found;
}

/* Along an axis on which the door has room for it, a body keeps its place in the exit. Otherwise it
 * is in the door's middle, or with gravity on the door's floor. */
static double arrival(const World *world, Axis axis, Box door, Box body, const Box *exit) {
    double low = door.low.on[axis];
    double spare = door.high.on[axis] - low - (body.high.on[axis] - body.low.on[axis]);
    if (exit && spare > 0)
        return low + clamp(body.low.on[axis] - exit->low.on[axis], 0, spare);
    return axis == AXIS_Y && world->gravity > 0 ? low : low + spare / 2;
}

static void deliver_to(World *world, Entity portal, const Entities *entities, const Box *exit) {
    const Portal *fields = portal_of(world, portal);
    Vec2 shift = vec2(fields->arrive_x, fields->arrive_y);
    Box door = {0}, body, edges = tilemap_box(&world->map);
    world_box(world, portal, &door);
    array_each (entity, entities) {
        if (!world_box(world, *entity, &body))
            continue;
        Vec2 at;
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            at.on[axis] = arrival(world, axis, door, body, exit) + shift.on[axis];
            if (tilemap_has_edges(&world->map))
                at.on[axis] = clamp(at.on[axis], edges.low.on[axis],
                                    edges.high.on[axis] - (body.high.on[axis] - body.low.on[axis]));
        }
        *(Position *)ecs_get(&world->ecs, *entity, world->ids.position) = (Position){at.x, at.y};
    }
}

void portal_deliver(World *world, const char *name, const Entities *entities, const Box *exit) {
    Entities portals = all_portals(world);
    Suggestion suggestion = suggest_for(name);
    Entity found = 0;
    array_each (portal, &portals) {
        const char *own = shared_value_text(portal_of(world, *portal)->name);
        found = !found && strcmp(own, name) == 0 ? *portal : found;
        suggest_offer(&suggestion, own);
    }
    array_free(&portals);
    if (found) {
        deliver_to(world, found, entities, exit);
        return;
    }
    Error error;
    error_set(&error, "world.load: the world %s has no portal named \"%s\"%s",
              world->source.file ? world->source.file->name : "that is being played", name,
              suggest_text(&suggestion));
    world->host.fail(world->host.context, error.text);
}

/* Gives the first portal that a player has just stepped into, or 0. */
static Entity update_occupants(World *world) {
    Entities portals = all_portals(world), players = {0};
    if (portals.count)
        ecs_list_with(&world->ecs, game_player_component(world->registry), &players);
    Entity entered = 0;
    array_each (each, &portals) {
        Portal *portal = portal_of(world, *each);
        bool occupied = is_entered(world, *each, &players, &(Box){0});
        bool leads = portal->open && (portal->world || *shared_value_text(portal->to));
        entered = !entered && leads && occupied && !portal->occupied ? *each : entered;
        portal->occupied = occupied && portal->open;
    }
    array_free(&portals);
    array_free(&players);
    return entered;
}

void portals_note_occupants(World *world) {
    update_occupants(world);
}

/* The portal's `world` is then set aside, and reads as nil. */
static bool leads_to_missing_world(const World *world, Entity portal) {
    Arena arena = {0};
    Changes changes = {0};
    changes_set_aside(world, portal, &arena, &changes);
    bool missing = false;
    array_each (change, &changes)
        missing |= value_get(change->fields, "world").type != VALUE_NIL;
    array_free(&changes);
    arena_free(&arena);
    return missing && !portal_of(world, portal)->world;
}

static void send_through(World *world) {
    Entity entered = update_occupants(world);
    if (!entered || world->load.asked || leads_to_missing_world(world, entered))
        return;
    const Portal *portal = portal_of(world, entered);
    travel_request(
        world, portal->world,
        &(LoadOptions){
            .door = portal->to, .fade = portal->fade, .remember = portal->remember, .party = true});
}

static const Field FIELDS[] = {
    {FIELD(Portal, name, FIELD_STRING), .doc = "What other portals, and `world.load`, call it."},
    {FIELD(Portal, world, FIELD_REFERENCE), .kind = "world",
     .doc = "The world that it leads to, if that is another."},
    {FIELD(Portal, to, FIELD_STRING), .doc = "The name of the portal that it leads to."},
    {FIELD(Portal, open, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False keeps players from leaving by it."},
    {FIELD(Portal, remember, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "Whether the world that is left comes back as it was."},
    {FIELD(Portal, fade, FIELD_NUMBER), .initial = NUMBER(0.2), BETWEEN(0, HIT_STOP_SECONDS_LIMIT),
     .unit = "s", .doc = "How long this world takes to fade out, and the next to fade in."},
    {FIELD(Portal, arrive_x, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far to the right of this portal those who arrive by it are put."},
    {FIELD(Portal, arrive_y, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far above this portal those who arrive by it are put."},
    {FIELD(Portal, occupied, FIELD_BOOLEAN), .output = true,
     .doc = "Whether a player is in it. It works again only once they have stepped out."},
};

/* A portal stays awake, so that it can be found by name in an endless world. */
static const ComponentSpec COMPONENTS[] = {
    {"portal", "A named door. When a player steps into its box, the players go where it leads.",
     .schema = {SCHEMA(Portal, FIELDS)}, .never_dormant = true},
    {.name = "traveller", .doc = "Makes an entity go through portals along with the players."},
};

static const ProcessorSpec PROCESSOR = {"portal", "Sends the players through the portals.",
                                        .late = true, .run = send_through};

void portals_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
    processor_define(registry, &PROCESSOR);
}
