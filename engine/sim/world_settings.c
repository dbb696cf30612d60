#include "sim/world_settings.h"

#include "schema/value_codec.h"

/* The command is the list { CHOICE_COMMAND, key, choice }. No definition's name can have a control
 * character, so no pack's command can be taken for it. */
#define CHOICE_COMMAND "\tsetting"

typedef struct {
    SharedValue *choices;
} WorldSettings;

static WorldSettings *state_of(const World *world) {
    return world_module_state(world, &SETTINGS_MODULE);
}

Value world_choices(const World *world) {
    return shared_value_get(state_of(world)->choices);
}

void world_start_choices(World *world, Value choices) {
    const Definitions *all = settings_defined(world->registry);
    array_each (definition, all) {
        const Setting *setting = (*definition)->reference.data;
        Value choice = setting_choice(setting, choices);
        if (setting->scope == SETTING_OF_WORLD && choice.type != VALUE_NIL)
            choices_put(&state_of(world)->choices, setting, choice);
    }
}

void world_choose(World *world, const Setting *setting, Value choice) {
    Value old = setting_value(setting, setting_choice(setting, world_choices(world)));
    Value arguments[] = {setting_value(setting, choice), old};
    choices_put(&state_of(world)->choices, setting, choice);
    if (setting->on_change && !value_equal(arguments[0], old))
        world_call(world, setting->on_change, arguments, COUNT(arguments));
}

void input_choose(Input *input, const Setting *setting, Value choice) {
    Arena arena = {0};
    TableBuilder call = {0};
    builder_append(&call, value_string(CHOICE_COMMAND));
    builder_append(&call, value_string(setting->key));
    builder_append(&call, choice);
    input_send(input, 0, builder_finish(&call, &arena));
    arena_free(&arena);
}

/* NULL for any other command. A recording may also name a setting that no longer exists. */
static const Setting *setting_of_command(const Registry *registry, Value call) {
    if (call.count != 3 || strcmp(call.entries[0].value.string, CHOICE_COMMAND) != 0)
        return NULL;
    const Setting *setting = setting_with_key(registry, value_text(call.entries[1].value));
    return setting && setting->scope == SETTING_OF_WORLD ? setting : NULL;
}

bool world_run_choice_command(World *world, Value call) {
    const Setting *setting = setting_of_command(world->registry, call);
    if (setting)
        world_choose(world, setting, call.entries[2].value);
    return setting != NULL;
}

SharedValue *world_choices_after(const World *world, const Input *input) {
    SharedValue *choices = shared_value_retain(state_of(world)->choices);
    array_each (command, &input->commands) {
        Value call = shared_value_get(command->call);
        const Setting *setting = setting_of_command(world->registry, call);
        if (setting)
            choices_put(&choices, setting, call.entries[2].value);
    }
    return choices;
}

void input_choose_new(Input *input, const World *world, Value player_choices) {
    const Definitions *all = settings_defined(world->registry);
    SharedValue *taken = world_choices_after(world, input);
    array_each (definition, all) {
        const Setting *setting = (*definition)->reference.data;
        Value choice = setting_choice(setting, player_choices), stamp = value_get(choice, "stamp");
        Value seen = value_get(setting_choice(setting, shared_value_get(taken)), "stamp");
        if (setting->scope == SETTING_OF_WORLD && stamp.type == VALUE_INTEGER &&
            !value_equal(stamp, seen))
            input_choose(input, setting, choice);
    }
    shared_value_release(taken);
}

static void *create(World *world) {
    (void)world;
    return memory_zeroed(1, sizeof(WorldSettings));
}

static void destroy(void *state) {
    shared_value_release(((WorldSettings *)state)->choices);
    free(state);
}

static void encode(const World *world, Bytes *bytes) {
    if (world_choices(world).count)
        value_encode(bytes, world_choices(world));
}

static void decode(World *world, Reader *reader, Finder finder) {
    (void)finder;
    Arena arena = {0};
    Value choices = value_decode(reader, &arena);
    reader->failed |= choices.type != VALUE_TABLE;
    if (!reader->failed)
        state_of(world)->choices = shared_value_new(choices);
    arena_free(&arena);
}

const WorldModule SETTINGS_MODULE = {
    .name = "settings",
    .part = "settings",
    .survives_load = true,
    .create = create,
    .destroy = destroy,
    .encode = encode,
    .decode = decode,
};
