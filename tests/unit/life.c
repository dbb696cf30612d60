/* Heredity against its promises, and ecosystems against the ways that they can be run. */
#include "base/memo.h"
#include "life/model/census.h"
#include "runtime/packs.h"
#include "support.h"
#include "terrain/model/regions.h"

#include <math.h>

static Mixer *mixer;
static Packs *packs;

static int load_survival(void **state) {
    (void)state;
    Report report = {0};
    mixer = mixer_open(true);
    packs = packs_load((PackRequest){.target = "survival"}, mixer, &report);
    report_print(&report);
    report_free(&report);
    registry = packs ? packs->registry : NULL;
    return packs ? 0 : -1;
}

static int free_survival(void **state) {
    (void)state;
    packs_free(packs);
    mixer_close(mixer);
    return 0;
}

static Genome any_genome(Random *random) {
    Genome genome = {.budgeted = roll(random, 0, 4) ? (size_t)roll(random, 2, 30) : 0};
    genome.count = genome.inherited = genome.budgeted + (size_t)roll(random, 0, 10);
    for (size_t i = 0; i < genome.count; i++) {
        Gene *gene = &genome.genes[i];
        gene->integer = i >= genome.budgeted && roll(random, 0, 1);
        gene->min = gene->integer ? roll(random, -5, 5) : random_between(random, -100, 100);
        gene->max =
            gene->min + (gene->integer ? roll(random, 1, 9) : random_between(random, 0.01, 200));
        if (i > 0 && i < genome.budgeted)
            *gene = genome.genes[0];
    }
    genome.steps.chance = 1;
    genome.steps.budget = random_between(random, 0, 500);
    genome.steps.real = random_between(random, 0, 500);
    genome.steps.integer = roll(random, 0, 20);
    return genome;
}

static void expect_lawful(const Genome *genome, const double *genes, int seed) {
    double sum = 0, middle = (genome->genes[0].min + genome->genes[0].max) / 2;
    for (size_t i = 0; i < genome->inherited; i++) {
        const Gene *gene = &genome->genes[i];
        expect(genes[i] >= gene->min && genes[i] <= gene->max, "seed %d, gene %zu", seed, i);
        expect(!gene->integer || floor(genes[i]) == genes[i], "seed %d, gene %zu", seed, i);
        sum += i < genome->budgeted ? genes[i] - middle : 0;
    }
    expect(fabs(sum) < 1e-8, "seed %d: the budget is out by %g", seed, sum);
}

TEST(budgets_and_ranges_hold_through_any_mutation_and_crossover) {
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Genome genome = any_genome(&random);
        double pool[6][GENE_LIMIT];
        for (size_t i = 0; i < COUNT(pool); i++) {
            genes_randomise(&genome, &random, pool[i]);
            expect_lawful(&genome, pool[i], seed);
        }
        for (int birth = 0; birth < 300; birth++) {
            double child[GENE_LIMIT] = {0};
            genes_cross(&genome, &random, pool[roll(&random, 0, 5)], pool[roll(&random, 0, 5)],
                        random_unit(&random), child);
            expect_lawful(&genome, child, seed);
            genes_mutate(&genome, &random, child);
            expect_lawful(&genome, child, seed);
            memcpy(pool[roll(&random, 0, 5)], child, sizeof child);
        }
    }
}

TEST(any_numbers_settle_into_lawful_genes_and_then_stay) {
    for (int seed = 0; seed < 3000; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Genome genome = any_genome(&random);
        double genes[GENE_LIMIT], again[GENE_LIMIT];
        for (size_t i = 0; i < GENE_LIMIT; i++)
            genes[i] = random_between(&random, -400, 400);
        genes_constrain(&genome, random_bits(&random), genes);
        expect_lawful(&genome, genes, seed);
        memcpy(again, genes, sizeof genes);
        genes_constrain(&genome, UINT64_MAX, again);
        assert_memory_equal(genes, again, sizeof genes);
    }
}

TEST(a_mutation_trades_two_budget_genes_and_moves_one_trait_of_each_sort) {
    const Genome *genome = registry_data(registry, "genome", "tree");
    Random random = random_seeded(1);
    size_t moved[GENE_LIMIT] = {0};
    for (int i = 0; i < 2000; i++) {
        double before[GENE_LIMIT], after[GENE_LIMIT];
        size_t budget = 0, reals = 0, integers = 0;
        genes_randomise(genome, &random, before);
        memcpy(after, before, sizeof after);
        genes_mutate(genome, &random, after);
        for (size_t gene = 0; gene < genome->inherited; gene++) {
            bool changed = before[gene] != after[gene];
            *(gene < genome->budgeted       ? &budget
              : genome->genes[gene].integer ? &integers
                                            : &reals) += changed;
            moved[gene] += changed;
        }
        expect((budget == 0 || budget == 2) && reals <= 1 && integers <= 1, "child %d", i);
    }
    for (size_t gene = 0; gene < genome->inherited; gene++)
        expect(moved[gene] > 100, "%s hardly ever moves", genome->genes[gene].name);
}

/* The sum of n numbers from 0 to 1 has this density, by Irwin and Hall. */
static double density_of_sum(int n, double sum) {
    double density = 0, ways = 1;
    for (int k = 0; k <= sum; k++) {
        density += (k % 2 ? -ways : ways) * pow(sum - k, n - 1);
        ways = ways * (n - k) / (k + 1);
    }
    return density;
}

/* If every lawful set is as likely, a budget gene is at x as often as the others can make up the
 * rest. That is flat but for a slight thinning at the ends, and is the same for first and last. */
TEST(founders_are_spread_evenly_in_every_gene) {
    enum { FOUNDERS = 60000, BINS = 10 };
    array_each (definition, &registry_kind(registry, "genome")->enabled) {
        const Genome *genome = (*definition)->reference.data;
        size_t counts[GENE_LIMIT][BINS] = {0};
        Random random = random_seeded(7);
        for (int founder = 0; founder < FOUNDERS; founder++) {
            double genes[GENE_LIMIT];
            genes_randomise(genome, &random, genes);
            for (size_t i = 0; i < genome->inherited; i++) {
                const Gene *gene = &genome->genes[i];
                double scale = gene->integer ? 1 : BINS / (gene->max - gene->min);
                counts[i][(size_t)min_double((genes[i] - gene->min) * scale, BINS - 1)]++;
            }
        }
        for (size_t i = 0; i < genome->inherited; i++) {
            const Gene *gene = &genome->genes[i];
            int n = (int)genome->budgeted,
                bins = gene->integer ? (int)(gene->max - gene->min) + 1 : BINS;
            double weights[BINS], total = 0;
            for (int bin = 0; bin < bins; bin++)
                total += weights[bin] =
                    i < genome->budgeted ? density_of_sum(n - 1, n / 2.0 - (bin + 0.5) / BINS) : 1;
            for (int bin = 0; bin < bins; bin++) {
                double expected = FOUNDERS * weights[bin] / total;
                expect(fabs((double)counts[i][bin] - expected) < 4.5 * sqrt(expected),
                       "%s, bin %d: %zu for %.0f", gene->name, bin, counts[i][bin], expected);
            }
        }
    }
}

TEST(a_child_takes_each_gene_from_a_parent_by_its_share) {
    const Genome *genome = registry_data(registry, "genome", "tree");
    size_t hue = (size_t)(genome_gene(genome, "hue") - genome->genes), after_first = 0;
    Random random = random_seeded(3);
    for (int i = 0; i < 4000; i++) {
        double first[GENE_LIMIT], second[GENE_LIMIT], child[GENE_LIMIT];
        genes_randomise(genome, &random, first);
        genes_randomise(genome, &random, second);
        genes_cross(genome, &random, first, second, 0.75, child);
        assert_true(child[hue] == first[hue] || child[hue] == second[hue]);
        after_first += child[hue] == first[hue];
    }
    assert_in_range(after_first, 2880, 3120);
}

static EcosystemConfig biosphere_of(int64_t seed) {
    return (EcosystemConfig){registry, registry_data(registry, "terrain", "land"), seed,
                             .step_seconds = 60, .year = {12, 3}};
}

static uint64_t hash_of(const Ecosystem *ecosystem) {
    Bytes bytes = {0};
    ecosystem_encode(ecosystem, &bytes);
    uint64_t hash = hash_bytes(0, bytes.items, bytes.count);
    array_free(&bytes);
    return hash;
}

static Ecosystem *copy_of(const Ecosystem *ecosystem) {
    Bytes bytes = {0};
    ecosystem_encode(ecosystem, &bytes);
    Ecosystem *copy = ecosystem_decode(ecosystem->config, bytes.items, bytes.count);
    array_free(&bytes);
    expect(copy, "it cannot be read back");
    return copy;
}

TEST(a_memo_changes_no_ecosystem) {
    EcosystemConfig configs[] = {biosphere_of(1), biosphere_of(2), biosphere_of(1)};
    configs[2].year.offset += 6;
    Memo *memo = memo_new();
    for (size_t i = 0; i < COUNT(configs); i++) {
        uint64_t hashes[3]; /* with no memo, when it is first stored, and from the memo */
        for (size_t run = 0; run < COUNT(hashes); run++) {
            registry->memo = run ? memo : NULL;
            Ecosystem *ecosystem = ecosystem_generate(configs[i], 0, 0);
            ecosystem_catch_up(ecosystem, STEPS_PER_DAY);
            hashes[run] = hash_of(ecosystem);
            ecosystem_free(ecosystem);
            assert_int_equal(hashes[run], hashes[0]);
        }
    }
    registry->memo = NULL;
    memo_free(memo);
}

TEST(catching_up_gives_one_hash_however_it_is_batched_or_saved) {
    const int64_t end = (int64_t)20 * STEPS_PER_DAY;
    Ecosystem *founded = ecosystem_generate(biosphere_of(1), 0, 0), *whole = copy_of(founded);
    ecosystem_catch_up(whole, end);
    assert_int_not_equal(hash_of(whole), hash_of(founded));
    for (int seed = 0; seed < 4; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Ecosystem *batched = copy_of(founded);
        while (batched->step < end) {
            int64_t until = batched->step + roll(&random, 1, 60);
            ecosystem_catch_up(batched, until < end ? until : end);
            Ecosystem *saved = roll(&random, 0, 1) ? copy_of(batched) : batched;
            ecosystem_free(saved == batched ? NULL : batched);
            batched = saved;
        }
        expect(hash_of(batched) == hash_of(whole), "seed %d", seed);
        ecosystem_free(batched);
    }
    ecosystem_free(whole);
    ecosystem_free(founded);
}

TEST(an_ecosystem_is_read_back_whatever_its_numbers_have_come_to) {
    Ecosystem *ecosystem = ecosystem_generate(biosphere_of(1), 0, 0);
    Organism *organism = ecosystem->populations.items[0].members.items[0];
    organism->at.y = INFINITY;
    organism->climate.x = NAN;
    organism->id = INT64_MIN;
    organism->generation = UINT32_MAX;
    organism->vitals = (Vitals){.age = -1, .health = -1, .energy = -1, .fruit = -1e300};
    organism->laws[LAW_AGEING] = -1;
    Ecosystem *copy = copy_of(ecosystem);
    const Organism *read = copy->populations.items[0].members.items[0];
    assert_true(read->id == INT64_MIN && read->generation == UINT32_MAX);
    assert_true(isfinite(read->at.y) && isfinite(read->climate.x) && read->laws[LAW_AGEING] == 0);
    assert_true(read->vitals.age == 0 && read->vitals.health == 0 && read->vitals.energy == 0 &&
                read->vitals.fruit == 0);
    ecosystem_free(copy);
    ecosystem_free(ecosystem);
}

TEST(a_herd_that_is_written_twice_has_one_history) {
    Ecosystem *ecosystem = ecosystem_new(biosphere_of(1), 0, (CellRange){{0, 0}, {1, 1}});
    Bytes populations = {0}, bytes = {0};
    size_t count = ecosystem->populations.count;
    ecosystem->populations.count = 0;
    ecosystem_encode(ecosystem, &populations);
    size_t start = populations.count;
    ecosystem->populations.count = count;
    history_sample(ecosystem);
    ecosystem_encode(ecosystem, &bytes);
    populations.count = 0;
    bytes_append(&populations, bytes.items + start, bytes.count - start);
    bytes_append(&bytes, populations.items, populations.count);
    Ecosystem *copy = ecosystem_decode(ecosystem->config, bytes.items, bytes.count);
    assert_true(copy && hash_of(copy) == hash_of(ecosystem));
    array_free(&populations);
    array_free(&bytes);
    ecosystem_free(copy);
    ecosystem_free(ecosystem);
}

TEST(a_catch_up_is_of_a_hundred_days_at_most_and_keeps_all_within_its_borders) {
    Ecosystem *ecosystem = ecosystem_generate(biosphere_of(1), 0, 0);
    ecosystem_catch_up(ecosystem, (int64_t)5000 * STEPS_PER_DAY);
    assert_int_equal(ecosystem->step, 5000 * STEPS_PER_DAY);
    array_each (population, &ecosystem->populations) {
        size_t samples = population->history.count / history_stride(population);
        assert_in_range(samples, HISTORY_LIMIT / 2, HISTORY_LIMIT);
        assert_true(population->history.items[history_stride(population)] > 5000 - CATCH_UP_DAYS);
        assert_true(population->births > 0 && population->members.count > 0);
        array_each (member, &population->members) {
            assert_true(ecosystem_holds(ecosystem, (*member)->at.x));
            expect_lawful(species_genome(population->species), (*member)->genes, 1);
        }
    }
    ecosystem_free(ecosystem);
}

TEST(neighbours_are_the_nearest_within_range) {
    Ecosystem *ecosystem = ecosystem_generate(biosphere_of(3), 0, 0);
    ecosystem_catch_up(ecosystem, (int64_t)10 * STEPS_PER_DAY);
    animals_sort_by_x(ecosystem);
    const Population *population =
        population_of(ecosystem, registry_data(registry, "species", "animal"));
    assert_true(population->members.count > 50);
    array_each (each, &population->members) {
        Organism *animal = *each, *around[MAX_NEIGHBOURS];
        size_t count = animals_alike_around(ecosystem, animal, around), in_range = 0, nearer = 0;
        double furthest = count ? fabs(around[count - 1]->at.x - animal->at.x) : 0;
        double range = animal->laws[LAW_HOME_RANGE]; /* stretched to one that has fled from it */
        double left = fmin(animal->home.x - range, animal->at.x);
        double right = fmax(animal->home.x + range, animal->at.x);
        array_each (other, &population->members)
            if (*other != animal && (*other)->at.x >= left && (*other)->at.x <= right) {
                in_range++;
                nearer += fabs((*other)->at.x - animal->at.x) < furthest;
            }
        assert_int_equal(count, in_range < MAX_NEIGHBOURS ? in_range : MAX_NEIGHBOURS);
        assert_true(count == 0 || nearer < count);
    }
    ecosystem_free(ecosystem);
}

TEST(borders_are_15_to_99_chunks_apart_and_every_column_is_between_its_own) {
    for (int64_t seed = 0; seed < 50; seed++)
        for (int32_t index = -40; index <= 40; index++) {
            int64_t left = region_border(seed, index - 1), right = region_border(seed, index);
            assert_in_range(right - left, 1500, 9900);
            assert_true(llabs(right / CHUNK_WIDTH - (57 * (int64_t)index + 28)) <= 21);
            assert_int_equal(region_at(seed, (double)left), index);
            assert_int_equal(region_at(seed, (double)right - 0.5), index);
            assert_true(region_border_distance(seed, (double)left + 7) == 7);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(budgets_and_ranges_hold_through_any_mutation_and_crossover),
        cmocka_unit_test(any_numbers_settle_into_lawful_genes_and_then_stay),
        cmocka_unit_test(a_mutation_trades_two_budget_genes_and_moves_one_trait_of_each_sort),
        cmocka_unit_test(founders_are_spread_evenly_in_every_gene),
        cmocka_unit_test(a_child_takes_each_gene_from_a_parent_by_its_share),
        cmocka_unit_test(a_memo_changes_no_ecosystem),
        cmocka_unit_test(catching_up_gives_one_hash_however_it_is_batched_or_saved),
        cmocka_unit_test(an_ecosystem_is_read_back_whatever_its_numbers_have_come_to),
        cmocka_unit_test(a_herd_that_is_written_twice_has_one_history),
        cmocka_unit_test(a_catch_up_is_of_a_hundred_days_at_most_and_keeps_all_within_its_borders),
        cmocka_unit_test(neighbours_are_the_nearest_within_range),
        cmocka_unit_test(borders_are_15_to_99_chunks_apart_and_every_column_is_between_its_own),
    };
    return cmocka_run_group_tests(tests, load_survival, free_survival);
}
