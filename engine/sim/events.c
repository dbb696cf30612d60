#include "sim/events.h"

#include <math.h>

static void release_event(void *data) {
    array_free(&((Event *)data)->handlers);
}

static const KindSpec EVENT = {
    .name = "event",
    .doc = "A name for something that happens, which any pack can emit or handle.",
    .schema = {.size = sizeof(Event)},
    .release = release_event,
};

static void attach_handlers(Registry *registry, Kind *kind, Report *report) {
    order_definitions(registry, kind, report);
    array_each (definition, &kind->ordered) {
        const Handler *handler = (*definition)->reference.data;
        if (handler->event)
            array_push(&((Event *)handler->event->data)->handlers, handler->run);
    }
}

static const Field HANDLER_FIELDS[] = {
    {FIELD(Handler, event, FIELD_REFERENCE), .kind = "event", .required = true,
     .doc = "The event to handle."},
    {FIELD(Handler, run, FIELD_FUNCTION), .required = true,
     .doc = "`fun(data: any)` Called with the data that the event was emitted with."},
    ORDER_FIELDS("handler"),
};

static const KindSpec HANDLER = {
    .name = "handler",
    .is_rule = true,
    .doc = "A function that runs when an event is emitted.",
    .schema = {SCHEMA(Handler, HANDLER_FIELDS)},
    .finish = attach_handlers,
};

void events_register(Registry *registry) {
    registry_add_kind(registry, &EVENT);
    registry_add_kind(registry, &HANDLER);
}

static bool sooner(Timer a, Timer b) {
    return a.due != b.due ? a.due < b.due : a.serial < b.serial;
}

void timers_add(World *world, Timer timer) {
    array_push(&world->timers, timer);
    Timer *heap = world->timers.items;
    size_t at = world->timers.count - 1;
    for (; at > 0 && sooner(timer, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = timer;
}

bool timers_start(World *world, double seconds, const Reference *event, Value data) {
    if (world->timers.count >= TIMER_LIMIT)
        return false;
    uint64_t ticks = (uint64_t)clamp(ceil(seconds * TICKS_PER_SECOND - 1e-6), 1, 0x1p52);
    timers_add(world, (Timer){world->tick + ticks, world->timers_started++, event,
                              shared_value_new(data)});
    return true;
}

static Timer take_soonest(World *world) {
    Timer *heap = world->timers.items;
    size_t count = --world->timers.count, at = 0;
    Timer soonest = heap[0], last = heap[count];
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && sooner(heap[child + 1], heap[child]);
        if (sooner(last, heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return soonest;
}

void timers_run(World *world) {
    while (world->timers.count && world->timers.items[0].due <= world->tick) {
        Timer timer = take_soonest(world);
        Value data = shared_value_get(timer.data);
        array_each (handler, &((const Event *)timer.event->data)->handlers)
            world_call(world, *handler, &data, 1);
        shared_value_release(timer.data);
    }
}

void timers_clear(World *world) {
    array_each (timer, &world->timers)
        shared_value_release(timer->data);
    array_free(&world->timers);
}
