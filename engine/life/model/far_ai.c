/* How animals that have no entity carry out their behaviours. In one step they take turns to decide
 * and act until the hour is used up. They ignore organisms that have entities, and all obstacles
 * but those of `waters_let_pass`. */
#include "life/model/mind.h"

#include <math.h>

/* The most behaviours that an animal starts in one step. */
enum { ROUND_LIMIT = 8 };

/* The seconds before an attacked animal bites back. */
#define REACTION_SECONDS 0.25

/* In tiles: the furthest at which a victim is asked what it does about an attacker. */
#define NOTICE_DISTANCE 7.0

/* How often a victim that is fast enough is caught all the same. It stands for the walls, ledges
 * and water that stop one that has an entity. */
#define CORNERED_CHANCE 0.12

/* Those in a fight decide again whenever one has lost this much more of its health. */
#define WOUND_SHARE 0.25

static double speed_of(const Organism *animal) {
    return animal->laws[LAW_SPEED] * organism_instinct(animal)->behavior->pace;
}

/* Moves the animal to `within` of `to`. It stops at the edge of the active chunks, where it is
 * given an entity out of sight. Returns whether it arrived. */
static bool travel(Ecosystem *ecosystem, Organism *animal, Vec2 to, double within,
                   double *seconds) {
    double distance = sqrt(distance_squared(animal->at, to));
    if (distance <= within)
        return true;
    if (!waters_let_pass(ecosystem, animal->species, animal->at.x, to.x))
        return false;
    double wanted = within > 1 ? distance - within : distance, speed = speed_of(animal),
           gone = min_double(wanted, *seconds * speed),
           goal = gone == distance ? to.x : animal->at.x + (to.x - animal->at.x) * gone / distance,
           x = goal;
    if (ecosystem_is_near(ecosystem, x) && !ecosystem_is_near(ecosystem, animal->at.x)) {
        double way = x > animal->at.x ? 1 : -1;
        for (x = animal->at.x; !ecosystem_is_near(ecosystem, x);)
            x += way;
    }
    *seconds = gone == wanted && x == goal ? max_double(*seconds - gone / speed, 0) : 0;
    Vec2 at = to;
    if ((gone == distance && x == goal) ||
        (place_ahead(ecosystem, animal, x, &at) && organism_pen_holds(animal, at.x)))
        animal->at = at;
    return gone == wanted && x == goal;
}

/* Does all of the act "avoid". Returns the seconds that it took. */
static double run_away(Ecosystem *ecosystem, Organism *animal, const Target *from) {
    const Behavior *behavior = organism_instinct(animal)->behavior;
    double seconds = behavior->seconds, way = animal->at.x < from->at.x ? -1 : 1;
    Vec2 to;
    if (place_ahead(ecosystem, animal, animal->at.x + way * behavior->within, &to) &&
        organism_pen_holds(animal, to.x))
        travel(ecosystem, animal, to, 0, &seconds);
    animal_work(ecosystem, animal, from, behavior->seconds);
    return behavior->seconds;
}

/* One animal as another, which it has come upon, sees it. */
typedef struct {
    Organism *other;
    uint32_t kinds;
} Encounter;

static void sense_encounter(void *context, Perception *perception) {
    const Encounter *encounter = context;
    perception->found &= ~encounter->kinds;
    perception_offer(perception, encounter->kinds,
                     (Target){encounter->other->at, .organism = encounter->other});
}

/* Lets an animal decide again, out of its turn. Returns its act if that is aimed at the other, and
 * otherwise leaves it doing what it was. */
static Act react(Ecosystem *ecosystem, Organism *animal, Organism *other, uint32_t kinds) {
    Decision decision = {.animal = animal};
    decide(ecosystem, &decision, 1, (Sensor){sense_encounter, &(Encounter){other, kinds}});
    Act act = decision.chosen && decision.target.organism == other ? decision.chosen->behavior->act
                                                                   : ACT_REST;
    if (act != ACT_AVOID && act != ACT_BITE)
        return ACT_REST;
    animal_start(animal, decision.chosen);
    return act;
}

static Target target_on(const Organism *animal, Organism *other) {
    return (Target){other->at, distance_squared(animal->at, other->at), .organism = other};
}

static void escape(Ecosystem *ecosystem, Organism *animal, Organism *from) {
    Target target = target_on(animal, from);
    run_away(ecosystem, animal, &target);
    animal_finish(ecosystem, animal, &target, NULL);
}

/* Whether the animal catches a victim that runs from it. One that is bitten as it runs gains a
 * start while the animal recovers. */
static bool chase(Ecosystem *ecosystem, Organism *animal, Organism *victim, bool bitten,
                  double *seconds) {
    double gap = bitten ? speed_of(victim) * REACTION_SECONDS
                        : sqrt(distance_squared(animal->at, victim->at)),
           closing = speed_of(animal) - speed_of(victim),
           limit = min_double(organism_instinct(animal)->behavior->patience, *seconds);
    bool outrun = closing > 0 && gap <= closing * limit;
    bool caught = outrun || random_unit(&ecosystem->random) < CORNERED_CHANCE;
    *seconds -= outrun ? gap / closing : limit;
    if (!caught)
        escape(ecosystem, victim, animal);
    return caught;
}

/* The bites after which the victim decides again. */
static double bites_to_wound(const Organism *animal, const Organism *victim) {
    double harm = min_double(victim->vitals.health, WOUND_SHARE * victim->laws[LAW_HEALTH]);
    return max_double(ceil(harm / max_double(animal->laws[LAW_STRENGTH], 1e-9)), 1);
}

/* Both bite in turn until one is wounded. `waits` are the seconds until each can bite. */
static void trade_bites(Ecosystem *ecosystem, Organism *const pair[2], double waits[2],
                        bool both_bite, double *seconds) {
    double end = *seconds;
    for (int side = 0; side <= both_bite; side++)
        end = min_double(end, waits[side] + (bites_to_wound(pair[side], pair[!side]) - 1) /
                                                pair[side]->laws[LAW_ATTACK_SPEED]);
    for (int side = 0; side <= both_bite; side++) {
        double rate = pair[side]->laws[LAW_ATTACK_SPEED],
               bites = max_double(floor((end + 1e-9 - waits[side]) * rate) + 1, 0);
        waits[side] += bites / rate - end;
        if (bites > 0 && !pair[side]->died)
            animal_bite(ecosystem, pair[side], pair[!side], bites);
    }
    *seconds -= end;
}

static void win(Ecosystem *ecosystem, Organism *winner, Organism *loser) {
    Target target = target_on(winner, loser);
    if (winner->doing && organism_instinct(winner)->behavior->act == ACT_BITE)
        animal_finish(ecosystem, winner, &target, NULL);
}

/* A fight, from its first bite on. If the attacker has had enough while its victim has not, the
 * victim becomes the attacker. Returns whether `animal` killed the other. */
static bool struggle(Ecosystem *ecosystem, Organism *animal, Organism *victim, double *seconds) {
    Organism *pair[2] = {animal, victim}; /* the attacker first */
    double waits[2] = {1 / animal->laws[LAW_ATTACK_SPEED], REACTION_SECONDS};
    for (int turn = 0; !animal->died && !victim->died; turn++) {
        const Instinct *attack = organism_instinct(pair[0]);
        Act answer = react(ecosystem, pair[1], pair[0],
                           TARGET_BIT(TARGET_THREAT) | TARGET_BIT(TARGET_ATTACKER));
        if (*seconds <= 0 || turn > 3 / WOUND_SHARE ||
            (answer == ACT_AVOID && !chase(ecosystem, pair[0], pair[1], true, seconds)))
            return false;
        trade_bites(ecosystem, pair, waits, answer == ACT_BITE, seconds);
        if (answer != ACT_BITE || animal->died || victim->died ||
            react(ecosystem, pair[0], pair[1], TARGET_BIT(attack->behavior->target)) == ACT_BITE)
            continue;
        memcpy(pair, (Organism *[]){pair[1], pair[0]}, sizeof pair);
        memcpy(waits, (double[]){waits[1], waits[0]}, sizeof waits);
    }
    if (animal->died)
        win(ecosystem, victim, animal);
    return !animal->died;
}

static bool fight(Ecosystem *ecosystem, Organism *animal, Organism *victim, double *seconds) {
    if (!travel(ecosystem, animal, victim->at, NOTICE_DISTANCE, seconds) ||
        (react(ecosystem, victim, animal, TARGET_BIT(TARGET_THREAT)) == ACT_AVOID
             ? !chase(ecosystem, animal, victim, false, seconds)
             : !travel(ecosystem, animal, victim->at, 0, seconds)))
        return false;
    animal->at = victim->at;
    animal_bite(ecosystem, animal, victim, 1);
    return struggle(ecosystem, animal, victim, seconds);
}

/* Takes a portion of the carcass at a place. Returns its energy, or NULL if none is left. */
static const double *take_meat(Ecosystem *ecosystem, Vec2 at) {
    for (size_t i = ecosystem_carcasses_from(ecosystem, at.x);
         i < ecosystem->carcasses.count && ecosystem->carcasses.items[i].at.x == at.x; i++)
        if (ecosystem->carcasses.items[i].portions > 0) {
            ecosystem->carcasses.items[i].portions--;
            return &ecosystem->carcasses.items[i].energy;
        }
    return NULL;
}

/* Returns whether the animal got to the target. */
static bool approach(Ecosystem *ecosystem, Organism *animal, const Target *target,
                     double *seconds) {
    const Behavior *behavior = organism_instinct(animal)->behavior;
    Vec2 to = target->organism ? target->organism->at : target->at;
    if (behavior->act == ACT_DIG || behavior->act == ACT_BUILD)
        to = organism_nest(ecosystem, animal)->at;
    return travel(ecosystem, animal, to, behavior->within, seconds);
}

/* Gives false if the behaviour failed. */
static bool carry_out(Ecosystem *ecosystem, Organism *animal, const Target *target,
                      double *seconds) {
    const Behavior *behavior = organism_instinct(animal)->behavior;
    Act act = behavior->act;
    double all = *seconds;
    if (act == ACT_BITE)
        return target->organism && fight(ecosystem, animal, target->organism, seconds);
    if (act == ACT_AVOID) {
        *seconds -= min_double(run_away(ecosystem, animal, target), all);
        return true;
    }
    bool roams = behavior_is_roaming(behavior);
    if (act != ACT_REST && !approach(ecosystem, animal, target, seconds) && !roams)
        return false;
    double taken = behavior_fills_hour(behavior) ? *seconds : behavior->seconds;
    animal_work(ecosystem, animal, target, roams ? all : taken);
    *seconds = max_double(*seconds - taken, 0);
    return true;
}

/* One animal's turn. If another animal has got away from it, it tries again as soon as one with an
 * entity would. Anything else that it has failed at, it does not try again in this step. */
static void take_turn(Ecosystem *ecosystem, Decision *decision, double *seconds, bool is_last) {
    Organism *animal = decision->animal;
    const Instinct *instinct = decision->chosen;
    const Target *target = &decision->target;
    if (!instinct || animal->died) {
        animal->doing = 0;
        *seconds = 0;
        return;
    }
    if (target->organism && target->organism->died)
        return;
    animal_start(animal, instinct);
    double before = *seconds;
    bool done = carry_out(ecosystem, animal, target, seconds);
    const Behavior *behavior = instinct->behavior;
    bool got_away = !done && behavior->target >= TARGET_PREY;
    if (got_away)
        *seconds = max_double(*seconds - BARRED_SECONDS, 0);
    animal_spend(ecosystem, animal, is_last ? before : before - *seconds);
    if (done && !animal->died && animal->doing && !behavior_fills_hour(behavior)) {
        bool is_meat = (behavior->act == ACT_EAT || behavior->act == ACT_CARRY) &&
                       behavior->target != TARGET_NONE && !target->organism && !target->nest;

        /* If another has eaten this food first, there may be more. */
        done = animal_finish(ecosystem, animal, target,
                             is_meat ? take_meat(ecosystem, target->at) : NULL) ||
               (behavior->target >= TARGET_FRUIT && behavior->target <= TARGET_FOOD);
    }
    if (done && behavior_fills_hour(behavior))
        animal->hours_left = (uint32_t)behavior->far_hours - 1;
    if (!done && !got_away)
        decision->barred |= instinct_bit(animal->species, instinct);
}

/* Each waiting animal takes a turn. Those that have time left go on waiting. */
static void run_round(Ecosystem *ecosystem, bool is_last) {
    Turn *turns = ecosystem->turns.items;
    size_t waiting = ecosystem->turns.count, busy = 0;
    for (size_t first = 0; first < waiting; first += DECISION_BATCH) {
        Decision decisions[DECISION_BATCH];
        size_t count = waiting - first < DECISION_BATCH ? waiting - first : DECISION_BATCH;
        for (size_t i = 0; i < count; i++) {
            decisions[i].animal = turns[first + i].animal;
            decisions[i].barred = turns[first + i].barred;
            decisions[i].scores = NULL;
        }
        decide(ecosystem, decisions, count, (Sensor){0});
        for (size_t i = 0; i < count; i++) {
            double seconds = turns[first + i].seconds;
            take_turn(ecosystem, &decisions[i], &seconds, is_last);
            if (seconds > 0 && !decisions[i].animal->died)
                turns[busy++] = (Turn){decisions[i].animal, decisions[i].barred, seconds};
        }
    }
    ecosystem->turns.count = busy;
}

/* Gives false if the animal is due to decide. */
static bool keep_at_it(Ecosystem *ecosystem, Organism *animal) {
    if (!animal->hours_left || !animal->doing)
        return false;
    animal->hours_left--;
    animal_work(ecosystem, animal, &(Target){animal->at, .nest = animal->nest},
                ecosystem->config.step_seconds);
    animal_spend(ecosystem, animal, ecosystem->config.step_seconds);
    return true;
}

void far_ai_step(Ecosystem *ecosystem, Population *population, size_t first, size_t count) {
    ecosystem->turns.count = 0;
    for (size_t turn = 0, next = first; turn < count; turn++) {
        Organism *animal = population->members.items[next];
        next = next + 1 == count ? 0 : next + 1;
        if (!animal->died && !animal->body && !keep_at_it(ecosystem, animal))
            array_push(&ecosystem->turns,
                       (Turn){animal, .seconds = ecosystem->config.step_seconds});
    }
    for (int round = 1; ecosystem->turns.count && round <= ROUND_LIMIT; round++)
        run_round(ecosystem, round == ROUND_LIMIT);
}
