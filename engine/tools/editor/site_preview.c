#include "tools/editor/site_preview.h"

#include "sim/entities.h"
#include "sim/world_file.h"
#include "terrain/module.h"

#include <math.h>

enum { SEARCH_STEP = 2000 };

/* A player is put this near the piece or in it, and would rather walk WET_COST tiles than swim. */
enum { MARGIN = 3, HEADROOM = 2, WET_COST = 1000 };

void site_preview_close(SitePreview *preview) {
    world_free(preview->world);
    view_free(&preview->view);
    preview->world = NULL;
    preview->view = (View){0};
}

void site_preview_free(SitePreview *preview) {
    site_preview_close(preview);
    array_each (edited, &preview->edited)
        shared_value_release(edited->contents);
    array_free(&preview->edited);
    *preview = (SitePreview){0};
}

static EditedFile *record_of(SitePreview *preview, const Definition *file) {
    array_each (edited, &preview->edited)
        if (edited->file == file)
            return edited;
    array_push(&preview->edited, (EditedFile){.file = file});
    return &preview->edited.items[preview->edited.count - 1];
}

bool site_preview_replace(SitePreview *preview, const Registry *registry, const Definition *file,
                          Value edited, Error *error) {
    Piece trial = {0};
    bool fits = piece_read(&trial, edited, error);
    piece_free(&trial);
    if (!fits)
        return false;

    /* Closing the world stops the threads that read the pieces. */
    site_preview_close(preview);
    EditedFile *record = record_of(preview, file);
    SharedValue *old = record->contents;
    record->contents = shared_value_new(edited);
    ((Definition *)file)->resolved = shared_value_get(record->contents);
    array_each (definition, &registry_kind(registry, "structure")->enabled)
        array_each (piece, &((Structure *)(*definition)->reference.data)->all_pieces)
            if (piece->world == &file->reference) {
                piece_free(piece);
                *piece = (Piece){.world = &file->reference};
                piece_read(piece, file->resolved, error);
            }
    shared_value_release(old);
    return true;
}

static bool is_endless(const Definition *file) {
    return value_get(file->resolved, "terrain").type == VALUE_REFERENCE;
}

/* The game's first world if that is endless, or else any that is. */
static const Reference *find_land(const Registry *registry) {
    const Game *game = game_of(registry);
    if (game && game->world && is_endless(definition_of(game->world)))
        return game->world;
    array_each (file, &registry_kind(registry, "world")->enabled)
        if (is_endless(*file))
            return &(*file)->reference;
    return NULL;
}

typedef struct {
    const Structure *structure;
    PlacedPiece placed;
    bool is_start;
} Place;

typedef ARRAY(Place) Places;

static int compare_places(const void *a, const void *b) {
    const PlacedPiece *first = &((const Place *)a)->placed, *second = &((const Place *)b)->placed;
    int order = COMPARE(abs(first->x), abs(second->x));
    return order                   ? order
           : first->x != second->x ? COMPARE(first->x, second->x)
                                   : COMPARE(first->y, second->y);
}

/* Adds at most one place from each site whose x is in the stretch that starts at `left`. */
static void list_places(World *world, const Definition *file, int32_t left, Places *places) {
    Land *land = land_of(world);
    Sites sites = sites_find(&land->generator, &land->evaluator, left, left + SEARCH_STEP);
    array_each (site, &sites)
        array_each (placed, &site->pieces)
            if (placed->piece->world == &file->reference && !placed->mirrored && site->x >= left &&
                site->x < left + SEARCH_STEP) {
                array_push(places, (Place){site->structure, *placed, placed == site->pieces.items});
                break;
            }
    sites_free(&sites);
}

static bool is_solid(const TileMap *map, int32_t x, int32_t y) {
    return map->solidity[tilemap_get(map, LAYER_FRONT, x, y)] != SOLIDITY_NONE;
}

static bool is_floor(const TileMap *map, int32_t x, int32_t y) {
    for (int32_t row = y; row < y + HEADROOM; row++)
        if (is_solid(map, x, row))
            return false;
    return is_solid(map, x, y - 1);
}

/* The floor that is nearest to the left end of a start's row 0, or to another piece's doorway. */
static Vec2 find_entrance(const TileMap *map, const Place *place) {
    CellRange box = placed_box(&place->placed);
    Vec2 wanted = vec2(box.low[AXIS_X] - 1, place->placed.y);
    if (!place->is_start) {
        Doorway doorway = placed_doorway(&place->placed, 0);
        wanted = vec2(doorway.x, doorway.y);
    }
    Vec2 best = vec2(place->placed.x + 0.5, place->placed.y);
    double least = INFINITY;
    for (int32_t y = box.low[AXIS_Y]; y < box.high[AXIS_Y] + MARGIN; y++)
        for (int32_t x = box.low[AXIS_X] - MARGIN; x < box.high[AXIS_X] + MARGIN; x++) {
            double cost = fabs(x - wanted.x) + fabs(y - wanted.y) +
                          (tilemap_liquid_at(map, x, y).kind ? WET_COST : 0);
            if (cost < least && is_floor(map, x, y)) {
                least = cost;
                best = vec2(x + 0.5, y);
            }
        }
    return best;
}

static void visit(SitePreview *preview, const Place *place) {
    World *world = preview->world;
    preview->structure = place->structure;
    preview->x = place->placed.x;
    preview->y = place->placed.y;
    uint32_t last = tilemap_chunk_index_at(&world->map, preview->x + 2 * STRUCTURE_REACH);
    for (uint32_t index = tilemap_chunk_index_at(&world->map, preview->x - 2 * STRUCTURE_REACH);
         index <= last; index++)
        land_populate(world, index);
    preview->entrance = find_entrance(&world->map, place);
}

bool site_preview_find(SitePreview *preview, const Registry *registry, const Definition *file,
                       int64_t seed, size_t number, Error *error) {
    site_preview_close(preview);
    preview->land = find_land(registry);
    preview->seed = seed;
    if (!preview->land)
        return error_set(error, "The game has no endless world for it to stand in.");
    preview->world = world_new(registry, NO_SCRIPTS);
    world_start(preview->world, preview->land, value_nil(), &seed);
    Places places = {0};
    for (int32_t near = 0; near < SITE_SEARCH_REACH && places.count <= number;
         near += SEARCH_STEP) {
        list_places(preview->world, file, near, &places);
        list_places(preview->world, file, -near - SEARCH_STEP, &places);
    }
    array_sort(&places, compare_places);
    bool found = number < places.count;
    if (found)
        visit(preview, &places.items[number]);
    else
        site_preview_close(preview);
    array_free(&places);
    return found || error_set(error, "It has no %ssite within %d tiles of the start.",
                              number ? "other " : "", SITE_SEARCH_REACH);
}

void site_preview_draw(SitePreview *preview, Box visible, double units, DrawList *list) {
    if (!preview->world)
        return;
    preview->view.visible = (Box){vec2(visible.low.x + preview->x, visible.low.y + preview->y),
                                  vec2(visible.high.x + preview->x, visible.high.y + preview->y)};
    preview->view.units = units;
    view_draw_contents(&preview->view, preview->world, list, 1);
}

void site_preview_bring_player(const SitePreview *preview, World *played) {
    ComponentId player = game_player_component(played->registry)->id,
                camera = component_named(played->registry, "camera")->id;
    array_each (table, &played->ecs.tables) {
        Position *position = table_column(*table, played->ids.position);
        const Size *size = table_column(*table, played->ids.size);
        bool moves = position && (table_has(*table, player) || table_has(*table, camera));
        for (uint32_t row = 0; moves && row < (*table)->count; row++) {
            position[row].x = preview->entrance.x - size_or_default(size ? &size[row] : NULL).x / 2;
            position[row].y = preview->entrance.y;
        }
    }
}
