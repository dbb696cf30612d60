#include "terrain/model/terrain.h"

#include "content/fields.h"
#include "formula/formula_set.h"

/* The formulas that every terrain has. Other formulas can use them by name, like the terrain's
 * `fields`. */
static const char *const OWN_FORMULAS[] = {"surface", "soil", "hollow", "temperature", "humidity"};

typedef struct {
    FormulaSet formula_set;
    Terrain *terrain;
} Compiler;

static Node compile_key(Compiler *compiler, const char *path, Value record, const char *key,
                        FormulaType type) {
    return formula_set_compile(&compiler->formula_set, path, value_find(record, value_string(key)),
                               type);
}

static TileId tile_at(Value record, const char *key) {
    Value tile = value_get(record, key);
    return tile.type == VALUE_REFERENCE ? tile_id(tile.reference) : 0;
}

static void compile_rules(Compiler *compiler, const char *key, Value list, Rules *rules) {
    value_each (item, list) {
        const char *path =
            arena_format(&compiler->formula_set.arena, "%s[%d].when", key, (int)item->key.integer);
        Node when = compile_key(compiler, path, item->value, "when", FORMULA_CONDITION);
        array_push(rules, (Rule){when, tile_at(item->value, "tile")});
    }
}

/* The later definition wins a tie, so that a mod's takes precedence over the game's. */
static int compare_priorities(const void *a, const void *b) {
    const Definition *first = *(Definition *const *)a, *second = *(Definition *const *)b;
    int order = COMPARE(value_get(second->resolved, "priority").integer,
                        value_get(first->resolved, "priority").integer);
    return order ? order : COMPARE(second->reference.id, first->reference.id);
}

static Definitions by_priority(const Registry *registry, const char *kind) {
    Definitions sorted = {0};
    array_each (definition, &registry_kind(registry, kind)->enabled)
        if (!(*definition)->broken)
            array_push(&sorted, *definition);
    array_sort(&sorted, compare_priorities);
    return sorted;
}

static void compile_biomes_and_ores(Compiler *compiler, const Registry *registry) {
    Terrain *terrain = compiler->terrain;
    Definitions biomes = by_priority(registry, "biome"), ores = by_priority(registry, "ore");
    array_each (each, &biomes) {
        const Biome *biome = (*each)->reference.data;
        compiler->formula_set.validator->origin = (*each)->origin;
        BiomeRule rule = {
            biome,
            .when = compile_key(compiler, "when", (*each)->resolved, "when", FORMULA_CONDITION),
            .ground = tile_id(biome->ground),
            .soil = tile_id(biome->soil ? biome->soil : biome->ground),
            .rock = tile_id(biome->rock ? biome->rock : terrain->rock)};
        compile_rules(compiler, "plants", biome->plants, &rule.plants);
        array_push(&terrain->biomes, rule);
    }
    array_each (each, &ores) {
        compiler->formula_set.validator->origin = (*each)->origin;
        Node when = compile_key(compiler, "when", (*each)->resolved, "when", FORMULA_CONDITION);
        array_push(&terrain->ores, (Rule){when, tile_at((*each)->resolved, "tile")});
    }
    array_free(&biomes);
    array_free(&ores);
}

static void compile_lakes(Compiler *compiler) {
    value_each (item, compiler->terrain->lakes) {
        const char *path =
            arena_format(&compiler->formula_set.arena, "lakes[%d]", (int)item->key.integer);
        Lake lake = {.liquid = liquid_id(value_get(item->value, "liquid").reference)};
        lake.level = compile_key(compiler, path, item->value, "level", FORMULA_NUMBER);
        lake.depth = compile_key(compiler, path, item->value, "depth", FORMULA_NUMBER);
        array_push(&compiler->terrain->lake_rules, lake);
    }
}

static void plan_routines(Terrain *terrain) {
    ARRAY(Node) tops = {0}, cells = {0};
    array_push(&tops, terrain->nodes.soil);
    array_each (biome, &terrain->biomes) {
        array_push(&tops, biome->when);
        array_each (plant, &biome->plants)
            array_push(&tops, plant->when);
    }
    array_each (lake, &terrain->lake_rules) {
        array_push(&tops, lake->level);
        array_push(&tops, lake->depth);
    }
    array_each (ore, &terrain->ores)
        array_push(&cells, ore->when);
    terrain->ore_routine = routine_for(&terrain->program, cells.items, cells.count);
    array_push(&cells, terrain->nodes.hollow);
    array_each (plant, &terrain->on_cave_floors)
        array_push(&cells, plant->when);
    terrain->heights = routine_for(&terrain->program, &terrain->nodes.surface, 1);
    terrain->tops = routine_for(&terrain->program, tops.items, tops.count);
    terrain->cells = routine_for(&terrain->program, cells.items, cells.count);
    terrain->climate = routine_for(
        &terrain->program, (Node[]){terrain->nodes.temperature, terrain->nodes.humidity}, 2);
    array_free(&tops);
    array_free(&cells);
}

static void build_terrain(Registry *registry, Definition *definition, Validator *validator) {
    Terrain *terrain = definition->reference.data;
    if (definition->broken)
        return;
    const char *hint = arena_format(validator->arena, "use x, y, or a field of terrain \"%s\"",
                                    definition->reference.name);
    Compiler compiler = {formula_set_new(&terrain->program, validator, hint), terrain};
    FormulaSet *formula_set = &compiler.formula_set;
    terrain->nodes.x = formula_set_input(formula_set, "x", false);
    terrain->nodes.y = formula_set_input(formula_set, "y", true);
    terrain->nodes.region_border_distance =
        formula_set_input(formula_set, "border_distance", false);
    for (size_t i = 0; i < COUNT(OWN_FORMULAS); i++)
        formula_set_define(formula_set, OWN_FORMULAS[i],
                           value_find(definition->resolved, value_string(OWN_FORMULAS[i])));
    terrain->nodes.lift = program_input(&terrain->program, UINT64_MAX, FORMULA_NUMBER, false);
    formula_set_add_to(formula_set, "surface", terrain->nodes.lift);
    value_each (field, terrain->fields)
        fields_check_name(validator, field->key.string);
    formula_set_define_all(formula_set, "fields", terrain->fields);
    terrain->nodes.surface = formula_set_named(formula_set, "surface", FORMULA_NUMBER);
    definition_blame(definition, "surface", validator);
    if (terrain->program.items[terrain->nodes.surface].varies)
        validator_fail_at(validator, "surface", "it cannot depend on y");
    terrain->nodes.soil = formula_set_named(formula_set, "soil", FORMULA_NUMBER);
    terrain->nodes.hollow = formula_set_named(formula_set, "hollow", FORMULA_CONDITION);
    terrain->nodes.temperature = formula_set_named(formula_set, "temperature", FORMULA_NUMBER);
    terrain->nodes.humidity = formula_set_named(formula_set, "humidity", FORMULA_NUMBER);
    compile_lakes(&compiler);
    compile_rules(&compiler, "cave_plants", terrain->cave_plants, &terrain->on_cave_floors);
    compile_biomes_and_ores(&compiler, registry);
    plan_routines(terrain);
    formula_set_free(formula_set);
}

static void release_terrain(void *data) {
    Terrain *terrain = data;
    array_free(&terrain->program);
    array_each (biome, &terrain->biomes)
        array_free(&biome->plants);
    array_free(&terrain->biomes);
    array_free(&terrain->ores);
    array_free(&terrain->on_cave_floors);
    array_free(&terrain->lake_rules);
    Routine *routines[] = {&terrain->heights, &terrain->tops, &terrain->cells,
                           &terrain->ore_routine, &terrain->climate};
    for (size_t i = 0; i < COUNT(routines); i++)
        routine_free(routines[i]);
}

void terrains_register(Registry *registry) {
    registry_add_kind(registry,
                      &(KindSpec){"biome",
                                  "A type of land. Each column of a terrain gets the "
                                  "highest-priority biome whose condition is true at its surface.",
                                  .schema = BIOME_SCHEMA});
    registry_add_kind(
        registry, &(KindSpec){"ore", "A tile that replaces rock wherever its condition is true.",
                              .schema = ORE_SCHEMA});
    registry_add_kind(
        registry,
        &(KindSpec){
            "terrain",
            "An endless map, generated by formulas of x and y, using all the biomes and ores.",
            TERRAIN_SCHEMA, .build = build_terrain, .release = release_terrain});
}
