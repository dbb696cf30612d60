#include "tools/test/scenario_input.h"

#include "sim/players.h"

#include <math.h>

static Session *session_of(void *context) {
    return &((ScenarioDriver *)context)->play.session;
}

/* The index of the request's player, or -1 after reporting that the game has no such player. */
static int possible_player(const Session *session, Value request, Validator *validator) {
    int64_t number = value_get(request, "player").integer;
    int most = players_most(session->packs->registry);
    if (number >= 1 && number <= most)
        return (int)number - 1;
    validator_fail(validator, "there is no player %lld, as the game's `players` is %d",
                   (long long)number, most);
    return -1;
}

/* The input of the request's player, or NULL after reporting that they are not in the game. */
static PlayerInput *joined_player(Session *session, Value request, Validator *validator) {
    int player = possible_player(session, request, validator);
    if (player < 0)
        return NULL;
    if (player_is_in(session->input.players, player))
        return &session->input.players[player];
    validator_fail(validator, "player %d has not joined; call t:join(%d) first", player + 1,
                   player + 1);
    return NULL;
}

static const Reference *named(Value request, const char *kind, Validator *validator) {
    Value found = check_scalar(validator, &(Field){.type = FIELD_REFERENCE, .kind = kind},
                               value_get(request, "name"));
    return found.type == VALUE_REFERENCE ? found.reference : NULL;
}

/* Like a stick, a strength of a half or more holds the action. */
static void work_action(PlayerInput *player, const Reference *action, double strength) {
    if (!action)
        return;
    bool down = strength >= 0.5;
    if (down && !actions_has(&player->held, action))
        actions_put(&player->pressed, action, true);
    actions_put(&player->held, action, down);
    player->tilts.of[action->id] = strength < 1 ? (uint8_t)round(strength * FULL_TILT) : 0;
}

static Value action(void *context, Value request, Validator *validator) {
    PlayerInput *player = joined_player(session_of(context), request, validator);
    if (player)
        work_action(player, named(request, "action", validator),
                    !value_is_false(value_get(request, "down")));
    return value_nil();
}

static Value axis(void *context, Value request, Validator *validator) {
    PlayerInput *player = joined_player(session_of(context), request, validator);
    const Reference *found = player ? named(request, "axis", validator) : NULL;
    if (found) {
        const InputAxis *ends = found->data;
        double value = value_get(request, "value").number;
        work_action(player, ends->negative, max_double(-value, 0));
        work_action(player, ends->positive, max_double(value, 0));
    }
    return value_nil();
}

static Value aim(void *context, Value request, Validator *validator) {
    PlayerInput *player = joined_player(session_of(context), request, validator);
    if (player)
        player->aim = vec2(value_get(request, "x").number, value_get(request, "y").number);
    return value_nil();
}

static Value command(void *context, Value request, Validator *validator) {
    Session *session = session_of(context);
    const PlayerInput *player = joined_player(session, request, validator);
    if (!player)
        return value_nil();
    Error error;
    session->world->sender = (int)(player - session->input.players);
    if (!session_execute(session, value_get(request, "line").string, &error))
        validator_fail(validator, "%s", error.text);
    session->world->sender = 0;
    return value_nil();
}

static Value join(void *context, Value request, Validator *validator) {
    Session *session = session_of(context);
    int player = possible_player(session, request, validator);
    if (player >= 0 && player_is_in(session->input.players, player)) {
        validator_fail(validator, "player %d is already in the game", player + 1);
    } else if (player >= 0) {
        session->input.players[player].joined = true;
        session->ui.players[player].scheme = SCHEME_GAMEPAD;
    }
    return value_nil();
}

static Value leave(void *context, Value request, Validator *validator) {
    Session *session = session_of(context);
    PlayerInput *player = joined_player(session, request, validator);
    if (player == &session->input.players[0])
        validator_fail(validator, "the first player is always in the game");
    else if (player)
        *player = (PlayerInput){0};
    return value_nil();
}

const Verb SCENARIO_INPUT_VERBS[] = {
    {"action", action}, {"axis", axis},   {"aim", aim}, {"command", command},
    {"join", join},     {"leave", leave}, {0},
};

void scenario_input_dismiss(Session *session) {
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        if (i > 0 && session->ui.players[i].dismissed)
            session->input.players[i] = (PlayerInput){0};
        session->ui.players[i].dismissed = false;
    }
}
