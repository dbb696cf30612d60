/* The nests of an ecosystem: where one can be, where its rooms are, and how it ages. The tiles are
 * changed by life/nest_sync.c, when the player comes near. */
#include "life/model/ecosystem.h"

#include <math.h>

/* In tiles: the ground that is left around a nest, against caves, liquids and other nests. */
enum { NEST_MARGIN = 2 };

void nests_count_members(Ecosystem *ecosystem) {
    array_each (nest, &ecosystem->nests)
        nest->members = nest->young = nest->hungry = 0;
    array_each (population, &ecosystem->populations)
        for (size_t i = 0; population->species->nest && i < population->members.count; i++) {
            const Organism *animal = population->members.items[i];
            Nest *nest = organism_nest(ecosystem, animal);
            if (!nest || animal->died)
                continue;
            nest->members++;
            nest->young += !organism_is_adult(animal);
            nest->hungry += organism_is_hungry(animal);
        }
}

void nests_step(Ecosystem *ecosystem) {
    nests_count_members(ecosystem);
    array_each (nest, &ecosystem->nests) {
        const NestPlan *plan = nest->plan;
        if (!plan)
            continue;
        nest->stores *= 1 - plan->spoilage / STEPS_PER_DAY;
        if (nest->built >= (double)plan->built.count)
            nest->wear = min_double(nest->wear + plan->wear / STEPS_PER_DAY,
                                    (double)(plan->built.count + plan->dug.count));
    }
}

Vec2 nest_cell(const Nest *nest, PlanCell cell) {
    return vec2(nest->at.x + (nest->mirrored ? -cell.x : cell.x), nest->at.y + cell.y);
}

Vec2 nest_room(const Nest *nest, char mark, uint64_t which) {
    const PlanCells *rooms = mark == 'b' ? &nest->plan->beds : &nest->plan->stores;
    size_t ready = 0;
    while (ready < rooms->count && rooms->items[ready].order < nest->dug - 1 + 1e-9)
        ready++;
    return ready ? nest_cell(nest, rooms->items[which % ready]) : nest->at;
}

Vec2 nest_next_work(const Nest *nest, Act act) {
    const PlanCells *cells = act == ACT_DIG ? &nest->plan->dug : &nest->plan->built;
    double done = act == ACT_DIG ? nest->dug : nest->built;
    return done < (double)cells->count ? nest_cell(nest, cells->items[(size_t)done]) : nest->at;
}

bool nest_holds(const Ecosystem *ecosystem, const Organism *animal) {
    const Nest *nest = organism_nest(ecosystem, animal);
    return nest && nest->plan && animal->at.y < nest->at.y - 2 &&
           animal->at.y >= nest->at.y - nest->plan->depth &&
           fabs(animal->at.x - nest->at.x) <= nest->plan->reach + 1;
}

static bool has_cell_at(const Nest *nest, const PlanCells *cells, double x, int lowest) {
    array_each (cell, cells)
        if (cell->y >= lowest && floor(nest_cell(nest, *cell).x) == floor(x))
            return true;
    return false;
}

bool nests_take_column(const Ecosystem *ecosystem, double x) {
    array_each (nest, &ecosystem->nests)
        if (nest->plan && fabs(x - nest->at.x) <= nest->plan->reach + 1 &&
            (has_cell_at(nest, &nest->plan->dug, x, -1) ||
             has_cell_at(nest, &nest->plan->built, x, -NEST_SIDE_LIMIT)))
            return true;
    return false;
}

/* Whether a column is dry, and has no cave where the nest would be. */
static bool is_sound(const Ecosystem *ecosystem, const Nest *nest, double x) {
    uint32_t column;
    const GroundProfile *profile = ground_profile_at(ecosystem, x, &column);
    if (!profile || profile->depth[column])
        return false;
    double lowest = nest->at.y - ecosystem->bottom - nest->plan->depth;
    for (uint32_t i = profile->first[column]; i < profile->first[column + 1]; i++)
        if (profile->floors.items[i] >= lowest - 2 * NEST_MARGIN)
            return false;
    return lowest > 0;
}

static double surface_over(const Ecosystem *ecosystem, Vec2 at) {
    uint32_t column;
    const GroundProfile *profile = ground_profile_at(ecosystem, at.x, &column);
    return profile ? ecosystem->bottom + profile->surface[column] : -HUGE_VAL;
}

/* The ground must be level and bare where the nest opens, and no lower than its roof elsewhere. */
static bool lies_well(const Ecosystem *ecosystem, const Nest *nest) {
    array_each (cell, &nest->plan->dug) {
        Vec2 at = nest_cell(nest, *cell);
        double cover = surface_over(ecosystem, at) - at.y;
        if (cell->y == -1
                ? cover != 1 || plant_grows_at(ecosystem, cell_floor(at.x), cell_floor(at.y) + 1)
                : cover < 2)
            return false;
    }
    array_each (cell, &nest->plan->built)
        if (fabs(surface_over(ecosystem, nest_cell(nest, *cell)) - nest->at.y) > 1)
            return false;
    int reach = nest->plan->reach + NEST_MARGIN;
    for (int x = -reach; x <= reach; x++)
        if (!is_sound(ecosystem, nest, nest->at.x + x))
            return false;
    return true;
}

bool nest_fits(const Ecosystem *ecosystem, const NestPlan *plan, double x, bool mirrored,
               Vec2 *at) {
    uint32_t column;
    const GroundProfile *profile = ground_profile_at(ecosystem, x, &column);
    if (!profile || !profile->ground[column])
        return false;
    Nest nest = {plan, .at = vec2(floor(x) + 0.5, ecosystem->bottom + profile->surface[column]),
                 .mirrored = mirrored};
    const Definitions *tiles = &registry_kind(ecosystem->config.registry, "tile")->enabled;
    if (!lies_well(ecosystem, &nest) ||
        (plan->dug.count &&
         !nest_plan_digs(plan, &tiles->items[profile->ground[column] - 1]->reference)))
        return false;
    array_each (other, &ecosystem->nests) {
        double apart =
            plan->reach + NEST_MARGIN + (other->plan ? other->plan->reach : NEST_SIDE_LIMIT / 2);
        if (fabs(other->at.x - nest.at.x) <
            max_double(apart, (other->plan == plan) * plan->spacing))
            return false;
    }
    *at = nest.at;
    return true;
}
