#include "sim/setting.h"

#include "base/geometry.h"

#include <math.h>

enum { DEFAULT_STEPS = 20 };

/* Small enough that every whole number in a range is exact as a double, and in JSON. */
#define BOUND 1e12

static const char *const TYPES[] = {"boolean", "integer", "number", "enum", NULL};
static const FieldType FIELD_TYPES[] = {FIELD_BOOLEAN, FIELD_INTEGER, FIELD_NUMBER, FIELD_ENUM};

static bool is_given(const Definition *definition, const char *key) {
    return value_get(definition->resolved, key).type != VALUE_NIL;
}

static void fail(const Definition *definition, Validator *validator, const char *key,
                 const char *problem) {
    definition_blame(definition, key, validator);
    validator_fail_at(validator, key, "%s", problem);
}

static const char *without_pack(const char *name, const char *pack) {
    size_t length = strlen(pack);
    return strncmp(name, pack, length) == 0 && name[length] == ':' ? name + length + 1 : name;
}

static const char *key_for(const Definition *definition, const char *name, Arena *arena) {
    const char *pack = definition->origin->pack;
    return arena_format(arena, "%s:%s", pack, without_pack(name, pack));
}

static void build_keys(Setting *setting, Arena *arena) {
    const Definition *definition = setting->common.definition;
    TableBuilder old_keys = {0};
    value_each (name, setting->common.renamed_from)
        builder_append(&old_keys, value_string(key_for(definition, name->value.string, arena)));
    setting->old_keys = builder_finish(&old_keys, arena);
    setting->key = key_for(definition, definition->reference.name, arena);
}

static SettingType inferred_type(const Setting *setting) {
    const Definition *definition = setting->common.definition;
    if (is_given(definition, "values") || setting->initial.type == VALUE_STRING)
        return SETTING_ENUM;
    bool numeric = setting->initial.type == VALUE_INTEGER ||
                   setting->initial.type == VALUE_NUMBER || is_given(definition, "max");
    return numeric ? SETTING_NUMBER : SETTING_BOOLEAN;
}

static void build_range(Setting *setting, Validator *validator) {
    static const char *const KEYS[] = {"min", "max", "step"};
    const Definition *definition = setting->common.definition;
    bool whole = setting->type == SETTING_INTEGER;
    if (!is_given(definition, "step"))
        setting->step = whole ? 1 : (setting->max - setting->min) / DEFAULT_STEPS;
    const double numbers[] = {setting->min, setting->max, setting->step};
    for (size_t i = 0; i < COUNT(KEYS); i++)
        if (whole && numbers[i] != floor(numbers[i]))
            fail(definition, validator, KEYS[i], "expected an integer, as the setting is one");
    if (!is_given(definition, "min") || !is_given(definition, "max"))
        fail(definition, validator, is_given(definition, "min") ? "max" : "min",
             "missing; a setting that is a number needs both min and max");
    else if (setting->max <= setting->min)
        fail(definition, validator, "max", "it must be more than min");
    else if (setting->step <= 0)
        fail(definition, validator, "step", "it must be more than 0");
    setting->field.has_min = setting->field.has_max = true;
    setting->field.min = setting->min;
    setting->field.max = setting->max;
}

static void build_values(Setting *setting, Validator *validator) {
    const Definition *definition = setting->common.definition;
    Value values = setting->values;
    const char **names = arena_alloc(validator->arena, values.count + 1, sizeof *names);
    StringMap seen = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        names[i] = values.entries[i].value.string;
        if (string_map_get(&seen, names[i]))
            fail(definition, validator, "values",
                 arena_format(validator->arena, "\"%s\" is listed twice", names[i]));
        string_map_put(&seen, names[i], setting);
    }
    string_map_free(&seen);
    if (!values.count)
        fail(definition, validator, "values",
             "missing; list the choices, as in values = { \"easy\", \"hard\" }");
    setting->field.values = names;
}

static void refuse(const Setting *setting, Validator *validator, const char *key) {
    if (is_given(setting->common.definition, key))
        fail(setting->common.definition, validator, key,
             arena_format(validator->arena, "a setting of type \"%s\" has none; remove it",
                          TYPES[setting->type]));
}

static Value default_label(const Definition *definition, Arena *arena) {
    char *label = arena_format(arena, "%s",
                               without_pack(definition->reference.name, definition->origin->pack));
    for (char *letter = label; *letter; letter++)
        if (*letter == '_')
            *letter = ' ';
    if (*label >= 'a' && *label <= 'z')
        *label = (char)(*label - 'a' + 'A');
    return value_string(label);
}

/* Adds what was left out to the resolved table, so that `defs` and `loam check --dump` show it. */
static void complete_resolved(const Setting *setting, Definition *definition, Arena *arena) {
    TableBuilder entries = {0};
    value_each (entry, definition->resolved)
        if (strcmp(entry->key.string, "default") != 0)
            array_push(&entries, *entry);
    builder_set(&entries, "default", setting->initial);
    if (!is_given(definition, "type"))
        builder_set(&entries, "type", value_string(TYPES[setting->type]));
    if (!is_given(definition, "label"))
        builder_set(&entries, "label", default_label(definition, arena));
    if (!is_given(definition, "step") && setting->field.has_min)
        builder_set(&entries, "step", value_number(setting->step));
    definition->resolved = builder_finish(&entries, arena);
}

static void build_setting(Registry *registry, Definition *definition, Validator *validator) {
    Setting *setting = definition->reference.data;
    size_t problems = validator->report->total;
    build_keys(setting, &registry->arena);
    if (definition->broken)
        return;
    if (!is_given(definition, "type"))
        setting->type = inferred_type(setting);
    setting->field = (Field){.name = "value", .type = FIELD_TYPES[setting->type]};
    if (setting->type == SETTING_INTEGER || setting->type == SETTING_NUMBER) {
        build_range(setting, validator);
    } else {
        refuse(setting, validator, "min");
        refuse(setting, validator, "max");
        refuse(setting, validator, "step");
    }
    if (setting->type == SETTING_ENUM)
        build_values(setting, validator);
    else
        refuse(setting, validator, "values");
    if (setting->on_change && setting->scope == SETTING_OF_PLAYER)
        fail(definition, validator, "on_change",
             "a setting with scope = \"player\" cannot change the world; read it in a HUD or a "
             "screen, or remove the scope");
    if (validator->report->total > problems)
        return;

    definition_blame(definition, "default", validator);
    size_t mark = validator_enter(validator, value_string("default"));
    setting->initial = is_given(definition, "default")
                           ? check_scalar(validator, &setting->field, setting->initial)
                           : field_default(&setting->field);
    validator_leave(validator, mark);
    complete_resolved(setting, definition, &registry->arena);
}

static const Field VALUE_NAME = {.type = FIELD_STRING};

static const Field FIELDS[] = {
    {FIELD(Setting, label, FIELD_STRING), .optional = true,
     .doc = "What the player sees it called. If left out, it is made from the name."},
    {FIELD(Setting, type, FIELD_ENUM), .values = TYPES, .optional = true,
     .doc = "If left out, it is `enum` with `values`, `number` with a range, and else `boolean`."},
    {.name = "default",
     .type = FIELD_SCALAR,
     .offset = offsetof(Setting, initial),
     .optional = true,
     .doc = "The value until the player chooses one. If left out, it is false, the first of "
            "`values`, or the number in range that is nearest 0."},
    {FIELD(Setting, min, FIELD_NUMBER), BETWEEN(-BOUND, BOUND), .optional = true,
     .doc = "The least value of an integer or a number, which must have one."},
    {FIELD(Setting, max, FIELD_NUMBER), BETWEEN(-BOUND, BOUND), .optional = true,
     .doc = "The greatest value of an integer or a number, which must have one."},
    {FIELD(Setting, step, FIELD_NUMBER), BETWEEN(0, BOUND), .optional = true,
     .doc = "How far the slider moves at a time. If left out, it is 1 for an integer, and a "
            "twentieth of the range for a number."},
    {FIELD(Setting, values, FIELD_LIST), .element = &VALUE_NAME, .optional = true,
     .doc = "The choices of an enum."},
    {FIELD(Setting, scope, FIELD_ENUM), .values = (const char *const[]){"world", "player", NULL},
     .doc = "A `world` setting may affect the simulation, and is kept in the save. A `player` "
            "setting is only for HUDs and screens, and is kept in the player's files."},
    {FIELD(Setting, on_change, FIELD_FUNCTION),
     .doc = "`fun(value: any, old: any)` Called in the simulation when the player changes the "
            "setting in an existing world."},
};

static const KindSpec SETTING = {
    .name = "setting",
    .doc = "An option that the player can change in the launcher and in the Settings screen.",
    .schema = {SCHEMA(Setting, FIELDS)},
    .is_rule = true,
    .build = build_setting,
};

void setting_register(Registry *registry) {
    registry_add_kind(registry, &SETTING);
}

const Definitions *settings_defined(const Registry *registry) {
    return &registry_kind(registry, "setting")->enabled;
}

const Setting *setting_with_key(const Registry *registry, const char *key) {
    const Definitions *all = settings_defined(registry);
    array_each (definition, all) {
        const Setting *setting = (*definition)->reference.data;
        if (strcmp(setting->key, key) == 0)
            return setting;
    }
    return NULL;
}

Value setting_choice(const Setting *setting, Value choices) {
    Value choice = value_get(choices, setting->key);
    value_each (key, setting->old_keys)
        if (choice.type == VALUE_NIL)
            choice = value_get(choices, key->value.string);
    return choice;
}

Value setting_value(const Setting *setting, Value choice) {
    Value value = value_get(choice, "value");
    if (setting->type == SETTING_BOOLEAN)
        return value.type == VALUE_BOOLEAN ? value : setting->initial;
    if (setting->type == SETTING_ENUM) {
        value_each (name, setting->values)
            if (value_equal(name->value, value))
                return name->value;
        return setting->initial;
    }
    if (value.type != VALUE_INTEGER && (value.type != VALUE_NUMBER || !isfinite(value.number)))
        return setting->initial;
    double number = value.type == VALUE_INTEGER ? (double)value.integer : value.number;
    number = clamp(number, setting->min, setting->max);
    return setting->type == SETTING_INTEGER ? value_integer((int64_t)floor(number + 0.5))
                                            : value_number(number);
}

Value choice_new(Value value, Value stamp, Arena *arena) {
    TableBuilder choice = {0};
    if (value.type != VALUE_NIL)
        builder_set(&choice, "value", value);
    if (stamp.type != VALUE_NIL)
        builder_set(&choice, "stamp", stamp);
    return builder_finish(&choice, arena);
}

void choices_put(SharedValue **choices, const Setting *setting, Value choice) {
    Value before = shared_value_get(*choices), value = value_get(choice, "value");
    Value stamp = value_get(choice, "stamp");
    if (stamp.type != VALUE_INTEGER)
        stamp = value_get(setting_choice(setting, before), "stamp");
    Arena arena = {0};
    TableBuilder entries = {0};
    value_each (entry, before)
        if (strcmp(value_text(entry->key), setting->key) != 0)
            array_push(&entries, *entry);
    builder_set(&entries, setting->key,
                choice_new(value.type < VALUE_TABLE ? value : value_nil(), stamp, &arena));
    SharedValue *after = shared_value_new(builder_finish(&entries, &arena));
    shared_value_release(*choices);
    *choices = after;
    arena_free(&arena);
}
