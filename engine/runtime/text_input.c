#include "runtime/text_input.h"

/* A text field asks for text one or two frames after the event that opens it. */
enum { FRAMES_TO_ENTER_A_FIELD = 3 };

static bool opens_console(const Packs *packs, const SDL_Event *event) {
    const Reference *console = action_named(packs->registry, "console");
    array_each (binding, &packs->bindings)
        if (event->type == SDL_KEYDOWN && binding->action == console &&
            binding->control == (int)event->key.keysym.scancode)
            return true;
    return false;
}

/* SDL calls this as each event arrives. A click or a key that may enter a field turns text input on
 * at once, or the letters that come before the next frame would be lost. */
static int watch(void *context, SDL_Event *event) {
    Window *window = context;
    bool pressed = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
                   (event->type == SDL_KEYDOWN && !event->key.repeat);
    if (!pressed)
        return 0;
    bool in_menu = ui_is_modal(&window->session->ui) || tool_flag(&window->tool_layer, "keys");
    if ((in_menu && event_needs_own_frame(event)) || opens_console(window->session->packs, event)) {
        window->typing_frames = FRAMES_TO_ENTER_A_FIELD;
        if (!SDL_IsTextInputActive())
            SDL_StartTextInput();
    }
    return 0;
}

void text_input_start(Window *window) {
    SDL_StopTextInput();
    SDL_AddEventWatch(watch, window);
}

void text_input_finish(Window *window) {
    SDL_DelEventWatch(watch, window);
}

/* Stopping text input discards queued text, so it is put off until the event queue has been
 * read. */
void text_input_update(Window *window) {
    if (SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEBUTTONUP) && window->typing_frames)
        return;
    bool typing = window->session->ui.typing || tool_flag(&window->tool_layer, "text");
    window->typing_frames =
        typing ? FRAMES_TO_ENTER_A_FIELD : window->typing_frames - (window->typing_frames > 0);
    if ((window->typing_frames > 0) != (bool)SDL_IsTextInputActive())
        (window->typing_frames ? SDL_StartTextInput : SDL_StopTextInput)();
}
