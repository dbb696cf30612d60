/* Light is carried outward from a lamp one texel at a time: each texel takes a mix of the two
 * neighbours that lie toward the lamp. That costs the same for every texel, and gives shadows whose
 * edges soften with distance. */
#include "render/lamp_map.h"

#include "sim/entities.h"

/* The share of light that is left after going one tile into a wall. */
#define WALL_TRANSMISSION 0.3

enum { REACH_LIMIT = LAMP_RADIUS_LIMIT * LAMP_TEXELS_PER_TILE + 2 };

typedef struct {
    Vec2 at;         /* in texels, from the map's top left */
    int column, row; /* the texel that it is in */
    double radius;   /* in texels */
    float color[3];
} PlacedLamp;

/* How much of a lamp can be seen from a texel. Light goes into a wall, but never comes out. */
typedef struct {
    float open, in_wall; /* one of them is 0 */
    bool wall;
} Sight;

static int tile_of(int texel, int per_tile) {
    return (texel - (texel < 0 ? per_tile - 1 : 0)) / per_tile;
}

/* `beside`, `behind` and `diagonal` are the neighbours that are nearer the lamp along x, along y,
 * and along both. The texel is (dx, dy) from the lamp's. */
static Sight sight_from(Sight beside, Sight behind, Sight diagonal, int dx, int dy, bool wall,
                        float wall_fade) {
    if (wall) {
        float open = fmaxf(fmaxf(beside.open, behind.open), diagonal.open);
        float in_wall = fmaxf(beside.in_wall, behind.in_wall) * wall_fade;
        return (Sight){0, fmaxf(open, in_wall), true};
    }
    if (beside.wall && behind.wall)
        return (Sight){0};
    float slant = dx > dy ? (float)dy / (float)dx : (float)dx / (float)dy;
    float straight = dx > dy ? beside.open : behind.open;
    return (Sight){.open = straight + (diagonal.open - straight) * slant};
}

static void light_texel(LampMap *lamps, const PlacedLamp *lamp, int column, int row, Sight sight) {
    if (column < 0 || column >= lamps->width || row < 0 || row >= lamps->height)
        return;
    double dx = column + 0.5 - lamp->at.x, dy = row + 0.5 - lamp->at.y;
    float falloff = (float)max_double(1 - (dx * dx + dy * dy) / (lamp->radius * lamp->radius), 0);
    Shade *shade = &lamps->texels.items[row * lamps->width + column];
    for (int i = 0; i < 3; i++)
        shade->channels[i] *= 1 - lamp->color[i] * falloff * falloff * (sight.open + sight.in_wall);
}

/* `right` and `down` are each 1 or -1. A lamp's own tile casts no shadow, so that a torch can be
 * put on a wall. */
static void light_quadrant(LampMap *lamps, const TileMap *map, const PlacedLamp *lamp, int right,
                           int down) {
    int reach = (int)lamp->radius + 1, per_tile = lamps->per_tile;
    int last_dx = (int)min_double(reach, right > 0 ? lamps->width - lamp->column : lamp->column);
    int last_dy = (int)min_double(reach, down > 0 ? lamps->height - lamp->row : lamp->row);
    int own_x = tile_of(lamp->column, per_tile), own_y = tile_of(lamp->row, per_tile);
    float wall_fade = (float)pow(WALL_TRANSMISSION, 1.0 / per_tile);
    Sight sights[REACH_LIMIT] = {0}; /* this row's so far, and then the row before's */
    for (int dy = 0; dy <= last_dy; dy++) {
        int row = lamp->row + dy * down, y = tile_of(row, per_tile), x = INT32_MIN;
        Sight beside = {0}, diagonal = {0};
        bool wall = false;
        for (int dx = 0; dx <= last_dx; dx++) {
            int column = lamp->column + dx * right;
            if (tile_of(column, per_tile) != x) {
                x = tile_of(column, per_tile);
                wall = (x != own_x || y != own_y) &&
                       tile_blocks_light(map, lamps->left + x, lamps->top - 1 - y);
            }
            Sight behind = sights[dx];
            beside = sights[dx] =
                dx || dy ? sight_from(beside, behind, diagonal, dx, dy, wall, wall_fade)
                         : (Sight){.open = 1};
            diagonal = behind;
            if ((dx || right > 0) && (dy || down > 0)) /* each axis is in two quadrants */
                light_texel(lamps, lamp, column, row, beside);
        }
    }
}

static void add_lamp(LampMap *lamps, const TileMap *map, const Lamp *lamp, Vec2 centre,
                     double flicker) {
    Vec2 at =
        vec2((centre.x - lamps->left) * lamps->per_tile, (lamps->top - centre.y) * lamps->per_tile);
    double radius = min_double(lamp->radius, LAMP_RADIUS_LIMIT) * lamps->per_tile;
    Box whole = {.high = vec2(lamps->width, lamps->height)};
    if (!(radius > 0) || !box_overlaps(box_grown((Box){at, at}, radius), whole, 0))
        return;
    PlacedLamp placed = {at, cell_floor(at.x), cell_floor(at.y), .radius = radius};
    for (int i = 0; i < 3; i++)
        placed.color[i] =
            (float)((lamp->color >> (24 - 8 * i) & 0xff) / 255.0 * (1 - lamp->flicker * flicker));
    for (int quadrant = 0; quadrant < 4; quadrant++)
        light_quadrant(lamps, map, &placed, quadrant % 2 ? 1 : -1, quadrant / 2 ? 1 : -1);
}

void lamp_map_fill(LampMap *lamps, const World *world, const Interpolation *motion, double blend,
                   double seconds) {
    array_resize(&lamps->texels, (size_t)lamps->width * (size_t)lamps->height);
    array_each (texel, &lamps->texels)
        *texel = (Shade){{1, 1, 1}};
    ComponentId id = component_named(world->registry, "lamp")->id;
    array_each (table, &world->ecs.tables) {
        const Lamp *lamp = table_column(*table, id);
        const Position *position = table_column(*table, world->ids.position);
        for (uint32_t row = 0; lamp && position && row < (*table)->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            Vec2 at = interpolation_place(motion, entity, position[row], blend);
            Vec2 size = size_or_default(ecs_get(&world->ecs, entity, world->ids.size));
            add_lamp(lamps, &world->map, &lamp[row], vec2(at.x + size.x / 2, at.y + size.y / 2),
                     lamp_flicker(entity, seconds));
        }
    }
}

Color lamp_map_add(const LampMap *lamps, int column, int row, Color light) {
    const Shade *shade = &lamps->texels.items[row * lamps->width + column];
    Color sum = 0xff;
    for (int i = 0, shift = 24; i < 3; i++, shift -= 8)
        sum |= (Color)(255.5F - (float)(~light >> shift & 0xff) * shade->channels[i]) << shift;
    return sum;
}
