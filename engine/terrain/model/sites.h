/* Where structures stand, and how their pieces are joined. A site depends only on the seed and the
 * formulas, so every chunk that it touches finds the same one, in any order and on any thread. */
#pragma once

#include "base/random.h"
#include "terrain/model/generator.h"

/* A piece whose cell 0, 0 is at x, y. */
typedef struct {
    const Piece *piece;
    int32_t x, y;
    bool mirrored;
    uint32_t joined; /* a bit for each of its doorways that leads to another piece */
} PlacedPiece;

typedef struct {
    const Structure *structure;
    int32_t x, y;
    CellRange box;
    SeaColumn sea;             /* that floods it, if its start stands in one */
    uint64_t rank;             /* settles an overlap between equal priorities */
    ARRAY(PlacedPiece) pieces; /* the start first */
} Site;

typedef ARRAY(Site) Sites;

/* The sites that have a column from `left` up to but not including `right`. It overwrites the
 * evaluator's lanes. */
Sites sites_find(const Generator *generator, Evaluator *evaluator, int32_t left, int32_t right);
void sites_free(Sites *sites);

static inline int32_t placed_x(const PlacedPiece *placed, int32_t x) {
    return placed->x + (placed->mirrored ? -x : x);
}

/* site_cache.c. Each function takes NULL for no cache. */

typedef struct SiteCache SiteCache;

SiteCache *site_cache_new(void);
void site_cache_free(SiteCache *cache);
bool site_cache_get(SiteCache *cache, uint64_t key, Site *site);
void site_cache_put(SiteCache *cache, uint64_t key, const Site *site);
Site site_copy(const Site *site);

/* layout.c */

CellRange placed_box(const PlacedPiece *placed);

/* One of the piece's doorways, where it now is. */
Doorway placed_doorway(const PlacedPiece *placed, size_t index);

/* Joins pieces to the site's start, and sets its box. `ceilings` has the row that they must stay
 * under, for each column within STRUCTURE_REACH of the site. False if `last` fits nowhere. */
bool site_lay_out(Site *site, const int32_t *ceilings, Random *random);

/* stamp.c */

/* Writes the part of a site that is in a chunk, and marks those cells in `built`. */
void site_stamp(const Site *site, Chunk *chunk, uint32_t height, bool *built);
