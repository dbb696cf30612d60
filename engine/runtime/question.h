/* Something that the player must decide before play goes on. The window shows it as a dialog. All
 * zeroes is no question. */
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

/* The first choice has the focus, and Escape takes the last. Those with no label are left out. */
void question_ask(Question *question, const char *title, const char *text, const Choice *choices,
                  size_t count, void (*answered)(Play *play, int answer));

/* Takes the question away, and then acts on the answer, which may ask another. */
void question_answer(Question *question, Play *play, int answer);
void question_free(Question *question);
