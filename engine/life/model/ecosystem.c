#include "life/model/ecosystem.h"

#include "base/memo.h"
#include "life/model/census.h"
#include "terrain/model/regions.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define ROTTING_DAYS 1.0

const char *const DEATHS[DEATH_COUNT] = {"",     "age",        "hunger", "fight",
                                         "hunt", "supplanted", "harm"};

void life_register(Registry *registry) {
    genomes_register(registry);
    behaviors_register(registry);
    nest_plans_register(registry);
    species_register(registry);
}

Ecosystem *ecosystem_new(EcosystemConfig config, int32_t index, CellRange cells) {
    Ecosystem *ecosystem = memory_zeroed(1, sizeof *ecosystem);
    *ecosystem = (Ecosystem){
        config,
        index,
        cells.low[AXIS_X],
        cells.low[AXIS_Y],
        cells.high[AXIS_X] - cells.low[AXIS_X],
        cells.high[AXIS_Y] - cells.low[AXIS_Y],
        .random = random_seeded(hash_mix(hash_mix(1, (uint64_t)config.seed), (uint64_t)index)),
        .sampling = 1};
    for (int32_t x = 0; x < ecosystem->width; x += CHUNK_WIDTH)
        array_push(&ecosystem->profiles, (GroundProfile){0});
    ecosystem->near = memory_zeroed(ecosystem->profiles.count, sizeof(bool));
    array_each (definition, &registry_kind(config.registry, "species")->enabled) {
        const Species *species = (*definition)->reference.data;
        array_push(&ecosystem->populations,
                   (Population){species, .timed_for = INT64_MIN,
                                .formulas = evaluator_new(&species->program, config.seed),
                                .derivation =
                                    evaluator_new(&species_genome(species)->program, config.seed)});
    }
    if (config.terrain)
        ecosystem->climate = evaluator_new(&config.terrain->program, config.seed);
    return ecosystem;
}

void ecosystem_configure(Ecosystem *ecosystem, EcosystemConfig config) {
    Year old = ecosystem->config.year;
    ecosystem->config = config;
    if (old.length != config.year.length || old.offset != config.year.offset)
        array_each (population, &ecosystem->populations)
            population->timed_for = INT64_MIN;
}

static Generator generator_in(EcosystemConfig config) {
    return config.generator ? *config.generator : generator_of(config.terrain, config.seed);
}

static void survey_generated(Ecosystem *ecosystem) {
    Generator generator = generator_in(ecosystem->config);
    uint32_t height = generator.height;
    uint32_t index = (uint32_t)((int64_t)ecosystem->left + ENDLESS_REACH) / CHUNK_WIDTH;
    TileMap blank = {0};
    tilemap_init(&blank, ecosystem->config.registry);
    array_each (profile, &ecosystem->profiles) {
        Chunk chunk = chunk_new(index++, height);
        terrain_source(&generator).fill(&generator, &chunk);
        ground_profile_build(profile, &chunk, height, blank.solidity);
        chunk_free(&chunk);
    }
    tilemap_free(&blank);
}

static int32_t border_within_reach(int64_t seed, int32_t index) {
    return (int32_t)clamp((double)region_border(seed, index), -ENDLESS_REACH, ENDLESS_REACH);
}

static void evaluate_all_laws(Ecosystem *ecosystem) {
    array_each (population, &ecosystem->populations)
        ecosystem_evaluate_laws(ecosystem, population->members.items, population->members.count);
}

static void add_founders_due(Ecosystem *ecosystem, int64_t days_left) {
    bool any = false;
    array_each (population, &ecosystem->populations) {
        population->is_awaited = population->species->settling < days_left;
        if (population->species->settling == days_left)
            any |= population_stock(ecosystem, population, population->species->founders) > 0;
    }
    if (any)
        evaluate_all_laws(ecosystem);
}

void ecosystem_populate(Ecosystem *ecosystem) {
    survey_generated(ecosystem);
    int64_t days = 0;
    array_each (population, &ecosystem->populations)
        days = population->species->settling > days ? population->species->settling : days;
    ecosystem->step -= days * STEPS_PER_DAY;
    for (; days > 0; days--) {
        add_founders_due(ecosystem, days);
        for (int hour = 0; hour < STEPS_PER_DAY; hour++)
            ecosystem_step(ecosystem);
    }
    add_founders_due(ecosystem, 0);
    history_restart(ecosystem);
}

static Ecosystem *generate(EcosystemConfig config, int32_t index, int64_t step) {
    Ecosystem *ecosystem =
        ecosystem_new(config, index,
                      (CellRange){{border_within_reach(config.seed, index - 1), 0},
                                  {border_within_reach(config.seed, index),
                                   (int32_t)generator_in(config).height}});
    ecosystem->step = step;
    ecosystem_populate(ecosystem);
    return ecosystem;
}

Ecosystem *ecosystem_generate(EcosystemConfig config, int32_t index, int64_t step) {
    Memo *memo = config.registry->memo;
    Generator generator = generator_in(config);
    if (!memo || generator.seams.count)
        return generate(config, index, step);
    char key[256];
    snprintf(key, sizeof key,
             "ecosystem %p %" PRIu32 " %" PRId64 " %" PRId32 " %" PRId64 " %a %a %a",
             (const void *)config.terrain, generator.height, config.seed, index, step,
             config.step_seconds, config.year.length, config.year.offset);
    Bytes bytes = {0};
    if (memo_get(memo, key, &bytes)) {
        Ecosystem *copy = ecosystem_decode(config, bytes.items, bytes.count);
        array_free(&bytes);
        return copy;
    }
    Ecosystem *ecosystem = generate(config, index, step);
    ecosystem_encode(ecosystem, &bytes);
    memo_put(memo, key, bytes);
    return ecosystem;
}

void ecosystem_free(Ecosystem *ecosystem) {
    if (!ecosystem)
        return;
    array_each (profile, &ecosystem->profiles)
        array_free(&profile->floors);
    array_each (population, &ecosystem->populations) {
        array_each (member, &population->members)
            organism_free(*member);
        array_free(&population->members);
        array_free(&population->before);
        array_free(&population->history);
        array_free(&population->extinctions);
        array_free(&population->by_x);
        array_free(&population->buckets);
        evaluator_free(&population->formulas);
        evaluator_free(&population->derivation);
    }
    array_free(&ecosystem->profiles);
    array_free(&ecosystem->populations);
    array_free(&ecosystem->carcasses);
    array_free(&ecosystem->missing_species);
    array_free(&ecosystem->dead_entities);
    array_each (nest, &ecosystem->nests)
        shared_value_release(nest->missing_plan);
    array_free(&ecosystem->nests);
    array_free(&ecosystem->placed);
    array_free(&ecosystem->shores);
    array_free(&ecosystem->waters);
    array_free(&ecosystem->swimmable);
    free(ecosystem->perceptions);
    array_free(&ecosystem->turns);
    array_free(&ecosystem->listed);
    evaluator_free(&ecosystem->climate);
    free(ecosystem->near);
    free(ecosystem);
}

void ecosystem_add_carcass(Ecosystem *ecosystem, Carcass carcass) {
    size_t at = ecosystem->carcasses.count;
    array_push(&ecosystem->carcasses, carcass);
    for (Carcass *all = ecosystem->carcasses.items; at > 0 && all[at - 1].at.x > carcass.at.x; at--)
        all[at] = all[at - 1];
    ecosystem->carcasses.items[at] = carcass;
}

size_t ecosystem_carcasses_from(const Ecosystem *ecosystem, double x) {
    size_t low = 0;
    for (size_t high = ecosystem->carcasses.count; low < high;)
        if (ecosystem->carcasses.items[(low + high) / 2].at.x < x)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    return low;
}

static void take_out(Ecosystem *ecosystem, Organism *organism, Death cause) {
    Population *population = population_of(ecosystem, organism->species);
    organism->died = cause;
    population->deaths[cause]++;
    population->races[organism->race]--;
    ecosystem->any_dead = true;
}

void ecosystem_emigrate(Ecosystem *ecosystem, Organism *organism) {
    if (!organism->died)
        take_out(ecosystem, organism, DEATH_HARM);
}

void ecosystem_kill(Ecosystem *ecosystem, Organism *organism, Death cause) {
    if (organism->died)
        return;
    take_out(ecosystem, organism, cause);
    Population *population = population_of(ecosystem, organism->species);
    if (!population->races[organism->race])
        extinction_record(ecosystem, population, organism);
    int64_t portions = (int64_t)floor(organism->laws[LAW_MEAT] + 0.5);
    bool killed = cause == DEATH_FIGHT || cause == DEATH_HUNT || cause == DEATH_HARM;
    if (killed && portions && organism->species->moves != MOVES_ROOTED)
        ecosystem_add_carcass(ecosystem,
                              (Carcass){organism->at, organism->species,
                                        organism->laws[LAW_NOURISHMENT], ROTTING_DAYS, portions});
}

void ecosystem_remove_dead(Ecosystem *ecosystem) {
    if (!ecosystem->any_dead)
        return;
    array_each (population, &ecosystem->populations) {
        size_t kept = 0;
        array_each (each, &population->members) {
            Organism *member = *each;
            if (member->died && member->body)
                array_push(&ecosystem->dead_entities,
                           (DeadEntity){member->body, member->species, member->died});
            if (member->died)
                organism_free(member);
            else
                population->members.items[kept++] = member;
        }
        bool thinned = kept < population->members.count;
        population->members.count = kept;
        population->by_x.count = 0;
        if (thinned && population->species->moves == MOVES_ROOTED)
            plants_index(ecosystem, population);
    }

    ecosystem->any_dead = false;
}

static void rot_carcasses(Ecosystem *ecosystem) {
    size_t kept = 0;
    array_each (carcass, &ecosystem->carcasses) {
        carcass->days -= 1.0 / STEPS_PER_DAY;
        if (carcass->days > 0 && carcass->portions > 0)
            ecosystem->carcasses.items[kept++] = *carcass;
    }
    ecosystem->carcasses.count = kept;
}

static void end_day(Ecosystem *ecosystem) {
    array_each (population, &ecosystem->populations) {
        const Species *species = population->species;
        if (ecosystem->config.terrain && !population->is_awaited) {
            population->restocked += population_stock(
                ecosystem, population,
                max_double(species->fewest, population->is_new ? species->founders : 0));
            population->births += population_add_castaways(ecosystem, population);
        }
        population->is_new = false;
    }
    if (ecosystem->step / STEPS_PER_DAY % ecosystem->sampling == 0)
        history_sample(ecosystem);
}

void ecosystem_step(Ecosystem *ecosystem) {
    ecosystem->step++;
    nests_step(ecosystem);
    if (ecosystem->step % STEPS_PER_EVALUATION == 0) {
        evaluate_all_laws(ecosystem);
        array_each (population, &ecosystem->populations)
            if (population->species->moves == MOVES_ROOTED)
                plants_grow(ecosystem, population);
    }
    animals_step(ecosystem);
    rot_carcasses(ecosystem);
    ecosystem_remove_dead(ecosystem);
    if (ecosystem->step % STEPS_PER_DAY == 0)
        end_day(ecosystem);
}

void ecosystem_catch_up(Ecosystem *ecosystem, int64_t step) {
    int64_t earliest = step - (int64_t)CATCH_UP_DAYS * STEPS_PER_DAY;
    ecosystem->step = ecosystem->step > step       ? step
                      : ecosystem->step < earliest ? earliest
                                                   : ecosystem->step;
    while (ecosystem->step < step)
        ecosystem_step(ecosystem);
}
