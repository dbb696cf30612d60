/* The plants of a chunk that is being generated. They are chosen while their formulas are at hand,
 * and placed last, when it is known what is wet and what has been built on. */
#pragma once

#include "formula/row_evaluator.h"
#include "terrain/model/generator.h"

typedef struct {
    TileId tile;
    int32_t length;
} Sprout;

typedef struct {
    size_t cell;
    bool hangs;
    Sprout dry, wet;
} Seedling;

typedef ARRAY(Seedling) Seedlings;

/* The first of the plants whose condition is true in a lane of the current row. */
Sprout sprout_in_row(const Rules *plants, RowEvaluator *rows, size_t lane);

/* The same, after an evaluator has run all their formulas. */
Sprout sprout_in_lane(const Rules *plants, const Evaluator *evaluator, size_t lane);

void seedlings_plant(const Seedlings *seedlings, Chunk *chunk, uint32_t height, const bool *built);
