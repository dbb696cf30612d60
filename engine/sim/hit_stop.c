#include "sim/hit_stop.h"

#include "sim/timers.h"

typedef struct {
    uint64_t ticks; /* that are yet to be frozen */
    bool holds_input;
    Presses presses[PLAYER_LIMIT];
    ActionSet releases[PLAYER_LIMIT];
} HitStop;

static HitStop *state_of(const World *world) {
    return world_module_state(world, &HIT_STOP_MODULE);
}

void hit_stop_start(World *world, uint64_t ticks) {
    HitStop *stop = state_of(world);
    stop->ticks = ticks > stop->ticks ? ticks : stop->ticks;
}

void world_freeze(World *world) {
    if (!world->frozen)
        timers_delay(world, 1);
    world->frozen = true;
}

static void hold_back(PlayerInput *input, Presses *presses, ActionSet *releases) {
    for (size_t id = 0; id < ACTION_LIMIT; id++)
        if (input->pressed.bits[id / 64] >> id % 64 & 1 &&
            presses->counts[id] < WAITING_PRESS_LIMIT)
            presses->counts[id]++;
    for (size_t i = 0; i < COUNT(releases->bits); i++)
        releases->bits[i] |= input->released.bits[i];
    input->pressed = input->released = (ActionSet){0};
}

/* A tick takes one press of each action. One that is no longer held is released in that tick too.
 */
static void deliver(PlayerInput *input, Presses *presses, ActionSet *releases) {
    input->pressed = presses_take(presses);
    for (size_t i = 0; i < COUNT(releases->bits); i++)
        input->released.bits[i] =
            releases->bits[i] | (input->pressed.bits[i] & ~input->held.bits[i]);
    *releases = (ActionSet){0};
}

static void before_tick(World *world) {
    static const Presses NONE[PLAYER_LIMIT];
    HitStop *stop = state_of(world);
    bool stopped = stop->ticks > 0;
    if (!stopped && !stop->holds_input)
        return;
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        hold_back(&world->players[i], &stop->presses[i], &stop->releases[i]);
        if (!stopped)
            deliver(&world->players[i], &stop->presses[i], &stop->releases[i]);
    }
    stop->holds_input = stopped || memcmp(stop->presses, NONE, sizeof NONE) != 0;
    stop->ticks -= stopped;
    if (stopped)
        world_freeze(world);
}

static void *create(World *world) {
    (void)world;
    return memory_zeroed(1, sizeof(HitStop));
}

/* Each player has, for every action with something held back, its name, its presses and whether it
 * was released; and then an empty name. */
static void encode(const World *world, Bytes *bytes) {
    const HitStop *stop = state_of(world);
    if (!stop->ticks && !stop->holds_input)
        return;
    bytes_put_unsigned(bytes, stop->ticks);
    bytes_put_unsigned(bytes, stop->holds_input);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        array_each (each, &registry_kind(world->registry, "action")->enabled) {
            const Reference *action = &(*each)->reference;
            if (!stop->presses[i].counts[action->id] && !actions_has(&stop->releases[i], action))
                continue;
            bytes_put_name(bytes, action->name);
            bytes_put_unsigned(bytes, stop->presses[i].counts[action->id]);
            bytes_put_unsigned(bytes, actions_has(&stop->releases[i], action));
        }
        bytes_put_name(bytes, "");
    }
}

static void decode(World *world, Reader *reader, Finder finder) {
    (void)finder;
    HitStop *stop = state_of(world);
    stop->ticks = reader_below(reader, HIT_STOP_SECONDS_LIMIT * TICKS_PER_SECOND + 1);
    stop->holds_input = reader_below(reader, 2);
    for (int i = 0; i < PLAYER_LIMIT; i++)
        for (const char *name = reader_text(reader, NULL); *name;
             name = reader_text(reader, NULL)) {
            const Reference *action = action_named(world->registry, name);
            uint8_t presses = (uint8_t)reader_below(reader, WAITING_PRESS_LIMIT + 1);
            actions_put(&stop->releases[i], action, reader_below(reader, 2));
            if (action)
                stop->presses[i].counts[action->id] = presses;
        }
}

const WorldModule HIT_STOP_MODULE = {
    .name = "hit_stop",
    .part = "hit_stop",
    .survives_load = true,
    .create = create,
    .destroy = free,
    .before_tick = before_tick,
    .encode = encode,
    .decode = decode,
};
