/* Writes and reads the snapshot part "land": all the terrain module's state but the chunks, which
 * are in the blob store. */
#include "terrain/module.h"

static void put_cells(const Cells *cells, Bytes *bytes) {
    bytes_put_unsigned(bytes, cells->count);
    array_each (cell, cells) {
        bytes_put_signed(bytes, cell_unpack(*cell, AXIS_X));
        bytes_put_signed(bytes, cell_unpack(*cell, AXIS_Y));
    }
}

static void put_chunks(const uint32_t *indices, size_t count, Bytes *bytes) {
    bytes_put_unsigned(bytes, count);
    for (size_t i = 0; i < count; i++)
        bytes_put_unsigned(bytes, indices[i]);
}

void land_encode(const World *world, Bytes *bytes) {
    const Land *land = land_of(world);
    if (!land->generator.terrain && !land->collapse.queued.count && !land->flow.awake.count &&
        !land->flow.due.count && !land->flow.currents.count && !land->clock.now &&
        !land->clock.owed)
        return;
    bytes_put_name(bytes,
                   land->generator.terrain ? common_name(&land->generator.terrain->common) : "");
    put_cells(&land->collapse.queued, bytes);
    put_cells(&land->flow.awake, bytes);
    put_cells(&land->flow.parked, bytes);
    put_chunks(world->map.active.items, world->map.active.count, bytes);
    put_chunks(land->touched.items, land->touched.count, bytes);
    bytes_put_unsigned(bytes, land->clock.now);
    bytes_put_unsigned(bytes, land->clock.owed);
    put_cells(&land->flow.due, bytes);
    bytes_put_unsigned(bytes, land->flow.currents.count);
    array_each (current, &land->flow.currents) {
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            bytes_put_signed(bytes, current->cells.low[axis]);
            bytes_put_signed(bytes, current->cells.high[axis]);
        }
        bytes_put_signed(bytes, current->amount);
    }
    array_each (seam, &land->generator.seams) {
        bytes_put_signed(bytes, seam->edge);
        bytes_put_signed(bytes, seam->reach);
        bytes_put_signed(bytes, seam->offset);
        bytes_put_unsigned(bytes, (uint64_t)seam->surface);
        bytes_put_unsigned(bytes, (uint64_t)seam->sea_level);
    }
}

static int32_t read_coordinate(Reader *reader) {
    return cell_floor((double)reader_signed(reader));
}

static void read_cells(Cells *cells, Reader *reader) {
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        int32_t x = read_coordinate(reader);
        array_push(cells, cell_pack(x, read_coordinate(reader)));
    }
}

void land_decode(World *world, Reader *reader, Finder finder) {
    Land *land = land_of(world);
    const Reference *terrain = finder.find(finder.context, "terrain", reader_text(reader, NULL));

    /* A terrain that has become lower must not cut the tops off the stored chunks. */
    if (terrain)
        land_make_endless(world, terrain->data,
                          (uint32_t)min_double(world->map.height, TERRAIN_HEIGHT_LIMIT));
    read_cells(&land->collapse.queued, reader);
    read_cells(&land->flow.awake, reader);
    read_cells(&land->flow.parked, reader);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        uint32_t index = reader_below(reader, ENDLESS_CHUNKS + 1);
        if (terrain)
            array_push(&world->map.active, index);
    }
    if (!reader_has_more(reader))
        return; /* format 1 ends here */
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        uint32_t index = reader_below(reader, ENDLESS_CHUNKS + 1);
        if (terrain)
            array_push(&land->touched, index);
    }
    land->clock.now = reader_unsigned(reader);
    land->clock.owed = reader_unsigned(reader);
    read_cells(&land->flow.due, reader);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        Current current;
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            current.cells.low[axis] = read_coordinate(reader);
            current.cells.high[axis] = read_coordinate(reader);
        }
        current.amount = read_coordinate(reader);
        array_push(&land->flow.currents, current);
    }
    while (reader_has_more(reader)) {
        Seam seam = {.edge = read_coordinate(reader)};
        seam.reach = read_coordinate(reader);
        seam.offset = read_coordinate(reader);
        seam.surface = (int32_t)reader_below(reader, world->map.height);
        seam.sea_level = (int32_t)reader_below(reader, world->map.height);
        reader->failed |= seam.reach == 0;
        array_push(&land->generator.seams, seam);
    }
}
