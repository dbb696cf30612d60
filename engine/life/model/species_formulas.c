/* Compiles all of a species' formulas into one program: its laws, its memory, and its behaviours.
 * Each part that is computed separately gets a Computation. */
#include "content/fields.h"
#include "formula/formula_set.h"
#include "life/model/species.h"

typedef struct {
    FormulaSet formulas; /* first, so that its pointer casts to this struct */
    Species *species;
    FormulaInputs inputs;

    /* Of the formula that is being compiled. */
    FormulaScope scope;
    uint64_t label;
    size_t instinct;
} Compiler;

static const char *after(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

size_t species_memory_named(const Species *species, const char *name) {
    size_t index = 0;
    while (index < species->memories.count &&
           strcmp(species->memories.items[index].name, name) != 0)
        index++;
    return index;
}

const Instinct *species_instinct(const Species *species, const Reference *behavior) {
    array_each (instinct, &species->instincts)
        if (&instinct->behavior->common.definition->reference == behavior)
            return instinct;
    return NULL;
}

static Node add_input(Compiler *compiler, FormulaInput input) {
    array_each (other, &compiler->inputs)
        if (other->source == input.source && other->of_target == input.of_target &&
            other->index == input.index && other->label == input.label)
            return other->node;
    bool is_sense = input.source == INPUT_SENSE;
    input.node = program_input(compiler->formulas.program, compiler->inputs.count,
                               is_sense ? SENSE_SPECS[input.index].type : FORMULA_NUMBER,
                               !is_sense || input.index > SENSE_HOUR);
    array_push(&compiler->inputs, input);
    return input.node;
}

/* A gene or a memory. */
static bool find_own_number(const Species *species, const char *name, FormulaInput *input) {
    const Genome *genome = species_genome(species);
    const Gene *gene = genome_gene(genome, name);
    size_t memory = species_memory_named(species, name);
    input->source = INPUT_OWN_NUMBER;
    input->index = gene ? (size_t)(gene - genome->genes) : genome->count + memory;
    return gene || memory < species->memories.count;
}

static bool find_law(const char *name, FormulaInput *input) {
    const char *law = after(name, "laws.");
    input->source = INPUT_LAW;
    input->index = law ? law_named(law) : LAW_COUNT;
    return input->index < LAW_COUNT;
}

static bool find_sense(const Compiler *compiler, const char *name, FormulaInput *input) {
    Sense sense = 0;
    while (sense < SENSE_COUNT && strcmp(SENSE_SPECS[sense].name, name) != 0)
        sense++;
    input->source = INPUT_SENSE;
    input->index = sense;
    input->label = sense == SENSE_RANDOM    ? compiler->label
                   : sense == SENSE_CURRENT ? compiler->instinct + 1
                                            : 0;
    return sense < SENSE_COUNT;
}

static void offer_names(Compiler *compiler, const char *prefix, Suggestion *suggestion) {
    Arena *arena = &compiler->formulas.arena;
    const Genome *genome = species_genome(compiler->species);
    for (size_t i = 0; i < genome->count; i++)
        suggest_offer(suggestion, arena_format(arena, "%s%s", prefix, genome->genes[i].name));
    array_each (memory, &compiler->species->memories)
        suggest_offer(suggestion, arena_format(arena, "%s%s", prefix, memory->name));
    for (Sense sense = 0; sense < SENSE_COUNT; sense++)
        suggest_offer(suggestion, arena_format(arena, "%s%s", prefix, SENSE_SPECS[sense].name));
    for (Law law = 0; law < LAW_COUNT; law++)
        suggest_offer(suggestion, arena_format(arena, "%slaws.%s", prefix, law_name(law)));
}

static bool check_scope(const Compiler *compiler, const char *name, FormulaInput input,
                        Error *error) {
    FormulaScope needed = input.of_target               ? WITH_TARGET
                          : input.source == INPUT_SENSE ? SENSE_SPECS[input.index].scope
                          : input.source == INPUT_LAW   ? IN_BEHAVIORS
                                                        : IN_LAWS;
    static const char *const PLACES[] = {
        [IN_BIRTH] = "a behavior, or a memory's `born`",
        [IN_BEHAVIORS] = "a behavior",
        [WITH_TARGET] = "the `score`, `gain` and `set` of a behavior that has a `target`"};
    return needed <= compiler->scope ||
           error_set(error, "\"%s\" can be read only in %s", name, PLACES[needed]);
}

/* A gene or a memory hides a sense of its name, which is still there as "self.NAME". So a sense
 * that is added to the engine breaks no species. */
static bool find_input(FormulaSet *formulas, const char *written, Node *node,
                       Suggestion *suggestion, Error *error) {
    Compiler *compiler = (Compiler *)formulas;
    const char *of_target = after(written, "target."), *of_self = after(written, "self."),
               *name = of_target ? of_target
                       : of_self ? of_self
                                 : written,
               *drift = after(written, "drift.");
    Value chance = drift ? value_get(compiler->species->drift, drift) : value_nil();
    if (chance.type == VALUE_NUMBER) {
        *node = program_constant(formulas->program, chance.number);
        return true;
    }
    FormulaInput input = {.of_target = of_target != NULL};
    if ((of_self || !find_own_number(compiler->species, name, &input)) && !find_law(name, &input) &&
        !find_sense(compiler, name, &input)) {
        offer_names(compiler, of_target ? "target." : of_self ? "self." : "", suggestion);
        return false;
    }
    if (!check_scope(compiler, written, input, error))
        return false;
    input.of_target &=
        input.source != INPUT_SENSE || (input.index > SENSE_HOUR && input.index < SENSE_RANDOM);
    *node = add_input(compiler, input);
    return true;
}

static Computation computation_for(const Compiler *compiler, const Node *results, size_t count) {
    const Program *program = compiler->formulas.program;
    Computation computation = {routine_for(program, results, count), {0}};
    bool *read = memory_zeroed(program->count, sizeof *read);
    for (size_t i = 0; i < count; i++)
        read[results[i]] = true;
    for (size_t node = program->count; node-- > 0;)
        for (size_t i = 0; read[node] && i < operand_count(program->items[node].operation); i++)
            read[program->items[node].operands[i]] = true;
    array_each (input, &compiler->inputs)
        if (read[input->node] && program->items[input->node].varies)
            array_push(&computation.inputs, *input);
    free(read);
    return computation;
}

/* The formula under `key` in a record, or else a constant. */
static Node compile_entry(Compiler *compiler, const char *path, Value record, const char *key,
                          FormulaType type, double otherwise) {
    const Entry *given = value_find(record, value_string(key));
    if (!given || given->value.type != VALUE_STRING)
        return program_add(compiler->formulas.program,
                           (Instruction){OP_CONSTANT, type, .constant = otherwise});
    return formula_set_compile(&compiler->formulas,
                               arena_format(&compiler->formulas.arena, "%s%s", path, key), given,
                               type);
}

static Node compile_law(Compiler *compiler, const LawSpec *law) {
    const Species *species = compiler->species;
    const Gene *gene = law->gene ? genome_gene(species_genome(species), law->gene) : NULL;
    if (!gene || gene->min == gene->max || value_find(species->laws, value_string(law->name)))
        return compile_entry(compiler, "laws.", species->laws, law->name, FORMULA_NUMBER,
                             (law->low + law->high) / 2);
    const char *text =
        arena_format(&compiler->formulas.arena, "lerp(%g, %g, (%s - (%.17g)) / %.17g)", law->low,
                     law->high, gene->name, gene->min, gene->max - gene->min);
    return formula_set_compile(&compiler->formulas, law->name,
                               &(Entry){.value = value_string(text)}, FORMULA_NUMBER);
}

static Node compile_ageing(Compiler *compiler) {
    Value terms = compiler->species->ageing;
    Node sum = program_constant(compiler->formulas.program, terms.count == 0);
    value_each (term, terms) {
        Node node = compile_entry(compiler, "ageing.", terms, term->key.string, FORMULA_NUMBER, 0);
        sum =
            program_add(compiler->formulas.program, (Instruction){OP_ADD, .operands = {sum, node}});
    }
    return sum;
}

static void check_own_name(Compiler *compiler, const char *field, const Entry *entry) {
    Validator *validator = compiler->formulas.validator;
    validator->origin = entry->origin ? entry->origin : validator->origin;
    fields_check_name(validator, entry->key.string);
    if (find_own_number(compiler->species, entry->key.string, &(FormulaInput){0}))
        validator_fail_at(validator,
                          arena_format(validator->arena, "%s.%s", field, entry->key.string),
                          "\"%s\" has a meaning already; choose another name", entry->key.string);
}

static void declare_memory(Compiler *compiler) {
    Species *species = compiler->species;
    Validator *validator = compiler->formulas.validator;
    value_each (entry, species->memory) {
        check_own_name(compiler, "memory", entry);
        Memory memory = {entry->key.string, value_get(entry->value, "min").number,
                         .max = value_get(entry->value, "max").number};
        if (memory.min > memory.max)
            validator_fail_at(validator, arena_format(validator->arena, "memory.%s", memory.name),
                              "min is %g and max is %g; min must not be above max", memory.min,
                              memory.max);
        if (species->memories.count < MEMORY_LIMIT)
            array_push(&species->memories, memory);
    }
    if (species->memory.count > MEMORY_LIMIT)
        validator_fail_at(validator, "memory", "it has %u entries; the limit is %d",
                          species->memory.count, MEMORY_LIMIT);
}

static void compile_laws_and_memory(Compiler *compiler) {
    Species *species = compiler->species;
    Node living[LAW_COUNT + MEMORY_LIMIT], born[MEMORY_LIMIT];
    for (Law law = 0; law < LAW_COUNT; law++)
        living[law] = species->nodes[law] =
            law == LAW_AGEING ? compile_ageing(compiler) : compile_law(compiler, &LAWS[law]);
    for (size_t i = 0; i < species->memories.count; i++) {
        Memory *memory = &species->memories.items[i];
        const char *path = arena_format(&compiler->formulas.arena, "memory.%s.", memory->name);
        Value record = value_get(species->memory, memory->name);
        compiler->scope = IN_LAWS;
        living[LAW_COUNT + i] = memory->rate =
            compile_entry(compiler, path, record, "rate", FORMULA_NUMBER, 0);
        compiler->scope = IN_BIRTH;
        compiler->label = hash_bytes(0, memory->name, strlen(memory->name));
        born[i] = memory->born = compile_entry(compiler, path, record, "born", FORMULA_NUMBER, 0);
    }
    species->living = computation_for(compiler, living, LAW_COUNT + species->memories.count);
    species->birth = computation_for(compiler, born, species->memories.count);
}

/* Fills in what the key of an effect names. */
static bool read_effect_key(const Compiler *compiler, const char *key, bool once, Effect *effect) {
    const char *of_target = after(key, "target."), *of_friends = after(key, "friends."),
               *relation = after(key, "relation."),
               *name = of_target    ? of_target
                       : of_friends ? of_friends
                                    : key;
    *effect = (Effect){.subject = of_target    ? EFFECT_ON_TARGET
                                  : of_friends ? EFFECT_ON_FRIENDS
                                               : EFFECT_ON_SELF,
                       .index = species_memory_named(compiler->species, name)};
    if (effect->index < compiler->species->memories.count)
        return true;
    static const char *const VITALS[] = {
        [EFFECT_ENERGY] = "energy", [EFFECT_HEALTH] = "health", [EFFECT_LOAD] = "load"};
    for (effect->slot = EFFECT_ENERGY; effect->slot < EFFECT_RELATION; effect->slot++)
        if (strcmp(name, VITALS[effect->slot]) == 0)
            return true;
    for (effect->index = 0; once && relation && effect->index < RELATION_COUNT; effect->index++)
        if (strcmp(relation, RELATION_NAMES[effect->index]) == 0)
            return true;
    return false;
}

static Effects compile_effects(Compiler *compiler, const Behavior *behavior, const char *path,
                               Value formulas, bool once) {
    Validator *validator = compiler->formulas.validator;
    Effects effects = {0};
    ARRAY(Node) nodes = {0};
    value_each (entry, formulas) {
        Effect effect;
        const char *key = entry->key.string;
        validator->origin = entry->origin ? entry->origin : validator->origin;
        if (!read_effect_key(compiler, key, once, &effect)) {
            validator_fail_at(validator, arena_format(validator->arena, "%s%s", path, key),
                              "expected energy, health, load, or one of the species' `memory`");
            continue;
        }
        if ((effect.subject == EFFECT_ON_TARGET || effect.slot == EFFECT_RELATION) &&
            behavior->target < TARGET_PREY)
            validator_fail_at(validator, arena_format(validator->arena, "%s%s", path, key),
                              "the behavior's `target` must be an animal for this");
        effect.node =
            compile_entry(compiler, path, formulas, key,
                          effect.slot == EFFECT_RELATION ? FORMULA_CONDITION : FORMULA_NUMBER, 0);
        array_push(&effects.list, effect);
        array_push(&nodes, effect.node);
    }
    effects.computation = computation_for(compiler, nodes.items, nodes.count);
    array_free(&nodes);
    return effects;
}

static Instinct compile_instinct(Compiler *compiler, const Definition *definition) {
    const Behavior *behavior = definition->reference.data;
    Arena *arena = &compiler->formulas.arena;
    const char *path =
        arena_format(arena, "for species \"%s\", ", common_name(&compiler->species->common));
    Instinct instinct = {.behavior = behavior};
    compiler->instinct = compiler->species->instincts.count;
    compiler->label = hash_bytes(0, definition->short_name, strlen(definition->short_name));
    compiler->scope = IN_BEHAVIORS;
    instinct.when = compile_entry(compiler, path, definition->merged, "when", FORMULA_CONDITION, 1);
    compiler->scope = behavior->target == TARGET_NONE ? IN_BEHAVIORS : WITH_TARGET;
    instinct.score = compile_entry(compiler, path, definition->merged, "score", FORMULA_NUMBER, 0);
    instinct.scoring = computation_for(compiler, &instinct.score, 1);

    /* What comes of an act must not depend on the number that chose it. */
    compiler->label++;
    instinct.gain = compile_effects(compiler, behavior, arena_format(arena, "%sgain.", path),
                                    behavior->gain, false);
    instinct.set = compile_effects(compiler, behavior, arena_format(arena, "%sset.", path),
                                   behavior->set, true);
    if (behavior->target >= TARGET_SITE && behavior->target <= TARGET_RIVAL_STORES &&
        !compiler->species->nest) {
        compiler->formulas.validator->origin = compiler->species->common.definition->origin;
        validator_fail_at(compiler->formulas.validator, "nest",
                          "its behavior \"%s\" is done to a nest, so it needs one",
                          definition->reference.name);
    }
    return instinct;
}

static void compile_behaviors(Compiler *compiler) {
    Species *species = compiler->species;
    Node conditions[BEHAVIOR_LIMIT] = {0};
    value_each (entry, species->behaviors) {
        const Definition *definition = definition_of(entry->value.reference);
        if (species->moves == MOVES_ROOTED || definition->disabled_by || definition->broken ||
            species_instinct(species, &definition->reference))
            continue;
        if (species->instincts.count == BEHAVIOR_LIMIT) {
            definition_blame(species->common.definition, "behaviors", compiler->formulas.validator);
            validator_fail_at(compiler->formulas.validator, "behaviors",
                              "there are too many; the limit is %d", BEHAVIOR_LIMIT);
            break;
        }
        Instinct instinct = compile_instinct(compiler, definition);
        conditions[species->instincts.count] = instinct.when;
        array_push(&species->instincts, instinct);
    }
    species->conditions = computation_for(compiler, conditions, species->instincts.count);
}

static Computation computation_of_time(const Compiler *compiler) {
    const Program *program = compiler->formulas.program;
    Computation timed = {0};
    for (Node node = 0; node < program->count; node++)
        if (!program->items[node].varies && program->items[node].operation > OP_INPUT)
            array_push(&timed.routine.uniform, node);
    array_each (input, &compiler->inputs)
        if (!program->items[input->node].varies)
            array_push(&timed.inputs, *input);
    return timed;
}

void species_compile(Species *species, Validator *validator) {
    const char *hint = arena_format(validator->arena,
                                    "use a gene of genome \"%s\", one of the species' `fields` or "
                                    "`memory`, or a sense such as age, day, temperature or energy",
                                    species->genome->name);
    Compiler compiler = {formula_set_new(&species->program, validator, hint), .species = species};
    compiler.formulas.find_other = find_input;
    program_constant(&species->program, 0); /* stands in for a formula that has a mistake */
    declare_memory(&compiler);
    value_each (field, species->fields)
        check_own_name(&compiler, "fields", field);
    formula_set_define_all(&compiler.formulas, "fields", species->fields);
    compile_laws_and_memory(&compiler);
    compile_behaviors(&compiler);
    species->timed = computation_of_time(&compiler);
    formula_set_free(&compiler.formulas);
    array_free(&compiler.inputs);
}

void species_free_formulas(Species *species) {
    array_each (instinct, &species->instincts) {
        computation_free(&instinct->scoring);
        computation_free(&instinct->gain.computation);
        computation_free(&instinct->set.computation);
        array_free(&instinct->gain.list);
        array_free(&instinct->set.list);
    }
    array_free(&species->instincts);
    array_free(&species->memories);
    array_free(&species->program);
    computation_free(&species->timed);
    computation_free(&species->living);
    computation_free(&species->birth);
    computation_free(&species->conditions);
}
