/* The kind "setting": a typed option that a pack offers to the player.
 *
 * Worlds and the player's file both store settings as a table of choices. Its keys are the
 * settings' keys, and each choice is a table { value, stamp }. With no `value`, the setting follows
 * its default. The `stamp` is an integer that is new each time the player's file changes that
 * choice, so a world can tell whether it has already taken it. */
#pragma once

#include "content/registry.h"

typedef enum { SETTING_BOOLEAN, SETTING_INTEGER, SETTING_NUMBER, SETTING_ENUM } SettingType;
typedef enum { SETTING_OF_WORLD, SETTING_OF_PLAYER } SettingScope;

typedef struct {
    Common common;
    SharedValue *label;
    SettingType type;
    SettingScope scope;
    Value initial;
    double min, max, step;
    Value values;
    const Callback *on_change;

    const char *key; /* "pack:name" */
    Value old_keys;  /* a list of the keys of its `renamed_from` */
    Field field;     /* validates a value of this setting */
} Setting;

void setting_register(Registry *registry);

/* The enabled settings, in load order. */
const Definitions *settings_defined(const Registry *registry);

/* NULL if no enabled setting has that key. */
const Setting *setting_with_key(const Registry *registry, const char *key);

/* The setting's choice in a table of choices, under its key or a former one; or nil. */
Value setting_choice(const Setting *setting, Value choices);

/* The value that a choice gives today. A number is moved into the setting's range, and anything
 * else that does not fit gives the default. The choice may be nil, or damaged. */
Value setting_value(const Setting *setting, Value choice);

/* Makes a choice. Either argument may be nil. */
Value choice_new(Value value, Value stamp, Arena *arena);

/* Replaces `*choices` with a copy in which the setting has this choice. A choice with no stamp
 * keeps the stamp of the one that it replaces. */
void choices_put(SharedValue **choices, const Setting *setting, Value choice);
