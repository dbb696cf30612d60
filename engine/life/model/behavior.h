/* Behaviour definitions (the kind "behavior"): something that an animal may do, to what, and how
 * much it wants to. The formulas are compiled for each species that lists the behaviour, as an
 * Instinct. */
#pragma once

#include "content/registry.h"
#include "life/model/senses.h"

enum { BEHAVIOR_LIMIT = 48 }; /* in one species */

typedef enum {
    TARGET_NONE,
    TARGET_PLACE,
    TARGET_HOME,
    TARGET_WATER,
    TARGET_PERCH,
    TARGET_FRUIT,
    TARGET_MEAT,
    TARGET_FOOD,
    TARGET_SITE,
    TARGET_NEST,
    TARGET_STORES,
    TARGET_RIVAL_STORES,
    TARGET_PREY, /* animals, from here on */
    TARGET_ENEMY,
    TARGET_THREAT,
    TARGET_NEIGHBOUR,
    TARGET_STRANGER,
    TARGET_FRIEND,
    TARGET_HUNGRY_FRIEND,
    TARGET_MATE,
    TARGET_PARENT,
    TARGET_ELDER,
    TARGET_YOUNG,
    TARGET_ATTACKER, /* any entity, from here on */
    TARGET_LEADER,
    TARGET_QUARRY,
    TARGET_KINDS
} TargetKind;

#define TARGET_BIT(kind) ((uint32_t)1 << (kind))
#define TARGETS_BETWEEN(first, last) (2 * TARGET_BIT(last) - TARGET_BIT(first))

typedef enum {
    ACT_REST,
    ACT_GO_TO,
    ACT_FOLLOW,
    ACT_AVOID,
    ACT_BITE,
    ACT_EAT,
    ACT_CARRY,
    ACT_STORE,
    ACT_CLAIM,
    ACT_DIG,
    ACT_BUILD,
    ACT_COURT,
    ACT_COUNT
} Act;

typedef struct {
    Common common;
    TargetKind target;
    Act act;
    SharedValue *when, *score;
    Value gain, set;
    double seconds, within, pace, commitment, patience;
    int64_t far_hours;
    bool moves_home;
    const Callback *run, *on_start, *on_done;
} Behavior;

void behaviors_register(Registry *registry);

/* Whether the moving is the act itself, so that the animal is at it from the start. */
static inline bool behavior_is_roaming(const Behavior *behavior) {
    return behavior->act == ACT_AVOID ||
           (behavior->act == ACT_GO_TO && behavior->target == TARGET_PLACE);
}

/* Whether an animal with no entity keeps at it for the rest of the hour. */
static inline bool behavior_fills_hour(const Behavior *behavior) {
    Act act = behavior->act;
    return !behavior->set.count &&
           (act == ACT_REST || act == ACT_FOLLOW || act == ACT_DIG || act == ACT_BUILD ||
            (act == ACT_GO_TO && behavior->target == TARGET_PLACE));
}

typedef enum { EFFECT_ON_SELF, EFFECT_ON_TARGET, EFFECT_ON_FRIENDS } EffectSubject;

typedef enum {
    EFFECT_MEMORY,
    EFFECT_ENERGY,
    EFFECT_HEALTH,
    EFFECT_LOAD,
    EFFECT_RELATION, /* to the target's race, if the formula holds */
} EffectSlot;

/* One entry of a behaviour's `gain` or `set`. */
typedef struct {
    Node node;
    EffectSubject subject;
    EffectSlot slot;
    size_t index; /* of the memory, or a Relation */
} Effect;

typedef struct {
    ARRAY(Effect) list;
    Computation computation;
} Effects;

/* A behaviour, as one species has it. */
typedef struct {
    const Behavior *behavior;
    Node when, score;
    Computation scoring;
    Effects gain, set;
} Instinct;

static inline const char *instinct_name(const Instinct *instinct) {
    return common_name(&instinct->behavior->common);
}
