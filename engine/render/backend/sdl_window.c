#include "render/backend/sdl_window.h"

/* With no display, SDL falls back on drivers that show nothing. Those are accepted only if
 * SDL_VIDEODRIVER is set. */
static bool start_video(SdlWindow *window, Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    window->has_video = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const char *driver = window->has_video ? SDL_GetCurrentVideoDriver() : "dummy";
    bool headless = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;

    /* Where SDL can hand pixels straight to the desktop, that is faster than by way of OpenGL. */
    bool direct = headless || strcmp(driver, "x11") == 0;
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, direct ? "0" : "1");
    if (window->has_video && (!headless || SDL_getenv("SDL_VIDEODRIVER")))
        return true;
    return error_set(error, "there is no display to open a window on; set DISPLAY or "
                            "WAYLAND_DISPLAY, or run with --headless");
}

static void choose_size(DisplayOptions *options) {
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    FixedScreen wanted =
        options->fixed.width ? options->fixed : (FixedScreen){SCREEN_WIDTH, SCREEN_HEIGHT, false};
    Screen screen = screen_fixed(wanted, desktop.w * 9 / 10, desktop.h * 9 / 10, true);
    options->width = screen.width * screen.scale;
    options->height = screen.height * screen.scale;
}

static void set_icon(SDL_Window *window, const Image *icon) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels, icon->width, icon->height, 32, icon->width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

static bool create(SdlWindow *window, DisplayOptions options, Error *error) {
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    window->handle = SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      options.width, options.height, flags);
    return window->handle || error_set(error, "cannot open a window: %s", SDL_GetError());
}

/* SDL reports any OpenGL as accelerated. An OpenGL that runs on the CPU is several times slower
 * than the engine's software renderer. */
static bool is_emulated(void) {
    enum { GL_RENDERER = 0x1f01 };
    static const char *const EMULATORS[] = {"llvmpipe", "softpipe", "Software Rasterizer",
                                            "SwiftShader", "GDI Generic"};
    const char *(*get_string)(unsigned) =
        SDL_GL_GetCurrentContext() ? (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString")
                                   : NULL;
    const char *name = get_string ? get_string(GL_RENDERER) : NULL;
    for (size_t i = 0; name && i < COUNT(EMULATORS); i++)
        if (strstr(name, EMULATORS[i]))
            return true;
    return false;
}

static bool is_flagged_fullscreen(const SdlWindow *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

/* Under X11, SDL's flag says only what was asked of SDL, so this goes by the window's size. */
static bool fills_monitor(SdlWindow *window) {
    SDL_Rect monitor = {0}, size;
    SDL_GetWindowSize(window->handle, &size.w, &size.h);
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &monitor);
    bool maximised = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED;
    bool fills =
        size.w == monitor.w && size.h == monitor.h && (!maximised || is_flagged_fullscreen(window));
    if (!fills && !window->fullscreen) {
        window->windowed = size;
        SDL_GetWindowPosition(window->handle, &window->windowed.x, &window->windowed.y);
    }
    return fills;
}

bool sdl_window_open(SdlWindow *window, DisplayOptions options, Error *error) {
    if (!start_video(window, error))
        return false;
    if (options.width == 0)
        choose_size(&options);
    if (!create(window, options, error))
        return false;
    if (options.renderer != RENDERER_SOFTWARE)
        window->renderer = SDL_CreateRenderer(window->handle, -1,
                                              SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (window->renderer && options.renderer == RENDERER_AUTO && is_emulated()) {
        SDL_DestroyRenderer(window->renderer);
        SDL_DestroyWindow(window->handle);
        window->renderer = NULL;
        if (!create(window, options, error))
            return false;
    }
    window->software = !window->renderer;
    if (window->software)
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    if (options.icon)
        set_icon(window->handle, options.icon);
    window->filled_monitor = fills_monitor(window);
    SDL_ShowWindow(window->handle);
    return true;
}

void sdl_window_close(SdlWindow *window) {
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    if (window->has_video)
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

/* SDL will not leave a full-screen state that it did not enter, nor does it know the window's
 * earlier size. */
static void leave_unknown_fullscreen(const SdlWindow *window) {
    SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_SetWindowFullscreen(window->handle, 0);
    SDL_SetWindowSize(window->handle, window->windowed.w, window->windowed.h);
    SDL_SetWindowPosition(window->handle, window->windowed.x, window->windowed.y);
}

bool sdl_window_sync_fullscreen(SdlWindow *window, bool wanted) {
    bool fills = fills_monitor(window), resized = fills != window->filled_monitor;
    window->filled_monitor = fills;
    if (wanted == window->fullscreen && resized) {
        if (!fills && is_flagged_fullscreen(window))
            SDL_SetWindowFullscreen(window->handle, 0);
        return window->fullscreen = fills;
    }
    if (!wanted && window->fullscreen && !is_flagged_fullscreen(window))
        leave_unknown_fullscreen(window);
    else if (wanted != window->fullscreen)
        SDL_SetWindowFullscreen(window->handle, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return window->fullscreen = wanted;
}
