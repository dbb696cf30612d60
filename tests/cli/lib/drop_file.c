/* Drops files on an X11 window, as a file manager does, by the XDND protocol.
 * Usage: drop_file WINDOW URI_LIST */
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { XDND_VERSION = 5 };

typedef struct {
    Display *display;
    Window source, target;
} Drag;

static Atom atom(const Drag *drag, const char *name) {
    return XInternAtom(drag->display, name, False);
}

static void send_message(const Drag *drag, const char *type, long flags, long third, long fifth) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = drag->target,
                                .message_type = atom(drag, type),
                                .format = 32,
                                .data.l = {(long)drag->source, flags, third, 0, fifth}}};
    XSendEvent(drag->display, drag->target, False, NoEventMask, &event);
}

static void send_uris(const Drag *drag, const XSelectionRequestEvent *request, const char *uris) {
    XChangeProperty(drag->display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)uris, (int)strlen(uris));
    XEvent event = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = request->property,
                                   .time = request->time}};
    XSendEvent(drag->display, request->requestor, False, NoEventMask, &event);
}

int main(int count, char **arguments) {
    Drag drag = {.display = count == 3 ? XOpenDisplay(NULL) : NULL};
    if (!drag.display) {
        fputs("usage: DISPLAY=:N drop_file WINDOW URI_LIST\n", stderr);
        return EXIT_FAILURE;
    }
    drag.target = strtoul(arguments[1], NULL, 0);
    drag.source =
        XCreateSimpleWindow(drag.display, DefaultRootWindow(drag.display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(drag.display, atom(&drag, "XdndSelection"), drag.source, CurrentTime);
    send_message(&drag, "XdndEnter", (long)XDND_VERSION << 24, (long)atom(&drag, "text/uri-list"),
                 0);
    send_message(&drag, "XdndPosition", 0, 0, (long)atom(&drag, "XdndActionCopy"));
    for (Atom message = None; message != atom(&drag, "XdndFinished");) {
        XEvent event;
        XNextEvent(drag.display, &event);
        message = event.type == ClientMessage ? event.xclient.message_type : None;
        if (message == atom(&drag, "XdndStatus"))
            send_message(&drag, "XdndDrop", 0, CurrentTime, 0);
        if (event.type == SelectionRequest)
            send_uris(&drag, &event.xselectionrequest, arguments[2]);
    }
    XCloseDisplay(drag.display);
    return EXIT_SUCCESS;
}
