/* The land's part of a snapshot, but for its chunks. */
#include "sim/world.h"

static void put_cells(const Cells *cells, Bytes *bytes) {
    bytes_put_unsigned(bytes, cells->count);
    array_each (cell, cells) {
        bytes_put_signed(bytes, cell_unpack(*cell, AXIS_X));
        bytes_put_signed(bytes, cell_unpack(*cell, AXIS_Y));
    }
}

void land_encode(const World *world, bool whole, Bytes *bytes) {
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
    bytes_put_unsigned(bytes, land->dormitories.count);
    array_each (dormitory, &land->dormitories) {
        bytes_put_unsigned(bytes, dormitory->index);
        bytes_put_unsigned(bytes, dormitory->hash);
        if (whole)
            bytes_put_text(bytes, (const char *)dormitory->bytes.items, dormitory->bytes.count);
    }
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
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        array_push(&world->map.active, reader_below(reader, ENDLESS_CHUNKS + 1));
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        Dormitory dormitory = {.index = reader_below(reader, ENDLESS_CHUNKS)};
        dormitory.hash = reader_unsigned(reader);
        size_t size = 0;
        const char *data = reader_text(reader, &size);
        bytes_append(&dormitory.bytes, data, size);
        land_check_dormitory(&dormitory, finder);
        array_push(&land->dormitories, dormitory);
    }
}
