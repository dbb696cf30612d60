/* The land's part of a snapshot, but for what is on the shelf. */
#include "sim/world.h"

static void put_cells(const Cells *cells, Bytes *bytes) {
    bytes_put_unsigned(bytes, cells->count);
    array_each (cell, cells) {
        bytes_put_signed(bytes, cell_unpack(*cell, AXIS_X));
        bytes_put_signed(bytes, cell_unpack(*cell, AXIS_Y));
    }
}

void land_encode(const World *world, Bytes *bytes) {
    const Land *land = &world->land;
    if (!land->terrain && !land->collapse.queued.count && !land->flow.stirred.count)
        return;
    bytes_put_name(bytes, land->terrain ? common_name(&land->terrain->common) : "");
    put_cells(&land->collapse.queued, bytes);
    put_cells(&land->flow.stirred, bytes);
    put_cells(&land->flow.parked, bytes);
    bytes_put_unsigned(bytes, world->map.active.count);
    array_each (index, &world->map.active)
        bytes_put_unsigned(bytes, *index);
}

static void read_cells(Cells *cells, Reader *reader) {
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        int32_t x = cell_floor((double)reader_signed(reader));
        array_push(cells, cell_pack(x, cell_floor((double)reader_signed(reader))));
    }
}

void land_decode(World *world, Reader *reader, Finder finder) {
    Land *land = &world->land;
    const Reference *terrain = finder.find(finder.context, "terrain", reader_text(reader, NULL));
    land_reset(world, terrain ? terrain->data : NULL);
    read_cells(&land->collapse.queued, reader);
    read_cells(&land->flow.stirred, reader);
    read_cells(&land->flow.parked, reader);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        uint32_t index = reader_below(reader, ENDLESS_CHUNKS + 1);
        if (terrain)
            array_push(&world->map.active, index);
    }
}
