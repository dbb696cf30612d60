/* Makes a chunk a row at a time. All that depends on x alone is worked out once. */
#include "terrain/terrain.h"

#include "formula/noise.h"
#include "terrain/borders.h"

/* Whole vectors, so that no loop has a slow tail. The lanes past the chunk are not read. */
enum { ROW = (CHUNK_WIDTH + 7) / 8 * 8 };

void terrain_columns(const Terrain *terrain, Machine *machine, uint32_t index, Columns *columns) {
    double left = (double)index * CHUNK_WIDTH - ENDLESS_REACH;

    /* Borders lie between chunks, so the distances at its two ends give all the others. */
    double first = border_distance(machine->seed, left),
           last = border_distance(machine->seed, left + CHUNK_WIDTH);
    for (int i = 0; i < ROW; i++) {
        machine->lanes[terrain->nodes.x][i] = left + i;
        machine->lanes[terrain->nodes.border_distance][i] =
            lesser(first + i, last + CHUNK_WIDTH - i);
    }
    machine_run(machine, &terrain->heights, ROW);
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        columns->surface[i] = cell_floor(
            clamp(machine->lanes[terrain->nodes.surface][i], 2, (double)terrain->height - 1));
        machine->lanes[terrain->nodes.y][i] = columns->surface[i];
    }
    machine_run(machine, &terrain->tops, ROW);
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        columns->biome[i] = NULL;
        array_each (rule, &terrain->biomes)
            if (!columns->biome[i] && machine->lanes[rule->when][i] != 0)
                columns->biome[i] = rule;
    }
}

Vec2 terrain_climate(const Terrain *terrain, Machine *machine, Vec2 at) {
    machine->lanes[terrain->nodes.x][0] = at.x;
    machine->lanes[terrain->nodes.y][0] = at.y;
    machine->lanes[terrain->nodes.border_distance][0] = border_distance(machine->seed, at.x);
    machine_run(machine, &terrain->climate, 1);
    return vec2(machine->lanes[terrain->nodes.temperature][0],
                machine->lanes[terrain->nodes.humidity][0]);
}

/* Underground, the border between two biomes wanders this many columns to either side. */
enum { WANDER = 10, WIDE = CHUNK_WIDTH + 2 * WANDER };

/* Each column from the top down. Soil and rock have WANDER more columns on each side. */
typedef struct {
    int32_t top[CHUNK_WIDTH],
        rock_top[CHUNK_WIDTH]; /* the ground's row; the first above the rock */
    TileId plant[CHUNK_WIDTH], ground[CHUNK_WIDTH], soil[WIDE], rock[WIDE];
    int32_t highest;
} Strata;

static TileId first_rule(const Rules *rules, const Machine *machine, int column) {
    array_each (rule, rules)
        if (machine->lanes[rule->when][column] != 0)
            return rule->tile;
    return 0;
}

/* Of a chunk that starts `offset` columns from the one being made. */
static void read_ground(const Terrain *terrain, const Columns *columns, int offset,
                        Strata *strata) {
    TileId rock = tile_id(terrain->rock);
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        const BiomeRule *biome = columns->biome[i];
        int at = WANDER + offset + i;
        if (at >= 0 && at < WIDE) {
            strata->soil[at] = biome ? biome->soil : rock;
            strata->rock[at] = biome ? biome->rock : rock;
        }
    }
}

/* Where a row starts in the soil and the rock. */
static int wander_at(int64_t seed, int32_t y) {
    double along[] = {y / 23.0, y / 5.0}, across[] = {0, 9}, noise[2];
    noise_fill(noise_key(seed, 0), across, along, noise, 2);
    return cell_floor(clamp(0.8 * noise[0] + 0.2 * noise[1], 0, 1) * 2 * WANDER);
}

static void read_strata(const Terrain *terrain, const Machine *machine, const Columns *columns,
                        Strata *strata) {
    TileId rock = tile_id(terrain->rock);
    strata->highest = 0;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        const BiomeRule *biome = columns->biome[i];
        strata->top[i] = columns->surface[i] - 1;
        strata->rock_top[i] =
            columns->surface[i] - cell_floor(clamp(machine->lanes[terrain->nodes.soil][i], 1, 1e6));
        strata->plant[i] = biome ? first_rule(&biome->plants, machine, i) : 0;
        strata->ground[i] = biome ? biome->ground : rock;
        strata->highest = strata->top[i] > strata->highest ? strata->top[i] : strata->highest;
    }
}

VECTORISED static void fill_row(const Terrain *terrain, const Machine *machine,
                                const Strata *restrict strata, int32_t y, TileId *restrict front,
                                TileId *restrict back) {
    TileId ore[CHUNK_WIDTH] = {0};
    for (size_t rule = terrain->ores.count; rule-- > 0;) {
        const double *when = machine->lanes[terrain->ores.items[rule].when];
        TileId tile = terrain->ores.items[rule].tile;
        for (int i = 0; i < CHUNK_WIDTH; i++)
            ore[i] = when[i] != 0 ? tile : ore[i];
    }
    const double *hollow = machine->lanes[terrain->nodes.hollow];
    int first = wander_at(machine->seed, y);
    const TileId *rocks = strata->rock + first, *soils = strata->soil + first;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        TileId rock = rocks[i], soil = soils[i], ground = strata->ground[i], found = ore[i];
        bool in_rock = y < strata->rock_top[i];
        TileId wall = y > strata->top[i] ? 0 : in_rock ? rock : soil;
        TileId block = hollow[i] != 0 ? 0 : (in_rock & (found != 0)) ? found : wall;
        back[i] = wall;
        front[i] = y == strata->top[i] ? ground : block;
    }
}

static void plant_caves(const Terrain *terrain, const Machine *machine, const Strata *strata,
                        int32_t y, TileId *front, bool *bare) {
    const double *hollow = machine->lanes[terrain->nodes.hollow];
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        bool open = hollow[i] != 0 && y < strata->top[i];
        if (open && !bare[i])
            front[i] = first_rule(&terrain->on_cave_floors, machine, i);
        bare[i] = open;
    }
}

void terrain_fill(const void *context, int64_t seed, Chunk *chunk) {
    const Terrain *terrain = context;
    uint32_t height = (uint32_t)terrain->height;
    Machine machine = machine_new(&terrain->program, seed);
    Columns columns;
    Strata strata;
    for (int side = -1; side <= 1; side += 2) {
        uint32_t beside = side > 0 ? chunk->index + 1 : chunk->index - (chunk->index > 0);
        terrain_columns(terrain, &machine, beside, &columns);
        read_ground(terrain, &columns, side * CHUNK_WIDTH, &strata);
    }
    terrain_columns(terrain, &machine, chunk->index, &columns);
    read_ground(terrain, &columns, 0, &strata);
    read_strata(terrain, &machine, &columns, &strata);
    ARRAY(Vec2) bands = {0};
    array_each (lake, &terrain->lake_rules)
        array_push(&bands, vec2(machine.lanes[lake->level][CHUNK_WIDTH / 2],
                                machine.lanes[lake->depth][CHUNK_WIDTH / 2]));

    /* Plants wait in a layer of their own until the lakes have been poured. */
    TileId *front = chunk->cells, *back = front + (size_t)height * CHUNK_WIDTH;
    TileId *plants = memory_zeroed((size_t)height * CHUNK_WIDTH, sizeof *plants);
    bool bare[CHUNK_WIDTH] = {0};
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        front[i] = back[i] = terrain->floor ? tile_id(terrain->floor) : strata.rock[WANDER + i];
        plants[(size_t)columns.surface[i] * CHUNK_WIDTH + (size_t)i] = strata.plant[i];
    }
    machine_run_steady(&machine, &terrain->cells, ROW);
    for (int32_t y = 1; y <= strata.highest; y++) {
        size_t row = (size_t)y * CHUNK_WIDTH;
        for (int i = 0; i < ROW; i++)
            machine.lanes[terrain->nodes.y][i] = y;
        machine_run_varying(&machine, &terrain->cells, ROW);
        fill_row(terrain, &machine, &strata, y, front + row, back + row);
        plant_caves(terrain, &machine, &strata, y, plants + row, bare);
    }
    for (size_t i = 0; i < bands.count; i++) {
        Vec2 band = bands.items[i];
        lake_pour(chunk, height, cell_floor(clamp(band.x - band.y, 1, height)),
                  cell_floor(clamp(band.x, 0, height)), terrain->lake_rules.items[i].liquid);
    }
    for (size_t i = 0; i < (size_t)(strata.highest + 2) * CHUNK_WIDTH; i++)
        if (plants[i] && !(chunk->liquid && chunk->liquid[i].amount))
            front[i] = plants[i];
    free(plants);
    array_free(&bands);
    machine_free(&machine);
}
