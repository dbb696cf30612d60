/* Draws the cells in view. A tile with edges is drawn in quarters, each cut from the piece of its
 * sheet that suits the three neighbours at that corner. Thirteen shapes then cover every case:
 *
 *     top left     top      top right      inner corners
 *     left         middle   right          another middle
 *     bottom left  bottom   bottom right   another middle
 */
#include "render/view.h"

enum { HALF = TILE_PIXELS / 2 };

typedef struct {
    const TileMap *map;
    MapLayer layer;
    int32_t x, y;
    TileId id;
    const Tile *tile;
} Cell;

/* Past the map's edge, the cell at that edge is taken to go on. */
static bool joins(const Cell *cell, int dx, int dy) {
    int32_t x = cell->x + dx, y = cell->y + dy;
    if (!tilemap_cell(cell->map, cell->layer, x, cell->y))
        x = cell->x;
    if (!tilemap_cell(cell->map, cell->layer, cell->x, y))
        y = cell->y;
    if (tilemap_get(cell->map, cell->layer, x, y) == cell->id)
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

static void draw_edged(DrawList *list, const Cell *cell, Rect rect, uint64_t luck) {
    static const Piece MIDDLES[] = {{1, 1}, {1, 1}, {3, 1}, {3, 2}};
    const Tile *tile = cell->tile;
    int variants = list->pictures->items[tile->image->id].height / EDGE_SHEET_HEIGHT;
    int top = (int)(luck % (uint64_t)variants) * EDGE_SHEET_HEIGHT;
    Piece pieces[4];
    bool alike = true;
    for (int i = 0; i < 4; i++) {
        pieces[i] = piece_for(cell, i % 2 ? 1 : -1, i / 2 ? -1 : 1, MIDDLES[luck >> 62]);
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

static void draw_cell(const View *view, DrawList *list, const Cell *cell) {
    const Tile *tile = cell->tile;
    Vec2 corner = view_to_screen(view, vec2(cell->x, cell->y + 1.0));
    Rect rect = rect_of(corner.x, corner.y, view->units, view->units);
    uint64_t luck = hash_mix(0, cell_pack(cell->x, cell->y));
    if (!tile->image) {
        draw_rect(list, rect, tile->color);
    } else if (tile->edges) {
        draw_edged(list, cell, rect, luck);
    } else {
        int variants = list->pictures->items[tile->image->id].width / TILE_PIXELS;
        Region region = frame_region(list, tile->image, (int)(luck % (uint64_t)variants), variants);
        draw_quad(list, image_quad(tile->image, region, rect, tile->color));
    }
}

void tiles_draw(const View *view, const TileMap *map, MapLayer layer, DrawList *list) {
    Box visible = view->visible;
    Cell cell = {.map = map, .layer = layer};
    for (cell.y = cell_floor(visible.low.y); cell.y < cell_ceil(visible.high.y); cell.y++)
        for (cell.x = cell_floor(visible.low.x); cell.x < cell_ceil(visible.high.x); cell.x++) {
            cell.id = tilemap_get(map, layer, cell.x, cell.y);
            if (cell.id) {
                cell.tile = tilemap_tile(map, cell.id);
                draw_cell(view, list, &cell);
            }
        }
}
