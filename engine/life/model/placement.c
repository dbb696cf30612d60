/* Finds where organisms can be placed, from the ground profiles alone. */
#include "life/model/ecosystem.h"

#include <math.h>

/* Nothing lives this near a region border, so that nothing ever crosses one. */
#define BORDER_MARGIN 20.0

/* How far above the ground or the water a flying animal stays. */
#define FLIGHT_HEIGHT 3.0

/* How many rows an underground animal with no entity can climb or descend in one move. */
#define CAVE_REACH 8.0

const GroundProfile *ground_profile_at(const Ecosystem *ecosystem, double x, uint32_t *column) {
    double margin = ecosystem->config.terrain ? BORDER_MARGIN : 0;
    if (!ecosystem_holds(ecosystem, x - margin) || !ecosystem_holds(ecosystem, x + margin))
        return NULL;
    *column = ecosystem_column(ecosystem, x) % CHUNK_WIDTH;
    return &ecosystem->profiles.items[ecosystem_column(ecosystem, x) / CHUNK_WIDTH];
}

/* Only a swimmer has a choice of rows, and takes the nearest to `wished`. The top row of a liquid
 * is seldom full, so it stays under that. */
static bool open_air_row(const Ecosystem *ecosystem, const GroundProfile *profile, uint32_t column,
                         Moves moves, double wished, double *row) {
    int32_t depth = profile->depth[column];
    *row = profile->surface[column] +
           (moves == MOVES_FLY ? depth + FLIGHT_HEIGHT
            : moves == MOVES_SWIM
                ? floor(clamp(wished - profile->surface[column], 0, max_double(depth - 2, 0)))
                : 0);
    return *row < ecosystem->height && (moves == MOVES_FLY    ? true
                                        : moves == MOVES_SWIM ? depth > 1
                                                              : !depth && profile->ground[column]);
}

static bool is_soil(const Species *species, TileId ground) {
    bool suits = species->ground.count == 0;
    value_each (tile, species->ground)
        suits |= tile_id(tile->value.reference) == ground;
    return suits;
}

bool place_is_soil(const Ecosystem *ecosystem, const Species *species, Vec2 at) {
    uint32_t column;
    const GroundProfile *profile = ground_profile_at(ecosystem, at.x, &column);
    return profile && !profile->depth[column] &&
           fabs(at.y - ecosystem->bottom - profile->surface[column]) < 1.5 &&
           is_soil(species, profile->ground[column]);
}

static void list_shores(Ecosystem *ecosystem) {
    ecosystem->shores.count = 0;
    const GroundProfile *all = ecosystem->profiles.items;
    for (int32_t x = 1; x + 1 < ecosystem->width; x++) {
        const GroundProfile *profile = &all[x / CHUNK_WIDTH];
        if (!profile->depth[x % CHUNK_WIDTH] &&
            (all[(x - 1) / CHUNK_WIDTH].depth[(x - 1) % CHUNK_WIDTH] ||
             all[(x + 1) / CHUNK_WIDTH].depth[(x + 1) % CHUNK_WIDTH]))
            array_push(&ecosystem->shores,
                       vec2(ecosystem->left + x + 0.5,
                            ecosystem->bottom + profile->surface[x % CHUNK_WIDTH]));
    }
    ecosystem->has_shores = true;
}

bool place_by_water(Ecosystem *ecosystem, double x, Vec2 *place) {
    if (!ecosystem->has_shores)
        list_shores(ecosystem);
    const Vec2 *shores = ecosystem->shores.items;
    size_t low = 0, count = ecosystem->shores.count;
    for (size_t high = count; low < high;)
        if (shores[(low + high) / 2].x < x)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    if (count)
        *place = shores[low - (low == count || (low && x - shores[low - 1].x < shores[low].x - x))];
    return count > 0;
}

bool place_on_surface(Ecosystem *ecosystem, const Species *species, double x, Vec2 *place) {
    uint32_t column;
    double row;
    const GroundProfile *profile = ground_profile_at(ecosystem, x, &column);
    if (!profile || !open_air_row(ecosystem, profile, column, species->moves, 0, &row))
        return false;
    *place = vec2(floor(x) + 0.5, ecosystem->bottom + row);
    return is_soil(species, profile->ground[column]);
}

static bool is_in_layer(const Ecosystem *ecosystem, const Species *species, int32_t row) {
    return ecosystem->bottom + row >= species->lowest &&
           ecosystem->bottom + row <= species->highest;
}

static bool place_on_any_floor(Ecosystem *ecosystem, const Species *species, double x,
                               Vec2 *place) {
    uint32_t column;
    const GroundProfile *profile = ground_profile_at(ecosystem, x, &column);
    if (!profile)
        return false;
    const int32_t *floors = profile->floors.items;
    uint32_t first = profile->first[column], end = profile->first[column + 1];
    while (first < end && !is_in_layer(ecosystem, species, floors[first]))
        first++;
    while (first < end && !is_in_layer(ecosystem, species, floors[end - 1]))
        end--;
    if (first < end)
        *place = vec2(floor(x) + 0.5,
                      ecosystem->bottom +
                          floors[first + random_up_to(&ecosystem->random, end - first - 1)]);
    return first < end;
}

bool place_founder(Ecosystem *ecosystem, const Species *species, double x, Vec2 *place) {
    if (species->is_underground)
        return place_on_any_floor(ecosystem, species, x, place);
    if (!place_on_surface(ecosystem, species, x, place))
        return false;
    uint32_t column;
    const GroundProfile *profile = ground_profile_at(ecosystem, x, &column);
    if (profile && species->moves == MOVES_SWIM)
        place->y += (double)random_up_to(&ecosystem->random, (uint64_t)profile->depth[column] - 2);
    return true;
}

static bool may_use_floor(const Ecosystem *ecosystem, const Species *species, int32_t row,
                          double wished) {
    return !species->is_underground ||
           (is_in_layer(ecosystem, species, row) && fabs(row - wished) <= CAVE_REACH);
}

bool place_near(Ecosystem *ecosystem, const Species *species, Vec2 wish, Vec2 *place) {
    uint32_t column;
    double best, wished = wish.y - ecosystem->bottom;
    const GroundProfile *profile = ground_profile_at(ecosystem, wish.x, &column);
    if (!profile)
        return false;
    bool found = open_air_row(ecosystem, profile, column, species->moves, wished, &best) &&
                 !species->is_underground;
    for (uint32_t i = profile->first[column];
         species->moves != MOVES_SWIM && i < profile->first[column + 1]; i++)
        if ((!found || fabs(profile->floors.items[i] - wished) < fabs(best - wished)) &&
            may_use_floor(ecosystem, species, profile->floors.items[i], wished)) {
            best = profile->floors.items[i];
            found = true;
        }
    *place = vec2(floor(wish.x) + 0.5, ecosystem->bottom + best);
    return found;
}

bool place_ahead(Ecosystem *ecosystem, const Organism *animal, double x, Vec2 *place) {
    uint32_t column;
    Vec2 from = nest_way_out(ecosystem, animal);
    const GroundProfile *profile = ground_profile_at(ecosystem, from.x, &column);
    if (!waters_let_pass(ecosystem, animal->species, from.x, x))
        return false;
    if (!profile || from.y - ecosystem->bottom < profile->surface[column] - 1 ||
        organism_is_penned(animal) || animal->species->is_underground)
        return place_near(ecosystem, animal->species, vec2(x, from.y), place);
    double row;
    profile = ground_profile_at(ecosystem, x, &column);
    if (!profile || !open_air_row(ecosystem, profile, column, animal->species->moves,
                                  from.y - ecosystem->bottom, &row))
        return false;
    *place = vec2(floor(x) + 0.5, ecosystem->bottom + row);
    return true;
}

static bool stands(const GroundProfile *profile, uint32_t column, double row) {
    for (uint32_t i = profile->first[column]; i < profile->first[column + 1]; i++)
        if (profile->floors.items[i] == row)
            return true;
    return profile->surface[column] == row && !profile->depth[column];
}

void place_after_terrain_change(Ecosystem *ecosystem, Organism *organism, double rise) {
    const Species *species = organism->species;
    uint32_t column;
    const GroundProfile *profile = ground_profile_at(ecosystem, organism->at.x, &column);
    bool rooted = species->moves == MOVES_ROOTED;
    if (!profile || (rooted && stands(profile, column, organism->at.y - ecosystem->bottom)))
        return;
    Vec2 place, wish = vec2(organism->at.x, organism->at.y + (species->is_underground ? 0 : rise));
    bool found = rooted ? place_on_surface(ecosystem, species, wish.x, &place)
                        : place_near(ecosystem, species, wish, &place);
    organism->body = 0;
    if (!found && (rooted || species->moves == MOVES_SWIM || species->is_underground)) {
        organism->laws[LAW_MEAT] = 0;
        ecosystem_kill(ecosystem, organism, DEATH_HARM);
        return;
    }

    /* A walking animal that is now over a lake is left to swim ashore. */
    double y =
        found ? place.y : ecosystem->bottom + profile->surface[column] + profile->depth[column];
    organism->home.y += y - organism->at.y;
    organism->at.y = y;
}

static bool column_differs(const GroundProfile *a, const GroundProfile *b, uint32_t column) {
    uint32_t floors = a->first[column + 1] - a->first[column];
    return a->surface[column] != b->surface[column] || a->depth[column] != b->depth[column] ||
           floors != b->first[column + 1] - b->first[column] ||
           (floors && memcmp(a->floors.items + a->first[column], b->floors.items + b->first[column],
                             floors * sizeof(int32_t)) != 0);
}

void ecosystem_rebuild_profile(Ecosystem *ecosystem, size_t chunk, const TileMap *map) {
    uint32_t left = tilemap_column(map, ecosystem->left) + (uint32_t)chunk * CHUNK_WIDTH;
    if (left >= map->width)
        return;
    GroundProfile *profile = &ecosystem->profiles.items[chunk], old = *profile;
    *profile = (GroundProfile){0};
    ground_profile_build(profile, tilemap_chunk(map, left), map->height, map->solidity);
    array_each (population, &ecosystem->populations)
        array_each (member, &population->members) {
            uint32_t at = ecosystem_column(ecosystem, (*member)->at.x), column = at % CHUNK_WIDTH;
            if (at / CHUNK_WIDTH == chunk && column_differs(&old, profile, column))
                place_after_terrain_change(ecosystem, *member,
                                           profile->surface[column] - old.surface[column]);
        }
    array_each (nest, &ecosystem->nests) {
        uint32_t at = ecosystem_column(ecosystem, nest->at.x), column = at % CHUNK_WIDTH;
        if (at / CHUNK_WIDTH == chunk && !nest->dug_in_map && !nest->built_in_map)
            nest->at.y = ecosystem->bottom + profile->surface[column];
    }
    ecosystem_note_new_ground(ecosystem);
    array_free(&old.floors);
    ecosystem_remove_dead(ecosystem);
}
