/* The other half of this is runtime/engine.js, which gives the module its `screen`. */
#include "platform/page.h"

#include <SDL.h>
#include <emscripten.h>

/* SDL's sound calls back through this, and does not say so to the linker. */
EM_JS_DEPS(sdl, "$dynCall")

// clang-format off
EM_JS(int, screen_width, (void), { return Module.screen?.width ?? 0; })
EM_JS(int, screen_height, (void), { return Module.screen?.height ?? 0; })
EM_JS(double, pixel_ratio, (void), { return devicePixelRatio; })

EM_JS(void, screen_draw,
      (const uint32_t *pixels, int width, int height, int x, int y, int w, int h, bool over), {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, width * height * 4);
    Module.screen.draw(new ImageData(bytes, width, height), { x, y, width: w, height: h }, !!over);
})
// clang-format on

bool os_page_exists(void) {
    return true;
}

OsPageCanvas os_page_canvas(void) {
    return (OsPageCanvas){screen_width(), screen_height(), pixel_ratio()};
}

void os_page_draw(const OsPagePicture *picture) {
    screen_draw(picture->pixels, picture->width, picture->height, picture->place.x,
                picture->place.y, picture->place.width, picture->place.height, picture->over);
}

static struct {
    char *(*answer)(void *context, const char *request);
    void *context;
} server;

void os_page_serve(char *(*answer)(void *context, const char *request), void *context) {
    server.answer = answer;
    server.context = context;
}

/* NULL if no game is running. */
EMSCRIPTEN_KEEPALIVE char *web_request(const char *request) {
    return server.answer ? server.answer(server.context, request) : NULL;
}

/* A key that is let go while the canvas lacks the focus would otherwise stay down. */
EMSCRIPTEN_KEEPALIVE void web_release_keys(void) {
    SDL_ResetKeyboard();
}
