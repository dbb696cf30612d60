#include "terrain/terrain.h"

#include "content/fields.h"
#include "schema/suggest.h"

enum { INPUT_X, INPUT_Y };

/* The formulas that every terrain has. Others can use them by name, as they do its fields. */
static const char *const OWN_FORMULAS[] = {"surface", "soil", "hollow", "temperature", "humidity"};

typedef struct {
    Node node;
    enum { COMPILING, COMPILED, BROKEN } state;
} Named;

typedef struct {
    Names names; /* first, so that it leads back here */
    Terrain *terrain;
    Checker *checker;
    NameMap named;
    Arena arena;
    bool repeats; /* the last error came from a name whose own has been reported */
} Compiler;

static bool compile(Compiler *compiler, const char *path, const Entry *formula, int type,
                    Node *node) {
    Checker *checker = compiler->checker;
    Program *program = &compiler->terrain->program;
    Error error;
    compiler->repeats = false;
    if (formula_parse(program, formula->value.string, &compiler->names, node, &error) &&
        (type < 0 || formula_expect(program, *node, (FormulaType)type, &error)))
        return true;
    checker->origin = formula->origin ? formula->origin : checker->origin;
    if (!compiler->repeats)
        checker_fail_at(checker, path, "%s", error.text);
    *node = 0;
    return false;
}

static const Entry *formula_named(const Terrain *terrain, const char *name) {
    for (size_t i = 0; i < COUNT(OWN_FORMULAS); i++)
        if (strcmp(OWN_FORMULAS[i], name) == 0)
            return value_find(terrain->common.definition->resolved, value_string(name));
    return value_find(terrain->fields, value_string(name));
}

static bool refuse_name(const Terrain *terrain, const char *name, Error *error) {
    Suggestion suggestion = suggest_for(name);
    for (size_t i = 0; i < COUNT(OWN_FORMULAS); i++)
        suggest_offer(&suggestion, OWN_FORMULAS[i]);
    value_each (field, terrain->fields)
        suggest_offer(&suggestion, field->key.string);
    if (suggestion.best)
        return error_set(error, "unknown name \"%s\"%s", name, suggest_text(&suggestion));
    return error_set(error, "unknown name \"%s\"; use x, y, or a field of terrain \"%s\"", name,
                     terrain->common.definition->reference.name);
}

static bool find_name(Names *names, const char *name, Node *node, Error *error) {
    Compiler *compiler = (Compiler *)names;
    const Terrain *terrain = compiler->terrain;
    const Entry *formula = formula_named(terrain, name);
    if (strcmp(name, "x") == 0 || strcmp(name, "y") == 0) {
        *node = *name == 'x' ? terrain->nodes.x : terrain->nodes.y;
        return true;
    }
    if (!formula)
        return refuse_name(terrain, name, error);
    Named *named = names_get(&compiler->named, name);
    if (named && named->state == COMPILING)
        return error_set(error, "\"%s\" is made from itself", name);
    if (!named) {
        named = arena_alloc(&compiler->arena, 1, sizeof *named);
        names_put(&compiler->named, formula->key.string, named);
        const char *path = value_find(terrain->fields, formula->key) == formula
                               ? arena_format(&compiler->arena, "fields.%s", name)
                               : name;
        named->state = compile(compiler, path, formula, -1, &named->node) ? COMPILED : BROKEN;
    }
    *node = named->node;
    compiler->repeats = named->state == BROKEN;
    return named->state == COMPILED || error_set(error, "it has a mistake");
}

static Node compile_own(Compiler *compiler, const char *name, FormulaType type) {
    Node node = 0;
    Error error;
    definition_blame(compiler->terrain->common.definition, name, compiler->checker);
    if (find_name(&compiler->names, name, &node, &error) &&
        !formula_expect(&compiler->terrain->program, node, type, &error))
        checker_fail_at(compiler->checker, name, "%s", error.text);
    return node;
}

static Node compile_key(Compiler *compiler, const char *path, Value record, const char *key,
                        FormulaType type) {
    const Entry *formula = value_find(record, value_string(key));
    Node node = 0;
    if (formula)
        compile(compiler, path, formula, (int)type, &node);
    return node;
}

static TileId tile_at(Value record, const char *key) {
    Value tile = value_get(record, key);
    return tile.type == VALUE_REFERENCE ? tile_id(tile.reference) : 0;
}

static void compile_rules(Compiler *compiler, const char *key, Value list, Rules *rules) {
    value_each (item, list) {
        const char *path =
            arena_format(&compiler->arena, "%s[%d].when", key, (int)item->key.integer);
        Node when = compile_key(compiler, path, item->value, "when", FORMULA_CONDITION);
        array_push(rules, (Rule){when, tile_at(item->value, "tile")});
    }
}

/* The later wins a tie, so that a mod's comes before the game's. */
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
        compiler->checker->origin = (*each)->origin;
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
        compiler->checker->origin = (*each)->origin;
        Node when = compile_key(compiler, "when", (*each)->resolved, "when", FORMULA_CONDITION);
        array_push(&terrain->ores, (Rule){when, tile_at((*each)->resolved, "tile")});
    }
    array_free(&biomes);
    array_free(&ores);
}

static void compile_lakes(Compiler *compiler) {
    value_each (item, compiler->terrain->lakes) {
        const char *path = arena_format(&compiler->arena, "lakes[%d]", (int)item->key.integer);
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
    array_push(&cells, terrain->nodes.hollow);
    array_each (ore, &terrain->ores)
        array_push(&cells, ore->when);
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

static void build_terrain(Registry *registry, Definition *definition, Checker *checker) {
    Terrain *terrain = definition->reference.data;
    if (definition->broken)
        return;
    Compiler compiler = {{.find = find_name}, terrain, .checker = checker};
    terrain->nodes.x = program_input(&terrain->program, INPUT_X, FORMULA_NUMBER, false);
    terrain->nodes.y = program_input(&terrain->program, INPUT_Y, FORMULA_NUMBER, true);
    value_each (field, terrain->fields) {
        const char *name = field->key.string;
        if (formula_named(terrain, name) != field || strcmp(name, "x") == 0 ||
            strcmp(name, "y") == 0)
            checker_fail_at(checker, "fields", "\"%s\" has a meaning already; choose another name",
                            name);
        else if (fields_check_name(checker, name))
            find_name(&compiler.names, name, &(Node){0}, &(Error){0});
    }
    terrain->nodes.surface = compile_own(&compiler, "surface", FORMULA_NUMBER);
    if (terrain->program.items[terrain->nodes.surface].varies)
        checker_fail_at(checker, "surface", "it cannot depend on y");
    terrain->nodes.soil = compile_own(&compiler, "soil", FORMULA_NUMBER);
    terrain->nodes.hollow = compile_own(&compiler, "hollow", FORMULA_CONDITION);
    terrain->nodes.temperature = compile_own(&compiler, "temperature", FORMULA_NUMBER);
    terrain->nodes.humidity = compile_own(&compiler, "humidity", FORMULA_NUMBER);
    compile_lakes(&compiler);
    compile_rules(&compiler, "cave_plants", terrain->cave_plants, &terrain->on_cave_floors);
    compile_biomes_and_ores(&compiler, registry);
    plan_routines(terrain);
    names_free(&compiler.named);
    arena_free(&compiler.arena);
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
    Routine *routines[] = {&terrain->heights, &terrain->tops, &terrain->cells, &terrain->climate};
    for (size_t i = 0; i < COUNT(routines); i++)
        routine_free(routines[i]);
}

void terrains_register(Registry *registry) {
    registry_add_kind(registry, &(KindSpec){"biome",
                                            "A kind of land. Each column of a terrain is of the "
                                            "highest whose condition holds at its surface.",
                                            .schema = BIOME_SCHEMA});
    registry_add_kind(
        registry,
        &(KindSpec){"ore", "A tile that takes the place of rock, wherever its condition holds.",
                    .schema = ORE_SCHEMA});
    registry_add_kind(
        registry,
        &(KindSpec){"terrain",
                    "An endless map, made by formulas of x and y from all the biomes and ores.",
                    TERRAIN_SCHEMA, .build = build_terrain, .release = release_terrain});
}
