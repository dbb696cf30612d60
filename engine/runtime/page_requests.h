/* What a web page may ask of the game that runs in it. platform/web/runtime/types.d.ts describes
 * these from the page's side. */
#pragma once

/* For `os_page_serve`, with a Play that has a window. A request is { verb, argument }, and its
 * answer { result } or { error }. */
char *page_answer(void *play, const char *request);
