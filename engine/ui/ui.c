#include "ui/ui.h"

#include <math.h>
#include <stdio.h>

static const Field HUD_FIELDS[] = {
    {FIELD(Hud, draw, FIELD_FUNCTION), .required = true,
     .doc = "`fun()` Draws the HUD. Called each frame."},
    {FIELD(Hud, debug, FIELD_BOOLEAN), .doc = "Draws the HUD only while the debugger is open."},
    ORDER_FIELDS("hud"),
};

static const KindSpec HUD = {
    .name = "hud",
    .is_rule = true,
    .doc =
        "A display that is always drawn over the world. It can read the world but not change it.",
    .schema = {SCHEMA(Hud, HUD_FIELDS)},
    .finish = order_definitions,
};

static const Field SCREEN_FIELDS[] = {
    {FIELD(UiScreen, draw, FIELD_FUNCTION), .required = true,
     .doc = "`fun()` Draws the screen. Called each frame while the screen is open."},
    {FIELD(UiScreen, action, FIELD_REFERENCE), .kind = "action",
     .doc = "An action that opens and closes the screen."},
    {FIELD(UiScreen, pauses, FIELD_BOOLEAN),
     .doc = "While the screen is open, no ticks run except to deliver a command, and screens under "
            "it are hidden."},
    {FIELD(UiScreen, modal, FIELD_BOOLEAN),
     .doc = "While the screen is open, actions reach no processor and open no other screen. "
            "`pauses` implies this."},
    {FIELD(UiScreen, hides_hud, FIELD_BOOLEAN),
     .doc = "While the screen is open, no HUD is drawn."},
    {FIELD(UiScreen, closable, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "Whether the action menu_back closes the screen."},
    {FIELD(UiScreen, full_size, FIELD_BOOLEAN),
     .doc = "While the screen is open, a game's fixed screen that is smaller than 480 by 270 gives "
            "way to the usual one."},
    {FIELD(UiScreen, music, FIELD_REFERENCE), .kind = "music",
     .doc = "Music that replaces the world's while the screen is open."},
};

static const KindSpec SCREEN = {
    .name = "screen",
    .doc = "A menu or a panel, shown by ui.open. It can read the world but not change it.",
    .schema = {SCHEMA(UiScreen, SCREEN_FIELDS)},
};

static const Field SETTING_FIELDS[] = {
    {FIELD(Settings, sound_volume, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1)},
    {FIELD(Settings, music_volume, FIELD_NUMBER), .initial = NUMBER(0.7), BETWEEN(0, 1)},
    {FIELD(Settings, fullscreen, FIELD_BOOLEAN)},
    {FIELD(Settings, rumble, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1)},
    {FIELD(Settings, language, FIELD_STRING)},
    {"keys", offsetof(Settings, controls[SCHEME_KEYS]), .type = FIELD_TABLE},
    {"keys_2", offsetof(Settings, controls[SCHEME_KEYS + 1]), .type = FIELD_TABLE},
    {"keys_3", offsetof(Settings, controls[SCHEME_KEYS + 2]), .type = FIELD_TABLE},
    {"keys_4", offsetof(Settings, controls[SCHEME_KEYS + 3]), .type = FIELD_TABLE},
    {"gamepad", offsetof(Settings, controls[SCHEME_GAMEPAD]), .type = FIELD_TABLE},
};

const Schema SETTINGS = {SCHEMA(Settings, SETTING_FIELDS)};

Settings settings_copy(const Settings *settings) {
    Settings copy = {0};
    for (size_t i = 0; i < SETTINGS.count; i++)
        field_copy(&SETTINGS.fields[i], &copy, settings);
    return copy;
}

void settings_free(Settings *settings) {
    shared_value_release(settings->language);
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++)
        shared_value_release(settings->controls[scheme]);
    *settings = (Settings){0};
}

void ui_register(Registry *registry) {
    registry_add_kind(registry, &HUD);
    registry_add_kind(registry, &SCREEN);
}

void ui_free(Ui *ui) {
    array_free(&ui->screens);
    array_free(&ui->widgets);
    settings_free(&ui->settings);
    shared_value_release(ui->saves.list);
    shared_value_release(ui->remembered);
    shared_value_release(ui->choices);
    shared_value_release(ui->unwritten_choices);
}

bool ui_is_open(const Ui *ui, const UiScreen *screen) {
    array_each (open, &ui->screens)
        if (open->screen == screen)
            return true;
    return false;
}

/* Consumes the press that changed the screens, so that it does not also act on the new top
 * screen. */
static void note_change(Ui *ui) {
    ui->screens_changed = true;
    ui->interactive = false;
    ui->pressed = (ActionSet){0};
    ui->grabbed = 0;
    ui->rebinding = NULL;
    *ui->saves.problem.text = '\0';
}

void ui_open(Ui *ui, const UiScreen *screen, bool saved) {
    array_each (open, &ui->screens)
        open->saved |= saved && open->screen == screen;
    if (ui_is_open(ui, screen) || ui->screens.count == SCREEN_LIMIT)
        return;
    array_push(&ui->screens, (OpenScreen){.screen = screen, .saved = saved});
    note_change(ui);
}

void ui_close(Ui *ui, const UiScreen *screen) {
    size_t kept = 0;
    array_each (open, &ui->screens)
        if (open->screen != screen)
            ui->screens.items[kept++] = *open;
    if (kept < ui->screens.count)
        note_change(ui);
    ui->screens.count = kept;
}

bool ui_pauses(const Ui *ui) {
    array_each (open, &ui->screens)
        if (open->screen->pauses)
            return true;
    return false;
}

bool ui_is_modal(const Ui *ui) {
    array_each (open, &ui->screens)
        if (open->screen->pauses || open->screen->modal)
            return true;
    return false;
}

void ui_rebind(Ui *ui, const char *control) {
    Arena arena = {0};
    TableBuilder keys = {0};
    Value chosen = shared_value_get(ui->settings.controls[ui->rebinding_scheme]);
    const Entry *old = action_chosen_key(chosen, ui->rebinding);
    value_each (entry, chosen)
        if (entry->key.type == VALUE_STRING && entry != old &&
            strcmp(entry->key.string, ui->rebinding->name) != 0)
            builder_set(&keys, entry->key.string, entry->value);
    if (control)
        builder_set(&keys, ui->rebinding->name, value_string(control));
    field_store(schema_field(&SETTINGS, SCHEME_NAMES[ui->rebinding_scheme]),
                builder_finish(&keys, &arena), &ui->settings, NULL);
    arena_free(&arena);
    ui->rebinding = NULL;
}

static bool pressed(const Ui *ui, const Registry *registry, const char *action) {
    return actions_has(&ui->pressed, action_named(registry, action));
}

static OpenScreen *top_screen(const Ui *ui) {
    return ui->screens.count ? &ui->screens.items[ui->screens.count - 1] : NULL;
}

bool ui_just_opened(Ui *ui) {
    OpenScreen *top = top_screen(ui);
    if (!top || !ui->interactive || top->open_reported)
        return false;
    return top->open_reported = true;
}

/* The nearest widget in that direction in the same row, or `focus` if there is none. */
static size_t focus_horizontally(const Ui *ui, size_t focus, int direction) {
    Box from = ui->widgets.items[focus].box;
    double least = INFINITY;
    for (size_t i = 0; i < ui->widgets.count; i++) {
        Box to = ui->widgets.items[i].box;
        double gap = direction > 0 ? to.low.x - from.high.x : from.low.x - to.high.x;
        double distance = gap + fabs(to.low.y - from.low.y);
        if (gap >= 0 && to.low.y < from.high.y && to.high.y > from.low.y && distance < least)
            least = distance, focus = i;
    }
    return focus;
}

/* The nearest widget in that direction in the same column, or else in any column, or else the
 * farthest in the other direction. A widget with no height is scrolled out of sight, and can be
 * reached only along its own column. */
static size_t focus_vertically(const Ui *ui, size_t focus, int direction) {
    const double penalty = 1e6;
    Box from = ui->widgets.items[focus].box;
    double least = INFINITY;
    for (size_t i = 0; i < ui->widgets.count; i++) {
        Box to = ui->widgets.items[i].box;
        bool aside = to.low.x >= from.high.x || to.high.x <= from.low.x;
        double ahead = direction * (to.low.y - from.low.y);
        double cost = ahead + penalty * ((ahead <= 0 ? 2 : 0) + (aside ? 1 : 0));
        if (!(aside && to.high.y <= to.low.y) && ahead != 0 && cost < least)
            least = cost, focus = i;
    }
    return focus;
}

static void move_focus(Ui *ui, const Registry *registry, size_t *focus) {
    int across = pressed(ui, registry, "menu_right") - pressed(ui, registry, "menu_left");
    int along = pressed(ui, registry, "menu_down") - pressed(ui, registry, "menu_up");
    if (across)
        *focus = focus_horizontally(ui, *focus, across);
    if (along)
        *focus = focus_vertically(ui, *focus, along);
    if (strchr(ui->typed, '\t'))
        *focus = (*focus + 1) % ui->widgets.count;
}

/* A press on a device that is nobody's counts as the first player's. */
static void note_last_player(Ui *ui) {
    static const ActionSet NONE;
    if (memcmp(&ui->pressed, &NONE, sizeof NONE) == 0)
        return;
    ui->last_player = 0;
    for (int i = PLAYER_LIMIT; i-- > 0;)
        if (memcmp(&ui->players[i].pressed, &NONE, sizeof NONE) != 0)
            ui->last_player = i;
}

void ui_begin(Ui *ui, const Registry *registry) {
    note_last_player(ui);
    OpenScreen *top = top_screen(ui);
    if (top && top->focus < ui->widgets.count)
        move_focus(ui, registry, &top->focus);

    /* Moving the pointer does not take the focus from a text field that is being typed in. */
    ui->pointer.moved &= !ui->typing;
    if (top && (actions_has(&ui->pressed, top->screen->action) ||
                (top->screen->closable && pressed(ui, registry, "menu_back"))))
        ui_close(ui, top->screen);
    array_each (definition, &registry_kind(registry, "screen")->enabled) {
        const UiScreen *screen = (*definition)->reference.data;
        if (actions_has(&ui->pressed, screen->action) && !ui_is_modal(ui))
            ui_open(ui, screen, false);
    }
    ui->widgets.count = 0;
    ui->pointer_taken = ui->activated = ui->typing = false;
}

/* When widgets come or go, as on the last page of a list, the focus stays where it was drawn. */
static void keep_focus(const Ui *ui, OpenScreen *top) {
    size_t count = ui->widgets.count;
    if (top->last.count && top->last.count != count && top->last.focus == top->focus)
        for (size_t i = 0; i < count; i++) {
            Box box = ui->widgets.items[i].box, was = top->last.box;
            if (box.low.x == was.low.x && box.low.y == was.low.y && box.high.y == was.high.y)
                top->focus = i;
        }
    if (top->focus >= count)
        top->focus = count - 1;
    top->last.count = count;
    top->last.focus = top->focus;
    top->last.box = ui->widgets.items[top->focus].box;
}

void ui_end(Ui *ui) {
    OpenScreen *top = top_screen(ui);
    if (top && ui->widgets.count && !ui->screens_changed)
        keep_focus(ui, top);
    if (!ui->pointer.down)
        ui->grabbed = 0;
    ui->pointer.moved = ui->pointer.pressed = ui->pointer.released = false;
    *ui->typed = '\0';
    ui->pressed = (ActionSet){0};
}

WidgetState ui_widget(Ui *ui, const Registry *registry, const char *label, Box box) {
    if (!ui->interactive || ui->widgets.count == WIDGET_LIMIT)
        return (WidgetState){0};
    size_t index = ui->widgets.count;
    array_push(&ui->widgets, (Widget){.box = box});
    snprintf(ui->widgets.items[index].label, LABEL_SIZE, "%s", label);

    Pointer pointer = ui->pointer;
    OpenScreen *top = top_screen(ui);
    bool over = pointer.at.x >= box.low.x && pointer.at.x < box.high.x &&
                pointer.at.y >= box.low.y && pointer.at.y < box.high.y;
    ui->pointer_taken |= over;
    if (over && pointer.pressed)
        ui->grabbed = index + 1;
    if (top && over && (pointer.pressed || (pointer.moved && !ui->grabbed)))
        top->focus = index;

    WidgetState state = {.focused = top ? top->focus == index : over,
                         .held = ui->grabbed == index + 1};
    state.activated = (state.held && over && pointer.released) ||
                      (top && state.focused && pressed(ui, registry, "menu_select"));
    if (ui->click && strcmp(ui->click, label) == 0) {
        ui->click = NULL;
        state.activated = true;
    }
    ui->activated |= state.activated;
    return state;
}
