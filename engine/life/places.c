/* Where organisms can be, going by the profiles alone. */
#include "life/ecosystem.h"

#include <math.h>

/* Nothing lives this near a border, so that nothing ever crosses one. */
#define NO_MANS_LAND 20.0

/* How far over the ground or the water one that flies keeps. */
#define CRUISING 3.0

static const Profile *profile_at(const Ecosystem *ecosystem, double x, uint32_t *column) {
    double margin = ecosystem->biosphere.terrain ? NO_MANS_LAND : 0;
    if (!ecosystem_holds(ecosystem, x - margin) || !ecosystem_holds(ecosystem, x + margin))
        return NULL;
    *column = ecosystem_column(ecosystem, x) % CHUNK_WIDTH;
    return &ecosystem->profiles.items[ecosystem_column(ecosystem, x) / CHUNK_WIDTH];
}

static bool open_air_row(const Ecosystem *ecosystem, const Profile *profile, uint32_t column,
                         Moves moves, double *row) {
    int32_t depth = profile->depth[column];
    *row = profile->surface[column] + (moves == MOVES_FLY    ? depth + CRUISING
                                       : moves == MOVES_SWIM ? floor((depth - 1) / 2.0)
                                                             : 0);
    return *row < ecosystem->height && (moves == MOVES_FLY    ? true
                                        : moves == MOVES_SWIM ? depth > 1
                                                              : !depth && profile->ground[column]);
}

bool place_on_surface(Ecosystem *ecosystem, const Species *species, double x, Vec2 *place) {
    uint32_t column;
    double row;
    const Profile *profile = profile_at(ecosystem, x, &column);
    if (!profile || !open_air_row(ecosystem, profile, column, species->moves, &row))
        return false;
    bool suits = species->ground.count == 0;
    value_each (tile, species->ground)
        suits |= tile_id(tile->value.reference) == profile->ground[column];
    *place = vec2(floor(x) + 0.5, ecosystem->bottom + row);
    return suits;
}

bool place_near(Ecosystem *ecosystem, const Species *species, Vec2 wish, Vec2 *place) {
    uint32_t column;
    double best, wished = wish.y - ecosystem->bottom;
    const Profile *profile = profile_at(ecosystem, wish.x, &column);
    if (!profile)
        return false;
    bool found = open_air_row(ecosystem, profile, column, species->moves, &best);
    for (uint32_t i = profile->first[column];
         species->moves != MOVES_SWIM && i < profile->first[column + 1]; i++)
        if (!found || fabs(profile->floors.items[i] - wished) < fabs(best - wished)) {
            best = profile->floors.items[i];
            found = true;
        }
    *place = vec2(floor(wish.x) + 0.5, ecosystem->bottom + best);
    return found;
}
