#include "sim/input.h"

static const Field KEY = {.type = FIELD_STRING};

static const Field MOUSE_BUTTON = {
    .type = FIELD_ENUM,
    .values = (const char *const[]){"left", "middle", "right", "wheel_up", "wheel_down", NULL},
};

static const Field GAMEPAD_CONTROL = {
    .type = FIELD_ENUM,
    .values = (const char *const[]){"a",
                                    "b",
                                    "x",
                                    "y",
                                    "back",
                                    "start",
                                    "left_shoulder",
                                    "right_shoulder",
                                    "left_trigger",
                                    "right_trigger",
                                    "dpad_up",
                                    "dpad_down",
                                    "dpad_left",
                                    "dpad_right",
                                    "stick_up",
                                    "stick_down",
                                    "stick_left",
                                    "stick_right",
                                    "left_stick_click",
                                    "right_stick_click",
                                    NULL},
};

static const Field ACTION_FIELDS[] = {
    {FIELD(Action, keys, FIELD_LIST), .element = &KEY,
     .doc = "Keys by their place on a US keyboard: \"a\", \"space\", \"left shift\"."},
    {FIELD(Action, mouse, FIELD_LIST), .element = &MOUSE_BUTTON, .doc = "Mouse buttons."},
    {FIELD(Action, gamepad, FIELD_LIST), .element = &GAMEPAD_CONTROL, .doc = "Gamepad controls."},
};

static void check_count(Registry *registry, Kind *kind, Report *report) {
    (void)registry;
    if (kind->enabled.count > ACTION_LIMIT)
        report_add(report, "the packs define %zu actions; the limit is %d", kind->enabled.count,
                   ACTION_LIMIT);
}

static const KindSpec ACTION = {
    .name = "action",
    .doc = "Something that the player can do, and the controls that do it.",
    .schema = {SCHEMA(Action, ACTION_FIELDS)},
    .finish = check_count,
};

static const Field KIND_NAME = {.type = FIELD_REFERENCE, .kind = "kind"};

static const Field COMMAND_FIELDS[] = {
    {FIELD(Command, run, FIELD_FUNCTION), .required = true,
     .doc = "`fun(...: any)` Gets the command's arguments."},
    {FIELD(Command, takes, FIELD_LIST), .element = &KIND_NAME,
     .doc = "The kinds of definition that the command's first arguments name, for completion in "
            "the console. A world or an image is looked for in the pack that gives the command."},
};

static const KindSpec COMMAND = {
    .name = "command",
    .doc = "A change to the world that a screen, a scenario or the console can ask for.",
    .schema = {SCHEMA(Command, COMMAND_FIELDS)},
};

void input_register(Registry *registry) {
    registry_add_kind(registry, &ACTION);
    registry_add_kind(registry, &COMMAND);
}

void presses_add(Presses *presses, const Presses *more) {
    for (size_t id = 0; id < ACTION_LIMIT; id++)
        presses->counts[id] =
            (uint8_t)min_double(presses->counts[id] + more->counts[id], WAITING_PRESS_LIMIT);
}

static ActionSet any_of(const Presses *presses) {
    ActionSet set = {0};
    for (size_t id = 0; id < ACTION_LIMIT; id++)
        set.bits[id / 64] |= (uint64_t)(presses->counts[id] > 0) << id % 64;
    return set;
}

ActionSet presses_take(Presses *presses) {
    ActionSet taken = any_of(presses);
    for (size_t id = 0; id < ACTION_LIMIT; id++)
        if (presses->counts[id])
            presses->counts[id]--;
    return taken;
}

void input_advance(Input *input) {
    static const Presses NONE;
    if (memcmp(&input->waiting, &NONE, sizeof NONE) == 0)
        return;
    ActionSet now = presses_take(&input->waiting), later = any_of(&input->waiting);
    for (size_t i = 0; i < COUNT(now.bits); i++) {
        input->pressed.bits[i] |= now.bits[i];
        input->released.bits[i] |= later.bits[i]; /* or it could not have been pressed again */
    }
}

void input_release_all(Input *input) {
    input->held = input->pressed = input->released = (ActionSet){0};
    input->waiting = (Presses){0};
}

void input_consume(Input *input) {
    array_each (command, &input->commands)
        shared_value_release(*command);
    array_free(&input->commands);
    input->pressed = input->released = (ActionSet){0};
}

/* Writes the actions' names, and then an empty name. */
void actions_encode(const Registry *registry, ActionSet set, Bytes *bytes) {
    const Definitions *actions = &registry_kind(registry, "action")->enabled;
    array_each (action, actions)
        if (actions_has(&set, &(*action)->reference))
            bytes_put_name(bytes, (*action)->reference.name);
    bytes_put_name(bytes, "");
}

ActionSet actions_decode(const Registry *registry, const Renames *renames, Reader *reader) {
    ActionSet set = {0};
    for (const char *name = reader_text(reader, NULL); *name; name = reader_text(reader, NULL))
        actions_put(&set, action_named(registry, renames_apply(renames, "action", name)), true);
    return set;
}

const Entry *action_chosen_key(Value keys, const Reference *action) {
    const Definition *definition = definition_of(action);
    size_t length = strlen(definition->owner);
    value_each (entry, keys) {
        const char *name = value_text(entry->key);
        if (strncmp(name, definition->owner, length) == 0 && name[length] == ':' &&
            strcmp(name + length + 1, definition->short_name) == 0)
            return entry;
    }
    return value_find(keys, value_string(definition->short_name));
}
