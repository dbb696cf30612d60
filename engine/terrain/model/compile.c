/* Compiles the formulas of a terrain, and of every biome, ore and structure, into one program. */
#include "content/fields.h"
#include "formula/formula_set.h"
#include "terrain/model/terrain.h"

/* The formulas that every terrain has. Other formulas can use them by name, like the terrain's
 * `fields`. */
static const char *const OWN_FORMULAS[] = {"surface", "soil", "hollow", "temperature", "humidity"};

typedef struct {
    FormulaSet formula_set; /* first, so that its pointer casts to this struct */
    Terrain *terrain;
    const Registry *registry;
    bool as_format_1, in_structure;
    uint64_t inputs;
} Compiler;

static Node new_input(Compiler *compiler, FormulaType type) {
    return program_input(&compiler->terrain->program, UINT64_MAX - compiler->inputs++, type, false);
}

/* A terrain's own field hides an input of one of these names. */
static bool find_input(FormulaSet *formula_set, const char *name, Node *node,
                       Suggestion *suggestion, Error *error) {
    (void)error;
    const Compiler *compiler = (Compiler *)formula_set;
    const Terrain *terrain = compiler->terrain;
    const struct {
        const char *name;
        Node node;
    } INPUTS[] = {{"region", terrain->nodes.region},
                  {"region_left", terrain->nodes.region_left},
                  {"region_right", terrain->nodes.region_right},
                  {"random", terrain->nodes.random},
                  {"relief", terrain->nodes.relief}};
    for (size_t i = 0; i < COUNT(INPUTS) - (compiler->in_structure ? 0 : 2); i++) {
        *node = INPUTS[i].node;
        if (strcmp(name, INPUTS[i].name) == 0)
            return true;
        suggest_offer(suggestion, INPUTS[i].name);
    }
    return false;
}

static Node combine(Compiler *compiler, Operation operation, Node a, Node b) {
    return program_add(&compiler->terrain->program,
                       (Instruction){operation, FORMULA_CONDITION, .operands = {a, b}});
}

static Node never(Compiler *compiler) {
    return combine(compiler, OP_CONSTANT, 0, 0);
}

static Node compile_key(Compiler *compiler, const char *path, Value record, const char *key,
                        FormulaType type) {
    return formula_set_compile(&compiler->formula_set, path, value_find(record, value_string(key)),
                               type);
}

static const char *item_path(Compiler *compiler, const char *list, const Entry *item,
                             const char *key) {
    return arena_format(&compiler->formula_set.arena, "%s[%d].%s", list, (int)item->key.integer,
                        key);
}

static Node compile_item(Compiler *compiler, const char *list, const Entry *item, const char *key,
                         FormulaType type) {
    return compile_key(compiler, item_path(compiler, list, item, key), item->value, key, type);
}

static Rules compile_plants(Compiler *compiler, const char *key, Value list) {
    Rules rules = {0};
    value_each (item, list) {
        Rule rule = {.tile = tile_id(value_get(item->value, "tile").reference)};
        rule.when = compile_item(compiler, key, item, "when", FORMULA_CONDITION);
        rule.length = compile_item(compiler, key, item, "length", FORMULA_NUMBER);
        array_push(&rules, rule);
    }
    return rules;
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

static bool lists(Value references, const Common *common) {
    value_each (item, references)
        if (item->value.reference == &common->definition->reference)
            return true;
    return false;
}

static const char *pack_of(const Entry *entry) {
    return entry && entry->origin && entry->origin->pack ? entry->origin->pack : "";
}

/* The pack that wrote `format_1` lists its own biomes there. Those of mods are always in. */
static bool was_in_format_1(const Terrain *terrain, const Biome *biome) {
    const Entry *listed = value_find(terrain->format_1, value_string("biomes"));
    return !biome->underground &&
           (!listed || lists(listed->value, &biome->common) ||
            strcmp(pack_of(listed), biome->common.definition->origin->pack) != 0);
}

static BiomeRule compile_biome(Compiler *compiler, const Biome *biome) {
    const Definition *definition = biome->common.definition;
    const Terrain *terrain = compiler->terrain;
    compiler->formula_set.validator->origin = definition->origin;
    BiomeRule rule = {biome, .ground = tile_id(biome->ground),
                      .soil = tile_id(biome->soil ? biome->soil : biome->ground),
                      .rock =
                          tile_id(biome->rock || biome->underground ? biome->rock : terrain->rock)};
    rule.when = compile_key(compiler, "when", definition->resolved, "when", FORMULA_CONDITION);
    rule.plants = compile_plants(compiler, "plants", biome->plants);
    if (compiler->as_format_1)
        return rule;
    rule.bed = tile_id(biome->bed ? biome->bed : terrain->bed);
    rule.water_plants = compile_plants(compiler, "water_plants", biome->water_plants);
    rule.hanging_plants = compile_plants(compiler, "hanging_plants", biome->hanging_plants);
    return rule;
}

static void compile_biomes(Compiler *compiler) {
    Terrain *terrain = compiler->terrain;
    Definitions biomes = by_priority(compiler->registry, "biome");
    Node higher = never(compiler);
    array_each (each, &biomes) {
        const Biome *biome = (*each)->reference.data;
        if (compiler->as_format_1 && !was_in_format_1(terrain, biome))
            continue;
        BiomeRule rule = compile_biome(compiler, biome);
        if (biome->underground) {
            rule.absent = new_input(compiler, FORMULA_CONDITION);
            Node holds =
                combine(compiler, OP_MIN, combine(compiler, OP_NOT, rule.absent, 0), rule.when);
            rule.applies = combine(compiler, OP_MIN, combine(compiler, OP_NOT, higher, 0), holds);
            higher = combine(compiler, OP_MAX, higher, holds);
        } else {
            rule.applies = new_input(compiler, FORMULA_CONDITION);
        }
        array_push(biome->underground ? &terrain->cave_biomes : &terrain->biomes, rule);
    }
    if (terrain->cave_biomes.count > CAVE_BIOME_LIMIT)
        validator_fail(compiler->formula_set.validator,
                       "there are %zu underground biomes; the limit is %d",
                       terrain->cave_biomes.count, CAVE_BIOME_LIMIT);
    array_free(&biomes);
}

/* The `when` of an ore or a structure, and that the place is in one of its `biomes`. */
static Node compile_condition(Compiler *compiler, const Definition *definition) {
    compiler->formula_set.validator->origin = definition->origin;
    Node when = compile_key(compiler, "when", definition->resolved, "when", FORMULA_CONDITION);
    Value wanted = value_get(definition->resolved, "biomes");
    if (!wanted.count)
        return when;
    Node inside = never(compiler);
    const BiomeRules *both[] = {&compiler->terrain->biomes, &compiler->terrain->cave_biomes};
    for (size_t i = 0; i < COUNT(both); i++)
        array_each (rule, both[i])
            if (lists(wanted, &rule->biome->common))
                inside = combine(compiler, OP_MAX, inside, rule->applies);
    return combine(compiler, OP_MIN, inside, when);
}

static void compile_ores(Compiler *compiler) {
    Definitions ores = by_priority(compiler->registry, "ore");
    array_each (each, &ores) {
        const Ore *ore = (*each)->reference.data;
        if (!compiler->as_format_1 || !ore->biomes.count)
            array_push(&compiler->terrain->ores,
                       (Rule){compile_condition(compiler, *each), .tile = tile_id(ore->tile)});
    }
    array_free(&ores);
}

static void compile_structures(Compiler *compiler) {
    Terrain *terrain = compiler->terrain;
    Definitions structures = by_priority(compiler->registry, "structure");
    compiler->in_structure = true;
    array_each (each, &structures) {
        StructureRule rule = {(*each)->reference.data, .when = compile_condition(compiler, *each)};
        rule.y = compile_key(compiler, "y", (*each)->resolved, "y", FORMULA_NUMBER);
        rule.y_routine = routine_for(&terrain->program, &rule.y, 1);
        rule.when_routine = routine_for(&terrain->program, &rule.when, 1);
        array_push(&terrain->structures, rule);
    }
    array_free(&structures);
}

static uint8_t liquid_of(Value record) {
    Value liquid = value_get(record, "liquid");
    return liquid.type == VALUE_REFERENCE ? liquid_id(liquid.reference) : 0;
}

static void compile_waters(Compiler *compiler) {
    Terrain *terrain = compiler->terrain;
    value_each (item, terrain->lakes) {
        Lake lake = {.liquid = liquid_of(item->value)};
        lake.level = compile_item(compiler, "lakes", item, "level", FORMULA_NUMBER);
        lake.depth = compile_item(compiler, "lakes", item, "depth", FORMULA_NUMBER);
        array_push(&terrain->lake_rules, lake);
    }
    if (compiler->as_format_1)
        return;
    value_each (item, terrain->seas) {
        SeaRule sea = {.liquid = liquid_of(item->value)};
        sea.level = compile_item(compiler, "seas", item, "level", FORMULA_NUMBER);
        sea.current = compile_item(compiler, "seas", item, "current", FORMULA_NUMBER);
        array_push(&terrain->sea_rules, sea);
    }
    terrain->deep_sea.liquid = liquid_of(terrain->cave_sea);
    terrain->deep_sea.level = (int32_t)value_get(terrain->cave_sea, "level").integer;
}

/* What the formula was in format 1, unless another pack has since replaced it. */
static const Entry *formula_in_force(const Compiler *compiler, const Entry *formula) {
    const Entry *first =
        compiler->as_format_1
            ? value_find(value_get(compiler->terrain->format_1, "formulas"), formula->key)
            : NULL;
    return first && strcmp(pack_of(first), pack_of(formula)) == 0 ? first : formula;
}

static void define_inputs(Compiler *compiler) {
    Terrain *terrain = compiler->terrain;
    terrain->nodes.x = formula_set_input(&compiler->formula_set, "x", false);
    terrain->nodes.y = formula_set_input(&compiler->formula_set, "y", true);
    terrain->nodes.region_border_distance =
        formula_set_input(&compiler->formula_set, "border_distance", false);
    Node *others[] = {&terrain->nodes.lift,        &terrain->nodes.region,
                      &terrain->nodes.region_left, &terrain->nodes.region_right,
                      &terrain->nodes.random,      &terrain->nodes.relief};
    for (size_t i = 0; i < COUNT(others); i++)
        *others[i] = new_input(compiler, FORMULA_NUMBER);
    compiler->formula_set.find_other = find_input;
}

static void compile_named(Compiler *compiler) {
    Terrain *terrain = compiler->terrain;
    FormulaSet *formula_set = &compiler->formula_set;
    const Definition *definition = terrain->common.definition;
    for (size_t i = 0; i < COUNT(OWN_FORMULAS); i++)
        formula_set_define(formula_set, OWN_FORMULAS[i],
                           formula_in_force(compiler, value_find(definition->resolved,
                                                                 value_string(OWN_FORMULAS[i]))));
    formula_set_add_to(formula_set, "surface", terrain->nodes.lift);
    TableBuilder fields = {0};
    value_each (field, terrain->fields) {
        fields_check_name(formula_set->validator, field->key.string);
        array_push(&fields, *formula_in_force(compiler, field));
    }
    formula_set_define_all(formula_set, "fields", builder_finish(&fields, &formula_set->arena));

    terrain->nodes.surface = formula_set_named(formula_set, "surface", FORMULA_NUMBER);
    definition_blame(definition, "surface", formula_set->validator);
    if (terrain->program.items[terrain->nodes.surface].varies)
        validator_fail_at(formula_set->validator, "surface", "it cannot depend on y");
    terrain->nodes.soil = formula_set_named(formula_set, "soil", FORMULA_NUMBER);
    terrain->nodes.hollow = formula_set_named(formula_set, "hollow", FORMULA_CONDITION);
    terrain->nodes.temperature = formula_set_named(formula_set, "temperature", FORMULA_NUMBER);
    terrain->nodes.humidity = formula_set_named(formula_set, "humidity", FORMULA_NUMBER);
}

typedef ARRAY(Node) Nodes;

static void list_plants(const Rules *plants, Nodes *nodes) {
    array_each (plant, plants) {
        array_push(nodes, plant->when);
        array_push(nodes, plant->length);
    }
}

/* Empties the list. */
static Routine take_routine(const Terrain *terrain, Nodes *nodes) {
    Routine routine = routine_for(&terrain->program, nodes->items, nodes->count);
    array_free(nodes);
    return routine;
}

static void plan_surface_routines(Terrain *terrain) {
    Nodes nodes = {0};
    terrain->heights = routine_for(&terrain->program, &terrain->nodes.surface, 1);
    array_each (sea, &terrain->sea_rules) {
        array_push(&nodes, sea->level);
        array_push(&nodes, sea->current);
    }
    terrain->sea_levels = take_routine(terrain, &nodes);
    array_each (biome, &terrain->biomes)
        array_push(&nodes, biome->when);
    terrain->biome_routine = take_routine(terrain, &nodes);
    array_push(&nodes, terrain->nodes.soil);
    array_each (biome, &terrain->biomes) {
        list_plants(&biome->plants, &nodes);
        list_plants(&biome->water_plants, &nodes);
    }
    array_each (lake, &terrain->lake_rules) {
        array_push(&nodes, lake->level);
        array_push(&nodes, lake->depth);
    }
    terrain->tops = take_routine(terrain, &nodes);
    terrain->climate = routine_for(
        &terrain->program, (Node[]){terrain->nodes.temperature, terrain->nodes.humidity}, 2);
}

static void plan_cell_routines(Terrain *terrain) {
    Nodes nodes = {0};
    array_each (biome, &terrain->cave_biomes)
        array_push(&nodes, biome->when);
    terrain->cave_biome_routine = take_routine(terrain, &nodes);
    array_each (ore, &terrain->ores)
        array_push(&nodes, ore->when);
    array_each (biome, &terrain->cave_biomes)
        array_push(&nodes, biome->applies);
    terrain->ore_routine = routine_for(&terrain->program, nodes.items, nodes.count);
    array_push(&nodes, terrain->nodes.hollow);
    list_plants(&terrain->on_cave_floors, &nodes);
    array_each (biome, &terrain->cave_biomes) {
        list_plants(&biome->plants, &nodes);
        list_plants(&biome->water_plants, &nodes);
        list_plants(&biome->hanging_plants, &nodes);
    }
    terrain->cells = take_routine(terrain, &nodes);
}

/* These always run after `heights`, for the same columns. */
static void skip_known_nodes(Terrain *terrain) {
    ARRAY(Routine *) later = {0};
    Routine *own[] = {&terrain->sea_levels, &terrain->biome_routine, &terrain->tops,
                      &terrain->cells, &terrain->ore_routine};
    for (size_t i = 0; i < COUNT(own); i++)
        array_push(&later, own[i]);
    array_each (rule, &terrain->structures) {
        array_push(&later, &rule->y_routine);
        array_push(&later, &rule->when_routine);
    }
    array_each (routine, &later)
        routine_follow(*routine, &terrain->program, &terrain->heights, terrain->nodes.lift);
    array_free(&later);
}

void terrain_compile(Terrain *terrain, const Registry *registry, bool as_format_1,
                     Validator *validator) {
    const char *hint = arena_format(validator->arena, "use x, y, or a field of terrain \"%s\"",
                                    common_name(&terrain->common));
    Compiler compiler = {formula_set_new(&terrain->program, validator, hint), terrain, registry,
                         .as_format_1 = as_format_1};
    terrain->registry = registry;
    terrain->cave_mouths &= !as_format_1;
    define_inputs(&compiler);
    compile_named(&compiler);
    compile_waters(&compiler);
    terrain->on_cave_floors = compile_plants(&compiler, "cave_plants", terrain->cave_plants);
    compile_biomes(&compiler);
    compile_ores(&compiler);
    if (!as_format_1)
        compile_structures(&compiler);
    plan_surface_routines(terrain);
    plan_cell_routines(terrain);
    skip_known_nodes(terrain);
    formula_set_free(&compiler.formula_set);
}

static void free_biomes(BiomeRules *biomes) {
    array_each (biome, biomes) {
        array_free(&biome->plants);
        array_free(&biome->water_plants);
        array_free(&biome->hanging_plants);
    }
    array_free(biomes);
}

void terrain_free_compiled(Terrain *terrain) {
    array_free(&terrain->program);
    free_biomes(&terrain->biomes);
    free_biomes(&terrain->cave_biomes);
    array_each (rule, &terrain->structures) {
        routine_free(&rule->y_routine);
        routine_free(&rule->when_routine);
    }
    array_free(&terrain->structures);
    array_free(&terrain->ores);
    array_free(&terrain->on_cave_floors);
    array_free(&terrain->lake_rules);
    array_free(&terrain->sea_rules);
    Routine *routines[] = {&terrain->heights,       &terrain->sea_levels,
                           &terrain->biome_routine, &terrain->tops,
                           &terrain->cells,         &terrain->ore_routine,
                           &terrain->climate,       &terrain->cave_biome_routine};
    for (size_t i = 0; i < COUNT(routines); i++)
        routine_free(routines[i]);
}
