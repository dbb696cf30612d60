/* The Lua table `setting`, which reads and changes the settings that packs define. */
#include "script/internal.h"
#include "sim/world_settings.h"

/* `setting.list` names each setting by its key, which every pack may use. */
static const Setting *check_setting(lua_State *L) {
    world_to_read(L);
    const char *name = luaL_checkstring(L, 1);
    const Setting *keyed =
        strchr(name, ':') ? setting_with_key(script_of(L)->registry, name) : NULL;
    return keyed ? keyed : check_definition(L, 1, "setting")->data;
}

/* The second argument as a value of the setting, or nil. It borrows nothing from Lua. */
static Value check_value(lua_State *L, const Setting *setting) {
    if (lua_isnoneornil(L, 2))
        return value_nil();
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    validator_enter(validator, value_string(lua_tostring(L, 1)));
    Value value = to_value(L, 2, validator, false);
    if (value.type != VALUE_NIL)
        value = check_scalar(validator, &setting->field, value);
    scope_close(L, &scope);
    return value;
}

static Value choices_for(lua_State *L, const Setting *setting) {
    const Script *script = script_of(L);
    return setting->scope == SETTING_OF_WORLD ? world_choices(script->world)
                                              : shared_value_get(script->frontend.ui->choices);
}

static int push_current(lua_State *L, const Setting *setting) {
    push_value(L, setting_value(setting, setting_choice(setting, choices_for(L, setting))),
               PUSH_FRESH);
    return 1;
}

static int l_get(lua_State *L) {
    const Setting *setting = check_setting(L);
    if (setting->scope == SETTING_OF_PLAYER && script_of(L)->simulating)
        return luaL_error(L,
                          "the setting \"%s\" has scope = \"player\", so only a HUD or a screen "
                          "can read it; remove the scope to let it affect the simulation",
                          lua_tostring(L, 1));
    return push_current(L, setting);
}

static bool holds(const Setting *setting, const SharedValue *choices, Value value) {
    Value choice = setting_choice(setting, shared_value_get(choices));
    return value_equal(value_get(choice, "value"), value);
}

static void choose_for_player(Ui *ui, const Setting *setting, Value choice) {
    if (holds(setting, ui->choices, value_get(choice, "value")))
        return;
    choices_put(&ui->choices, setting, choice);
    choices_put(&ui->unwritten_choices, setting, choice);
}

/* A world that is not being saved, such as the one behind a title screen, cannot keep a choice. So
 * the choice is the player's too, as if it had been made in the launcher. */
static int l_set(lua_State *L) {
    Ui *ui = ui_outside_simulation(L);
    Input *input = script_of(L)->frontend.input;
    const Setting *setting = check_setting(L);
    Value value = check_value(L, setting);
    if (input->commands.count >= COMMAND_LIMIT)
        return luaL_error(L, "more than %d commands are waiting for one tick", COMMAND_LIMIT);
    Arena arena = {0};
    Value choice = choice_new(value, value_nil(), &arena);
    SharedValue *coming = world_choices_after(script_of(L)->world, input);
    if (setting->scope == SETTING_OF_WORLD && !holds(setting, coming, value))
        input_choose(input, setting, choice);
    if (setting->scope == SETTING_OF_PLAYER || !ui->saves.open)
        choose_for_player(ui, setting, choice);
    shared_value_release(coming);
    arena_free(&arena);
    return 0;
}

static Value describe(const Setting *setting, Value choices, Arena *arena) {
    const Definition *definition = setting->common.definition;
    Value choice = setting_choice(setting, choices);
    TableBuilder entry = {0};
    value_each (field, definition->resolved)
        if (schema_field(&definition->kind->spec.schema, field->key.string) &&
            field->value.type != VALUE_FUNCTION)
            array_push(&entry, *field);
    builder_set(&entry, "name", value_string(setting->key));
    builder_set(&entry, "pack", value_string(definition->origin->pack));
    builder_set(&entry, "doc", value_string(shared_value_text(setting->common.doc)));
    builder_set(&entry, "value", setting_value(setting, choice));
    return builder_finish(&entry, arena);
}

static int l_list(lua_State *L) {
    const Ui *ui = ui_outside_simulation(L);
    Script *script = script_of(L);
    Arena *scratch = &script->scratch, mark = *scratch;
    const Definitions *all = settings_defined(script->registry);
    SharedValue *coming = world_choices_after(script->world, script->frontend.input);
    TableBuilder list = {0};
    array_each (definition, all) {
        const Setting *setting = (*definition)->reference.data;
        const SharedValue *choices = setting->scope == SETTING_OF_WORLD ? coming : ui->choices;
        builder_append(&list, describe(setting, shared_value_get(choices), scratch));
    }
    shared_value_release(coming);
    push_value(L, builder_finish(&list, scratch), PUSH_FRESH);
    arena_rewind(scratch, mark);
    return 1;
}

int setting_from_console(lua_State *L) {
    const Setting *setting = check_setting(L);
    if (lua_gettop(L) > 1) {
        Arena *scratch = &script_of(L)->scratch;
        Value value = check_value(L, setting), choice = choice_new(value, value_nil(), scratch);
        if (setting->scope == SETTING_OF_WORLD)
            world_choose(world_to_change(L), setting, choice);
        else
            choose_for_player(script_of(L)->frontend.ui, setting, choice);
    }
    return push_current(L, setting);
}

static const LuaFunction FUNCTIONS[] = {
    {"get", l_get, "name: string", "any",
     "The setting's value. The simulation cannot read one whose scope is `player`."},
    {"set", l_set, "name: string, value?: any", NULL,
     "Changes a setting, from a screen or a scenario. Nil restores its default. A `world` setting "
     "changes at the start of the next tick."},
    {"list", l_list, "", "SettingInfo[]",
     "Every setting, in load order, for a screen that shows them."},
    {0},
};

const LuaModule SETTING_TABLE = {"setting", "The values of the settings that packs define.",
                                 .functions = FUNCTIONS};
