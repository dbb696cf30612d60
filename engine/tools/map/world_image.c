#include "tools/map/world_image.h"

#include "render/view.h"
#include "sim/entities.h"
#include "tools/map/reference_raster.h"

#include <math.h>

/* The image is drawn in strips, short enough that a quad's floats are accurate to well within a
 * pixel. */
enum { STRIP_ROWS = 1024 };

static Vec2 fit_tile(Vec2 cell, const Tile *tile) {
    return vec2(max_double(cell.x, tile->edges ? TILE_PIXELS : (double)tile->cell_w),
                max_double(cell.y, tile->edges ? TILE_PIXELS : (double)tile->cell_h));
}

static Vec2 fit_layer(Vec2 cell, const TileMap *map, MapLayer layer) {
    for (int32_t y = map->bounds.low[AXIS_Y];
         y < map->bounds.high[AXIS_Y] && tilemap_has_edges(map); y++)
        for (int32_t x = map->bounds.low[AXIS_X]; x < map->bounds.high[AXIS_X]; x++) {
            TileId id = tilemap_get(map, layer, x, y);
            cell = id ? fit_tile(cell, tilemap_tile(map, id)) : cell;
        }
    return cell;
}

/* The size of a cell in pixels. In a world with only sprites, the legend's tiles give the
 * resolution. */
static Vec2 cell_size(const World *world, Value legend) {
    Vec2 cell = fit_layer(fit_layer(vec2(0, 0), &world->map, LAYER_FRONT), &world->map, LAYER_BACK);
    array_each (decor, &world->decor)
        cell = fit_layer(cell, &decor->map, LAYER_FRONT);
    if (cell.x > 0)
        return cell;
    value_each (entry, legend)
        if (value_get(entry->value, "tile").type == VALUE_REFERENCE)
            cell = fit_tile(cell, value_get(entry->value, "tile").reference->data);
    return cell.x > 0 ? cell : vec2(TILE_PIXELS, TILE_PIXELS);
}

static Box joined(Box a, Box b) {
    return (Box){vec2(min_double(a.low.x, b.low.x), min_double(a.low.y, b.low.y)),
                 vec2(max_double(a.high.x, b.high.x), max_double(a.high.y, b.high.y))};
}

/* The area to draw, in tiles: the map and its offset layers, or the entities if there is no map. */
static Box extent(const World *world) {
    Box whole = {vec2(INFINITY, INFINITY), vec2(-INFINITY, -INFINITY)}, box;
    if (!tilemap_has_edges(&world->map)) {
        array_each (table, &world->ecs.tables)
            for (uint32_t row = 0; row < (*table)->count; row++)
                if (world_box(world, ecs_entity_at(&world->ecs, *table, row), &box))
                    whole = joined(whole, box);
        return whole;
    }
    whole = box = tilemap_box(&world->map);
    array_each (decor, &world->decor)
        whole = joined(whole, box_at(vec2(box.low.x + decor->offset.x, box.low.y + decor->offset.y),
                                     vec2(world->map.width, world->map.height)));
    return whole;
}

/* An offset of whole pixels, written in tiles, is seldom exact. */
static double pixels_up(double pixels) {
    return ceil(pixels - 0x1p-10);
}

bool world_image_draw(Image *image, const World *world, Value legend, const Images *images,
                      Error *error) {
    *image = (Image){0};
    Vec2 cell = cell_size(world, legend);
    Box box = extent(world);
    double left = -pixels_up(-box.low.x * cell.x), top = pixels_up(box.high.y * cell.y);
    double width = pixels_up(box.high.x * cell.x) - left;
    double height = top + pixels_up(-box.low.y * cell.y), stretch = cell.y / cell.x;
    if (!(width >= 1 && height >= 1))
        return error_set(error, "this world has no map and no entities, so nothing to draw");
    if (max_double(width, height) > WORLD_IMAGE_SIDE_LIMIT ||
        width * height > WORLD_IMAGE_PIXEL_LIMIT)
        return error_set(error,
                         "its picture would be %.0f by %.0f; the limit is %d a side and %d pixels",
                         width, height, WORLD_IMAGE_SIDE_LIMIT, WORLD_IMAGE_PIXEL_LIMIT);
    *image = (Image){(int)width, (int)height, .pixels = memory_zeroed((size_t)(width * height), 4)};

    View view = {.units = cell.x};
    DrawList list = {.images = images};
    int rows = STRIP_ROWS;
    for (int row = 0; row < image->height && rows > 0;) {
        Image strip = {image->width, (int)min_double(rows, image->height - row),
                       .pixels = image->pixels + 4 * (size_t)row * (size_t)image->width};
        view.visible = (Box){vec2(left / cell.x, (top - row - strip.height) / cell.y),
                             vec2((left + width) / cell.x, (top - row) / cell.y)};
        list.screen = (Screen){strip.width, (int)ceil(strip.height / stretch), 1, 1};
        list.quads.count = 0;
        view_draw_contents(&view, world, &list, 1);
        if (list.quads.count < QUAD_LIMIT) {
            raster_draw(&strip, &list, stretch);
            row += strip.height;
        } else {
            rows /= 2; /* a full draw list has dropped some quads */
        }
    }
    array_free(&list.quads);
    view_free(&view);
    return rows > 0 ||
           error_set(error, "over %d tiles and sprites cross one row of its picture", QUAD_LIMIT);
}
