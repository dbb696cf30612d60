/* Species definitions (the kind "species"): a genome, and the laws (see laws.h) that its organisms
 * live by. */
#pragma once

#include "life/model/genome.h"
#include "life/model/laws.h"

enum { RACE_LIMIT = 32, SPECIES_LIMIT = 64 };

typedef enum { MOVES_ROOTED, MOVES_WALK, MOVES_FLY, MOVES_SWIM } Moves;

/* An organism's attitude to a race. Each takes two bits of the organism's `relations`. */
typedef enum {
    RELATION_NEUTRAL,
    RELATION_FRIEND,
    RELATION_ENEMY,
    RELATION_FOOD,
    RELATION_COUNT
} Relation;

extern const char *const RELATION_NAMES[RELATION_COUNT];

/* A gene or a Sense that at least one law reads. */
typedef struct {
    Node node;
    size_t index; /* of a gene, or a Sense */
} LawInput;

typedef struct {
    Common common;
    const Reference *genome, *assemblage, *remains;
    Moves moves;
    int64_t races;
    Value per_chunk, ground, hunts, relations, drift, fields, ageing, laws;
    const Callback *on_change, *on_bite, *on_eat, *on_death;

    double fewest, founders, most;  /* organisms per chunk */
    double regards[RELATION_COUNT]; /* cumulative weights of each Relation, for founders */
    struct {
        double race, relation, hostility, grudge;
    } chances;
    uint64_t prey; /* a bit for each species that it hunts */
    Program program;
    Routine routine;
    Node nodes[LAW_COUNT], day;
    ARRAY(LawInput) genes_read, senses_read;
} Species;

void species_register(Registry *registry);

static inline const Genome *species_genome(const Species *species) {
    return species->genome->data;
}

static inline uint32_t species_id(const Species *species) {
    return species->common.definition->reference.id;
}
