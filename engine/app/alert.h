/* Tells of an error someone who started the program from their desktop, and sees no terminal. */
#pragma once

/* Shows a message box and waits for it, unless standard error is a terminal. */
void alert_show(const char *title, const char *text);
