/* A game's user interface: the kinds "hud" and "screen", the stack of open screens, and which
 * widget has the focus. None of this is world state, and the UI changes the world only through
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
    bool pauses, modal, hides_hud, closable, full_size;
} UiScreen;

typedef struct {
    const UiScreen *screen;
    size_t focus;       /* the index of a widget */
    bool open_reported; /* `ui_just_opened` has returned true for it */
    bool saved;         /* stored in saves, since the simulation or a saved screen opened it */
    struct {
        size_t count, focus;
        Box box;
    } last; /* the last frame's widget count, and its focused widget */
} OpenScreen;

typedef struct {
    char label[LABEL_SIZE];
    Box box;
} Widget;

typedef struct {
    double sound_volume, music_volume, rumble;
    bool fullscreen;
    SharedValue *language;               /* a code such as "es"; empty for the system's */
    SharedValue *controls[SCHEME_COUNT]; /* from actions to the controls chosen for them */
} Settings;

extern const Schema SETTINGS;

/* The copy shares the strings and tables. Free each with `settings_free`. */
Settings settings_copy(const Settings *settings);
void settings_free(Settings *settings);

/* What the UI knows of one player. */
typedef struct {
    ActionSet pressed, held;
    Scheme scheme;  /* what the player is playing with */
    bool dismissed; /* a screen has asked that this player leave */
} UiPlayer;

typedef struct {
    Vec2 at; /* in screen units */
    bool moved, down, pressed, released;
} Pointer;

/* A menu's request about the player's saves. runtime/save_slots.c runs it between frames. */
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
    bool wanted;   /* a screen has asked for `list`, so it is kept up to date */
    bool open;     /* this world is being saved */
    Error problem; /* why the last request failed; cleared when the screens change */
} Saves;

typedef struct {
    Settings settings;
    char system_languages[96]; /* best first, as "ca_ES,es"; empty with no window */
    Saves saves;
    struct {
        bool available; /* this is an exported game whose players can add mods */
        bool wanted;    /* a screen has asked for it; runtime/mod_menu.c opens it between frames */
    } mod_menu;
    SharedValue *remembered;   /* by "pack:name" */
    ARRAY(OpenScreen) screens; /* the last is on top */

    /* The player's choices for the packs' settings, as sim/setting.h describes them; and those of
     * them that are not in the player's file yet. */
    SharedValue *choices, *unwritten_choices;

    /* Maps a physical key's name to its label in the player's layout. NULL means a US layout. */
    const char *(*key_label)(const char *place);

    /* Set before each frame. */
    double time;
    double tick_seconds, draw_seconds; /* how long the last tick and draw took, in a window */
    ActionSet pressed, held;           /* on any device, even one that is nobody's */
    UiPlayer players[PLAYER_LIMIT];
    int last_player; /* who last pressed anything */
    Pointer pointer;
    bool debugging;
    char typed[TYPED_SIZE];
    const char *click; /* the label of a widget to activate, for scenarios */

    /* Results of the frame. */

    ARRAY(Widget) widgets; /* the widgets that accepted input */
    bool pointer_taken;    /* the pointer is over one of `widgets` */
    bool screens_changed, quit;
    bool activated;             /* a widget was activated in this frame */
    bool typing;                /* letters are wanted as text, and not as actions */
    const Reference *rebinding; /* the action that waits for a key or a button */
    Scheme rebinding_scheme;

    bool drawing_saved; /* the screen being drawn is stored in saves */
    bool interactive;   /* the HUD or screen being drawn accepts input */
    size_t grabbed;     /* 1 plus the index of the widget that the pointer went down on */
} Ui;

typedef struct {
    bool focused, activated, held;
} WidgetState;

void ui_register(Registry *registry);
void ui_free(Ui *ui);

/* The languages that the player wants, best first, for `locale_choose`. */
static inline const char *ui_languages(const Ui *ui) {
    const char *chosen = shared_value_text(ui->settings.language);
    return *chosen ? chosen : ui->system_languages;
}

bool ui_is_open(const Ui *ui, const UiScreen *screen);
void ui_open(Ui *ui, const UiScreen *screen, bool saved);
void ui_close(Ui *ui, const UiScreen *screen);
bool ui_pauses(const Ui *ui);

/* Whether an open screen keeps the player's actions from the simulation. */
bool ui_is_modal(const Ui *ui);

/* True only the first time that the top screen calls this after being opened. */
bool ui_just_opened(Ui *ui);

/* Binds the named control to the action in `rebinding`. NULL restores that action's defaults. */
void ui_rebind(Ui *ui, const char *control);

/* Call before and after drawing a frame's HUDs and screens. */
void ui_begin(Ui *ui, const Registry *registry);
void ui_end(Ui *ui);

WidgetState ui_widget(Ui *ui, const Registry *registry, const char *label, Box box);
