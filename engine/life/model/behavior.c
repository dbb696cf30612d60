#include "life/model/behavior.h"

static const char *const TARGET_NAMES[TARGET_KINDS + 1] = {
    "none",   "place",     "home",     "water",  "perch",         "fruit", "meat",
    "food",   "site",      "nest",     "stores", "rival_stores",  "prey",  "enemy",
    "threat", "neighbour", "stranger", "friend", "hungry_friend", "mate",  "parent",
    "elder",  "young",     "attacker", "leader", "quarry"};

static const char *const ACT_NAMES[ACT_COUNT + 1] = {"rest",  "go_to", "follow", "avoid",
                                                     "bite",  "eat",   "carry",  "store",
                                                     "claim", "dig",   "build",  "court"};

#define ANYTHING TARGETS_BETWEEN(TARGET_PLACE, TARGET_QUARRY)
#define EDIBLE                                                                                     \
    (TARGETS_BETWEEN(TARGET_FRUIT, TARGET_FOOD) |                                                  \
     TARGETS_BETWEEN(TARGET_STORES, TARGET_RIVAL_STORES))

/* Each act's fitting targets, and the defaults of `seconds` and `within`. */
static const struct {
    uint32_t targets;
    double seconds, within;
} ACTS[ACT_COUNT] = {
    [ACT_REST] = {ANYTHING | TARGET_BIT(TARGET_NONE), 5, 0},
    [ACT_GO_TO] = {ANYTHING, 0, 0.3},
    [ACT_FOLLOW] = {ANYTHING, 5, 1.5},
    [ACT_AVOID] = {ANYTHING, 4, 16},
    [ACT_BITE] = {TARGETS_BETWEEN(TARGET_PREY, TARGET_QUARRY), 0, 0.3},
    [ACT_EAT] = {EDIBLE | TARGET_BIT(TARGET_NONE), 1, 0.3},
    [ACT_CARRY] = {EDIBLE, 1, 0.3},
    [ACT_STORE] = {TARGET_BIT(TARGET_STORES) | TARGETS_BETWEEN(TARGET_NEIGHBOUR, TARGET_YOUNG), 1,
                   0.3},
    [ACT_CLAIM] = {TARGET_BIT(TARGET_SITE), 1, 0.3},
    [ACT_DIG] = {TARGET_BIT(TARGET_NEST), 5, 1},
    [ACT_BUILD] = {TARGET_BIT(TARGET_NEST), 5, 1},
    [ACT_COURT] = {TARGET_BIT(TARGET_MATE), 5, 0.5},
};

static void check_target(const Behavior *behavior, Validator *validator) {
    uint32_t fitting = ACTS[behavior->act].targets;
    if (fitting & TARGET_BIT(behavior->target))
        return;
    const char *list = "";
    for (TargetKind kind = 0; kind < TARGET_KINDS; kind++)
        if (fitting & TARGET_BIT(kind))
            list = arena_format(validator->arena, "%s%s\"%s\"", list, *list ? ", " : "",
                                TARGET_NAMES[kind]);
    definition_blame(behavior->common.definition, "act", validator);
    validator_fail_at(validator, "target", "the act \"%s\" cannot be done to \"%s\"; it takes %s",
                      ACT_NAMES[behavior->act], TARGET_NAMES[behavior->target], list);
}

static void build_behavior(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    Behavior *behavior = definition->reference.data;
    if (definition->broken)
        return;
    check_target(behavior, validator);
    bool stays_put = behavior->target == TARGET_NONE || behavior->target == TARGET_HOME ||
                     behavior->target == TARGET_PERCH || behavior->target == TARGET_NEST;
    if (behavior->far_hours > 1 && !(stays_put && behavior_fills_hour(behavior)))
        validator_fail_at(
            validator, "far_hours",
            "only an act that fills the hour can last longer, and only if its target is "
            "\"none\", \"home\", \"perch\" or \"nest\"");
    if (value_get(definition->resolved, "seconds").type == VALUE_NIL)
        behavior->seconds = behavior_is_roaming(behavior) && behavior->act == ACT_GO_TO
                                ? 10
                                : ACTS[behavior->act].seconds;
    if (value_get(definition->resolved, "within").type == VALUE_NIL)
        behavior->within = ACTS[behavior->act].within;
}

static const Field FORMULA = {.type = FIELD_STRING};

static const Field FIELDS[] = {
    {FIELD(Behavior, target, FIELD_ENUM), .values = TARGET_NAMES,
     .doc = "What it is done to. The animal considers the nearest one, and cannot choose the "
            "behaviour if there is none."},
    {FIELD(Behavior, act, FIELD_ENUM), .values = ACT_NAMES, .doc = "What the animal does."},
    {FIELD(Behavior, when, FIELD_STRING), .optional = true,
     .doc = "A condition on the animal itself. While it is false, no target is looked for."},
    {FIELD(Behavior, score, FIELD_STRING), .required = true,
     .doc = "A formula for how much the animal wants to do this. The highest score above 0 wins."},
    {FIELD(Behavior, commitment, FIELD_NUMBER), .initial = NUMBER(0.3), BETWEEN(0, 1e6),
     .doc = "While the animal is doing this, the score is higher by this fraction."},
    {FIELD(Behavior, seconds, FIELD_NUMBER), .optional = true, BETWEEN(0, 1e6), .unit = "s",
     .doc = "How long the act takes, once the animal is there. The default depends on the act."},
    {FIELD(Behavior, within, FIELD_NUMBER), .optional = true, BETWEEN(0, 60),
     .doc = "How near to the target is near enough, in tiles; for \"avoid\", how far to run. The "
            "default depends on the act."},
    {FIELD(Behavior, pace, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.05, 4),
     .doc = "The animal's speed, as a multiple of its law `speed`."},
    {FIELD(Behavior, patience, FIELD_NUMBER), .initial = NUMBER(60), BETWEEN(0.25, 1e6),
     .unit = "s", .doc = "How long the animal tries to reach the target before it gives up."},
    {FIELD(Behavior, far_hours, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 24),
     .doc = "For an act that fills the hour: how many hours an animal with no entity keeps at it "
            "before it decides again, unless it is attacked. More is quicker to simulate."},
    {FIELD(Behavior, moves_home, FIELD_BOOLEAN),
     .doc = "Whether the animal's home moves with it while it does this."},
    {FIELD(Behavior, gain, FIELD_MAP), .element = &FORMULA,
     .doc = "Formulas for what is added in each game hour of the act, to a memory, `energy`, "
            "`health` or `load`. A key may start with \"target.\" or \"friends.\"."},
    {FIELD(Behavior, set, FIELD_MAP), .element = &FORMULA,
     .doc =
         "Formulas for new values when the act is done, with the same keys as `gain`. A key such "
         "as \"relation.enemy\" takes a condition, and changes the relation to the target's race."},
    {FIELD(Behavior, run, FIELD_FUNCTION),
     .doc =
         "`fun(e: Entity, target: Entity?): boolean?` Takes the place of `act` for an animal that "
         "has an entity. It is called each tick, and returns true when it is done."},
    {FIELD(Behavior, on_start, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, target: Entity?)` Called when an animal that has an entity starts "
            "this."},
    {FIELD(Behavior, on_done, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, target: Entity?)` Called when it has done the act."},
};

void behaviors_register(Registry *registry) {
    registry_add_kind(registry,
                      &(KindSpec){"behavior",
                                  "Something that an animal may do. A species lists those that its "
                                  "animals choose between.",
                                  {SCHEMA(Behavior, FIELDS)},
                                  .build = build_behavior});
}
