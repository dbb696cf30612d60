#include "sim/events.h"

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

void event_emit(World *world, const Event *event, Value data) {
    for (size_t i = 0; event && i < event->handlers.count; i++)
        world_call(world, event->handlers.items[i], &data, 1);
}
