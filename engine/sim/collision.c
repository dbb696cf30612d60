/* Matches contacts to rules, compares them with last tick's to tell entering from staying and
 * leaving, and calls the scripts: rule by rule, and within a rule in the order that things met. */
#include "sim/collision.h"

typedef struct {
    Touch touch;
    const Contact *contact; /* NULL on leaving */
    Phase phase;
    uint32_t pair;  /* shared by all calls about the same two things */
    uint32_t index; /* breaks ties in sorting */
} Call;

typedef ARRAY(uint32_t) RuleList;

struct Collisions {
    const Definitions *rules;
    ARRAY(ContactFilter) interests; /* by Table.index; rule n has bit n modulo INTEREST_BITS */
    ARRAY(RuleList) own_rules;      /* by Table.index: the rules whose `who` matches */
    ARRAY(Call) found;
    ARRAY(Call) calls;
    ARRAY(Touch) lasting;
    ARRAY(bool) claimed; /* by pair */
};

Collisions *collisions_new(const Registry *registry) {
    Collisions *collisions = memory_zeroed(1, sizeof *collisions);
    collisions->rules = &registry_kind(registry, "collision")->ordered;
    return collisions;
}

void collisions_free(Collisions *collisions) {
    array_free(&collisions->interests);
    array_each (rules, &collisions->own_rules)
        array_free(rules);
    array_free(&collisions->own_rules);
    array_free(&collisions->found);
    array_free(&collisions->calls);
    array_free(&collisions->lasting);
    array_free(&collisions->claimed);
    free(collisions);
}

static const CollisionRule *rule_at(const Collisions *collisions, size_t index) {
    return collisions->rules->items[index]->reference.data;
}

static bool has_all(const Table *table, Value components) {
    return filter_matches((Filter){.with = components}, table);
}

static ContactFilter interest_of(const Collisions *collisions, const Table *table, RuleList *own) {
    ContactFilter interest = {0};
    for (size_t i = 0; i < collisions->rules->count; i++) {
        const CollisionRule *rule = rule_at(collisions, i);
        uint32_t bit = rule->type == CONTACT_ENTITY ? 1U << i % INTEREST_BITS : 0;
        if (has_all(table, rule->who)) {
            array_push(own, (uint32_t)i);
            interest.who |= bit;
            interest.tiles |= rule->type == CONTACT_TILE;
            interest.edges |= rule->type == CONTACT_EDGE;
        }
        if (has_all(table, rule->others))
            interest.touches |= bit;
    }
    return interest;
}

static void update_interests(Collisions *collisions, const Ecs *ecs) {
    size_t known = collisions->interests.count;
    if (known == ecs->tables.count)
        return;
    array_resize(&collisions->interests, ecs->tables.count);
    while (collisions->own_rules.count < ecs->tables.count)
        array_push(&collisions->own_rules, (RuleList){0});
    array_each (table, &ecs->tables)
        if ((*table)->index >= known)
            collisions->interests.items[(*table)->index] =
                interest_of(collisions, *table, &collisions->own_rules.items[(*table)->index]);
}

/* Whether both things are still there, and still what the rule is about. */
static bool applies(const World *world, Touch touch) {
    const CollisionRule *rule = rule_at(world->collisions, touch.rule);
    const Slot *who = ecs_slot(&world->ecs, touch.who);
    if (rule->type != touch.type || !who || !has_all(who->table, rule->who))
        return false;
    if (touch.type == CONTACT_TILE)
        return tilemap_solidity(&world->map, cell_unpack(touch.other, AXIS_X),
                                cell_unpack(touch.other, AXIS_Y)) != SOLIDITY_NONE;
    const Slot *other = ecs_slot(&world->ecs, touch.other);
    return touch.type == CONTACT_EDGE || (other && has_all(other->table, rule->others));
}

static uint32_t table_of(const World *world, Entity entity) {
    return ecs_slot(&world->ecs, entity)->table->index;
}

static void match_rules(World *world, const Contact *contact, Entity who, uint64_t other) {
    Collisions *collisions = world->collisions;
    uint32_t bits = contact->type == CONTACT_ENTITY
                        ? collisions->interests.items[table_of(world, other)].touches
                        : UINT32_MAX;
    array_each (rule, &collisions->own_rules.items[table_of(world, who)]) {
        Touch touch = {*rule, contact->type, who, other};
        if (!(bits & 1U << *rule % INTEREST_BITS) || !applies(world, touch))
            continue;
        Call call = {touch, contact, .index = (uint32_t)collisions->found.count};
        array_push(&collisions->found, call);
    }
}

static int compare_pairs(const Touch *a, const Touch *b) {
    if (a->type != b->type)
        return COMPARE(a->type, b->type);
    bool a_turned = a->type == CONTACT_ENTITY && a->other < a->who;
    bool b_turned = b->type == CONTACT_ENTITY && b->other < b->who;
    int order = COMPARE(a_turned ? a->other : a->who, b_turned ? b->other : b->who);
    return order ? order : COMPARE(a_turned ? a->who : a->other, b_turned ? b->who : b->other);
}

static int compare_touches(const void *first, const void *second) {
    const Touch *a = first, *b = second;
    int order = compare_pairs(a, b);
    return order ? order : a->rule != b->rule ? COMPARE(a->rule, b->rule) : COMPARE(a->who, b->who);
}

static int compare_found(const void *first, const void *second) {
    const Call *a = first, *b = second;
    int order = compare_touches(&a->touch, &b->touch);
    return order ? order : COMPARE(a->index, b->index);
}

static int compare_calls(const void *first, const void *second) {
    const Call *a = first, *b = second;
    if (a->touch.rule != b->touch.rule)
        return COMPARE(a->touch.rule, b->touch.rule);
    double a_time = a->contact ? a->contact->time : -1, b_time = b->contact ? b->contact->time : -1;
    return a_time != b_time ? COMPARE(a_time, b_time) : COMPARE(a->index, b->index);
}

void touches_sort(World *world) {
    array_sort(&world->touches, compare_touches);
}

static const Callback *callback_for(const Collisions *collisions, const Call *call) {
    const CollisionRule *rule = rule_at(collisions, call->touch.rule);
    return call->phase == PHASE_ENTER  ? rule->on_enter
           : call->phase == PHASE_STAY ? rule->on_stay
                                       : rule->on_exit;
}

static void plan_call(Collisions *collisions, Call call) {
    if (call.phase != PHASE_EXIT)
        array_push(&collisions->lasting, call.touch);
    if (!callback_for(collisions, &call))
        return;
    size_t count = collisions->calls.count;
    if (!count || compare_pairs(&collisions->calls.items[count - 1].touch, &call.touch) != 0)
        array_push(&collisions->claimed, false);
    call.pair = (uint32_t)collisions->claimed.count - 1;
    call.index = (uint32_t)count;
    array_push(&collisions->calls, call);
}

/* Walks this tick's touches and last tick's side by side; both are sorted. */
static void plan_calls(World *world) {
    Collisions *collisions = world->collisions;
    collisions->calls.count = collisions->lasting.count = collisions->claimed.count = 0;
    const Touch *before = world->touches.items;
    const Call *found = collisions->found.items;
    size_t old = 0, old_count = world->touches.count, count = collisions->found.count;
    for (size_t i = 0; i <= count; i++) {
        if (i > 0 && i < count && compare_touches(&found[i - 1].touch, &found[i].touch) == 0)
            continue;
        while (old < old_count &&
               (i == count || compare_touches(&before[old], &found[i].touch) < 0))
            plan_call(collisions, (Call){.touch = before[old++], .phase = PHASE_EXIT});
        if (i == count)
            break;
        Call call = found[i];
        if (old < old_count && compare_touches(&before[old], &call.touch) == 0) {
            call.phase = call.contact->parting ? PHASE_EXIT : PHASE_STAY;
            old++;
        }
        if (call.phase == PHASE_EXIT)
            call.contact = NULL;
        plan_call(collisions, call);
    }
    world->touches.count = 0;
    array_each (touch, &collisions->lasting)
        array_push(&world->touches, *touch);
}

static Value describe_other(const World *world, Touch touch, Entry entries[static 3]) {
    static const char *const SIDES[] = {"left", "right", "bottom", "top"};
    if (touch.type != CONTACT_TILE)
        return touch.type == CONTACT_EDGE ? value_string(SIDES[touch.other % COUNT(SIDES)])
                                          : value_entity(touch.other);
    int32_t x = cell_unpack(touch.other, AXIS_X), y = cell_unpack(touch.other, AXIS_Y);
    const Tile *tile = tilemap_tile(&world->map, tilemap_get(&world->map, LAYER_FRONT, x, y));
    entries[0] = (Entry){.key = STRING("name"), .value = value_string(common_name(&tile->common))};
    entries[1] = (Entry){.key = STRING("x"), .value = value_integer(x)};
    entries[2] = (Entry){.key = STRING("y"), .value = value_integer(y)};
    return (Value){.type = VALUE_TABLE, .count = 3, .entries = entries};
}

static bool make_call(World *world, const Call *call) {
    Vec2 normal = vec2(0, 0), velocity = vec2(0, 0);
    if (call->contact) {
        bool second = call->contact->first != call->touch.who;
        normal = call->contact->normal;
        normal = second ? vec2(0 - normal.x, 0 - normal.y) : normal;
        velocity = call->contact->velocity[second];
    } else {
        const Velocity *now = ecs_get(&world->ecs, call->touch.who, world->ids.velocity);
        velocity = now ? vec2(now->x, now->y) : velocity;
    }
    Entry cell[3];
    Entry contact[] = {
        {.key = STRING("normal_x"), .value = NUMBER(normal.x)},
        {.key = STRING("normal_y"), .value = NUMBER(normal.y)},
        {.key = STRING("velocity_x"), .value = NUMBER(velocity.x)},
        {.key = STRING("velocity_y"), .value = NUMBER(velocity.y)},
    };
    Value arguments[] = {value_entity(call->touch.who),
                         describe_other(world, call->touch, cell),
                         {.type = VALUE_TABLE, .count = COUNT(contact), .entries = contact}};
    return world_call(world, callback_for(world->collisions, call), arguments, COUNT(arguments));
}

void collisions_step(World *world) {
    Collisions *collisions = world->collisions;
    update_interests(collisions, &world->ecs);
    const Contacts *contacts = physics_step(world->physics, collisions->interests.items,
                                            TICK_SECONDS, world->gravity, world->pool);
    collisions->found.count = 0;
    array_each (contact, contacts) {
        match_rules(world, contact, contact->first, contact->second);
        if (contact->type == CONTACT_ENTITY)
            match_rules(world, contact, contact->second, contact->first);
    }
    array_sort(&collisions->found, compare_found);
    plan_calls(world);
    array_sort(&collisions->calls, compare_calls);
    array_each (call, &collisions->calls) {
        bool *claimed = &collisions->claimed.items[call->pair];
        if (!*claimed && applies(world, call->touch))
            *claimed = make_call(world, call);
    }
}

void collisions_end_touches(World *world, const Entities *entities) {
    IntMap leaving = {0};
    array_each (entity, entities)
        int_map_put(&leaving, *entity, true);
    ARRAY(Call) exits = {0};
    size_t kept = 0;
    array_each (touch, &world->touches)
        if (int_map_get(&leaving, touch->who) ||
            (touch->type == CONTACT_ENTITY && int_map_get(&leaving, touch->other)))
            array_push(&exits, (Call){.touch = *touch, .phase = PHASE_EXIT});
        else
            world->touches.items[kept++] = *touch;
    world->touches.count = kept;
    array_each (call, &exits)
        if (callback_for(world->collisions, call) && applies(world, call->touch))
            make_call(world, call);
    array_free(&exits);
    int_map_free(&leaving);
}
