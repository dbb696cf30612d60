/* The kind "structure": a world file, or several joined at their doorways, that a terrain places as
 * it generates land. sites.h says where. */
#pragma once

#include "tiles/tilemap.h"

enum {
    PIECE_WIDTH_LIMIT = 100,
    PIECE_HEIGHT_LIMIT = 200,
    STRUCTURE_REACH =
        100, /* the columns that joined pieces may spread to either side of the site */
    STRUCTURE_PIECE_LIMIT = 64,
    STRUCTURE_TRY_LIMIT = 16,
    DOORWAY_LIMIT = 32, /* in a piece */
    FOUNDATION_LIMIT = 32,
};

/* Opposite sides differ in their lowest bit. */
typedef enum { PIECE_LEFT, PIECE_RIGHT, PIECE_BOTTOM, PIECE_TOP } PieceSide;

/* The component `doorway`. */
typedef struct {
    SharedValue *group;
    int64_t size;
} DoorwayComponent;

enum { DOORWAY_USUAL_SIZE = 3 };

typedef struct {
    int32_t x, y; /* the opening's lowest or leftmost cell */
    int32_t size;
    PieceSide side;
    const char *group;
} Doorway;

typedef struct {
    TileId front, back;
    uint8_t liquid;
    bool is_solid;
} PieceCell;

/* A world file, ready to be stamped. Its coordinates are the file's own. */
typedef struct {
    const Reference *world;
    CellRange box;
    PieceCell *cells; /* by row from the bottom, then column */
    ARRAY(Doorway) doorways;
    bool has_entities; /* besides its doorways */
} Piece;

typedef struct {
    Common common;
    const Reference *start, *last, *foundation, *plug;
    Value pieces, biomes;
    SharedValue *y, *when;
    int64_t most_pieces, spacing, tries, priority;
    double chance;
    bool clears, mirrors, buried;

    ARRAY(Piece) all_pieces; /* the start, then `pieces` in order, then `last` if it has one */
    uint64_t label;          /* selects its random numbers */
} Structure;

void structures_register(Registry *registry);

/* Reports each piece that is higher than every terrain. It is the terrains' `finish`. */
void structures_check_room(Registry *registry, Kind *terrains, Report *report);

/* piece.c */

/* Reads a checked world file, whose strings must outlive the piece. Free the piece even if this
 * fails. */
bool piece_read(Piece *piece, Value world_file, Error *error);
void piece_free(Piece *piece);

static inline bool doorways_match(const Doorway *a, const Doorway *b) {
    return a->size == b->size && strcmp(a->group, b->group) == 0;
}
