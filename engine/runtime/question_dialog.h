/* A question that the player must answer before play continues, which the window shows as a dialog.
 * A zeroed Question means that nothing is being asked. */
#pragma once

#include "base/error.h"
#include "schema/shared_value.h"

typedef struct Play Play;

typedef struct {
    const char *label;
    int answer;
} Choice;

typedef struct {
    SharedValue *shown; /* { title, text, choices = { { label, answer } } } */
    void (*answered)(Play *play, int answer);
} Question;

/* The first choice has the focus, and Escape picks the last. Choices with a NULL label are left
 * out. */
/* The dialog translates its title, its text and its labels, which language/engine_texts.lua lists.
 * This gives a part of one, as a deferred message. `value` fills its {value}, and may be NULL. */
const char *question_text(const char *text, const char *value, Arena *arena);

void question_ask(Question *question, const char *title, const char *text, const Choice *choices,
                  size_t count, void (*answered)(Play *play, int answer));

/* Clears the question and then calls its `answered` callback, which may ask another. */
void question_answer(Question *question, Play *play, int answer);
void question_free(Question *question);
