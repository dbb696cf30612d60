#include "render/interpolation.h"

void interpolation_free(Interpolation *motion) {
    array_free(&motion->before);
    array_free(&motion->shifts);
    int_map_free(&motion->anchors);
}

void interpolation_record(Interpolation *motion, const World *world) {
    const Ecs *ecs = &world->ecs;
    static const char *const SHOWN[] = {"sprite", "figure", "camera", "text", "shape", "lamp"};
    ComponentId ids[COUNT(SHOWN)];
    for (size_t i = 0; i < COUNT(SHOWN); i++)
        ids[i] = component_named(world->registry, SHOWN[i])->id;
    while (motion->before.count < ecs->slots.count)
        array_push(&motion->before, (PreviousPosition){0});
    array_each (each, &ecs->tables) {
        const Table *table = *each;
        const Position *position = table_column(table, world->ids.position);
        bool shown = false;
        for (size_t i = 0; i < COUNT(ids); i++)
            shown |= table_has(table, ids[i]);
        if (!position || !shown)
            continue;
        for (uint32_t row = 0; row < table->count; row++)
            motion->before.items[table->rows[row].slot] = (PreviousPosition){
                ecs_entity_at(ecs, table, row), vec2(position[row].x, position[row].y)};
    }
}

/* Gives the same key for distances that differ only by rounding, and 0 for no movement. */
static inline uint64_t anchor_key(Axis axis, double distance) {
    int64_t steps = (int64_t)(distance / TOLERANCE + copysign(0.5, distance));
    return steps ? (uint64_t)steps << 1 | axis : 0;
}

/* If two anchors have moved the same distance, the first is used. Sprites stand on the bottom
 * centre of the box, so that is the point that is put on a whole pixel. */
static void add_anchor(Interpolation *motion, const World *world, Entity entity, double blend,
                       double pixels) {
    const Position *position = ecs_get(&world->ecs, entity, world->ids.position);
    if (!position)
        return;
    Vec2 moved = interpolation_moved(motion, entity, *position, TELEPORT_TILES);
    Vec2 foot = interpolation_blend(*position, moved, blend);
    foot.x += size_or_default(ecs_get(&world->ecs, entity, world->ids.size)).x / 2;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        uint64_t key = anchor_key(axis, moved.on[axis]);
        if (!key || int_map_get(&motion->anchors, key))
            continue;
        array_push(&motion->shifts, round(foot.on[axis] * pixels) / pixels - foot.on[axis]);
        int_map_put(&motion->anchors, key, (uint32_t)motion->shifts.count);
        motion->range.low.on[axis] =
            min_double(motion->range.low.on[axis], moved.on[axis] - TOLERANCE);
        motion->range.high.on[axis] =
            max_double(motion->range.high.on[axis], moved.on[axis] + TOLERANCE);
    }
}

void interpolation_find_anchors(Interpolation *motion, const World *world, Entity followed,
                                double blend, double pixels) {
    motion->shifts.count = 0;
    motion->range = (Box){vec2(INFINITY, INFINITY), vec2(-INFINITY, -INFINITY)};
    int_map_clear(&motion->anchors);
    array_each (each, &world->ecs.tables) {
        const Table *table = *each;
        bool platforms = table_has(table, world->ids.solid) &&
                         table_has(table, world->ids.velocity) &&
                         !table_has(table, world->ids.body);
        for (uint32_t row = 0; platforms && row < table->count; row++)
            add_anchor(motion, world, ecs_entity_at(&world->ecs, table, row), blend, pixels);
    }
    add_anchor(motion, world, followed, blend, pixels);
}

double interpolation_anchor_shift(const Interpolation *motion, Axis axis, double distance) {
    uint64_t key = anchor_key(axis, distance);
    uint32_t anchor = key ? int_map_get(&motion->anchors, key) : 0;
    return anchor ? motion->shifts.items[anchor - 1] : 0;
}
