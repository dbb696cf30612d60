/* Utility AI: an animal scores each of its behaviours, and does the highest. The work is done for a
 * batch of animals at a time, and no target is looked for, or score computed, that a behaviour's
 * `when` rules out. */
#include "life/model/mind.h"

typedef struct {
    Ecosystem *ecosystem;
    Population *population;
    Decision *decisions;
    size_t count;
    uint64_t eligible[BEHAVIOR_LIMIT]; /* by instinct, a bit for each decision */
    double best[DECISION_BATCH];
} Batch;

/* Also notes the kinds of target that each animal should look for. */
static void check_conditions(Batch *batch) {
    const Species *species = batch->population->species;
    Subject subjects[DECISION_BATCH];
    uint32_t wanted[DECISION_BATCH] = {0};
    uint64_t any_barred = 0;
    for (size_t i = 0; i < batch->count; i++) {
        subjects[i] = (Subject){batch->decisions[i].animal, NULL};
        any_barred |= batch->decisions[i].barred;
    }
    computation_run(batch->ecosystem, batch->population, &species->conditions, subjects,
                    batch->count);
    for (size_t index = 0; index < species->instincts.count; index++) {
        const Instinct *instinct = &species->instincts.items[index];
        const double *holds = batch->population->formulas.lanes[instinct->when];
        uint64_t eligible = 0;
        for (size_t i = 0; i < batch->count; i++)
            eligible |= (uint64_t)(holds[i] != 0) << i;
        for (size_t i = 0; any_barred >> index & 1 && i < batch->count; i++)
            eligible &= ~((batch->decisions[i].barred >> index & 1) << i);
        batch->eligible[index] = eligible;
        for (; eligible; eligible &= eligible - 1)
            wanted[TRAILING_ZEROS_64(eligible)] |= TARGET_BIT(instinct->behavior->target);
    }
    for (size_t i = 0; i < batch->count; i++) {
        Perception *perception = &batch->ecosystem->perceptions[i];
        perception->animal = subjects[i].organism;
        perception->wanted = wanted[i];
    }
}

static void score_instinct(Batch *batch, size_t index) {
    const Instinct *instinct = &batch->population->species->instincts.items[index];
    TargetKind kind = instinct->behavior->target;
    Subject subjects[DECISION_BATCH];
    uint8_t places[DECISION_BATCH];
    size_t count = 0;
    for (uint64_t left = batch->eligible[index]; left; left &= left - 1) {
        const Perception *perception = &batch->ecosystem->perceptions[TRAILING_ZEROS_64(left)];
        places[count] = (uint8_t)TRAILING_ZEROS_64(left);
        subjects[count] = (Subject){perception->animal, &perception->nearest[kind]};
        count += perception->found >> kind & 1;
    }
    if (!count)
        return;
    computation_run(batch->ecosystem, batch->population, &instinct->scoring, subjects, count);
    const double *scores = batch->population->formulas.lanes[instinct->score];
    for (size_t i = 0; i < count; i++) {
        Decision *decision = &batch->decisions[places[i]];
        bool is_current = decision->animal->doing == index + 1;
        double score = scores[i] * (1 + is_current * instinct->behavior->commitment);
        if (decision->scores)
            decision->scores[index] = clamp(score, 0, 1e300);
        if (score > batch->best[places[i]]) {
            batch->best[places[i]] = score;
            decision->chosen = instinct;
        }
    }
}

void decide(Ecosystem *ecosystem, Decision *decisions, size_t count, Sensor sensor) {
    const Species *species = decisions->animal->species;
    if (!ecosystem->perceptions)
        ecosystem->perceptions = memory_zeroed(DECISION_BATCH, sizeof(Perception));
    Batch batch = {ecosystem, population_of(ecosystem, species), .decisions = decisions,
                   .count = count};
    check_conditions(&batch);
    for (size_t i = 0; i < count; i++) {
        perceive(ecosystem, &ecosystem->perceptions[i], sensor);
        batch.best[i] = 0;
        decisions[i].chosen = NULL;
        if (decisions[i].scores)
            memset(decisions[i].scores, 0, species->instincts.count * sizeof(double));
    }
    for (size_t index = 0; index < species->instincts.count; index++)
        score_instinct(&batch, index);
    for (size_t i = 0; i < count; i++)
        if (decisions[i].chosen)
            decisions[i].target =
                ecosystem->perceptions[i].nearest[decisions[i].chosen->behavior->target];
}
