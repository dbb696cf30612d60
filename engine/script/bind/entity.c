/* `e` and `e.position` in Lua. Both are light userdata: the entity's bits, and above them 0 or a
 * component's id plus 1. So they allocate nothing, work as table keys, and are looked up afresh on
 * each access, which means that one can go stale but can never dangle. */
#include "schema/suggest.h"
#include "script/internal.h"
#include "sim/entities.h"

#include <math.h>

#define ENTITY_MASK (((uint64_t)1 << HANDLE_COMPONENT_SHIFT) - 1)

static unsigned owner_of(uint64_t handle) {
    return (unsigned)(handle >> HANDLE_COMPONENT_SHIFT);
}

static inline Member *member_slot(const Script *script, unsigned owner, const void *name) {
    size_t at = ((uintptr_t)name + owner) * 0x9e3779b97f4a7c15 >> 40;
    for (;; at++) {
        Member *member = &script->members[at & script->member_mask];
        if ((member->name == name && member->owner == owner) || !member->name)
            return member;
    }
}

/* The name is anchored in Lua's registry, so that no other string can reuse its address. */
static void add_member(Script *script, const char *name, Member member) {
    lua_pushstring(script->L, name);
    member.name = lua_topointer(script->L, -1);
    luaL_ref(script->L, LUA_REGISTRYINDEX);
    *member_slot(script, member.owner, member.name) = member;
}

void entity_index_members(Script *script) {
    size_t components = component_count(script->registry), count = components, size = 64;
    for (size_t id = 0; id < components; id++)
        count += component_at(script->registry, id)->schema.count;
    while (size < count * 4)
        size *= 2;
    script->members = memory_zeroed(size, sizeof *script->members);
    script->member_mask = size - 1;
    PhysicsIds ids = physics_ids(script->registry);
    for (size_t id = 0; id < components; id++) {
        const Component *component = component_at(script->registry, id);
        const char *name = common_name(&component->common);
        if (!registry_is_contested(script->registry, "component", name))
            add_member(script, name, (Member){.component = component->id});
        for (size_t i = 0; i < component->schema.count; i++) {
            const Field *field = &component->schema.fields[i];
            if (field->internal)
                continue;
            add_member(script, field->name,
                       (Member){.owner = (uint16_t)(id + 1),
                                .type = (uint16_t)field->type,
                                .offset = (uint32_t)field->offset,
                                .field = field,
                                .component = component->id,
                                .plain_number = field->type == FIELD_NUMBER && !field->has_min &&
                                                !field->has_max,
                                .read_only = field->read_only,
                                .of_box = id == ids.position || id == ids.size});
        }
    }
}

static const Component *component_of(lua_State *L, uint64_t handle) {
    return component_at(script_of(L)->registry, owner_of(handle) - 1);
}

/* Raises whichever error explains why the handle at 1 has no member named at 2. */
COLD static int refuse_access(lua_State *L) {
    const World *world = world_to_read(L);
    uint64_t handle = handle_at(L, 1);
    const Schema *schema =
        owner_of(handle) ? &component_of(L, handle)->schema : &world->registry->catalog.components;
    const char *key = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : luaL_typename(L, 2);
    const char *owner = owner_of(handle) ? common_name(&component_of(L, handle)->common) : NULL;
    const char *path = owner ? lua_pushfstring(L, "%s.%s", owner, key) : key;
    if (!ecs_slot(&world->ecs, handle & ENTITY_MASK))
        return luaL_error(L, "%s: this entity has been destroyed; check world.alive(e) first",
                          path);
    const Field *field = schema_field(schema, key);
    if (owner && field && !field->internal)
        return luaL_error(L, "%s: this entity no longer has %s", path, owner);
    Suggestion suggestion = suggest_for(key);
    for (size_t i = 0; i < schema->count; i++)
        if (!schema->fields[i].internal)
            suggest_offer(&suggestion, schema->fields[i].name);
    return luaL_error(L, "%s: unknown %s%s", path, owner ? "field" : "component",
                      suggest_text(&suggestion));
}

/* Makes each read-only view nested in the one on top of the stack keep `root`, the outermost,
 * alive. While a script holds any part of a table, reading the field again then returns the same
 * objects. */
static void anchor_parts(lua_State *L, Value table, int root) {
    value_each (entry, table) {
        if (entry->value.type != VALUE_TABLE)
            continue;
        luaL_checkstack(L, 3, NULL);
        push_value(L, entry->key, PUSH_FRESH);
        lua_gettable(L, -2);
        lua_getmetatable(L, -1);
        lua_pushvalue(L, root);
        lua_rawseti(L, -2, 3);
        lua_pop(L, 1);
        anchor_parts(L, entry->value, root);
        lua_pop(L, 1);
    }
}

/* Converts a table field to Lua once, and reuses the result while any script refers to it. */
static void push_shared_table(lua_State *L, const SharedValue *shared) {
    lua_getfield(L, LUA_REGISTRYINDEX, KEY_TABLES);
    if (lua_rawgeti(L, -1, (lua_Integer)shared->hash) != LUA_TNIL)
        return;
    Limits *limits = &script_of(L)->limits;
    uint64_t serial = limits->next_serial;
    limits->next_serial = serial_from_hash(shared->hash);
    push_value(L, shared->value, PUSH_FROZEN);
    limits->next_serial = serial;
    if (shared->value.type == VALUE_TABLE)
        anchor_parts(L, shared->value, lua_gettop(L));
    lua_pushvalue(L, -1);
    lua_rawseti(L, -4, (lua_Integer)shared->hash);
}

static Value live_value(const World *world, Value value) {
    return value.type == VALUE_ENTITY && !ecs_slot(&world->ecs, value.entity) ? value_nil() : value;
}

NEVER_INLINE static void push_field(lua_State *L, const Field *field, const char *data) {
    Script *script = script_of(L);
    bool has_names = field->may_hold_names || field->element || field->type == FIELD_REFERENCE;
    const NameScope *scope = has_names ? calling_scope(L) : NULL;
    if (field->type == FIELD_TABLE && !scope) {
        push_shared_table(L, *(SharedValue *const *)(data + field->offset));
        return;
    }
    Arena mark = script->scratch;
    Value value = translate_inward(script->registry, scope, field,
                                   field_load(field, data, &script->scratch), &script->scratch);
    if (field->type == FIELD_TABLE)
        push_shared_table(L, shared_value_in_arena(&script->scratch, value));
    else
        push_value(L, live_value(script->world, value), PUSH_FRESH);
    arena_rewind(&script->scratch, mark);
}

/* For a name that is not in the index. A component's may be a full name, or a contested one, whose
 * meaning depends on the calling pack. A field's may have been translated on its way here. Raises
 * if there is no such member. */
NEVER_INLINE static const Member *find_member(lua_State *L) {
    Script *script = script_of(L);
    const char *name = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
    unsigned owner = owner_of(handle_at(L, 1));
    if (owner) {
        lua_pushstring(L, translation_undo(script->registry, name));
        const Member *field = member_slot(script, owner, lua_topointer(L, -1));
        lua_pop(L, 1);
        if (!field->name)
            refuse_access(L);
        return field;
    }
    if (!strchr(name, ':') && !registry_is_contested(script->registry, "component", name))
        refuse_access(L);
    script->found_member.component =
        ((const Component *)check_definition(L, 2, "component")->data)->id;
    return &script->found_member;
}

static int get_member(lua_State *L) {
    const Script *script = script_of(L);
    uint64_t handle = handle_at(L, 1);
    const Member *member = member_slot(script, owner_of(handle), lua_topointer(L, 2));
    const Slot *slot = script->world ? ecs_slot(&script->world->ecs, handle & ENTITY_MASK) : NULL;
    if (!slot)
        return refuse_access(L);
    if (!member->name)
        member = find_member(L);
    const Column *column = slot->table->by_component[member->component];
    if (!member->owner) {
        if (!column)
            return 0;
        push_entity(L, handle | (uint64_t)(member->component + 1) << HANDLE_COMPONENT_SHIFT);
    } else if (!column) {
        return refuse_access(L);
    } else if (member->type == FIELD_NUMBER) {
        lua_pushnumber(L, *(double *)((char *)column_at(column, slot->row) + member->offset));
    } else if (member->type == FIELD_BOOLEAN) {
        lua_pushboolean(L, *((bool *)column_at(column, slot->row) + member->offset));
    } else {
        push_field(L, member->field, column_at(column, slot->row));
    }
    return 1;
}

/* A script may write back the value that it read, as it does when it copies a whole component. */
static void check_writable(Validator *validator, const Field *field, const void *data,
                           Value value) {
    if (field->read_only && !value_equal(field_load(field, data, validator->arena), value))
        validator_fail(validator, "this field is read-only; the engine sets it");
}

NEVER_INLINE static int set_component(lua_State *L, Entity entity, ComponentId id) {
    World *world = world_to_change(L);
    const Field *record = &world->registry->catalog.components.fields[id];
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    validator_enter(validator, value_string(record->name));
    Value fields = merge_value(validator, record, value_nil(), to_value(L, 3, validator, false));
    const void *data = ecs_get(&world->ecs, entity, id);
    value_each (entry, data && !scope.report.total ? value_if_table(fields) : value_nil()) {
        const Field *field = schema_field(record->schema, entry->key.string);
        if (!field || !field->read_only)
            continue;
        size_t mark = validator_enter(validator, entry->key);
        check_writable(validator, field, data, entry->value);
        validator_leave(validator, mark);
    }
    scope_check(L, &scope);
    spatial_query_mark_moved(&script_of(L)->spatial_query, entity);
    world_set_component(world, entity, component_of_field(record), fields);
    scope_close(L, &scope);
    return 0;
}

NEVER_INLINE static int set_field(lua_State *L, const Member *member, void *data) {
    const Component *component = component_at(world_to_change(L)->registry, member->component);
    const Field *field = member->field;
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    validator_enter(validator, value_string(common_name(&component->common)));
    validator_enter(validator, value_string(field->name));
    Value value = to_value(L, 3, validator, false);
    bool nullable = field->type == FIELD_ENTITY || field->type == FIELD_REFERENCE;
    if (!scope.report.total && field->element)
        value = merge_value(validator, field, value_nil(), value);
    else if (!scope.report.total)
        value =
            nullable && !lua_toboolean(L, 3) ? value_nil() : check_scalar(validator, field, value);
    if (!scope.report.total)
        check_writable(validator, field, data, value);
    scope_check(L, &scope);
    field_assign(field, value, data);
    if (field->excludes && value.type != VALUE_NIL)
        field_store(schema_field(&component->schema, field->excludes), value_nil(), data, NULL);
    scope_close(L, &scope);
    return 0;
}

static inline bool fits(const Member *member, double number) {
    const Field *field = member->field;
    return isfinite(number) &&
           (member->plain_number || ((!field->has_min || number >= field->min) &&
                                     (!field->has_max || number <= field->max)));
}

static int set_member(lua_State *L) {
    Script *script = script_of(L);
    uint64_t handle = handle_at(L, 1);
    const Member *member = member_slot(script, owner_of(handle), lua_topointer(L, 2));
    const Slot *slot = script->world ? ecs_slot(&script->world->ecs, handle & ENTITY_MASK) : NULL;
    if (!slot)
        return refuse_access(L);
    if (!member->name)
        member = find_member(L);
    if (!member->owner)
        return set_component(L, handle, member->component);
    char *data = slot_get(slot, member->component);
    if (!data)
        return refuse_access(L);
    if (member->of_box)
        spatial_query_mark_moved(&script->spatial_query, handle & ENTITY_MASK);
    int type = script->mode == MODE_SIMULATING && !member->read_only && !member->field->on_change
                   ? lua_type(L, 3)
                   : LUA_TNONE;
    if (member->type == FIELD_NUMBER && type == LUA_TNUMBER) {
        double number = lua_tonumber(L, 3);
        if (fits(member, number)) {
            *(double *)(data + member->offset) = number;
            return 0;
        }
    } else if (member->type == FIELD_BOOLEAN && type == LUA_TBOOLEAN) {
        *(bool *)(data + member->offset) = lua_toboolean(L, 3);
        return 0;
    }
    return set_field(L, member, data);
}

Value handle_value(lua_State *L, int index, Validator *validator) {
    uint64_t handle = handle_at(L, index);
    const World *world = script_of(L)->world;
    if (!owner_of(handle))
        return value_entity(handle);
    const Component *component = component_of(L, handle);
    const void *data = world ? ecs_get(&world->ecs, handle & ENTITY_MASK, component->id) : NULL;
    if (!data) {
        validator_fail(validator, "this %s is no longer on a living entity",
                       common_name(&component->common));
        return value_nil();
    }

    /* Copied deeply, since the component may be the very one that this is stored into. */
    TableBuilder fields = {0};
    Value loaded = schema_load(&component->schema, data, validator->arena);

    /* As the pack would have read it, since it is validated as if the pack had written it. */
    const Registry *registry = world->registry;
    const NameScope *scope =
        translation_scope(registry, validator->origin ? validator->origin->pack : NULL);
    loaded = translate_inward(registry, scope, &registry->catalog.components.fields[component->id],
                              loaded, validator->arena);
    value_each (entry, loaded)
        if (live_value(world, entry->value).type != VALUE_NIL)
            array_push(&fields,
                       (Entry){entry->key, value_copy(validator->arena, entry->value), NULL});
    return builder_finish(&fields, validator->arena);
}

/* __pairs: iterates over an entity's components, or over a component's fields. */
static int list_members(lua_State *L) {
    uint64_t handle = handle_at(L, 1);
    const Slot *slot = ecs_slot(&world_to_read(L)->ecs, handle & ENTITY_MASK);
    if (!slot)
        return luaL_error(L, "this entity has been destroyed; check world.alive(e) first");
    const Table *table = slot->table;
    const Schema *schema = owner_of(handle) ? &component_of(L, handle)->schema : NULL;
    const NameScope *scope = calling_scope(L);
    lua_pushcfunction(L, deterministic_pairs);
    lua_newtable(L);
    for (size_t i = 0; i < (schema ? schema->count : table->column_count); i++) {
        if (schema && schema->fields[i].internal)
            continue;
        const char *name = schema
                               ? schema->fields[i].name
                               : names_spell(script_of(L)->registry,
                                             table->columns[i].component->common.definition, scope);
        lua_getfield(L, 1, name);
        lua_setfield(L, -2, name);
    }
    lua_call(L, 1, 3);
    return 3;
}

static int describe(lua_State *L) {
    uint64_t handle = handle_at(L, 1);
    Entity entity = handle & ENTITY_MASK;
    const World *world = script_of(L)->world;
    bool alive = world && ecs_slot(&world->ecs, entity);
    const Assemblage *assemblage = alive ? ecs_assemblage(&world->ecs, entity) : NULL;
    const char *name = assemblage              ? common_name(&assemblage->common)
                       : entity == ROOT_ENTITY ? "root"
                       : alive                 ? "entity"
                                               : "destroyed";
    lua_pushfstring(L, "%s#%d", name, (int)entity_slot(entity));
    if (owner_of(handle))
        lua_pushfstring(L, "%s.%s", lua_tostring(L, -1),
                        common_name(&component_of(L, handle)->common));
    return 1;
}

Entity check_entity(lua_State *L, int index) {
    if (!lua_islightuserdata(L, index))
        luaL_typeerror(L, index, "entity");
    luaL_argcheck(L, !owner_of(handle_at(L, index)), index, "entity expected, got a component");
    return handle_at(L, index);
}

Entity check_living(lua_State *L, int index) {
    Entity entity = check_entity(L, index);
    luaL_argcheck(L, ecs_slot(&world_to_read(L)->ecs, entity), index,
                  "this entity has been destroyed");
    return entity;
}

void entity_open(lua_State *L) {
    static const luaL_Reg METHODS[] = {{"__index", get_member},   {"__newindex", set_member},
                                       {"__pairs", list_members}, {"__tostring", describe},
                                       {"__metatable", NULL},     {NULL, NULL}};
    push_entity(L, ROOT_ENTITY);
    luaL_newlib(L, METHODS);
    lua_pushliteral(L, "entity");
    lua_setfield(L, -2, "__name");
    lua_setmetatable(L, -2);
    lua_pop(L, 1);
    push_weak_table(L, "v");
    lua_setfield(L, LUA_REGISTRYINDEX, KEY_TABLES);
}
