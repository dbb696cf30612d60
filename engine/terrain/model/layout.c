/* Grows a structure from its start, a piece at a time, at the doorways that are still open. */
#include "terrain/model/sites.h"

CellRange placed_box(const PlacedPiece *placed) {
    CellRange box = placed->piece->box;
    int32_t left = placed_x(placed, placed->mirrored ? box.high[AXIS_X] - 1 : box.low[AXIS_X]);
    return (CellRange){{left, placed->y + box.low[AXIS_Y]},
                       {left + box.high[AXIS_X] - box.low[AXIS_X], placed->y + box.high[AXIS_Y]}};
}

Doorway placed_doorway(const PlacedPiece *placed, size_t index) {
    Doorway doorway = placed->piece->doorways.items[index];
    bool is_upright = doorway.side <= PIECE_RIGHT;
    doorway.x =
        placed_x(placed, doorway.x + (placed->mirrored && !is_upright ? doorway.size - 1 : 0));
    doorway.y += placed->y;
    doorway.side = placed->mirrored && is_upright ? doorway.side ^ 1 : doorway.side;
    return doorway;
}

/* The doorway that would join this one. */
static Doorway facing(Doorway doorway) {
    doorway.x += (doorway.side == PIECE_RIGHT) - (doorway.side == PIECE_LEFT);
    doorway.y += (doorway.side == PIECE_TOP) - (doorway.side == PIECE_BOTTOM);
    doorway.side ^= 1;
    return doorway;
}

static bool has_room(const Site *site, const int32_t *ceilings, CellRange box) {
    if (box.low[AXIS_X] < site->x - STRUCTURE_REACH ||
        box.high[AXIS_X] > site->x + STRUCTURE_REACH || box.low[AXIS_Y] < 1)
        return false;
    array_each (placed, &site->pieces)
        if (cell_ranges_overlap(placed_box(placed), box))
            return false;
    for (int32_t x = box.low[AXIS_X]; x < box.high[AXIS_X]; x++)
        if (box.high[AXIS_Y] > ceilings[x - site->x + STRUCTURE_REACH])
            return false;
    return true;
}

/* Besides the doorways that it was placed by, any others that happen to meet are joined. */
static void add_piece(Site *site, PlacedPiece new) {
    for (size_t i = 0; i < new.piece->doorways.count; i++) {
        Doorway wanted = facing(placed_doorway(&new, i));
        array_each (placed, &site->pieces)
            for (size_t j = 0; j < placed->piece->doorways.count; j++) {
                Doorway other = placed_doorway(placed, j);
                if (other.x == wanted.x && other.y == wanted.y && other.side == wanted.side &&
                    doorways_match(&other, &wanted)) {
                    new.joined |= 1U << i;
                    placed->joined |= 1U << j;
                }
            }
    }
    array_push(&site->pieces, new);
}

typedef ARRAY(PlacedPiece) Ways;

/* Lists the ways in which a piece could join an open doorway. */
static void list_ways(const Site *site, const int32_t *ceilings, const Piece *piece, Doorway open,
                      Ways *ways) {
    Doorway wanted = facing(open);
    for (int mirrored = 0; mirrored <= site->structure->mirrors; mirrored++)
        for (size_t i = 0; i < piece->doorways.count; i++) {
            PlacedPiece way = {piece, .mirrored = mirrored};
            Doorway doorway = placed_doorway(&way, i);
            way.x = wanted.x - doorway.x;
            way.y = wanted.y - doorway.y;
            if (doorway.side == wanted.side && doorways_match(&doorway, &wanted) &&
                has_room(site, ceilings, placed_box(&way)))
                array_push(ways, way);
        }
}

/* Draws pieces until one fits, so that a piece with many doorways is no likelier than another. */
static bool join_any(Site *site, const int32_t *ceilings, const Piece *pieces, size_t count,
                     Doorway open, Random *random) {
    ARRAY(const Piece *) untried = {0};
    Ways ways = {0};
    for (size_t i = 0; i < count; i++)
        array_push(&untried, &pieces[i]);
    while (untried.count && !ways.count) {
        const Piece **drawn = &untried.items[random_up_to(random, untried.count - 1)];
        list_ways(site, ceilings, *drawn, open, &ways);
        *drawn = untried.items[--untried.count];
    }
    bool joined = ways.count > 0;
    if (joined)
        add_piece(site, ways.items[random_up_to(random, ways.count - 1)]);
    array_free(&untried);
    array_free(&ways);
    return joined;
}

static bool is_open(const PlacedPiece *placed, size_t doorway) {
    return !(placed->joined >> doorway & 1);
}

static void remove_newest(Site *site) {
    PlacedPiece gone = site->pieces.items[--site->pieces.count];
    array_each (placed, &site->pieces)
        for (size_t i = 0; i < placed->piece->doorways.count; i++) {
            Doorway beyond = facing(placed_doorway(placed, i));
            if (cell_range_holds(placed_box(&gone), beyond.x, beyond.y))
                placed->joined &= ~(1U << i);
        }
}

/* The newest pieces are the furthest from the start. If no doorway has room, they make way. */
static bool join_last(Site *site, const int32_t *ceilings, Random *random) {
    const Piece *last = &site->structure->all_pieces.items[site->structure->all_pieces.count - 1];
    for (;; remove_newest(site)) {
        for (size_t at = site->pieces.count; at-- > 0;)
            for (size_t i = 0; i < site->pieces.items[at].piece->doorways.count; i++)
                if (is_open(&site->pieces.items[at], i) &&
                    join_any(site, ceilings, last, 1, placed_doorway(&site->pieces.items[at], i),
                             random))
                    return true;
        if (site->pieces.count == 1)
            return false;
    }
}

bool site_lay_out(Site *site, const int32_t *ceilings, Random *random) {
    const Structure *structure = site->structure;
    for (size_t at = 0; at < site->pieces.count; at++)
        for (size_t i = 0; i < site->pieces.items[at].piece->doorways.count; i++)
            if (is_open(&site->pieces.items[at], i) &&
                site->pieces.count < (size_t)structure->most_pieces)
                join_any(site, ceilings, structure->all_pieces.items + 1, structure->pieces.count,
                         placed_doorway(&site->pieces.items[at], i), random);
    if (structure->last && !join_last(site, ceilings, random))
        return false;
    site->box = placed_box(&site->pieces.items[0]);
    array_each (placed, &site->pieces)
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            cell_range_include(&site->box, axis, placed_box(placed).low[axis]);
            cell_range_include(&site->box, axis, placed_box(placed).high[axis] - 1);
        }
    return true;
}
