#include "terrain/model/seedlings.h"

static Sprout sprout_of(const Rule *plant, double length) {
    return (Sprout){plant->tile, cell_floor(clamp(length, 1, TERRAIN_HEIGHT_LIMIT))};
}

Sprout sprout_in_row(const Rules *plants, RowEvaluator *rows, size_t lane) {
    array_each (plant, plants)
        if (row_value(rows, plant->when, lane) != 0)
            return sprout_of(plant, row_value(rows, plant->length, lane));
    return (Sprout){0};
}

Sprout sprout_in_lane(const Rules *plants, const Evaluator *evaluator, size_t lane) {
    array_each (plant, plants)
        if (evaluator->lanes[plant->when][lane] != 0)
            return sprout_of(plant, evaluator->lanes[plant->length][lane]);
    return (Sprout){0};
}

static bool is_wet(const Chunk *chunk, size_t cell) {
    return chunk->liquid && chunk->liquid[cell].amount;
}

void seedlings_plant(const Seedlings *seedlings, Chunk *chunk, uint32_t height, const bool *built) {
    size_t count = (size_t)height * CHUNK_WIDTH;
    array_each (seedling, seedlings) {
        size_t cell = seedling->cell, step = seedling->hangs ? (size_t)-CHUNK_WIDTH : CHUNK_WIDTH;
        if (built[cell - step] || !chunk->cells[cell - step])
            continue;
        bool wet = is_wet(chunk, cell);
        Sprout sprout = wet ? seedling->wet : seedling->dry;
        for (; sprout.length-- > 0 && cell < count && !chunk->cells[cell] && !built[cell] &&
               is_wet(chunk, cell) == wet;
             cell += step)
            chunk->cells[cell] = sprout.tile;
    }
}
