#include "sim/input.h"

const char *const SCHEME_NAMES[] = {"keys", "keys_2", "keys_3", "keys_4", "gamepad", NULL};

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
                                    "right_stick_up",
                                    "right_stick_down",
                                    "right_stick_left",
                                    "right_stick_right",
                                    "left_stick_click",
                                    "right_stick_click",
                                    NULL},
};

#define SCHEME_FIELD(label, scheme)                                                                \
    .name = (label), .type = FIELD_LIST, .offset = offsetof(Action, controls[scheme])

static const Field ACTION_FIELDS[] = {
    {SCHEME_FIELD("keys", SCHEME_KEYS), .element = &KEY,
     .doc = "Keys by their place on a US keyboard: \"a\", \"space\", \"left shift\"."},
    {SCHEME_FIELD("keys_2", SCHEME_KEYS + 1), .element = &KEY,
     .doc = "The keys of a second player at the same keyboard. While that player is in the game, "
            "they do nothing for the first."},
    {SCHEME_FIELD("keys_3", SCHEME_KEYS + 2), .element = &KEY,
     .doc = "The keys of a third player at the same keyboard."},
    {SCHEME_FIELD("keys_4", SCHEME_KEYS + 3), .element = &KEY,
     .doc = "The keys of a fourth player at the same keyboard."},
    {FIELD(Action, mouse, FIELD_LIST), .element = &MOUSE_BUTTON, .doc = "Mouse buttons."},
    {SCHEME_FIELD("gamepad", SCHEME_GAMEPAD), .element = &GAMEPAD_CONTROL,
     .doc = "Gamepad controls."},
    {FIELD(Action, rebindable, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "Whether the settings screen offers to change the action's controls."},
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

static const Field AXIS_FIELDS[] = {
    {FIELD(InputAxis, negative, FIELD_REFERENCE), .kind = "action", .weak = true,
     .doc = "The action that takes the axis toward -1. With none, the axis goes from 0 to 1."},
    {FIELD(InputAxis, positive, FIELD_REFERENCE), .kind = "action", .weak = true, .required = true,
     .doc = "The action that takes the axis toward 1."},
};

/* A disabled action is never held, so it is as good as none. */
static void build_axis(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry, (void)validator;
    InputAxis *axis = definition->reference.data;
    if (axis->negative && definition_of(axis->negative)->disabled_by)
        axis->negative = NULL;
    if (axis->positive && definition_of(axis->positive)->disabled_by)
        axis->positive = NULL;
}

static const KindSpec AXIS = {
    .name = "axis",
    .doc = "A number from -1 to 1 that the player sets with two opposite actions. It is analogue "
           "when a stick or a trigger works them.",
    .schema = {SCHEMA(InputAxis, AXIS_FIELDS)},
    .build = build_axis,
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
    registry_add_kind(registry, &AXIS);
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
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        Presses *waiting = &input->waiting[player];
        if (memcmp(waiting, &NONE, sizeof NONE) == 0)
            continue;
        ActionSet now = presses_take(waiting), later = any_of(waiting);
        for (size_t i = 0; i < COUNT(now.bits); i++) {
            input->players[player].pressed.bits[i] |= now.bits[i];
            /* An action must be released before it can be pressed again. */
            input->players[player].released.bits[i] |= later.bits[i];
        }
    }
}

void input_release_all(Input *input) {
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        PlayerInput *player = &input->players[i];
        *player = (PlayerInput){.joined = player->joined, .aim = player->aim};
        input->waiting[i] = (Presses){0};
    }
}

void input_consume(Input *input) {
    array_each (command, &input->commands)
        shared_value_release(command->call);
    array_free(&input->commands);
    for (int i = 0; i < PLAYER_LIMIT; i++)
        input->players[i].pressed = input->players[i].released = (ActionSet){0};
}

void input_send(Input *input, int player, Value call) {
    array_push(&input->commands, (SentCommand){shared_value_new(call), player});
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
