#include "behaviours/tween.h"

#include "behaviours/easing.h"
#include "sim/entities.h"
#include "sim/events.h"
#include "sim/field_coerce.h"
#include "sim/processor.h"

#include <math.h>

enum { ROWS_AHEAD = 12 };

/* A number is its first part. A colour has four. */
typedef struct {
    double parts[4];
} Amount;

/* One field that a track moves. */
typedef struct {
    ComponentId component;
    const Field *field;
    Amount from, to;
} Channel;

typedef struct {
    double seconds, delay;
    int64_t times;
    const Reference *event;
    Value to;
    int ease;
    bool yoyo, relative;

    bool begun;
    uint32_t first, end; /* of its channels */
} Track;

/* A tween's lists, with their names looked up. It holds a reference to each, so that no other list
 * can come to have the same address. */
typedef struct {
    SharedValue *tracks_read, *starts_read;
    ARRAY(Track) tracks;
    ARRAY(Channel) channels;
} Compiled;

/* A moving platform whose velocity takes it to a tweened position in this tick. */
typedef struct {
    Entity entity;
    Axis axis;
    double goal;
} Driven;

typedef struct {
    ARRAY(Compiled) by_slot;
    ARRAY(Driven) driven;
    Entities finishing;
} Tweens;

const char *tween_refusal(const Field *field) {
    if (field->read_only)
        return "this field is read-only; the engine sets it";
    return field->type == FIELD_NUMBER || field->type == FIELD_INTEGER || field->type == FIELD_COLOR
               ? NULL
               : "only a number or a colour can be tweened";
}

static Amount amount_of(Value value) {
    Amount amount = {{value.type == VALUE_INTEGER  ? (double)value.integer
                      : value.type == VALUE_NUMBER ? value.number
                                                   : 0}};
    Color color;
    for (int i = 0; value.type == VALUE_STRING && color_parse(value.string, &color) && i < 4; i++)
        amount.parts[i] = color >> 8 * i & 0xff;
    return amount;
}

/* The lists may be from a save, so nothing in them is trusted. A field that has gone is left out.
 */
static void compile_track(const Registry *registry, Value listed, Value start, Compiled *compiled) {
    Track track = {.begun = start.type == VALUE_TABLE, .first = (uint32_t)compiled->channels.count};
    for (size_t i = 0; i < TWEEN_OPTIONS.count; i++) {
        const Field *option = &TWEEN_OPTIONS.fields[i];
        field_coerce(registry, option, value_get(listed, option->name), &track);
    }
    value_each (named, value_if_table(value_get(listed, "to"))) {
        const Component *component = component_named(registry, value_text(named->key));
        value_each (entry, component ? value_if_table(named->value) : value_nil()) {
            const Field *field = schema_field_renamed(&component->schema, value_text(entry->key));
            Value from =
                value_get(value_get(start, value_text(named->key)), value_text(entry->key));
            if (!field || field->internal || tween_refusal(field) ||
                (track.begun && from.type == VALUE_NIL))
                continue;
            Channel channel = {component->id, field, amount_of(from), amount_of(entry->value)};
            if (track.relative && field->type != FIELD_COLOR)
                channel.to.parts[0] += channel.from.parts[0];
            array_push(&compiled->channels, channel);
        }
    }
    track.end = (uint32_t)compiled->channels.count;
    array_push(&compiled->tracks, track);
}

static void forget(Compiled *compiled) {
    shared_value_release(compiled->tracks_read);
    shared_value_release(compiled->starts_read);
    compiled->tracks_read = compiled->starts_read = NULL;
    compiled->tracks.count = compiled->channels.count = 0;
}

static Compiled *compile(const World *world, Entity entity, const Tween *tween) {
    Tweens *tweens = world_module_state(world, &TWEEN_MODULE);
    while (tweens->by_slot.count <= entity_slot(entity))
        array_push(&tweens->by_slot, (Compiled){0});
    Compiled *compiled = &tweens->by_slot.items[entity_slot(entity)];
    if (compiled->tracks_read == tween->tracks && compiled->starts_read == tween->starts)
        return compiled;
    forget(compiled);
    compiled->tracks_read = shared_value_retain(tween->tracks);
    compiled->starts_read = shared_value_retain(tween->starts);
    value_each (track, value_if_table(shared_value_get(tween->tracks))) {
        const Entry *start = value_find(shared_value_get(tween->starts),
                                        value_integer((int64_t)compiled->tracks.count + 1));
        compile_track(world->registry, track->value, start ? start->value : value_nil(), compiled);
    }
    return compiled;
}

/* How many times the track has played so far. */
static double plays_of(const Track *track, const Tween *tween) {
    double ticks = (double)tween->ticks - track->delay * TICKS_PER_SECOND;
    return ticks / max_double(track->seconds * TICKS_PER_SECOND, 1);
}

static bool is_finished(const Track *track, const Tween *tween) {
    return track->begun && track->times && plays_of(track, tween) >= (double)track->times - 1e-9;
}

static Axis axis_of(const Field *of_position) {
    return of_position->offset == offsetof(Position, x) ? AXIS_X : AXIS_Y;
}

/* A platform counts as already where an ending track takes it in this tick. */
static Value current_value(const World *world, Entity entity, const Component *component,
                           const Field *field, Arena *arena) {
    const Tweens *tweens = world_module_state(world, &TWEEN_MODULE);
    for (size_t i = tweens->driven.count; i-- > 0 && tweens->driven.items[i].entity == entity;)
        if (component->id == world->ids.position && tweens->driven.items[i].axis == axis_of(field))
            return value_number(tweens->driven.items[i].goal);
    return field_load(field, ecs_get(&world->ecs, entity, component->id), arena);
}

/* A track that was declared, and not made by `world.tween`, has its fields checked here. */
static void begin(World *world, Entity entity, Tween *tween, const Compiled *compiled,
                  uint32_t index) {
    Arena arena = {0};
    TableBuilder components = {0};
    value_each (named, value_if_table(value_get(tween->tracks->value.entries[index].value, "to"))) {
        const Component *component = component_named(world->registry, value_text(named->key));
        const void *data = component ? ecs_get(&world->ecs, entity, component->id) : NULL;
        TableBuilder fields = {0};
        value_each (entry, data ? value_if_table(named->value) : value_nil()) {
            const Field *field = schema_field_renamed(&component->schema, value_text(entry->key));
            if (field && tween_refusal(field))
                world->host.fail(world->host.context,
                                 arena_format(&arena, "a tween of %s.%s: %s", named->key.string,
                                              field->name, tween_refusal(field)));
            else if (field)
                builder_set(&fields, entry->key.string,
                            current_value(world, entity, component, field, &arena));
        }
        array_push(&components, (Entry){named->key, builder_finish(&fields, &arena), NULL});
    }
    bool *ended = arena_alloc(&arena, compiled->tracks.count, sizeof *ended);
    for (size_t i = 0; i < compiled->tracks.count; i++)
        ended[i] = is_finished(&compiled->tracks.items[i], tween);
    tween_begin_track(tween, index, builder_finish(&components, &arena), ended);
    arena_free(&arena);
}

static double part_at(const Channel *channel, int part, double way) {
    double from = channel->from.parts[part], to = channel->to.parts[part];
    return way == 1 ? to : from + (to - from) * way;
}

static bool is_platform(const World *world, const Table *table) {
    return table_has(table, world->ids.solid) && table_has(table, world->ids.velocity) &&
           !table_has(table, world->ids.body);
}

/* A moving platform gets there by its velocity, so that physics carries its riders along. */
static void play_channel(World *world, Entity entity, const Channel *channel, double way) {
    const Slot *slot = ecs_slot(&world->ecs, entity);
    const Field *field = channel->field;
    char *data = slot_get(slot, channel->component);
    double number = part_at(channel, 0, way);
    if (!data || !isfinite(number))
        return;
    void *at = data + field->offset;
    number = clamp(number, field->has_min ? field->min : -INFINITY,
                   field->has_max ? field->max : INFINITY);
    if (field->type == FIELD_COLOR) {
        *(Color *)at = 0;
        for (int i = 0; i < 4; i++)
            *(Color *)at |= (Color)(clamp(part_at(channel, i, way), 0, 255) + 0.5) << 8 * i;
    } else if (field->type == FIELD_INTEGER) {
        *(int64_t *)at = (int64_t)clamp(floor(number + 0.5), -0x1p62, 0x1p62);
    } else if (channel->component == world->ids.position && is_platform(world, slot->table)) {
        Axis axis = axis_of(field);
        Velocity *velocity = slot_get(slot, world->ids.velocity);
        *(axis == AXIS_X ? &velocity->x : &velocity->y) = (number - *(double *)at) / TICK_SECONDS;
        Tweens *tweens = world_module_state(world, &TWEEN_MODULE);
        array_push(&tweens->driven, (Driven){entity, axis, number});
    } else {
        *(double *)at = number;
    }
}

static void play_track(World *world, Entity entity, const Compiled *compiled, const Track *track,
                       double plays) {
    double whole = ceil(plays) - 1, fraction = plays - whole;
    double way = ease(track->ease, track->yoyo && fmod(whole, 2) != 0 ? 1 - fraction : fraction);
    for (uint32_t i = track->first; i < track->end; i++)
        play_channel(world, entity, &compiled->channels.items[i], way);
}

/* The tracks that end land before others begin, so that a chain of them loses nothing. Gives
 * whether the tween has a track to remove, or has none left. */
static bool play(World *world, Entity entity, Tween *tween) {
    tween->ticks++;
    const Compiled *compiled = compile(world, entity, tween);
    bool finishing = compiled->tracks.count == 0;
    for (uint32_t i = 0; i < compiled->tracks.count;) {
        const Track *track = &compiled->tracks.items[i++];
        if (is_finished(track, tween)) {
            play_track(world, entity, compiled, track, (double)track->times);
            finishing = true;
        } else if (!track->begun && plays_of(track, tween) > 1e-9) {
            begin(world, entity, tween, compiled, i - 1);
            compiled = compile(world, entity, tween);
            i = 0;
        }
    }
    array_each (track, &compiled->tracks)
        if (track->begun && !is_finished(track, tween))
            play_track(world, entity, compiled, track, plays_of(track, tween));
    return finishing;
}

/* Each tween's lists lie apart in memory, and waiting for them would take most of the time. */
static void prefetch_lists(const Tweens *tweens, Entity entity) {
    if (entity_slot(entity) >= tweens->by_slot.count)
        return;
    const Compiled *compiled = &tweens->by_slot.items[entity_slot(entity)];
    for (size_t i = 0; i < compiled->tracks.count; i++) {
        PREFETCH(&compiled->tracks.items[i]);
        PREFETCH(&compiled->tracks.items[i].end);
    }
    for (size_t i = 0; i < compiled->channels.count; i++) {
        PREFETCH(&compiled->channels.items[i]);
        PREFETCH(&compiled->channels.items[i].to);
    }
}

static void play_all(World *world) {
    Tweens *tweens = world_module_state(world, &TWEEN_MODULE);
    ComponentId id = component_named(world->registry, "tween")->id;
    tweens->driven.count = tweens->finishing.count = 0;
    array_each (table, &world->ecs.tables) {
        Tween *column = table_column(*table, id);
        for (uint32_t row = 0; column && row < (*table)->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            if (row + ROWS_AHEAD < (*table)->count)
                prefetch_lists(tweens, ecs_entity_at(&world->ecs, *table, row + ROWS_AHEAD));
            if (play(world, entity, &column[row]))
                array_push(&tweens->finishing, entity);
        }
    }
}

/* The events come after the tracks have gone, so that their handlers can start new ones. */
static void finish(World *world, Entity entity, const Component *component) {
    Tween *tween = ecs_get(&world->ecs, entity, component->id);
    if (!tween)
        return;
    Compiled *compiled = compile(world, entity, tween);
    ARRAY(const Reference *) events = {0};
    uint32_t removed = 0;
    for (uint32_t i = 0; i < compiled->tracks.count; i++)
        if (is_finished(&compiled->tracks.items[i], tween)) {
            array_push(&events, compiled->tracks.items[i].event);
            tween_remove_track(tween, i - removed++);
        }
    if (removed == compiled->tracks.count) {
        forget(compiled);
        world_set_component(world, entity, component, value_nil());
    }
    Entry data = {value_string("entity"), value_entity(entity), NULL};
    array_each (event, &events)
        event_emit(world, *event ? (*event)->data : NULL, value_table(&data, 1));
    array_free(&events);
}

static void finish_all(World *world) {
    Tweens *tweens = world_module_state(world, &TWEEN_MODULE);
    array_each (driven, &tweens->driven) {
        Position *position = ecs_get(&world->ecs, driven->entity, world->ids.position);
        Velocity *velocity = ecs_get(&world->ecs, driven->entity, world->ids.velocity);
        if (!position || !velocity)
            continue;
        double *at = driven->axis == AXIS_X ? &position->x : &position->y;
        *at = fabs(*at - driven->goal) < TOLERANCE ? driven->goal : *at;
        *(driven->axis == AXIS_X ? &velocity->x : &velocity->y) = 0;
    }
    const Component *component = component_named(world->registry, "tween");
    array_each (entity, &tweens->finishing)
        finish(world, *entity, component);
    tweens->driven.count = tweens->finishing.count = 0;
}

static void *create(World *world) {
    (void)world;
    return memory_zeroed(1, sizeof(Tweens));
}

static void destroy(void *state) {
    Tweens *tweens = state;
    array_each (compiled, &tweens->by_slot) {
        forget(compiled);
        array_free(&compiled->tracks);
        array_free(&compiled->channels);
    }
    array_free(&tweens->by_slot);
    array_free(&tweens->driven);
    array_free(&tweens->finishing);
    free(tweens);
}

const WorldModule TWEEN_MODULE = {.name = "tweens", .create = create, .destroy = destroy};

static const Field TRACK_FIELDS[] = {
    {FIELD(Track, seconds, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1e9), .unit = "s",
     .doc = "How long the tween takes to play once."},
    {FIELD(Track, ease, FIELD_ENUM), .values = EASING_NAMES, .doc = "How its speed varies."},
    {FIELD(Track, delay, FIELD_NUMBER), BETWEEN(0, 1e9), .unit = "s",
     .doc = "How long it waits before it begins."},
    {FIELD(Track, times, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(0, 1e9),
     .doc = "How many times it plays; 0 is for ever."},
    {FIELD(Track, yoyo, FIELD_BOOLEAN), .doc = "Whether every second play goes back to the start."},
    {FIELD(Track, relative, FIELD_BOOLEAN),
     .doc = "Whether its numbers are added to those that it begins from."},
    {FIELD(Track, event, FIELD_REFERENCE), .kind = "event",
     .doc = "Emitted when it ends, with `{ entity = e }`."},
    {FIELD(Track, to, FIELD_RECORD), .schema = &OVERRIDES,
     .doc = "The values to go to, as in `{ position = { y = 5 } }`."},
};

const Schema TRACK_SCHEMA = {SCHEMA(Track, TRACK_FIELDS)};
const Schema TWEEN_OPTIONS = {
    .fields = TRACK_FIELDS, .count = COUNT(TRACK_FIELDS) - 1, .size = sizeof(Track)};

static void start_over(void *data) {
    Tween *tween = data;
    shared_value_release(tween->starts);
    tween->starts = NULL;
    tween->ticks = 0;
}

static const Field TRACK = {.name = "", .type = FIELD_RECORD, .schema = &TRACK_SCHEMA};

static const Field START = {.name = "", .type = FIELD_RECORD, .schema = &OVERRIDES};

static const Field FIELDS[] = {
    {FIELD(Tween, tracks, FIELD_TABLE), .element = &TRACK, .on_change = start_over,
     .doc = "The tweens that have not ended. `world.tween` adds one."},
    {FIELD(Tween, starts, FIELD_TABLE), .element = &START, .internal = true,
     .doc = "For each track that has begun, the values that it began from."},
    {FIELD(Tween, ticks, FIELD_INTEGER), .internal = true, BETWEEN(0, 1e15),
     .doc = "The clock that the tracks' delays count on."},
};

static const ComponentSpec COMPONENT = {
    "tween",
    "Moves an entity's numbers and colours to new values. It is removed when its last track ends, "
    "and removing it stops them all.",
    .schema = {SCHEMA(Tween, FIELDS)}};

static const ProcessorSpec PROCESSORS[] = {
    {"tween", "Advances the tweens.", .run = play_all},
    {"tween_endings", "Removes the tweens that have ended, and emits their events.", .late = true,
     .run = finish_all},
};

void tween_register(Registry *registry) {
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSORS[0]);
}

void tween_endings_register(Registry *registry) {
    processor_define(registry, &PROCESSORS[1]);
}
