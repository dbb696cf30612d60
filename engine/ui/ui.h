/* The interface over a world: the kinds "hud" and "screen", which screens are open, and which
 * widget has the focus. None of this is the world's state, and it reaches the world only by
 * commands. */
#pragma once

#include "content/order.h"
#include "sim/input.h"

enum { SCREEN_LIMIT = 32, WIDGET_LIMIT = 10000, LABEL_SIZE = 96, TYPED_SIZE = 256 };

typedef struct {
    Ordered ordered;
    const Callback *draw;
    bool debug;
} Hud;

typedef struct {
    Common common;
    const Callback *draw;
    const Reference *action, *music;
    bool pauses, modal, hides_hud, closable;
} UiScreen;

typedef struct {
    const UiScreen *screen;
    size_t focus;       /* the index of a widget */
    bool open_reported; /* that it has been opened */
    bool saved; /* the simulation opened it, or a screen that it opened did: a save holds it */
    struct {
        size_t count, focus;
        Box box;
    } last; /* as its last frame left its widgets, and the one with the focus */
} OpenScreen;

typedef struct {
    char label[LABEL_SIZE];
    Box box;
} Widget;

typedef struct {
    double sound_volume, music_volume;
    bool fullscreen;
    SharedValue *keys; /* from actions to the keys that the player has chosen for them */
} Settings;

extern const Schema SETTINGS;

typedef struct {
    Vec2 at; /* in screen units */
    bool moved, down, pressed, released;
} Pointer;

/* What a menu wants done with the player's saves. It is carried out between frames. */
typedef struct {
    enum {
        SAVE_REQUEST_NONE,
        SAVE_REQUEST_NEW,
        SAVE_REQUEST_OPEN,
        SAVE_REQUEST_DELETE,
        SAVE_REQUEST_BACKUPS,
        SAVE_REQUEST_LEAVE,
        SAVE_REQUEST_EXIT
    } kind;
    char name[TYPED_SIZE];
    int64_t seed;
    bool seeded;
} SaveRequest;

typedef struct {
    SaveRequest request;
    SharedValue *list;
    bool wanted;   /* the list has been asked for, and is to be kept fresh */
    bool open;     /* this world is being saved */
    Error problem; /* with the last errand, until the screens change */
} Saves;

typedef struct {
    Settings settings;
    Saves saves;
    SharedValue *remembered;   /* by "pack:name" */
    ARRAY(OpenScreen) screens; /* the last is on top */

    /* From a key's place to what is printed on it; or NULL, for a US keyboard. */
    const char *(*key_label)(const char *place);

    /* Set before each frame. */
    double time;
    double tick_seconds, draw_seconds; /* what the last of each took, in a window */
    ActionSet pressed, held;
    Pointer pointer;
    bool debugging;
    char typed[TYPED_SIZE];
    const char *click; /* the label of a widget to activate, for scenarios */

    /* What comes of it. */

    ARRAY(Widget) widgets; /* those that could be used */
    bool pointer_taken;    /* it is over one of them */
    bool screens_changed, quit;
    bool activated;             /* a widget was, in this frame */
    bool typing;                /* letters are wanted as text, and not as actions */
    const Reference *rebinding; /* the action that waits for a key */

    bool drawing_saved; /* what is being drawn now is a screen that a save holds */
    bool interactive;   /* what is being drawn now takes input */
    size_t grabbed;     /* 1 plus the index of the widget that the pointer went down on */
} Ui;

typedef struct {
    bool focused, activated, held;
} WidgetState;

void ui_register(Registry *registry);
void ui_free(Ui *ui);

bool ui_is_open(const Ui *ui, const UiScreen *screen);
void ui_open(Ui *ui, const UiScreen *screen, bool saved);
void ui_close(Ui *ui, const UiScreen *screen);
bool ui_pauses(const Ui *ui);

/* Whether an open screen keeps the player's actions from the simulation. */
bool ui_is_modal(const Ui *ui);

/* Whether this is the first time that the screen on top has asked since it was opened. */
bool ui_just_opened(Ui *ui);

/* Gives the action that waits this key in place of its own, or with NULL its own again. */
void ui_rebind(Ui *ui, const char *key);

/* Around the drawing of a frame's HUDs and screens. */
void ui_begin(Ui *ui, const Registry *registry);
void ui_end(Ui *ui);

WidgetState ui_widget(Ui *ui, const Registry *registry, const char *label, Box box);
