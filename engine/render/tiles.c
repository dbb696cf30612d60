/* Draws the cells in view. A tile with edges is drawn in quarters, each cut from the piece of its
 * sheet that suits the three neighbours at that corner. Thirteen shapes then cover every case:
 *
 *     top left     top      top right      inner corners
 *     left         middle   right          another middle
 *     bottom left  bottom   bottom right   another middle
 */
#include "render/sprite_quad.h"

#include <math.h>

enum { HALF = TILE_PIXELS / 2 };

#define SHADOW 0x0a081440U

typedef struct {
    const TileMap *map;
    MapLayer layer;
    int32_t x, y;
    TileId id;
    const Tile *tile;
} Cell;

/* Whether the tile at offset (dx, dy) from a cell fills the side that faces the cell. A slope may
 * not. */
static bool fills_side(const TileMap *map, TileId id, int dx, int dy) {
    if (!id || !tile_is_slope(tilemap_tile(map, id)) || dy > 0)
        return true;
    Slope slope = tilemap_tile(map, id)->heights;
    return dx != 0 && (dx > 0 ? slope.left : slope.right) == 1;
}

/* Whether a cell shows no edge toward its neighbour at (dx, dy). Past the map's edge, the cell at
 * that edge is taken to continue. */
static bool joins(const Cell *cell, int dx, int dy) {
    int32_t x = cell->x + dx, y = cell->y + dy;
    if (!tilemap_cell(cell->map, cell->layer, x, cell->y))
        x = cell->x;
    if (!tilemap_cell(cell->map, cell->layer, cell->x, y))
        y = cell->y;
    TileId id = tilemap_get(cell->map, cell->layer, x, y);
    if (id == cell->id)
        return true;
    if (!fills_side(cell->map, id, x - cell->x, y - cell->y))
        return false;
    if (cell->tile->joins_solids && (cell->map->solidity[id] >= SOLIDITY_FULL ||
                                     tilemap_solidity(cell->map, x, y) == SOLIDITY_FULL))
        return true;
    value_each (other, cell->tile->joins) {
        const Reference *tile = other->value.reference;
        if (tile->data && (tilemap_get(cell->map, LAYER_FRONT, x, y) == tile_id(tile) ||
                           tilemap_get(cell->map, cell->layer, x, y) == tile_id(tile)))
            return true;
    }
    return false;
}

typedef struct {
    int column, row;
} Piece;

static Piece piece_for(const Cell *cell, int dx, int dy, Piece middle) {
    bool beside = joins(cell, dx, 0), beyond = joins(cell, 0, dy);
    if (beside && beyond)
        return joins(cell, dx, dy) ? middle : (Piece){3, 0};
    return (Piece){beside ? 1 : 1 + dx, beyond ? 1 : 1 - dy};
}

static void draw_edged(DrawList *list, const Cell *cell, Rect rect, uint64_t hash) {
    static const Piece MIDDLES[] = {{1, 1}, {1, 1}, {3, 1}, {3, 2}};
    const Tile *tile = cell->tile;
    int variants = list->images->items[tile->image->id].height / EDGE_SHEET_HEIGHT;
    int top = (int)(hash % (uint64_t)variants) * EDGE_SHEET_HEIGHT;
    Piece pieces[4];
    bool alike = true;
    for (int i = 0; i < 4; i++) {
        pieces[i] = piece_for(cell, i % 2 ? 1 : -1, i / 2 ? -1 : 1, MIDDLES[hash >> 62]);
        alike &= pieces[i].column == pieces[0].column && pieces[i].row == pieces[0].row;
    }
    int side = alike ? TILE_PIXELS : HALF;
    double length = rect.w * (double)side / TILE_PIXELS;
    for (int i = 0; i < (alike ? 1 : 4); i++) {
        int right = i % 2, down = i / 2;
        Region region = region_of(pieces[i].column * TILE_PIXELS + right * HALF,
                                  top + pieces[i].row * TILE_PIXELS + down * HALF, side, side);
        Rect part = rect_of(rect.x + right * length, rect.y + down * length, length, length);
        draw_quad(list, image_quad(tile->image, region, part, tile->color));
    }
}

/* Whether the tile's picture may be of any size, and rises from the bottom of its cell. */
static bool is_standing(const Tile *tile) {
    return tile->animation || (tile->image && tile->upright);
}

/* That picture, with no place. `hash` picks the variant, and `look` is an image to show instead of
 * the tile's own, or nil. */
static Quad standing_quad(const DrawList *list, const Tile *tile, double time, uint64_t hash,
                          Value look) {
    const Animation *animation = tile->animation ? tile->animation->data : NULL;
    const Reference *image = look.type == VALUE_REFERENCE ? look.reference
                             : animation                  ? animation->image
                                                          : tile->image;
    if (animation)
        return animation_quad(animation, image, animation_frame(animation, time), tile->color);
    int variant = (int)(hash % (uint64_t)tile->variants);
    return image_quad(image, frame_region(list, image, variant, (int)tile->variants), (Rect){0},
                      tile->color);
}

void draw_slope(DrawList *list, Slope slope, Rect rect, Color color) {
    for (int i = 0; i < TILE_PIXELS; i++) {
        double height = slope.left + (slope.right - slope.left) * (i + 0.5) / TILE_PIXELS;
        double h = rect.h * ceil(height * TILE_PIXELS) / TILE_PIXELS, w = rect.w / TILE_PIXELS;
        draw_rect(list, rect_of(rect.x + i * w, rect.y + rect.h - h, w, h), color);
    }
}

/* Replaces the image of the quads from `first` on, unless `image` is nil. */
static void swap_image(DrawList *list, size_t first, Value image) {
    for (size_t i = first; i < list->quads.count && image.type == VALUE_REFERENCE; i++)
        list->quads.items[i].index = image.reference->id;
}

static void draw_cell(const View *view, DrawList *list, const Cell *cell, Vec2 offset) {
    const Tile *tile = cell->tile;
    Vec2 corner = view_to_screen(
        view, vec2(cell->x + offset.x + tile->offset_x, cell->y + 1.0 + offset.y + tile->offset_y));
    Rect rect = rect_of(corner.x, corner.y, view->units, view->units);
    uint64_t hash = hash_mix(0, cell_pack(cell->x, cell->y));
    size_t first = list->quads.count;
    Value look = tile->looks.count && view->look ? value_get(tile->looks, view->look) : value_nil();
    if (is_standing(tile)) {
        Quad quad = standing_quad(list, tile, view->seconds, hash, look);
        double w = view->units * quad.region.w / (double)tile->cell_w;
        double h = view->units * quad.region.h / (double)tile->cell_h;
        quad.rect = rect_of(corner.x + (tile->upright ? (view->units - w) / 2 : 0),
                            corner.y + view->units - h, w, h);
        draw_quad(list, quad);
    } else if (!tile->image && tile_is_slope(tile)) {
        draw_slope(list, tile->heights, rect, tile->color);
    } else if (!tile->image) {
        draw_rect(list, rect, tile->color);
    } else if (tile->edges) {
        draw_edged(list, cell, rect, hash);
    } else {
        int variants = list->images->items[tile->image->id].width / (int)tile->cell_w;
        Region region = frame_region(list, tile->image, (int)(hash % (uint64_t)variants), variants);
        rect.h = (float)(view->units * region.h / (double)tile->cell_h);
        draw_quad(list, image_quad(tile->image, region, rect, tile->color));
    }
    if (!is_standing(tile))
        swap_image(list, first, look);
}

static bool may_hang_over(const DrawList *list, const Tile *tile) {
    return tile_is_slope(tile) || (tile->image && !tile->edges && !tile->upright &&
                                   list->images->items[tile->image->id].height > tile->cell_h);
}

/* In tiles; zero for a tile that is not standing. */
static Vec2 standing_size(const DrawList *list, const Tile *tile) {
    Region region =
        is_standing(tile) ? standing_quad(list, tile, 0, 0, value_nil()).region : (Region){0};
    return vec2(region.w / (double)tile->cell_w, region.h / (double)tile->cell_h);
}

/* Whether sprites can go behind the tile. */
static bool is_sorted(const View *view, const DrawList *list, const Cell *cell) {
    const Tile *tile = cell->tile;
    return view->sorts_by_y && cell->layer == LAYER_FRONT &&
           (tile->upright || standing_size(list, tile).y > 1 ||
            (tile->offset_y > 0 && may_hang_over(list, tile)));
}

double tiles_overhang(const TileMap *map, const DrawList *list) {
    double most = 0;
    array_each (definition, map->tiles) {
        const Tile *tile = (*definition)->reference.data;
        Vec2 standing = standing_size(list, tile);
        double size = max_double(standing.x, standing.y);
        if (tile->image && may_hang_over(list, tile))
            size = 2;
        most = max_double(most, max_double(size - 1, 0) +
                                    max_double(fabs(tile->offset_x), fabs(tile->offset_y)));
    }
    return most;
}

/* Whether a back tile is hidden behind a block that shows no edge, as most are underground. */
static bool is_hidden(const TileMap *map, int32_t x, int32_t y) {
    TileId id = tilemap_get(map, LAYER_FRONT, x, y);
    bool buried = id && tilemap_tile(map, id)->joins_solids;
    for (int i = 0; i < 9 && buried; i++)
        buried = tilemap_solidity(map, x + i % 3 - 1, y + i / 3 - 1) == SOLIDITY_FULL;
    return buried;
}

static CellRange cells_in_view(const View *view, const TileMap *map, Vec2 offset) {
    Box visible = box_grown(view->visible, view->overhang), whole = tilemap_box(map);
    CellRange range;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        range.low[axis] =
            cell_floor(max_double(visible.low.on[axis] - offset.on[axis], whole.low.on[axis]));
        range.high[axis] =
            cell_ceil(min_double(visible.high.on[axis] - offset.on[axis], whole.high.on[axis]));
    }
    return range;
}

/* From the top down and from the left, so that what overhangs its cell covers what is behind.
 * Slopes and tall images come last, as their pictures may hang over the cells below. */
static void draw_layer(const View *view, const TileMap *map, MapLayer layer, Vec2 offset,
                       DrawList *list) {
    CellRange range = cells_in_view(view, map, offset);
    Cell cell = {.map = map, .layer = layer};
    bool any_hangs = false;
    for (int pass = 0; pass <= any_hangs; pass++)
        for (cell.y = range.high[AXIS_Y] - 1; cell.y >= range.low[AXIS_Y]; cell.y--)
            for (cell.x = range.low[AXIS_X]; cell.x < range.high[AXIS_X]; cell.x++) {
                cell.id = tilemap_get(map, layer, cell.x, cell.y);
                if (!cell.id || (layer == LAYER_BACK && !view->hides_layer[LAYER_FRONT] &&
                                 is_hidden(map, cell.x, cell.y)))
                    continue;
                cell.tile = tilemap_tile(map, cell.id);
                bool hangs = may_hang_over(list, cell.tile);
                any_hangs |= hangs;
                if (hangs == pass && !is_sorted(view, list, &cell))
                    draw_cell(view, list, &cell, offset);
            }
}

static void tint_from(DrawList *list, size_t first, Color tint) {
    for (size_t i = first; i < list->quads.count && tint != COLOR_WHITE; i++)
        list->quads.items[i].color = color_multiply(list->quads.items[i].color, tint);
}

static void queue_layer(View *view, const TileMap *map, int layer, Vec2 offset, Color tint,
                        DrawList *list) {
    CellRange range = cells_in_view(view, map, offset);
    Cell cell = {.map = map, .layer = LAYER_FRONT};
    size_t first = list->quads.count;
    for (cell.y = range.low[AXIS_Y]; cell.y < range.high[AXIS_Y]; cell.y++) {
        for (cell.x = range.low[AXIS_X]; cell.x < range.high[AXIS_X]; cell.x++) {
            cell.id = tilemap_get(map, LAYER_FRONT, cell.x, cell.y);
            cell.tile = cell.id ? tilemap_tile(map, cell.id) : NULL;
            if (cell.tile && is_sorted(view, list, &cell))
                draw_cell(view, list, &cell, offset);
        }
        tint_from(list, first, tint);
        sprite_queue_take(
            &view->sprites, list, first,
            sprite_sort_key(layer, view_depth(view, cell.y + offset.y), QUEUED_TILE, 0));
    }
}

void tiles_draw(const View *view, const TileMap *map, MapLayer layer, DrawList *list) {
    draw_layer(view, map, layer, vec2(0, 0), list);
}

void tiles_queue(View *view, const TileMap *map, int layer, DrawList *list) {
    queue_layer(view, map, layer, vec2(0, 0), COLOR_WHITE, list);
}

void decor_draw(const View *view, const Decor *decor, DrawList *list) {
    size_t first = list->quads.count;
    draw_layer(view, &decor->map, LAYER_FRONT, decor->offset, list);
    tint_from(list, first, decor->color);
}

void decor_queue(View *view, const Decor *decor, DrawList *list) {
    queue_layer(view, &decor->map, decor->depth, decor->offset, decor->color, list);
}

/* Light comes from the upper left. */
void back_shade(const View *view, const TileMap *map, Color tint, size_t first, DrawList *list) {
    tint_from(list, first, tint);
    double pixel = view->units / TILE_PIXELS;
    for (int32_t y = cell_floor(view->visible.low.y); y < cell_ceil(view->visible.high.y); y++)
        for (int32_t x = cell_floor(view->visible.low.x); x < cell_ceil(view->visible.high.x);
             x++) {
            if (tilemap_solidity(map, x, y) || !tilemap_get(map, LAYER_BACK, x, y))
                continue;
            Vec2 at = view_to_screen(view, vec2(x, y + 1.0));
            for (int depth = 2; depth <= 5; depth += 3) {
                if (tilemap_solidity(map, x, y + 1) == SOLIDITY_FULL)
                    draw_rect(list, rect_of(at.x, at.y - pixel, view->units, (depth + 1) * pixel),
                              SHADOW);
                if (tilemap_solidity(map, x - 1, y) == SOLIDITY_FULL)
                    draw_rect(list, rect_of(at.x - pixel, at.y, depth * pixel, view->units),
                              SHADOW);
            }
        }
}

Quad tile_quad(const DrawList *list, const Tile *tile) {
    if (is_standing(tile))
        return standing_quad(list, tile, 0, 0, value_nil());
    Region region = tile->edges ? region_of(TILE_PIXELS, TILE_PIXELS, TILE_PIXELS, TILE_PIXELS)
                                : region_of(0, 0, (int)tile->cell_w, (int)tile->cell_h);
    return tile->image ? image_quad(tile->image, region, (Rect){0}, 0) : (Quad){0};
}
