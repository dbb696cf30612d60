#include "behaviours/tween.h"

/* A tween's two lists, while they are rebuilt. */
typedef struct {
    TableBuilder tracks, starts;
    Arena arena;
} Draft;

static Value tracks_of(const Tween *tween) {
    return value_if_table(shared_value_get(tween->tracks));
}

static Value start_of(const Tween *tween, uint32_t index) {
    const Entry *start = value_find(shared_value_get(tween->starts), value_integer(index + 1));
    return start ? start->value : value_nil();
}

static void keep(Draft *draft, Value track, Value start) {
    builder_append(&draft->tracks, track);
    if (start.type != VALUE_NIL)
        array_push(&draft->starts,
                   (Entry){value_integer((int64_t)draft->tracks.count), start, NULL});
}

static void commit(Draft *draft, Tween *tween) {
    SharedValue *tracks = shared_value_new(builder_finish(&draft->tracks, &draft->arena));
    SharedValue *starts = shared_value_new(builder_finish(&draft->starts, &draft->arena));
    shared_value_release(tween->tracks);
    shared_value_release(tween->starts);
    tween->tracks = tracks;
    tween->starts = starts;
    arena_free(&draft->arena);
}

static Value with_entry(Value table, const char *key, Value value, Arena *arena) {
    TableBuilder entries = {0};
    value_each (entry, value_if_table(table))
        if (strcmp(value_text(entry->key), key) != 0)
            array_push(&entries, *entry);
    builder_set(&entries, key, value);
    return builder_finish(&entries, arena);
}

/* Keeps a track, less the fields that `taken` has, unless that leaves it with none. */
static void keep_rest(Draft *draft, Value track, Value start, Value taken) {
    TableBuilder components = {0};
    value_each (component, value_if_table(value_get(track, "to"))) {
        TableBuilder fields = {0};
        value_each (field, value_if_table(component->value))
            if (!value_find(value_get(taken, value_text(component->key)), field->key))
                array_push(&fields, *field);
        if (fields.count)
            array_push(&components,
                       (Entry){component->key, builder_finish(&fields, &draft->arena), NULL});
    }
    if (components.count)
        keep(draft,
             with_entry(track, "to", builder_finish(&components, &draft->arena), &draft->arena),
             start);
}

bool tween_add_track(Tween *tween, Value track) {
    Value tracks = tracks_of(tween), given = value_get(track, "delay");
    double delay = given.type == VALUE_NUMBER ? given.number : 0;
    Draft draft = {0};
    for (uint32_t i = 0; i < tracks.count; i++)
        keep_rest(&draft, tracks.entries[i].value, start_of(tween, i),
                  delay > 0 ? value_nil() : value_get(track, "to"));
    bool has_room = draft.tracks.count < TRACK_LIMIT;
    if (has_room)
        keep(&draft,
             with_entry(track, "delay",
                        value_number((double)tween->ticks / TICKS_PER_SECOND + delay),
                        &draft.arena),
             value_nil());
    commit(&draft, tween);
    return has_room;
}

void tween_begin_track(Tween *tween, uint32_t index, Value from, const bool *ended) {
    Value tracks = tracks_of(tween), taken = value_get(tracks.entries[index].value, "to");
    Draft draft = {0};
    for (uint32_t i = 0; i < tracks.count; i++)
        if (i == index || ended[i] || start_of(tween, i).type == VALUE_NIL)
            keep(&draft, tracks.entries[i].value, i == index ? from : start_of(tween, i));
        else
            keep_rest(&draft, tracks.entries[i].value, start_of(tween, i), taken);
    commit(&draft, tween);
}

void tween_remove_track(Tween *tween, uint32_t index) {
    Value tracks = tracks_of(tween);
    Draft draft = {0};
    for (uint32_t i = 0; i < tracks.count; i++)
        if (i != index)
            keep(&draft, tracks.entries[i].value, start_of(tween, i));
    commit(&draft, tween);
}
