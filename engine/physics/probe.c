#include "physics/probe.h"

#include "physics/sweep.h"

#include <math.h>

/* Steps through the solids that stop a probe's body. Zero it to start. */
typedef struct {
    size_t next_table;
    uint32_t next_row;
    const Table *table;
    uint32_t row;
    Box box;
    bool one_way;
} Obstacle;

static bool stops_body(const Probe *probe, const Solid *solid) {
    return !solid->stops || table_has(probe->table, ((const Component *)solid->stops->data)->id);
}

static bool next_obstacle(const Probe *probe, Obstacle *it) {
    for (; it->next_table < probe->ecs->tables.count; it->next_table++, it->next_row = 0) {
        const Table *table = probe->ecs->tables.items[it->next_table];
        const Solid *solid = table_column(table, probe->ids.solid);
        const Position *position = table_column(table, probe->ids.position);
        const Size *size = table_column(table, probe->ids.size);
        while (solid && position && it->next_row < table->count) {
            uint32_t row = it->next_row++;
            if ((table == probe->table && row == probe->row) || !stops_body(probe, &solid[row]))
                continue;
            it->table = table;
            it->row = row;
            it->box = box_at(vec2(position[row].x, position[row].y),
                             size_or_default(size ? &size[row] : NULL));
            it->one_way = solid[row].one_way;
            return true;
        }
    }
    return false;
}

bool probe_start(Probe *probe, const Ecs *ecs, const TileMap *map, PhysicsIds ids,
                 const Table *table, uint32_t row) {
    const Position *position = table_column(table, ids.position);
    const Size *size = table_column(table, ids.size);
    if (!position || !table_has(table, ids.body))
        return false;
    *probe = (Probe){ecs,
                     map,
                     ids,
                     table,
                     row,
                     vec2(position[row].x, position[row].y),
                     size_or_default(size ? &size[row] : NULL)};
    return true;
}

static double overlap(Box a, Box b, Axis axis) {
    return min_double(a.high.on[axis], b.high.on[axis]) -
           max_double(a.low.on[axis], b.low.on[axis]);
}

double probe_reach(const Probe *probe, Axis axis, double distance) {
    double start = probe->at.on[axis];
    Sweep sweep = sweep_tiles(probe->map, probe->at, probe->size, axis, start + distance);
    double room = sweep.blocked ? fabs(sweep.reached - start) : fabs(distance);
    bool forward = distance > 0, falling = axis == AXIS_Y && !forward;
    Box box = box_at(probe->at, probe->size);
    for (Obstacle it = {0}; next_obstacle(probe, &it);) {
        double gap = forward ? it.box.low.on[axis] - box.high.on[axis]
                             : box.low.on[axis] - it.box.high.on[axis];
        if ((falling || !it.one_way) && gap > -TOLERANCE &&
            overlap(box, it.box, axis_across(axis)) > TOLERANCE)
            room = min_double(room, max_double(gap, 0));
    }
    return copysign(room, distance);
}

Vec2 probe_platform_velocity(const Probe *probe) {
    Box box = box_at(probe->at, probe->size);
    Vec2 found = vec2(0, 0);
    double widest = TOLERANCE;
    for (Obstacle it = {0}; next_obstacle(probe, &it);) {
        const Velocity *velocity = table_column(it.table, probe->ids.velocity);
        double foothold = overlap(box, it.box, AXIS_X);
        if (velocity && !table_has(it.table, probe->ids.body) && foothold > widest &&
            fabs(box.low.y - it.box.high.y) <= TOLERANCE) {
            widest = foothold;
            found = vec2(velocity[it.row].x, velocity[it.row].y);
        }
    }
    return found;
}

static void offer(Shifts *shifts, double shift, double low, double high) {
    if (shift >= low - TOLERANCE && shift <= high + TOLERANCE)
        array_push(shifts, shift);
}

static int compare_lengths(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return fabs(a) != fabs(b) ? COMPARE(fabs(a), fabs(b)) : COMPARE(b, a);
}

Shifts probe_alignments(const Probe *probe, Axis axis, double low, double high) {
    Shifts shifts = {0};
    double sides[] = {probe->at.on[axis], probe->at.on[axis] + probe->size.on[axis]};
    for (size_t i = 0; i < COUNT(sides); i++)
        for (int32_t line = cell_floor(sides[i] + low); line <= cell_ceil(sides[i] + high); line++)
            offer(&shifts, line - sides[i], low, high);
    for (Obstacle it = {0}; next_obstacle(probe, &it);) {
        offer(&shifts, it.box.high.on[axis] - sides[0], low, high);
        offer(&shifts, it.box.low.on[axis] - sides[1], low, high);
    }
    if (shifts.count > 1)
        qsort(shifts.items, shifts.count, sizeof *shifts.items, compare_lengths);
    return shifts;
}
