/* Players' input as bytes, for snapshots and recordings. Actions are written by name, and an empty
 * name ends each list of them. */
#include "sim/input.h"

#include <float.h>

static const Reference *read_action(const Registry *registry, const Renames *renames,
                                    const char *name) {
    return action_named(registry, renames_apply(renames, "action", name));
}

static void put_actions(const Registry *registry, const ActionSet *set, Bytes *bytes) {
    const Definitions *actions = &registry_kind(registry, "action")->enabled;
    array_each (action, actions)
        if (actions_has(set, &(*action)->reference))
            bytes_put_name(bytes, (*action)->reference.name);
    bytes_put_name(bytes, "");
}

static ActionSet read_actions(const Registry *registry, const Renames *renames, Reader *reader) {
    ActionSet set = {0};
    for (const char *name = reader_text(reader, NULL); *name; name = reader_text(reader, NULL))
        actions_put(&set, read_action(registry, renames, name), true);
    return set;
}

static void put_tilts(const Registry *registry, const Tilts *tilts, Bytes *bytes) {
    const Definitions *actions = &registry_kind(registry, "action")->enabled;
    array_each (action, actions)
        if (tilts->of[(*action)->reference.id]) {
            bytes_put_name(bytes, (*action)->reference.name);
            bytes_put_unsigned(bytes, tilts->of[(*action)->reference.id]);
        }
    bytes_put_name(bytes, "");
}

static Tilts read_tilts(const Registry *registry, const Renames *renames, Reader *reader) {
    Tilts tilts = {0};
    for (const char *name = reader_text(reader, NULL); *name; name = reader_text(reader, NULL)) {
        const Reference *action = read_action(registry, renames, name);
        uint8_t tilt = (uint8_t)reader_below(reader, FULL_TILT + 1);
        if (action)
            tilts.of[action->id] = tilt;
    }
    return tilts;
}

void input_encode_buttons(const Registry *registry, const PlayerInput *player, Bytes *bytes) {
    put_actions(registry, &player->held, bytes);
    put_actions(registry, &player->pressed, bytes);
    put_actions(registry, &player->released, bytes);
    bytes_put_double(bytes, player->aim.x);
    bytes_put_double(bytes, player->aim.y);
}

void input_decode_buttons(const Registry *registry, const Renames *renames, Reader *reader,
                          PlayerInput *player) {
    player->held = read_actions(registry, renames, reader);
    player->pressed = read_actions(registry, renames, reader);
    player->released = read_actions(registry, renames, reader);
    player->aim.x = clamp(reader_double(reader), -DBL_MAX, DBL_MAX);
    player->aim.y = clamp(reader_double(reader), -DBL_MAX, DBL_MAX);
}

bool input_has_extras(const PlayerInput players[PLAYER_LIMIT]) {
    bool any = memcmp(&players[0].tilts, &(Tilts){0}, sizeof(Tilts)) != 0;
    for (int i = 1; i < PLAYER_LIMIT; i++)
        any |= players[i].joined;
    return any;
}

void input_encode_extras(const Registry *registry, const PlayerInput players[PLAYER_LIMIT],
                         Bytes *bytes) {
    put_tilts(registry, &players[0].tilts, bytes);
    for (int i = 1; i < PLAYER_LIMIT; i++) {
        bytes_put_unsigned(bytes, players[i].joined);
        if (!players[i].joined)
            continue;
        input_encode_buttons(registry, &players[i], bytes);
        put_tilts(registry, &players[i].tilts, bytes);
    }
}

void input_decode_extras(const Registry *registry, const Renames *renames, Reader *reader,
                         PlayerInput players[PLAYER_LIMIT]) {
    players[0].tilts = read_tilts(registry, renames, reader);
    for (int i = 1; i < PLAYER_LIMIT; i++) {
        players[i] = (PlayerInput){.joined = reader_below(reader, 2)};
        if (!players[i].joined)
            continue;
        input_decode_buttons(registry, renames, reader, &players[i]);
        players[i].tilts = read_tilts(registry, renames, reader);
    }
}
