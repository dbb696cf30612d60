#include "sim/timers.h"

#include "sim/events.h"

#include <math.h>

uint64_t ticks_in(double seconds) {
    return (uint64_t)clamp(ceil(seconds * TICKS_PER_SECOND - 1e-6), 0, 0x1p52);
}

static bool sooner(Timer a, Timer b) {
    return a.due != b.due ? a.due < b.due : a.serial < b.serial;
}

/* The index of places is kept only once a timer has been looked up. It has no removal, so it is
 * dropped when most of its entries are stale. */
static void put(World *world, size_t at, Timer timer) {
    world->timers.items[at] = timer;
    if (world->timer_places.count > 4 * world->timers.count + 64)
        int_map_free(&world->timer_places);
    if (world->timer_places.count)
        int_map_put(&world->timer_places, timer.serial, (uint32_t)at + 1);
}

/* Fills a gap in the heap with a timer, which rises or sinks to its place. */
static void settle(World *world, size_t at, Timer timer) {
    const Timer *heap = world->timers.items;
    size_t count = world->timers.count;
    for (; at > 0 && sooner(timer, heap[(at - 1) / 2]); at = (at - 1) / 2)
        put(world, at, heap[(at - 1) / 2]);
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && sooner(heap[child + 1], heap[child]);
        if (sooner(timer, heap[child]))
            break;
        put(world, at, heap[child]);
    }
    put(world, at, timer);
}

void timers_add(World *world, Timer timer) {
    array_push(&world->timers, timer);
    settle(world, world->timers.count - 1, timer);
}

static Timer take(World *world, size_t at) {
    Timer taken = world->timers.items[at], last = world->timers.items[--world->timers.count];
    if (at < world->timers.count)
        settle(world, at, last);
    return taken;
}

uint64_t timers_start(World *world, double seconds, const Reference *event, Value data) {
    if (world->timers.count >= TIMER_LIMIT)
        return 0;
    uint64_t ticks = ticks_in(seconds);
    timers_add(world, (Timer){world->tick + (ticks ? ticks : 1), world->timers_started, event,
                              shared_value_new(data)});
    return ++world->timers_started;
}

const Timer *timers_find(World *world, uint64_t id) {
    const Timer *heap = world->timers.items;
    for (uint32_t at = world->timer_places.count ? UINT32_MAX : 0; at < world->timers.count; at++)
        int_map_put(&world->timer_places, heap[at].serial, at + 1);
    uint32_t place = int_map_get(&world->timer_places, id - 1);
    return place && place <= world->timers.count && heap[place - 1].serial == id - 1
               ? &heap[place - 1]
               : NULL;
}

bool timers_cancel(World *world, uint64_t id) {
    const Timer *timer = timers_find(world, id);
    if (timer)
        shared_value_release(take(world, (size_t)(timer - world->timers.items)).data);
    return timer != NULL;
}

void timers_delay(World *world, uint64_t ticks) {
    array_each (timer, &world->timers)
        timer->due += ticks;
}

void timers_run(World *world) {
    while (world->timers.count && world->timers.items[0].due <= world->tick) {
        Timer timer = take(world, 0);
        event_emit(world, timer.event->data, shared_value_get(timer.data));
        shared_value_release(timer.data);
    }
}

void timers_clear(World *world) {
    array_each (timer, &world->timers)
        shared_value_release(timer->data);
    array_free(&world->timers);
    int_map_free(&world->timer_places);
}
